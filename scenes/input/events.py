"""Mouse and keyboard events, in the order and at the places that they happened."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from panda3d.core import ButtonEvent, InputDevice

Place = tuple[int, int]


class PointerPhase(Enum):
    MOVE = auto()
    PRESS = auto()
    RELEASE = auto()
    # In place of RELEASE: let go outside the window, focus lost, or a dialog opened.
    CANCEL = auto()
    WHEEL = auto()


@dataclass(frozen=True)
class Pointer:
    """Pixels from the window's top left. In a drag they may lie outside it."""

    phase: PointerPhase
    x: int
    y: int
    secondary: bool = False
    # Notches, positive away from the player.
    wheel: int = 0
    # The middle button is a secondary one too.
    middle: bool = False

    @property
    def is_click(self) -> bool:
        """Whether the main button has just gone down."""
        return self.phase is PointerPhase.PRESS and not self.secondary


@dataclass(frozen=True)
class Key:
    name: str
    down: bool
    repeat: bool = False


@dataclass(frozen=True)
class Typed:
    letter: str


@dataclass(frozen=True)
class FocusLost:
    pass


Event = Pointer | Key | Typed | FocusLost

_BUTTONS = {"mouse1": False, "mouse2": True, "mouse3": True}
_WHEEL = {"wheel_up": 1, "wheel_down": -1}
# Panda3D reports these twice: once by side, and once as plain shift, control and so on.
_SIDED = {side + key for side in "lr" for key in ("shift", "control", "alt", "meta")}


def join_repeat(before: list[Event], after: list[Event]) -> list[Event]:
    """`before` ends with a key coming up. If it goes straight down again, it never came up."""
    up, down = before[-1], next((event for event in after if isinstance(event, Key)), None)
    if isinstance(up, Key) and down == Key(up.name, down=True):
        repeated = Key(up.name, down=True, repeat=True)
        return before[:-1] + [repeated if event is down else event for event in after]
    return before + after


class EventReader:
    """Panda3D gives a frame's moves and its presses as two lists, with nothing to pair them by.

    But each press and release also repeats the pointer's place in the list of moves. Counting
    these repeats puts every press back where it happened, however slow the frame was.
    """

    def __init__(self, device: InputDevice) -> None:
        self._device = device
        device.enable_pointer_events()
        self.place: Place = (0, 0)
        self._inside = False
        self._keys_down: set[str] = set()

    def forget_keys(self) -> None:
        self._keys_down.clear()

    def read(self) -> list[Event]:
        stops, last = self._read_trail()
        events: list[Event] = []
        for button in self._device.get_button_events().events:
            name = button.button.name
            if button.type == ButtonEvent.T_keystroke:
                events.append(Typed(chr(button.keycode)))
            elif button.type in (ButtonEvent.T_raw_down, ButtonEvent.T_raw_up):
                del stops[: 2 if button.type == ButtonEvent.T_raw_down else 1]
            elif name.startswith(("mouse", "wheel")):
                events += self._move_to(stops.pop(0) if stops else last)
                events += self._pointer_button(name, button.type != ButtonEvent.T_up)
            elif name not in _SIDED and button.type != ButtonEvent.T_resume_down:
                events.append(self._key(name, button.type != ButtonEvent.T_up))
        return [*events, *self._move_to(last)]

    def _read_trail(self) -> tuple[list[Place], Place]:
        trail = self._device.get_pointer_events()
        stops: list[Place] = []
        last, just_entered = self.place, False
        for n in range(trail.get_num_events()):
            inside = trail.get_in_window(n)
            place = (trail.get_xpos(n), trail.get_ypos(n))
            if inside and place == last and not just_entered:
                stops.append(place)
            just_entered = inside and not self._inside and place != last
            last, self._inside = place, inside
        return stops, last

    def _move_to(self, place: Place) -> Iterator[Pointer]:
        if place != self.place:
            self.place = place
            yield Pointer(PointerPhase.MOVE, *place)

    def _pointer_button(self, name: str, down: bool) -> Sequence[Pointer]:
        if name in _BUTTONS:
            return [
                Pointer(
                    PointerPhase.PRESS if down else PointerPhase.RELEASE,
                    *self.place,
                    _BUTTONS[name],
                    middle=name == "mouse2",
                )
            ]
        if name in _WHEEL and down:
            return [Pointer(PointerPhase.WHEEL, *self.place, wheel=_WHEEL[name])]
        return []

    def _key(self, name: str, down: bool) -> Key:
        repeat = down and name in self._keys_down
        if down:
            self._keys_down.add(name)
        else:
            self._keys_down.discard(name)
        return Key(name, down, repeat)
