"""Every map that can be chosen, each with its name as typed and its picture."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from assets.language import _, explain, ngettext
from assets.names import plain_text
from assets.plunder.parchment import paint_preview
from match.files.file_names import titled_apart
from match.files.storage import Stamp, stamp_of
from match.plunder.maps import OFFERED, SHIPPED, own_map_paths, read_map, shipped_path, short_name
from rules.errors import ToppletopError
from rules.plunder.city import City
from scenes.background import when_drawn
from scenes.engine.host import Host
from scenes.engine.progress import AbandonedError, progress_bar
from scenes.plunder.place_names import in_own_language

_PIXELS = 220
# A larger map is slow to draw, so it has no picture until it is chosen.
_QUICK_LINES = 90
_BLANK = Image.new("RGBA", (8, 8))


@dataclass
class Preview:
    name: str
    city: City | None
    trouble: ToppletopError | None
    picture: Image.Image | None = None

    @property
    def note(self) -> str:
        why = _without_file(self.trouble) if self.trouble else ""
        if self.city is None:
            return _("This map can’t be used: {why}").format(why=why)
        count = len(self.city) - 1
        note = ngettext(
            "{count} quarter and the treasury", "{count} quarters and the treasury", count
        )
        return "; ".join(filter(None, (note.format(count=count), why)))


class Previews:
    def __init__(self, app: Host) -> None:
        self._app = app
        # By stamp too, so that a file is read again once it has been mended.
        self._known: dict[tuple[Path, Stamp | None], Preview] = {}
        self.list_again()

    def list_again(self) -> None:
        self.paths = [*own_map_paths(), *map(shipped_path, OFFERED)]

    def of(self, path: Path) -> Preview:
        version = (path, stamp_of(path))
        if version not in self._known:
            self._known[version] = _read(path)
        return self._known[version]

    def titles(self, paths: list[Path]) -> list[str]:
        """Two of one name are told apart."""
        previews = map(self.of, self.paths)
        names = (in_own_language(p.city, p.name) if p.city else p.name for p in previews)
        titles = titled_apart(
            {p: plain_text(n, 40) for p, n in zip(self.paths, names, strict=True)}
        )
        return [titles[path] for path in paths]

    def picture(self, path: Path, *, is_chosen: bool = False) -> Image.Image:
        preview = self.of(path)
        if (city := preview.city) and not preview.picture:
            if len(city.road_lines) + len(city.alley_lines) <= _QUICK_LINES:
                preview.picture = when_drawn(paint_preview, city, _PIXELS)
            elif is_chosen:
                preview.picture, title = _BLANK, _("Drawing the city…")
                with suppress(AbandonedError), progress_bar(self._app, title) as bar:
                    preview.picture = paint_preview(city, _PIXELS, bar.report)
        return preview.picture or _BLANK


def is_shipped(path: Path) -> bool:
    return path in map(shipped_path, SHIPPED)


def _read(path: Path) -> Preview:
    try:
        city, warnings = read_map(path)
    except ToppletopError as error:
        return Preview(path.name, None, error)
    return Preview(city.name.strip() or short_name(path), city, next(iter(warnings), None))


def _without_file(trouble: ToppletopError) -> str:
    cause = trouble.values.get("cause", trouble)
    return explain(cause) if isinstance(cause, ToppletopError) else str(cause)
