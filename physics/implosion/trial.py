"""Builds a described stack at one seat, and sees what the game's physics does with it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from panda3d.core import LQuaternionf, Vec3

from physics.engine.columns.slabs import slab
from physics.engine.motion import Moving
from physics.hands.aim import flicked
from physics.implosion.judge import STACKS
from physics.pieces.forms import height_mm
from physics.pieces.geometry import axes
from physics.seats.marks import seat_place
from physics.seats.table import Position, SeatedTable
from physics.table.trial import Running
from physics.world import Pose
from rules.events import Kind, Piece

# No stack reaches a cube of this number.
MISSILE = Piece(Kind.CUBE, 0, 999)
# A foot that is over this far isn't rocking, and however it tumbles on is no rebound.
_FALLEN_DEG = 60.0


class Spot(NamedTuple):
    """A piece's place from the mark, with y toward the table's centre."""

    kind: Kind = Kind.CUBE
    x_mm: float = 0.0
    y_mm: float = 0.0
    yaw_deg: float = 0.0


class Shot(NamedTuple):
    speed_mm_s: float
    aim_deg: float = 0.0
    distance_mm: float = 300.0


@dataclass(frozen=True)
class Trial:
    stack: Sequence[Spot] = ()
    on_imp: bool = True
    seconds: float = 3.0
    awake: bool = False
    shot: Shot | None = None
    # The foot and its stack start tipped this far toward +x, about the foot's bottom edge.
    tilt_deg: float = 0.0
    # The stack sleeps until something comes near it, as a rival's does.
    asleep: bool = False


def with_stack(position: Position, seat: int, stack: Sequence[Spot]) -> Position:
    """Adds pieces to a seat's column, each resting on the one below."""
    poses: dict[Piece, Pose] = dict(position.poses)
    column = list(position.columns[seat])
    top_mm = poses[column[-1]].z + height_mm(column[-1].kind) / 2 if column else 0.0
    for kind, x_mm, y_mm, yaw_deg in stack:
        piece = Piece(kind, seat, 1 + max((p.number for p in column if p.kind is kind), default=0))
        poses[piece] = position.place(seat).pose(x_mm, y_mm, top_mm + height_mm(kind) / 2, yaw_deg)
        top_mm += height_mm(kind)
        column.append(piece)
    return Position(poses, (*position.columns[:seat], tuple(column), *position.columns[seat + 1 :]))


def _position(trial: Trial) -> Position:
    position = Position.opening(1)
    if not trial.on_imp:
        screen = Piece(Kind.SCREEN, 0)
        position = Position({screen: position.poses[screen]}, ((),))
    position = with_stack(position, 0, trial.stack)
    return _tipped(position, trial.tilt_deg) if trial.tilt_deg and position.columns[0] else position


def _tipped(position: Position, tilt_deg: float) -> Position:
    """The lab's seat has the table's own axes. A turned foot tips about its furthest corner."""
    column, poses = position.columns[0], dict(position.poses)
    pivot = Vec3(max(x for x, _ in slab(column[0].kind, poses[column[0]]).underside), 0, 0)
    tip = LQuaternionf()
    tip.set_from_axis_angle(tilt_deg, Vec3(0, 1, 0))
    for piece in column:
        pose = poses[piece]
        poses[piece] = Pose(*(pivot + tip.xform(pose.position - pivot)), *(pose.rotation * tip))
    return Position(poses, position.columns)


def _launch(shot: Shot) -> Moving:
    spot = seat_place(0, 1).point(0, shot.distance_mm)
    at_mark_deg = 180 if shot.distance_mm >= 0 else 0
    return flicked(MISSILE, spot, at_mark_deg + shot.aim_deg, shot.speed_mm_s)


def starting_poses(trial: Trial) -> dict[Piece, Pose]:
    missile = {MISSILE: _launch(trial.shot).pose} if trial.shot else {}
    return {**_position(trial).poses, **missile}


def lean_deg(pose: Pose) -> float:
    """How far a piece leans toward +x."""
    x, _, z = axes(pose)[2]
    return math.degrees(math.atan2(x, z))


class TrialRun(Running):
    table: SeatedTable

    def __init__(self, trial: Trial, *, merging: bool = True) -> None:
        self.start = _position(trial)
        stack = {piece: self.start.poses[piece] for piece in self.start.columns[0]}
        super().__init__(SeatedTable(self.start, STACKS, merging=merging), stack)
        # The furthest that a tipped foot has leant the other way.
        self.rebound_deg = 0.0 if trial.tilt_deg else None
        self._rocking = next(iter(self.start.columns[0]), None)
        self._shot = _launch(trial.shot) if trial.shot else None
        self.table.wake(() if trial.asleep else stack, trial.seconds * trial.awake)
        self.table.let_go(shot=self._shot)

    @property
    def slid_mm(self) -> float | None:
        if self._shot is None:
            return None
        return math.dist(self._shot.pose[:2], self.table.cleared[MISSILE][:2])

    @property
    def first_hit(self) -> Kind | None:
        return next((touch.piece.kind for touch in self.table.touches), None)

    def tick(self) -> None:
        super().tick()
        now = self.table.poses
        if self._rocking and self.rebound_deg is not None:
            leaning_deg = lean_deg(now[self._rocking]) if self._rocking in now else math.inf
            self.rebound_deg = max(self.rebound_deg, -leaning_deg)
            if abs(leaning_deg) > _FALLEN_DEG:
                self._rocking = None
