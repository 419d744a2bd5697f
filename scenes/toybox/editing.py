"""Copying and pasting, and the buttons for several pieces at once."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from assets.language import _
from assets.sounds import Sound
from assets.toys import icons
from physics.pieces.layout import layout_of
from rules.errors import IllegalMoveError, translatable
from scenes.input.actions import KeyAction
from scenes.toybox.tools.selecting import Carrying, Selecting, take_copy
from scenes.toybox.tray import SIDE_WIDTH, colours, labelled
from scenes.toybox.worker import Worker
from scenes.ui.controls import Button
from scenes.ui.widgets import Column, Row, Widget


def select_all(worker: Worker) -> None:
    worker.take_tool(Selecting)
    assert isinstance(worker.gesture, Selecting)
    worker.gesture.select(list(worker.hands.box.survey.poses))


def copy(worker: Worker) -> None:
    selected = worker.gesture.selected if isinstance(worker.gesture, Selecting) else {}
    if not selected:
        raise IllegalMoveError(translatable("Select some pieces first: drag round them."))
    worker.scene.app.copied = layout_of(selected)
    worker.scene.play(Sound.TICK)


def cut(worker: Worker) -> None:
    copy(worker)
    worker.gesture.on_action(KeyAction.REMOVE)


def paste(worker: Worker) -> None:
    if not worker.scene.app.copied:
        raise IllegalMoveError(translatable("Nothing has been copied yet."))
    take_copy(worker, worker.scene.app.copied)


def duplicate(worker: Worker) -> None:
    copy(worker)
    paste(worker)


SHORTCUTS = {"a": select_all, "c": copy, "x": cut, "v": paste, "d": duplicate}


def panel(worker: Worker) -> Widget | None:
    gesture, turn = worker.gesture, KeyAction.TURN_LEFT

    def button(name: str, picture: Image.Image, words: str, do: Callable[[], object]) -> Widget:
        face, width = labelled(picture, words), SIDE_WIDTH / 2
        return Button(name, "", partial(worker.attempt, do), face=face, width=width)

    if not isinstance(gesture, Selecting | Carrying):
        return None
    if not gesture.has_hold or gesture.is_engaged:
        pasting = button("paste", icons.copy(), _("Paste"), partial(paste, worker))
        every = button("select-all", icons.select(), _("All"), partial(select_all, worker))
        return Row([every, pasting if worker.scene.app.copied else None], 0)
    copying = button("copy", icons.copy(), _("Copy"), partial(duplicate, worker))
    turning = button("turn", icons.turn(), _("Turn"), partial(gesture.on_action, turn))
    paints = colours(None, lambda colour: worker.attempt(partial(gesture.paint, colour)))
    buttons = Row([turning, copying if isinstance(gesture, Selecting) else None], 0)
    return Column([buttons, paints], 4, width=SIDE_WIDTH)
