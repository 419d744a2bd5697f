"""Reads a built challenge's goal from where the pieces are."""

import math
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from match.toybox.plan import Goal, Plan, marked
from physics.pieces.geometry import axes, top_mm
from physics.world import Pose
from rules.events import Kind, Piece

Poses = Mapping[Piece, Pose]

# More than a plank is thick, so that one can be knocked from under a piece that stays up.
_DROPPED_MM = 6.5
_TIPPED_COSINE = math.cos(math.radians(40))


class Mishap(StrEnum):
    """What ends a try at once. The move that does it counts for nothing."""

    KEPT_PIECE_FALLS = "kept_piece_falls"
    HAND_KNOCKS = "hand_knocks"


def down_among(pieces: Iterable[Piece], before: Poses, now: Poses) -> list[Piece]:
    """Those that have dropped, tipped over or left the table. To slide is not to fall."""
    return [p for p in pieces if p not in now or _is_down(p.kind, before[p], now[p])]


def _is_down(kind: Kind, before: Pose, now: Pose) -> bool:
    upright = sum(a[2] * b[2] for a, b in zip(axes(before), axes(now), strict=True))
    return before.z - now.z > _DROPPED_MM or (kind is not Kind.BALL and upright < _TIPPED_COSINE)


class Judge:
    def __init__(self, plan: Plan, opening: Poses) -> None:
        self._plan, self.opening = plan, opening
        self.keep = marked(plan.keep, opening)
        wanted = plan.targets if plan.goal in (Goal.TOPPLE, Goal.STOP) else ()
        self.targets = [piece for piece in marked(wanted, opening) if piece not in self.keep]

    def standing_targets(self, poses: Poses) -> list[Piece]:
        down = down_among(self.targets, self.opening, poses)
        return [piece for piece in self.targets if piece not in down]

    def has_lost_one(self, poses: Poses) -> bool:
        return bool(down_among(self.keep, self.opening, poses))

    def reading(
        self, poses: Poses, set_down: Sequence[Piece], shot: Sequence[Piece], pulled: int
    ) -> float | None:
        """None while there is nothing to measure."""
        ring, readings = self._plan.ring, list[float]()
        match self._plan.goal:
            case Goal.TOPPLE:
                return len(down_among(self.targets, self.opening, poses))
            case Goal.SPARE:
                return len(down_among(self.opening, self.opening, poses))
            case Goal.PULL:
                return pulled
            case Goal.STOP:
                lying = (poses[piece] for piece in self.targets or shot if piece in poses)
                readings += (round(math.dist(pose[:2], ring.centre), 1) for pose in lying)
                return min(readings, default=None)
            case Goal.HEIGHT:
                over = (p for p in set_down if p in poses and ring.holds(poses[p][:2]))
                readings += (round(top_mm(piece.kind, poses[piece]), 1) for piece in over)
                return max(readings, default=None)
