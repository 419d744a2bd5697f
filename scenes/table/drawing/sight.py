"""Whether a screen is in the way."""

from panda3d.core import NodePath, Vec3

from physics.pieces.forms import BLOCKS, CUBE_MM
from physics.pieces.plane import turned
from rules.events import Kind

# What is looked at has some size, and shouldn't be half hidden either.
_CLEARANCE_MM = CUBE_MM


def hides(screen: NodePath, eye: Vec3, point: Vec3) -> bool:
    """Whether the line from the eye to that point passes through a panel, or nearly."""
    back = screen.get_quat().conjugate()
    ends = [back.xform(end - screen.get_pos()) for end in (eye, point)]
    for panel in BLOCKS[Kind.SCREEN]:
        (x, y, _), (length_mm, _, height_mm) = panel.centre_mm, panel.size_mm
        (x0, y0), (x1, y1) = (turned((end.x - x, end.y - y), -panel.yaw_deg) for end in ends)
        if y0 * y1 < 0:
            share = y0 / (y0 - y1)
            along_mm, up_mm = x0 + (x1 - x0) * share, ends[0].z + (ends[1].z - ends[0].z) * share
            if max(abs(along_mm) - length_mm / 2, abs(up_mm) - height_mm / 2) < _CLEARANCE_MM:
                return True
    return False
