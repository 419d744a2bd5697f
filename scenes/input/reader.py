"""Turns what Panda3D has heard in a frame into our events."""

from collections.abc import Iterator, Sequence

from panda3d.core import ButtonEvent, InputDevice

from scenes.input.dead_keys import DeadKeys
from scenes.input.events import Event, Key, Paste, Place, Pointer, PointerPhase, Typed
from scenes.input.layout import KeyboardLayout
from scenes.input.trails import BUTTONS, PointerMove, Signal, Stop, Stroke, Trail

_STROKES = {
    ButtonEvent.T_down: Stroke.DOWN,
    ButtonEvent.T_repeat: Stroke.DOWN,
    ButtonEvent.T_up: Stroke.UP,
    ButtonEvent.T_raw_down: Stroke.RAW_DOWN,
    ButtonEvent.T_raw_up: Stroke.RAW_UP,
}
# Panda3D reports these twice: once by side, and once as plain shift, control and so on.
_SIDED = {side + key for side in "lr" for key in ("shift", "control", "alt", "meta")}


def drain(device: InputDevice) -> tuple[list[PointerMove], list[Signal]]:
    moves = device.get_pointer_events()
    seen = [
        PointerMove((moves.get_xpos(n), moves.get_ypos(n)), moves.get_in_window(n))
        for n in range(moves.get_num_events())
    ]
    signals = []
    for button in device.get_button_events().events:
        if button.type == ButtonEvent.T_keystroke:
            signals.append(Signal(Stroke.TYPED, chr(button.keycode)))
        elif button.type in _STROKES:
            signals.append(Signal(_STROKES[button.type], button.button.name))
    return seen, signals


class EventReader:
    def __init__(self, trail: Trail, dead_keys: DeadKeys | None = None) -> None:
        self._trail, self._dead_keys = trail, dead_keys
        self.layout = KeyboardLayout({})
        self.place: Place = (0, 0)
        self._keys_down: set[str] = set()

    def forget_keys(self) -> None:
        self._keys_down.clear()

    def read(self, seen: Sequence[PointerMove], signals: Sequence[Signal]) -> list[Event]:
        stops = iter(self._trail.follow(seen, signals))
        events: list[Event] = []
        for number, signal in enumerate(signals):
            if signal.is_pointer:
                events += self._pointer(signal, next(stops))
            elif signal.stroke is Stroke.TYPED:
                events += self._typed(signal.name)
            else:
                events += self._key(signal, signals[number + 1 : number + 2])
        return [*events, *self._move_to(self._trail.last)]

    @property
    def _is_shortcut(self) -> bool:
        # Windows reports AltGr, which types letters, as Ctrl with Alt.
        held = self._keys_down
        return "meta" in held or ("control" in held and "alt" not in held)

    def _move_to(self, place: Place) -> Iterator[Pointer]:
        if place != self.place:
            self.place = place
            yield Pointer(PointerPhase.MOVE, *place)

    def _pointer(self, signal: Signal, stop: Stop) -> Iterator[Pointer]:
        name = signal.name
        if name in BUTTONS:
            yield from self._move_to(stop.place)
            phase = PointerPhase.PRESS if signal.stroke is Stroke.DOWN else PointerPhase.RELEASE
            yield Pointer(phase, *stop.place, name != "mouse1", middle=name == "mouse2")
        elif stop.notches:
            yield from self._move_to(stop.place)
            yield Pointer(PointerPhase.WHEEL, *stop.place, wheel=stop.notches)

    def _typed(self, letter: str) -> Iterator[Typed]:
        # On Windows, Panda3D answers Ctrl+V itself by typing the clipboard, in the wrong code page.
        if not self._is_shortcut:
            yield Typed(self._dead_keys.accented(letter) if self._dead_keys else letter)

    def _key(self, signal: Signal, following: Sequence[Signal]) -> Iterator[Event]:
        name, held = signal.name, self._keys_down
        by_place = signal.stroke in (Stroke.RAW_DOWN, Stroke.RAW_UP)
        # Letters go by place. Other keys go by name, since a keypad's depend on Num Lock.
        if by_place != (len(name) == 1) or name in _SIDED or name == "none":
            return
        if signal.stroke in (Stroke.UP, Stroke.RAW_UP):
            held.discard(name)
            yield Key(name, down=False)
            return
        repeat = name in held
        held.add(name)
        shortcut = self.layout.name_of(name) if by_place and self._is_shortcut else ""
        yield Key(name, down=True, repeat=repeat, shortcut=shortcut)
        if shortcut == "v" or (name == "insert" and "shift" in held):
            yield Paste()
        if self._dead_keys and by_place and all(s.stroke is not Stroke.TYPED for s in following):
            self._dead_keys.note_silent_key(name, self.layout.letters, held)
