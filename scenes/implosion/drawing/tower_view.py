"""The whole tower, beside the close view of its top: its lean, and the height to beat."""

from panda3d.core import NodePath

from assets.language import _
from assets.mesh import merge
from assets.names import score_text
from assets.palette import DUSK, GOLD, WHITE
from assets.solids import quad
from match.implosion.session import BaseSession
from physics.implosion.hand import HOVER_MM, Hand
from physics.implosion.pieces import CUBE_MM
from scenes.engine.inset import Inset
from scenes.engine.looks import MAIN_VIEW, on_top
from scenes.engine.scene import Scene
from scenes.ui.pane import Anchor

_SIZE = (120, 232)
_NARROWEST_MM = 26.0


class TowerView:
    def __init__(self, scene: Scene) -> None:
        self._inset = Inset(scene, Anchor.BOTTOM_RIGHT, _SIZE)
        self._marks: NodePath = on_top(scene.root.attach_new_node("tower marks"), 90)
        self._marks.hide(MAIN_VIEW)
        self._marked: object = None

    def show(self, session: BaseSession, hand: Hand, heading_deg: float) -> None:
        position, seat = session.position, hand.piece.owner
        foot, cubes = position.poses[position.columns[seat][0]], len(position.stacks[seat])
        to_beat = session.score_to_beat(seat)
        # As high as this tower would be, with that score.
        goal_mm = to_beat and hand.top.top_mm + (to_beat - session.scores[seat]) * CUBE_MM
        height_mm = max(hand.top.top_mm + HOVER_MM + CUBE_MM, goal_mm) + 8
        radius_mm = max(height_mm / 2 * _SIZE[0] / _SIZE[1] * 1.06, _NARROWEST_MM)
        caption = _("To beat: {score}").format(score=score_text(to_beat)) if to_beat else ""
        if session.scores[seat] > to_beat > 0:
            caption = _("In the lead")
        self._inset.look((foot.x, foot.y, height_mm / 2), radius_mm, heading_deg, 3, caption)
        self._marks.set_pos_hpr(foot.x, foot.y, 0, heading_deg, 90, 0)
        if self._marked != (marked := (cubes, goal_mm, height_mm)):
            self._marked = marked
            self._mark(goal_mm, height_mm, radius_mm)

    def hide(self) -> None:
        self._inset.hide()

    def close(self) -> None:
        self._inset.close()

    def _mark(self, goal_mm: float, height_mm: float, radius_mm: float) -> None:
        """A plumb line from the imp, against which the lean shows, and a bar."""
        self._marks.get_children().detach()
        thin_mm = radius_mm / 45
        parts = [quad(thin_mm, height_mm, (*WHITE, 190)).moved(y=height_mm / 2)]
        if goal_mm:
            bars = (quad(2 * radius_mm, n * thin_mm, ink) for n, ink in ((4, DUSK), (2.4, GOLD)))
            parts += [bar.moved(y=goal_mm) for bar in bars]
        merge(parts).node(self._marks)
