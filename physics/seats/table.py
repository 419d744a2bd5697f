"""A table with seats during one move: from a position at rest, through what falls, to the next."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, partial
from typing import NamedTuple

from physics.engine.colliders import overlap_mm
from physics.engine.engine import Engine
from physics.engine.motion import OFF_THE_TABLE_MM, Moving
from physics.engine.stepping import TICKS_A_SECOND
from physics.engine.touches import Touch
from physics.pieces.geometry import top_mm
from physics.pieces.plane import turned
from physics.seats.marks import Place, home_pose, opening_poses, seat_place
from physics.table.table import Table
from physics.world import Block, Pose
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


def _at_home(table: "SeatedTable", screen: Piece) -> Pose:
    return home_pose(screen, len(table.columns))


class Judge(NamedTuple):
    """What a game says about its table."""

    # Asked each time that the table is at rest, until it gives none.
    to_be_cleared: Callable[["SeatedTable"], list[Piece]]
    # Of a piece that has just been let go. Otherwise it is a loose piece.
    joins_column: Callable[["SeatedTable", Piece], bool] = lambda table, piece: True
    screen_pose: Callable[["SeatedTable", Piece], Pose] = _at_home
    # Each seat has one thin stack, and no buildings.
    has_thin_stacks: bool = False


class SeatedTable(Table):
    """Each move gets a new one, so its result depends on the position and the hand alone."""

    def __init__(
        self,
        position: Position,
        judge: Judge,
        furniture: Sequence[Block] = (),
        *,
        merging: bool = True,
    ) -> None:
        screens = [(Piece(Kind.SCREEN, seat),) for seat in range(len(position.columns))]
        thin = filter(None, (*position.columns, *screens)) if judge.has_thin_stacks else ()
        super().__init__(position.poses, furniture, columns=thin, merging=merging)
        self.start = position
        self.phase = Phase.WAITING
        self.columns = list(position.columns)
        self.missile: Piece | None = None
        self.touches: list[Touch] = []
        # Those that are to be cleared next, and those that have been.
        self.lying: list[Piece] = []
        self.fallen: list[Piece] = []
        self._judge = judge
        self._lying_ticks = 0

    @property
    def position(self) -> Position:
        """Without the missile."""
        poses = {piece: pose for piece, pose in self.poses.items() if piece != self.missile}
        return Position(poses, tuple(self.columns))

    @property
    def is_at_rest(self) -> bool:
        """And judged, if a move has been made."""
        return self.phase in (Phase.WAITING, Phase.SETTLED) and super().is_at_rest

    @property
    def is_disturbed(self) -> bool:
        """Whether anything that was at rest has moved."""
        return any(self.poses.get(piece) != pose for piece, pose in self.start.poses.items())

    @property
    def disturbed_seats(self) -> list[int]:
        """Those with a piece in their column that is new, or gone, or has been awake."""
        before, now = self.start.poses, self.poses
        return [
            seat
            for seat, column in enumerate(self.columns)
            if any(now.get(piece) is not before.get(piece, ()) for piece in column)
        ]

    def let_go(
        self,
        moving: Iterable[Moving] = (),
        offered: Iterable[Piece] = (),
        shot: Moving | None = None,
        withdrawn: Piece | None = None,
    ) -> None:
        """The hands are off: `offered` pieces may join a stack, and a `withdrawn` one is lost."""
        for motion in moving:
            self.launch(motion)
        if shot:
            self.flick(shot)
        for piece in offered:
            if self._judge.joins_column(self, piece):
                self.columns[piece.owner] += (piece,)
                if self._judge.has_thin_stacks:
                    self._order(partial(Engine.expect_column, column=self.columns[piece.owner]))
        if withdrawn:
            self.take_away(withdrawn)
            self.fallen.append(withdrawn)
        self.phase = Phase.MOVING

    def flick(self, moving: Moving) -> list[Touch]:
        self.missile, self.touches, self.phase = moving.piece, super().flick(moving), Phase.MOVING
        return self.touches

    def lift(self, piece: Piece) -> None:
        """Takes a piece off its column. It hasn't fallen."""
        self.columns[piece.owner] = tuple(p for p in self.columns[piece.owner] if p != piece)
        self.take_away(piece)

    def tick(self) -> None:
        if self.phase is Phase.LYING:
            self._lying_ticks += 1
            if self._lying_ticks >= LYING_TICKS:
                self.clear_fallen()
            return
        super().tick()
        if self.phase is Phase.MOVING and super().is_at_rest:
            self.lying = self._judge.to_be_cleared(self)
            if self.lying:
                self.phase, self._lying_ticks = Phase.LYING, 0
            elif self.missile in self.poses:
                # The missile, or a screen that it moved, may have been propping something up.
                self.clear_fallen()
            else:
                self._finish()

    def clear_fallen(self) -> None:
        """Takes away what fell, and lets the rest settle again, since more may fall."""
        for piece in filter(None, (self.missile, *self.lying)):
            self.take_away(piece)
        self.columns = [tuple(p for p in column if p not in self.lying) for column in self.columns]
        self.fallen += self.lying
        self.lying, self.phase = [], Phase.MOVING
        self._put_screens_back()

    def _finish(self) -> None:
        poses = self.poses
        gone_over = (piece for piece, pose in self.cleared.items() if pose.z <= OFF_THE_TABLE_MM)
        known = (*self.fallen, self.missile)
        self.fallen += [p for p in gone_over if p not in known and p.kind is not Kind.SCREEN]
        for seat in self.disturbed_seats:
            foot, *stack = self.columns[seat]
            self.columns[seat] = (foot, *sorted(stack, key=lambda p: top_mm(p.kind, poses[p])))
        for seat, column in enumerate(self.columns):
            if not column and (imp := Piece(Kind.IMP, seat)) in self.start.poses:
                poses[imp] = home_pose(imp, len(self.columns))
                self.columns[seat] = (imp,)
        self._put_screens_back()
        self.phase = Phase.SETTLED

    def _put_screens_back(self) -> None:
        """A screen goes home, or as near as its owner's stack, which stays put, leaves room for."""
        for seat, column in enumerate(self.columns):
            screen = Piece(Kind.SCREEN, seat)
            pose, now = self._judge.screen_pose(self, screen), self.poses.get(screen)
            # A saved pose is rounded.
            if now and math.dist(now, pose) < _ROUNDING and screen not in self.awake:
                continue
            lay = self.cleared.get(screen) or self.poses[screen]
            back_x, back_y = turned((0, -_SCREEN_SHIFT_MM), self.start.place(seat).yaw_deg)
            # A tower's piece may have gone over the table's edge, and not been judged yet.
            there = [(piece.kind, self.poses[piece]) for piece in column if piece in self.poses]
            while any(overlap_mm(each, (Kind.SCREEN, pose)) > TOUCHING_MM for each in there):
                pose = pose._replace(x=pose.x + back_x, y=pose.y + back_y)
            self.set_asleep(screen, pose)
            self.cleared[screen] = lay


def has_toppled(before: Pose, now: Pose) -> bool:
    """Whether a piece of a column has gone too far to be held."""
    up = now.rotation.xform(before.rotation.conjugate().get_up())
    return before.z - now.z > _KNOCKED_DROP_MM or up.z < _KNOCKED_UPNESS
