"""Where the files that ship with the program are: fonts, shaders, maps and translations."""

import sys
from pathlib import Path

# In the double-click folder, modules are inside the executable and have no files of their own.
IS_FROZEN = hasattr(sys, "frozen")


def assets_beside(executable: Path) -> Path:
    folder = executable.parent
    in_mac_app = folder.parts[-2:] == ("Contents", "MacOS")
    return (folder.with_name("Resources") if in_mac_app else folder) / "assets"


ASSETS = assets_beside(Path(sys.executable)) if IS_FROZEN else Path(__file__).parents[2] / "assets"
