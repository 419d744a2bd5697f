"""Race for Plunder's part of the set-up screen: the map, with a preview, and the options."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PIL import Image

from assets.language import _, explain, ngettext
from assets.names import plain_text
from assets.plunder.parchment import paint_preview
from match.home import maps_folder
from match.plunder.game import PlunderMatch
from match.plunder.maps import SHIPPED, load_map, own_map_paths, shipped_path
from match.setup import Setup
from rules.errors import ToppletopError
from rules.plunder.pieces import USUAL_OPTIONS, Blocking
from scenes.app import App
from scenes.ui.controls import Button, Toggle
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Picture, Row, Tone, Widget

PREVIEW_UNITS = 176
PREVIEW_PIXELS = 400


@dataclass(frozen=True)
class _Preview:
    title: str
    note: str
    picture: Image.Image | None = None


class PlunderOptions:
    def __init__(self, app: App) -> None:
        self._paths = [*map(shipped_path, SHIPPED), *own_map_paths()]
        self._number = 0
        self._options = USUAL_OPTIONS
        self._previews: dict[Path, _Preview] = {}
        self._folder = partial(
            app.warn, _("Put your own maps in {path}").format(path=maps_folder())
        )

    def widget(self) -> Widget:
        path = self._paths[self._number]
        if path not in self._previews:
            self._previews[path] = _preview(path)
        preview, options = self._previews[path], self._options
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
        walk_away = options.goblins_block is Blocking.PLUNDER
        rules = [
            Toggle("goblins-block", _("Heroes may walk past goblins"), walk_away, self._walk_away),
            Toggle("guards-flee", _("The treasury’s guards flee"), options.guards_flee, self._flee),
            Toggle("kills-count", _("Kills count"), options.kills_count, self._count_kills),
            Label(_("Best for 3 or 4 players. With 2 it is a variant."), 14, lines=2),
        ]
        parts = [
            picture or Gap(PREVIEW_UNITS, width=PREVIEW_UNITS),
            Column(about, 4, width=250),
            Column(rules, 0, grow=True),
        ]
        return Panel(Row(parts, 14), Tone.SHADE, 6)

    def new_match(self, setup: Setup) -> PlunderMatch:
        return PlunderMatch(setup, load_map(self._paths[self._number]), self._options)

    def _turn(self, step: int) -> None:
        self._number = (self._number + step) % len(self._paths)

    def _walk_away(self, allowed: bool) -> None:
        blocking = Blocking.PLUNDER if allowed else Blocking.ALL
        self._options = replace(self._options, goblins_block=blocking)

    def _flee(self, flee: bool) -> None:
        self._options = replace(self._options, guards_flee=flee)

    def _count_kills(self, counted: bool) -> None:
        self._options = replace(self._options, kills_count=counted)


def _preview(path: Path) -> _Preview:
    try:
        city = load_map(path)
    except ToppletopError as error:
        cause = error.values.get("cause", error)
        why = explain(cause) if isinstance(cause, ToppletopError) else str(cause)
        return _Preview(
            plain_text(path.name, 40), _("This map can’t be used: {why}").format(why=why)
        )
    count = len(city) - 1
    note = ngettext("{count} quarter and the treasury", "{count} quarters and the treasury", count)
    title = plain_text(city.name, 40) or plain_text(path.stem, 40)
    return _Preview(title, note.format(count=count), paint_preview(city, PREVIEW_PIXELS))
