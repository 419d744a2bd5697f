"""Shows a drag without a word: a dotted path, and a pointer that presses, moves and lets go."""

import math
from dataclasses import dataclass

from panda3d.core import CardMaker, LVecBase2f, NodePath, Vec2
from PIL import Image

from assets.painting import to_texture
from assets.toys import pointer_pictures
from match.setup import Colour
from scenes.engine.looks import see_through
from scenes.engine.scene import Scene
from scenes.engine.tweens import smooth
from scenes.ui.widgets import badge_picture

# When the pointer presses, sets off, arrives and lets go, and when it all starts again.
PRESS_S, _SETS_OFF_S, _ARRIVES_S, RELEASE_S, LOOP_S = 0.5, 0.9, 1.9, 2.6, 3.2
_UNDER_THE_PANES, _OVER_THE_PANES = -2, 5
_DOT_PITCH = 24
_MOST_DOTS = 20
# Then the cue keeps still, so that a lesson that was left open draws nothing.
_LOOPS = 6


@dataclass(frozen=True)
class Drag:
    start: Vec2
    end: Vec2

    def pointer_at(self, time_s: float) -> Vec2:
        share = min(max((time_s - _SETS_OFF_S) / (_ARRIVES_S - _SETS_OFF_S), 0), 1)
        return Vec2(self.start + (self.end - self.start) * smooth(share))


class DragCue:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.root: NodePath = see_through(scene.ui.root.attach_new_node("drag cue"))
        self.root.hide()
        dot = _card(pointer_pictures.dot(), 13)
        self._dots = [dot.copy_to(self.root) for _ in range(_MOST_DOTS)]
        self._head = _card(pointer_pictures.arrowhead(), 30).copy_to(self.root)
        self._pointers = [
            _card(pointer_pictures.pointer(pressed=pressed), 170).copy_to(self.root)
            for pressed in (False, True)
        ]
        self._shown: object = None
        self._invited_s = 0.0

    def invite(self, drag: Drag | None, dt_s: float) -> None:
        """Each frame that waits for the player, it plays that drag round and round."""
        self._invited_s = self._invited_s + dt_s if drag else 0.0
        moves = self._invited_s < _LOOPS * LOOP_S and not self._scene.app.settings.reduced_motion
        self.show(drag, self._invited_s % LOOP_S if moves else PRESS_S)

    def show(self, drag: Drag | None, time_s: float = 0.0, *, with_path: bool = True) -> None:
        (width, height), scale = self._scene.app.window.size, self._scene.ui.scale
        wanted = drag and (drag, time_s, with_path, width, height, scale)
        if wanted == self._shown:
            return
        self._shown = wanted
        self._scene.app.redraw()
        if drag is None:
            self.root.hide()
            return
        self.root.show()
        self.root.set_pos_hpr_scale(-1, 0, 1, 0, 0, 0, 2 / width, 1, 2 / height)
        way = drag.end - drag.start
        # A click is on a button, which mustn't hide it.
        self.root.set_bin("fixed", _UNDER_THE_PANES if way.length() else _OVER_THE_PANES)
        steps = min(round(way.length() / scale / _DOT_PITCH), _MOST_DOTS) if with_path else 0
        for number, dot in enumerate(self._dots, 1):
            _put(dot, drag.start + way * (number / steps) if number < steps - 1 else None, scale)
        _put(self._head, drag.end - way.normalized() * 20 * scale if steps > 1 else None, scale)
        self._head.set_r(math.degrees(math.atan2(way.x, -way.y)))
        for pressed, pointer in enumerate(self._pointers):
            is_it = bool(pressed) == (PRESS_S <= time_s < RELEASE_S)
            _put(pointer, drag.pointer_at(time_s) if is_it else None, scale)


class ScreenMark:
    """A dot at one pixel, under the panes."""

    def __init__(self, scene: Scene, colour: Colour | None = None) -> None:
        """With a colour, it is that one's badge."""
        self._scene = scene
        self._root: NodePath = see_through(scene.ui.root.attach_new_node("mark"))
        self._root.set_bin("fixed", _UNDER_THE_PANES)
        picture = badge_picture(colour, 64) if colour else pointer_pictures.dot()
        self._dot = _card(picture, 20 if colour else 15).copy_to(self._root)
        self._shown: object = ()

    def show(self, pixel: Vec2 | None) -> None:
        (width, height), scale = self._scene.app.window.size, self._scene.ui.scale
        if (
            wanted := (None if pixel is None else tuple(pixel), width, height, scale)
        ) != self._shown:
            self._shown = wanted
            self._root.set_pos_hpr_scale(-1, 0, 1, 0, 0, 0, 2 / width, 1, 2 / height)
            _put(self._dot, pixel, scale)
            self._scene.app.redraw()


def _card(picture: Image.Image, side: float) -> NodePath:
    card = CardMaker("cue")
    card.set_frame(-side / 2, side / 2, -side / 2, side / 2)
    node: NodePath = NodePath(card.generate())
    node.set_texture(to_texture(picture))
    return node


def _put(node: NodePath, pixel: LVecBase2f | None, scale: float) -> None:
    if pixel is None:
        node.hide()
    else:
        node.show()
        node.set_pos(pixel[0], 0, -pixel[1])
        node.set_scale(scale)
