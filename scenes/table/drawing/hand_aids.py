"""Everything that is drawn round the piece on offer: the hand and its guides."""

from match.table.flick_outlook import FlickOutlook, Prospect
from match.table.session import TableSession
from physics.hands.aim import StripAim
from scenes.engine.scene import Scene
from scenes.table.drawing.drawn_hand import DrawnHand
from scenes.table.drawing.guides import Guides


class HandAids:
    def __init__(self, scene: Scene, session: TableSession) -> None:
        self.drawn_hand = DrawnHand(scene.root, scene.camera)
        self._camera, self._session = scene.camera, session
        self._guides = Guides(scene.root)
        self._outlook: FlickOutlook | None = None
        self._shown: object = ()

    def show(self, *, planned_power: float, aims_freely: bool, has_arrived: bool) -> bool:
        """Says whether anything changed. A piece that hasn't arrived casts no mark."""
        session, heading_deg = self._session, self._camera.view.heading_deg
        hand, aim, seat = session.hand, session.aim, session.actor
        if seat is None or not (hand or aim):
            return self.hide()
        wanted = (
            hand and (hand.pose, hand.can_let_go, heading_deg, has_arrived),
            aim and (aim.shot, planned_power, self._camera.view, aim.sway.strain and aim.ticks),
        )
        if not self._clear_for(wanted):
            return False
        colour = session.setup.seats[seat].colour
        if hand:
            self.drawn_hand.hold(colour, hand)
            if has_arrived:
                self._guides.show_hand(hand)
        elif aim:
            self.drawn_hand.aim(colour, aim)
            self._show_aim(aim, aim.power or planned_power, aims_freely=aims_freely)
        return True

    def hide(self) -> bool:
        if not self._clear_for(None):
            return False
        if self._session.release:
            self.drawn_hand.let_go()
        else:
            self.drawn_hand.put_away()
        return True

    def _clear_for(self, wanted: object) -> bool:
        if wanted == self._shown:
            return False
        self._shown = wanted
        self._guides.clear()
        return True

    def _show_aim(self, aim: StripAim, power: float, *, aims_freely: bool) -> None:
        if not self._outlook or self._outlook.aim is not aim:
            self._outlook = FlickOutlook(self._session, aim)
        outlook, position = self._outlook, self._session.position
        # Where the right power is the puzzle, the line mustn't give it away.
        end = outlook.end_of_line(aim.swayed_heading_deg, 1 if aims_freely else power)
        # Every drag begins too weak, and its short line shows that.
        wasted = not aims_freely and outlook.prospect(power) not in (
            Prospect.RIVAL,
            Prospect.TOO_WEAK,
        )
        imps = {seat: position.imp_pose(seat)[:2] for seat in outlook.rivals}
        self._guides.show_aim(aim, power, end, imps, wasted=wasted)
