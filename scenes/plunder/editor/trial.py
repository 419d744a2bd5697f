"""Tries a map that is being drawn. Nothing is saved, and one click leads back to the editor."""

from dataclasses import dataclass, field

from assets.language import _
from match.catalogue import PLUNDER
from match.options import read_options
from match.plunder.editor.drafting import Drafting
from match.plunder.game import PlunderMatch
from match.setup import Setup, new_seed
from rules.plunder.pieces import USUAL_OPTIONS
from scenes.engine.host import Host
from scenes.play.destinations import EditMap
from scenes.play.ending import win_title
from scenes.play.kit import GameKit
from scenes.play.modes import Done, GameOver, Mode
from scenes.plunder.scene import PlunderScene
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.pane import Anchor
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Label, Widget


@dataclass(frozen=True)
class GoOnDrawing(EditMap):
    drafting: Drafting = field(kw_only=True)


@dataclass(frozen=True)
class TryMap(GoOnDrawing):
    pass


class TrialScene(PlunderScene):
    """With whoever last played, by the house rules last chosen."""

    def __init__(self, app: Host, kit: GameKit, drafting: Drafting) -> None:
        settings, self._drafting = app.settings, drafting
        setup = Setup(PLUNDER.name, tuple(settings.seats_to_offer(PLUNDER)), new_seed())
        chosen = settings.last_table(PLUNDER).house_rules
        options = {rule.key: rule.on for rule in PLUNDER.house_rules if rule.key in chosen}
        city = drafting.sketch.city()
        super().__init__(app, kit, PlunderMatch(setup, city, read_options(options, USUAL_OPTIONS)))
        self.ui.show(self._way_back, Anchor.TOP_RIGHT)

    def pause_buttons(self) -> list[Widget]:
        return [Button("editor", _("Back to the editor"), self._go_back)]

    def game_over(self) -> Mode:
        def build() -> Widget:
            names = [self.name_of(seat) for seat in self.match.winners]
            rows = [Label(self.ending_note(), align=MIDDLE), self._way_back()]
            return sheet(win_title(names), rows, 420)

        def open_ending() -> Done:
            self.ui.open(Dialog(build, self._go_back, veiled=False))
            return self.ui.close

        return GameOver(self.tweens, open_ending)

    def _way_back(self) -> Widget:
        return Button("editor", _("Back to the editor"), self._go_back, primary=True, points=15)

    def _go_back(self) -> None:
        self.app.go(GoOnDrawing(PLUNDER.name, drafting=self._drafting))
