"""Loads SDL, which hears the pads. Only that part of it is started."""

import importlib
import os
import warnings
from typing import Any

from match.files.shipped import ASSETS, IS_FROZEN

_HINTS = {
    # Otherwise the program would outlive SIGTERM.
    "SDL_NO_SIGNAL_HANDLERS": "1",
    # On Windows it needs a message pump.
    "SDL_JOYSTICK_THREAD": "1",
    # Raw input can deaden an Xbox pad until Windows restarts. Without it, there can be only four.
    "SDL_JOYSTICK_RAWINPUT": "0",
    "SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": "0",
    # Buttons go by place.
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
    # The window isn't SDL's, so the focus is ours to check.
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
}
# Within the double-click folder's assets.
LIBRARY_FOLDER = "sdl"


def load_sdl() -> Any:
    """PySDL2, which has no types. Raises an ImportError or a RuntimeError if it can't be had."""
    if IS_FROZEN:
        os.environ["PYSDL2_DLL_PATH"] = str(ASSETS / LIBRARY_FOLDER)
    with warnings.catch_warnings(action="ignore"):
        return importlib.import_module("sdl2")


def start_sdl() -> Any:
    sdl = load_sdl()
    for name, value in _HINTS.items():
        sdl.SDL_SetHint(name.encode(), value.encode())
    if sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER):
        raise RuntimeError(sdl.SDL_GetError().decode(errors="replace"))
    return sdl
