"""The shelf: every challenge as a picture, with the stars that the player has for it."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from PIL import Image

from assets.language import _, explain
from assets.names import plain_text
from assets.toys.pictures import dressed_imp_picture
from match.catalogue import Game
from match.challenges.files import CHALLENGE_FILE
from match.challenges.shelf import (
    Listed,
    own_files,
    read_own,
    read_shipped,
    shipped_in_order,
    shipped_rows,
)
from match.files import name_in
from match.files.file_names import titled_apart
from match.saves.family import family
from match.saves.index import SaveIndex
from match.saves.people import PeopleFile
from match.saves.stars import StarChart
from match.setup import Seat
from rules.errors import ToppletopError
from scenes.background import when_drawn
from scenes.challenges import wording
from scenes.challenges.shelf.own_card import open_own_card
from scenes.challenges.shelf.pictures import tile_picture
from scenes.challenges.shelf.player import PlayerCard
from scenes.challenges.solo import take_up
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.play.destinations import Menu, OpenToyBox
from scenes.play.importing import open_import
from scenes.play.star_charts import StarCharts
from scenes.play.stars import star_row
from scenes.ui.controls import Button, Choice
from scenes.ui.forms import Pager, back_button
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Picture, Row, Tone, Widget

_ACROSS, _DOWN = 8, 3
OWN_PAGE = 3
_WIDEST_TILE, _TALLEST_PICTURE = 150, 122
# Of the whole shelf, all but its pictures.
_OTHER_HEIGHT = 352
_READING_S = 0.25
_OWN_ROW = 7
_PARTY = Menu(Game.PARTY, ("all_challenges",))


class ShelfScene(Scene):
    def __init__(self, app: Host, showing: str | None) -> None:
        super().__init__(app)
        self._charts, self._pager = StarCharts(app), Pager(_ACROSS * _DOWN)
        self._page = self._page_of(showing)
        self._list()
        app.warn_of(*read_shipped().warnings)
        self.camera.frame((0, 0, 12), 170, 0, 17, seconds=0)
        self.ui.open(Dialog(self._build, partial(app.go, Menu())))

    def _page_of(self, key: str | None) -> int:
        """With no key, that of the first challenge that has no star yet."""
        chart, keys = self._charts.chart(self._charts.player), [e.key for e in shipped_in_order()]
        key = key or next((each for each in keys if not chart.earned(each)), keys[0])
        rows = enumerate(shipped_rows().values())
        return next((n // _DOWN for n, row in rows if key in (e.key for e in row)), OWN_PAGE)

    def _list(self) -> None:
        self._paths, self._read = own_files(self.app.home), cache(self._read_file)
        self._names = {p: name_in(p, "title", CHALLENGE_FILE.limit_bytes) for p in self._paths}

    def _read_file(self, path: Path) -> Listed | ToppletopError:
        try:
            listed, warnings = read_own(path)
        except ToppletopError as error:
            return error
        self.app.warn_of(*warnings)
        return listed

    def _family(self) -> Sequence[Seat]:
        played = SaveIndex(self.app.home).read(_READING_S)
        return family(played, self.app.kept(PeopleFile).value)

    def _after_import(self) -> None:
        self._charts, self._pager.page = StarCharts(self.app), 0
        self._list()

    def _picture(self, listed: Listed, row: int = _OWN_ROW) -> Image.Image:
        return when_drawn(tile_picture, listed.challenge, row) or tile_picture(None, row)

    @property
    def _tile_size(self) -> tuple[float, float]:
        """Its width, and its picture's height."""
        width, height = (side / self.ui.scale for side in self.app.window.size)
        picture = min((height - _OTHER_HEIGHT) / _DOWN, _TALLEST_PICTURE)
        return min((width - 44) // _ACROSS, _WIDEST_TILE), picture

    def _tile(
        self,
        name: str,
        title: str,
        picture: Image.Image,
        stars: int,
        go: Callable[[], object],
        zoom: float = 1,
    ) -> Widget:
        width, height = (side * zoom for side in self._tile_size)
        above = Row([Gap(height), Picture(picture, height)], 0, align=MIDDLE)
        words = Row([Gap(32), Label(title, 12 * zoom, True, MIDDLE, 2, grow=True)], 0)
        face = Column([above, words, star_row(stars, 15 * zoom)], 0)
        return Button(name, "", go, face=face, width=width)

    def _shipped(self, chart: StarChart) -> list[Widget]:
        every, rows = shipped_in_order(), []
        page = list(enumerate(shipped_rows().items()))[self._page * _DOWN :][:_DOWN]
        # A row that has a page to itself is larger, and in two halves.
        zoom, across = (1.0, _ACROSS) if page[1:] else (1.6, _ACROSS // 2)
        for number, (title, row) in page:
            tiles = [
                self._tile(
                    f"challenge:{each.key}",
                    wording.title(each),
                    self._picture(each, number),
                    chart.earned(each.key),
                    partial(take_up, self.app, each, every[every.index(each) + 1 :]),
                    zoom,
                )
                for each in row
            ]
            halves = (
                Row(tiles[n : n + across], 0, align=MIDDLE) for n in range(0, len(tiles), across)
            )
            rows += [Label(f" {_(title)}", 15, heavy=True), *halves]
        return rows

    def _own(self, chart: StarChart) -> list[Widget]:
        page = {path: self._read(path) for path in self._pager.page_of(self._paths)}
        names = self._names.items()
        titles = titled_apart(
            {
                p: plain_text(p.name) if name is None else wording.own_title(name)
                for p, name in names
            }
        )
        tiles = []
        for n, (path, each) in enumerate(page.items()):
            title = titles[path]
            if isinstance(each, Listed):
                go, stars = partial(open_own_card, self, each, self._list), chart.earned(each.key)
                tiles.append(self._tile(f"own:{n}", title, self._picture(each), stars, go))
            else:
                tell = partial(self.ui.refuse, explain(each))
                tiles.append(self._tile(f"own:{n}", title, tile_picture(None, _OWN_ROW), 0, tell))
        make = partial(self.app.go, OpenToyBox(choosing=True))
        bring = partial(open_import, self.ui, self.app, self._after_import)
        heading = [
            Button("make", _("Build one in the toy box"), make, points=15),
            Button("import", _("Import"), bring, points=15),
            Gap(grow=True),
            *self._pager.controls(len(self._paths)),
        ]
        advice = _("Build anything in the toy box, then choose “Make a challenge”.")
        grid: list[Widget] = [Row(tiles[n : n + _ACROSS], 0) for n in range(0, len(tiles), _ACROSS)]
        face = Column([Label("+", 90, True, MIDDLE), Label(advice, 18, align=MIDDLE)], 0)
        first = Button("make-first", "", make, primary=True, face=face, width=360)
        return [Row(heading, 2), *(grid or [Gap(60), Row([first], align=MIDDLE)])]

    def _player_button(self, player: Seat, chart: StarChart) -> Widget:
        parts = [
            Picture(dressed_imp_picture(player.colour, player.outfit), 30),
            Label(plain_text(player.name) or _("Your name"), 14, True, lines=1, grow=True),
            star_row(1, 22, of=1),
            Label(str(chart.total), 18, heavy=True),
        ]
        return Button(
            "player",
            "",
            lambda: PlayerCard(self.ui, self._charts, self._family()),
            face=Row(parts, 3),
            width=210,
        )

    def _build(self) -> Widget:
        player = self._charts.player
        chart, (width, height) = self._charts.chart(player), self._tile_size
        pages = list(enumerate((_("Easy"), _("Harder"), _("Machines"), _("Our own"))))
        bottom = [
            back_button(partial(self.app.go, Menu())),
            self._player_button(player, chart),
            Choice("page", pages, self._page, partial(setattr, self, "_page"), grow=True),
            Button(
                "turns", _("Play as a party"), partial(self.app.go, _PARTY), primary=True, points=15
            ),
        ]
        rows = self._own(chart) if self._page == OWN_PAGE else self._shipped(chart)
        tall = Gap(_DOWN * height + _OTHER_HEIGHT - 84)
        shelves = Row([tall, Column(rows, 0, grow=True)], 0, level=0)
        column = Column([shelves, Row(bottom, 2)], 2)
        return Panel(column, Tone.PAPER, 6, width=_ACROSS * width + 18)
