"""The dialog for when what would be put back and what has been built since can't both stand."""

from collections.abc import Callable
from functools import partial

from assets.language import _
from match.toybox.knockdowns import Restoration
from physics.pieces.layout import Layout, layout_of
from scenes.toybox.shelf import table_picture
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Label, Picture, Row, Widget

_PICTURE_PX = (400, 280)


def open_clash(
    ui: Interface, now: Layout, restoration: Restoration, keep_both: Callable[[], None]
) -> None:
    def put_back() -> None:
        ui.close()
        keep_both()

    def card(name: str, layout: Layout, words: str, go: Callable[[], None]) -> Widget:
        picture = Picture(table_picture(layout, _PICTURE_PX), 170)
        face = Column([picture, Label(words, 17, heavy=True, align=MIDDLE)], 0)
        return Button(name, "", go, primary=name == "keep-both", face=face, width=290)

    cards = [
        card("keep-both", layout_of(restoration.table.poses), _("Put it back"), put_back),
        card("back", now, _("Leave it like this"), ui.close),
    ]
    note = _("Nothing is lost. If you put it back, the other one waits among your tables.")
    rows = [Row(cards, 4, align=MIDDLE), Label(note, 16, align=MIDDLE)]
    ui.open(Dialog(partial(sheet, _("Something new is in the way"), rows, 640, 4)))
