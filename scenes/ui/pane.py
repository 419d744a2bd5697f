"""One tree of widgets on the screen: a single picture, and so a single draw call."""

from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum
from functools import partial

import numpy as np
from numpy.typing import NDArray
from panda3d.core import CardMaker, NodePath, SamplerState, Texture, TransparencyAttrib

from scenes.background import Queue, start
from scenes.ui.controls import Control
from scenes.ui.sheet import Attention, Sheet
from scenes.ui.strokes import Box, changed_areas, painted
from scenes.ui.widgets import Size, Widget

Build = Callable[[], Widget | None]
Patch = tuple[Box, NDArray[np.uint8]]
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
        # What its texture shows, and the patches that are being painted to bring that up to date.
        self._loaded: Sheet | None = None
        self._painting: tuple[Sheet, Future[list[Patch]]] | None = None
        self._window: Size = (1, 1)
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
            self._loaded = self._painting = None
            self.node.hide()
            return True
        width, height = self.widget.size(scale, room[0])
        while height > room[1] and scale > SMALLEST_SCALE:
            scale *= max(room[1] / height - 0.005, 0.9)
            width, height = self.widget.size(scale, room[0])
        self.sheet = Sheet((max(width, 1), max(height, 1)), scale, attention)
        self.widget.paint(self.sheet, Box(0, 0, width, height))
        return True

    @property
    def is_behind(self) -> bool:
        """Whether its picture has yet to show what it describes."""
        return bool(self.widget) and self._loaded is not self.sheet

    def load_texture(self) -> None:
        """Call it before a frame is drawn. Until the new picture is painted, the old one stays."""
        self._load_if_painted()
        if self.is_behind and not self._painting:
            painting = start(Queue.PANELS, partial(_patches, self._loaded, self.sheet))
            self._painting = self.sheet, painting
            self._load_if_painted()

    def place(self, x: int, y: int, window: Size) -> bool:
        before = self.box, self._window
        self.box, self._window = Box(x, y, *self.sheet.size), window
        has_moved = before != (self.box, window)
        if has_moved and self._loaded and self._loaded.size == self.sheet.size:
            self._move_node(self.sheet.size)
        return has_moved

    def _load_if_painted(self) -> None:
        if not (self._painting and self._painting[1].done()):
            return
        sheet, patches, self._painting = self._painting[0], self._painting[1].result(), None
        texture, (width, height) = self._texture, sheet.size
        if not self._loaded or self._loaded.size != sheet.size:
            texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba8)
        pixels = np.asarray(texture.modify_ram_image()).reshape(height, width, 4)[::-1]
        for (x, y, across, down), patch in patches:
            pixels[y : y + down, x : x + across] = patch
        self._loaded = sheet
        self._move_node(sheet.size)
        self.node.show()

    def _move_node(self, size: Size) -> None:
        (x, y, _, _), (width, height) = self.box, self._window
        self.node.set_pos(2 * x / width - 1, 0, 1 - 2 * y / height)
        self.node.set_scale(2 * size[0] / width, 1, 2 * size[1] / height)

    def box_of(self, name: str) -> Box | None:
        box = self.sheet.boxes.get(name)
        return box.moved(self.box.x, self.box.y) if box else None


def _patches(before: Sheet | None, now: Sheet) -> list[Patch]:
    areas = [whole := Box(0, 0, *now.size)]
    if before and before.size == now.size:
        areas = changed_areas(before.strokes, now.strokes, whole)
    contents = (painted(now.strokes, area).tobytes("raw", "BGRA") for area in areas)
    return [
        (area, np.frombuffer(content, np.uint8).reshape(area.height, area.width, 4))
        for area, content in zip(areas, contents, strict=True)
    ]
