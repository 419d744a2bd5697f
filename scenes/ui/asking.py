"""Asks before something is lost, and tries a change to the player's files from a dialog."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from assets.language import _, explain
from rules.errors import ToppletopError
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Row, Widget


def try_change(ui: Interface, change: Callable[[], object], after: Callable[[], None]) -> None:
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


def ask_first(ui: Interface, question: str, rows: Sequence[Widget], go_ahead: Button) -> None:
    """Before something is lost. Space, Enter and Esc all keep it."""
    keep = Button("keep", _("Keep it"), ui.close, primary=True, grow=True)
    buttons = Row([replace(go_ahead, grow=True), keep])
    ui.open(Dialog(partial(sheet, question, [*rows, buttons], 560)))
