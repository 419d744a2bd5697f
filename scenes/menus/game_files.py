"""A saved game as a file, which can be renamed, sent and deleted."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from assets.language import _, ngettext
from assets.names import display_name, join_names, plain_text
from match.saves.exchange import delete_game, export_game, rename_game
from match.saves.folder import delete_save
from match.saves.index import SaveIndex
from match.saves.played_games import PlayedGame
from scenes.menus.game_words import LONGEST_TITLE, date_of, place_of, players_of, title_of
from scenes.play.file_card import OwnFile, file_card
from scenes.ui.asking import try_change
from scenes.ui.controls import Button, Entry
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Label, Widget


class GameFiles:
    def __init__(self, ui: Interface, index: SaveIndex, on_change: Callable[[], None]) -> None:
        self._ui, self._index, self._on_change = ui, index, on_change

    def file_of(self, game: PlayedGame) -> OwnFile:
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
        delete = partial(delete_game, self._index, game)
        return OwnFile(
            named, _("Delete this game for ever?"), delete, self._on_change, notes=[" ".join(notes)]
        )

    def damaged_file(self, name: str) -> OwnFile:
        delete, notes = (
            partial(delete_save, self._index.path_of(name)),
            [_("It isn't in the family record.")],
        )
        question = _("Delete this game for ever?")
        return OwnFile(plain_text(name, 60), question, delete, self._on_change, notes=notes)

    def open_more(self, game: PlayedGame) -> None:
        ui, listing, title = self._ui, game.listing, game.listing.title

        def retype(text: str) -> None:
            nonlocal title
            title = text

        def rename() -> None:
            if title != listing.title:
                rename_game(self._index, game, title.strip())

        def send() -> Path:
            rename()
            name = title or f"{title_of(listing)} {players_of(listing)}"
            return export_game(self._index, game, name)

        def build() -> Widget:
            prompt = _("Give this game a name")
            entry = Entry("title", title, retype, prompt, LONGEST_TITLE, enter_presses="rename")
            confirm = partial(try_change, ui, rename, self._on_change)
            buttons = [Button("rename", _("Rename"), confirm, primary=True)]
            return file_card(
                ui, file, [Label(players_of(listing), 16), entry], buttons, title_of(listing)
            )

        file = replace(self.file_of(game), send=send)
        ui.open(Dialog(build))
