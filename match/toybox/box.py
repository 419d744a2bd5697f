"""The toy box's table, and all that a player can do at it. It needs no window."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, islice
from random import Random
from typing import NamedTuple

from match.history import History
from match.layouts import HIGHEST_REACH_MM
from match.table.session import WEAKEST_FLICK
from match.toybox.aftermath import Aftermath, Collapse, is_knocked
from match.toybox.knockdowns import Knockdowns, Restoration
from match.toybox.snapshot import Snapshot
from match.toybox.survey import SAME_LEVEL_MM, Stance, Survey, within_the_rim
from match.toybox.throw import Throw
from physics.engine.simulation import Moving
from physics.engine.stepping import TICKS_A_SECOND
from physics.hands.aim import Aim
from physics.hands.grip import Grip
from physics.hands.hand import LOWERED_MM, Hand
from physics.hands.sway import Sway
from physics.pieces.geometry import bottom_mm, footprint, top_mm
from physics.pieces.layout import MOST_PIECES
from physics.pieces.plane import Point
from physics.world import Pose, Vector
from rules.errors import IllegalMoveError, translatable
from rules.events import Kind, Piece

# A hand that can't get its piece right down, as on to something that rolls, then lets it drop.
_LONGEST_LOWERING_TICKS = TICKS_A_SECOND
# Each piece of a row is let go from this height.
_ROW_DROP_MM = 0.05
# A neighbour that only touches a piece's side doesn't stop it from being lifted.
_LIFTED_SHARE = 0.95


class _Moment(NamedTuple):
    table: Snapshot
    knockdowns: Knockdowns


def _steady() -> Sway:
    return Sway(0, 0, Random(0))


class ToyBox:
    """Whatever is done is one step to undo, and may be done while other pieces still move."""

    def __init__(self, table: Snapshot | None = None, knockdowns: Knockdowns | None = None) -> None:
        self.table = (table or Snapshot({})).set_up()
        self.knockdowns = knockdowns or Knockdowns()
        self.hand: Hand | None = None
        self.grip: Grip | None = None
        # It has been picked up off the table, and is to be set down again or put away.
        self.lifted: Piece | None = None
        # Those that a drag has taken away so far, and where they lay.
        self.rubbed: dict[Piece, Pose] = {}
        self.aftermath: Aftermath | None = None
        self.latest_collapse: Collapse | None = None
        # Counts all that was done. Was any of it more than knocking down, and any piece new?
        self.changes = 0
        self.was_built_on = self.was_added_to = False
        self._history = History[_Moment]()
        # The table before what is being done. It goes into the history once that is done.
        self._before = self._moment()
        self._has_knocked = self._is_struck = False
        # The new pieces of what is being done, as they were let go.
        self._fresh: dict[Piece, Pose] = {}
        self._opening_ticks: int | None = None
        self._survey = Survey({})

    @property
    def poses(self) -> Mapping[Piece, Pose]:
        return self.table.poses

    @property
    def is_handling(self) -> bool:
        return bool(self.hand or self.grip or self.lifted or self.rubbed)

    @property
    def is_opening(self) -> bool:
        """The hand will let go as soon as its piece is down."""
        return self._opening_ticks is not None

    @property
    def is_settled(self) -> bool:
        return self.table.is_at_rest and not self.is_handling

    @property
    def is_calm(self) -> bool:
        """There is no more to see, though a heap may still be creeping."""
        return not (self.aftermath or self.is_handling)

    @property
    def room(self) -> int:
        """For how many more pieces."""
        return MOST_PIECES - len(self.poses) + bool(self.hand)

    @property
    def survey(self) -> Survey:
        """Of all but a piece that is being lowered."""
        poses = dict(self.poses)
        if self.hand:
            poses.pop(self.hand.piece, None)
        if poses != self._survey.poses:
            self._survey = Survey(poses)
        return self._survey

    def tick(self) -> None:
        was_moving = not self.table.is_at_rest
        self.table.tick()
        if aftermath := self.aftermath:
            aftermath.note_tick()
            if self._is_a_blow and not (self._is_struck or self.is_handling):
                self._strike()
            if (self.table.is_at_rest or aftermath.is_calm) and not self.is_handling:
                self._end_aftermath()
                self.knockdowns = replace(self.knockdowns, is_falling=False)
        if was_moving and self.is_settled:
            self.knockdowns = self.knockdowns.at_rest()
            self.changes += bool(self.changes)
        if self.hand and self._opening_ticks is not None:
            self._opening_ticks += 1
            is_down = self.hand.can_let_go and self.hand.gap_mm < 2 * LOWERED_MM
            if is_down or self._opening_ticks > _LONGEST_LOWERING_TICKS:
                self._let_go(self.hand)
        if self.grip and self.can_lift(self.grip.piece):
            grip, self.grip = self.grip, None
            grip.let_go()
            self.table.take_away(grip.piece)
            self.lifted = grip.piece

    def run_to_rest(self) -> None:
        self.finish_setting()
        while not self.table.is_at_rest:
            self.tick()

    # Setting pieces down.

    def lower(self, stance: Stance, colour: int, over: Point, sway: Sway | None = None) -> None:
        """A new piece, or the one that was lifted. `open_hand` or `cancel` must follow."""
        self.finish_setting()
        point = within_the_rim(stance.kind, over)
        _check_height(stance.kind, [self.survey.landing(stance, point)])
        if not self.lifted:
            self._check_room(1)
            self._begin()
        self._end_aftermath()
        piece = next(self._unused(stance.kind, colour))
        self.hand = Hand(self.table, piece, sway or _steady(), point, stance.yaw_deg, stance.way_up)
        self.hand.lowering = True

    def open_hand(self) -> None:
        """As soon as the piece is right down."""
        if self.hand and self._opening_ticks is None:
            self._opening_ticks = 0

    def finish_setting(self) -> None:
        """Whoever is quicker than the hand needn't wait for it."""
        while self._opening_ticks is not None:
            self.tick()

    def lay_row(self, kind: Kind, colour: int, poses: Sequence[Pose]) -> None:
        """The poses are those that `row_along` gives."""
        self._check_room(len(poses))
        _check_height(kind, poses)
        if poses:
            self._begin()
            pieces = list(islice(self._unused(kind, colour), len(poses)))
            for piece, pose in zip(pieces, poses, strict=True):
                self.table.launch(Moving(piece, pose._replace(z=pose.z + _ROW_DROP_MM)))
            self.aftermath = Aftermath(self.table, set(pieces))
            self.was_added_to, self._fresh = True, dict(zip(pieces, poses, strict=True))
            self._built(pieces)

    # Picking them up again.

    def can_lift(self, piece: Piece) -> bool:
        """Whether it could come straight up."""
        pose = self.poses[piece]
        outline = [
            (pose.x + (x - pose.x) * _LIFTED_SHARE, pose.y + (y - pose.y) * _LIFTED_SHARE)
            for x, y in footprint(piece.kind, pose)
        ]
        return self.table.floor_under(outline, [piece]) < top_mm(piece.kind, pose) + SAME_LEVEL_MM

    def take_hold(self, piece: Piece, point: Vector) -> None:
        """It is `lifted` at once if it can be, and otherwise once `grip` has pulled it clear."""
        self._begin()
        self.aftermath = Aftermath(self.table, {piece})
        if self.can_lift(piece):
            self.table.take_away(piece)
            self.lifted = piece
        else:
            self.grip = Grip(self.table, piece, point)

    def release_grip(self) -> None:
        """The piece stays as far out as it was pulled."""
        if grip := self.grip:
            self.grip = None
            grip.let_go()
            self._built([grip.piece], [grip.piece])

    def put_away(self) -> None:
        """The piece that was lifted."""
        if self.lifted and not self.hand:
            lifted, self.lifted = self.lifted, None
            self._built(taken=[lifted])

    def rub_out(self, piece: Piece) -> None:
        """One of a drag's. `stop_rubbing` or `cancel` must follow."""
        if not self.rubbed:
            self._begin()
            self.aftermath = Aftermath(self.table, set())
        assert self.aftermath
        self.rubbed[piece] = self.poses[piece]
        self.aftermath.knocked.discard(piece)
        self.table.take_away(piece)

    def stop_rubbing(self) -> None:
        if rubbed := self.rubbed:
            self.rubbed = {}
            self._built(taken=rubbed)

    def take_away(self, piece: Piece) -> None:
        self.rub_out(piece)
        self.stop_rubbing()

    def cancel(self) -> None:
        """All is as it was before the piece was taken in hand."""
        self.finish_setting()
        if self.grip or self.lifted or self.rubbed:
            self._restore(self._before)
        elif self.hand:
            self.hand.withdraw()
            self.hand = None

    # Knocking them down.

    def aim(self, piece: Piece) -> Throw:
        return Throw(piece, self.poses[piece], _steady(), can_fly=self.can_lift(piece))

    def aim_new(
        self,
        kind: Kind,
        colour: int,
        point: Point,
        sway: Sway | None = None,
        *,
        can_fly: bool = True,
    ) -> Throw:
        """A piece from the tray, which is on the table only once it has been flicked."""
        self._check_room(1)
        pose = self.survey.landing(Stance(kind), within_the_rim(kind, point))
        _check_height(kind, [pose])
        return Throw(next(self._unused(kind, colour)), pose, sway or _steady(), can_fly=can_fly)

    def flick(self, aim: Aim) -> bool:
        """False if it was too weak to be meant, or if its piece has been knocked away meanwhile."""
        shot = aim.shot
        if aim.power < WEAKEST_FLICK**2 or not self._lies_at(shot.piece, shot.pose):
            return False
        self._begin()
        self.table.flick(shot._replace(pose=self.poses.get(shot.piece, shot.pose)))
        self.aftermath = Aftermath(self.table, {shot.piece}, shot)
        self._strike()
        self._done()
        return True

    # Going back.

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo or self.is_handling

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    @property
    def can_put_back(self) -> bool:
        return bool(self.knockdowns.all) or (self.is_handling and self._is_a_blow)

    def undo(self) -> None:
        self.finish_setting()
        if self.is_handling:
            self.cancel()
        elif self._history.can_undo:
            self._restore(self._history.undo(self._moment()))

    def redo(self) -> None:
        self.cancel()
        if self.can_redo:
            self._restore(self._history.redo(self._moment()))

    def put_back(self) -> Restoration | None:
        """What the latest blows felled stands again. Doing it again goes back to the ones before.

        If anything that was built since is in the way, nothing is done: this gives the most that
        could be, which `restore` then does.
        """
        self.finish_setting()
        was_pulled_down = self.is_handling and self._is_a_blow
        self.cancel()
        self._end_aftermath()
        if self.knockdowns.all and not was_pulled_down:
            restoration = self.knockdowns.all[-1].restored(self.table)
            if restoration.clashing:
                return restoration
            self.restore(restoration)
        return None

    def restore(self, restoration: Restoration) -> None:
        self._history.add(self._moment())
        self._restore(_Moment(restoration.table, Knockdowns(self.knockdowns.all[:-1])))

    def start_over(self, table: Snapshot) -> None:
        """With no past."""
        self._restore(_Moment(table, Knockdowns()))
        self._history, self.latest_collapse = History(), None

    @property
    def _is_a_blow(self) -> bool:
        """Whether what is being done has knocked other pieces down."""
        has_knocked = self._has_knocked or bool(self.aftermath and self.aftermath.knocked)
        return has_knocked and not self._before.knockdowns.is_falling

    def _moment(self) -> _Moment:
        return _Moment(Snapshot.of(self.table), self.knockdowns)

    def _begin(self) -> None:
        self.cancel()
        self._end_aftermath()
        self._before = self._moment()
        self._has_knocked = self._is_struck = False

    def _done(self) -> None:
        self._history.add(self._before)
        self.changes += 1

    def _built(self, set_down: Collection[Piece] = (), taken: Collection[Piece] = ()) -> None:
        was = {piece: pose for piece, pose in self._before.table.poses.items() if piece in taken}
        self.knockdowns, self.was_built_on = self.knockdowns.built(set_down, was, self.poses), True
        if self._is_a_blow:
            self._strike()
        self._done()

    def _strike(self) -> None:
        self.knockdowns = self._before.knockdowns.struck(self._before.table)
        self._is_struck = True

    def _let_go(self, hand: Hand) -> None:
        lifted, let_go = self.lifted, hand.let_go()
        self.was_added_to |= not lifted
        self._fresh = {} if lifted else {hand.piece: let_go.pose}
        self.hand = self.lifted = self._opening_ticks = None
        self.aftermath = Aftermath(self.table, {hand.piece})
        self._built([hand.piece], [lifted] if lifted else [])

    def _end_aftermath(self) -> None:
        aftermath, fresh, self.aftermath, self._fresh = self.aftermath, self._fresh, None, {}
        if aftermath:
            self._has_knocked |= bool(aftermath.knocked)
            self.latest_collapse = aftermath.collapse() or self.latest_collapse
        # New pieces that knocked others over, and stand, are still the player's work.
        standing = [p for p, pose in fresh.items() if not is_knocked(pose, self.poses.get(p))]
        if standing and self._is_struck:
            self.knockdowns = self.knockdowns.built(standing, {}, self.poses)

    def _restore(self, moment: _Moment) -> None:
        self._end_aftermath()
        self.table, self.knockdowns = moment.table.set_up(), moment.knockdowns
        self.hand = self.grip = self.lifted = self._opening_ticks = None
        self.rubbed = {}
        self.changes += 1
        if moment.table.moving:
            self._begin()
            self.aftermath = Aftermath(self.table, set())

    def _lies_at(self, piece: Piece, pose: Pose) -> bool:
        if piece in self.poses:
            return math.dist(self.poses[piece][:3], pose[:3]) < 2 * SAME_LEVEL_MM
        floor_mm = self.survey.floor_mm(footprint(piece.kind, pose))
        return piece not in self.table.cleared and floor_mm < bottom_mm(piece.kind, pose) + 0.1

    def _check_room(self, pieces: int) -> None:
        if pieces > self.room:
            template = translatable("The table is full: it holds {most} pieces. Take some away.")
            raise IllegalMoveError(template, most=MOST_PIECES)

    def _unused(self, kind: Kind, colour: int) -> Iterator[Piece]:
        pieces = (Piece(kind, colour, number) for number in count(1))
        used = self.poses.keys() | self.table.cleared.keys()
        return (p for p in pieces if p not in used and not self.knockdowns.knows(p))


def _check_height(kind: Kind, poses: Sequence[Pose]) -> None:
    if any(top_mm(kind, pose) > HIGHEST_REACH_MM for pose in poses):
        template = translatable("That is as high as the hand goes: {centimetres} cm!")
        raise IllegalMoveError(template, centimetres=round(HIGHEST_REACH_MM / 10))
