"""Where the files that ship with the program are: fonts, shaders, maps and translations."""

import sys
from pathlib import Path

# In the double-click folder, modules are inside the executable and have no files of their own.
_PROGRAM = Path(sys.executable).parent if hasattr(sys, "frozen") else Path(__file__).parents[1]
ASSETS = _PROGRAM / "assets"
