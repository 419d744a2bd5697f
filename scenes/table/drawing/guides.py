"""The marks that help a hand: where a held piece would land, and where a flick would go."""

import math
from collections.abc import Mapping
from functools import lru_cache

from panda3d.core import NodePath

from assets.mesh import Mesh, merge
from assets.palette import DUSK, GOLD, WHITE, Paint, Rgb, blend
from assets.solids import polygon, quad, ring
from physics.hands.aim import Aim, StripAim
from physics.pieces.forms import CUBE_MM
from physics.pieces.geometry import bottom_mm, footprint
from physics.pieces.line_of_flick import LineEnd
from physics.pieces.plane import Outline, Point
from physics.seats.marks import STRIP_OFFSET_MM
from physics.world import Pose, Vector
from rules.events import Kind
from scenes.engine.looks import decal, on_top

FALLING: Rgb = (255, 60, 50)
_GENTLE: Rgb = (255, 232, 60)
_WASTED: Rgb = (176, 168, 164)
_ARROW_MM = 190.0
_HEAD_MM = 40.0
_DASH_PITCH_MM = 24.0
_ORDER = 5
# To a tenth of a degree.
_TURN_DIGITS = 3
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
    return Mesh.of(points, _UP, _band(count), paint)


class Guides:
    def __init__(self, parent: NodePath) -> None:
        self._node = decal(parent.attach_new_node("guides"), _ORDER)

    def clear(self) -> None:
        self._node.get_children().detach()

    def show_landing(self, kind: Kind, pose: Pose, gap_mm: float, *, is_down: bool) -> None:
        """The piece's shadow on what is below it, which is gold once it may be let go."""
        turn = (round(part, _TURN_DIGITS) for part in pose[3:])
        mark = _landing_mark(kind, Pose(0, 0, 0, *turn), is_down=is_down).copy_to(self._node)
        mark.set_pos(pose.x, pose.y, bottom_mm(kind, pose) - gap_mm + 0.08)
        mark.set_sz(max(gap_mm, 0.01))

    def show_flick(self, aim: Aim, power: float, end: LineEnd, own: Rgb | None = None) -> None:
        """Of a piece that lies anywhere. Among several, an arrow keeps its `own` paint."""
        floor_mm = bottom_mm(aim.piece.kind, aim.shot.pose) + 0.3
        reach_mm = max(end.distance_mm, _HEAD_MM + CUBE_MM + power * _HEAD_MM)
        mark = _halo()
        if power:
            paint = (own and blend(own, WHITE, 0.4)) if aim.power else own or WHITE
            mark = _flick_arrow(power, reach_mm, paint, wasted=False)
        mark = mark.turned(aim.swayed_heading_deg).moved(*aim.spot, floor_mm)
        # A piece may be deep in a building, and the arrow must still be seen.
        on_top(mark.node(self._node), _ORDER)

    def show_aim(
        self,
        aim: StripAim,
        power: float,
        end: LineEnd,
        targets: Mapping[int, Point],
        *,
        wasted: bool,
    ) -> None:
        """`power` may be only planned, by the keys. `targets` are the rivals' imps."""
        struck = end.piece.owner if power and end.piece and end.piece.kind is Kind.IMP else None
        parts = []
        for seat, point in targets.items():
            target = ring(17, 25, (*DUSK, 150)) + ring(18.5, 23.5, GOLD)
            if seat == struck:
                target += ring(0, 34, (255, 240, 170, 190))
            parts.append(target.moved(*point, 0.2))
        if power:
            arrow = _flick_arrow(
                power, end.distance_mm, None if aim.power else WHITE, wasted=wasted
            )
            parts.append(arrow.turned(aim.swayed_heading_deg).moved(*aim.spot, 0.3))
        if wasted or not power:
            other = aim.place.point(-aim.side * STRIP_OFFSET_MM, aim.place.local(aim.spot)[1])
            parts += [_halo().moved(*spot, 0.2) for spot in (aim.spot, other)]
        merge(parts).node(self._node)


@lru_cache(maxsize=64)
def _landing_mark(kind: Kind, turn: Pose, *, is_down: bool) -> NodePath:
    """With a beam of light that is 1 mm high."""
    paint, corners = GOLD if is_down else WHITE, footprint(kind, turn)
    beam = [(x, y, z) for x, y in corners for z in (0, 1)]
    parts = [
        flat(corners, 0, (*DUSK, 40 if kind is Kind.CARD else 110)),
        border(corners, 0, 0.6, paint),
        Mesh.of(beam, _UP, _band(len(corners)), (*paint, 34)),
    ]
    node = merge(parts).node()
    node.set_two_sided(True)
    return node


def _halo() -> Mesh:
    return ring(14, 19, (*DUSK, 110)) + ring(15, 18, WHITE)


def _band(pairs: int) -> list[list[int]]:
    """The triangles between that many pairs of points, round to the first again."""
    return [
        [corner % (2 * pairs) for corner in (n, n + 1, n + 3, n, n + 3, n + 2)]
        for n in range(0, 2 * pairs, 2)
    ]


def _flick_arrow(power: float, reach_mm: float, paint: Rgb | None, *, wasted: bool) -> Mesh:
    """Along +y. Dashes carry its line on to where it ends, and a cross there says it is wasted."""
    start, end = CUBE_MM * 0.75, reach_mm + CUBE_MM / 2
    tip = max(min(CUBE_MM + _HEAD_MM + power * _ARROW_MM, end), start + 6)
    neck = max(tip - _HEAD_MM, start + 1)
    paint = paint or (_WASTED if wasted else blend(_GENTLE, FALLING, power**3))
    parts = []
    for grow, ink in ((1.2, DUSK), (0.0, paint)):
        half = [(3 + grow, start - grow), (6 + grow, neck - grow), (15 + 2 * grow, neck - grow)]
        outline = [*half, (0, tip + 3 * grow), *((-x, y) for x, y in reversed(half))]
        parts.append(polygon(outline, ink))
    dash = quad(3.4, 12, (*WHITE, 220))
    dashes = range(1, math.floor((end - tip - 6) / _DASH_PITCH_MM) + 1)
    parts += [dash.moved(y=tip + _DASH_PITCH_MM * n) for n in dashes]
    if wasted:
        bars = ((quad(34, 9, DUSK), 0.0), (quad(31, 6, FALLING), 0.1))
        crossed = (bar.turned(turn).moved(z=z) for bar, z in bars for turn in (45, -45))
        parts.append(merge(crossed).scaled(1 + reach_mm / 600).moved(y=reach_mm))
    return merge(parts)
