"""Which frames and arms are hinged together, and which are latched. Their poses say it all."""

import math
from collections.abc import Mapping, Sequence

from physics.pieces.kit import FRAME_OF, GATE_BALL_MM, HINGES, Latch, angle_deg, point_of
from physics.world import Pose
from rules.events import Kind, Piece

Poses = Mapping[Piece, Pose]
_ON_THE_PIVOT_MM, _LATCHED_DEG = 2.0, 1.5


def frames_by_arm(poses: Poses) -> dict[Piece, Piece]:
    """An arm that has no frame is just a loose piece."""
    frames, found = [piece for piece in poses if piece.kind in HINGES], {}
    for arm in (piece for piece in poses if piece.kind in FRAME_OF):
        kind = FRAME_OF[arm.kind]
        pivot_mm = HINGES[kind].pivot_mm
        pivot = point_of(arm.kind, poses[arm], pivot_mm)
        for frame in (each for each in frames if each.kind is kind):
            if (point_of(kind, poses[frame], pivot_mm) - pivot).length() < _ON_THE_PIVOT_MM:
                found[arm] = frame
    return found


def is_set(frame: Piece, arm: Piece, poses: Poses) -> bool:
    angle = angle_deg(frame.kind, poses[frame], poses[arm])
    return abs(angle - HINGES[frame.kind].set_deg) < _LATCHED_DEG


def waiting_for_go(poses: Poses) -> list[Piece]:
    """The arms of gates and fingers. On a table that has none, Go sets off the other latches."""
    pairs = frames_by_arm(poses).items()
    has_starter = any(HINGES[frame.kind].latch is Latch.GO for _arm, frame in pairs)
    latch = Latch.GO if has_starter else Latch.TOUCH
    arms = (
        a for a, frame in pairs if HINGES[frame.kind].latch is latch and is_set(frame, a, poses)
    )
    return sorted(arms, key=poses.__getitem__)


def whole_toys(pieces: Sequence[Piece], poses: Poses) -> list[Piece]:
    """Those, with the frames or arms that they are hinged to, and the balls at those gates."""
    found = dict.fromkeys(pieces)
    for arm, frame in frames_by_arm(poses).items():
        if arm in found or frame in found:
            found |= dict.fromkeys((frame, arm))
            if frame.kind is Kind.GATE:
                spot = point_of(frame.kind, poses[frame], GATE_BALL_MM)
                balls = (piece for piece in poses if piece.kind is Kind.BALL)
                found |= {
                    p: None for p in balls if math.dist(poses[p][:3], spot) < _ON_THE_PIVOT_MM
                }
    return list(found)


def has_run(poses: Poses) -> bool:
    """Whether any latch has been sprung."""
    pairs = frames_by_arm(poses).items()
    return any(HINGES[frame.kind].latch and not is_set(frame, arm, poses) for arm, frame in pairs)
