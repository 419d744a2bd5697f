"""The pause menu."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.language import _
from scenes.engine.scene import Scene
from scenes.play.destinations import Menu
from scenes.play.settings import open_settings
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Label, Widget


def open_pause(scene: Scene, own_rows: Callable[[], Sequence[Widget]], note: str = "") -> None:
    """`note` says how it is saved."""
    ui, app = scene.ui, scene.app

    def build() -> Widget:
        rows = [
            Button("continue", _("Play on"), ui.close, primary=True, points=22),
            *own_rows(),
            Button("settings", _("Settings"), partial(open_settings, ui, app)),
            Button("menu", _("Main menu"), partial(app.go, Menu())),
            Button("quit", _("Quit"), app.quit),
            Label(note, 16, align=MIDDLE) if note else None,
        ]
        return sheet(_("Paused"), rows, 380, 4)

    ui.open(Dialog(build))
