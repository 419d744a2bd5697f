"""Tries a change to the player's files from a dialog."""

from collections.abc import Callable
from functools import partial

from assets.language import _, explain
from rules.errors import ToppletopError
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Label, Row


def attempt(ui: Interface, change: Callable[[], object], after: Callable[[], None]) -> None:
    """Closes the dialog if it works."""
    try:
        change()
    except ToppletopError as error:
        ui.refuse(explain(error))
    except OSError as error:
        ui.refuse(_("That didn't work: {cause}").format(cause=error.strerror or error))
    else:
        ui.close()
    after()


def ask_to_delete(
    ui: Interface, question: str, name: str, delete: Callable[[], None], after: Callable[[], None]
) -> None:
    """From the thing's own dialog, which closes too if it is deleted."""

    def delete_and_close() -> None:
        delete()
        ui.close()

    buttons = [
        Button("delete", _("Delete"), partial(attempt, ui, delete_and_close, after), grow=True),
        Button("keep", _("Keep it"), ui.close, primary=True, grow=True),
    ]
    rows = [Label(name, heavy=True, align=MIDDLE), Row(buttons)]
    ui.open(Dialog(partial(sheet, question, rows, 560)))
