"""Panda3D names the icon's file to Windows in the old code page, which fails on most alphabets."""

import ctypes
import sys
from pathlib import Path

SET_ICON, IMAGE_ICON, FROM_FILE = 0x80, 1, 0x10
SIDES_PX = (16, 64)


def set_icon(window: int, path: Path) -> None:
    if sys.platform == "win32":
        user = ctypes.WinDLL("user32")
        user.LoadImageW.restype = ctypes.c_void_p
        for is_large, side in enumerate(SIDES_PX):
            icon = user.LoadImageW(None, str(path), IMAGE_ICON, side, side, FROM_FILE)
            user.SendMessageW(ctypes.c_void_p(window), SET_ICON, is_large, ctypes.c_void_p(icon))
