"""Run by Windows Python: Windows' own messages, icon, clipboard and file locks, for real."""

import ctypes
import shutil
import tempfile
import threading
from ctypes import wintypes
from pathlib import Path

from assets.icon import ICON_FILE
from match.files.storage import write_atomically
from scenes.engine import window as windows
from scenes.input.clipboard import UNICODE_TEXT, pasted_text
from scenes.input.events import Pointer, PointerPhase

PRESS, RELEASE, MOVE, WHEEL, GET_ICON = 0x201, 0x202, 0x200, 0x20A, 0x7F

user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
folder = Path(tempfile.mkdtemp(prefix="Даша "))
windows.ICON_FILE = Path(shutil.copy(ICON_FILE, folder))
window = windows.Window((400, 300))
handle = wintypes.HWND(window.output.get_window_handle().get_int_handle())
window.poll()
assert user.SendMessageW(handle, GET_ICON, 1, 0)

for x in (10, 300):
    for message in (MOVE, PRESS, RELEASE):
        user.PostMessageW(handle, message, 0, 20 << 16 | x)
for _ in range(15):
    user.PostMessageW(handle, WHEEL, 8 << 16, 0)
events = [event for event in window.poll() if isinstance(event, Pointer)]
clicks = [e.x for e in events if e.phase in (PointerPhase.PRESS, PointerPhase.RELEASE)]
assert clicks == [10, 10, 300, 300], events
assert abs(sum(event.wheel for event in events) - 1) < 0.001, events

text = ctypes.create_unicode_buffer("Zoë Даша")
kernel.GlobalAlloc.restype = ctypes.c_void_p
memory = ctypes.c_void_p(kernel.GlobalAlloc(0, ctypes.sizeof(text)))
ctypes.memmove(memory, text, ctypes.sizeof(text))
assert user.OpenClipboard(handle) and user.EmptyClipboard()
assert user.SetClipboardData(UNICODE_TEXT, memory) and user.CloseClipboard()
assert pasted_text() == text.value
window.close()

save = folder / "game.json"
save.write_bytes(b"old")
scanner = save.open("rb")
threading.Timer(0.1, scanner.close).start()
write_atomically(save, b"new")
assert save.read_bytes() == b"new"
shutil.rmtree(folder)
print("windows: clicks in one frame, small scrolls, the icon, pasting and a held file all work")
