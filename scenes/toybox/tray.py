"""The tray of pieces and colours, and what has been chosen from it."""

from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image

from assets.language import _
from assets.toys import icons
from assets.toys.paintwork import FINISHES
from assets.toys.pictures import SIDE_PX, piece_picture
from match.toybox.survey import Stance
from physics.pieces.geometry import ways_up
from rules.events import Kind
from scenes.background import when_drawn
from scenes.ui.controls import Button
from scenes.ui.widgets import MIDDLE, Badge, Column, Label, Panel, Picture, Row, Tone, Widget

BLOCKS = (
    *(Kind.CUBE, Kind.BRICK, Kind.PLANK, Kind.DOMINO, Kind.DISC, Kind.ROOF),
    *(Kind.BALL, Kind.STONE, Kind.IMP, Kind.CARD, Kind.SCREEN),
)
PARTS = (
    *(Kind.GATE, Kind.TRACK, Kind.LEFT_BEND, Kind.RIGHT_BEND, Kind.BELL, Kind.FINGER),
    *(Kind.WEDGE, Kind.STEEL_BALL, Kind.SEE_SAW, Kind.POPPER, Kind.SWING),
)
KINDS = (*BLOCKS, *PARTS)
_ON_DRAWERS = {"blocks": (Kind.BRICK, Kind.CUBE), "machines": (Kind.GATE, Kind.BELL)}
SIDE_WIDTH = 132
_BLANK = Image.new("RGBA", (SIDE_PX, SIDE_PX))
# Both face the player, and the imp is on its feet.
_FIRST_STANCES = {Kind.IMP: Stance(Kind.IMP, 180, 1), Kind.SCREEN: Stance(Kind.SCREEN, 180)}


class Tray:
    """Each kind of piece stays turned and tipped as it last was."""

    def __init__(self) -> None:
        self.kind = Kind.BRICK
        self.colour = 0
        self._stances = {kind: _FIRST_STANCES.get(kind, Stance(kind)) for kind in Kind}
        self._pictures: dict[Kind, Image.Image] = {}
        self._built: tuple[object, Widget] | None = None

    @property
    def stance(self) -> Stance:
        return self._stances[self.kind]

    @stance.setter
    def stance(self, stance: Stance) -> None:
        self.kind, self._stances[stance.kind] = stance.kind, stance

    def copied(self) -> "Tray":
        tray = Tray()
        tray.kind, tray.colour, tray._stances = self.kind, self.colour, dict(self._stances)
        return tray

    def next_colour(self) -> None:
        self.colour = (self.colour + 1) % len(FINISHES)

    @property
    def drawer(self) -> Sequence[Kind]:
        """The one that is open."""
        return PARTS if self.kind in PARTS else BLOCKS

    def pieces(
        self, take: Callable[[Kind], None], *, in_use: bool, has_drawers: bool = True
    ) -> Widget:
        """It is asked for in every frame, and seldom changes."""
        pictures = [id(self._picture(kind)) for kind in self.drawer]
        state = (take, in_use, has_drawers, self.kind, pictures)
        if not self._built or self._built[0] != state:
            row = [self.button(kind, take, in_use=in_use) for kind in self.drawer]
            tabs = self._tabs(take) if has_drawers else None
            self._built = (state, Panel(Row([tabs, *row], 0), Tone.DARK, 3))
        return self._built[1]

    def button(self, kind: Kind, take: Callable[[Kind], None], *, in_use: bool) -> Widget:
        is_chosen, face = in_use and kind is self.kind, Picture(self._picture(kind), 50)
        return Button(f"piece:{kind}", "", partial(take, kind), chosen=is_chosen, face=face)

    def _picture(self, kind: Kind) -> Image.Image:
        """The last one serves while another colour is being drawn."""
        drawn = when_drawn(piece_picture, kind, FINISHES[self.colour], self._stances[kind].way_up)
        self._pictures[kind] = drawn or self._pictures.get(kind, _BLANK)
        return self._pictures[kind]

    def _tabs(self, take: Callable[[Kind], None]) -> Widget:
        """One button, with a picture of what is in the other drawer."""
        name, shown = ("blocks", BLOCKS) if self.drawer is PARTS else ("machines", PARTS)
        first = Kind.BRICK if shown is BLOCKS else shown[0]
        face = Picture(icons.drawer(*_ON_DRAWERS[name]), 50)
        return Button(f"drawer:{name}", "", partial(take, first), primary=True, face=face)

    def handles(self, turn: Callable[[], None], tip: Callable[[], None]) -> Widget:
        can_tip = len(ways_up(self.kind)) > 1 or self.stance.lies
        refusal = None if can_tip else _("This piece has only one way up")
        buttons = [
            Button("turn", "", turn, face=labelled(icons.turn(), _("Turn")), width=SIDE_WIDTH / 2),
            Button("tip", "", tip, refusal, face=labelled(icons.tip(), _("Tip")), grow=True),
        ]
        return Row(buttons, 0)


def colours(chosen: int | None, choose: Callable[[int], object], across: int = 3) -> Widget:
    buttons = [
        Button(
            f"colour:{colour or 'wood'}",
            "",
            partial(choose, number),
            chosen=number == chosen,
            face=Badge(colour, 26) if colour else Picture(icons.plain_wood(), 26),
        )
        for number, colour in enumerate(FINISHES)
    ]
    firsts = range(0, len(buttons), across)
    return Column([Row(buttons[n : n + across], 0, align=MIDDLE) for n in firsts], 0)


def labelled(picture: Image.Image, text: str) -> Widget:
    return Column([Picture(picture, 34), Label(text, 13, heavy=True, align=MIDDLE, lines=1)], 0)


def beside(picture: Image.Image, text: str, points: float = 15) -> Widget:
    return Row([Picture(picture, 36), Label(text, points, heavy=True, lines=2, grow=True)], 4)
