"""Where every piece is shown, in play or not, and how it is carried from one place to the next."""

import math
from collections.abc import Mapping

from panda3d.core import LQuaternionf, Vec3

from match.table.session import Stock
from physics.seats.marks import MARK_TO_SCREEN_MM
from physics.seats.piles import card_heap_pose, pile_poses
from physics.world import Pose
from rules.events import Kind, Piece
from scenes.engine.tweens import hop_height

Poses = Mapping[Piece, Pose]

# Those below are only edges, and are drawn as one heap.
SHOWN_DISCARDS = 2
_HOP_SHARE = 0.35
_HIGHEST_HOP_MM = 90.0


def arranged(in_play: Poses, stock: Stock) -> dict[Piece, Pose]:
    seats, poses = len(stock.piles), dict(in_play)
    for seat, pile in enumerate(stock.piles):
        waiting = (cube for cube in pile if cube not in in_play)
        poses.update(zip(waiting, pile_poses(seat, seats), strict=False))
    for index, card in list(enumerate(stock.discard))[-SHOWN_DISCARDS:]:
        if card not in poses:
            poses[card] = card_heap_pose(seats, index, discard=True)
    return poses


def deck_top(stock: Stock) -> Pose:
    """Where the card lay that was just turned: face down, on the deck."""
    pose = card_heap_pose(len(stock.piles), stock.deck, discard=False)
    over = LQuaternionf()
    over.set_from_axis_angle(180, Vec3(1, 0, 0))
    return Pose(*pose[:3], *(over * pose.rotation))


def between(start: Pose, end: Pose, share: float, hop_mm: float = 0.0) -> Pose:
    pose = start.toward(end, share)
    return pose._replace(z=pose.z + hop_height(share, hop_mm))


def carried(before: Poses, after: Poses, share: float) -> dict[Piece, Pose]:
    """Part of the way from one arrangement to another, over whatever lies between."""
    poses = dict(after)
    for piece, end in after.items():
        start = before.get(piece, end)
        if start != end:
            distance_mm = math.dist(start[:2], end[:2])
            hop_mm = 0 if piece.kind is Kind.SCREEN else distance_mm * _HOP_SHARE
            if distance_mm > MARK_TO_SCREEN_MM * 2:
                hop_mm = _HIGHEST_HOP_MM
            poses[piece] = between(start, end, share, hop_mm)
    return poses
