"""Mends what Panda3D's executable gets wrong, before any compiled module can be imported."""

import os
import sys


def find_own_folder() -> None:
    """So that it can be started through a link or from the PATH, and given relative paths."""
    if sys.platform == "linux":
        sys.executable = os.path.realpath("/proc/self/exe")
        sys.path[:] = [os.path.dirname(sys.executable)]
    elif sys.platform == "darwin":
        # The executable has found Contents/Frameworks by itself, and then moved to Resources.
        contents = os.path.dirname(os.path.normpath(sys.path[0]))
        sys.executable = os.path.join(contents, "MacOS", "toppletop")
        # Only a shell's own note says where it was started.
        started_in = os.environ.get("PWD", "")
        os.chdir(started_in if os.path.isdir(started_in) else os.path.expanduser("~"))


def find_library_data() -> None:
    """chardet asks its loader for its tables, and a frozen module's has no folder."""
    from importlib.machinery import SourceFileLoader

    from chardet import models

    from match.files.shipped import ASSETS

    assert models.__spec__
    beside_them = ASSETS / "chardet/models/__init__.py"
    models.__spec__.loader = SourceFileLoader(models.__name__, str(beside_them))
