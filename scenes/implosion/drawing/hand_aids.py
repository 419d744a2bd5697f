"""Everything that is drawn round a piece in hand: guides, the whole tower and the coach."""

from match.implosion.coach import Advice, Coach
from match.implosion.session import BaseSession
from physics.implosion.hand import Hand
from physics.implosion.table import Position
from scenes.engine.scene import Scene
from scenes.implosion.drawing.coach import CoachOverlay
from scenes.implosion.drawing.guides import Guides
from scenes.implosion.drawing.tower_view import TowerView


class HandAids:
    def __init__(self, scene: Scene) -> None:
        # For the piece in hand. There is none while it is clear of the stack.
        self.advice: Advice | None = None
        self._camera = scene.camera
        self._guides = Guides(scene.root)
        self._overlay = CoachOverlay(scene.root)
        self._tower = TowerView(scene)
        self._coach: tuple[Hand, Coach] | None = None
        self._shown: object = ()

    def show(self, session: BaseSession | None, *, coached: bool, planned_power: float) -> bool:
        """With no session they are hidden. Says whether anything changed."""
        hand, aim = (session.hand, session.aim) if session else (None, None)
        heading_deg = self._camera.view.heading_deg
        wanted = (
            hand and (hand.pose, hand.can_let_go, heading_deg, coached),
            aim and (aim.shot, planned_power),
        )
        if wanted == self._shown:
            return False
        self._shown, self.advice = wanted, None
        self._guides.clear()
        self._overlay.show(None)
        self._tower.hide()
        if session and hand:
            self._guides.show_hand(hand, heading_deg)
            self._tower.show(session, hand, heading_deg)
            if coached:
                self._advise(hand, session.position)
        elif session and aim and session.actor is not None:
            position, rivals = session.position, session.rivals_of(session.actor)
            imps = [position.poses[position.columns[seat][0]][:2] for seat in rivals]
            self._guides.show_aim(aim, planned_power, imps, heading_deg)
        return True

    def close(self) -> None:
        self._tower.close()

    def _advise(self, hand: Hand, position: Position) -> None:
        if not self._coach or self._coach[0] is not hand:
            self._coach = (hand, Coach(position, hand.piece.owner))
        coach = self._coach[1]
        self.advice = coach.with_piece(hand.piece, hand.pose) if hand.is_over_stack else None
        self._overlay.show(self.advice or coach.as_it_stands())
