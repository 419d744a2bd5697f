"""Race for Plunder's part of the set-up screen: the map, with a preview."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image

from assets.language import _, explain, ngettext
from assets.names import plain_text
from assets.plunder.parchment import paint_preview
from match.home import maps_folder
from match.misgivings import heard_by
from match.plunder.maps import SHIPPED, load_map, own_map_paths, shipped_path, short_name
from rules.errors import ToppletopError
from scenes.engine.host import Host
from scenes.engine.progress import AbandonedError, progress_bar
from scenes.plunder.place_names import in_own_language
from scenes.ui.controls import Button
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Picture, Row, Tone, Widget

PREVIEW_UNITS = 176
PREVIEW_PIXELS = 400


@dataclass(frozen=True)
class _Preview:
    title: str
    note: str
    picture: Image.Image | None = None


class CityChooser:
    def __init__(self, app: Host) -> None:
        self._paths = [*map(shipped_path, SHIPPED), *own_map_paths()]
        self._app, self._number = app, 0
        self._previews: dict[Path, _Preview] = {}
        self._folder = partial(
            app.warn, _("Put your own maps in {path}").format(path=maps_folder())
        )

    @property
    def map_name(self) -> str:
        return str(self._paths[self._number])

    def widget(self, house_rules: Sequence[Widget]) -> Widget:
        path = self._paths[self._number]
        if path not in self._previews:
            self._previews[path] = _preview(path, self._app)
        preview = self._previews[path]
        picture = preview.picture and Picture(preview.picture, PREVIEW_UNITS, width=PREVIEW_UNITS)
        chooser = [
            Button("previous-map", "‹", partial(self._turn, -1), width=44),
            Label(preview.title, 19, heavy=True, align=MIDDLE, lines=2, grow=True),
            Button("next-map", "›", partial(self._turn, 1), width=44),
        ]
        about = [
            Row(chooser, 2),
            Label(preview.note, 14, align=MIDDLE, lines=5),
            Button("own-maps", _("Your own maps"), self._folder, points=14),
        ]
        rules = [
            *house_rules,
            Label(_("Best for 3 or 4 players. With 2 it is a variant."), 14, lines=2),
        ]
        parts = [
            picture or Gap(PREVIEW_UNITS, width=PREVIEW_UNITS),
            Column(about, 4, width=250),
            Column(rules, 0, grow=True),
        ]
        return Panel(Row(parts, 14), Tone.SHADE, 6)

    def _turn(self, step: int) -> None:
        self._number = (self._number + step) % len(self._paths)


def _without_file(trouble: ToppletopError) -> str:
    cause = trouble.values.get("cause", trouble)
    return explain(cause) if isinstance(cause, ToppletopError) else str(cause)


def _preview(path: Path, app: Host) -> _Preview:
    misgivings: list[ToppletopError] = []
    try:
        with heard_by(misgivings.append):
            city = load_map(path)
    except ToppletopError as error:
        why = "; ".join(map(_without_file, [error, *misgivings[:1]]))
        return _Preview(
            plain_text(path.name, 40), _("This map can’t be used: {why}").format(why=why)
        )
    count = len(city) - 1
    note = ngettext("{count} quarter and the treasury", "{count} quarters and the treasury", count)
    notes = "; ".join([note.format(count=count), *map(_without_file, misgivings[:1])])
    title = plain_text(in_own_language(city, city.name), 40) or plain_text(short_name(path), 40)
    with suppress(AbandonedError), progress_bar(app, _("Drawing the city…")) as bar:
        return _Preview(title, notes, paint_preview(city, PREVIEW_PIXELS, bar.report))
    return _Preview(title, notes)
