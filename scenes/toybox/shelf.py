"""The dialogs that choose a table by its picture, and that name, copy, send and delete one."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path

from PIL import Image

from assets.language import _, explain
from assets.names import plain_text
from assets.palette import PAPER
from assets.toys.paintwork import FINISHES
from assets.toys.pictures import pieces_picture
from match.challenges.files import read_any
from match.files.file_names import titled_apart
from match.files.storage import write_atomically
from match.saves.folder import delete_save
from match.toybox.saved import LONGEST_NAME, SavedTable
from match.toybox.shelf import OpenTable, names_of, own_tables
from match.toybox.starters import STARTERS, Starter
from physics.pieces.layout import Layout
from rules.errors import ToppletopError
from scenes.engine.folders import open_folder
from scenes.engine.scene import Scene
from scenes.play.importing import open_import
from scenes.ui.attempt import ask_to_delete, attempt
from scenes.ui.controls import Button, Entry
from scenes.ui.forms import Pager, back_button, sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Picture, Row, Widget

_ACROSS = 5
_CARD_WIDTH = 156
_SMALL_PX, _LARGE_PX = (200, 150), (640, 420)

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
        # One more picture is drawn in each frame, so that the window answers at once.
        self._pictures: dict[Layout, Image.Image] = {}
        self._may_draw = True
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
        if layout not in self._pictures and self._may_draw:
            self._pictures[layout], self._may_draw = table_picture(layout), False
        picture = Picture(self._pictures.get(layout) or table_picture(()), 92)
        face = Column([picture, Label(title, 15, heavy=True, align=MIDDLE, lines=1)], 0)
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
        self._may_draw, ui = True, self._scene.ui
        own = self._own_cards()
        words = [Label("+", 66, True, MIDDLE), Label(_("Empty table"), 15, True, MIDDLE, 1)]
        face, empty = Column([Gap(3), *words], 0), partial(self._start, None)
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


class TableCard:
    """The open table's own dialog. `after_deleting` must put another in its place."""

    def __init__(self, scene: Scene, table: OpenTable, after_deleting: Callable[[], None]) -> None:
        self._scene, self._table, self._after_deleting = scene, table, after_deleting
        self._name = table.name
        scene.ui.open(Dialog(self._build))
        scene.ui.focused = "name"

    @property
    def _is_another_name(self) -> bool:
        table = self._table
        return bool(table.file and table.name and self._name.strip() != table.name)

    def _look_after(self) -> None:
        if self._table.file:
            self._scene.app.look_after(self._table.file)

    def _rename(self) -> None:
        self._table.rename(self._name)
        self._look_after()
        self._scene.ui.close()

    def _copy(self) -> None:
        is_own = self._table.file is not None
        self._table.go_on_in_a_copy(self._name)
        self._look_after()
        self._scene.ui.close()
        if is_own:
            self._scene.ui.toast(_("This is the copy. The first one is still among your tables."))

    def _send(self) -> None:
        table, ui = self._table, self._scene.ui
        if self._name.strip() != table.name:
            (table.go_on_in_a_copy if self._is_another_name else table.rename)(self._name)
            self._look_after()
        path, drawing = table.send(), table_picture(table.table.at_its_best, _LARGE_PX)
        picture, png = Image.new("RGB", drawing.size, PAPER), io.BytesIO()
        picture.paste(drawing, mask=drawing)
        picture.save(png, "PNG")
        write_atomically(path.with_suffix(".png"), png.getvalue())
        open_folder(ui, path.parent)
        ui.toast(_("Saved as {path}").format(path=path.name))

    def _ask_to_delete(self) -> None:
        ui, table = self._scene.ui, self._table

        def delete() -> None:
            if table.file:
                delete_save(table.file.path)
            table.forget()

        def after() -> None:
            if not table.file:
                self._after_deleting()

        ask_to_delete(ui, _("Delete this table for ever?"), title_of(table.name), delete, after)

    def _build(self) -> Widget:
        ui, table, is_another = self._scene.ui, self._table, self._is_another_name
        wide = partial(Button, grow=True, points=16)
        retype, enter = partial(setattr, self, "_name"), "copy" if is_another else "rename"
        prompt, copy = (
            _("Give this table a name"),
            _("Keep both") if is_another else _("Make a copy"),
        )
        unsaved = None if table.file else _("It isn’t one of your own tables yet")
        rows = [
            Picture(table_picture(table.table.at_its_best, (400, 240)), 180),
            Entry("name", self._name, retype, prompt, LONGEST_NAME, enter),
            Row(
                [
                    wide("copy", copy, self._copy, primary=is_another),
                    wide("rename", _("Rename"), self._rename, primary=not is_another),
                ],
                0,
            ),
            Row(
                [
                    back_button(ui.close),
                    wide("send", _("Send a copy"), partial(attempt, ui, self._send, lambda: None)),
                    wide("delete", _("Delete"), self._ask_to_delete, unsaved),
                ],
                0,
            ),
        ]
        return sheet(title_of(table.name), rows, 560, 4)
