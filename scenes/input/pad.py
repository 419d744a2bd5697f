"""One pad: what its sticks and buttons mean, and what they are called."""

from collections.abc import Callable, Collection, Iterator
from enum import Enum

from panda3d.core import Vec2

from assets.language import _
from rules.errors import translatable
from scenes.input.actions import KeyAction, Keymap
from scenes.input.controllers import Buttons, Press

# A worn stick rests up to a quarter of the way over.
DEAD_ZONE = 0.27
# A stick or a trigger counts as a button beyond the first of these, until it is within the second.
_PUSHED, _LET_BACK = 0.6, 0.4
_FIRST_REPEAT_S, _REPEAT_S, _LONG_PRESS_S = 0.45, 0.14, 0.7
_RUMBLE_MS = (70, 220)
# By SDL's names. Those of a stick's four ways have its sign.
ACTIONS = {
    "a": KeyAction.CONFIRM,
    "b": None,
    "x": KeyAction.TIP,
    "y": KeyAction.NEXT,
    "start": KeyAction.CANCEL,
    "back": KeyAction.BUTTONS,
    "leftshoulder": KeyAction.TURN_LEFT,
    "rightshoulder": KeyAction.TURN_RIGHT,
    "+lefttrigger": KeyAction.FINE,
    "+righttrigger": KeyAction.COLOUR,
    "leftstick": KeyAction.ZOOM_OUT,
    "rightstick": KeyAction.ZOOM_IN,
    "dpleft": KeyAction.LEFT,
    "dpright": KeyAction.RIGHT,
    "dpup": KeyAction.UP,
    "dpdown": KeyAction.DOWN,
    "-leftx": KeyAction.LEFT,
    "+leftx": KeyAction.RIGHT,
    "-lefty": KeyAction.UP,
    "+lefty": KeyAction.DOWN,
    "-rightx": KeyAction.ORBIT_LEFT,
    "+rightx": KeyAction.ORBIT_RIGHT,
    "-righty": KeyAction.ORBIT_UP,
    "+righty": KeyAction.ORBIT_DOWN,
}
_WAYS = (KeyAction.LEFT, KeyAction.RIGHT, KeyAction.UP, KeyAction.DOWN)
_LABELLED = (
    *(KeyAction.CONFIRM, KeyAction.CANCEL, KeyAction.TIP, KeyAction.NEXT),
    *(KeyAction.TURN_LEFT, KeyAction.TURN_RIGHT, KeyAction.FINE, KeyAction.BUTTONS),
)


class Make(Enum):
    """What is printed on the buttons, in the order of `_LABELLED`."""

    XBOX = "A", "B", "X", "Y", "LB", "RB", "LT", "View"
    PLAYSTATION = (
        *(translatable("the cross"), translatable("the circle")),
        *(translatable("the square"), translatable("the triangle"), "L1", "R1", "L2", "Share"),
    )
    SWITCH = "B", "A", "Y", "X", "L", "R", "ZL", "−"
    JOY_CON = (
        *(translatable("the bottom button"), translatable("the right button")),
        *(translatable("the left button"), translatable("the top button"), "SL", "SR"),
    )


class Pad(Buttons):
    def __init__(
        self, number: int, name: str, make: Make, vibrate: Callable[[int, int, int], object]
    ) -> None:
        """`vibrate` takes each motor's strength, to 65,535, and the milliseconds."""
        super().__init__()
        self.number, self.name, self._make, self._vibrate = number, name, make, vibrate
        # Its last press was another pad's too, so the two may be one.
        self.is_an_echo = False
        # For how long each button has been down.
        self.down_s: dict[str, float] = {}
        self._tilts = {"leftx": 0.0, "lefty": 0.0}
        self._buttons_axes = Vec2(0, 0)

    def title(self, keymap: Keymap) -> str:
        return _("Pad {number}").format(number=self.number)

    def label(self, action: KeyAction, keymap: Keymap) -> str:
        labels = dict(zip(_LABELLED, self._make.value, strict=False))
        return _(labels[action]) if action in labels else super().label(action, keymap)

    def steering(self, keymap: Keymap) -> str:
        return _("the stick")

    def rumble(self, strength: float) -> None:
        level, (short_ms, long_ms) = round(0xFFFF * min(strength, 1)), _RUMBLE_MS
        self._vibrate(level, level // 2, round(short_ms + (long_ms - short_ms) * min(strength, 1)))

    def note_held(self, actions: Collection[KeyAction | None]) -> None:
        super().note_held(actions)
        self._buttons_axes = self.axes
        self._steer()

    def button(self, name: str, *, down: bool) -> Iterator[Press]:
        if name in ACTIONS and down != (name in self.down_s):
            self.down_s = {n: s for n, s in self.down_s.items() if n != name} | (
                {name: 0.0} if down else {}
            )
            yield Press(self, name, ACTIONS[name], down)

    def tilt(self, axis: str, value: float) -> Iterator[Press]:
        """From -1 to 1."""
        self._tilts[axis] = value
        self._steer()
        for sign, push in (("-", -value), ("+", value)):
            least = _LET_BACK if sign + axis in self.down_s else _PUSHED
            yield from self.button(sign + axis, down=push > least)

    def centre(self) -> None:
        self._tilts, self.down_s = dict.fromkeys(self._tilts, 0.0), {}
        self.note_held(())

    def advance(self, dt_s: float) -> Iterator[Press]:
        """A way that is held repeats, and holding the second button reaches the screen's."""
        for name, before_s in list(self.down_s.items()):
            self.down_s[name] = now_s = before_s + dt_s
            beats = [max((s - _FIRST_REPEAT_S) // _REPEAT_S, -1) for s in (before_s, now_s)]
            if ACTIONS[name] in _WAYS and beats[0] < beats[1]:
                yield Press(self, name, ACTIONS[name], repeat=True)
            elif ACTIONS[name] is None and before_s < _LONG_PRESS_S <= now_s:
                yield Press(self, name, KeyAction.BUTTONS)

    def _steer(self) -> None:
        stick = Vec2(self._tilts["leftx"], -self._tilts["lefty"])
        push = min(max(stick.length() - DEAD_ZONE, 0) / (0.95 - DEAD_ZONE), 1)
        is_crossed = any(name.startswith("dp") for name in self.down_s)
        self.axes = self._buttons_axes if is_crossed else Vec2(stick.normalized() * push)
