"""Which pieces a challenge is about, and all that is known after a move at it."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from match.challenge_plan import Plan, marked
from physics.pieces.forms import BALLS
from physics.pieces.geometry import axes
from physics.world import Pose
from rules.events import Kind, Piece

Poses = Mapping[Piece, Pose]

# More than a plank is thick, so that one can be knocked from under a piece that stays up.
_DROPPED_MM = 6.5
_TIPPED_COSINE = math.cos(math.radians(40))


def down_among(pieces: Iterable[Piece], before: Poses, now: Poses) -> list[Piece]:
    """Those that have dropped, tipped over or left the table. To slide is not to fall."""
    return [p for p in pieces if p not in now or _is_down(p.kind, before[p], now[p])]


def _is_down(kind: Kind, before: Pose, now: Pose) -> bool:
    upright = sum(a[2] * b[2] for a, b in zip(axes(before), axes(now), strict=True))
    return before.z - now.z > _DROPPED_MM or (kind not in BALLS and upright < _TIPPED_COSINE)


class Stakes:
    """The pieces that a plan marks: its targets, and those that must stay up."""

    def __init__(self, plan: Plan, opening: Poses) -> None:
        self.plan, self.opening = plan, opening
        self.keep = marked(plan.keep, opening)
        wanted = plan.targets if plan.goal.has_targets else ()
        self.targets = [piece for piece in marked(wanted, opening) if piece not in self.keep]

    def standing_targets(self, poses: Poses) -> list[Piece]:
        down = down_among(self.targets, self.opening, poses)
        return [piece for piece in self.targets if piece not in down]


@dataclass(frozen=True)
class Evidence:
    """The table at rest, after a move. Goals and fouls are functions of this."""

    stakes: Stakes
    poses: Poses
    # In the whole try, in order: the player's pieces that are still there, and how many came out.
    set_down: Sequence[Piece]
    shot: Sequence[Piece]
    pulled: int
    # In this move: what fell, what a flicked piece touched, and whether a held one pushed.
    fell: Sequence[Piece]
    touched: Sequence[Piece]
    has_pushed: bool

    def down_among(self, pieces: Iterable[Piece]) -> list[Piece]:
        return down_among(pieces, self.stakes.opening, self.poses)
