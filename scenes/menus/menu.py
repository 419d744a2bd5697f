"""The first screen."""

from functools import partial

from PIL import Image

from assets.language import _
from assets.names import display_name, join_names
from assets.painting import Canvas
from assets.palette import INK, PAINTS, ink_on
from match.library import last_unfinished
from match.setup import PLAYER_COUNTS, TITLES, Colour, Game
from rules.errors import translatable
from scenes import routes
from scenes.app import App
from scenes.camera import Margins
from scenes.kit import Practice, kit_for
from scenes.menus.saved_games import open_saved_games
from scenes.menus.set_up import open_set_up
from scenes.menus.settings import open_settings
from scenes.menus.showpiece import add_showpiece
from scenes.play.rules_book import open_rules
from scenes.scene import Scene
from scenes.ui.board import Dialog
from scenes.ui.controls import Button
from scenes.ui.forms import back_button, sheet
from scenes.ui.layer import Anchor
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Picture, Row, Tone, Widget

WIDTH = 450
BLURBS = {
    Game.IMPLOSION: translatable("Stack cubes on your imp. Flick the others down!"),
    Game.PLUNDER: translatable("Rob the goblins’ city, and race for the hoard."),
}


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
    def __init__(self, app: App, set_up: Game | None = None) -> None:
        super().__init__(app)
        self._title = _title_blocks()
        self._unfinished = last_unfinished(app.home)
        add_showpiece(self.root)
        self.camera.margins = Margins(left=WIDTH + 10)
        self.camera.frame((15, 0, 85), 165, 8, 19, seconds=0)
        self.ui.open(Dialog(self._build, lambda: None, Anchor.LEFT, veiled=False))
        if set_up:
            open_set_up(self, set_up)

    def _build(self) -> Widget:
        more = [
            Button("saved", _("Saved games"), self._open_saved, points=16, grow=True),
            Button("settings", _("Settings"), lambda: open_settings(self), points=16, grow=True),
            Button("quit", _("Quit"), self.app.quit, points=16, grow=True),
        ]
        rows = [Picture(self._title, 80), self._continue(), *map(self._card, Game), Row(more, 0)]
        return Panel(Column(rows, 10), Tone.PAPER, 18, width=WIDTH)

    def _open_saved(self) -> None:
        open_saved_games(self, self._look_for_unfinished)

    def _look_for_unfinished(self) -> None:
        self._unfinished = last_unfinished(self.app.home)

    def _continue(self) -> Widget | None:
        if self._unfinished is None:
            return None
        setup, path = self._unfinished.setup, self._unfinished.path
        who = join_names([display_name(seat) for seat in setup.seats])
        lines = [
            Label(_("Continue"), 22, heavy=True, align=MIDDLE),
            Label(f"{_(TITLES[setup.game])}: {who}", 15, align=MIDDLE, lines=1),
        ]
        resume = partial(routes.resume_file, self.app, path)
        return Button("continue", "", resume, primary=True, face=Column(lines, 0))

    def _card(self, game: Game) -> Widget:
        counts = PLAYER_COUNTS[game]
        players = _("{fewest} to {most} players").format(fewest=counts[0], most=counts[-1])
        buttons = [
            Button(
                f"play:{game}", _("Play"), partial(open_set_up, self, game), primary=True, grow=True
            ),
            Button(f"learn:{game}", _("Learn"), partial(self._learn, game), points=16),
            Button(f"rules:{game}", _("Rules"), partial(open_rules, self, game), points=16),
        ]
        if game is Game.IMPLOSION:
            practise = partial(self._choose_practice, game)
            buttons.insert(2, Button("practice", _("Practice"), practise, points=16))
        heading = Row([Label(_(TITLES[game]), 25, heavy=True, grow=True), Label(players, 14)])
        return Panel(Column([heading, Label(_(BLURBS[game]), 16), Row(buttons, 0)], 4), Tone.SHADE)

    def _learn(self, game: Game) -> None:
        self.app.show(kit_for(game).tutorial(self.app))

    def _choose_practice(self, game: Game) -> None:
        def build() -> Widget:
            buttons = [
                Button(f"practice:{each.name}", _(each.title), partial(begin, each), points=22)
                for each in kit_for(game).practice
            ]
            return sheet(_("Practice"), [*buttons, Row([back_button(self.ui.close)])], 420)

        def begin(practice: Practice) -> None:
            self.app.show(practice.open(self.app))

        self.ui.open(Dialog(build))
