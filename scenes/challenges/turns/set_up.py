"""Who plays a round."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from assets.language import _
from match.challenges.round import PLAYER_COUNTS, Round
from match.setup import Seat, new_seed
from scenes.challenges.turns.goes import go_on
from scenes.engine.scene import Scene
from scenes.menus.seating import Seating
from scenes.ui.widgets import MIDDLE, Label, Widget


class RoundSetUp(Seating):
    def __init__(
        self, scene: Scene, family: Sequence[Seat], on_leaving: Callable[[], None]
    ) -> None:
        seats = scene.app.settings.last_seats
        super().__init__(scene, _("Take turns"), seats, PLAYER_COUNTS, family, on_leaving)

    def _buttons(self) -> list[Widget]:
        return [
            Label(
                _("Five challenges, with a try or two at each. Most stars wins!"),
                16,
                align=MIDDLE,
                grow=True,
            )
        ]

    def _begin(self, seats: tuple[Seat, ...]) -> None:
        self._app.change_settings(replace(self._app.settings, last_seats=seats))
        go_on(self._app, Round(seats, new_seed()))
