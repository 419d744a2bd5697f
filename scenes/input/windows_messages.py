"""Listens to Windows' own mouse messages, on their way to Panda3D."""

import ctypes
import sys
from collections import deque
from collections.abc import Callable
from typing import Any

from scenes.input.events import Place
from scenes.input.trails import Signal, Stop, Stroke

BUTTON_MESSAGES = {
    first + later: Signal(stroke, name)
    for first, name in ((0x201, "mouse1"), (0x204, "mouse3"), (0x207, "mouse2"))
    for later, stroke in enumerate((Stroke.DOWN, Stroke.UP, Stroke.DOWN))
}
WHEEL_MESSAGE = 0x20A
UNITS_A_NOTCH = 120
GET_MESSAGE_HOOK = 3
TAKEN_FROM_QUEUE = 1


def _halves(packed: int) -> Place:
    return ctypes.c_short(packed).value, ctypes.c_short(packed >> 16).value


def decoded(message: int, wparam: int, lparam: int, origin: Place) -> tuple[Signal, Stop] | None:
    """`origin` is the window's top left, for the wheel's place is given on the screen."""
    x, y = _halves(lparam)
    if message in BUTTON_MESSAGES:
        return BUTTON_MESSAGES[message], Stop((x, y))
    if message == WHEEL_MESSAGE and (notches := _halves(wparam)[1] / UNITS_A_NOTCH):
        signal = Signal(Stroke.DOWN, "wheel_up" if notches > 0 else "wheel_down")
        return signal, Stop((x - origin[0], y - origin[1]), notches)
    return None


class MouseListener:
    def __init__(self, window: int) -> None:
        self.heard: deque[tuple[Signal, Stop]] = deque()
        self.close: Callable[[], object] = lambda: None
        if sys.platform != "win32":
            return
        from ctypes import wintypes

        user, message_pointer = ctypes.WinDLL("user32"), ctypes.POINTER(wintypes.MSG)
        user.SetWindowsHookExW.restype = wintypes.HANDLE

        def listen(code: int, taken: int, pointer: "ctypes._Pointer[wintypes.MSG]") -> Any:
            message = pointer.contents
            if code >= 0 and taken == TAKEN_FROM_QUEUE and message.hWnd == window:
                corner = wintypes.POINT()
                user.ClientToScreen(wintypes.HWND(window), ctypes.byref(corner))
                origin = (corner.x, corner.y)
                if entry := decoded(message.message, message.wParam, message.lParam, origin):
                    self.heard.append(entry)
            return user.CallNextHookEx(None, code, wintypes.WPARAM(taken), pointer)

        kind = ctypes.WINFUNCTYPE(wintypes.LPARAM, ctypes.c_int, wintypes.WPARAM, message_pointer)
        # Windows keeps only its address.
        self._listen = kind(listen)
        thread = ctypes.windll.kernel32.GetCurrentThreadId()
        hook = user.SetWindowsHookExW(GET_MESSAGE_HOOK, self._listen, None, thread)
        self.close = lambda: user.UnhookWindowsHookEx(wintypes.HANDLE(hook))
