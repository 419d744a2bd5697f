"""Asks X where a window is. After a resize, Panda3D gives its place within its frame instead."""

import ctypes
import os
from functools import cache

from scenes.input.events import Place


@cache
def _connection(name: str) -> tuple[ctypes.CDLL, ctypes.c_void_p]:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XDefaultRootWindow.restype = ctypes.c_ulong
    return xlib, ctypes.c_void_p(xlib.XOpenDisplay(os.fsencode(name)))


def origin_on_screen(window: int) -> Place:
    xlib, display = _connection(os.environ["DISPLAY"])
    x, y, child = ctypes.c_int(), ctypes.c_int(), ctypes.c_ulong()
    if display:
        windows = map(ctypes.c_ulong, (window, xlib.XDefaultRootWindow(display)))
        xlib.XTranslateCoordinates(display, *windows, 0, 0, *map(ctypes.byref, (x, y, child)))
    return x.value, y.value
