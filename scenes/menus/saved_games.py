"""The list of saved and finished games."""

from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from PIL import Image, ImageOps

from assets.language import _, explain
from assets.names import display_name, score_text
from assets.painting import wood_grain
from assets.palette import MAPLE, OAK
from match.catalogue import GAMES, declared
from match.record import read_match
from match.saves.family import family
from match.saves.folder import games_folder, picture_path
from match.saves.index import SaveIndex
from match.saves.listing import Listing
from match.saves.people import PeopleFile, person_of
from match.saves.played_games import PlayedGame
from match.setup import Seat
from rules.errors import ToppletopError
from rules.text import folded
from scenes.engine.folders import open_folder
from scenes.engine.host import Destination, Host
from scenes.menus import game_words
from scenes.menus.game_files import GameFiles
from scenes.menus.people import open_people
from scenes.play.destinations import Resume, Watch
from scenes.play.file_card import ask_to_delete
from scenes.play.importing import open_import
from scenes.ui.controls import Button, Entry, Toggle
from scenes.ui.forms import FillingBar, Pager, back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Column, Gap, Label, Panel, Picture, Row, Tone, Widget

PAGE_LENGTH = 4
PLAYERS_A_LINE = 4
PICTURE_SIZE = (320, 200)
FIRST_READING_S = 0.2


@dataclass(frozen=True)
class GameFilter:
    game: str | None = None
    person: Seat | None = None
    unfinished: bool = False
    words: str = ""

    def lets_through(self, listing: Listing) -> bool:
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


@dataclass(frozen=True)
class ListOfGames(Destination):
    """The menu, with the list open as it was left."""

    wanted: GameFilter = field(default_factory=GameFilter)
    page: int = 0


def _description(listing: Listing) -> Widget:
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
        _(declared(listing.game).title) if listing.title else "",
        game_words.map_of(listing),
        game_words.place_of(listing),
        game_words.date_of(listing),
    )
    heading = [
        Label(game_words.title_of(listing), 18, heavy=True, lines=1),
        Label(" · ".join(filter(None, facts)), 13, lines=2),
    ]
    lines = [players[:3], players[3:]] if len(players) > PLAYERS_A_LINE else [players]
    result = Label(game_words.result_of(listing), 14, lines=1)
    return Column([Row(heading, 10), *(Row(line, 9) for line in lines), result], 1, grow=True)


class SavedGames:
    def __init__(self, ui: Interface, app: Host, index: SaveIndex, view: ListOfGames) -> None:
        self._ui, self._app, self._index = ui, app, index
        self._files = GameFiles(ui, index, self._look_again)
        self._filter, self._pager = view.wanted, Pager(PAGE_LENGTH)
        self._pager.page = view.page
        self._listed_for: object = None
        # A damaged file is known by its name alone.
        self._games: list[PlayedGame | str] = []
        # Only the rows on show have their pictures read.
        self._picture = lru_cache(2 * PAGE_LENGTH)(self._read_picture)
        self._trouble = lru_cache(2 * PAGE_LENGTH)(self._read_trouble)
        self._look_again()

    def build(self) -> Widget:
        self._list()
        share = self._index.share_done
        rows = [self._row(n, game) for n, game in enumerate(self._pager.page_of(self._games))]
        nothing = _("No games yet. Every game that you play is kept here.")
        if self._filter != GameFilter():
            nothing = _("No game fits that.")
        small = partial(Button, points=15)
        folder = partial(open_folder, self._ui, games_folder(self._app.home))
        bottom = [
            back_button(self._ui.close),
            small(
                "import", _("Import"), partial(open_import, self._ui, self._app, self._show_newest)
            ),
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
        self._people = self._app.kept(PeopleFile).value
        self._index.look_again()
        self._index.read(FIRST_READING_S)
        self._trouble.cache_clear()

    def _show_newest(self) -> None:
        self._filter, self._pager.page = GameFilter(), 0
        self._look_again()

    def _list(self) -> None:
        played, wanted = self._index.played, self._filter
        if (wanted, played) == self._listed_for:
            return
        self._listed_for = wanted, played
        self._games = [*played.damaged, *played.games]
        if wanted != GameFilter():
            games = filter(played.can_go_on, played.games) if wanted.unfinished else played.games
            self._games = [each for each in games if wanted.lets_through(self._listing(each))]

    def _listing(self, game: PlayedGame) -> Listing:
        return game_words.as_known(game.listing, self._people)

    def _filters(self) -> Widget:
        def narrow(wanted: GameFilter) -> None:
            self._filter, self._pager.page = wanted, 0

        def choose_person() -> None:
            people = family(self._index.played, self._people)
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

    def _row(self, n: int, game: PlayedGame | str) -> Widget:
        small = partial(Button, points=14, width=100)
        if isinstance(game, str):
            ask = partial(ask_to_delete, self._ui, self._files.damaged_file(game))
            trouble = Label(self._trouble(game), 14, lines=4, grow=True)
            return Panel(Row([trouble, small(f"delete:{n}", _("Delete"), ask)]), Tone.SHADE, 6)
        game, path = replace(game, listing=self._listing(game)), self._index.path_of(game.name)
        go, here = self._app.go, ListOfGames(self._filter, self._pager.page)
        onward = small(f"resume:{n}", _("Continue"), partial(go, Resume(path)), primary=True)
        watch = small(f"watch:{n}", _("Watch"), partial(go, Watch(path, back_to=here)))
        more = small(f"more:{n}", _("More"), partial(self._files.open_more, game))
        delete = small(
            f"delete:{n}", _("Delete"), lambda: ask_to_delete(self._ui, self._files.file_of(game))
        )
        top = Row([onward if self._index.played.can_go_on(game) else None, watch], 0, align=1)
        parts = [
            Picture(self._picture(game.name), 72),
            _description(game.listing),
            Column([top, Row([more, delete], 0)], 0, width=200),
        ]
        return Panel(Row(parts, 8), Tone.SHADE, 5)

    def _read_picture(self, name: str) -> Image.Image:
        try:
            path = picture_path(self._index.path_of(name))
            with Image.open(path, formats=["JPEG"]) as file:
                file.draft("RGB", PICTURE_SIZE)
                return ImageOps.fit(file.convert("RGB"), PICTURE_SIZE)
        except (OSError, Image.DecompressionBombError):
            return wood_grain(*PICTURE_SIZE, MAPLE, OAK)

    def _read_trouble(self, name: str) -> str:
        try:
            read_match(self._index.path_of(name))
        except ToppletopError as error:
            return explain(error)
        return _("It could not be read a moment ago. Open this list again.")


def open_saved_games(ui: Interface, app: Host, index: SaveIndex, view: ListOfGames) -> None:
    ui.open(Dialog(SavedGames(ui, app, index, view).build))
