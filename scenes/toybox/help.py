"""One page on what the toy box can do that its buttons don't show."""

from functools import partial

from assets.language import _
from assets.toys import icons
from assets.toys.pictures import piece_picture
from match.setup import Colour
from rules.events import Kind
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.table.gestures.gesture import naming_keys
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Label, Picture, Row, Widget


def open_help(scene: Scene) -> None:
    toy = partial(piece_picture, colour=Colour.RED)
    tips = (
        (icons.turn(), _("{left} and {right} turn a piece, and {tip} tips it over.")),
        (toy(Kind.DOMINO), _("Drag to lay a row. A wall turns a corner where you do.")),
        (
            toy(Kind.PLANK),
            _("Point a plank beside something to lean it, or drag it from high to low."),
        ),
        (toy(Kind.IMP, way_up=1), _("Point through a gateway to slide a piece in.")),
        (icons.flick(), _("With Flick, let go on a building to throw at that very spot.")),
        (icons.select(), _("With Pick up, drag round pieces to move, copy, turn or paint them.")),
        (
            toy(Kind.GATE),
            _("Among the machines, drag a gate to lay a marble run. Then press Go, or {go}."),
        ),
    )
    rows: list[Widget] = [
        Row([Picture(picture, 48, width=56), Label(naming_keys(scene, words), 17, grow=True)], 8)
        for picture, words in tips
    ]
    close = Button("back", _("Close"), scene.ui.close, primary=True, action=KeyAction.RULES)
    scene.ui.open(Dialog(partial(sheet, _("Toy box"), [*rows, close], 720, 2)))
