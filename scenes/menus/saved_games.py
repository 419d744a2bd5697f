"""The list of saved and finished games."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image, ImageOps

from assets.language import _, explain
from assets.names import display_name, score_text
from assets.painting import wood_grain
from assets.palette import MAPLE, OAK
from match.catalogue import declared
from match.library import Listing, delete_game, picture_path, read_listing, saved_games
from rules.errors import ToppletopError
from scenes.engine.host import Host
from scenes.play.destinations import Resume, Watch
from scenes.ui.controls import Button
from scenes.ui.forms import back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Column, Gap, Label, Panel, Picture, Row, Tone, Widget

PAGE_LENGTH = 4
PICTURE_SIZE = (320, 200)


@dataclass(frozen=True)
class _SavedGame:
    path: Path
    listing: Listing | ToppletopError
    picture: Image.Image


def _read_entry(path: Path) -> _SavedGame:
    try:
        with Image.open(picture_path(path), formats=["JPEG"]) as file:
            file.draft("RGB", PICTURE_SIZE)
            picture = ImageOps.fit(file.convert("RGB"), PICTURE_SIZE)
    except (OSError, Image.DecompressionBombError):
        picture = wood_grain(*PICTURE_SIZE, MAPLE, OAK)
    try:
        return _SavedGame(path, read_listing(path), picture)
    except ToppletopError as error:
        return _SavedGame(path, error, picture)


def _description(listing: Listing) -> Widget:
    state = _("Finished") if listing.standing.winners else _("Not finished")
    when = Label(f"{listing.saved_at:%Y-%m-%d %H:%M} · {state}", 14, lines=1)
    players = [
        Row(
            [
                Badge(seat.colour, 20),
                Label(display_name(seat), 15, lines=1),
                Label(score_text(score), 16, heavy=True),
            ],
            5,
            width=160,
        )
        for seat, score in zip(listing.setup.seats, listing.standing.scores, strict=True)
    ]
    heading = Row([Label(_(declared(listing.setup.game).title), 19, heavy=True), when], 12)
    return Column([heading, Row(players[:3]), Row(players[3:])], 3, grow=True)


class SavedGames:
    def __init__(self, ui: Interface, app: Host, on_delete: Callable[[], None]) -> None:
        self._ui, self._app, self._on_delete = ui, app, on_delete
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        """Only one page's files are read, however many games there are."""
        paths = saved_games(self._app.home)
        self._page_count = max(-(-len(paths) // PAGE_LENGTH), 1)
        self._page = page % self._page_count
        self._entries = [_read_entry(p) for p in paths[self._page * PAGE_LENGTH :][:PAGE_LENGTH]]

    def build(self) -> Widget:
        rows = [self._row(n, entry) for n, entry in enumerate(self._entries)]
        nothing = Label(_("No games yet. Every game that you play is kept here."), align=MIDDLE)
        where = _("Page {number} of {count}").format(number=self._page + 1, count=self._page_count)
        paging = [
            Label(where, 16),
            Button("previous", _("Previous"), lambda: self._turn_to(self._page - 1)),
            Button("next", _("Next"), lambda: self._turn_to(self._page + 1)),
        ]
        bottom = [back_button(self._ui.close), Gap(grow=True)]
        bottom += paging if self._page_count > 1 else []
        return sheet(_("Saved games"), [*(rows or [nothing]), Row(bottom)], 900, 6)

    def _row(self, n: int, entry: _SavedGame) -> Widget:
        small = partial(Button, points=15)
        delete = small(f"delete:{n}", _("Delete"), partial(self._ask_to_delete, entry.path))
        if isinstance(entry.listing, ToppletopError):
            return Panel(Row([Label(explain(entry.listing), 14, grow=True), delete]), Tone.SHADE, 6)
        resume = partial(self._app.go, Resume(entry.path))
        watch = small(f"watch:{n}", _("Watch"), partial(self._app.go, Watch(entry.path)))
        onward = small(f"resume:{n}", _("Continue"), resume, primary=True)
        over = bool(entry.listing.standing.winners)
        buttons = Column([None if over else onward, Row([watch, delete], 0, align=1)], 0, width=180)
        parts = [Picture(entry.picture, 88), _description(entry.listing), buttons]
        return Panel(Row(parts, 10), Tone.SHADE, 6)

    def _ask_to_delete(self, path: Path) -> None:
        ui = self._ui

        def delete() -> None:
            ui.close()
            try:
                delete_game(path)
            except OSError as error:
                ui.refuse(_("It can't be deleted: {cause}").format(cause=error.strerror))
            self._turn_to(self._page)
            self._on_delete()

        def build() -> Widget:
            keep = Button("keep", _("Keep it"), ui.close, primary=True, grow=True)
            buttons = Row([Button("delete", _("Delete"), delete, grow=True), keep])
            return sheet(_("Delete this game for ever?"), [buttons], 480)

        ui.open(Dialog(build))


def open_saved_games(ui: Interface, app: Host, on_delete: Callable[[], None]) -> None:
    ui.open(Dialog(SavedGames(ui, app, on_delete).build))
