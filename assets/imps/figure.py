"""The imp, standing on its head. It faces +y, and its crown and soles fill its collider's ends."""

from dataclasses import replace
from functools import cache

import numpy as np

from assets.imps.face import COLUMNS, face_patches
from assets.imps.moods import Expression
from assets.mesh import Floats, Mesh, floats, merge, unit
from assets.palette import DUSK, PAINTS, PAPER, Rgb, blend
from assets.solids import box, cone, emblem, grid_triangles, sphere, tube
from match.setup import Colour
from physics.pieces.sizes import IMP_MM

HORN: Rgb = (255, 226, 160)
HEAD_WIDTH_MM, HEAD_HEIGHT_MM = 15.6, 14.6
_BOOTS: Rgb = (62, 40, 40)

_WIDTH, _DEPTH, _HEIGHT = IMP_MM
# It is modelled on its feet, with its soles at z = 0, and then turned over.
FACE_HEIGHT_MM = _HEIGHT - HEAD_HEIGHT_MM / 2
_PAINT_LAYER_MM = 0.012
_LIMB_SIDES = 6
_LIMB_TURNS = np.linspace(0, 2 * np.pi, _LIMB_SIDES + 1)[:, None]
# A limb is a curve from its root to its end, drawn toward its joint.
_ALONG = np.linspace(0, 1, 5)[:, None]
_CURVE = np.hstack([(1 - _ALONG) ** 2, 2 * _ALONG * (1 - _ALONG), _ALONG**2])
# Two arms, two legs and the tail.
_LIMB_RADII_MM = floats([1.25, 1.25, 1.75, 1.75, 0.65])[:, None, None, None]


# Each is a paler cousin of its cubes' paint, so that an imp is never taken for one more cube.
SKINS: dict[Colour, Rgb] = {
    Colour.RED: (255, 132, 104),
    Colour.BLUE: (136, 204, 255),
    Colour.YELLOW: (255, 236, 150),
    Colour.GREEN: (164, 232, 150),
    Colour.PURPLE: (184, 134, 226),
    Colour.WHITE: (178, 186, 204),
}


def shade_of(paint: Rgb) -> Rgb:
    """For its hands, ears and tail."""
    return blend(paint, DUSK, 0.22)


def upright_imp(colour: Colour, expression: Expression) -> Mesh:
    """On its feet, for once: its soles are at z = 0, and it faces -y."""
    return imp(colour, expression, on_its_feet=True).turned(pitch=180).moved(z=_HEIGHT / 2)


def imp(colour: Colour, expression: Expression, *, on_its_feet: bool = False) -> Mesh:
    """Quick enough to call for each frame of an act: only the points and normals are new.

    `on_its_feet` only turns its badge, for an imp that will be stood that way up.
    """
    resting, starts = _resting(colour, 0 if on_its_feet else 180)
    joints = _joints(expression)
    limb_points, limb_normals = _limbs(joints)
    points, normals = resting.points.copy(), resting.normals.copy()
    points[: starts[0]] = _face_points(expression, SKINS[colour])
    points[starts[0] : starts[1]], normals[starts[0] : starts[1]] = limb_points, limb_normals
    for limb, end in enumerate(joints[:, 2]):
        points[starts[limb + 1] : starts[limb + 2]] += end
    ears = points[starts[6] : starts[7]]
    ears[:, 2] += (np.abs(ears[:, 0]) - HEAD_WIDTH_MM / 2) * 0.55 * expression.ears
    points[:, 2] -= _HEIGHT / 2
    turned_over = floats((-1, 1, -1))
    return replace(resting, points=points * turned_over, normals=normals * turned_over)


def _joints(pose: Expression) -> Floats:
    """The root, the joint and the end of each limb."""
    arms, legs = [], []
    for side in (-1, 1):
        height = pose.hand_up_mm + side * pose.wave_mm
        elbow = (side * max(10.5, pose.hand_out_mm + 1), pose.hand_forward_mm / 2, 9 + height / 3.4)
        hand = (side * pose.hand_out_mm, pose.hand_forward_mm, height)
        arms.append([(side * 3.2, 0, 15), elbow, hand])
        # The soles hold the stack, and leave their place only in a kick.
        foot = (side * (_WIDTH / 2 - 3.1), 2.5 * side * pose.kick, 1.6 + 1.2 * abs(pose.kick))
        legs.append([(side * 2.4, 0, 9), (side * (3.8 + 7 * pose.knees), 1, 5.2), foot])
    tail = [(0, -3.5, 9), (9, -8, 12), (9.6 + 1.2 * pose.wag, -4, 6.5 - 2.4 * pose.wag)]
    return floats([*arms, *legs, tail])


def _limbs(joints: Floats) -> tuple[Floats, Floats]:
    centres = _CURVE @ joints
    along = unit(
        (1 - _ALONG) * np.diff(joints, axis=1)[:, :1] + _ALONG * np.diff(joints, axis=1)[:, 1:]
    )
    # No limb ever points straight at the viewer, so this never vanishes.
    aside = unit(along[..., [2, 1, 0]] * floats((1, 0, -1)))
    ahead = np.cross(along, aside)
    normals = np.cos(_LIMB_TURNS) * aside[:, :, None] + np.sin(_LIMB_TURNS) * ahead[:, :, None]
    points = centres[:, :, None] + normals * _LIMB_RADII_MM
    return floats(points.reshape(-1, 3)), floats(normals.reshape(-1, 3))


def _face_points(expression: Expression, paint: Rgb) -> Floats:
    patches = face_patches(expression, paint)
    points = np.empty((len(patches), 2, COLUMNS, 3), np.float32)
    points[..., 0] = -floats([patch.x for patch in patches])[:, None]
    points[..., 1] = _DEPTH / 2 + _PAINT_LAYER_MM * np.arange(2, len(patches) + 2)[:, None, None]
    points[..., 2] = floats([(patch.low, patch.high) for patch in patches]) + FACE_HEIGHT_MM
    return points.reshape(-1, 3)


@cache
def _resting(colour: Colour, badge_deg: float) -> tuple[Mesh, list[int]]:
    """All its parts, with the ends of its limbs at the origin, and where each part's points end."""
    paint, dark = SKINS[colour], shade_of(PAINTS[colour])

    def sheet(rows: int, columns: int, its_paint: Rgb) -> Mesh:
        blank = np.zeros((rows * columns, 3))
        return Mesh.of(blank, (0, 1, -0.2), grid_triangles(rows, columns), its_paint)

    face = merge(sheet(2, COLUMNS, patch.paint) for patch in face_patches(Expression(), paint))
    limbs = merge(sheet(len(_ALONG), _LIMB_SIDES + 1, each) for each in [paint] * 4 + [dark])
    hand = sphere(1.9, dark, 8)
    toe = cone(0.75, 1.3, HORN, 4).turned(pitch=-90)
    toes = merge(toe.moved(1.6 * n, _DEPTH / 2 - 0.7) for n in (-1, 0, 1))
    foot = box((6.2, _DEPTH, 3.2), _BOOTS, 1.1) + toes
    barb = cone(1.9, 3.4, dark, 5).turned(pitch=175)
    ear = cone(2.2, 4.4, dark, 5).scaled(1, 0.5, 1).turned(roll=84).moved(7.3, 1.5, 23.6)
    horn = tube([(6, 2, 28.4), (9.2, 2, 28.6), (10.4, 2, 31.8)], (2.1, 1.5, 0.05), HORN, 6)
    badge = emblem(colour, 2.5, PAPER if colour is Colour.RED else None)
    trunk = [
        horn,
        horn.scaled(-1, 1, 1),
        sphere(5.2, PAINTS[colour], 12).scaled(1, 0.92, 1.12).moved(z=12.6),
        badge.turned(pitch=90).turned(180).turned(roll=badge_deg).moved(0, 4.85, 12.4),
        box((HEAD_WIDTH_MM, _DEPTH, HEAD_HEIGHT_MM), paint, 1.7).moved(z=FACE_HEIGHT_MM),
    ]
    parts = [face, limbs, hand, hand, foot, foot, barb, ear + ear.scaled(-1, 1, 1), *trunk]
    return merge(parts), np.cumsum([len(part.points) for part in parts]).tolist()
