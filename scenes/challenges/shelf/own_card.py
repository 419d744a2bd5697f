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
from scenes.engine.scene import Scene
from scenes.play.destinations import MakeChallenge
from scenes.play.file_card import OwnFile, file_card
from scenes.ui.asking import try_change
from scenes.ui.controls import Button
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Label, Picture


def open_own_card(scene: Scene, listed: Listed, relist: Callable[[], None]) -> None:
    ui, app, challenge, path = scene.ui, scene.app, listed.challenge, listed.path
    assert path and not isinstance(challenge, Endless)

    def change() -> None:
        sentence = "" if challenge.plan.seats else challenge.sentence
        app.go(MakeChallenge(OpenTable(app.home, read_any(path).value), sentence))

    sent, copy = partial(send, app.home, challenge), partial(keep_own, app.home, challenge)
    question, delete = _("Delete this challenge for ever?"), partial(delete_save, path)
    file = OwnFile(wording.title(listed), question, delete, relist, sent, copy)
    rows = [
        Picture(challenge_picture(challenge, LARGE_PX), 190),
        Label(wording.sentence(listed), align=MIDDLE, lines=3),
    ]
    buttons = [
        Button("change", _("Change"), partial(try_change, ui, change, relist)),
        Button("play", _("Play"), partial(take_up, app, listed), primary=True),
    ]
    ui.open(Dialog(partial(file_card, ui, file, rows, buttons)))
