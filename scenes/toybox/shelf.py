"""The dialog that chooses a table by its picture."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path

from PIL import Image

from assets.language import _, explain
from assets.names import plain_text
from assets.toys.paintwork import FINISHES
from assets.toys.pictures import pieces_picture
from match.challenges.files import read_any
from match.files.file_names import titled_apart
from match.toybox.saved import LONGEST_NAME, SavedTable
from match.toybox.shelf import OpenTable, names_of, own_tables
from match.toybox.starters import STARTERS, Starter
from physics.pieces.layout import Layout
from rules.errors import ToppletopError
from scenes.engine.scene import Scene
from scenes.play.importing import open_import
from scenes.ui.controls import Button
from scenes.ui.forms import Pager, back_button, sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Row, Widget, slow_picture

_ACROSS = 6
_CARD_WIDTH = 136
_SMALL_PX = (200, 150)

Begin = Callable[[OpenTable, Starter | None], None]


@lru_cache(maxsize=40)
def table_picture(layout: Layout, size: tuple[int, int] = _SMALL_PX) -> Image.Image:
    return pieces_picture(((each.piece, FINISHES[each.colour], each.pose) for each in layout), size)


def title_of(name: str) -> str:
    return plain_text(name, LONGEST_NAME) or _("My table")


@dataclass(frozen=True)
class _Own:
    path: Path
    table: SavedTable | None


class Shelf:
    """The player's own tables, the last changed first, and under them those to start from."""

    def __init__(self, scene: Scene, begin: Begin, back: Callable[[], None]) -> None:
        self._scene, self._begin, self._back = scene, begin, back
        self._pager = Pager(_ACROSS)
        self._read = cache(self._read_file)
        self._list()
        scene.ui.open(Dialog(self._build, back))

    def _list(self) -> None:
        self._paths, self._pager.page = own_tables(self._scene.app.home), 0
        names = names_of(self._paths).items()
        self._titles = titled_apart({p: p.name if n is None else title_of(n) for p, n in names})

    def _read_file(self, path: Path) -> _Own:
        try:
            return _Own(path, read_any(path).value)
        except ToppletopError:
            # Choosing it says what is wrong.
            return _Own(path, None)

    def _open(self, path: Path) -> None:
        app, ui = self._scene.app, self._scene.ui
        try:
            table, warnings = read_any(path)
        except ToppletopError as error:
            ui.refuse(explain(error))
            return
        app.warn_of(*warnings)
        ui.close()
        self._begin(OpenTable(app.home, table, path), None)

    def _start(self, starter: Starter | None) -> None:
        table = SavedTable(starter.layout, _(starter.name)) if starter else None
        self._scene.ui.close()
        opened = OpenTable(self._scene.app.home, table)
        opened.is_for_pulling = bool(starter and starter.is_for_pulling)
        self._begin(opened, starter)

    def _card(self, name: str, title: str, layout: Layout, go: Callable[[], None]) -> Widget:
        picture = slow_picture(_SMALL_PX, 92, table_picture, layout)
        face = Column(
            [
                picture,
                Row([Gap(38), Label(title, 14, heavy=True, align=MIDDLE, lines=2, grow=True)], 0),
            ],
            0,
        )
        return Button(name, "", go, face=face, width=_CARD_WIDTH)

    def _own_cards(self) -> list[Widget]:
        page = [self._read(path) for path in self._pager.page_of(self._paths)]
        return [
            self._card(
                f"own:{number}",
                plain_text(self._titles[own.path], LONGEST_NAME + 7),
                own.table.at_its_best if own.table else (),
                partial(self._open, own.path),
            )
            for number, own in enumerate(page)
        ]

    def _build(self) -> Widget:
        ui = self._scene.ui
        own = self._own_cards()
        words = [Label("+", 66, True, MIDDLE), Label(_("Empty table"), 14, True, MIDDLE, 1)]
        face, empty = Column([Gap(12), *words, Gap(9)], 0), partial(self._start, None)
        cards = [
            Button("empty", "", empty, primary=True, face=face, width=_CARD_WIDTH),
            *(
                self._card(f"starter:{key}", _(each.name), each.layout, partial(self._start, each))
                for key, each in STARTERS.items()
            ),
        ]
        bring = partial(open_import, ui, self._scene.app, self._list)
        heading = Label(_("Your tables"), 18, heavy=True, grow=True)
        rows = [
            Row([heading, *self._pager.controls(len(self._paths))]) if own else None,
            Row(own, 0) if own else None,
            Label(_("Start from"), 18, heavy=True) if own else None,
            Column([Row(cards[n : n + _ACROSS], 0) for n in range(0, len(cards), _ACROSS)], 0),
            Row([back_button(self._back), Gap(grow=True), Button("import", _("Import"), bring)]),
        ]
        return sheet(_("Toy box"), rows, _ACROSS * _CARD_WIDTH + 44, 3)
