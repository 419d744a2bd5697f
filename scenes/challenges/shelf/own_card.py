"""The dialog of one of the family's own challenges: play, send, change, copy or delete it."""

from collections.abc import Callable
from functools import partial

from assets.language import _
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
from scenes.ui.attempt import ask_to_delete, attempt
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
        ui.toast(_("Send {path} to a friend, who can Import it.").format(path=sent.name), seconds=9)

    def change() -> None:
        sentence = "" if challenge.plan.seats else challenge.sentence
        app.go(MakeChallenge(OpenTable(app.home, read_any(path).value), sentence))

    def build() -> Widget:
        wide, copy = partial(Button, grow=True, points=16), partial(keep_own, app.home, challenge)
        question, title = _("Delete this challenge for ever?"), wording.title(listed)
        delete = partial(ask_to_delete, ui, question, title, partial(delete_save, path), relist)
        buttons = [
            wide("send", _("Send a copy"), partial(attempt, ui, send_it, relist)),
            wide("change", _("Change"), partial(attempt, ui, change, relist)),
            wide("copy", _("Make a copy"), partial(attempt, ui, copy, relist)),
            wide("delete", _("Delete"), delete),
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
