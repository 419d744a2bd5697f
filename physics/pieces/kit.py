"""The parts that machines are made of. Each works toward its own +x."""

import math
from enum import Enum, auto
from typing import NamedTuple

from panda3d.core import LQuaternionf, Vec3

from physics.pieces.builds import Build, Part, Stuff, bar, bob, raised
from physics.pieces.convex import circle, joined
from physics.pieces.track import channel, station
from physics.world import GRAVITY_MM_S2, Pose, Vector
from rules.events import Kind

_STEEL, _BOTH = Stuff.STEEL, (-1, 1)
_Y = (0.0, 1.0, 0.0)


class Latch(Enum):
    """What lets an arm go."""

    GO = auto()
    TOUCH = auto()


class Hinge(NamedTuple):
    """Its frame and its arm are built about one origin, with the arm at no angle."""

    arm: Kind
    pivot_mm: Vector
    axis: Vector
    # As the hand sets it down. From there it can only turn the positive way, as far as its stop.
    set_deg: float
    stop_deg: float | None = None
    latch: Latch | None = None
    # These are steady torques, in grams' weight at a millimetre.
    spring: float = 0.0
    friction: float = 0.0

    def wound_energy(self, angle_deg: float) -> float:
        """What its spring has still to give, in grams, mm and seconds."""
        return self.spring * GRAVITY_MM_S2 * math.radians(max((self.stop_deg or 0) - angle_deg, 0))


_WEDGE = (
    raised([(-32, -16), (32, -16), (32, 16), (-32, 16)], 0, lambda at: 8.2 - at[0] * 7.8 / 32),
    bar((-31.8, 24), (-15.8, 15.8), (0, 1.5), Stuff.SOLE),
)
# Its radius at each height.
BELL_PROFILE = ((16.0, 0.0), (16.0, 12.0), (12.0, 21.0), (3.0, 27.0))
_BELL = (
    Part(joined([circle(radius, z, 12) for radius, z in BELL_PROFILE]), Stuff.BRASS),
    bar((-11, 11), (-11, 11), (0, 2), Stuff.SOLE),
)
# Where the ball waits, and the height of its middle.
GATE_BALL_MM: Vector = (-26.1, 0.0, station(Kind.GATE, 0.5 - 26.1 / 96).floor_mm + 10.08)
_GATE_PIVOT = (-14.0, 17.0, 19.0)
_GATE = (*channel(Kind.GATE), bar((-11.5, -5.5), (14, 20), (1, 23)))
# Of wood it would be so light that Bullet lets a heavy toy sink into it.
_GATE_ARM = (bar((-16, -12), (-15, 20), (17, 21), _STEEL),)
_FINGER = (
    bar((-26, 6), (-12, 12), (0, 4), _STEEL),
    *(bar((-5, 5), (5 * side, 9 * side), (4, 16)) for side in _BOTH),
)
_FINGER_ARM = (bar((-3, 3), (-4, 4), (8, 44)), bob((2, 0, 47), 6, Stuff.WOOD))
_SEE_SAW = (
    bar((-14, 14), (-18, 18), (0, 3), _STEEL),
    *(bar((-5, 5), (13 * side, 18 * side), (3, 27)) for side in _BOTH),
)
_SEE_SAW_ARM = Build(
    bar((-70, 70), (-12.5, 12.5), (20, 23)),
    *(bar((68 * side, 70 * side), (-12.5, 12.5), (23, 27)) for side in _BOTH),
)
SWING_MM = 90.0
_SWING_PIVOT = (0.0, 0.0, SWING_MM + 13)
_SWING = (
    *(bar((-56, 24), (18 * side, 28 * side), (0, 8), _STEEL) for side in _BOTH),
    *(bar((-4, 4), (19 * side, 27 * side), (8, 112)) for side in _BOTH),
    bar((-4, 4), (-19, 19), (107, 112)),
    # What falls on its far end is clear of the weight's way.
    *(bar((-88, -56), (20 * side, 26 * side), (0, 6)) for side in _BOTH),
    bar((-96, -88), (-28, 28), (0, 12)),
)
_SWING_ARM = (bar((-1.5, 1.5), (-1.5, 1.5), (21, 105)), bob((0, 0, 13), 9, _STEEL))
_POPPER = (
    bar((-34, 34), (-18, 18), (0, 3), _STEEL),
    *(bar((21, 31), (14 * side, 18 * side), (3, 11)) for side in _BOTH),
)
_POPPER_ARM = (
    bar((-30, 27), (-13, 13), (4.5, 7)),
    bar((-32, -30), (-13, 13), (4.5, 18)),
    *(bar((-30, -6), (11.5 * side, 13 * side), (7, 11)) for side in _BOTH),
)

BUILDS = {
    Kind.WEDGE: Build(*_WEDGE),
    **{kind: Build(*channel(kind)) for kind in (Kind.TRACK, Kind.LEFT_BEND, Kind.RIGHT_BEND)},
    Kind.BELL: Build(*_BELL),
    Kind.GATE: Build(*_GATE),
    Kind.GATE_ARM: Build(*_GATE_ARM),
    Kind.FINGER: Build(*_FINGER),
    Kind.FINGER_ARM: Build(*_FINGER_ARM),
    Kind.SEE_SAW: Build(*_SEE_SAW),
    Kind.SEE_SAW_ARM: _SEE_SAW_ARM,
    Kind.SWING: Build(*_SWING),
    Kind.SWING_ARM: Build(*_SWING_ARM),
    Kind.POPPER: Build(*_POPPER),
    Kind.POPPER_ARM: Build(*_POPPER_ARM),
}
# By their frames.
HINGES = {
    Kind.GATE: Hinge(Kind.GATE_ARM, _GATE_PIVOT, (-1.0, 0.0, 0.0), 0, 80, Latch.GO, spring=130),
    Kind.FINGER: Hinge(Kind.FINGER_ARM, (0, 0, 11), _Y, -20, 45, Latch.GO, spring=90),
    Kind.SEE_SAW: Hinge(
        Kind.SEE_SAW_ARM, (0, 0, -_SEE_SAW_ARM.origin_mm[2]), _Y, -16.5, friction=3
    ),
    Kind.SWING: Hinge(
        Kind.SWING_ARM, _SWING_PIVOT, (0.0, -1.0, 0.0), -80, None, Latch.TOUCH, friction=70
    ),
    Kind.POPPER: Hinge(Kind.POPPER_ARM, (26, 0, 6), _Y, 0, 45, Latch.TOUCH, spring=1000),
}
# Where each takes a load.
SEATS_MM: dict[Kind, tuple[Vector, ...]] = {
    Kind.GATE: ((GATE_BALL_MM[0] - 0.5, 0, GATE_BALL_MM[2]),),
    Kind.SEE_SAW_ARM: ((-56, 0, 30), (56, 0, 30)),
    Kind.SWING: ((24, 0, 0),),
    Kind.POPPER_ARM: ((-19, 0, 7),),
}
FRAME_OF = {hinge.arm: frame for frame, hinge in HINGES.items()}
HINGED = {*HINGES, *FRAME_OF}
LATCHED = {frame for frame, hinge in HINGES.items() if hinge.latch}


def point_of(kind: Kind, pose: Pose, built_at: Vector) -> Vec3:
    """Where a point of its build now is."""
    own = Vec3(*BUILDS[kind].origin_mm) + Vec3(*built_at)
    return Vec3(pose.position + pose.rotation.xform(own))


def pose_with(kind: Kind, built_at: Vector, point: Vec3, rotation: LQuaternionf) -> Pose:
    """The one that brings a point of its build to that point."""
    return Pose(*(point - point_of(kind, Pose(0, 0, 0, *rotation), built_at)), *rotation)


def arm_pose(frame: Kind, pose: Pose, angle_deg: float) -> Pose:
    hinge, turn = HINGES[frame], LQuaternionf()
    turn.set_from_axis_angle(angle_deg, Vec3(*hinge.axis))
    pivot = point_of(frame, pose, hinge.pivot_mm)
    return pose_with(hinge.arm, hinge.pivot_mm, pivot, turn * pose.rotation)


def angle_deg(frame: Kind, pose: Pose, arm: Pose) -> float:
    w, *along = arm.rotation * pose.rotation.conjugate()
    turn = 2 * math.atan2(Vec3(*along).dot(Vec3(*HINGES[frame].axis)), w)
    return math.remainder(math.degrees(turn), 360)
