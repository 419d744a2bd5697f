"""The coach's overlay: a dot where the load bears on each layer, and the weakest joint marked."""

from panda3d.core import NodePath

from assets.language import _
from assets.mesh import merge
from assets.palette import DUSK, GOLD, WHITE, Rgb
from assets.solids import box, sphere
from match.implosion.coach import BUMP_MM, Advice
from physics.world import Pose
from scenes.engine.inset import Inset
from scenes.engine.looks import on_top
from scenes.engine.scene import Scene
from scenes.implosion.drawing.batch import copies
from scenes.implosion.drawing.guides import FALLING, border, flat
from scenes.ui.pane import Anchor

SAFE: Rgb = (120, 240, 190)
WOBBLY_MM = 2.0
_VIEW = (104, 200)


def verdict(advice: Advice) -> str:
    return (_("Safe"), _("Wobbly"), _("It will fall!"))[_grade(advice.weakest.margin_mm)]


class CoachOverlay:
    def __init__(self, scene: Scene) -> None:
        self._node: NodePath = on_top(scene.root.attach_new_node("coach"))
        self._inset = Inset(scene, Anchor.BOTTOM_LEFT, _VIEW)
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

    def show(self, advice: Advice | None, heading_deg: float) -> None:
        self._node.get_children().detach()
        if advice is None:
            self._inset.hide()
            return
        weak = advice.weakest
        paint = (SAFE, GOLD, FALLING)[_grade(weak.margin_mm)]
        parts = []
        if weak.patch:
            parts += [
                flat(weak.patch, weak.height_mm, (*paint, 70)),
                border(weak.patch, weak.height_mm, 0.5, paint),
            ]
        spots = [
            (_grade(layer.margin_mm), Pose(*layer.load, layer.height_mm))
            for layer in advice.layers[1:]
        ]
        parts.append(copies(self._rim, [pose for _grade_, pose in spots]))
        for grade in {grade for grade, _pose in spots}:
            parts.append(copies(self._marks[grade], [at for its, at in spots if its == grade]))
        merge(parts).node(self._node)
        foot, height_mm = advice.layers[0].patch, advice.layers[-1].height_mm + 30
        middle = (sum(x for x, _y in foot) / 4, sum(y for _x, y in foot) / 4, height_mm / 2)
        radius_mm = max(height_mm / 2 * _VIEW[0] / _VIEW[1] * 1.08, 22)
        self._inset.look(middle, radius_mm, heading_deg, 6, verdict(advice))

    def close(self) -> None:
        self._inset.close()


def _grade(margin_mm: float) -> int:
    return 2 if margin_mm <= BUMP_MM else 1 if margin_mm < WOBBLY_MM else 0
