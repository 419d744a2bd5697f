"""A table with seats during one move: from a position at rest, through what falls, to the next."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from physics.table.plane import turned
from physics.table.seats import Place, home_pose, opening_poses, seat_place
from physics.table.simulation import Moving, Simulation
from physics.table.stepping import TICKS_A_SECOND
from physics.world import Pose
from rules.events import Kind, Piece, Stacks

LYING_TICKS = TICKS_A_SECOND
TOUCHING_MM = -0.05
_SCREEN_SHIFT_MM = 2.0
_ROUNDING = 1e-3
_KNOCKED_DROP_MM = 3.0
_KNOCKED_UPNESS = math.cos(math.radians(15))


@dataclass(frozen=True)
class Position:
    """A table at rest. Each column is a seat's foot (its imp) and what that carries, top last."""

    poses: Mapping[Piece, Pose]
    columns: Stacks

    @classmethod
    def opening(cls, seats: int) -> "Position":
        columns = tuple((Piece(Kind.IMP, seat),) for seat in range(seats))
        return cls(opening_poses(seats), columns)

    @cached_property
    def stacks(self) -> Stacks:
        return tuple(
            tuple(piece for piece in column if piece.kind is not Kind.IMP)
            for column in self.columns
        )

    @cached_property
    def loose(self) -> Stacks:
        """By owner, the pieces that are in no column, and aren't screens."""
        apart = [p for p in sorted(self.poses) if p.kind is not Kind.SCREEN]
        return tuple(
            tuple(piece for piece in apart if piece.owner == seat and piece not in column)
            for seat, column in enumerate(self.columns)
        )

    def imp_pose(self, seat: int) -> Pose:
        return self.poses[self.columns[seat][0]]

    def top_pose(self, seat: int) -> Pose:
        return self.poses[self.columns[seat][-1]]

    def place(self, seat: int) -> Place:
        return seat_place(seat, len(self.columns))


class Phase(Enum):
    WAITING = auto()
    MOVING = auto()
    LYING = auto()
    SETTLED = auto()


class SeatedTable(ABC):
    """Each move gets a new one, so its result depends on the position and the hand alone.

    A game says when it is at rest, and what has then fallen.
    """

    def __init__(self, position: Position, simulation: Simulation) -> None:
        self.start = position
        self.simulation = simulation
        self.phase = Phase.WAITING
        self.columns = list(position.columns)
        # Where each piece lay when it was taken away, or before it was put back.
        self.cleared: dict[Piece, Pose] = {}
        self.fallen: list[Piece] = []
        self._lying_ticks = 0

    @abstractmethod
    def standing(self, seat: int) -> tuple[Piece, ...]:
        """What is left of that seat's column."""

    @abstractmethod
    def _offer(self, piece: Piece) -> None:
        """The piece has just been let go, and is in play if it stays."""

    @abstractmethod
    def _move_on(self) -> None:
        """One tick. At rest, it calls `_let_lie` if something has fallen, and else `_finish`."""

    @abstractmethod
    def _take_away_the_fallen(self) -> None:
        """And the missile."""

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
            self._offer(piece)
        if withdrawn:
            self._take_away(withdrawn)
        self._set_going()

    def lift(self, piece: Piece) -> None:
        """Takes a piece off its column. It hasn't fallen."""
        self.columns[piece.owner] = tuple(p for p in self.columns[piece.owner] if p != piece)
        self._clear(piece)

    def tick(self) -> None:
        if self.phase is Phase.MOVING:
            self._move_on()
        elif self.phase is Phase.LYING:
            self._lying_ticks += 1
            if self._lying_ticks >= LYING_TICKS:
                self.clear_fallen()

    def run_to_rest(self) -> None:
        while self.phase is not Phase.SETTLED:
            self.tick()

    def clear_fallen(self) -> None:
        """Takes away what fell, and lets the rest settle again, since more may fall."""
        self._take_away_the_fallen()
        self._put_screens_back()
        self._set_going()

    def _set_going(self) -> None:
        self.phase = Phase.MOVING

    def _let_lie(self) -> None:
        self.phase, self._lying_ticks = Phase.LYING, 0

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
            # The missile, or a screen that it moved, may have been propping something up.
            self.clear_fallen()
            return
        for seat, column in enumerate(self.columns):
            if not column and (imp := Piece(Kind.IMP, seat)) in self.start.poses:
                self.simulation.poses[imp] = home_pose(imp, len(self.columns))
                self.columns[seat] = (imp,)
        self._put_screens_back()
        self.phase = Phase.SETTLED

    def _home_of(self, screen: Piece) -> Pose:
        return home_pose(screen, len(self.columns))

    def _put_screens_back(self) -> None:
        """A screen goes home, or as near as its owner's stack, which stays put, leaves room for."""
        simulation = self.simulation
        for seat, column in enumerate(self.columns):
            screen = Piece(Kind.SCREEN, seat)
            pose = self._home_of(screen)
            now = simulation.poses.get(screen)
            # A saved pose is rounded.
            if now and math.dist(now, pose) < _ROUNDING and simulation.is_asleep(screen):
                continue
            if screen not in self.cleared:
                self.cleared[screen] = simulation.poses[screen]
            back_x, back_y = turned((0, -_SCREEN_SHIFT_MM), self.start.place(seat).yaw_deg)
            simulation.launch(Moving(screen, pose))
            # A tower's piece may have gone over the table's edge, and not been judged yet.
            there = [piece for piece in column if piece in simulation.poses]
            while any(simulation.overlap_mm(piece, screen) > TOUCHING_MM for piece in there):
                pose = pose._replace(x=pose.x + back_x, y=pose.y + back_y)
                simulation.launch(Moving(screen, pose))
            simulation.put_to_sleep([screen])


def has_toppled(before: Pose, now: Pose) -> bool:
    """Whether a piece of a column has gone too far to be held."""
    up = now.rotation.xform(before.rotation.conjugate().get_up())
    return before.z - now.z > _KNOCKED_DROP_MM or up.z < _KNOCKED_UPNESS
