"""The first screen."""

from collections.abc import Mapping
from functools import partial

from PIL import Image

from assets.language import _
from assets.names import display_name, join_names
from assets.painting import Canvas
from assets.palette import INK, PAINTS, ink_on
from match.catalogue import declared
from match.library import last_unfinished
from match.setup import Colour
from scenes.engine.camera import Margins
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.menus.saved_games import open_saved_games
from scenes.menus.set_up import open_set_up
from scenes.menus.showpiece import add_showpiece
from scenes.play.destinations import Learn, Practise, Resume
from scenes.play.kit import GameKit
from scenes.play.rules_book import open_rules
from scenes.play.settings import open_settings
from scenes.ui.controls import Button
from scenes.ui.forms import back_button, sheet
from scenes.ui.pane import Anchor
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Picture, Row, Tone, Widget

WIDTH = 450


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


class MenuScene(Scene):
    def __init__(self, app: Host, kits: Mapping[str, GameKit], set_up: str | None = None) -> None:
        super().__init__(app)
        self._kits = kits
        self._title = _title_blocks()
        self._unfinished = last_unfinished(app.home)
        add_showpiece(self.root)
        self.camera.margins = Margins(left=WIDTH + 10)
        self.camera.frame((15, 0, 85), 165, 8, 19, seconds=0)
        self.ui.open(Dialog(self._build, lambda: None, Anchor.LEFT, veiled=False))
        if set_up:
            open_set_up(self.ui, app, kits[set_up])

    def _build(self) -> Widget:
        settings = partial(open_settings, self.ui, self.app)
        cards = map(self._card, self._kits.values())
        more = [
            Button("saved", _("Saved games"), self._open_saved, points=16, grow=True),
            Button("settings", _("Settings"), settings, points=16, grow=True),
            Button("quit", _("Quit"), self.app.quit, points=16, grow=True),
        ]
        rows = [Picture(self._title, 80), self._continue(), *cards, Row(more, 0)]
        return Panel(Column(rows, 10), Tone.PAPER, 18, width=WIDTH)

    def _open_saved(self) -> None:
        open_saved_games(self.ui, self.app, self._look_for_unfinished)

    def _look_for_unfinished(self) -> None:
        self._unfinished = last_unfinished(self.app.home)

    def _continue(self) -> Widget | None:
        if self._unfinished is None:
            return None
        setup, path = self._unfinished.setup, self._unfinished.path
        who = join_names([display_name(seat) for seat in setup.seats])
        lines = [
            Label(_("Continue"), 22, heavy=True, align=MIDDLE),
            Label(f"{_(declared(setup.game).title)}: {who}", 15, align=MIDDLE, lines=1),
        ]
        resume = partial(self.app.go, Resume(path))
        return Button("continue", "", resume, primary=True, face=Column(lines, 0))

    def _card(self, kit: GameKit) -> Widget:
        name, counts, small = kit.game.name, kit.game.player_counts, partial(Button, points=16)
        players = _("{fewest} to {most} players").format(fewest=counts[0], most=counts[-1])
        set_up = partial(open_set_up, self.ui, self.app, kit)
        learn = small(f"learn:{name}", _("Learn"), partial(self.app.go, Learn(name)))
        # Scripts know the first game's button as plain `practice`.
        is_first = kit is next(iter(self._kits.values()))
        practice_name = "practice" if is_first else f"practice-{name}"
        practice = small(practice_name, _("Practice"), partial(self._choose_practice, kit))
        buttons = [
            Button(f"play:{name}", _("Play"), set_up, primary=True, grow=True),
            learn if kit.lesson else None,
            practice if kit.practice else None,
            small(f"rules:{name}", _("Rules"), partial(open_rules, self.ui, kit)),
        ]
        heading = Row([Label(_(kit.game.title), 25, heavy=True, grow=True), Label(players, 14)])
        return Panel(Column([heading, Label(_(kit.blurb), 16), Row(buttons, 0)], 4), Tone.SHADE)

    def _choose_practice(self, kit: GameKit) -> None:
        def build() -> Widget:
            buttons = [
                Button(f"practice:{key}", _(table.title), partial(begin, key), points=22)
                for key, table in kit.practice.items()
            ]
            return sheet(_("Practice"), [*buttons, Row([back_button(self.ui.close)])], 420)

        def begin(key: str) -> None:
            self.app.go(Practise(kit.game.name, key))

        self.ui.open(Dialog(build))
