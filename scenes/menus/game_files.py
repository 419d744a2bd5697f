"""The dialogs that rename, export and delete saved games."""

from collections.abc import Callable
from functools import partial

from assets.language import _, ngettext
from assets.names import display_name, join_names, plain_text
from match.saves.exchange import delete_game, export_game, rename_game
from match.saves.folder import delete_save
from match.saves.index import SaveIndex
from match.saves.played_games import PlayedGame
from scenes.engine.folders import open_folder
from scenes.menus.game_words import LONGEST_TITLE, date_of, place_of, players_of, title_of
from scenes.ui.attempt import ask_first, attempt
from scenes.ui.controls import Button, Entry
from scenes.ui.forms import back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Label, Row, Widget


class GameFiles:
    def __init__(self, ui: Interface, index: SaveIndex, on_change: Callable[[], None]) -> None:
        self._ui, self._index = ui, index
        self._attempt = partial(attempt, ui, after=on_change)

    def ask_to_delete(self, game: PlayedGame) -> None:
        listing, place, files = game.listing, game.listing.place, len(game.names)
        people = [display_name(seat) for seat in listing.seats if not seat.bot]
        record = _("It isn't in the family record.")
        if listing.is_on_record and people:
            record = _("It will no longer count in the family record of {names}.")
        notes = [record.format(names=join_names(people))]
        if place and self._index.played.can_go_on(game):
            notes.append(_("Its series ends here."))
        elif place and place.number == place.length and listing.is_on_record:
            notes.append(_("Nor will the win of its series."))
        if files > 1:
            text = ngettext(
                "{count} copy of it goes too.", "{count} copies of it go too.", files - 1
            )
            notes.insert(0, text.format(count=files - 1))
        facts = (title_of(listing), players_of(listing), place_of(listing), date_of(listing))
        named = " · ".join(filter(None, facts))
        self._ask(named, " ".join(notes), partial(delete_game, self._index, game))

    def ask_to_delete_damaged(self, name: str) -> None:
        delete = partial(delete_save, self._index.path_of(name))
        self._ask(plain_text(name, 60), _("It isn't in the family record."), delete)

    def _ask(self, named: str, note: str, delete: Callable[[], None]) -> None:
        rows = [Label(named, heavy=True, align=MIDDLE), Label(note, align=MIDDLE)]
        go_ahead = Button("delete", _("Delete"), partial(self._attempt, delete))
        ask_first(self._ui, _("Delete this game for ever?"), rows, go_ahead)

    def open_more(self, game: PlayedGame) -> None:
        ui, listing, title = self._ui, game.listing, game.listing.title

        def retype(text: str) -> None:
            nonlocal title
            title = text

        def rename() -> None:
            if title != listing.title:
                rename_game(self._index, game, title.strip())

        def export() -> None:
            rename()
            copy = export_game(
                self._index, game, title or f"{title_of(listing)} {players_of(listing)}"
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
