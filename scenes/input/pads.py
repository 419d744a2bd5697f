"""Hears the pads through SDL, as they are plugged in, worked and unplugged."""

from collections.abc import Iterator
from ctypes import byref
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from scenes.input.controllers import Controllers, Press
from scenes.input.pad import Make, Pad
from scenes.input.sdl import start_sdl

# One pad may reach SDL twice, under two names. Its presses then come this close together.
_ECHO_S = 0.08


class Unplugged(NamedTuple):
    pad: Pad


class Pads:
    """Raises an ImportError or a RuntimeError if SDL can't be started."""

    def __init__(self, controllers: Controllers) -> None:
        self.sdl, self._controllers = start_sdl(), controllers
        # By SDL's number, which is new each time that a pad is plugged in.
        self._open: dict[int, tuple[Pad, object]] = {}

    @property
    def all(self) -> list[Pad]:
        return [pad for pad, _handle in self._open.values()]

    def poll(self, *, has_focus: bool) -> list[Press | Unplugged]:
        sdl, event = self.sdl, self.sdl.SDL_Event()
        heard: list[Press | Unplugged] = []
        while sdl.SDL_PollEvent(byref(event)):
            if event.type == sdl.SDL_CONTROLLERDEVICEADDED:
                self._add(event.cdevice.which)
            elif event.type == sdl.SDL_CONTROLLERDEVICEREMOVED:
                heard += self._remove(event.cdevice.which)
            elif has_focus:
                heard += self._presses(event)
        for pad in self.all:
            if not has_focus:
                pad.centre()
            elif pad.axes.length() and not pad.is_an_echo:
                self._controllers.note_steering(pad)
        self._controllers.share()
        # SDL lets go of all that an unplugged pad held, just before it says that it has gone.
        live = [pad for pad in self.all if not pad.is_an_echo]
        return [each for each in heard if isinstance(each, Unplugged) or each.device in live]

    def advance(self, dt_s: float) -> list[Press]:
        return [press for pad in self.all for press in pad.advance(dt_s) if not pad.is_an_echo]

    def close(self) -> list[Unplugged]:
        gone = [each for number in list(self._open) for each in self._remove(number)]
        self.sdl.SDL_QuitSubSystem(self.sdl.SDL_INIT_GAMECONTROLLER)
        return gone

    def _add(self, index: int) -> None:
        sdl = self.sdl
        instance = sdl.SDL_JoystickGetDeviceInstanceID(index)
        if instance not in self._open and (handle := sdl.SDL_GameControllerOpen(index)):
            number = next(n for n in count(1) if all(pad.number != n for pad in self.all))
            name = (sdl.SDL_GameControllerName(handle) or b"").decode(errors="replace")
            vibrate = partial(self._vibrate, instance)
            pad = Pad(number, name, self._make(sdl.SDL_GameControllerGetType(handle)), vibrate)
            self._open[instance] = pad, handle
            self._controllers.pads.append(pad)

    def _remove(self, instance: int) -> Iterator[Unplugged]:
        if instance in self._open:
            pad, handle = self._open.pop(instance)
            self.sdl.SDL_GameControllerClose(handle)
            pad.centre()
            yield Unplugged(pad)

    def _vibrate(self, instance: int, low: int, high: int, milliseconds: int) -> None:
        if instance in self._open:
            self.sdl.SDL_GameControllerRumble(self._open[instance][1], low, high, milliseconds)

    def _make(self, kind: int) -> Make:
        makes = {
            Make.PLAYSTATION: ("PS3", "PS4", "PS5"),
            Make.SWITCH: ("NINTENDO_SWITCH_PRO", "NINTENDO_SWITCH_JOYCON_PAIR"),
            Make.JOY_CON: ("NINTENDO_SWITCH_JOYCON_LEFT", "NINTENDO_SWITCH_JOYCON_RIGHT"),
        }
        for make, names in makes.items():
            if kind in (getattr(self.sdl, f"SDL_CONTROLLER_TYPE_{name}") for name in names):
                return make
        return Make.XBOX

    def _presses(self, event: Any) -> list[Press]:
        sdl, kind = self.sdl, event.type
        if kind == sdl.SDL_CONTROLLERAXISMOTION and event.caxis.which in self._open:
            pad = self._open[event.caxis.which][0]
            axis = sdl.SDL_GameControllerGetStringForAxis(event.caxis.axis).decode()
            return [] if pad.is_an_echo else [*pad.tilt(axis, event.caxis.value / 0x7FFF)]
        is_down = kind == sdl.SDL_CONTROLLERBUTTONDOWN
        if (is_down or kind == sdl.SDL_CONTROLLERBUTTONUP) and event.cbutton.which in self._open:
            pad = self._open[event.cbutton.which][0]
            name = sdl.SDL_GameControllerGetStringForButton(event.cbutton.button).decode()
            if is_down:
                self._listen_for_an_echo(pad, name)
            return [] if pad.is_an_echo else [*pad.button(name, down=is_down)]
        return []

    def _listen_for_an_echo(self, pad: Pad, button: str) -> None:
        """Two pads of one name are always two, and so are two that have seats."""
        claims, pad.is_an_echo = self._controllers.claims.values(), False
        for other in (each for each in self.all if each.name != pad.name):
            echo = other if pad in claims else pad
            if other.down_s.get(button, 1) < _ECHO_S and echo not in claims:
                echo.is_an_echo = True
                echo.centre()
