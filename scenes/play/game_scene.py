"""A sitting on the table. A game's scene adds its pieces, its modes and its words."""

import io
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PIL import Image, ImageOps

from assets.language import _, explain
from assets.names import display_name, score_text
from match.autosave import Autosave
from match.base import Match, Sitting
from match.setup import Colour
from scenes.engine.camera import Margins, Position
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import Buttons, Controller, Press
from scenes.input.events import Event, Pointer
from scenes.input.pad import Pad
from scenes.play.destinations import Play, Resume
from scenes.play.devices import Devices
from scenes.play.ending import Finale, open_ending
from scenes.play.kit import GameKit
from scenes.play.modes import Done, GameOver, Mode
from scenes.play.pause import open_pause
from scenes.play.players import open_players
from scenes.play.rules_book import open_rules
from scenes.play.standings import open_standings, place_in_series
from scenes.play.tutorial import Farewell, LessonStep, Tutorial
from scenes.play.undoing import Undoing
from scenes.ui.controls import Button
from scenes.ui.forms import banner, hint_line, score_row
from scenes.ui.pane import Anchor
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Row, Tone, Widget

S = TypeVar("S", bound=Sitting)
BOT_SPEEDS = (1, 2, 4)
THUMBNAIL = (320, 200)


class GameScene(Scene, ABC, Generic[S]):
    """It fills TOP_LEFT (scores), TOP (whose go), TOP_RIGHT (buttons) and BOTTOM (the hint)."""

    # Otherwise the camera keeps its heading for the winner's moment.
    sees_winner_from_centre = True
    # Whether Skip goes on through the other bots' goes, up to a person's or for one round.
    skips_a_round = False

    def __init__(self, app: Host, kit: GameKit, match: S, autosave: Autosave | None = None) -> None:
        super().__init__(app)
        self.kit = kit
        self.match = match
        # Lessons and challenges have none.
        self.autosave = autosave
        self.tutorial: Tutorial | None = None
        self.mode = Mode()
        self.devices = Devices(self, match)
        self.bot_speed = 1
        self._has_picture = False
        self._undoing = (
            Undoing(self, match, self.change_match) if isinstance(match, Match) else None
        )
        self.camera.margins = Margins(top=70, bottom=45)
        self.ui.show(self.score_panel, Anchor.TOP_LEFT)
        self.ui.show(self._buttons, Anchor.TOP_RIGHT)
        self.ui.show(self._banner, Anchor.TOP)
        self.ui.show(lambda: hint_line(self.hint()), Anchor.BOTTOM)
        self.ui.show(self._bot_controls, Anchor.BOTTOM)

    # For each game to override.

    @abstractmethod
    def show_match(self, *, opening: bool) -> None:
        """Shows the match as it is, whatever was shown before, and switches to the mode for it."""

    def after_frame(self, dt_s: float) -> None:
        """Each frame that isn't paused, once the mode has advanced."""

    def headline(self) -> str:
        seat = self.shown_actor
        return "" if seat is None else _("{name}’s go").format(name=self.name_of(seat))

    def detail(self) -> str:
        return ""

    def hint(self) -> str:
        return self.mode.hint()

    def score_note(self, seat: int) -> str:
        """Small print under a name in the scores."""
        return ""

    def ending_note(self) -> str:
        return ""

    def saving_note(self) -> str:
        return _("Your game is saved after every move.")

    def pause_buttons(self) -> list[Widget]:
        return []

    def score_marks(self, seat: int) -> tuple[Widget, ...]:
        """Small pictures beside a score."""
        return ()

    def portrait(self, seat: int) -> Widget | None:
        """In place of the badge of whoever's go it is."""
        return None

    def winners_points(self, seats: Sequence[int]) -> Sequence[Position]:
        """What the camera must show, for the winners' moment."""
        return [(x, y, 0) for x in (-300, 300) for y in (-300, 300)]

    @property
    def settled(self) -> bool:
        """Whether all that happened has been shown."""
        return not self.tweens.busy

    @property
    def shown_actor(self) -> int | None:
        return self.mode.seat

    @property
    def shown_scores(self) -> Sequence[float]:
        return self.match.scores

    def score_panel(self) -> Widget | None:
        actor, scores = self.shown_actor, self.shown_scores
        rows = [
            score_row(
                seat,
                score_text(scores[n]),
                self.score_note(n),
                Tone.GOLD if n == actor else None,
                self.score_marks(n),
            )
            for n, seat in sorted(
                enumerate(self.match.setup.seats), key=lambda each: self.match.team_of(each[0])
            )
        ]
        place = place_in_series(self.match) if isinstance(self.match, Match) else ""
        heading = Label(place, 13, align=MIDDLE) if place else None
        return Panel(Column([heading, *rows], 0), Tone.DARK, 5, width=215)

    # For each game to use.

    def switch(self, mode: Mode) -> None:
        """A hurry is handed on only from bot to bot, so it can never reach a person's go."""
        old, self.mode = self.mode, mode
        old.exit()
        goes_left = max(old.hurry - (mode.seat != old.seat), 0)
        mode.hurry = goes_left if self._can_hurry else 0
        self.camera.held = False
        self._hand_devices_over()
        mode.enter()
        self.app.redraw()

    def change_match(self, change: Done = lambda: None, *, opening: bool = False) -> None:
        """The one way in for what no mode does: loading, undo, redo, a new hand."""
        self.interrupt()
        self.switch(Mode())
        self.tweens.skip()
        try:
            change()
        finally:
            self.show_match(opening=opening)

    def game_over(self) -> Mode:
        """The mode for a finished match. A lesson has its own farewell."""
        match = self.match
        if self.tutorial or not isinstance(match, Match):
            return Mode()
        return GameOver(self.tweens, partial(self._open_ending, match))

    def name_of(self, seat: int) -> str:
        return display_name(self.match.setup.seats[seat])

    def teach(
        self, steps: Sequence[LessonStep], farewell: Callable[[], Farewell] = Farewell
    ) -> None:
        """Makes this a lesson, which has no end screen."""
        self.tutorial = Tutorial(self.ui, self.app, self.kit.game.name, steps, farewell)

    def close_game(self) -> None:
        """The scene is about to go."""

    # The shell's own.

    @property
    def bot_acting(self) -> bool:
        only_bots = all(seat.bot for seat in self.match.setup.seats) and not self.match.is_over
        return self.mode.can_hurry and (only_bots or self.match.is_bot(self.shown_actor))

    @property
    def pace(self) -> float:
        return self.bot_speed if self.bot_acting else 1

    def _hand_devices_over(self) -> None:
        if self.autosave:
            self.devices.hand_to(self.mode.seat, is_for_all=self.mode.is_for_all)

    def on_open(self) -> None:
        if self._undoing:
            # They come and go, so they are last, where they move no other panel.
            self.ui.show(self._undoing.passing_buttons, Anchor.TOP_RIGHT)
        if self.autosave:
            self.devices.forget_absent()
        self.change_match(opening=True)

    def update(self, dt_s: float) -> None:
        self._pass_on_warnings()
        if self.ui.dialogs:
            return
        if self._undoing:
            self._undoing.advance(dt_s)
        self._hand_devices_over()
        if self.mode.hurry:
            self.tweens.skip()
            self.camera.skip()
        self.mode.advance(dt_s * self.pace)
        if self.tutorial:
            self.tutorial.update()
        self.camera.held = self.mode.holds_camera
        self.after_frame(dt_s)
        if not self._has_picture:
            self._save_picture()

    def handle(self, event: Event | Press) -> None:
        super().handle(event)
        self.camera.held = self.mode.holds_camera

    def listens_to(self, device: Controller) -> bool:
        return self.mode.is_for_all or super().listens_to(device)

    def on_pointer(self, event: Pointer) -> None:
        mouse, seat = self.app.controllers.mouse, self.mode.seat
        if self.listens_to(mouse):
            gesture = self.mode.worked_by(mouse)
            mouse.work(gesture, event) if gesture else self.mode.on_pointer(event)
        elif event.is_click and seat is not None:
            words = _("{name} plays with this: {device}. Change that in Menu, Players.")
            device = self.devices.title(seat)
            self.ui.toast(words.format(name=self.name_of(seat), device=device))

    def on_action(self, action: KeyAction) -> None:
        device = self.app.controllers.sender
        if action is KeyAction.CANCEL:
            if isinstance(device, Pad) or not (self.listens_to(device) and self.mode.cancel()):
                self.pause()
        elif self._undoing and action in (KeyAction.UNDO, KeyAction.REDO):
            self._undoing.undo() if action is KeyAction.UNDO else self._undoing.redo()
        elif isinstance(device, Buttons) and (gesture := self.mode.worked_by(device)):
            device.work(gesture, action)
        elif self.listens_to(device):
            self.mode.on_action(action)

    def on_action_end(self, action: KeyAction) -> None:
        device = self.app.controllers.sender
        gesture = self.mode.worked_by(device) if self.listens_to(device) else None
        if isinstance(device, Buttons) and gesture:
            device.work(gesture, action, down=False)

    def on_second_button(self) -> None:
        if gesture := self.mode.worked_by(self.app.controllers.sender):
            gesture.second_button()
        elif not (self.mode.is_for_all or self.mode.cancel()):
            super().on_second_button()

    def on_unplugged(self, seats: Sequence[Colour]) -> None:
        if self.autosave and seats and not self.match.is_over:
            self.devices.wait_for(seats, self._seat)
        elif not self.ui.dialogs:
            self.pause()

    def on_interrupt(self) -> None:
        self.mode.on_interrupt()

    def rescue(self) -> list[str]:
        """The last whole move is what is kept: the match may be half way through the next."""
        autosave, self.autosave = self.autosave, None
        if autosave:
            autosave.close()
        if not (autosave and autosave.path.exists()):
            return []
        return [_("Your game is saved in {path}").format(path=autosave.path)]

    def on_close(self) -> None:
        if self.autosave:
            try:
                self._save_picture()
            finally:
                self.autosave.close()
            self._pass_on_warnings()
        self.mode.exit()
        self.close_game()

    @property
    def _can_hurry(self) -> bool:
        return self.mode.can_hurry and self.match.is_bot(self.mode.seat)

    def _skip_bot(self) -> None:
        self.tweens.skip()
        if self._can_hurry:
            self.mode.hurry = len(self.match.setup.seats) if self.skips_a_round else 1

    def pause(self) -> None:
        note = self.saving_note() if self.autosave else ""
        if self.autosave and self.autosave.is_failing:
            note = _("The last moves could not be saved.")
        open_pause(self, self._pause_buttons, note)

    def _pause_buttons(self) -> list[Widget]:
        rules = Button("rules", _("Rules"), self._open_rules, action=KeyAction.RULES)
        match, buttons = self.match, [rules, *self.pause_buttons()]
        if not (self.autosave and isinstance(match, Match)) or match.is_over:
            return buttons
        players = partial(open_players, self, match, self._seat)
        buttons[:0] = self._undoing.menu_rows() if self._undoing else []
        buttons.append(Button("players", _("Players"), players))
        if place_in_series(match):
            standings = partial(open_standings, self.ui, match)
            buttons.append(Button("standings", _("The series so far"), standings))
        return buttons

    def _seat(self, names: Sequence[str]) -> None:
        """Names are drawn all over a table, so the game goes on in a new scene."""
        autosave, self.autosave = self.autosave, None
        assert autosave
        self.switch(Mode())
        for seat, name in enumerate(names):
            autosave.match.change_player(seat, name)
        self.app.go(Play(autosave))
        if not self.app.is_leaving:
            self.autosave = autosave
            self.change_match()

    def _open_rules(self) -> None:
        open_rules(self.ui, self.kit, self.match.house_rules)

    def _open_ending(self, match: Match) -> Done:
        winners, undoing = match.winners, self._undoing
        autosave = self.autosave
        finale = Finale(
            match,
            Resume(autosave.path_to_resume) if autosave and not autosave.is_failing else None,
            self.ending_note,
            self.winners_points(winners),
            self.sees_winner_from_centre and len(winners) == 1,
        )
        undo = undoing.undo if undoing and undoing.can_undo else None
        return open_ending(self, finale, self._open_rules, undo)

    def _pass_on_warnings(self) -> None:
        while self.autosave and self.autosave.warnings:
            self.app.warn(explain(self.autosave.warnings.popleft()))

    def _save_picture(self) -> None:
        """As the game opens and closes, when a slow frame goes unseen."""
        self._has_picture = True
        if self.autosave and self.root.has_parent() and not self.app.window.is_closed:
            self.autosave.save_picture(partial(_thumbnail, self.photograph(2 * THUMBNAIL[1])))

    def _banner(self) -> Widget | None:
        actor = self.shown_actor
        seat = None if actor is None else self.match.setup.seats[actor]
        portrait = None if actor is None else self.portrait(actor)
        if self.tutorial and not self.tutorial.has_card:
            return banner(seat, self.tutorial.text, self.tutorial.progress, portrait)
        return banner(seat, self.headline(), self.detail(), portrait)

    def _buttons(self) -> Widget:
        small = partial(Button, points=15, width=88)
        rules = small("rules", _("Rules"), self._open_rules, action=KeyAction.RULES)
        return Row([rules, small("pause", _("Menu"), self.pause)], 0)

    def _bot_controls(self) -> Widget | None:
        if not self.bot_acting:
            return None
        speed = _("Speed ×{times}").format(times=self.bot_speed)
        faster = Button("faster", speed, self._next_speed, action=KeyAction.FASTER, points=15)
        skip = Button("skip", _("Skip"), self._skip_bot, action=KeyAction.SKIP, points=15)
        return Row([faster, skip])

    def _next_speed(self) -> None:
        self.bot_speed = BOT_SPEEDS[(BOT_SPEEDS.index(self.bot_speed) + 1) % len(BOT_SPEEDS)]


def _thumbnail(picture: Image.Image) -> bytes:
    jpeg = io.BytesIO()
    ImageOps.fit(picture, THUMBNAIL).save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()
