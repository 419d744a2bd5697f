"""What IMPlosion adds to a table in the window: its bots, its coach and its words."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from PIL import Image

from assets.implosion.cards import face_of_card
from assets.language import _
from bots.implosion.driver import bot_move
from match.autosave import Autosave
from match.implosion.coach import hindsight
from match.implosion.forecast import forecast
from match.implosion.session import BaseSession
from match.setup import Level
from match.table.forecast import Forecast
from match.table.moves import Act
from match.table.session import Played
from rules.events import Piece
from scenes.engine.host import Host
from scenes.implosion import words
from scenes.implosion.drawing.coach import Coaching, verdict
from scenes.implosion.drawing.line_up_panel import LineUpPanel
from scenes.implosion.placing import PlacingGesture
from scenes.input.actions import KeyAction
from scenes.play.kit import GameKit
from scenes.table.handling.gesture import Gesture
from scenes.table.scene import TableScene
from scenes.ui.controls import Button
from scenes.ui.pane import Anchor
from scenes.ui.widgets import MIDDLE, Label, Panel, Tone, Widget

S = TypeVar("S", bound=BaseSession)


class ImplosionTable(TableScene[S]):
    def __init__(self, app: Host, kit: GameKit, match: S, autosave: Autosave | None = None) -> None:
        super().__init__(app, kit, match, autosave)
        self.coached = {number for number, seat in enumerate(match.setup.seats) if seat.coach}
        self.coaching = Coaching(self, match)
        self._line_up = LineUpPanel(match)
        self.ui.show(self.line_up, Anchor.BOTTOM_RIGHT)
        for build in (self._coach_button, self._coach_verdict):
            self.ui.show(build, Anchor.BOTTOM_LEFT)

    def bot_move(self, level: Level) -> Iterator[object]:
        return bot_move(self.match, level)

    def placing_gesture(self, *, by_keys: bool) -> Gesture:
        assert self.match.hand
        return PlacingGesture(self, self.match, self.match.hand, by_keys=by_keys)

    def forecast(self) -> Forecast:
        return forecast(self.match)

    def card_face(self, card: Piece) -> Image.Image:
        return face_of_card(self.match.setup.seats, card)

    def verdict(self, played: Played) -> list[str]:
        move = played.move
        return [words.verdict(move, self.match.setup.seats, self.match.team_of(move.seat))]

    def advice(self, played: Played) -> list[str]:
        if played.move.seat in self.coached and (advice := hindsight(played)):
            return [words.why_it_fell(advice, self.camera.view.heading_deg)]
        return []

    def after_frame(self, dt_s: float) -> None:
        super().after_frame(dt_s)
        mode = self.table_mode
        if self.coaching.show(is_on=mode.is_worked and self.match.actor in self.coached):
            self.app.redraw()
        if not mode.replayed:
            self.coaching.creak()

    def line_up(self) -> Widget | None:
        """It stays while a piece comes to rest, so that it doesn't blink between two cubes."""
        offer, mode = self.match.offer, self.table_mode
        if not offer or offer.act is Act.FLICK or mode.seat != offer.seat or mode.is_passing:
            return None
        return self._line_up.widget(offer.seat)

    @property
    def _can_be_coached(self) -> bool:
        return bool(self.gesture and self.gesture.can_be_coached)

    def _coach_button(self) -> Widget | None:
        seat = self.mode.seat
        if seat is None or not self._can_be_coached or self.tutorial:
            return None
        toggle, is_on = (
            partial(self.coached.symmetric_difference_update, {seat}),
            seat in self.coached,
        )
        return Button("coach", _("Coach"), toggle, chosen=is_on, action=KeyAction.COACH, points=16)

    def _coach_verdict(self) -> Widget | None:
        advice = self.coaching.advice
        if not (self._can_be_coached and self.mode.seat in self.coached and advice):
            return None
        label = Label(verdict(advice), 17, heavy=True, align=MIDDLE, lines=2)
        return Panel(label, Tone.DARK, 6, width=150)
