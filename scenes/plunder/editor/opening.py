"""What the editor can start from: nothing, a random city, any map, or unsaved work."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from assets.language import _, explain
from assets.names import plain_text
from match.plunder.editor.drafting import Drafting, drafts
from match.plunder.editor.sketch import Sketch
from match.plunder.editor.sketch_file import read_sketch
from match.plunder.maps import OFFERED, SHIPPED, load_map, own_map_paths, shipped_path, short_name
from rules.errors import ToppletopError
from rules.plunder.city import Quarter
from rules.plunder.generator import generate_city
from rules.plunder.landmarks import Landmark
from scenes.plunder.place_names import in_own_language
from scenes.ui.controls import Button, Choice
from scenes.ui.forms import back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Column, Gap, Label, Row, Widget

PAGE_LENGTH = 6
SIZES = (18, 26, 40)

Source = tuple[str, Callable[[], Drafting]]


def drafting_of(home: Path, path: Path) -> Drafting:
    """A shipped map is copied, never changed."""
    if path not in map(shipped_path, SHIPPED):
        return Drafting.of_file(home, path)
    city = load_map(path)
    quarters = tuple(
        replace(each, name=in_own_language(city, each.name), landmark=each.shown_landmark)
        for each in city.quarters
    )
    name = _("My {map}").format(map=in_own_language(city, city.name))
    return Drafting(home, replace(Sketch.of(city), name=name, quarters=quarters))


def _draft_title(path: Path) -> str:
    try:
        name = plain_text(read_sketch(path).value.name, 24)
    except ToppletopError:
        name = ""
    return _("Not saved: {name}").format(name=name or _("a map with no name"))


def _title(path: Path) -> str:
    if path not in map(shipped_path, SHIPPED):
        return plain_text(short_name(path), 32)
    city = load_map(path)
    return in_own_language(city, city.name)


class Opener:
    def __init__(
        self,
        ui: Interface,
        home: Path,
        suggestion: Path | None,
        begin: Callable[[Drafting], None],
        back: Callable[[], None],
    ) -> None:
        self._ui, self._home, self._begin, self._back = ui, home, begin, back
        maps = sorted(
            [*own_map_paths(), *map(shipped_path, OFFERED)], key=lambda p: p != suggestion
        )
        self._drafts = drafts(home)
        self._paths = [*self._drafts, *maps]
        self._size = SIZES[1]
        self._turn_to(0)
        ui.open(Dialog(self._build, back))

    def _turn_to(self, page: int) -> None:
        self._page = page % -(-len(self._paths) // PAGE_LENGTH)
        self._sources: list[Source] = [
            (_draft_title(path), partial(Drafting.of_draft, self._home, path))
            if path in self._drafts
            else (_title(path), partial(drafting_of, self._home, path))
            for path in self._paths[self._page * PAGE_LENGTH :][:PAGE_LENGTH]
        ]

    def _open(self, source: Callable[[], Drafting]) -> None:
        try:
            drafting = source()
        except ToppletopError as error:
            self._ui.refuse(explain(error))
            return
        self._ui.close()
        self._begin(drafting)

    def _random(self) -> Drafting:
        """With names from our own maps, since only those are translated."""
        chance, drafting = Random(), Drafting(self._home, Sketch())
        city, cities = generate_city(self._size, chance), map(load_map, map(shipped_path, SHIPPED))
        places = {each.name: each.shown_landmark for ours in cities for each in ours.quarters}
        gate, treasury = "Broken Gate", "Treasury"
        usual = (name for name in places if name != treasury and places[name] is not Landmark.GATE)
        names = chance.sample(list(usual), len(city))
        names[city.start], names[city.treasury] = gate, treasury
        # In larger units than the editor's own, so that it is fitted to the whole sheet.
        quarters = tuple(
            Quarter(each.id, _(name), round(100 * each.x), round(100 * each.y), places[name])
            for each, name in zip(city.quarters, names, strict=True)
        )
        drafting.change(replace(Sketch.of(city), name=_("Random city"), quarters=quarters))
        return drafting

    def _build(self) -> Widget:
        def resize(size: int) -> None:
            self._size = size

        blank = partial(self._open, lambda: Drafting(self._home, Sketch()))
        sizes = list(zip(SIZES, (_("Small"), _("Medium"), _("Large")), strict=True))
        is_draft = [self._page * PAGE_LENGTH + n < len(self._drafts) for n in range(PAGE_LENGTH)]
        maps = [
            Button(
                f"open:{n}",
                title,
                partial(self._open, source),
                chosen=is_draft[n],
                points=16,
                width=289,
            )
            for n, (title, source) in enumerate(self._sources)
        ]
        more = Button("more", _("More"), lambda: self._turn_to(self._page + 1))
        rows = [
            Button("blank", _("Start from nothing"), blank, primary=True, points=22),
            Row(
                [
                    Button(
                        "random", _("Random city"), partial(self._open, self._random), grow=True
                    ),
                    Choice("size", sizes, self._size, resize),
                ]
            ),
            Label(_("Or change a map:"), 16, heavy=True),
            Column([Row(maps[n : n + 2], 0) for n in range(0, len(maps), 2)], 0),
            Row(
                [
                    back_button(self._back),
                    Gap(grow=True),
                    more if len(self._paths) > PAGE_LENGTH else None,
                ]
            ),
        ]
        return sheet(_("Make a map"), rows, 620)
