"""Small sums that the animations share."""

from panda3d.core import NodePath, Vec3

from physics.world import Pose
from scenes.engine.tweens import along_arc, smooth


def share_of(time_s: float, of_s: float) -> float:
    return min(max(time_s / of_s, 0), 1)


def arc(start: Vec3, end: Vec3, share: float, hop_mm: float) -> Vec3:
    return along_arc(start, end, smooth(share_of(share, 1)), hop_mm)


def put(node: NodePath, pose: Pose) -> None:
    node.set_pos_quat(pose.position, pose.rotation)
