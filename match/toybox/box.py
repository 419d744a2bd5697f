"""The toy box's table, and all that a player can do at it. It needs no window."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, islice
from random import Random

from match.table.session import WEAKEST_FLICK
from match.toybox.aftermath import Aftermath, Collapse
from match.toybox.history import Blows, History, Snapshot, Step
from match.toybox.survey import SAME_LEVEL_MM, Stance, Survey, within_the_rim
from match.toybox.throw import Throw
from physics.table.aim import Aim
from physics.table.geometry import bottom_mm, footprint, top_mm
from physics.table.grip import Grip
from physics.table.hand import LOWERED_MM, Hand
from physics.table.layout import MOST_PIECES
from physics.table.plane import Point
from physics.table.simulation import Impact, Moving
from physics.table.stepping import TICKS_A_SECOND
from physics.table.sway import Sway
from physics.world import Pose, Vector
from rules.errors import IllegalMoveError, translatable
from rules.events import Kind, Piece

# A hand that can't get its piece right down, as on to something that rolls, then lets it drop.
_LONGEST_LOWERING_TICKS = TICKS_A_SECOND
# Each piece of a row is let go from this height.
_ROW_DROP_MM = 0.05
# A neighbour that only touches a piece's side doesn't stop it from being lifted.
_LIFTED_SHARE = 0.95


def _steady() -> Sway:
    return Sway(0, 0, Random(0))


class ToyBox:
    """Whatever is done is one step to undo, and may be done while other pieces still move."""

    def __init__(self, table: Snapshot | None = None, blows: Blows | None = None) -> None:
        self.table = (table or Snapshot({})).set_up()
        self.blows = blows or Blows()
        self.hand: Hand | None = None
        self.grip: Grip | None = None
        # It has been picked up off the table, and is to be set down again or put away.
        self.lifted: Piece | None = None
        self.aftermath: Aftermath | None = None
        self.latest_collapse: Collapse | None = None
        # Counts all that was done. Was any of it more than knocking down, and any piece new?
        self.changes = 0
        self.was_built_on = self.was_added_to = False
        self._history = History()
        # The table before what is being done. It goes into the history once that is done.
        self._before = self._step()
        self._has_knocked = False
        self._opening_ticks: int | None = None
        self._survey = Survey({})

    @property
    def poses(self) -> Mapping[Piece, Pose]:
        return self.table.poses

    @property
    def is_handling(self) -> bool:
        return bool(self.hand or self.grip or self.lifted)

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

    def take_impacts(self) -> list[Impact]:
        simulation = self.table.simulation
        impacts, simulation.impacts = simulation.impacts, []
        return impacts

    def tick(self) -> None:
        was_moving = not self.table.is_at_rest
        (self.hand or self.grip or self.table).tick()
        if aftermath := self.aftermath:
            aftermath.note_tick()
            if aftermath.knocked and not (self.blows.is_ruined or self.is_handling):
                self.blows = self._before.blows.struck(self._before.table)
            if (self.table.is_at_rest or aftermath.is_calm) and not self.is_handling:
                self._end_aftermath()
        elif self.changes and was_moving and self.table.is_at_rest:
            self.changes += 1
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
        if not self.lifted:
            self._check_room(1)
            self._begin()
        self._end_aftermath()
        piece, point = next(self._unused(stance.kind, colour)), within_the_rim(stance.kind, over)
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
        if poses:
            self._begin()
            pieces = list(islice(self._unused(kind, colour), len(poses)))
            for piece, pose in zip(pieces, poses, strict=True):
                self.table.launch(Moving(piece, pose._replace(z=pose.z + _ROW_DROP_MM)))
            self.aftermath = Aftermath(self.table, set(pieces))
            self.was_added_to = True
            self._built()

    # Picking them up again.

    def can_lift(self, piece: Piece) -> bool:
        """Whether it could come straight up."""
        pose = self.poses[piece]
        outline = [
            (pose.x + (x - pose.x) * _LIFTED_SHARE, pose.y + (y - pose.y) * _LIFTED_SHARE)
            for x, y in footprint(piece.kind, pose)
        ]
        return self.table.floor_under(outline, piece) < top_mm(piece.kind, pose) + SAME_LEVEL_MM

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
            self._built()

    def put_away(self) -> None:
        """The piece that was lifted."""
        if self.lifted and not self.hand:
            self.lifted = None
            self._built()

    def take_away(self, piece: Piece) -> None:
        self._begin()
        self.aftermath = Aftermath(self.table, {piece})
        self.table.take_away(piece)
        self._built()

    def cancel(self) -> None:
        """All is as it was before the piece was taken in hand."""
        self.finish_setting()
        if self.grip or self.lifted:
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
        return Throw(next(self._unused(kind, colour)), pose, sway or _steady(), can_fly=can_fly)

    def flick(self, aim: Aim) -> bool:
        """False if it was too weak to be meant, or if its piece has been knocked away meanwhile."""
        shot = aim.shot
        if aim.power < WEAKEST_FLICK**2 or not self._lies_at(shot.piece, shot.pose):
            return False
        self._begin()
        self.table.flick(shot._replace(pose=self.poses.get(shot.piece, shot.pose)))
        self.aftermath = Aftermath(self.table, {shot.piece}, shot)
        self.blows = self.blows.struck(self._before.table)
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
        return bool(self.blows.before) or (self.is_handling and self._is_a_blow)

    def undo(self) -> None:
        self.finish_setting()
        if self.is_handling:
            self.cancel()
        elif self._history.can_undo:
            self._restore(self._history.undo(self._step()))

    def redo(self) -> None:
        self.cancel()
        if self.can_redo:
            self._restore(self._history.redo(self._step()))

    def put_back(self) -> None:
        """As it stood before the latest blows. Doing it again goes back to the ones before."""
        self.finish_setting()
        was_pulled_down = self.is_handling and self._is_a_blow
        self.cancel()
        if self.blows.before and not was_pulled_down:
            *earlier, latest = self.blows.before
            self._history.add(self._step())
            self._restore(Step(latest, Blows(tuple(earlier))))

    def start_over(self, table: Snapshot) -> None:
        """With no past."""
        self._restore(Step(table, Blows()))
        self._history, self.latest_collapse = History(), None

    @property
    def _is_a_blow(self) -> bool:
        """Whether what is being done has knocked other pieces down."""
        return self._has_knocked or bool(self.aftermath and self.aftermath.knocked)

    def _step(self) -> Step:
        return Step(Snapshot.of(self.table), self.blows)

    def _begin(self) -> None:
        self.cancel()
        self._end_aftermath()
        self._before, self._has_knocked = self._step(), False

    def _done(self) -> None:
        self._history.add(self._before)
        self.changes += 1

    def _built(self) -> None:
        self.blows, self.was_built_on = replace(self.blows, is_ruined=False), True
        if self._is_a_blow:
            self.blows = self._before.blows.struck(self._before.table)
        self._done()

    def _let_go(self, hand: Hand) -> None:
        hand.let_go()
        self.was_added_to |= not self.lifted
        self.hand = self.lifted = self._opening_ticks = None
        self.aftermath = Aftermath(self.table, {hand.piece})
        self._built()

    def _end_aftermath(self) -> None:
        if self.aftermath:
            self._has_knocked |= bool(self.aftermath.knocked)
            self.latest_collapse = self.aftermath.collapse() or self.latest_collapse
            self.aftermath = None

    def _restore(self, step: Step) -> None:
        self._end_aftermath()
        self.table, self.blows = step.table.set_up(), step.blows
        self.hand = self.grip = self.lifted = self._opening_ticks = None
        self.changes += 1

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
        return (p for p in pieces if p not in self.poses and p not in self.table.cleared)
