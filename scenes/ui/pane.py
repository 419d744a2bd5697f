"""One tree of widgets on the screen: a single picture, and so a single draw call."""

from collections.abc import Callable
from enum import Enum

from panda3d.core import CardMaker, NodePath, SamplerState, Texture, TransparencyAttrib

from assets.painting import load_picture
from scenes.ui.controls import Control
from scenes.ui.sheet import Attention, Box, Sheet
from scenes.ui.widgets import Size, Widget

Build = Callable[[], Widget | None]
SMALLEST_SCALE = 0.3


class Anchor(Enum):
    """How far across and down the window. Panes with one anchor stack, away from the edge."""

    TOP_LEFT = 0.0, 0.0
    TOP_RIGHT = 1.0, 0.0
    BOTTOM_LEFT = 0.0, 1.0
    BOTTOM_RIGHT = 1.0, 1.0
    TOP = 0.5, 0.0
    BOTTOM = 0.5, 1.0
    LEFT = 0.0, 0.5
    CENTRE = 0.5, 0.5

    def __init__(self, across: float, down: float) -> None:
        self.across, self.down = across, down


class Pane:
    def __init__(self, parent: NodePath, build: Build, anchor: Anchor, order: int) -> None:
        self.build = build
        self.anchor = anchor
        self.widget: Widget | None = None
        self._controls: dict[str, Control] | None = None
        self.box = Box(0, 0, 0, 0)
        self.sheet = Sheet((0, 0), 1, Attention())
        self._painted: object = None
        self._placed: object = None
        self._loaded: Sheet | None = None
        self._texture = Texture()
        self._texture.minfilter = self._texture.magfilter = SamplerState.FT_nearest
        card = CardMaker("pane")
        card.set_frame(0, 1, -1, 0)
        self.node = parent.attach_new_node(card.generate())
        self.node.set_texture(self._texture)
        self.node.set_transparency(TransparencyAttrib.M_alpha)
        self.node.set_bin("fixed", order)
        self.node.hide()

    def rebuild(self, *, hidden: bool = False) -> bool:
        """Says whether it now describes something else. Its callbacks are new either way."""
        before, self.widget = self.widget, None if hidden else self.build()
        self._controls = None
        return self.widget != before

    @property
    def controls(self) -> dict[str, Control]:
        if self._controls is None:
            found = self.widget.walk() if self.widget else ()
            self._controls = {each.name: each for each in found if isinstance(each, Control)}
        return self._controls

    def paint(self, scale: float, room: Size, attention: Attention) -> bool:
        """Paints it if it has changed, smaller if it wouldn't fit. Says whether it had."""
        attention = attention.among(self.controls)
        wanted = (self.widget, scale, room, attention) if self.widget else None
        if wanted == self._painted:
            return False
        self._painted = wanted
        if self.widget is None:
            self.sheet = Sheet((0, 0), 1, attention)
            self.node.hide()
            return True
        width, height = self.widget.size(scale, room[0])
        while height > room[1] and scale > SMALLEST_SCALE:
            scale *= max(room[1] / height - 0.005, 0.9)
            width, height = self.widget.size(scale, room[0])
        self.sheet = Sheet((max(width, 1), max(height, 1)), scale, attention)
        self.widget.paint(self.sheet, Box(0, 0, width, height))
        self.node.show()
        return True

    def load_texture(self) -> None:
        """Call it before a frame is drawn."""
        if self.widget and self._loaded is not self.sheet:
            self._loaded = self.sheet
            load_picture(self._texture, self.sheet.image())

    def place(self, x: int, y: int, window: Size) -> bool:
        self.box = Box(x, y, *self.sheet.size)
        if self._placed == (self.box, window):
            return False
        self._placed = (self.box, window)
        if self.widget:
            self.node.set_pos(2 * x / window[0] - 1, 0, 1 - 2 * y / window[1])
            self.node.set_scale(2 * self.box.width / window[0], 1, 2 * self.box.height / window[1])
        return True

    def box_of(self, name: str) -> Box | None:
        box = self.sheet.boxes.get(name)
        return box.moved(self.box.x, self.box.y) if box else None
