"""The dialog of one of the family's own challenges: play, send, change, copy or delete it."""

from collections.abc import Callable
from functools import partial

from assets.language import _
from match.challenges.built import BuiltChallenge
from match.challenges.files import read_any
from match.challenges.shelf import Endless, Listed, keep_own, send
from match.saves.folder import delete_save
from match.toybox.shelf import OpenTable
from scenes.challenges import wording
from scenes.challenges.shelf.pictures import LARGE_PX, challenge_picture
from scenes.challenges.solo import take_up
from scenes.engine.folders import open_folder
from scenes.engine.scene import Scene
from scenes.play.destinations import MakeChallenge
from scenes.ui.attempt import attempt
from scenes.ui.controls import Button
from scenes.ui.forms import back_button, sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Label, Picture, Row, Widget


def open_own_card(scene: Scene, listed: Listed, relist: Callable[[], None]) -> None:
    ui, app, challenge, path = scene.ui, scene.app, listed.challenge, listed.path
    assert path and not isinstance(challenge, Endless)

    def send_it() -> None:
        sent = send(app.home, challenge)
        open_folder(ui, sent.parent)
        ui.toast(_("Saved as {path}").format(path=sent.name))

    def change() -> None:
        sentence = challenge.sentence if isinstance(challenge, BuiltChallenge) else ""
        app.go(MakeChallenge(OpenTable(app.home, read_any(path).value), sentence))

    def delete() -> None:
        delete_save(path)
        ui.close()

    def ask_to_delete() -> None:
        buttons = [
            Button("delete", _("Delete"), partial(attempt, ui, delete, relist), grow=True),
            Button("keep", _("Keep it"), ui.close, primary=True, grow=True),
        ]
        rows = [Label(wording.title(listed), heavy=True, align=MIDDLE), Row(buttons)]
        ui.open(Dialog(partial(sheet, _("Delete this challenge for ever?"), rows, 560)))

    def build() -> Widget:
        wide, copy = partial(Button, grow=True, points=16), partial(keep_own, app.home, challenge)
        buttons = [
            wide("send", _("Send a copy"), partial(attempt, ui, send_it, relist)),
            wide("change", _("Change"), partial(attempt, ui, change, relist)),
            wide("copy", _("Make a copy"), partial(attempt, ui, copy, relist)),
            wide("delete", _("Delete"), ask_to_delete),
        ]
        play = partial(take_up, app, listed)
        rows = [
            Picture(challenge_picture(challenge, LARGE_PX), 190),
            Label(wording.sentence(listed), align=MIDDLE, lines=3),
            Row(buttons, 0),
            Row([back_button(ui.close), Button("play", _("Play"), play, primary=True, grow=True)]),
        ]
        return sheet(wording.title(listed), rows, 620, 4)

    ui.open(Dialog(build))
