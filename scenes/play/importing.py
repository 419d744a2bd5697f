"""The dialog that brings in a game, a map or any other of our files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from assets.language import _
from assets.names import plain_text
from match.saves.importing import files_lying_about, import_file
from scenes.engine.host import Host
from scenes.ui.asking import try_change
from scenes.ui.controls import Button, Entry
from scenes.ui.forms import back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Label, Row, Widget

MOST_OFFERED = 5
LONGEST_PATH = 1000


def open_import(ui: Interface, app: Host, after: Callable[[], None]) -> None:
    found, typed = files_lying_about(app.home)[:MOST_OFFERED], ""

    def retype(text: str) -> None:
        nonlocal typed
        typed = text

    def bring(path: Path) -> None:
        imported = import_file(app.home, path)
        app.reload_settings()
        app.warn_of(*imported.warnings)
        ui.toast(_(imported.news).format(path=imported.path.relative_to(app.home)))

    def bringing(path: Path) -> Callable[[], None]:
        return partial(try_change, ui, partial(bring, path), after)

    def build() -> Widget:
        files = [
            Button(f"file:{n}", plain_text(path.name, 50), bringing(path), points=16)
            for n, path in enumerate(found)
        ]
        # Windows copies a path with quotes round it.
        text = typed.strip().strip("\"'“”")
        path = Path(text).expanduser() if text.startswith("~/") else Path(text)
        empty = None if typed.strip() else _("Type or paste where the file is")
        prompt = _("Or paste its path")
        typing = [
            Entry("path", typed, retype, prompt, LONGEST_PATH, "import-path", grow=True),
            Button("import-path", _("Import"), bringing(path), empty, primary=True),
        ]
        advice = _("Put the file in Downloads or on the desktop, to see it here.")
        rows = [Label(advice, 16), *files, Row(typing), Row([back_button(ui.close)])]
        return sheet(_("Import"), rows, 640, 4)

    ui.open(Dialog(build))
