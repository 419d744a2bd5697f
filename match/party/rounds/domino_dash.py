"""Domino dash: lay a line from your mark to the king, round a pillar. Then one push."""

import math
from collections.abc import Sequence
from random import Random

from match.party.round import FIRST_MISSILE, STANCES, Poses, Round, imp_of, scenery
from match.toybox.survey import Stance
from physics.engine.motion import Moving
from physics.engine.stepping import TICK_S
from physics.party.yards import Yard, middle_mm
from physics.pieces.forms import height_mm
from physics.pieces.geometry import resting_pose, upness
from physics.pieces.plane import Point, heading_deg
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece
from rules.party.terms import RoundKind

# What is left for each gap, even if the line could go straight.
_PITCH_MM = 44.0
_PUSH_RAD_S = 8.0
# Its corners stick out, so that the shortest way is a risk.
_PILLAR_DEG = 45.0
# A domino can't knock over what stands further off than this.
_REACH_MM = 64.0
_GOING, _FELLED = math.cos(math.radians(12)), math.cos(math.radians(40))
# Felling the king is worth this, less a point for each hundredth of a second.
KING_MARK = 10_000
# The king stands on one more domino.
_THRONE = FIRST_MISSILE - 1
_UPRIGHT = Stance(Kind.DOMINO, 90)


class DominoDash(Round):
    kind = RoundKind.DOMINO_DASH
    pieces = (Kind.DOMINO,) * 7
    ends_with_imp = False
    glass_mm = (310.0, 56.0)

    def __init__(self, seats: int, chance: Random, sharers: int = 1) -> None:
        super().__init__(seats, chance, sharers)
        self.half_length_mm = (len(self.handed) + 1) * _PITCH_MM / 2
        self.pillar_x_mm = chance.choice((-3.0, 3.0))
        # Where each stood at the push, and those that the push has reached.
        self._stood: dict[Piece, Pose] = {}
        self._reached = {self.first(seat) for seat in range(seats)}
        self._pushed_at = 0
        self._kings_felled_s: dict[int, float] = {}

    def first(self, seat: int) -> Piece:
        return Piece(Kind.DOMINO, seat)

    def layout(self) -> dict[Piece, Pose]:
        xs, end_mm = [self.yard(seat).x for seat in range(self.seats)], self.half_length_mm
        poses = scenery(
            (Kind.STONE, resting_pose(Kind.STONE, x + self.pillar_x_mm, 0, floor_mm, _PILLAR_DEG))
            for x in xs
            for floor_mm in (0, height_mm(Kind.STONE))
        )
        for seat, x in enumerate(xs):
            poses[self.first(seat)] = _UPRIGHT.pose((x, -end_mm))
            poses[Piece(Kind.DOMINO, seat, _THRONE)] = _UPRIGHT.pose((x, end_mm))
            poses[imp_of(seat)] = STANCES[Kind.IMP][0].pose((x, end_mm), height_mm(Kind.DOMINO))
        return poses

    def yard(self, seat: int) -> Yard:
        return Yard(middle_mm(seat, self.seats), half_depth_mm=self.half_length_mm - 16)

    def stances(self, kind: Kind) -> Sequence[Stance]:
        return (_UPRIGHT,)

    def before(self, piece: Piece, poses: Poses) -> Point:
        """Where the domino stands that was laid before it."""
        earlier = (piece._replace(number=number) for number in reversed(range(piece.number)))
        start = (self.yard(piece.owner).x, -self.half_length_mm)
        return next((poses[each][:2] for each in earlier if each in poses), start)

    def start_for(self, piece: Piece, poses: Poses) -> Point:
        x, y = self.before(piece, poses)
        return x, y + _PITCH_MM / 2

    def turn_deg(self, piece: Piece, point: Point, poses: Poses) -> float:
        """It faces away from the last one."""
        before = self.before(piece, poses)
        is_clear = math.dist(before, point) > _PITCH_MM / 3
        return math.remainder(heading_deg(before, point), 180) * is_clear

    def set_off(self, table: Table) -> None:
        poses = table.poses.items()
        self._stood = {piece: pose for piece, pose in poses if abs(upness(pose)) > _GOING}
        self._pushed_at = table.ticks
        self._reached &= self._stood.keys()
        for piece in sorted(self._reached):
            # About its front edge.
            velocity = (0.0, _PUSH_RAD_S * table.poses[piece].z, _PUSH_RAD_S * 4)
            table.launch(Moving(piece, table.poses[piece], velocity, (-_PUSH_RAD_S, 0.0, 0.0)))

    def watch(self, table: Table) -> None:
        """Only what the push really reaches counts: not a king that something was dropped on."""
        for piece in sorted(table.awake.keys() & self._stood.keys() - self._reached):
            is_king, at = piece.kind is Kind.IMP, self._stood[piece][:2]
            if abs(upness(table.poses[piece])) < (_FELLED if is_king else _GOING) and any(
                math.dist(self._stood[each][:2], at) < _REACH_MM
                for each in self._reached
                if each.owner == piece.owner
            ):
                self._reached.add(piece)
                if is_king:
                    self._kings_felled_s[piece.owner] = (table.ticks - self._pushed_at) * TICK_S

    def marks(self, table: Table) -> list[float]:
        """Short of the king, it is how many dominoes fell."""
        felled_s = self._kings_felled_s
        return [
            KING_MARK - round(100 * felled_s[seat])
            if seat in felled_s
            else sum(piece.owner == seat for piece in self._reached)
            for seat in range(self.seats)
        ]
