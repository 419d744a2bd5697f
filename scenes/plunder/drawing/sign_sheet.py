"""Draws any number of signs over the table, crisply, in one draw call."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from panda3d.core import NodePath, SamplerState, Texture
from PIL import Image

from assets.mesh import Mesh
from assets.painting import load_picture
from assets.palette import WHITE
from assets.plunder.signs import Sign
from scenes.engine.looks import see_through
from scenes.ui.strokes import Box

CORNERS = np.array([(0, 1), (1, 1), (1, 0), (0, 0)])
TWO_TRIANGLES = np.array([0, 1, 2, 0, 2, 3])
UNDER_THE_PANELS = -1
SMALLEST_PIXELS = 10


@lru_cache(maxsize=512)
def size_of(sign: Sign) -> tuple[int, int]:
    return sign.size()


def centred(sign: Sign, x: float, y: float, window_width: int) -> Box:
    """If its middle is in the window, all of its width is."""
    width, height = size_of(sign)
    left = round(x - width / 2)
    if 0 <= x < window_width:
        left = min(max(left, 0), window_width - width)
    return Box(left, round(y - height / 2), width, height)


class SignSheet:
    def __init__(self, overlay: NodePath) -> None:
        self._root = see_through(overlay.attach_new_node("signs"))
        self._root.set_bin("fixed", UNDER_THE_PANELS)
        self._texture = Texture()
        self._texture.minfilter = self._texture.magfilter = SamplerState.FT_nearest
        self._clear(512)

    def draw(self, signs: Sequence[tuple[Sign, Box]], window: tuple[int, int]) -> None:
        self._root.get_children().detach()
        if not signs:
            return
        self._stock([sign for sign, _ in signs])
        boxes = np.array([box for _, box in signs])
        slots = np.array([self._slots[sign] for sign, _ in signs])
        spans = boxes[:, None, 2:] * CORNERS
        x, y = ((boxes[:, None, :2] + spans) / window).reshape(-1, 2).T
        u, v = ((slots[:, None] + spans) / self._atlas.width).reshape(-1, 2).T
        points = np.column_stack([2 * x - 1, 0 * x, 1 - 2 * y])
        triangles = 4 * np.arange(len(signs))[:, None] + TWO_TRIANGLES
        mesh = Mesh.of(points, (0, -1, 0), triangles, WHITE, np.column_stack([u, 1 - v]))
        mesh.node(self._root, self._texture)

    def _clear(self, side: int) -> None:
        self._atlas = Image.new("RGBA", (side, side))
        self._slots: dict[Sign, tuple[int, int]] = {}
        self._x = self._y = self._shelf_height = 0

    def _stock(self, signs: list[Sign]) -> None:
        """Signs that are no longer shown go when the atlas is full. Only then does it grow."""
        if all(sign in self._slots for sign in signs):
            return
        side = self._atlas.width
        while not all(map(self._add, signs)):
            self._clear(side)
            side *= 2
        load_picture(self._texture, self._atlas)

    def _add(self, sign: Sign) -> bool:
        if sign in self._slots:
            return True
        width, height = sign.size()
        if self._x + width > self._atlas.width:
            self._x, self._y, self._shelf_height = 0, self._y + self._shelf_height, 0
        if self._y + height > self._atlas.height or width > self._atlas.width:
            return False
        self._slots[sign] = self._x, self._y
        self._atlas.paste(sign.picture(), self._slots[sign])
        self._x, self._shelf_height = self._x + width, max(self._shelf_height, height)
        return True
