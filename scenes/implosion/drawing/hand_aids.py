"""Everything that is drawn round a piece in hand: guides, the side view and the coach."""

from assets.language import _
from match.implosion.coach import Advice, Coach
from match.implosion.session import BaseSession
from physics.implosion.hand import Hand
from physics.implosion.table import Position
from scenes.engine.inset import Inset
from scenes.engine.scene import Scene
from scenes.implosion.drawing.coach import CoachOverlay
from scenes.implosion.drawing.guides import Guides
from scenes.ui.pane import Anchor

_SIDE_VIEW = (170, 150)
_SIDE_VIEW_RADIUS_MM = 34.0


class HandAids:
    def __init__(self, scene: Scene) -> None:
        self.advice: Advice | None = None
        self._scene = scene
        self._guides = Guides(scene.root)
        self._overlay = CoachOverlay(scene)
        self._side_view = Inset(scene, Anchor.BOTTOM_RIGHT, _SIDE_VIEW)
        self._coach: tuple[Hand, Coach] | None = None
        self._shown: object = ()

    def show(self, session: BaseSession | None, *, coached: bool) -> bool:
        """With no session they are hidden. Says whether anything changed."""
        hand, aim = (session.hand, session.aim) if session else (None, None)
        heading_deg = self._scene.camera.view.heading_deg
        wanted = (hand and (hand.pose, heading_deg, coached), aim and aim.shot)
        if wanted == self._shown:
            return False
        self._shown = wanted
        self._guides.show(hand, aim)
        self.advice = self._advise(hand, session.position) if session and hand and coached else None
        self._overlay.show(self.advice, heading_deg)
        if hand:
            middle = (*hand.centre, hand.top.top_mm + 2)
            self._side_view.look(
                middle, _SIDE_VIEW_RADIUS_MM, heading_deg + 90, 4, _("From the side")
            )
        else:
            self._side_view.hide()
        return True

    def close(self) -> None:
        self._side_view.close()
        self._overlay.close()

    def _advise(self, hand: Hand, position: Position) -> Advice:
        if not self._coach or self._coach[0] is not hand:
            self._coach = (hand, Coach(position, hand.piece.owner))
        coach = self._coach[1]
        return (
            coach.with_piece(hand.piece, hand.pose) if hand.is_over_stack else coach.as_it_stands()
        )
