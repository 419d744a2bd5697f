"""Big words that pop up over the table, and float away."""

from dataclasses import dataclass
from functools import lru_cache, partial

from panda3d.core import CardMaker, NodePath, Texture

from assets.lettering import text_width
from assets.painting import Canvas, to_texture
from assets.palette import INK, Rgb
from scenes.background import ahead
from scenes.engine.camera import Position
from scenes.engine.looks import see_through
from scenes.engine.scene import Scene

_PIXELS = 96
# Of a picture's height, which has room to spare.
_INK_SHARE = 0.7
_POP_S, _FADE_S = 0.16, 0.3
_RISE = 0.1
# How far from the window's middle one may be, where 1 is the edge.
_REACH = 0.5
_WIDEST_UNITS = 640
# Beside whatever stands in the middle, and no wider than this share of the window.
_ASIDE = (-0.5, -0.3)
_WIDEST_ASIDE = 0.44
_UNDER_THE_PANES = -1


@dataclass
class _Callout:
    text: str
    node: NodePath
    place: tuple[float, float]
    size: tuple[float, float]
    seconds: float
    age_s: float = 0.0


@lru_cache(maxsize=24)
def _lettering(text: str, paint: Rgb) -> Texture:
    width, height = text_width(text, _PIXELS, True) + _PIXELS // 2, _PIXELS * 3 // 2
    canvas = Canvas(width, height, (*INK, 0), zoom=1)
    canvas.text((width / 2, height / 2), text, _PIXELS, paint, outline=INK)
    return to_texture(canvas.image())


def letter_ahead(text: str, paint: Rgb) -> None:
    ahead(partial(_lettering, text, paint))


class Callouts:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._shown: dict[object, _Callout] = {}

    @property
    def texts(self) -> list[str]:
        return [callout.text for callout in self._shown.values()]

    def show(
        self,
        slot: object,
        text: str,
        paint: Rgb,
        at: Position | None,
        points: float,
        seconds: float,
    ) -> None:
        """Where that point is seen now, or else to one side. It replaces any other in its slot."""
        self._remove(slot)
        card, texture = CardMaker("callout"), _lettering(text, paint)
        card.set_frame(-1, 1, -1, 1)
        node = see_through(self._scene.ui.root.attach_new_node(card.generate()))
        node.set_texture(texture)
        node.set_bin("fixed", _UNDER_THE_PANES)
        room = _WIDEST_ASIDE * self._scene.app.window.size[0] / self._scene.ui.scale
        zoom = min(points / _PIXELS, (room if at is None else _WIDEST_UNITS) / texture.get_x_size())
        size = (texture.get_x_size() * zoom, texture.get_y_size() * zoom)
        place = _ASIDE if at is None else self._place_of(at)
        self._shown[slot] = _Callout(text, node, place, size, seconds)
        self.advance(0)

    def clear(self) -> None:
        for slot in list(self._shown):
            self._remove(slot)

    def advance(self, dt_s: float) -> None:
        scene = self._scene
        (width, height), still = scene.app.window.size, scene.app.settings.reduced_motion
        for slot, callout in list(self._shown.items()):
            callout.age_s += dt_s
            scene.app.redraw()
            if callout.age_s >= callout.seconds:
                self._remove(slot)
                continue
            popped = min(callout.age_s / _POP_S, 1)
            zoom = scene.ui.scale * (1 if still else 0.4 + 1.7 * popped - 1.1 * popped**2)
            rise = 0 if still else _RISE * callout.age_s / callout.seconds
            x, y = callout.place[0], callout.place[1] + rise
            callout.node.set_pos(x, 0, self._clear_of_panes(x, y, callout.size))
            callout.node.set_scale(
                zoom * callout.size[0] / width, 1, zoom * callout.size[1] / height
            )
            callout.node.set_alpha_scale(min((callout.seconds - callout.age_s) / _FADE_S, 1))

    def _clear_of_panes(self, x: float, y: float, size: tuple[float, float]) -> float:
        """The nearest height to `y` at which no pane at the top or the bottom covers it."""
        ui, (width, height) = self._scene.ui, self._scene.app.window.size
        half_x, half_y = size[0] * ui.scale / width, size[1] * ui.scale / height * _INK_SHARE
        lowest, highest = -1.0, 1.0
        for left, top, across, down in (pane.box for pane in ui.panes if not ui.dialogs):
            if abs((2 * left + across) / width - 1 - x) < half_x + across / width:
                if 2 * top + down < height:
                    highest = min(highest, 1 - 2 * (top + down) / height)
                else:
                    lowest = max(lowest, 1 - 2 * top / height)
        return min(max(y, lowest + half_y), highest - half_y)

    def _place_of(self, point: Position) -> tuple[float, float]:
        (width, height), seen = self._scene.app.window.size, self._scene.camera.to_screen(point)
        x, y = 2 * seen.x / width - 1, 1 - 2 * seen.y / height
        return min(max(x, -_REACH), _REACH), min(max(y, -_REACH), _REACH)

    def _remove(self, slot: object) -> None:
        if callout := self._shown.pop(slot, None):
            callout.node.remove_node()
