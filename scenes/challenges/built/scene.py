"""A built challenge on the toy box's table."""

from collections.abc import Iterator, Sequence
from functools import partial

from panda3d.core import Vec2

from assets.language import _
from bots.challenges import built as bots
from match.challenges.attempt import BuiltAttempt
from match.challenges.built import BuiltChallenge
from match.challenges.solution import perform_steps
from match.setup import Seat
from match.toybox.plan import Handed, Ring, Use
from physics.world import Vector
from scenes.challenges.built import views
from scenes.challenges.built.marks import BuiltMarks
from scenes.challenges.built.tools import Pulling, Setting, Shooting, Watching
from scenes.challenges.occasion import Occasion
from scenes.challenges.panels import SIDE_WIDTH, power_gauge
from scenes.engine.camera import Margins, Viewpoint
from scenes.engine.host import Host
from scenes.input.actions import KeyAction
from scenes.play.modes import Done
from scenes.table.drawing.drag_cue import Drag, DragCue
from scenes.toybox.panels import camera_buttons, open_pause
from scenes.toybox.show import SHARPNESS
from scenes.toybox.tools.tool import Tool
from scenes.toybox.tray import Tray
from scenes.toybox.workbench import Workbench
from scenes.ui.controls import Button, Slider
from scenes.ui.forms import banner, hint_line
from scenes.ui.pane import Anchor
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Tone, Widget

_POWER_STEP, _LEAST_POWER = 0.02, 0.2


class BuiltScene(Workbench):
    def __init__(self, app: Host, occasion: Occasion, challenge: BuiltChallenge) -> None:
        super().__init__(app)
        self.occasion, self.attempt = occasion, BuiltAttempt(challenge, occasion.player)
        occasion.take_place(self, self)
        self.camera.margins = Margins(SIDE_WIDTH - 40, 90, 100, 50)
        self._marks, self._cue = BuiltMarks(self), DragCue(self)
        self._close_result: Done | None = None
        # As the player had the camera, before the result moved it.
        self._view_of_play: Viewpoint | None = None
        self._last_power, self._is_untouched = 0.0, True
        self.set_out(self.attempt.box, Tool)
        self._shooting = Shooting(self._at, self.attempt)
        self._at.within = challenge.plan.build_in
        self._begin_try()
        self.show_panels(
            (occasion.side_panel, Anchor.TOP_LEFT),
            (self._in_hand, Anchor.TOP_LEFT),
            (lambda: banner(None, occasion.title, occasion.sentence), Anchor.TOP),
            (self._buttons, Anchor.TOP_RIGHT),
            (partial(camera_buttons, self), Anchor.BOTTOM_RIGHT),
            (self.replay_button, Anchor.BOTTOM_LEFT),
        )
        self.ui.show(lambda: hint_line(self._hint()), Anchor.BOTTOM)

    def start_again(self, player: Seat) -> None:
        self._put_result_away()
        self.go_back(lambda: self.attempt.start_again(player))
        self._begin_try()
        view, self._view_of_play = self._view_of_play, None
        if view:
            self.camera.go_to(view, 0.3)

    def show_outcome(self) -> Sequence[Vector]:
        points, view = views.points_of_outcome(self.attempt), self.camera.goal
        self.camera.frame_points(points, view.heading_deg, views.FROM_ABOVE_DEG, 1.0, SHARPNESS)
        return points

    def replay_button(self) -> Widget | None:
        if not self.box.latest_collapse or self.attempt.is_busy or self._script:
            return None
        return Button("again", _("See it again"), self._see, action=KeyAction.REPLAY, points=16)

    def on_close(self) -> None:
        self.occasion.note_closing()

    def on_escape(self) -> None:
        open_pause(self, self.occasion.pause_buttons)

    def on_action(self, action: KeyAction) -> None:
        turns = {KeyAction.TURN_LEFT: -1, KeyAction.TURN_RIGHT: 1}
        if action in turns and self.tool is self._shooting and not self.replay:
            self._set_throw(self._shooting.throw_power + turns[action] * _POWER_STEP)
        else:
            super().on_action(action)

    # The round of a try.

    def _begin_try(self) -> None:
        attempt, level = self.attempt, self.attempt.player.bot
        self._script: Iterator[None] | None = None
        if self.occasion.is_showing:
            self._script = perform_steps(attempt, attempt.challenge.solution)
        elif level:
            self._script = bots.play(attempt, level)
        self._is_scripted, self._is_skipping = bool(self._script), False
        self._offered: tuple[int, Handed] | None = None
        self._at.tray = self.tray = Tray()
        self.tool = Watching(self._at, attempt)

    def update(self, dt_s: float) -> None:
        super().update(dt_s)
        attempt = self.attempt
        if (offer := attempt.offer) and self._offered != (attempt.pieces_used, offer):
            self._hand_over(offer)
        has_ended = not self._script if self._is_scripted else attempt.is_over
        if self._close_result:
            self.occasion.advance_result(dt_s)
        elif has_ended and not (self.ui.dialogs or self.replay or self.director):
            self._view_of_play = self._view_of_play or self.camera.goal
            self._close_result = self.occasion.open_result()
        self._show_marks(dt_s)

    def _hand_over(self, offer: Handed) -> None:
        self._is_untouched |= bool(self._offered and self._offered[1].use is not offer.use)
        attempt, self._offered = self.attempt, (self.attempt.pieces_used, offer)
        self.tray.kind, self.tray.colour = offer.piece, offer.colour
        if not self._is_scripted:
            by_hand = Setting if offer.use is Use.SET else Pulling
            self.tool = self._shooting if offer.use.is_a_shot else by_hand(self._at, attempt)

    def _tick(self) -> None:
        attempt, was_busy = self.attempt, self.attempt.is_busy
        if self._script and next(self._script, True):
            self._script = None
        attempt.tick()
        if was_busy and not attempt.is_busy:
            self._last_power = attempt.steps[-1].power if attempt.steps else self._last_power
            self.occasion.note_stars()

    @property
    def _is_idle(self) -> bool:
        return not (self.attempt.is_busy or self.attempt.aim or self._script)

    @property
    def _is_hurried(self) -> bool:
        """Nobody need watch a heap creep, or a building that has just been set out."""
        return self._is_skipping or (self.attempt.is_busy and self.box.is_calm)

    def _see(self) -> None:
        self._put_result_away()
        self.see_it_again()

    def _put_result_away(self) -> None:
        close, self._close_result = self._close_result, None
        if close:
            close()

    def _set_throw(self, power: float) -> None:
        self._shooting.throw_power = min(max(power, _LEAST_POWER), 1)

    # What is on the screen.

    @property
    def _pitch_deg(self) -> float:
        plan = self.attempt.challenge.plan
        return views.FROM_ABOVE_DEG if views.is_on_the_flat(plan) else super()._pitch_deg

    def _points_to_show(self) -> list[Vector]:
        return views.points_of_play(self.attempt.challenge)

    def _show_marks(self, dt_s: float) -> None:
        attempt, offer = self.attempt, self.attempt.offer
        plan, use = attempt.challenge.plan, self._offered[1].use if self._offered else Use.PULL
        rings: list[Ring] = [plan.flick_from if use.is_a_shot else plan.build_in]
        is_wanted = use is not Use.PULL and not attempt.is_over
        self._marks.show_goal(plan, attempt.challenge.stars, rings if is_wanted else [])
        self._marks.show_pieces(attempt.judge, self.renderer.shown)
        self._is_untouched &= not (self.tool.is_engaged or self._is_scripted)
        way = views.first_drag(attempt) if offer and self._is_untouched else None
        pixels = [Vec2(self.camera.to_screen(point)) for point in way or ()]
        self._cue.invite(Drag(*pixels) if pixels and not self.ui.dialogs else None, dt_s)

    def _in_hand(self) -> Widget | None:
        offer, shooting = self.attempt.offer, self._shooting
        if self.tool.holds_a_piece:
            return Column([self.tray.handles(self.turn, self.tip)], width=150)
        if not (offer and self.tool is shooting):
            return None
        if offer.use is Use.FLICK:
            return power_gauge(shooting.aim.power if shooting.aim else 0, self._last_power)
        power = shooting.throw_power
        rows = [
            Label(_("Throw: {n}").format(n=round(100 * power)), 17, heavy=True, align=MIDDLE),
            Slider("power", power, self._set_throw, _LEAST_POWER, 1, _POWER_STEP),
        ]
        return Panel(Column(rows, 0), Tone.DARK, 6, width=SIDE_WIDTH)

    def _buttons(self) -> Widget:
        small, hurry = partial(Button, points=15), partial(setattr, self, "_is_skipping", True)
        skip = small("skip", _("Skip"), hurry, action=KeyAction.SKIP) if self._script else None
        return Column([small("pause", _("Menu"), self.on_escape), skip], 0, width=88)

    def _hint(self) -> str:
        keys = _("{confirm} clicks")
        if self.tool.holds_a_piece:
            keys = _("{confirm} clicks · {left} {right} turn · {tip} tips")
        elif self.attempt.offer and self.attempt.offer.use is Use.THROW:
            keys = _("{confirm} clicks · {left} {right} set the power")
        return self.occasion.hint or self.hint(keys)
