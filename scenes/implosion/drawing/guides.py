"""The marks that help a hand: a held piece's footprint, and a flick's arrow."""

from collections.abc import Sequence

from panda3d.core import NodePath

from assets.mesh import Mesh, merge
from assets.palette import BRICK, DUSK, GOLD, WHITE, Paint, Rgb, blend
from assets.solids import polygon, ring
from physics.implosion.aim import Aim
from physics.implosion.geometry import Outline, overlap, slab
from physics.implosion.hand import Hand
from physics.implosion.layout import STRIP_OFFSET_MM
from physics.implosion.pieces import CUBE_MM
from physics.world import Pose, Vector
from rules.events import Kind
from scenes.engine.looks import decal

_ARROW_MM = 190.0
FALLING: Rgb = (255, 60, 50)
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
    triangles = [
        [corner % (2 * count) for corner in (n, n + 1, n + 3, n, n + 3, n + 2)]
        for n in range(0, 2 * count, 2)
    ]
    return Mesh.of(points, _UP, triangles, paint)


class Guides:
    def __init__(self, parent: NodePath) -> None:
        self._node = decal(parent.attach_new_node("guides"), _ORDER)
        self._outlines = {
            (kind, paint): _outline(kind, paint)
            for kind in (Kind.CUBE, Kind.CARD)
            for paint in (FALLING, WHITE, GOLD)
        }
        self._ring = ring(14, 16.5, (*WHITE, 220))

    def show(self, hand: Hand | None, aim: Aim | None) -> None:
        self._node.get_children().detach()
        if hand:
            self._show_footprint(hand)
        elif aim:
            merge(self._arrow(aim)).node(self._node)

    def _show_footprint(self, hand: Hand) -> None:
        kind, pose, z_mm = hand.piece.kind, hand.pose, hand.top.top_mm + 0.08
        flat(overlap(slab(kind, pose).underside, hand.top.topside), z_mm, (*DUSK, 140)).node(
            self._node
        )
        paint = GOLD if hand.can_let_go else WHITE if hand.is_over_stack else FALLING
        outline = self._outlines[kind, paint]
        outline.reparent_to(self._node)
        outline.set_pos_hpr(pose.x, pose.y, z_mm, pose.rotation.get_hpr().x, 0, 0)

    def _arrow(self, aim: Aim) -> Sequence[Mesh]:
        if not aim.power:
            other_side = aim.place.local(aim.spot)[0] < 0
            other = aim.place.point(STRIP_OFFSET_MM if other_side else -STRIP_OFFSET_MM)
            faint = self._ring.painted((*WHITE, 90)).moved(*other, 0.2)
            return [self._ring.moved(*aim.spot, 0.2), faint]
        start, tip = CUBE_MM * 0.75, CUBE_MM + 16 + aim.power * _ARROW_MM
        parts = []
        for grow, paint in ((1.4, DUSK), (0.0, blend(GOLD, BRICK, aim.power**2))):
            half = [
                (2 + grow, start - grow),
                (4.5 + grow, tip - 18 - grow),
                (11 + 2 * grow, tip - 18 - grow),
            ]
            outline = [*half, (0, tip + 2 * grow), *((-x, y) for x, y in reversed(half))]
            parts.append(
                polygon(outline, paint).turned(aim.swayed_heading_deg).moved(*aim.spot, 0.3)
            )
        return parts


def _outline(kind: Kind, paint: Paint) -> NodePath:
    corners = slab(kind, Pose(0, 0, 0)).underside
    node = (border(corners, 0, 0.95, (*DUSK, 200)) + border(corners, 0, 0.6, paint)).node()
    node.set_bin("fixed", _ORDER + 1)
    return node
