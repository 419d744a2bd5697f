"""A pad that SDL takes for a real one: for the doctor, the tests and the soak."""

from collections.abc import Callable
from ctypes import byref
from typing import Any

_AXES, _BUTTONS = 6, 15


class VirtualPad:
    """`after` is called after each thing that it does, and must poll the pads."""

    def __init__(
        self,
        sdl: Any,
        after: Callable[[], object],
        name: str = "Virtual pad",
        vendor_and_product: tuple[int, int] = (0, 0),
    ) -> None:
        self._sdl, self._after = sdl, after
        # The strength of each rumble that it has been asked for, from 0 to 1.
        self.rumbles: list[float] = []
        about = self._about = sdl.SDL_VirtualJoystickDesc()
        about.version, about.type = 1, sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER
        about.naxes, about.nbuttons, about.name = _AXES, _BUTTONS, name.encode()
        about.vendor_id, about.product_id = vendor_and_product
        about.Rumble = type(about.Rumble)(self._note_rumble)
        self._stick = sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtualEx(byref(about)))
        after()

    def stick(self, x: float, y: float, side: str = "left") -> None:
        """To the right and upward, each from -1 to 1."""
        for name, value in ((f"{side}x", x), (f"{side}y", -y)):
            axis = self._sdl.SDL_GameControllerGetAxisFromString(name.encode())
            self._sdl.SDL_JoystickSetVirtualAxis(
                self._stick, axis, round(min(max(value, -1), 1) * 0x7FFF)
            )
        self._after()

    def down(self, button: str | int) -> None:
        """By SDL's name, such as `a`, `b` or `start`, or by its number."""
        self._set(button, 1)

    def up(self, button: str | int) -> None:
        self._set(button, 0)

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            self.down(button)
            self.up(button)

    def let_go(self) -> None:
        """Of every button, and both sticks."""
        for button in range(_BUTTONS):
            self._sdl.SDL_JoystickSetVirtualButton(self._stick, button, 0)
        for side in ("left", "right"):
            self.stick(0, 0, side)

    def unplug(self) -> None:
        sdl, instance = self._sdl, self._sdl.SDL_JoystickInstanceID(self._stick)
        for index in range(sdl.SDL_NumJoysticks()):
            if sdl.SDL_JoystickGetDeviceInstanceID(index) == instance:
                sdl.SDL_JoystickDetachVirtual(index)
        sdl.SDL_JoystickClose(self._stick)
        self._stick = None
        self._after()

    def _set(self, button: str | int, value: int) -> None:
        find = self._sdl.SDL_GameControllerGetButtonFromString
        number = find(button.encode()) if isinstance(button, str) else button
        if not 0 <= number < _BUTTONS:
            raise LookupError(f"a pad has no {button}: it has a, b, x, y, start, back, dpup…")
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, number, value)
        self._after()

    def _note_rumble(self, _data: object, low: int, _high: int) -> int:
        self.rumbles += [low / 0xFFFF] * bool(low)
        return 0
