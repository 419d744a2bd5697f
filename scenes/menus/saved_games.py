"""The list of saved and finished games."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

from PIL import Image, ImageOps

from assets.language import _, explain
from assets.names import display_name, score_text
from assets.painting import wood_grain
from assets.palette import MAPLE, OAK
from match.catalogue import GAMES, declared
from match.saves.family import known_people, person_of
from match.saves.folder import games_folder, picture_path
from match.saves.index import IndexedSave, SaveIndex
from match.saves.listing import Listing, study
from match.setup import Seat
from rules.errors import ToppletopError
from rules.text import folded
from scenes.engine.folders import open_folder
from scenes.engine.host import Host
from scenes.menus import game_words
from scenes.menus.game_files import GameFiles
from scenes.menus.people import open_people
from scenes.play.destinations import Resume, Watch
from scenes.ui.controls import Button, Entry, Toggle
from scenes.ui.forms import FillingBar, Pager, back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Column, Gap, Label, Panel, Picture, Row, Tone, Widget

PAGE_LENGTH = 4
PLAYERS_A_LINE = 4
PICTURE_SIZE = (320, 200)
# While files are still being read, the list is made again after this many more.
REFRESH_EVERY = 200


@dataclass(frozen=True)
class GameFilter:
    game: str | None = None
    person: Seat | None = None
    unfinished: bool = False
    words: str = ""

    def lets_through(self, listing: Listing | None) -> bool:
        if listing is None:
            return self == GameFilter()
        if self.game not in (None, listing.game):
            return False
        people = (person_of(seat) for seat in listing.seats if not seat.bot)
        if self.person and person_of(self.person) not in people:
            return False
        if not self.words:
            return True
        names = (seat.name or display_name(seat) for seat in listing.seats)
        text = folded(" ".join([listing.title, game_words.map_of(listing), *names]))
        return all(word in text for word in folded(self.words).split())


def _description(game: IndexedSave, listing: Listing) -> Widget:
    players = [
        Row(
            [
                Badge(seat.colour, 18),
                Label(display_name(seat), 14, lines=1),
                Label(score_text(score), 15, heavy=True),
            ],
            3,
        )
        for seat, score in zip(listing.seats, listing.scores, strict=True)
    ]
    facts = (
        game_words.map_of(listing),
        game_words.place_of(listing),
        f"{game.saved_at:%Y-%m-%d %H:%M}",
    )
    heading = [
        Label(game_words.title_of(listing), 18, heavy=True, lines=1),
        Label(" · ".join(filter(None, facts)), 13, lines=2),
    ]
    lines = [players[:3], players[3:]] if len(players) > PLAYERS_A_LINE else [players]
    result = Label(game_words.result_of(listing), 14, lines=1)
    return Column([Row(heading, 10), *(Row(line, 9) for line in lines), result], 1, grow=True)


class SavedGames:
    def __init__(self, ui: Interface, app: Host, index: SaveIndex) -> None:
        self._ui, self._app, self._index = ui, app, index
        self._files = GameFiles(ui, app.home, self._look_again)
        self._filter, self._pager = GameFilter(), Pager(PAGE_LENGTH)
        self._listed_for: object = None
        self._games: list[IndexedSave] = []
        self._unfinished: set[str] = set()
        # Only the rows on show have their pictures read.
        self._picture = lru_cache(2 * PAGE_LENGTH)(self._read_picture)
        self._trouble = lru_cache(2 * PAGE_LENGTH)(self._read_trouble)
        self._look_again()

    def build(self) -> Widget:
        self._list()
        share = self._index.share_done()
        rows = [self._row(n, game) for n, game in enumerate(self._pager.page_of(self._games))]
        nothing = _("No games yet. Every game that you play is kept here.")
        if self._filter != GameFilter():
            nothing = _("No game fits that.")
        small = partial(Button, points=15)
        folder = partial(open_folder, self._ui, games_folder(self._app.home))
        bottom = [
            back_button(self._ui.close),
            small("import", _("Import"), self._files.open_import),
            small("folder", _("Folder"), folder),
            FillingBar(round(share, 2), width=120) if share < 1 else None,
            Gap(grow=True),
            *self._pager.controls(len(self._games)),
        ]
        # The gap keeps the buttons still as the list grows and shrinks.
        games = Row(
            [Gap(392), Column(rows or [Label(nothing, align=MIDDLE)], 4, grow=True)], 0, level=0
        )
        return sheet(_("Saved games"), [self._filters(), games, Row(bottom, 4)], 900, 4)

    def _look_again(self) -> None:
        self._index.look_again()
        self._index.read(seconds=0.2)
        self._listed_for = None

    def _list(self) -> None:
        index, wanted = self._index, self._filter
        listing_for = (wanted, index.share_done() == 1, index.edition // REFRESH_EVERY)
        if listing_for != self._listed_for:
            self._listed_for, unfinished = listing_for, index.unfinished()
            self._unfinished = {game.name for game in unfinished}
            games = unfinished if wanted.unfinished else index.games
            self._games = [game for game in games if wanted.lets_through(game.listing)]

    def _filters(self) -> Widget:
        def narrow(wanted: GameFilter) -> None:
            self._filter, self._pager.page = wanted, 0

        def choose_person() -> None:
            people = list(known_people(self._index.games).values())
            anybody = partial(narrow, replace(now, person=None))
            open_people(self._ui, people, lambda seat: narrow(replace(now, person=seat)), anybody)

        now = self._filter
        games = [None, *GAMES]
        title = _(declared(now.game).title) if now.game else _("Any game")
        following = games[(games.index(now.game) + 1) % len(games)]
        who = display_name(now.person) if now.person else _("Anybody")
        parts = [
            Button(
                "game",
                f"{title} ›",
                lambda: narrow(replace(now, game=following)),
                chosen=bool(now.game),
                points=15,
                width=190,
            ),
            Button(
                "player", f"{who} ›", choose_person, chosen=bool(now.person), points=15, width=170
            ),
            Toggle(
                "unfinished",
                _("Not finished"),
                now.unfinished,
                lambda on: narrow(replace(now, unfinished=on)),
            ),
            Entry(
                "search",
                now.words,
                lambda words: narrow(replace(now, words=words)),
                _("Search"),
                40,
                grow=True,
            ),
        ]
        return Row(parts, 4)

    def _row(self, n: int, game: IndexedSave) -> Widget:
        small, path = partial(Button, points=14, width=100), self._index.path_of(game)
        delete = small(f"delete:{n}", _("Delete"), partial(self._files.ask_to_delete, game, path))
        if game.listing is None:
            trouble = Label(self._trouble(game.name, game.stamp), 14, lines=4, grow=True)
            return Panel(Row([trouble, delete]), Tone.SHADE, 6)
        onward = small(
            f"resume:{n}", _("Continue"), partial(self._app.go, Resume(path)), primary=True
        )
        watch = small(f"watch:{n}", _("Watch"), partial(self._app.go, Watch(path)))
        more = small(f"more:{n}", _("More"), partial(self._files.open_more, game.listing, path))
        top = Row([onward if game.name in self._unfinished else None, watch], 0, align=1)
        parts = [
            Picture(self._picture(game.name), 72),
            _description(game, game.listing),
            Column([top, Row([more, delete], 0)], 0, width=200),
        ]
        return Panel(Row(parts, 8), Tone.SHADE, 5)

    def _read_picture(self, name: str) -> Image.Image:
        try:
            path = picture_path(games_folder(self._app.home) / name)
            with Image.open(path, formats=["JPEG"]) as file:
                file.draft("RGB", PICTURE_SIZE)
                return ImageOps.fit(file.convert("RGB"), PICTURE_SIZE)
        except (OSError, Image.DecompressionBombError):
            return wood_grain(*PICTURE_SIZE, MAPLE, OAK)

    def _read_trouble(self, name: str, _stamp: object) -> str:
        try:
            study(games_folder(self._app.home) / name)
        except ToppletopError as error:
            return explain(error)
        return _("It could not be read a moment ago. Open this list again.")


def open_saved_games(ui: Interface, app: Host, index: SaveIndex) -> None:
    ui.open(Dialog(SavedGames(ui, app, index).build))
