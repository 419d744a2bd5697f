"""The system's own message box, for when there is no console and our window may not open."""

import ctypes
import shutil
import subprocess
import sys

TITLE = "Toppletop"
WINDOWS_IN_FRONT = 0x10000
# The text is an argument, so that nothing in it is read as AppleScript.
MAC_SCRIPT = f'on run words_\ndisplay alert "{TITLE}" message (item 1 of words_)\nend run'


def show_message(text: str) -> None:
    """Waits until it has been read. A Linux desktop with none of these programs shows nothing."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, WINDOWS_IN_FRONT)
        return
    commands = [
        ["osascript", "-e", MAC_SCRIPT, text],
        ["zenity", "--info", "--no-markup", f"--title={TITLE}", f"--text={text}"],
        ["kdialog", "--title", TITLE, "--msgbox", text],
        ["xmessage", "-center", "-title", TITLE, text],
    ]
    if command := next((each for each in commands if shutil.which(each[0])), None):
        subprocess.run(command, check=False)
