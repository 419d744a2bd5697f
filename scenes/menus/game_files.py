"""The dialogs that rename, export, import and delete saved games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from assets.language import _, explain
from assets.names import display_name, join_names, plain_text
from match.saves.exchange import export_game, games_lying_about, import_game, rename_game
from match.saves.folder import delete_game
from match.saves.index import IndexedSave
from match.saves.listing import Listing
from rules.errors import ToppletopError
from scenes.engine.folders import open_folder
from scenes.menus.game_words import LONGEST_TITLE, players_of, title_of
from scenes.ui.controls import Button, Entry
from scenes.ui.forms import back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Label, Row, Widget

MOST_OFFERED = 5
LONGEST_PATH = 1000


class GameFiles:
    def __init__(self, ui: Interface, home: Path, on_change: Callable[[], None]) -> None:
        self._ui, self._home, self._on_change = ui, home, on_change

    def ask_to_delete(self, game: IndexedSave, path: Path) -> None:
        ui, listing = self._ui, game.listing

        def build() -> Widget:
            named = (
                f"{title_of(listing)}: {players_of(listing)}"
                if listing
                else plain_text(game.name, 60)
            )
            people = (
                [display_name(seat) for seat in listing.seats if not seat.bot] if listing else []
            )
            record = _("It isn't in the family record.")
            if listing and listing.is_on_record and people:
                record = _("It will no longer count in the family record of {names}.")
            delete = partial(self._attempt, partial(delete_game, path))
            keep = Button("keep", _("Keep it"), ui.close, primary=True, grow=True)
            rows = [
                Label(f"{named} ({game.saved_at:%Y-%m-%d %H:%M})", heavy=True, align=MIDDLE),
                Label(record.format(names=join_names(people)), align=MIDDLE),
                Row([Button("delete", _("Delete"), delete, grow=True), keep]),
            ]
            return sheet(_("Delete this game for ever?"), rows, 560)

        ui.open(Dialog(build))

    def open_more(self, listing: Listing, path: Path) -> None:
        ui, title = self._ui, listing.title

        def retype(text: str) -> None:
            nonlocal title
            title = text

        def rename() -> None:
            if title != listing.title:
                rename_game(path, title.strip())

        def export() -> None:
            rename()
            copy = export_game(
                self._home, path, title or f"{title_of(listing)} {players_of(listing)}"
            )
            open_folder(ui, copy.parent)
            ui.toast(_("Saved as {path}").format(path=copy.name))

        def build() -> Widget:
            buttons = [
                back_button(ui.close),
                Button("export", _("Export a copy"), partial(self._attempt, export), grow=True),
                Button(
                    "rename", _("Rename"), partial(self._attempt, rename), primary=True, grow=True
                ),
            ]
            prompt = _("Give this game a name")
            entry = Entry("title", title, retype, prompt, LONGEST_TITLE, enter_presses="rename")
            return sheet(
                title_of(listing), [Label(players_of(listing), 16), entry, Row(buttons)], 560
            )

        ui.open(Dialog(build))

    def open_import(self) -> None:
        ui, found, typed = self._ui, games_lying_about(self._home)[:MOST_OFFERED], ""

        def retype(text: str) -> None:
            nonlocal typed
            typed = text

        def bring(path: Path) -> None:
            if self._attempt(partial(import_game, self._home, path)):
                ui.toast(_("It is now at the top of your list."))

        def build() -> Widget:
            files = [
                Button(f"file:{n}", plain_text(path.name, 50), partial(bring, path), points=16)
                for n, path in enumerate(found)
            ]
            # Windows copies a path with quotes round it.
            text = typed.strip().strip("\"'“”")
            path = Path(text).expanduser() if text.startswith("~/") else Path(text)
            empty = None if typed.strip() else _("Type or paste where the file is")
            prompt = _("Or paste its path")
            typing = [
                Entry("path", typed, retype, prompt, LONGEST_PATH, "import-path", grow=True),
                Button("import-path", _("Import"), partial(bring, path), empty, primary=True),
            ]
            advice = Label(
                _("Put the game in Downloads, or on the desktop, and it is listed here."), 16
            )
            rows = [advice, *files, Row(typing), Row([back_button(ui.close)])]
            return sheet(_("Import a game"), rows, 640, 4)

        ui.open(Dialog(build))

    def _attempt(self, change: Callable[[], object]) -> bool:
        """Closes the dialog if it works."""
        try:
            change()
        except ToppletopError as error:
            self._ui.refuse(explain(error))
        except OSError as error:
            self._ui.refuse(_("That didn't work: {cause}").format(cause=error.strerror or error))
        else:
            self._ui.close()
            return True
        finally:
            self._on_change()
        return False
