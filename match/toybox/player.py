"""All that one player can do at the toy box's table."""

import math
from collections.abc import Sequence
from random import Random

from match.layouts import HIGHEST_REACH_MM, with_room_for
from match.table.session import WEAKEST_FLICK
from match.toybox.box import Deed, OwnStep, ToyBox
from match.toybox.survey import SAME_LEVEL_MM, Stance, within_the_rim
from match.toybox.throw import Throw
from physics.engine.motion import Moving
from physics.engine.stepping import TICKS_A_SECOND
from physics.hands.aim import Aim
from physics.hands.grip import Grip
from physics.hands.hand import Hand
from physics.hands.sway import Sway
from physics.pieces.geometry import bottom_mm, footprint, top_mm
from physics.pieces.hinged import waiting_for_go, whole_toys
from physics.pieces.kit import HINGED
from physics.pieces.layout import MOST_PIECES, Layout, Placed
from physics.pieces.plane import Point
from physics.world import Pose
from rules.errors import IllegalMoveError, translatable
from rules.events import Kind, Piece

# A hand that can't get its piece right down, as on to something that rolls, then lets it drop.
_LONGEST_LOWERING_TICKS = TICKS_A_SECOND
# Go waits this long for the table to be at rest, so that a machine runs the same every time.
_LONGEST_WAIT_TICKS = 2 * TICKS_A_SECOND


def _steady() -> Sway:
    return Sway(0, 0, Random(0))


class ToyPlayer:
    """Anything may be done while other pieces still move, and while other players work."""

    def __init__(self, box: ToyBox, owner: object = None) -> None:
        self.box, self.owner = box, owner or self
        self.empty_hands()
        box.players.append(self)

    def empty_hands(self) -> None:
        self.deed: Deed | None = None
        self.hand: Hand | None = None
        self.grip: Grip | None = None
        # They have been picked up off the table, and are to be set down again or put away.
        self.lifted: Sequence[Piece] = ()
        self._waited_ticks: int | None = None
        self._opening_ticks: int | None = None

    def leave(self) -> None:
        self.cancel()
        self.box.players.remove(self)

    @property
    def room(self) -> int:
        return self.box.room_for(self)

    @property
    def is_opening(self) -> bool:
        """The hand will let go as soon as its piece is down."""
        return self._opening_ticks is not None

    def note_tick(self) -> None:
        if self.hand and self._opening_ticks is not None:
            self._opening_ticks += 1
            if self.hand.is_right_down or self._opening_ticks > _LONGEST_LOWERING_TICKS:
                self.let_go()
        if self.grip and self.box.can_lift(self.grip.piece):
            grip, self.grip = self.grip, None
            grip.let_go()
            self._lift([grip.piece])
        if self._waited_ticks is not None:
            self._waited_ticks += 1
            if self.box.table.is_at_rest or self._waited_ticks > _LONGEST_WAIT_TICKS:
                self._set_off()

    def cancel(self) -> None:
        self.finish_setting()
        if self.grip and self.deed and self.deed.is_shared:
            self.release_grip()
        deed, hand, is_pulling = self.deed, self.hand, bool(self.grip)
        self.empty_hands()
        if hand:
            hand.withdraw()
        if deed and (deed.taken or is_pulling):
            self.box.give_up(deed)

    def undo(self) -> bool:
        """Its own last step. Says whether the whole table went back, as it does when alone.

        Raises an IllegalMoveError if that step can't be taken back by itself.
        """
        self.finish_setting()
        box, steps = self.box, self.box.own_steps[self.owner]
        if self.deed:
            self.cancel()
            return False
        if not box.is_handling and (not steps or box.is_latest(steps[-1])):
            box.undo()
            return True
        if not steps:
            raise IllegalMoveError(translatable("There is nothing to undo"))
        self._take_back(steps[-1])
        return False

    def _take_back(self, step: OwnStep) -> None:
        box = self.box
        if step.is_a_blow:
            raise IllegalMoveError(
                translatable("Others have built since. Put back undoes a crash.")
            )
        pieces = [piece for piece in step.set_down if piece in box.poses]
        for piece in pieces:
            self._check_free(piece)
            if not step.set_down.keys() >= {*box.table.carried_by(piece)} - box.table.hands.keys():
                raise IllegalMoveError(translatable("Somebody has built on that since."))
        self.check_room(len(step.taken) - len(pieces))
        deed = self._begin()
        for piece in pieces:
            self._note_taken(piece)
            box.table.take_away(piece)
        back = with_room_for(
            {p: at for p, at in step.taken.items() if p not in box.poses}, box.poses
        )
        for piece, pose in back.items():
            box.table.launch(Moving(piece, pose))
        box.watch(deed, set(back))
        self._built(list(back))
        # Neither that step nor its undoing is there to be undone again.
        box.own_steps[self.owner].pop()
        box.own_steps[self.owner].pop()
        box.note_undone_alone()

    # Setting pieces down.

    def lower(self, stance: Stance, colour: int, over: Point, sway: Sway | None = None) -> None:
        """A new piece, or the one that was lifted. `open_hand` or `cancel` must follow."""
        self.finish_setting()
        box, point = self.box, within_the_rim(stance.kind, over)
        _check_height(stance.kind, [box.survey.landing(stance, point)])
        if not self.lifted:
            self.check_room(1)
            self._begin()
        piece = next(box.unused(stance.kind, colour))
        hand = Hand(box.table, piece, sway or _steady(), point, stance.yaw_deg, stance.way_up)
        hand.lowering = True
        self.hold(hand)

    def hold(self, hand: Hand) -> None:
        """As `lower`, with a hand that a game has confined."""
        self.hand, self.deed = hand, self.deed or self.box.begin(self)
        self.deed.in_hand = hand.piece

    def open_hand(self) -> None:
        """As soon as the piece is right down."""
        if self.hand and self._opening_ticks is None:
            self._opening_ticks = 0

    def let_go(self) -> None:
        """At once."""
        assert self.hand and self.deed
        piece, pose = self.hand.let_go()[:2]
        self.deed.fresh = {} if self.lifted else {piece: pose}
        self.box.watch(self.deed, {piece})
        self._built([piece])

    def finish_setting(self) -> None:
        """Whoever is quicker than the hand needn't wait for it."""
        while self.is_opening:
            self.box.tick()

    def set_down(self, layout: Layout) -> list[Piece]:
        """All together, just where they are: new pieces, or those that were lifted."""
        self.finish_setting()
        self.check_room(len(layout))
        for each in layout:
            _check_height(each.piece, [each.pose])
        if not layout:
            return []
        is_moving = bool(self.lifted)
        deed = self.deed if self.deed and is_moving else self._begin()
        poses = dict(zip(self.box.names_for(layout), (p.pose for p in layout), strict=True))
        deed.fresh = {} if is_moving else poses
        self.box.table.set_down(poses)
        self.box.watch(deed, set(poses))
        self._built(list(poses))
        return list(poses)

    def repaint(self, pieces: Sequence[Piece], colour: int) -> list[Piece]:
        """Gives what they are now called."""
        for piece in pieces:
            self._check_free(piece)
        self._begin()
        layout = [Placed(piece.kind, self.box.poses[piece], colour=colour) for piece in pieces]
        names = self.box.names_for(layout)
        for piece in pieces:
            self._note_taken(piece)
        self.box.rename(dict(zip(pieces, names, strict=True)))
        self._built(names)
        return names

    # Picking them up again.

    def take_hold(self, piece: Piece) -> None:
        """It is `lifted` at once if it can be, and otherwise once `grip` has pulled it clear."""
        if piece.kind in HINGED or self.box.can_lift(piece):
            self.lift([piece])
        else:
            self._check_free(piece)
            self.box.watch(self._begin(), {piece})
            self.grip = Grip(self.box.table, piece)

    def lift(self, pieces: Sequence[Piece]) -> None:
        """All together. Whatever they carry is left to fall."""
        for piece in (pieces := whole_toys(pieces, self.box.poses)):
            self._check_free(piece)
        self.box.watch(self._begin(), set(pieces))
        self._lift(pieces)

    def release_grip(self) -> None:
        """The piece stays as far out as it was pulled."""
        if (grip := self.grip) and self.deed:
            grip.let_go()
            self._note_taken(grip.piece)
            self._built([grip.piece])

    def put_away(self) -> None:
        """The piece that was lifted, or those that were rubbed out."""
        if self.deed and self.deed.taken and not self.hand:
            self._built()

    def rub_out(self, piece: Piece) -> None:
        """One of a drag's. `put_away` or `cancel` must follow."""
        self._check_free(piece)
        if self.lifted or not (self.deed and self.deed.taken):
            self.box.watch(self._begin(), set())
        for each in whole_toys([piece], self.box.poses):
            if self.box.aftermath:
                self.box.aftermath.knocked.discard(each)
            self._note_taken(each)
            self.box.table.take_away(each)

    def take_away(self, piece: Piece) -> None:
        self.rub_out(piece)
        self.put_away()

    # Knocking them down.

    def aim(self, piece: Piece) -> Throw:
        return Throw(piece, self.box.poses[piece], _steady(), can_fly=self.box.can_lift(piece))

    def aim_new(self, kind: Kind, colour: int, point: Point) -> Throw:
        """A piece from the tray, which is on the table only once it has been flicked."""
        self.check_room(1)
        pose = self.box.survey.landing(Stance(kind), within_the_rim(kind, point))
        _check_height(kind, [pose])
        return Throw(next(self.box.unused(kind, colour)), pose, _steady(), can_fly=True)

    def flick(self, aim: Aim) -> bool:
        """False if it was too weak to be meant, or if its piece has been knocked away meanwhile."""
        box, shot = self.box, aim.shot
        if aim.power < WEAKEST_FLICK**2 or not self._lies_at(shot.piece, shot.pose):
            return False
        deed = self._begin()
        box.table.flick(shot._replace(pose=box.poses.get(shot.piece, shot.pose)))
        box.watch(deed, {shot.piece}, shot)
        self.empty_hands()
        box.note_done(deed, is_a_blow=True)
        return True

    def go(self) -> None:
        """Sets off the gates and the fingers. Raises an IllegalMoveError if none is waiting."""
        self.cancel()
        if not waiting_for_go(self.box.poses):
            raise IllegalMoveError(translatable("Nothing is waiting. Add a gate or a finger."))
        self._waited_ticks = 0
        if self.box.table.is_at_rest:
            self._set_off()

    def _begin(self) -> Deed:
        self.cancel()
        self.deed = self.box.begin(self)
        return self.deed

    def _built(self, set_down: Sequence[Piece] = ()) -> None:
        deed = self.deed
        assert deed
        self.empty_hands()
        self.box.note_built(deed, set_down)

    def _note_taken(self, piece: Piece) -> None:
        assert self.deed
        self.deed.taken[piece] = self.deed.before.table.poses.get(piece) or self.box.poses[piece]

    def _lift(self, pieces: Sequence[Piece]) -> None:
        for piece in pieces:
            self._note_taken(piece)
            self.box.table.take_away(piece)
        self.lifted = pieces

    def _set_off(self) -> None:
        deed, box = self._begin(), self.box
        box.table.go(waiting_for_go(box.poses))
        box.watch(deed, set(), is_a_run=True)
        self.empty_hands()
        box.note_done(deed, is_a_blow=True)

    def _lies_at(self, piece: Piece, pose: Pose) -> bool:
        box = self.box
        if piece in box.table.hands:
            return False
        if piece in box.poses:
            return math.dist(box.poses[piece][:3], pose[:3]) < 2 * SAME_LEVEL_MM
        floor_mm = box.survey.floor_mm(footprint(piece.kind, pose))
        return piece not in box.table.cleared and floor_mm < bottom_mm(piece.kind, pose) + 0.1

    def _check_free(self, piece: Piece) -> None:
        if piece in self.box.table.hands:
            raise IllegalMoveError(translatable("Somebody else has hold of that."))

    def check_room(self, pieces: int) -> None:
        if pieces > self.room:
            template = translatable("The table is full: it holds {most} pieces. Take some away.")
            raise IllegalMoveError(template, most=MOST_PIECES)


def _check_height(kind: Kind, poses: Sequence[Pose]) -> None:
    if any(top_mm(kind, pose) > HIGHEST_REACH_MM for pose in poses):
        template = translatable("That is as high as the hand goes: {centimetres} cm!")
        raise IllegalMoveError(template, centimetres=round(HIGHEST_REACH_MM / 10))
