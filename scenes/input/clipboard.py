"""The system's clipboard, which Panda3D has no way to read."""

import ctypes
import sys

UNICODE_TEXT = 13

# copykitten needs python3.dll, which the double-click folder doesn't have.
if sys.platform == "win32":

    def pasted_text() -> str:
        """Empty if it holds no text."""
        user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
        user.GetClipboardData.restype = kernel.GlobalLock.restype = ctypes.c_void_p
        if not user.OpenClipboard(None):
            return ""
        try:
            handle = ctypes.c_void_p(user.GetClipboardData(UNICODE_TEXT))
            address = handle.value and kernel.GlobalLock(handle)
            if not address:
                return ""
            text = ctypes.wstring_at(address)
            kernel.GlobalUnlock(handle)
            return text
        finally:
            user.CloseClipboard()

else:
    import copykitten

    def pasted_text() -> str:
        """Empty if it holds no text."""
        try:
            return copykitten.paste()
        except copykitten.CopykittenError:
            return ""
