"""Where the fonts, shaders, maps and translations are."""

import sys
from pathlib import Path

# In the double-click folder, modules are inside the executable and have no files of their own.
ASSETS = Path(sys.executable).parent / "assets" if hasattr(sys, "frozen") else Path(__file__).parent
