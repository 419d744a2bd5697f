"""Race for Plunder's part of the set-up screen: the map, with a preview."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image

from assets.language import _, explain, ngettext
from assets.names import plain_text
from assets.plunder.parchment import paint_preview
from match.catalogue import PLUNDER
from match.files.home import maps_folder
from match.files.storage import Stamp, stamp_of
from match.plunder.maps import (
    OFFERED,
    SHIPPED,
    map_path,
    own_map_paths,
    read_map,
    shipped_path,
    short_name,
)
from rules.errors import ToppletopError
from scenes.engine.folders import open_folder
from scenes.engine.host import Host
from scenes.engine.progress import AbandonedError, progress_bar
from scenes.play.destinations import EditMap
from scenes.plunder.place_names import in_own_language
from scenes.ui.controls import Button
from scenes.ui.interface import Interface
from scenes.ui.widgets import MIDDLE, Column, Label, Picture, Row, Widget

WIDTH = 490
PREVIEW_UNITS = 130
PREVIEW_PIXELS = 300


@dataclass(frozen=True)
class _Preview:
    title: str
    note: str
    picture: Image.Image | None = None


class CityChooser:
    def __init__(self, ui: Interface, app: Host) -> None:
        self._ui, self._app = ui, app
        paths, last = _paths(), app.settings.last_table(PLUNDER).map
        self._path = paths[0]
        with suppress(ToppletopError):
            if last and map_path(last) in paths:
                self._path = map_path(last)
        # By stamp too, so that a file is read again once it has been mended.
        self._previews: dict[tuple[Path, Stamp | None], _Preview] = {}

    @property
    def map_name(self) -> str:
        return _name_of(self._path)

    def widget(self) -> Widget:
        version = (self._path, stamp_of(self._path))
        if version not in self._previews:
            self._previews[version] = _preview(self._path, self._app)
        preview = self._previews[version]
        edit = partial(self._app.go, EditMap(PLUNDER.name, suggestion=self._path))
        folder = partial(open_folder, self._ui, maps_folder())
        picture = Picture(preview.picture, PREVIEW_UNITS) if preview.picture else None
        chooser = [
            Button("previous-map", "‹", partial(self._turn, -1), width=44),
            Label(preview.title, 17, heavy=True, align=MIDDLE, lines=2, grow=True),
            Button("next-map", "›", partial(self._turn, 1), width=44),
        ]
        about = [
            Row(chooser, 2),
            Label(preview.note, 13, align=MIDDLE, lines=4),
            Row(
                [
                    Button("edit-map", _("Make a map"), edit, points=14, grow=True),
                    Button("own-maps", _("Folder"), folder, points=14),
                ],
                0,
            ),
        ]
        return Row([picture, Column(about, 2, grow=True)], 8, width=WIDTH)

    def _turn(self, step: int) -> None:
        paths = _paths()
        number = paths.index(self._path) if self._path in paths else 0
        self._path = paths[(number + step) % len(paths)]


def _paths() -> list[Path]:
    return [*map(shipped_path, OFFERED), *own_map_paths()]


def _name_of(path: Path) -> str:
    """A shipped map goes by its name if it can, which stays true if the program is moved."""
    is_ours = path.stem in SHIPPED and map_path(path.stem) == path
    return path.stem if is_ours else str(path)


def _without_file(trouble: ToppletopError) -> str:
    cause = trouble.values.get("cause", trouble)
    return explain(cause) if isinstance(cause, ToppletopError) else str(cause)


def _preview(path: Path, app: Host) -> _Preview:
    try:
        city, warnings = read_map(path)
    except ToppletopError as error:
        why = _without_file(error)
        return _Preview(
            plain_text(path.name, 40), _("This map can’t be used: {why}").format(why=why)
        )
    count = len(city) - 1
    note = ngettext("{count} quarter and the treasury", "{count} quarters and the treasury", count)
    notes = "; ".join([note.format(count=count), *map(_without_file, warnings[:1])])
    title = plain_text(in_own_language(city, city.name), 40) or plain_text(short_name(path), 40)
    with suppress(AbandonedError), progress_bar(app, _("Drawing the city…")) as bar:
        return _Preview(title, notes, paint_preview(city, PREVIEW_PIXELS, bar.report))
    return _Preview(title, notes)
