"""The pause menu."""

from typing import TYPE_CHECKING, Any

from assets.language import _
from scenes import routes
from scenes.actions import Action
from scenes.menus.settings import open_settings
from scenes.play.rules_book import open_rules
from scenes.ui.board import Dialog
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.widgets import MIDDLE, Label, Widget

if TYPE_CHECKING:
    from scenes.play.game_scene import GameScene


def open_pause_menu(scene: "GameScene[Any]") -> None:
    app, game = scene.app, scene.match.setup.game

    def saving_note() -> Widget | None:
        if scene.autosave is None:
            return None
        failing = _("The last moves could not be saved.")
        text = failing if scene.autosave.is_failing else _("Your game is saved after every move.")
        return Label(text, 16, align=MIDDLE)

    def build() -> Widget:
        rows = [
            Button("continue", _("Play on"), scene.ui.close, primary=True, points=22),
            Button("rules", _("Rules"), lambda: open_rules(scene, game), action=Action.RULES),
            Button("settings", _("Settings"), lambda: open_settings(scene)),
            Button("menu", _("Main menu"), lambda: routes.open_menu(app)),
            Button("quit", _("Quit"), app.quit),
            saving_note(),
        ]
        return sheet(_("Paused"), rows, 380, 4)

    scene.ui.open(Dialog(build))
