"""What every table of toys has beside it: the camera's buttons, and a pause menu."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.language import _
from assets.toys import icons
from match.toybox.shelf import OpenTable
from scenes.play.destinations import Menu
from scenes.play.settings import open_settings
from scenes.toybox.table_scene import ToyTableScene
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Label, Picture, Row, Widget


def camera_buttons(scene: ToyTableScene) -> Widget:
    look, small = scene.look_round, partial(Button, width=44)
    turns = [
        small(name, "", partial(look, -45 * way), face=Picture(icons.orbit(way), 26))
        for name, way in (("look-left", -1), ("look-right", 1))
    ]
    zooms = [
        small(name, text, partial(look, 0, zoom))
        for name, text, zoom in (("zoom-out", "−", 0.75), ("zoom-in", "+", 1 / 0.75))
    ]
    return Column([Row(zooms, 0), Row(turns, 0)], 0)


def saving_note(table: OpenTable) -> Widget:
    is_failing = table.file and table.file.is_unsaved
    failing, saved = _("The last moves could not be saved."), _("Your table is saved as you go.")
    return Label(failing if is_failing else saved, 16, align=MIDDLE)


def open_pause(scene: ToyTableScene, own_rows: Callable[[], Sequence[Widget]]) -> None:
    ui, app = scene.ui, scene.app

    def build() -> Widget:
        rows = [
            Button("continue", _("Play on"), ui.close, primary=True, points=22),
            *own_rows(),
            Button("settings", _("Settings"), partial(open_settings, ui, app)),
            Button("menu", _("Main menu"), partial(app.go, Menu())),
            Button("quit", _("Quit"), app.quit),
        ]
        return sheet(_("Paused"), rows, 380, 4)

    ui.open(Dialog(build))
