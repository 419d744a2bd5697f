"""The table during one move: from a position at rest, through whatever falls, to the next."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property

from physics.implosion import layout
from physics.implosion.judge import standing_column
from physics.implosion.rest import RestWatch
from physics.implosion.simulation import Moving, Simulation
from physics.implosion.stepping import TICKS_A_SECOND
from physics.world import Block, Pose
from rules.events import Kind, Piece, Stacks

LYING_TICKS = TICKS_A_SECOND
_TOUCHING_MM = -0.05
_SCREEN_SHIFT_MM = 2.0


@dataclass(frozen=True)
class Position:
    """A table at rest. Each column is a seat's foot (its imp) and what that carries."""

    poses: Mapping[Piece, Pose]
    columns: Stacks

    @classmethod
    def opening(cls, seats: int) -> "Position":
        columns = tuple((Piece(Kind.IMP, seat),) for seat in range(seats))
        return cls(layout.opening_poses(seats), columns)

    @cached_property
    def stacks(self) -> Stacks:
        return tuple(
            tuple(piece for piece in column if piece.kind is not Kind.IMP)
            for column in self.columns
        )

    def imp_pose(self, seat: int) -> Pose:
        return self.poses[self.columns[seat][0]]

    def top_pose(self, seat: int) -> Pose:
        return self.poses[self.columns[seat][-1]]

    def place(self, seat: int) -> layout.Place:
        return layout.seat_place(seat, len(self.columns))


class Phase(Enum):
    WAITING = auto()
    MOVING = auto()
    LYING = auto()
    SETTLED = auto()


class Table:
    """Each move gets a new Table, so its result depends on the position and the hand alone."""

    def __init__(
        self,
        position: Position,
        furniture: Sequence[Block] = (),
        *,
        merging: bool = True,
        moved_screens: Mapping[Piece, Pose] | None = None,
    ) -> None:
        """`moved_screens` belong at those poses, and not behind their imps."""
        self.start = position
        self._moved_screens = moved_screens or {}
        self.phase = Phase.WAITING
        self.columns = list(position.columns)
        # Where each piece lay when it was taken away, or before it was put back.
        self.cleared: dict[Piece, Pose] = {}
        screens = [(Piece(Kind.SCREEN, seat),) for seat in range(len(self.columns))]
        groups = [group for group in (*self.columns, *screens) if group]
        self.simulation = Simulation(position.poses, groups, furniture, merging=merging)
        self.fallen: list[Piece] = []
        self._lying_ticks = 0
        self._watch = RestWatch(self.simulation)

    @property
    def position(self) -> Position:
        return Position(dict(self.simulation.poses), tuple(self.columns))

    def let_go(
        self,
        moving: Iterable[Moving] = (),
        offered: Iterable[Piece] = (),
        missile: Piece | None = None,
        withdrawn: Piece | None = None,
    ) -> None:
        """The hands are off: `offered` pieces may join a stack, and a `withdrawn` one is lost."""
        self.simulation.held = None
        self.simulation.missile = missile
        for motion in moving:
            self.simulation.launch(motion)
        for piece in offered:
            self.columns[piece.owner] += (piece,)
            self.simulation.expect_column(self.columns[piece.owner])
        if withdrawn:
            self._take_away(withdrawn)
        self.phase = Phase.MOVING
        self._watch = RestWatch(self.simulation)

    def tick(self) -> None:
        if self.phase is Phase.MOVING:
            self.simulation.tick()
            standing = cache(self.awake_columns)
            if self._watch.at_rest(standing):
                if standing() != [self.columns[seat] for seat in self._awake_seats()]:
                    self.phase, self._lying_ticks = Phase.LYING, 0
                else:
                    self._finish()
        elif self.phase is Phase.LYING:
            self._lying_ticks += 1
            if self._lying_ticks >= LYING_TICKS:
                self.clear_fallen()

    def run_to_rest(self) -> None:
        while self.phase is not Phase.SETTLED:
            self.tick()

    def awake_columns(self) -> list[tuple[Piece, ...]]:
        return [column for seat in self._awake_seats() if (column := self.standing(seat))]

    def standing(self, seat: int) -> tuple[Piece, ...]:
        mark = self.start.place(seat).point()
        return standing_column(
            self.columns[seat], self.simulation.poses, mark, self._leans_on_screen
        )

    def clear_fallen(self) -> None:
        """Takes away what fell, and lets the rest settle again, since more may fall."""
        standing = {seat: self.standing(seat) for seat in self._awake_seats()}
        self._remove_missile()
        for seat, column in standing.items():
            for piece in self.columns[seat]:
                if piece not in column:
                    self._take_away(piece)
            self.columns[seat] = column
        self._put_screens_back()
        self.phase = Phase.MOVING
        self._watch = RestWatch(self.simulation)

    def _awake_seats(self) -> list[int]:
        """Those whose column has been disturbed, even if all of it has left the table."""
        asleep = self.simulation.is_asleep
        return [seat for seat, pieces in enumerate(self.columns) if not all(map(asleep, pieces))]

    def _leans_on_screen(self, piece: Piece) -> bool:
        return any(
            self.simulation.overlap_mm(piece, screen) > _TOUCHING_MM
            for screen in self.simulation.awake
            if screen.kind is Kind.SCREEN
        )

    def _clear(self, piece: Piece) -> None:
        if piece in self.simulation.poses:
            self.cleared[piece] = self.simulation.poses[piece]
        self.simulation.take_away(piece)

    def _take_away(self, piece: Piece) -> None:
        self._clear(piece)
        self.fallen.append(piece)

    def _remove_missile(self) -> bool:
        missile = self.simulation.missile
        if missile is None or missile not in self.simulation.poses:
            return False
        self._clear(missile)
        return True

    def _finish(self) -> None:
        if self._remove_missile():
            # The flicked cube, or a screen that it moved, may have been propping something up.
            self.clear_fallen()
            return
        for seat, column in enumerate(self.columns):
            if not column and (imp := Piece(Kind.IMP, seat)) in self.start.poses:
                self.simulation.poses[imp] = layout.home_pose(imp, len(self.columns))
                self.columns[seat] = (imp,)
        self._put_screens_back()
        self.phase = Phase.SETTLED

    def _put_screens_back(self) -> None:
        """A screen goes home, or as near as its owner's stack, which stays put, leaves room for."""
        simulation = self.simulation
        for seat, column in enumerate(self.columns):
            screen = Piece(Kind.SCREEN, seat)
            pose = self._moved_screens.get(screen) or layout.home_pose(screen, len(self.columns))
            if simulation.is_asleep(screen) and simulation.poses[screen] == pose:
                continue
            self.cleared.setdefault(screen, simulation.poses[screen])
            back_x, back_y = layout.turned((0, -_SCREEN_SHIFT_MM), self.start.place(seat).yaw_deg)
            simulation.launch(Moving(screen, pose))
            while any(simulation.overlap_mm(piece, screen) > _TOUCHING_MM for piece in column):
                pose = pose._replace(x=pose.x + back_x, y=pose.y + back_y)
                simulation.launch(Moving(screen, pose))
            simulation.put_to_sleep([screen])
