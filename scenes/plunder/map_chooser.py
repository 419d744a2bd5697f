"""Race for Plunder's part of the set-up screen: the maps, as pictures."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from assets.language import _
from match.catalogue import PLUNDER
from match.files.home import maps_folder
from match.plunder.maps import OFFERED, SHIPPED, map_path, shipped_path
from rules.errors import ToppletopError
from scenes.engine.folders import open_folder
from scenes.engine.host import Host
from scenes.play.destinations import EditMap
from scenes.plunder.map_gallery import ACROSS, TILE_WIDTH, MapGallery
from scenes.plunder.map_previews import Previews
from scenes.ui.controls import Button
from scenes.ui.forms import back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Column, Gap, Label, Picture, Row, Widget

WIDTH = 520
_ON_SHOW = 5


class CityChooser:
    def __init__(self, ui: Interface, app: Host) -> None:
        self._ui, self._app, self._previews = ui, app, Previews(app)
        self._path, last = shipped_path(OFFERED[0]), app.settings.last_table(PLUNDER).map_name
        with suppress(ToppletopError):
            if last and map_path(last) in self._previews.paths:
                self._path = map_path(last)

    @property
    def map_name(self) -> str:
        path = self._path
        return path.stem if path.stem in SHIPPED and map_path(path.stem) == path else str(path)

    @property
    def _number(self) -> int:
        paths = self._previews.paths
        return paths.index(self._path if self._path in paths else shipped_path(OFFERED[0]))

    def widget(self) -> Widget:
        previews = self._previews
        self._path = previews.paths[self._number]
        first = min(max(self._number - 1, 0), len(previews.paths) - _ON_SHOW)
        paths = previews.paths[first:][:_ON_SHOW]
        title = previews.titles(paths)[self._number - first]
        pictures = [
            Button(
                f"map:{n}",
                "",
                partial(self._pick, path),
                chosen=path == self._path,
                face=Picture(previews.picture(path, is_chosen=path == self._path), 56),
                width=76,
            )
            for n, path in enumerate(paths)
        ]
        strip = [
            Button("previous-map", "‹", partial(self._turn, -1), width=42),
            *pictures,
            Button("next-map", "›", partial(self._turn, 1), width=42),
            Button("all-maps", "…", self._open_gallery, width=50),
        ]
        about = [
            Label(title, 16, heavy=True, lines=1),
            Label(previews.of(self._path).note, 13, lines=2),
        ]
        edit = partial(self._app.go, EditMap(PLUNDER.name, suggestion=self._path))
        below = [
            Gap(58),
            Column(about, 0, grow=True),
            Button("edit-map", _("Make a map"), edit, points=14),
        ]
        return Column([Row(strip, 0), Row(below, 4)], 0, width=WIDTH)

    def _pick(self, path: Path) -> None:
        self._path = path

    def _turn(self, step: int) -> None:
        self._previews.list_again()
        self._path = self._previews.paths[(self._number + step) % len(self._previews.paths)]

    def _open_gallery(self) -> None:
        ui = self._ui

        def pick(path: Path) -> None:
            self._pick(path)
            ui.close()

        def build() -> Widget:
            folder = Button("own-maps", _("Folder"), partial(open_folder, ui, maps_folder()))
            tiles = gallery.tiles(self._path)
            bottom = Row([back_button(ui.close), folder, Gap(grow=True), *gallery.page_buttons()])
            return sheet(_("Maps"), [tiles, bottom], ACROSS * TILE_WIDTH + 44, 4)

        self._previews.list_again()
        gallery = MapGallery(ui, self._app.home, self._previews, pick, rows=2)
        ui.open(Dialog(build))
