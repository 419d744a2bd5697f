"""The one dialog that copies, sends and deletes a file: a game, a table, a map or a challenge."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from assets.language import _
from scenes.engine.folders import open_folder
from scenes.ui.asking import ask_first, try_change
from scenes.ui.controls import Button
from scenes.ui.forms import back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.widgets import MIDDLE, Label, Row, Widget


@dataclass(frozen=True)
class OwnFile:
    """Any of its changes may raise a ToppletopError or an OSError."""

    title: str
    # To be asked before it is deleted, with any more lines.
    question: str
    delete: Callable[[], object] | None
    # Called once any change has been tried.
    after: Callable[[], None]
    # Gives the copy that is to be sent.
    send: Callable[[], Path] | None = None
    copy: Callable[[], object] | None = None
    notes: Sequence[str] = ()


def ask_to_delete(ui: Interface, file: OwnFile, *, closes_card: bool = False) -> None:
    def delete() -> None:
        assert file.delete
        file.delete()
        if closes_card:
            ui.close()

    rows = [Label(file.title, heavy=True, align=MIDDLE)]
    rows += [Label(note, align=MIDDLE) for note in file.notes]
    go_ahead = Button("delete", _("Delete"), partial(try_change, ui, delete, file.after))
    ask_first(ui, file.question, rows, go_ahead)


def file_card(
    ui: Interface, file: OwnFile, rows: Sequence[Widget], buttons: Sequence[Button], title: str = ""
) -> Widget:
    """`rows` show it, and `buttons` are what only its kind of file has."""

    def send() -> None:
        assert file.send
        sent = file.send()
        open_folder(ui, sent.parent)
        ui.toast(_("Send {path} to a friend, who can Import it.").format(path=sent.name), seconds=9)

    wide = partial(Button, grow=True, points=16)
    unsaved = None if file.delete else _("It isn’t one of your own tables yet")
    changes = [
        file.copy
        and wide("copy", _("Make a copy"), partial(try_change, ui, file.copy, file.after)),
        wide("send", _("Send a copy"), partial(try_change, ui, send, file.after)),
        wide("delete", _("Delete"), partial(ask_to_delete, ui, file, closes_card=True), unsaved),
    ]
    last = [back_button(ui.close), *(replace(button, grow=True) for button in buttons)]
    return sheet(title or file.title, [*rows, Row(changes, 0), Row(last, 0)], 600, 4)
