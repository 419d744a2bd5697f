"""A match on the table. A game's scene adds its pieces, its gestures and its words."""

import io
from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from PIL import ImageOps

from assets.language import _, explain
from assets.names import display_name, score_text
from assets.sounds import Sound
from match.autosave import Autosave
from match.base import Match
from rules.errors import IllegalMoveError
from scenes.actions import Action
from scenes.app import App
from scenes.camera import Margins, Position
from scenes.play import history
from scenes.play.ending import open_ending
from scenes.play.pause import open_pause_menu
from scenes.play.rules_book import open_rules
from scenes.play.tutorial import Step, Tutorial
from scenes.scene import Scene
from scenes.ui.controls import Button
from scenes.ui.forms import banner, hint_line, score_row
from scenes.ui.layer import Anchor
from scenes.ui.widgets import Column, Panel, Row, Tone, Widget

M = TypeVar("M", bound=Match)
BOT_SPEEDS = (1, 2, 4)
THUMBNAIL = (320, 200)
FIRST_PICTURE_S = 1.0


class GameScene(Scene, Generic[M]):
    """It fills TOP_LEFT (scores), TOP (whose go), TOP_RIGHT (buttons) and BOTTOM (the hint)."""

    # Otherwise the camera keeps its heading for the winner's moment.
    sees_winner_from_centre = True

    def __init__(self, app: App, match: M) -> None:
        super().__init__(app)
        self.match = match
        # Lessons and practice tables have none.
        self.autosave: Autosave | None = None
        self.tutorial: Tutorial | None = None
        self.bot_speed = 1
        self._ended = False
        self._age_s = 0.0
        self.camera.margins = Margins(top=70, bottom=45)
        self.ui.show(self.score_panel, Anchor.TOP_LEFT)
        self.ui.show(self._buttons, Anchor.TOP_RIGHT)
        self.ui.show(self._banner, Anchor.TOP)
        self.ui.show(lambda: hint_line(self.hint()), Anchor.BOTTOM)
        self.ui.show(self._bot_controls, Anchor.BOTTOM)

    # For each game to override.

    def advance(self, dt_s: float) -> None:
        """Each frame that isn't paused. `dt_s` is already multiplied by the bots' speed."""

    def sync(self) -> None:
        """After an undo or a redo: drop every gesture and plan, and show the match as it is."""

    def cancel_gesture(self) -> bool:
        """Esc was pressed. If there was nothing to cancel, say so, and the game pauses."""
        return False

    def skip_bot(self) -> None:
        """Takes the bot that is acting straight to its result."""

    def headline(self) -> str:
        seat = self.shown_actor
        return "" if seat is None else _("{name}’s go").format(name=self.name_of(seat))

    def detail(self) -> str:
        return ""

    def hint(self) -> str:
        return ""

    def score_note(self, seat: int) -> str:
        """Small print under a name, in the scores and at the end."""
        return ""

    def ending_note(self) -> str:
        return ""

    def winner_spot(self, seat: int) -> tuple[Position, float]:
        """The middle and radius of what the camera shows for the winner's moment."""
        return (0, 0, 40), 330

    @property
    def settled(self) -> bool:
        """Whether all that happened has been shown, so that the end screen may come."""
        return not self.tweens.busy

    @property
    def shown_actor(self) -> int | None:
        return self.match.actor

    @property
    def shown_scores(self) -> Sequence[float]:
        return self.match.scores

    @property
    def bot_acting(self) -> bool:
        seat = self.shown_actor
        return seat is not None and self.match.setup.seats[seat].bot is not None

    def score_panel(self) -> Widget | None:
        actor, scores = self.shown_actor, self.shown_scores
        rows = [
            score_row(
                seat, score_text(scores[n]), self.score_note(n), Tone.GOLD if n == actor else None
            )
            for n, seat in enumerate(self.match.setup.seats)
        ]
        return Panel(Column(rows, 0), Tone.DARK, 5, width=215)

    # For each game to use.

    def name_of(self, seat: int) -> str:
        return display_name(self.match.setup.seats[seat])

    def teach(self, steps: Sequence[Step]) -> None:
        """Makes this a lesson, which has no undo and no end screen."""
        self.tutorial = Tutorial(self, self.match.setup.game, steps)

    def close_game(self) -> None:
        """The scene is about to go."""

    # The shell's own.

    @property
    def pace(self) -> float:
        return self.bot_speed if self.bot_acting else 1

    @property
    def offers_undo(self) -> bool:
        return self.match.setup.undo_allowed and self.tutorial is None

    def update(self, dt_s: float) -> None:
        while self.autosave and self.autosave.warnings:
            self.app.warn(explain(self.autosave.warnings.popleft()))
        if self._age_s < FIRST_PICTURE_S <= self._age_s + dt_s:
            self._save_picture()
        self._age_s += dt_s
        if self.ui.dialogs:
            return
        self.advance(dt_s * self.pace)
        if self.tutorial:
            self.tutorial.update()
        elif self.match.is_over and self.settled and not self._ended:
            self._ended = True
            open_ending(self)

    def undo(self) -> None:
        self._travel(backward=True)

    def redo(self) -> None:
        self._travel(backward=False)

    def on_close(self) -> None:
        if self.autosave:
            try:
                self._save_picture()
            finally:
                self.autosave.close()
            while self.autosave.warnings:
                self.app.warn(explain(self.autosave.warnings.popleft()))
        self.close_game()

    def _act(self, action: Action) -> None:
        if action is not Action.CANCEL:
            self.on_action(action)
        elif not self.cancel_gesture():
            open_pause_menu(self)

    def _travel(self, *, backward: bool) -> None:
        self.interrupt()
        self._ended = False
        try:
            (history.undo_to_person if backward else history.redo_to_person)(self.match)
        except IllegalMoveError as error:
            self.ui.refuse(explain(error))
            return
        self.tweens.skip()
        self.tweens.clear()
        self.ui.toasts.clear()
        self.play(Sound.CARD)
        self.sync()
        self.app.redraw()

    def _save_picture(self) -> None:
        if self.autosave and self.app.scene is self and not self.app.window.is_closed:
            jpeg = io.BytesIO()
            ImageOps.fit(self.app.photograph(), THUMBNAIL).save(jpeg, "JPEG", quality=85)
            self.autosave.save_picture(jpeg.getvalue())

    def _banner(self) -> Widget | None:
        actor = self.shown_actor
        seat = None if actor is None else self.match.setup.seats[actor]
        return banner(seat, self.headline(), self.detail())

    def _buttons(self) -> Widget:
        game = self.match.setup.game
        small = partial(Button, points=15, width=88)
        rules = small("rules", _("Rules"), lambda: open_rules(self, game), action=Action.RULES)
        menu = small("pause", _("Menu"), lambda: open_pause_menu(self))
        # A match that can't undo gives its own reason when it is asked to.
        undo = small("undo", _("Undo"), self.undo, action=Action.UNDO, dim=not self.match.can_undo)
        no_redo = None if self.match.can_redo else _("There is nothing to redo")
        redo = small("redo", _("Redo"), self.redo, no_redo, action=Action.REDO)
        return Column(
            [Row([rules, menu], 0), Row([undo, redo], 0) if self.offers_undo else None], 0
        )

    def _bot_controls(self) -> Widget | None:
        if not self.bot_acting:
            return None
        speed = _("Speed ×{times}").format(times=self.bot_speed)
        faster = Button("faster", speed, self._next_speed, action=Action.FASTER, points=15)
        return Row(
            [faster, Button("skip", _("Skip"), self.skip_bot, action=Action.SKIP, points=15)]
        )

    def _next_speed(self) -> None:
        self.bot_speed = BOT_SPEEDS[(BOT_SPEEDS.index(self.bot_speed) + 1) % len(BOT_SPEEDS)]
