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
from match.plunder.maps import SHIPPED, shipped_map
from rules.errors import ToppletopError
from rules.plunder.generator import generate_city
from scenes.engine.scene import Scene
from scenes.plunder.map_gallery import ACROSS, TILE_WIDTH, MapGallery
from scenes.plunder.map_previews import Previews, is_shipped
from scenes.plunder.place_names import in_own_language
from scenes.ui.controls import Button, Choice
from scenes.ui.forms import Pager, back_button, sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Gap, Label, Row, Widget

DRAFTS_A_PAGE = 2
SIZES = (18, 26, 40)


def drafting_of(home: Path, path: Path) -> Drafting:
    """A shipped map is copied, never changed."""
    if not is_shipped(path):
        return Drafting.of_file(home, path)
    city = shipped_map(path.stem)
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


class Opener:
    def __init__(
        self,
        scene: Scene,
        suggestion: Path | None,
        begin: Callable[[Drafting], None],
        back: Callable[[], None],
    ) -> None:
        self._ui, self._home, self._begin, self._back = scene.ui, scene.app.home, begin, back
        self._suggestion, self._size = suggestion, SIZES[1]
        self._drafts = {path: _draft_title(path) for path in drafts(self._home)}
        self._draft_pager = Pager(DRAFTS_A_PAGE)
        self._gallery = MapGallery(scene.ui, self._home, Previews(scene.app), self._open_map, 1)
        scene.ui.open(Dialog(self._build, back))

    def _open_map(self, path: Path) -> None:
        self._open(partial(drafting_of, self._home, path))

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
        names = {
            each.name: each.shown_landmark
            for ours in map(shipped_map, SHIPPED)
            for number, each in enumerate(ours.quarters)
            if number != ours.treasury
        }
        city, drafting = generate_city(self._size, Random(), names), Drafting(self._home, Sketch())
        # In larger units than the editor's own, so that it is fitted to the whole sheet.
        quarters = tuple(
            replace(each, name=_(each.name), x=round(100 * each.x), y=round(100 * each.y))
            for each in city.quarters
        )
        drafting.change(replace(Sketch.of(city), name=_("Random city"), quarters=quarters))
        return drafting

    def _build(self) -> Widget:
        def resize(size: int) -> None:
            self._size = size

        blank = partial(self._open, lambda: Drafting(self._home, Sketch()))
        sizes = list(zip(SIZES, (_("Small"), _("Medium"), _("Large")), strict=True))
        unsaved: list[Widget] = [
            Button(
                f"open:{n}",
                self._drafts[path],
                partial(self._open, partial(Drafting.of_draft, self._home, path)),
                chosen=True,
                points=16,
                grow=True,
            )
            for n, path in enumerate(self._draft_pager.page_of(list(self._drafts)))
        ]
        if len(self._drafts) > DRAFTS_A_PAGE:
            unsaved.append(Button("more", _("More"), self._more_drafts))
        random = Button("random", _("Random city"), partial(self._open, self._random), grow=True)
        rows = [
            Button("blank", _("Start from nothing"), blank, primary=True, points=22),
            Row([random, Choice("size", sizes, self._size, resize)]),
            Row(unsaved, 0) if unsaved else None,
            Label(_("Or change a map:"), 16, heavy=True),
            self._gallery.tiles(self._suggestion),
            Row([back_button(self._back), Gap(grow=True), *self._gallery.page_buttons()]),
        ]
        return sheet(_("Make a map"), rows, ACROSS * TILE_WIDTH + 44, 4)

    def _more_drafts(self) -> None:
        pager = self._draft_pager
        pager.page = pager.page + 1 if (pager.page + 1) * DRAFTS_A_PAGE < len(self._drafts) else 0
