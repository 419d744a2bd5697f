"""What IMPlosion adds to a table in the window: its bots, its coach and its words."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from PIL import Image

from assets.implosion.cards import face_of_card
from bots.implosion.driver import bot_move
from match.autosave import Autosave
from match.implosion.coach import forecast_placing, hindsight
from match.implosion.game import ImplosionMatch
from match.implosion.practice import Practice
from match.setup import Level
from match.table.forecast import Forecast
from match.table.moves import Act
from match.table.session import Played
from physics.engine.motion import Moving
from rules.events import Piece
from rules.implosion.state import all_cards
from scenes.background import ahead
from scenes.engine.host import Host
from scenes.implosion import words
from scenes.implosion.drawing.coach import Coaching
from scenes.implosion.drawing.line_up_panel import LineUpPanel
from scenes.implosion.placing import StackSite
from scenes.play.kit import GameKit
from scenes.table.gestures.place import Placing, PlacingSite
from scenes.table.scene import TableScene
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Widget

S = TypeVar("S", bound=ImplosionMatch | Practice)


class ImplosionTable(TableScene[S]):
    def __init__(self, app: Host, kit: GameKit, match: S, autosave: Autosave | None = None) -> None:
        super().__init__(app, kit, match, autosave)
        self.coaching = Coaching(
            self, (n for n, seat in enumerate(match.setup.seats) if seat.coach)
        )
        for card in all_cards(len(match.setup.seats)):
            ahead(partial(self.renderer.printed, card))
        self._line_up = LineUpPanel(match)
        self.ui.show(self.line_up, Anchor.BOTTOM_RIGHT)
        for build in (self._coach_button, self._coach_panel):
            self.ui.show(build, Anchor.BOTTOM_LEFT)

    def bot_move(self, level: Level) -> Iterator[object]:
        return bot_move(self.match, level)

    def placing_site(self) -> PlacingSite:
        assert self.match.hand
        return StackSite(self, self.match.hand, self.match.let_go)

    def forecast_placing(self, placed: Moving) -> Forecast:
        return forecast_placing(self.match.position, placed)

    def card_face(self, card: Piece) -> Image.Image:
        return face_of_card(self.match.setup.seats, card)

    def verdict(self, played: Played) -> list[str]:
        move = played.move
        return [words.verdict(move, self.match.setup.seats, self.match.team_of(move.seat))]

    def advice(self, played: Played) -> list[str]:
        if played.move.seat in self.coaching.coached and (advice := hindsight(played)):
            return [words.why_it_fell(advice, self.camera.view.heading_deg)]
        return []

    def after_frame(self, dt_s: float) -> None:
        super().after_frame(dt_s)
        self.coaching.follow(self.match.hand if self.table_mode.is_worked else None)

    def line_up(self) -> Widget | None:
        """It stays while a piece comes to rest, so that it doesn't blink between two cubes."""
        offer, mode = self.match.offer, self.table_mode
        if not offer or offer.act is Act.FLICK or mode.seat != offer.seat or mode.is_passing:
            return None
        return self._line_up.widget(offer.seat)

    def _coach_button(self) -> Widget | None:
        seat, is_placing = self.mode.seat, isinstance(self.gesture, Placing)
        return (
            self.coaching.button(seat)
            if seat is not None and is_placing and not self.tutorial
            else None
        )

    def _coach_panel(self) -> Widget | None:
        return self.coaching.panel() if isinstance(self.gesture, Placing) else None
