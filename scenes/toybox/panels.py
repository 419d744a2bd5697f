"""What every table of toys has beside it: the camera's buttons, and a word on its saving."""

from collections.abc import Callable
from functools import partial

from assets.language import _
from assets.toys import icons
from match.toybox.shelf import OpenTable
from scenes.input.actions import KeyAction
from scenes.toybox.table_scene import ToyTableScene
from scenes.ui.controls import Button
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


def saving_note(table: OpenTable) -> str:
    if table.file and table.file.is_unsaved:
        return _("The last moves could not be saved.")
    return _("Your table is saved as you go.")


def go_button(go: Callable[[], object]) -> Widget:
    words = Label(_("Go!"), 22, heavy=True, align=MIDDLE, lines=1)
    face = Column([Picture(icons.go(), 40), words], 0)
    return Button("go", "", go, primary=True, action=KeyAction.GO, face=face, width=88)
