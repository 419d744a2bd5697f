"""The coach's overlay: a dot where the load bears on each layer, and the weakest joint marked."""

from panda3d.core import NodePath

from assets.language import _
from assets.mesh import merge
from assets.palette import DUSK, GOLD, WHITE, Rgb
from assets.solids import box, sphere
from match.implosion.coach import BUMP_MM, Advice
from physics.world import Pose
from scenes.engine.looks import on_top
from scenes.implosion.drawing.batch import copies
from scenes.implosion.drawing.guides import FALLING, border, flat

SAFE: Rgb = (120, 240, 190)
WOBBLY_MM = 2.0
_LIFE_SIZE_VIEW_MM = 62.0
_MOST_SIZE = 2.0


def verdict(advice: Advice) -> str:
    return (_("Safe"), _("Wobbly"), _("It will fall!"))[_grade(advice.weakest.margin_mm)]


class CoachOverlay:
    def __init__(self, parent: NodePath) -> None:
        self._node: NodePath = on_top(parent.attach_new_node("coach"))
        dot = sphere(1, sides=8)
        bar = box((5, 1.1, 1.1))
        cross = merge(bar.turned(h, 0, r) for h in (0, 90) for r in (45, -45))
        # Each has its own size or shape as well as its colour.
        self._rim = dot.scaled(1.55).painted(DUSK)
        self._marks = (
            dot.scaled(1.1).painted(SAFE),
            dot.scaled(2.2).painted(DUSK) + dot.scaled(1.75).painted(GOLD),
            dot.scaled(2.9).painted(WHITE) + cross.painted(FALLING),
        )

    def show(self, advice: Advice | None, view_radius_mm: float = 0.0) -> None:
        """The marks grow with the view, to be read on a tall tower too."""
        size = min(max(view_radius_mm / _LIFE_SIZE_VIEW_MM, 1), _MOST_SIZE)
        self._node.get_children().detach()
        if advice is None:
            return
        weak = advice.weakest
        paint = (SAFE, GOLD, FALLING)[_grade(weak.margin_mm)]
        parts = []
        if weak.patch:
            parts += [
                flat(weak.patch, weak.height_mm, (*paint, 70)),
                border(weak.patch, weak.height_mm, 0.5 * size, paint),
            ]
        spots = [
            (_grade(layer.margin_mm), Pose(*layer.load, layer.height_mm))
            for layer in advice.layers[1:]
        ]
        parts.append(copies(self._rim.scaled(size), [pose for _grade_, pose in spots]))
        for grade in {grade for grade, _pose in spots}:
            parts.append(
                copies(self._marks[grade].scaled(size), [at for its, at in spots if its == grade])
            )
        merge(parts).node(self._node)


def _grade(margin_mm: float) -> int:
    return 2 if margin_mm <= BUMP_MM else 1 if margin_mm < WOBBLY_MM else 0
