"""The open table's own dialog, which names, copies, sends and deletes it."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from assets.language import _
from assets.palette import PAPER
from match.files.storage import write_atomically
from match.saves.folder import delete_save
from match.toybox.saved import LONGEST_NAME
from match.toybox.shelf import OpenTable
from scenes.engine.scene import Scene
from scenes.play.file_card import OwnFile, file_card
from scenes.toybox.shelf import table_picture, title_of
from scenes.ui.asking import try_change
from scenes.ui.controls import Button, Entry
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Picture, Widget

_LARGE_PX = (640, 420)


class TableCard:
    """`after_deleting` must put another table in its place."""

    def __init__(self, scene: Scene, table: OpenTable, after_deleting: Callable[[], None]) -> None:
        self._scene, self._table, self._after_deleting = scene, table, after_deleting
        self._name, self._is_deleted = table.name, False
        scene.ui.open(Dialog(self._build))
        scene.ui.focused = "name"

    @property
    def _is_another_name(self) -> bool:
        table = self._table
        return bool(table.file and table.name and self._name.strip() != table.name)

    def _after(self) -> None:
        if self._is_deleted:
            self._after_deleting()
        elif self._table.file:
            self._scene.app.look_after(self._table.file)

    def _copy(self) -> None:
        if self._table.file:
            self._scene.ui.toast(_("This is the copy. The first one is still among your tables."))
        self._table.go_on_in_a_copy(self._name)

    def _send(self) -> Path:
        table = self._table
        if self._name.strip() != table.name:
            (table.go_on_in_a_copy if self._is_another_name else table.rename)(self._name)
        path, drawing = table.send(), table_picture(table.table.at_its_best, _LARGE_PX)
        picture, png = Image.new("RGB", drawing.size, PAPER), io.BytesIO()
        picture.paste(drawing, mask=drawing)
        picture.save(png, "PNG")
        write_atomically(path.with_suffix(".png"), png.getvalue())
        return path

    def _delete(self, path: Path) -> None:
        delete_save(path)
        self._table.forget()
        self._is_deleted = True

    def _build(self) -> Widget:
        ui, table, is_another = self._scene.ui, self._table, self._is_another_name
        retype, enter = partial(setattr, self, "_name"), "keep-both" if is_another else "rename"
        rows = [
            Picture(table_picture(table.table.at_its_best, (400, 240)), 180),
            Entry("name", self._name, retype, _("Give this table a name"), LONGEST_NAME, enter),
        ]
        rename = partial(try_change, ui, partial(table.rename, self._name), self._after)
        buttons = [Button("rename", _("Rename"), rename, primary=not is_another)]
        if is_another:
            copy = partial(try_change, ui, self._copy, self._after)
            buttons.append(Button("keep-both", _("Keep both"), copy, primary=True))
        delete = partial(self._delete, table.file.path) if table.file else None
        question = _("Delete this table for ever?")
        file = OwnFile(title_of(table.name), question, delete, self._after, self._send, self._copy)
        return file_card(ui, file, rows, buttons)
