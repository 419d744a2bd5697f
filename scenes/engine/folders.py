"""Shows a folder in the system's file manager."""

import os
import subprocess
import sys
from pathlib import Path

from assets.language import _
from scenes.ui.interface import Interface


def open_folder(ui: Interface, folder: Path) -> None:
    """It also says where the folder is, since not every desktop has a file manager."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        ui.refuse(_("{path} can't be made: {cause}").format(path=folder, cause=error.strerror))
        return
    ui.toast(_("The folder is {path}").format(path=folder))
    try:
        _show(folder.absolute())
    except OSError:
        return


def _show(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        program, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        subprocess.Popen([program, folder], stdout=quiet, stderr=quiet, start_new_session=True)
