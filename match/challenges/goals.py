"""Reads each kind of goal from the table. A reading is None while there is nothing to measure."""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise

from match.challenge_plan import Goal
from match.challenges.judging import Evidence
from physics.engine.columns.statics import least_margin_mm
from physics.pieces.geometry import top_mm
from rules.events import Kind, Piece

PLAYER = 0


def reading(evidence: Evidence) -> float | None:
    """It is rounded as it is shown, so the two agree."""
    value = READINGS[evidence.stakes.plan.goal](evidence)
    return None if value is None else round(value, 1)


def _from_the_ring_mm(evidence: Evidence, pieces: Iterable[Piece]) -> list[float]:
    poses, centre = evidence.poses, evidence.stakes.plan.ring.centre
    return [math.dist(poses[piece][:2], centre) for piece in pieces if piece in poses]


def _has_set_all_down(evidence: Evidence) -> bool:
    return len(evidence.set_down) == len(evidence.stakes.plan.handed)


def _own_stack(evidence: Evidence) -> list[Piece]:
    """From its foot up."""
    own = (p for p in evidence.poses if p.owner == PLAYER and p.kind is not Kind.SCREEN)
    return sorted({*own} - {*evidence.shot}, key=lambda piece: evidence.poses[piece].z)


def _stop(evidence: Evidence) -> float | None:
    return min(_from_the_ring_mm(evidence, evidence.stakes.targets or evidence.shot), default=None)


def _height(evidence: Evidence) -> float | None:
    poses, ring = evidence.poses, evidence.stakes.plan.ring
    over = (piece for piece in evidence.set_down if ring.holds(poses[piece][:2]))
    return max((top_mm(piece.kind, poses[piece]) for piece in over), default=None)


def _far(evidence: Evidence) -> float | None:
    stakes, poses = evidence.stakes, evidence.poses
    moved = [math.dist(stakes.opening[p][:2], poses[p][:2]) for p in stakes.targets if p in poses]
    own = [*evidence.set_down, *evidence.shot]
    return max(moved if stakes.targets else _from_the_ring_mm(evidence, own), default=None)


def _straight(evidence: Evidence) -> float | None:
    is_done = _has_set_all_down(evidence)
    return max(_from_the_ring_mm(evidence, evidence.set_down)) if is_done else None


def _zigzag(evidence: Evidence) -> float | None:
    top = _own_stack(evidence)[-len(evidence.set_down) - 1 :] if _has_set_all_down(evidence) else []
    steps = pairwise(evidence.poses[piece][:2] for piece in top)
    return min((math.dist(*step) for step in steps), default=None)


def _balance(evidence: Evidence) -> float | None:
    return least_margin_mm(_own_stack(evidence), evidence.poses) if evidence.set_down else None


def _shave(evidence: Evidence) -> float | None:
    targets = evidence.stakes.targets
    down = evidence.down_among(targets)
    return len(targets) - len(down) if down else None


READINGS: dict[Goal, Callable[[Evidence], float | None]] = {
    Goal.TOPPLE: lambda evidence: len(evidence.down_among(evidence.stakes.targets)),
    Goal.SPARE: lambda evidence: len(evidence.down_among(evidence.stakes.opening)),
    Goal.PULL: lambda evidence: evidence.pulled,
    Goal.STOP: _stop,
    Goal.HEIGHT: _height,
    Goal.FAR: _far,
    Goal.STRAIGHT: _straight,
    Goal.ZIGZAG: _zigzag,
    Goal.BALANCE: _balance,
    Goal.SHAVE: _shave,
}
