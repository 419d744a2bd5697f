"""The pause menu."""

from collections.abc import Callable

from assets.language import _
from match.autosave import Autosave
from scenes.engine.host import Host
from scenes.input.actions import KeyAction
from scenes.play.destinations import Menu
from scenes.play.settings import open_settings
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Label, Widget


def open_pause_menu(
    ui: Interface,
    app: Host,
    open_rules: Callable[[], None],
    autosave: Autosave | None,
    games_own: Callable[[], list[Widget]],
) -> None:
    def saving_note() -> Widget | None:
        if autosave is None:
            return None
        failing = _("The last moves could not be saved.")
        text = failing if autosave.is_failing else _("Your game is saved after every move.")
        return Label(text, 16, align=MIDDLE)

    def build() -> Widget:
        rows = [
            Button("continue", _("Play on"), ui.close, primary=True, points=22),
            Button("rules", _("Rules"), open_rules, action=KeyAction.RULES),
            *games_own(),
            Button("settings", _("Settings"), lambda: open_settings(ui, app)),
            Button("menu", _("Main menu"), lambda: app.go(Menu())),
            Button("quit", _("Quit"), app.quit),
            saving_note(),
        ]
        return sheet(_("Paused"), rows, 380, 4)

    ui.open(Dialog(build))
