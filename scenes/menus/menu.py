"""The first screen."""

from collections.abc import Collection, Mapping
from functools import cache, partial

from PIL import Image

from assets.language import _
from assets.painting import Canvas
from assets.palette import INK, PAINTS, ink_on
from match.saves.family import family
from match.saves.index import SaveIndex
from match.saves.people import PeopleFile
from match.setup import Colour
from scenes.engine.camera import Margins
from scenes.engine.host import Destination, Host
from scenes.engine.scene import Scene
from scenes.menus import game_words
from scenes.menus.family_record import open_family_record
from scenes.menus.saved_games import ListOfGames, open_saved_games
from scenes.menus.set_up import SetUp
from scenes.menus.showpiece import showpiece
from scenes.play.destinations import Learn, Menu, OpenShelf, OpenToyBox, Resume
from scenes.play.kit import GameKit
from scenes.play.rules_book import open_rules
from scenes.play.settings import open_settings
from scenes.play.stars import star_picture
from scenes.ui.controls import Button
from scenes.ui.pane import Anchor
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Picture, Row, Tone, Widget

WIDTH = 470
_CARD_HEIGHT = 66
# Saved games that the index lacks are read before the menu opens, and then in each frame.
FIRST_READING_S, READING_S = 0.25, 0.015


@cache
def _title_blocks() -> Image.Image:
    """The name, in alphabet blocks."""
    picture = Image.new("RGBA", (980, 170))
    tilts = (-5, 3, -2, 5, -4, 2, -3, 6, -17)
    for n, (letter, tilt) in enumerate(zip("TOPPLETOP", tilts, strict=True)):
        paint = PAINTS[list(Colour)[n % 5]]
        block = Canvas(130, 130)
        block.box((14, 14, 116, 116), paint, 18, INK, 5)
        block.text((65, 66), letter, 80, ink_on(paint))
        place = (n * 104 + (16 if n == 8 else 0), 26 - 8 * (n % 2) + (8 if n == 8 else 0))
        picture.alpha_composite(block.image().rotate(tilt, Image.Resampling.BICUBIC), place)
    return picture


@cache
def _toy_gate() -> Image.Image:
    canvas = Canvas(124, 124, (*INK, 0))
    for bounds, colour in (
        ((18, 62, 44, 120), Colour.BLUE),
        ((80, 62, 106, 120), Colour.BLUE),
        ((8, 44, 116, 66), Colour.YELLOW),
    ):
        canvas.box(bounds, PAINTS[colour], 4, INK, 4)
    canvas.polygon([(24, 45), (62, 6), (100, 45)], PAINTS[Colour.RED], INK, 4)
    canvas.circle((62, 105), 14, PAINTS[Colour.WHITE], INK, 4)
    return canvas.image()


def _tall(text: str) -> Widget:
    return Row([Gap(_CARD_HEIGHT), Label(text, 16, True, MIDDLE, 1, grow=True)], 0)


class MenuScene(Scene):
    def __init__(
        self,
        app: Host,
        kits: Mapping[str, GameKit],
        wanted: Menu | None = None,
        games: ListOfGames | None = None,
    ) -> None:
        super().__init__(app)
        self._kits = kits
        self._title = _title_blocks()
        self._index = SaveIndex(app.home)
        self._index.read(FIRST_READING_S)
        self._people = app.kept(PeopleFile)
        self._showpiece = showpiece()
        self._setting_up: SetUp | None = None
        self._show_toys()
        self.ui.open(Dialog(self._build, lambda: None, Anchor.LEFT, veiled=False))
        if wanted and wanted.set_up:
            self._set_up(kits[wanted.set_up], wanted.house_rules)
        if games:
            open_saved_games(self.ui, app, self._index, games)

    def update(self, dt_s: float) -> None:
        self._index.read(READING_S)
        if self._setting_up:
            self._setting_up.update(dt_s)

    def on_close(self) -> None:
        self._index.keep()

    def _show_toys(self) -> None:
        self._setting_up, self.camera.held = None, False
        self._showpiece.reparent_to(self.root)
        self.camera.margins = Margins(left=WIDTH + 10)
        self.camera.frame((15, 0, 85), 165, 8, 19, seconds=0)

    def _set_up(self, kit: GameKit, house_rules: Collection[str] = ()) -> None:
        people = self._people.value
        self._showpiece.detach_node()
        self._setting_up = SetUp(
            self, kit, family(self._index.played, people), self._show_toys, house_rules
        )

    def _build(self) -> Widget:
        small = partial(Button, points=15, grow=True, width=60)
        saved = partial(open_saved_games, self.ui, self.app, self._index, ListOfGames())
        record = partial(open_family_record, self.ui, self.app, self._people, self._index)
        settings = partial(open_settings, self.ui, self.app)
        more = [
            Row(
                [
                    small("saved", _("Saved games"), saved),
                    small("record", _("Family record"), record),
                ],
                0,
            ),
            Row(
                [
                    small("settings", _("Settings"), settings),
                    small("quit", _("Quit"), self.app.quit),
                ],
                0,
            ),
        ]
        toys = [
            self._toy("toybox", _("Toy box"), _toy_gate(), OpenToyBox(choosing=True)),
            self._toy("challenges", _("Challenges"), star_picture(1, 1), OpenShelf()),
        ]
        games = Column([*map(self._card, self._kits.values()), Row(toys, 0)], 2)
        rows = [Picture(self._title, 72), self._continue(), games, Column(more, 0)]
        return Panel(Column(rows, 6), Tone.PAPER, 14, width=WIDTH)

    def _continue(self) -> Widget | None:
        if (game := self._index.played.to_continue) is None:
            return None
        listing = game_words.as_known(game.listing, self._people.value)
        about = f"{game_words.title_of(listing)}: {game_words.players_of(listing)}"
        lines = [
            Label(
                _("Continue the series") if game.listing.place else _("Continue"),
                22,
                heavy=True,
                align=MIDDLE,
            ),
            Label(about, 15, align=MIDDLE, lines=1),
        ]
        resume = partial(self.app.go, Resume(self._index.path_of(game.name)))
        return Button("continue", "", resume, primary=True, face=Column(lines, 0))

    def _card(self, kit: GameKit) -> Widget:
        name = kit.game.name
        words = [
            Label(_(kit.game.title), 21, heavy=True, lines=1),
            Label(_(kit.blurb), 14, lines=2),
        ]
        picture = Picture(kit.picture(), 62, width=62) if kit.picture else None
        face = Row([Row([Gap(_CARD_HEIGHT), picture], 0), Column(words, 0, grow=True)])
        play = Button(
            f"play:{name}", "", partial(self._set_up, kit), primary=True, face=face, grow=True
        )
        learn = partial(self.app.go, Learn(name))
        beside = Button(f"learn:{name}", "", learn, face=_tall(_("Learn")), width=104)
        if not kit.lesson:
            rules = partial(open_rules, self.ui, kit)
            beside = Button(f"rules:{name}", "", rules, face=_tall(_("Rules")), width=104)
        return Row([play, beside], 0)

    def _toy(self, name: str, title: str, picture: Image.Image, there: Destination) -> Widget:
        words = Label(title, 21, heavy=True, lines=2, grow=True)
        face, go = Row([Picture(picture, 62, width=62), words]), partial(self.app.go, there)
        return Button(name, "", go, primary=True, face=face, grow=True, width=100)
