"""Where a posed piece is: its corners, faces and bounds, in plain floats."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from panda3d.core import LQuaternionf, Vec3

from physics.pieces.forms import BALLS, BLOCKS, FORMS, RADIUS_MM, Shape
from physics.pieces.plane import Outline, Point, outline_round, overlap, turned
from physics.pieces.solids import solids
from physics.world import Pose, Vector
from rules.events import Kind

# The least x, y and z, and then the greatest.
Bounds = tuple[float, float, float, float, float, float]

_BLOCK_FRAMES = {
    kind: [(b.size_mm, b.centre_mm, *turned((1, 0), b.yaw_deg)) for b in blocks]
    for kind, blocks in BLOCKS.items()
}
# Each is the piece's own direction that then points up.
_WAYS_UP: dict[Kind, tuple[Vector, ...]] = {
    Kind.IMP: ((0, 0, 1), (0, 0, -1), (1, 0, 0)),
    Kind.BRICK: ((0, 0, 1), (1, 0, 0)),
    Kind.PLANK: ((0, 0, 1), (0, 1, 0), (1, 0, 0)),
    Kind.DOMINO: ((0, 0, 1), (0, 1, 0), (1, 0, 0)),
    Kind.DISC: ((0, 0, 1), (1, 0, 0)),
    Kind.ROOF: ((0, 0, 1), (1, 0, 0)),
}
_STEEPEST_RISE = 0.02
_FLAT_COSINE = math.cos(math.radians(1.5))
# A piece in a hand hardly turns from tick to tick. This is to a hundredth of a degree.
_TURN_DIGITS = 4


class Face(NamedTuple):
    """A face that isn't upright, seen from above."""

    outline: Outline
    # Outward.
    normal: Vector
    offset_mm: float

    def height_mm(self, point: Point) -> float:
        x, y, z = self.normal
        return (self.offset_mm - x * point[0] - y * point[1]) / z


def axes(pose: Pose) -> tuple[Vector, Vector, Vector]:
    _, _, _, w, i, j, k = pose
    return (
        (1 - 2 * (j * j + k * k), 2 * (i * j + w * k), 2 * (i * k - w * j)),
        (2 * (i * j - w * k), 1 - 2 * (i * i + k * k), 2 * (j * k + w * i)),
        (2 * (i * k + w * j), 2 * (j * k - w * i), 1 - 2 * (i * i + j * j)),
    )


def upness(pose: Pose) -> float:
    """The cosine of the angle between a piece's own z and the vertical."""
    return 1 - 2 * (pose.i * pose.i + pose.j * pose.j)


def lies_flat(pose: Pose) -> bool:
    """Whether one of its axes is within a degree or two of the vertical."""
    _, _, _, w, i, j, k = pose
    along, across = abs(i * k - w * j), abs(j * k + w * i)
    return max(2 * along, 2 * across, abs(1 - 2 * (i * i + j * j))) > _FLAT_COSINE


def distance_mm(kind: Kind, pose: Pose, point: Vector) -> float:
    """From a point to the nearest part of a piece, or of the box round a round one."""
    x, y, z = point[0] - pose.x, point[1] - pose.y, point[2] - pose.z
    right, forward, up = (x * axis[0] + y * axis[1] + z * axis[2] for axis in axes(pose))
    least_mm = math.inf
    for (width, depth, height), (at_x, at_y, at_z), cos, sin in _BLOCK_FRAMES[kind]:
        x, y = right - at_x, forward - at_y
        beyond = (
            max(abs(x * cos + y * sin) - width / 2, 0),
            max(abs(y * cos - x * sin) - depth / 2, 0),
            max(abs(up - at_z) - height / 2, 0),
        )
        least_mm = min(least_mm, math.hypot(*beyond))
    return least_mm


def way_mm(kind: Kind, start: Pose, end: Pose) -> float:
    """About how far any part of a piece has gone."""
    turn = min(math.dist(start[3:], end[3:]), math.dist(start[3:], [-part for part in end[3:]]))
    return max(math.dist(start[:3], end[:3]), 2 * turn * RADIUS_MM[kind])


def corners(kind: Kind, pose: Pose) -> list[Vector]:
    """A disc's and a ball's are points on them. A ball's take no notice of how it is turned."""
    (ax, ay, az), (bx, by, bz), (cx, cy, cz) = _frame(kind, pose)
    x, y, z = pose[:3]
    return [
        (x + a * ax + b * bx + c * cx, y + a * ay + b * by + c * cy, z + a * az + b * bz + c * cz)
        for solid in solids(kind)
        for a, b, c in solid.corners
    ]


@lru_cache(maxsize=1024)
def bounds(kind: Kind, pose: Pose) -> Bounds:
    form = FORMS[kind]
    if form.shape in (Shape.PRISM, Shape.PANELS, Shape.BUILT):
        xs, ys, zs = zip(*corners(kind, pose), strict=True)
        return (min(xs), min(ys), min(zs), max(xs), max(ys), max(zs))
    (width, depth, height), (right, forward, up) = form.size_mm, _frame(kind, pose)
    if form.shape is Shape.CYLINDER:
        x, y, z = ((width * math.sqrt(max(1 - n * n, 0)) + height * abs(n)) / 2 for n in up)
    else:
        x = (width * abs(right[0]) + depth * abs(forward[0]) + height * abs(up[0])) / 2
        y = (width * abs(right[1]) + depth * abs(forward[1]) + height * abs(up[1])) / 2
        z = (width * abs(right[2]) + depth * abs(forward[2]) + height * abs(up[2])) / 2
    return (pose.x - x, pose.y - y, pose.z - z, pose.x + x, pose.y + y, pose.z + z)


def bottom_mm(kind: Kind, pose: Pose) -> float:
    return bounds(kind, pose)[2]


def top_mm(kind: Kind, pose: Pose) -> float:
    return bounds(kind, pose)[5]


def footprint(kind: Kind, pose: Pose) -> Outline:
    """Its shadow under a light straight above. A screen's takes in the space between its wings."""
    turn = (round(part, _TURN_DIGITS) for part in pose[3:])
    return [(pose.x + x, pose.y + y) for x, y in _shadow(kind, *(() if kind in BALLS else turn))]


@lru_cache(maxsize=1024)
def _shadow(kind: Kind, *turn: float) -> Outline:
    """Corners that lie one above the other count as one."""
    pose = Pose(0, 0, 0, *(part / math.hypot(*turn) for part in turn))
    return outline_round((round(x, 3), round(y, 3)) for x, y, _ in corners(kind, pose))


@lru_cache(maxsize=1024)
def faces(kind: Kind, pose: Pose) -> tuple[Face, ...]:
    """All that face up or down at all."""
    (ax, ay, az), (bx, by, bz), (cx, cy, cz) = _frame(kind, pose)
    points, first, found = [corner[:2] for corner in corners(kind, pose)], 0, []
    for solid in solids(kind):
        for (a, b, c), offset_mm, ring in solid.sides:
            z = a * az + b * bz + c * cz
            if abs(z) > _STEEPEST_RISE:
                x, y = a * ax + b * bx + c * cx, a * ay + b * by + c * cy
                outline = [points[first + n] for n in (ring if z > 0 else reversed(ring))]
                offset_mm += x * pose.x + y * pose.y + z * pose.z
                found.append(Face(outline, (x, y, z), offset_mm))
        first += len(solid.corners)
    return tuple(found)


def top_within_mm(kind: Kind, pose: Pose, outline: Outline) -> float:
    """The highest point of a piece that lies within an outline, or -inf."""
    xs, ys = zip(*outline, strict=True)
    left, right, near, far = min(xs), max(xs), min(ys), max(ys)
    highest_mm = -math.inf
    for face, box in _upper_faces(kind, pose):
        if (
            box[5] > highest_mm
            and box[0] < right
            and box[3] > left
            and box[1] < far
            and box[4] > near
        ):
            highest_mm = max([highest_mm, *map(face.height_mm, overlap(face.outline, outline))])
    return highest_mm


def tops_within(kind: Kind, pose: Pose, outline: Outline) -> list[Vector]:
    """The corners of as much of its upper faces as lies within an outline."""
    parts = ((face, overlap(face.outline, outline)) for face, _box in _upper_faces(kind, pose))
    return [(*point, face.height_mm(point)) for face, part in parts for point in part]


@lru_cache(maxsize=1024)
def _upper_faces(kind: Kind, pose: Pose) -> list[tuple[Face, Bounds]]:
    """The highest first."""
    found = []
    for face in faces(kind, pose):
        if face.normal[2] > 0:
            (xs, ys), zs = zip(*face.outline, strict=True), [*map(face.height_mm, face.outline)]
            found.append((face, (min(xs), min(ys), min(zs), max(xs), max(ys), max(zs))))
    return sorted(found, key=lambda each: -each[1][5])


def ray_mm(kind: Kind, pose: Pose, start: Vector, way: Vector) -> float | None:
    """How far a ray goes, along the unit vector `way`, before it meets a piece."""
    frame, origin = [Vec3(*axis) for axis in _frame(kind, pose)], Vec3(*start) - pose.position
    origin, along = (Vec3(*(axis.dot(each) for axis in frame)) for each in (origin, Vec3(*way)))
    hits_mm = []
    for solid in solids(kind):
        enters_mm, leaves_mm = 0.0, math.inf
        for normal, offset_mm, _ in solid.sides:
            outward, inside_mm = along.dot(normal), offset_mm - origin.dot(normal)
            if outward < 0:
                enters_mm = max(enters_mm, inside_mm / outward)
            elif outward > 0:
                leaves_mm = min(leaves_mm, inside_mm / outward)
            elif inside_mm < 0:
                enters_mm = math.inf
        if enters_mm < leaves_mm:
            hits_mm.append(enters_mm)
    return min(hits_mm, default=None)


@cache
def ways_up(kind: Kind) -> tuple[Pose, ...]:
    """Each way that a piece can be set down, as its pose on the table's centre."""
    poses = []
    for upward in _WAYS_UP.get(kind, ((0, 0, 1),)):
        hinge = Vec3(*upward).cross(Vec3.up())
        tip = LQuaternionf()
        tip.set_from_axis_angle(
            Vec3(*upward).angle_deg(Vec3.up()), hinge if hinge.length() else Vec3.forward()
        )
        poses.append(Pose(0, 0, -bottom_mm(kind, Pose(0, 0, 0, *tip)), *tip))
    return tuple(poses)


def resting_pose(
    kind: Kind, x: float, y: float, floor_mm: float = 0.0, yaw_deg: float = 0.0, way_up: int = 0
) -> Pose:
    """`way_up` counts round and round through `ways_up`."""
    way = ways_up(kind)[way_up % len(ways_up(kind))]
    cos, sin = turned((1, 0), yaw_deg / 2)
    _, _, z, w, i, j, k = way
    turn = (cos * w - sin * k, cos * i - sin * j, cos * j + sin * i, cos * k + sin * w)
    return Pose(x, y, floor_mm + z, *turn)


def _frame(kind: Kind, pose: Pose) -> tuple[Vector, Vector, Vector]:
    return ((1, 0, 0), (0, 1, 0), (0, 0, 1)) if kind in BALLS else axes(pose)
