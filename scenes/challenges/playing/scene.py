"""A challenge on the table: it hands the player a gesture for each piece, and shows the goal."""

from collections.abc import Iterator, Sequence
from functools import partial

from assets.language import _
from assets.toys.paintwork import FINISHES
from bots import challenges as bots
from match.challenge_plan import Goal, Handed, Use
from match.challenges.attempt import RingThrow
from match.challenges.goals import PLAYER
from match.challenges.machine import attempt_at
from match.challenges.misses import miss, step_to_copy
from match.challenges.solution import perform_steps
from match.setup import Colour, Seat
from physics.hands.aim import StripAim
from physics.implosion.hand import StackHand
from physics.seats.table import SeatedTable
from physics.world import Vector
from rules.events import Kind, Piece
from scenes.challenges.panels import SIDE_WIDTH, power_gauge
from scenes.challenges.playing import views
from scenes.challenges.playing.hints import hint_for, mark_to_drag_to
from scenes.challenges.playing.marks import GoalMarks
from scenes.challenges.playing.sites import (
    LEAST_THROW,
    POWER_STEP,
    USUAL_THROW,
    BuildingRing,
    FlickingRing,
)
from scenes.challenges.purpose import Purpose
from scenes.challenges.wording import what_was_missed
from scenes.engine.camera import Margins, Viewpoint
from scenes.engine.host import Host
from scenes.engine.looks import stain
from scenes.implosion.drawing.coach import Coaching
from scenes.implosion.placing import StackSite
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer
from scenes.play.modes import Done
from scenes.play.pause import open_pause
from scenes.play.standing_imp import dress
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.drag_cue import LOOP_S, Drag, DragCue
from scenes.table.drawing.markings import markings
from scenes.table.gestures.flick import Flicking, FlickSite
from scenes.table.gestures.gesture import DOZE_AFTER_S, Gesture
from scenes.table.gestures.place import Placing, PlacingSite
from scenes.table.gestures.pull import Pulling
from scenes.table.gestures.strips import StripSite
from scenes.toybox.panels import camera_buttons
from scenes.toybox.show import SHARPNESS
from scenes.toybox.table_scene import ToyTableScene
from scenes.toybox.tray import Tray
from scenes.toybox.worker import Worker
from scenes.ui.controls import Button, Slider
from scenes.ui.forms import banner, hint_line
from scenes.ui.pane import Anchor
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Tone, Widget


class ChallengeScene(ToyTableScene):
    def __init__(self, app: Host, purpose: Purpose) -> None:
        self.purpose, self.attempt = purpose, attempt_at(purpose.challenge, purpose.player)
        super().__init__(app)
        purpose.take_place(self, self)
        plan, player = purpose.challenge.plan, purpose.player
        self.camera.margins = Margins(SIDE_WIDTH - 40, 90, 100, 50)
        self._marks, self._cue = GoalMarks(self), DragCue(self)
        self.coaching = Coaching(self, [PLAYER] if plan.coach or player.coach else [])
        self.hint_drag: Drag | None = None
        self._close_result: Done | None = None
        # As the player had the camera, before the result moved it.
        self._view_of_play: Viewpoint | None = None
        self._last_power, self._throw_power = 0.0, USUAL_THROW
        # Where to put a piece, or which to pull, is the puzzle, until a try has failed.
        self.is_hinted = (
            bool(plan.handed and plan.handed[0].use.is_a_shot) or plan.goal is Goal.PULL
        )
        worker = Worker(self, app.controllers.shared, self.attempt.hands, Aids(self))
        self.set_out(self.attempt.box, [worker])
        if plan.seats:
            colours = [self.colour_of(Piece(Kind.IMP, seat)) for seat in range(plan.seats)]
            stain(markings([colour or player.colour for colour in colours]).node(self.root))
            dress(self.view.renderer.imp(Piece(Kind.IMP, PLAYER)), player)
        worker.aids.colour = player.colour
        self._begin_try()
        self.ui.show(purpose.side_panel, Anchor.TOP_LEFT)
        self.show_panels(
            (self._in_hand, Anchor.TOP_LEFT),
            (lambda: banner(None, purpose.title, purpose.sentence), Anchor.TOP),
            (self._buttons, Anchor.TOP_RIGHT),
            (partial(camera_buttons, self), Anchor.BOTTOM_RIGHT),
            (self.replay_button, Anchor.BOTTOM_LEFT),
            (self._take_back_button, Anchor.BOTTOM_LEFT),
            (self._coach, Anchor.BOTTOM_LEFT),
        )
        self._show_bottom_panels()

    def _show_bottom_panels(self) -> None:
        self.ui.show(lambda: hint_line(self._hint()), Anchor.BOTTOM)

    def colour_of(self, piece: Piece) -> Colour | None:
        """The first seat has the player's own, and whichever had that has the first's."""
        colour, own = FINISHES[piece.owner], self.purpose.player.colour
        swapped = {FINISHES[PLAYER]: own, own: FINISHES[PLAYER]}
        return swapped.get(colour, colour) if self.attempt.seated else colour

    def start_again(self, player: Seat) -> None:
        self._put_result_away()
        self.worker.gesture.cancel()
        self._watch()
        self.go_back(lambda: self.attempt.start_again(player))
        self._begin_try()
        view, self._view_of_play = self._view_of_play, None
        if view and not self.attempt.seated:
            self.camera.go_to(view, 0.3)

    def show_outcome(self) -> Sequence[Vector]:
        points = views.points_of_outcome(self.attempt)
        heading_deg = views.heading_of_outcome_deg(self.camera, self.attempt)
        pitch_deg = views.pitch_of_outcome_deg(self.attempt)
        self.camera.frame_points(points, heading_deg, pitch_deg, 1.0, SHARPNESS)
        return points

    def replay_button(self) -> Widget | None:
        if not self.box.latest_collapse or self.attempt.is_busy or self._script:
            return None
        return Button("again", _("See it again"), self._see, action=KeyAction.REPLAY, points=16)

    def on_close(self) -> None:
        self.purpose.note_closing()

    def on_escape(self) -> None:
        open_pause(self, self.purpose.pause_buttons)

    def on_pointer(self, event: Pointer) -> None:
        """What has fallen lies there for a moment, to be seen. A click clears it at once."""
        table = self.box.table
        if event.is_click and isinstance(table, SeatedTable) and table.lying and not self.replay:
            table.clear_fallen()
        super().on_pointer(event)

    # The round of a try.

    def _begin_try(self) -> None:
        attempt, level = self.attempt, self.attempt.player.bot
        self._script: Iterator[None] | None = None
        if self.purpose.is_showing:
            self._script = perform_steps(attempt, attempt.challenge.solution)
        elif level:
            self._script = bots.play(attempt, level)
        self._is_scripted, self._is_skipping = bool(self._script), False
        self._offered: Handed | None = None
        # How many pieces had been used when the gesture in use was made.
        self._handed_at: int | None = None
        self._site: PlacingSite | FlickSite | None = None
        self.worker.tray = Tray()
        # As the pieces lay before the fallen were cleared, for the result to show.
        self._wreck: Poses = {}

    def update(self, dt_s: float) -> None:
        self.purpose.advance()
        attempt, gesture = self.attempt, self.worker.gesture
        is_in_hand = self.worker.hands.deed or (
            isinstance(gesture, Placing) and gesture.has_slipped
        )
        if attempt.offer and self._handed_at != attempt.pieces_used and not self.view.director:
            self._hand_over(attempt.offer)
        elif self._handed_at is not None and not (attempt.offer or is_in_hand):
            self._watch()
        super().update(dt_s)
        has_ended = not self._script if self._is_scripted else attempt.is_over
        if self._close_result:
            self.purpose.advance_result(dt_s)
        elif has_ended and not (self.ui.dialogs or self.replay or self.view.director):
            self._view_of_play = self._view_of_play or self.camera.goal
            self.is_hinted |= not attempt.stars
            self.ui.toasts.clear()
            self._close_result = self.purpose.open_result()
        self._show_marks(dt_s)

    def _watch(self) -> None:
        """Until the next piece is handed over, a press does nothing."""
        if isinstance(self._site, FlickingRing):
            self._throw_power = self._site.throw_power
        self._site = self._handed_at = None
        self.worker.gesture = Gesture(self, self.worker.controller)

    def _hand_over(self, offer: Handed) -> None:
        attempt, worker = self.attempt, self.worker
        self._watch()
        self._offered, self._handed_at, self._wreck = offer, attempt.pieces_used, {}
        worker.tray.kind, worker.tray.colour = offer.piece, offer.colour
        self._site = site = self._site_for(offer)
        if attempt.seated:
            self._frame_all(0.4, 0, 0)
        if self._is_scripted:
            return
        if isinstance(site, FlickSite):
            site.mark = mark_to_drag_to(attempt)
            worker.gesture = Flicking(self, worker.controller, site)
        else:
            worker.gesture = (
                Placing(self, worker.controller, site) if site else Pulling(worker.gaze, attempt)
            )

    def _site_for(self, offer: Handed) -> PlacingSite | FlickSite | None:
        attempt, hand, aim = self.attempt, self.attempt.hand, self.attempt.aim
        if isinstance(hand, StackHand):
            wants_middle = attempt.challenge.plan.goal is Goal.STRAIGHT
            return StackSite(self, hand, attempt.let_go, wants_middle=wants_middle)
        if isinstance(aim, StripAim) and attempt.position:
            reframe = partial(self._frame_all, 0.5, 0, 0)
            return StripSite(self, aim, attempt.position, attempt.let_go, reframe)
        if isinstance(aim, RingThrow):
            return FlickingRing(self.worker, attempt, aim, self._throw_power)
        return BuildingRing(self.worker, attempt) if offer.use is Use.SET else None

    def _prepare_tick(self) -> None:
        if self._script and next(self._script, True):
            self._script = None
        self.attempt.prepare_tick()

    def _tick(self) -> None:
        attempt, was_busy = self.attempt, self.attempt.is_busy
        attempt.tick()
        if isinstance(table := self.box.table, SeatedTable) and (
            table.lying or table.missile in table.poses
        ):
            self._wreck = dict(table.poses)
        if was_busy and not attempt.is_busy:
            self._last_power = attempt.steps[-1].power if attempt.steps else self._last_power
            self.purpose.note_stars()
            if attempt.trail and attempt.offer and (missed := miss(attempt)):
                self.ui.toast(what_was_missed(missed), Tone.GOLD)

    @property
    def _is_idle(self) -> bool:
        attempt = self.attempt
        is_swaying = attempt.hand and self.worker.gesture.idle_s < DOZE_AFTER_S
        is_aiming = attempt.aim and attempt.aim.power
        return not (attempt.is_busy or is_swaying or is_aiming or self._script)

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

    # What is on the screen.

    def _frame_all(self, seconds: float, heading_deg: float, pitch_deg: float) -> None:
        if self.attempt.seated:
            views.frame_seated(self.camera, self.attempt, seconds)
        else:
            super()._frame_all(seconds, heading_deg, pitch_deg)

    @property
    def _pitch_deg(self) -> float:
        plan = self.attempt.challenge.plan
        return views.FROM_ABOVE_DEG if views.is_on_the_flat(plan) else super()._pitch_deg

    def _points_to_show(self) -> list[Vector]:
        return views.points_of_play(self.attempt.challenge)

    def _poses_to_draw(self) -> Poses:
        return self._wreck if self._wreck and self.attempt.is_over else super()._poses_to_draw()

    def _shown_by(self, worker: Worker) -> Poses:
        """A bot's hand, or the stored solution's, has no gesture to draw it."""
        attempt, aids = self.attempt, worker.aids
        if type(worker.gesture) is not Gesture:
            return worker.gesture.draw(aids)
        if attempt.aim and isinstance(self._site, FlickSite):
            return self._site.draw(aids)
        grip, hand = attempt.grip, attempt.hand
        aids.hold(hand) if hand else aids.point_out((grip.piece.kind, grip.pose) if grip else None)
        return {}

    def _show_marks(self, dt_s: float) -> None:
        attempt, renderer = self.attempt, self.view.renderer
        plan, use = attempt.challenge.plan, self._offered.use if self._offered else Use.PULL
        rings = [plan.flick_from if use.is_a_shot else plan.build_in]
        has_ring = not (use is Use.PULL or attempt.is_over or attempt.seated)
        trail = () if attempt.is_busy or attempt.stars or self.replay else attempt.trail
        self._marks.show_goal(
            attempt.stakes, attempt.challenge.stars, rings * has_ring, attempt.stops, trail
        )
        self._marks.show_pieces(
            attempt.stakes, {} if attempt.is_over and attempt.stars else renderer.shown
        )
        hand = attempt.hand if isinstance(attempt.hand, StackHand) and not self.replay else None
        self.coaching.follow(hand)
        renderer.see_under(hand.piece if hand else None)
        if attempt.seated:
            renderer.clear_view(
                self.camera.position, *views.sights(self.camera, attempt, self.worker.gesture)
            )
        self._show_hint(dt_s)

    def _show_hint(self, dt_s: float) -> None:
        """Up to the first star. While it is copied, it rests where the drag should end."""
        if self.worker.gesture.is_engaged:
            self._cue.show(self.hint_drag, LOOP_S)
            return
        attempt, is_in_hand = self.attempt, self._handed_at is not None and not self._is_scripted
        is_seen = not (self.ui.dialogs or self.camera.gliding or self.replay)
        is_wanted = self.is_hinted and is_in_hand and is_seen and not attempt.stars
        step = step_to_copy(attempt) if is_wanted else None
        self.hint_drag = hint_for(step, attempt, self.worker) if step else None
        self._cue.invite(self.hint_drag, dt_s)

    def _take_back(self) -> None:
        self.worker.gesture.cancel()
        self._watch()
        self.go_back(self.attempt.take_back_the_last)

    def _take_back_button(self) -> Widget | None:
        if self._is_scripted or not self.attempt.can_take_back:
            return None
        return Button("undo", _("Take it back"), self._take_back, action=KeyAction.UNDO, points=16)

    def _in_hand(self) -> Widget | None:
        gesture, site, aim = self.worker.gesture, self._site, self.attempt.aim
        if not (aim and isinstance(gesture, Flicking)):
            handles = self.worker.handles()
            return handles and Column([handles], width=150)
        if not (isinstance(site, FlickingRing) and site.needs_cursor):
            return power_gauge(aim.power or gesture.planned_power, self._last_power)
        words = _("Throw: {n}").format(n=round(100 * site.throw_power))
        slider = Slider("power", site.throw_power, site.set_throw, LEAST_THROW, 1, POWER_STEP)
        rows = [Label(words, 17, heavy=True, align=MIDDLE), slider]
        return Panel(Column(rows, 0), Tone.DARK, 6, width=SIDE_WIDTH)

    def _coach(self) -> Widget | None:
        if not (isinstance(self.worker.gesture, Placing) and self.attempt.seated):
            return None
        return Column([self.coaching.panel(), self.coaching.button(PLAYER)], 0)

    def _buttons(self) -> Widget:
        small, hurry = partial(Button, points=15), partial(setattr, self, "_is_skipping", True)
        skip = small("skip", _("Skip"), hurry, action=KeyAction.SKIP) if self._script else None
        return Column([small("pause", _("Menu"), self.on_escape), skip], 0, width=88)

    def _hint(self) -> str:
        keys = _("{confirm} clicks")
        if self.worker.in_hand:
            keys = _("{confirm} clicks · {left} {right} turn · {tip} tips")
        elif isinstance(self._site, FlickingRing):
            keys = _("{confirm} clicks · {left} {right} set the power")
        return self.purpose.hint or self.hint(keys)
