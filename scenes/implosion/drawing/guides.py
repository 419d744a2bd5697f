"""The marks that help a hand: where a held piece would land, a flick's arrow, and the strain."""

import math
from collections.abc import Sequence
from functools import lru_cache

from panda3d.core import NodePath

from assets.mesh import Mesh, merge
from assets.palette import BRICK, DUSK, GOLD, WHITE, Paint, Rgb, blend
from assets.solids import polygon, quad, ring
from physics.implosion.aim import Aim
from physics.implosion.geometry import Outline, slab
from physics.implosion.hand import REACH_MM, Hand
from physics.implosion.layout import STRIP_OFFSET_MM, Point, heading_deg
from physics.implosion.pieces import CUBE_MM
from physics.tabletop import TABLE_RADIUS_MM
from physics.world import Pose, Vector
from rules.events import Kind
from scenes.engine.looks import INSET_VIEW, decal

FALLING: Rgb = (255, 60, 50)
_ARROW_MM = 190.0
_DASH_PITCH_MM = 22.0
_PLATE_MM = REACH_MM + 2
# Nearer than this to the middle, a piece needs no arrow to lead it there.
_CENTRED_MM = 9.0
_STRAIN_NOTCHES = 24
_ORDER = 5
_UP = (0, 0, 1)


def flat(outline: Outline, z_mm: float, paint: Paint) -> Mesh:
    """A convex outline, filled."""
    fan = [(0, n, n + 1) for n in range(1, len(outline) - 1)]
    return Mesh.of([(x, y, z_mm) for x, y in outline], _UP, fan, paint)


def border(outline: Outline, z_mm: float, width_mm: float, paint: Paint) -> Mesh:
    count = len(outline)
    middle = complex(sum(x for x, _ in outline), sum(y for _, y in outline)) / count
    points: list[Vector] = []
    for x, y in outline:
        outward = complex(x, y) - middle
        outer = complex(x, y) + outward * (1.4 * width_mm / max(abs(outward), 1e-6))
        points += [(x, y, z_mm), (outer.real, outer.imag, z_mm)]
    return Mesh.of(points, _UP, _strip(count, closed=True), paint)


class Guides:
    def __init__(self, parent: NodePath) -> None:
        self._node = decal(parent.attach_new_node("guides"), _ORDER)
        self._node.hide(INSET_VIEW)
        self._plate = _plate().node()
        self._lead = _lead_arrow().node()
        self._footprints = {
            (kind, paint): _footprint(kind, paint)
            for kind in (Kind.CUBE, Kind.CARD)
            for paint in (FALLING, WHITE, GOLD)
        }

    def clear(self) -> None:
        self._node.get_children().detach()

    def show_hand(self, hand: Hand, camera_deg: float) -> None:
        """A glass plate, level with the top of the stack, on which the piece casts its shadow."""
        pose, z_mm = hand.pose, hand.top.top_mm + 0.08
        self._put(self._plate, hand.centre, z_mm, camera_deg)
        paint = GOLD if hand.can_let_go else WHITE if hand.is_over_stack else FALLING
        footprint = self._footprints[hand.piece.kind, paint]
        self._put(footprint, pose[:2], z_mm, pose.rotation.get_hpr().x)
        footprint.set_sz(max(hand.gap_mm, 0.01))
        if math.dist(hand.target, hand.centre) > _CENTRED_MM and hand.piece.kind is Kind.CUBE:
            self._put(self._lead, pose[:2], z_mm, heading_deg(pose[:2], hand.centre))
        if hand.sway.strain:
            self._put(
                _strain_arc(_notch(hand.sway.strain), _PLATE_MM), hand.centre, z_mm, camera_deg
            )

    def show_aim(
        self, aim: Aim, planned_power: float, targets: Sequence[Point], camera_deg: float
    ) -> None:
        """`planned_power` is what the keys have chosen, before the pull."""
        target = ring(17, 22, (*DUSK, 150)) + ring(18, 21, GOLD)
        parts = [target.moved(*point, 0.2) for point in targets]
        if aim.power or planned_power:
            parts += _flick_arrow(aim, aim.power or planned_power)
        else:
            side = -math.copysign(STRIP_OFFSET_MM, aim.place.local(aim.spot)[0])
            for spot, opacity in ((aim.spot, 220), (aim.place.point(side), 90)):
                parts.append(ring(14, 16.5, (*WHITE, opacity)).moved(*spot, 0.2))
        merge(parts).node(self._node)
        if aim.sway.strain:
            self._put(_strain_arc(_notch(aim.sway.strain), 42), aim.spot, 0.4, camera_deg)

    def _put(self, node: NodePath, point: Point, z_mm: float, yaw_deg: float) -> None:
        node.reparent_to(self._node)
        node.set_pos_hpr(*point, z_mm, yaw_deg, 0, 0)


def _strip(pairs: int, *, closed: bool) -> list[list[int]]:
    """The triangles between that many pairs of points."""
    return [
        [corner % (2 * pairs) for corner in (n, n + 1, n + 3, n, n + 3, n + 2)]
        for n in range(0, 2 * (pairs - (not closed)), 2)
    ]


def _plate() -> Mesh:
    reach_mm = _PLATE_MM - 11
    spoke = quad(0.45, reach_mm, (*WHITE, 130)).moved(y=11 + reach_mm / 2)
    return merge(
        [
            ring(0, _PLATE_MM, (*WHITE, 34), 40),
            ring(_PLATE_MM - 0.5, _PLATE_MM, (*WHITE, 150), 40),
            *(spoke.turned(90 * n) for n in range(4)),
        ]
    )


def _footprint(kind: Kind, paint: Rgb) -> NodePath:
    """With a beam 1 mm high, to be stretched up to the piece."""
    corners = slab(kind, Pose(0, 0, 0)).underside
    walls = [(x, y, z) for x, y in corners for z in (0, 1)]
    parts = [
        flat(corners, 0, (*DUSK, 130)),
        border(corners, 0, 0.95, (*DUSK, 200)),
        border(corners, 0, 0.6, paint),
        Mesh.of(walls, _UP, _strip(4, closed=True), (*paint, 45)),
    ]
    node = merge(parts).node()
    node.set_two_sided(True)
    node.set_bin("fixed", _ORDER + 1)
    return node


def _lead_arrow() -> Mesh:
    head = [(1.2, 0), (1.2, 3), (3.2, 3), (0, 7), (-3.2, 3), (-1.2, 3), (-1.2, 0)]
    return polygon(head, WHITE).moved(y=-1, z=0.05)


def _notch(strain: float) -> int:
    return math.ceil(strain * _STRAIN_NOTCHES)


@lru_cache(maxsize=2 * _STRAIN_NOTCHES)
def _strain_arc(notches: int, radius_mm: float) -> NodePath:
    """A gauge round the near side, which fills from left to right and reddens."""

    def arc(count: int, inner: float, outer: float, paint: Paint) -> Mesh:
        angles = (math.radians(200 + 140 * n / _STRAIN_NOTCHES) for n in range(count + 1))
        points = [(r * math.cos(a), r * math.sin(a), 0) for a in angles for r in (inner, outer)]
        return Mesh.of(points, _UP, _strip(count + 1, closed=False), paint)

    paint = blend(GOLD, FALLING, min(notches / _STRAIN_NOTCHES * 1.6, 1))
    track = arc(_STRAIN_NOTCHES, radius_mm * 0.86, radius_mm, (*DUSK, 190))
    node = (track + arc(notches, radius_mm * 0.885, radius_mm * 0.975, paint)).node()
    node.set_bin("fixed", _ORDER + 2)
    return node


def _flick_arrow(aim: Aim, power: float) -> list[Mesh]:
    """It is white until the player pulls back. Dashes carry its line on, to aim by."""
    start, tip = CUBE_MM * 0.75, CUBE_MM + 16 + power * _ARROW_MM
    paint = blend(GOLD, BRICK, power**2) if aim.power else WHITE
    parts = []
    for grow, ink in ((1.4, DUSK), (0.0, paint)):
        half = [
            (2 + grow, start - grow),
            (4.5 + grow, tip - 18 - grow),
            (11 + 2 * grow, tip - 18 - grow),
        ]
        outline = [*half, (0, tip + 2 * grow), *((-x, y) for x, y in reversed(half))]
        parts.append(polygon(outline, ink))
    heading = math.radians(aim.swayed_heading_deg)
    way, spot = complex(-math.sin(heading), math.cos(heading)), complex(*aim.spot)
    dashes = (tip + _DASH_PITCH_MM * n for n in range(1, 22))
    dash = quad(2.6, 10, (*WHITE, 200))
    parts += [dash.moved(y=mm) for mm in dashes if abs(spot + way * mm) < TABLE_RADIUS_MM - 10]
    return [merge(parts).turned(aim.swayed_heading_deg).moved(*aim.spot, 0.3)]
