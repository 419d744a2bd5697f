"""A table that plays a whole match: its teams, its hands and its winners' dance."""

from abc import ABC
from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from assets.language import _
from assets.names import score_text
from match.autosave import Autosave
from match.setup import Steadiness
from match.table.game import TableMatch
from scenes.engine.camera import Position
from scenes.engine.host import Host
from scenes.play.kit import GameKit
from scenes.table.celebration import Celebration
from scenes.table.hands_dialog import open_hands
from scenes.table.scene import TableScene
from scenes.ui.controls import Button
from scenes.ui.widgets import Widget

M = TypeVar("M", bound=TableMatch[Any])


class MatchScene(TableScene[M], ABC):
    def __init__(self, app: Host, kit: GameKit, match: M, autosave: Autosave | None = None) -> None:
        super().__init__(app, kit, match, autosave)
        self.celebration = Celebration(match, self.renderer.imps)

    def update(self, dt_s: float) -> None:
        super().update(dt_s)
        winners = () if self.table_mode.is_passing else self.match.winners
        heading_deg, still = self.camera.view.heading_deg, self.app.settings.reduced_motion
        if self.celebration.advance(dt_s, winners, heading_deg, still=still):
            self.app.redraw()

    def show_match(self, *, opening: bool) -> None:
        super().show_match(opening=opening)
        if self.match.is_over:
            shots = (
                n
                for n, move in enumerate(self.match.moves)
                if move.motion and (move.is_collapse or move.hits)
            )
            last = max(shots, default=None)
            self.worth_seeing_again = None if last is None else self.match.played(last)

    def score_note(self, seat: int) -> str:
        team = self.match.team_of(seat)
        if len(team) == 1:
            return ""
        total = score_text(sum(self.shown_scores[each] for each in team))
        return _("team {number}: {score} in all").format(number=team[0] + 1, score=total)

    def pause_buttons(self) -> list[Widget]:
        hands = partial(open_hands, self.ui, lambda: self.match.setup.seats, self._change_hand)
        return [Button("hands", _("Hands"), hands)]

    def _change_hand(self, seat: int, hand: Steadiness) -> None:
        self.match.change_hand(seat, hand)
        self.app.change_settings(self.app.settings.with_hand(self.match.setup.seats[seat], hand))

    def winners_points(self, seats: Sequence[int]) -> Sequence[Position]:
        dances = (point for seat in seats for point in self.celebration.points_of(seat))
        return [*super().winners_points(seats), *dances]
