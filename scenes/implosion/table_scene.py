"""An IMPlosion table in the window: it hands over each piece, and shows what the table does."""

from functools import partial
from typing import TypeVar

from assets.language import _
from assets.sounds import Sound
from match.implosion.coach import hindsight
from match.implosion.session import Played, Session, Stock
from physics.implosion.table import Phase as TablePhase
from rules.events import Kind
from scenes.actions import Action
from scenes.app import App
from scenes.camera import Position
from scenes.events import Phase, Pointer
from scenes.implosion import framing, words
from scenes.implosion.diorama import Diorama
from scenes.implosion.flicking import Flicking
from scenes.implosion.gesture import Gesture
from scenes.implosion.hand_aids import HandAids
from scenes.implosion.instant_replay import InstantReplays
from scenes.implosion.placing import Placing
from scenes.implosion.puppet import Puppeteer
from scenes.implosion.runner import MoveRunner
from scenes.play.game_scene import GameScene
from scenes.ui.controls import Button
from scenes.ui.layer import Anchor
from scenes.ui.widgets import Tone, Widget

S = TypeVar("S", bound=Session)

_FIRST_LOOK_S = 0.5
_PICK_UP_S = 0.3
_CARRY_HOME_S = 0.9
# With nobody at the mouse the hand rests, and so does the processor.
DOZE_AFTER_S = 6.0
_PITCHES = {Kind.CUBE: 1.0, Kind.IMP: 0.8, Kind.CARD: 1.4, Kind.SCREEN: 0.55}
_LOUDEST_AT_ONCE = 3


class TableScene(GameScene[S]):
    releases_outside = True

    def __init__(self, app: App, match: S) -> None:
        super().__init__(app, match)
        seats = match.setup.seats
        self.diorama = Diorama(self.root, [seat.colour for seat in seats], match.screens)
        self.puppeteer = Puppeteer(self, self.diorama)
        self.replays = InstantReplays(self, match, lambda: self.frame_actor(0.5))
        self.coached = {number for number, seat in enumerate(seats) if seat.coach}
        # There is none while pieces are carried or a card is turned: the clock stands still.
        self.runner: MoveRunner | None = None
        self.gesture: Gesture | None = None
        # The move whose pieces are being carried home.
        self.judged: Played | None = None
        self._hurrying = self._pulled_back = self._by_keys = self._just_handed = False
        self._untouched_s = 0.0
        self.ui.show(self._coach_button, Anchor.BOTTOM_LEFT)
        self.aids = HandAids(self)
        framing.frame_table(self.camera)
        self._draw()
        self.tweens.add(_FIRST_LOOK_S, done=self.introduce)

    # What a game or a practice table may add to.

    def introduce(self) -> None:
        """Shows whose go it is. It ends by calling `begin_move`."""
        self.frame_actor(0.4)
        self.begin_move()

    def on_release(self) -> None:
        self._by_keys = self.gesture.by_keys if self.gesture else self._by_keys
        self.gesture, self.camera.held = None, False

    def after_move(self, played: Played) -> None:
        """A move was judged."""

    @property
    def shown_stock(self) -> Stock:
        """What lies out of play, between two moves."""
        return self.match.stock

    # The round of a move.

    def frame_actor(self, seconds: float) -> None:
        if offer := self.match.offer:
            framing.frame_offer(self.camera, self.match.position, offer, seconds)

    def begin_move(self) -> None:
        match = self.match
        self.runner = MoveRunner(match, self.on_release)
        # The click that skipped to here must not also start to lower the piece.
        self._just_handed, self._pulled_back, self._untouched_s = True, False, 0.0
        self.puppeteer.carry(_PICK_UP_S)
        if match.hand and not self.bot_acting:
            self.gesture = Placing(self, match, match.hand, by_keys=self._by_keys)
        elif match.aim and not self.bot_acting:
            self.gesture = Flicking(self, match, match.aim, by_keys=self._by_keys)

    def advance(self, dt_s: float) -> None:
        self._just_handed = False
        if self.replays.showing:
            self.replays.advance(dt_s / self.pace)
        elif self.runner and (self.match.release or self._hand_is_awake(dt_s)):
            played = self.runner.run(dt_s, hurry=self._hurrying)
            self._sound_impacts()
            if played:
                self._judge(played)
            elif (
                not self._pulled_back and (seat := framing.collapsing_seat(self.match)) is not None
            ):
                self._pulled_back = True
                framing.frame_stacks(self.camera, self.match.position, [seat], 0.4)
        if self._hurrying:
            self.tweens.skip()
            self.camera.skip()
        gesture = self.gesture
        self.camera.held = bool(gesture and gesture.is_engaged and not gesture.by_keys)
        if gesture and gesture.is_engaged:
            # The last verdict would cover the stacks that are being aimed at.
            self.ui.drop_toasts(Tone.GOLD)
        self._draw()

    def _hand_is_awake(self, dt_s: float) -> bool:
        if self._is_reading:
            return False
        if self.gesture:
            busy = self.gesture.update(dt_s) or (self.match.hand and self.match.hand.lowering)
            self._untouched_s = 0 if busy else self._untouched_s + dt_s
        return self._untouched_s < DOZE_AFTER_S

    def _judge(self, played: Played) -> None:
        move = played.move
        self.runner, self.judged = None, played
        self._hurrying = self._hurrying and self.match.actor == move.seat
        self.after_move(played)
        if not move.motion:
            self._carry_on()
            return
        self.replays.keep(played)
        sentences = [words.verdict(move, self.match.setup.seats)]
        if move.seat in self.coached and (advice := hindsight(played)):
            sentences.append(words.why_it_fell(advice, self.camera.view.heading_deg))
        self.ui.toast(" ".join(sentences), Tone.GOLD)
        self.play(Sound.SLIDE)
        self.puppeteer.carry(_CARRY_HOME_S, self._carry_on)

    def _carry_on(self) -> None:
        self.judged = None
        self.introduce()

    def _sound_impacts(self) -> None:
        impacts = sorted(self.match.take_impacts(), key=lambda impact: -impact.speed_change_mm_s)
        for piece, point, speed_mm_s in impacts[:_LOUDEST_AT_ONCE]:
            self.play_impact(speed_mm_s, point, _PITCHES[piece.kind])

    def _draw(self) -> None:
        match, replay = self.match, self.replays.showing
        if replay:
            moved = self.puppeteer.show(replay.poses, replay.played.stock)
        elif self.runner:
            moved = self.puppeteer.show(match.poses, match.stock)
        else:
            moved = self.puppeteer.show({**match.position.poses, **match.hanging}, self.shown_stock)
        playing = self.runner and not replay and not self._is_reading
        if self.aids.show(match if playing else None, coached=match.actor in self.coached) or moved:
            self.app.redraw()
        self.diorama.clear_view(self.camera.position, self.camera.view.target)

    # Input.

    def on_pointer(self, event: Pointer) -> None:
        self._untouched_s = 0.0
        if gesture := self._listening_gesture:
            gesture.on_pointer(event)
        elif event.phase is Phase.PRESS and not event.secondary:
            self._skip_ahead()

    def on_action(self, action: Action) -> None:
        self._untouched_s = 0.0
        if gesture := self._listening_gesture:
            gesture.on_action(action)
        elif action is Action.CONFIRM:
            self._skip_ahead()

    def on_action_end(self, action: Action) -> None:
        if gesture := self._listening_gesture:
            gesture.on_action_end(action)

    def on_interrupt(self) -> None:
        if self.gesture:
            self.gesture.cancel()

    def cancel_gesture(self) -> bool:
        busy = bool(self.replays.showing or (self.gesture and self.gesture.is_engaged))
        self.replays.stop()
        self.on_interrupt()
        return busy

    def _coach_button(self) -> Widget | None:
        seat = self.match.actor
        if (
            seat is None
            or not isinstance(self.gesture, Placing)
            or self.tutorial
            or self.replays.showing
        ):
            return None
        switch = partial(self.coached.symmetric_difference_update, {seat})
        return Button(
            "coach", _("Coach"), switch, chosen=seat in self.coached, action=Action.COACH, points=16
        )

    @property
    def _is_reading(self) -> bool:
        return self.tutorial is not None and self.tutorial.is_reading

    @property
    def _listening_gesture(self) -> Gesture | None:
        deaf = self.replays.showing or self._is_reading or self._just_handed or self.match.release
        return None if deaf else self.gesture

    def _skip_ahead(self) -> None:
        self.replays.stop()
        if self.match.table.phase is TablePhase.LYING:
            self.match.table.clear_fallen()

    # For the shell.

    def skip_bot(self) -> None:
        self._hurrying = True

    def sync(self) -> None:
        self.tweens.clear()
        self.replays.forget()
        self.runner = self.gesture = self.judged = None
        self._hurrying = self.camera.held = False
        self.puppeteer.drop_all()
        self.puppeteer.carry(_PICK_UP_S, self.introduce)

    def close_game(self) -> None:
        self.aids.close()

    def hint(self) -> str:
        if self.replays.showing:
            return _("Slow motion · click to go on")
        return self.gesture.hint() if self.gesture and not self._is_reading else ""

    def winner_spot(self, seat: int) -> tuple[Position, float]:
        x, y, z = framing.top_of(self.match.position, seat)
        return (x, y, z / 2 + 10), z / 2 + 70

    @property
    def settled(self) -> bool:
        return not (self.tweens.busy or self.replays.showing)

    @property
    def shown_actor(self) -> int | None:
        played = self.replays.showing.played if self.replays.showing else self.judged
        return played.move.seat if played else self.match.actor
