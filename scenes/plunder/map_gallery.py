"""Maps as pictures, a page at a time. The player's own can be copied, sent and deleted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from assets.language import _
from match.plunder.own_maps import copy_map, send_map
from match.saves.folder import delete_save
from scenes.play.file_card import OwnFile, file_card
from scenes.plunder.map_previews import Previews, is_shipped
from scenes.ui.controls import Button
from scenes.ui.forms import Pager
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Picture, Row, Widget

ACROSS, TILE_WIDTH = 5, 156


class MapGallery:
    def __init__(
        self, ui: Interface, home: Path, previews: Previews, pick: Callable[[Path], None], rows: int
    ) -> None:
        self._ui, self._home, self._previews, self._pick = ui, home, previews, pick
        self.pager = Pager(ACROSS * rows)

    def tiles(self, chosen: Path | None = None) -> Widget:
        paths = list(self.pager.page_of(self._previews.paths))
        titled = enumerate(zip(paths, self._previews.titles(paths), strict=True))
        tiles = [self._tile(n, path, title, path == chosen) for n, (path, title) in titled]
        firsts = range(0, len(tiles), ACROSS)
        return Column([Row(tiles[n : n + ACROSS], 0, level=0) for n in firsts], 0)

    def page_buttons(self) -> list[Widget]:
        return self.pager.controls(len(self._previews.paths))

    def _tile(self, n: int, path: Path, title: str, is_chosen: bool) -> Widget:
        picture = Row([Gap(104), Picture(self._previews.picture(path), 104)], 0, align=MIDDLE)
        face = Column([picture, Row([Gap(38), Label(title, 14, True, MIDDLE, 2, grow=True)], 0)], 0)
        pick = Button(f"map:{n}", "", partial(self._pick, path), chosen=is_chosen, face=face)
        more = Button(f"more:{n}", "…", partial(self._open_card, path, title), points=13)
        return Column([pick, None if is_shipped(path) else more], 0, width=TILE_WIDTH)

    def _open_card(self, path: Path, title: str) -> None:
        send, copy = partial(send_map, self._home, path), partial(copy_map, self._home, path)
        delete, relist = partial(delete_save, path), self._previews.list_again
        file = OwnFile(title, _("Delete this map for ever?"), delete, relist, send, copy)
        rows = [Label(self._previews.of(path).note, 16, align=MIDDLE)]
        self._ui.open(Dialog(partial(file_card, self._ui, file, rows, [])))
