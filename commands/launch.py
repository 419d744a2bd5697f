"""Runs a command so that its output can always be written, and a failure is never silent."""

import faulthandler
import io
import os
import sys
import tempfile
import traceback
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from assets.language import _, explain, system_language, use_language
from commands.cli import complain, run
from commands.message_box import show_message
from commands.version import VERSION
from match.files.home import home_folder
from match.files.shipped import IS_FROZEN
from rules.errors import ToppletopError

LOG_NAME = "last-start.log"
FAILED = 1


def launch(words: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        _let_any_text_through(stream)
    # The Finder and Linux desktops give a program streams, but nobody sees them.
    double_clicked = IS_FROZEN and not words and not (sys.stderr and sys.stderr.isatty())
    if double_clicked or sys.stdout is None or sys.stderr is None:
        return _run_without_console(words)
    return run(words)


def _let_any_text_through(stream: object) -> None:
    if isinstance(stream, io.TextIOWrapper):
        # Windows gives a pipe the old code page, which has few letters.
        narrow = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
        stream.reconfigure(encoding="utf-8" if narrow else None, errors="backslashreplace")


def _run_without_console(words: Sequence[str]) -> int:
    log = _write_output_to_log()
    print(f"Toppletop {VERSION}, Python {sys.version}, on {sys.platform}", file=sys.stderr)

    def tell(error: ToppletopError) -> None:
        complain(error)
        use_language(system_language())
        where = _("What happened is written in {path}").format(path=log) if log else ""
        show_message("\n\n".join([_("Toppletop can’t start."), explain(error), where]))

    try:
        return run(words, tell)
    except Exception as error:
        traceback.print_exc()
        tell(ToppletopError("{cause}", cause=f"{type(error).__name__}: {error}"[:500]))
        return FAILED


def _write_output_to_log() -> Path | None:
    choices = [home_folder() / "logs" / LOG_NAME]
    with suppress(OSError):
        choices.append(Path(tempfile.gettempdir(), f"toppletop-{os.getpid()}-{LOG_NAME}"))
    for path in choices:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            log = path.open("w", buffering=1, encoding="utf-8", errors="backslashreplace")
            sys.stdout, sys.stderr = sys.stdout or log, log
            # A graphics driver that crashes leaves no traceback otherwise.
            faulthandler.enable(log)
            return path
    sys.stdout = sys.stderr = io.StringIO()
    return None
