"""Dice in a tray, whose floor is z = 0. A throw counts by the face that comes up."""

from random import Random

from panda3d.core import LQuaternionf, Vec3

from physics.pieces.forms import Form, Shape
from physics.plunder.tumble import Thrown, Tumble
from physics.world import Block, Pose

DIE_MM = 22.0
DIE = Form(Shape.BOX, (DIE_MM, DIE_MM, DIE_MM), 9.0)
TRAY_MM = (260.0, 180.0)
RIM_MM = 40.0
WALL_MM = 12.0
HAND_HEIGHT_MM = 34.0
SLOWEST_MM_S = 350.0
FASTEST_MM_S = 900.0
SPIN_RAD_S = 30.0
# The cosine of 10°. A die that leans further is cocked.
LEVEL = 0.985
FACES = {
    1: (0, 0, 1),
    2: (0, -1, 0),
    3: (1, 0, 0),
    4: (-1, 0, 0),
    5: (0, 1, 0),
    6: (0, 0, -1),
}


def tray_blocks() -> list[Block]:
    """The floor, then the four walls."""
    width, depth = (side + 2 * WALL_MM for side in TRAY_MM)
    blocks = [Block((width, depth, WALL_MM), (0, 0, -WALL_MM / 2))]
    for side in (-1, 1):
        across, down = side * (width - WALL_MM) / 2, side * (depth - WALL_MM) / 2
        blocks.append(Block((WALL_MM, depth, RIM_MM), (across, 0, RIM_MM / 2)))
        blocks.append(Block((width, WALL_MM, RIM_MM), (0, down, RIM_MM / 2)))
    return blocks


def within_reach(x_mm: float, y_mm: float) -> tuple[float, float]:
    """The nearest place where a hand can hold a die clear of the walls."""
    across, down = (side / 2 - DIE_MM for side in TRAY_MM)
    return min(max(x_mm, -across), across), min(max(y_mm, -down), down)


def throw(from_mm: tuple[float, float], swing_mm_s: tuple[float, float], chance: Random) -> Tumble:
    """A die, shaken in the hand and let go. A feeble swing still tosses it across the tray."""
    x, y = within_reach(*from_mm)
    velocity = Vec3(*swing_mm_s, 0)
    speed_mm_s = min(max(velocity.length(), SLOWEST_MM_S), FASTEST_MM_S)
    if velocity.length() < SLOWEST_MM_S / 4:
        velocity = Vec3(chance.uniform(-30, 30) - x, chance.uniform(-30, 30) - y, 0)
    velocity = velocity.normalized() * speed_mm_s
    shaken = LQuaternionf(*(chance.gauss(0, 1) for _ in range(4)))
    shaken.normalize()
    spin = Vec3(*(chance.uniform(-SPIN_RAD_S, SPIN_RAD_S) for _ in range(3)))
    pose = Pose(x, y, HAND_HEIGHT_MM, *(shaken[n] for n in range(4)))
    die = Thrown(DIE, pose, (velocity.x, velocity.y, 0), (spin.x, spin.y, spin.z))
    # The tray's floor is level with the table, which serves for it.
    return Tumble([die], tray_blocks()[1:])


def face_up(pose: Pose) -> int | None:
    """None if the die is cocked, or isn't lying on the tray's floor."""
    if abs(pose.z - DIE_MM / 2) > DIE_MM / 8:
        return None
    upward = (n for n, side in FACES.items() if pose.rotation.xform(Vec3(*side)).z > LEVEL)
    return next(upward, None)


def result_of(thrown: Tumble) -> int | None:
    return face_up(thrown.poses[0]) if thrown.is_still else None
