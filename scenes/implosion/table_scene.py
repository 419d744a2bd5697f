"""An IMPlosion table in the window: it runs the table's clock, and shows what the table does."""

import math
from collections.abc import Iterator
from typing import TypeVar

from panda3d.core import Vec3

from assets.language import _
from assets.sounds import Sound
from bots.implosion.driver import Wish, bot_move
from match.implosion.clip import Film
from match.implosion.coach import hindsight
from match.implosion.moves import Act
from match.implosion.session import Played, Session, Stage, Stock
from physics.implosion.table import Phase as TablePhase
from rules.events import Kind
from scenes.actions import Action
from scenes.app import App
from scenes.camera import Position
from scenes.events import Phase, Pointer
from scenes.implosion import framing, words
from scenes.implosion.clock import TableClock
from scenes.implosion.diorama import Diorama
from scenes.implosion.flicking import Flicking
from scenes.implosion.gesture import Gesture
from scenes.implosion.hand_aids import HandAids
from scenes.implosion.instant_replay import InstantReplay
from scenes.implosion.placing import Placing
from scenes.implosion.puppet import Puppeteer
from scenes.play.game_scene import GameScene
from scenes.ui.controls import Button
from scenes.ui.layer import Anchor
from scenes.ui.widgets import Tone, Widget

S = TypeVar("S", bound=Session)

_PICK_UP_S = 0.3
_CARRY_HOME_S = 0.9
# With nobody at the mouse the hand rests, and so does the processor.
_DOZE_AFTER_S = 6.0
_FALLING_MM = 6.0
_PITCHES = {Kind.CUBE: 1.0, Kind.IMP: 0.8, Kind.CARD: 1.4, Kind.SCREEN: 0.55}
_LOUDEST_AT_ONCE = 3


class TableScene(GameScene[S]):
    releases_outside = True

    def __init__(self, app: App, match: S) -> None:
        super().__init__(app, match)
        self.diorama = Diorama(
            self.root, [seat.colour for seat in match.setup.seats], match.screens
        )
        self.puppeteer = Puppeteer(self, self.diorama)
        self.gesture: Gesture | None = None
        self.replay: InstantReplay | None = None
        self.replays_seen = 0
        self.coached = {n for n, seat in enumerate(match.setup.seats) if seat.coach}
        self.aids = HandAids(self)
        self._clock = TableClock()
        self._bot: Iterator[Wish] | None = None
        self._spectacle: Played | None = None
        # While pieces are carried or a card is turned, the table's clock stands still.
        self._between_moves = True
        self.judged: Played | None = None
        self._hurrying = self._pulled_back = self._by_keys = False
        self._held = self._released = self._just_handed = False
        self._untouched_s = 0.0
        self.ui.show(self._replay_button, Anchor.BOTTOM_RIGHT)
        framing.frame_table(self.camera)
        self._draw()
        self.tweens.add(0.5, done=self.introduce)

    # What a game or a practice table may add to.

    def introduce(self) -> None:
        """Shows whose go it is. It ends by calling `begin_move`."""
        self.frame_actor(0.4)
        self.begin_move()

    def after_move(self, played: Played) -> None:
        """A move was judged."""

    def on_release(self) -> None:
        """The hand has just let go."""

    @property
    def shown_stock(self) -> Stock:
        """What lies out of play, between two moves."""
        return self.match.stock

    def hold_clock(self, seconds: float) -> None:
        self._held = True
        self.tweens.add(seconds, done=lambda: setattr(self, "_held", False))

    @property
    def is_paused(self) -> bool:
        return self.tutorial is not None and self.tutorial.is_reading

    # The round of a move.

    def frame_actor(self, seconds: float) -> None:
        seat, position = self.match.actor, self.match.position
        if seat is not None:
            flicks = self.match.offer and self.match.offer.act is Act.FLICK
            frame = framing.frame_aiming if flicks else framing.frame_placing
            frame(self.camera, position, seat, seconds)

    def begin_move(self) -> None:
        self._between_moves = self._pulled_back = self._released = False
        # The click that skipped to here must not also start to lower the piece.
        self._just_handed = True
        self._untouched_s = 0.0
        self._clock.stop()
        self.puppeteer.carry(_PICK_UP_S)
        match, seat = self.match, self.match.actor
        level = None if seat is None else match.setup.seats[seat].bot
        if level and match.stage is not Stage.MOVING:
            self._bot = bot_move(match, level)
        elif match.hand:
            self.gesture = Placing(self, match, match.hand, by_keys=self._by_keys)
        elif match.aim:
            self.gesture = Flicking(self, match, match.aim, by_keys=self._by_keys)

    def advance(self, dt_s: float) -> None:
        self._just_handed = False
        if self.replay:
            self.replay.advance(dt_s / self.pace)
            if self.replay.is_over:
                self._end_replay()
        elif not self._between_moves and not (self.is_paused and self.match.release is None):
            self._play(dt_s)
        elif self._hurrying:
            self.tweens.skip()
            self.camera.skip()
        self.camera.held = bool(
            self.gesture and self.gesture.is_engaged and not self.gesture.by_keys
        )
        self._draw()

    def _play(self, dt_s: float) -> None:
        if self.gesture and not self.match.release:
            self._untouched_s = 0 if self.gesture.update(dt_s) else self._untouched_s + dt_s
            lowering = self.match.hand and self.match.hand.lowering
            if self._untouched_s > _DOZE_AFTER_S and not lowering:
                return
        for _tick in self._clock.ticks(dt_s, hurry=self._hurrying):
            if self._bot and not self._bot_is_ready():
                break
            if self.match.release and not self._released:
                self._note_release()
            if self._held:
                break
            if self.match.tick() and self.match.latest:
                self._judge(self.match.latest)
                break
        self._sound_impacts()
        self._follow_collapse()

    def _note_release(self) -> None:
        self._by_keys = self.gesture.by_keys if self.gesture else self._by_keys
        self._released, self.gesture, self._bot = True, None, None
        self.camera.held = False
        self.on_release()

    def _bot_is_ready(self) -> bool:
        """Lets the bot think for as long as a frame can spare, or work its hand for one tick."""
        for _slice in self._clock.slices():
            wish = next(self._bot, None) if self._bot else None
            if wish is None:
                self._bot = None
            if wish is not Wish.THINK:
                return True
        return False

    def _judge(self, played: Played) -> None:
        self._bot = self.gesture = None
        self._between_moves, self.judged = True, played
        self._hurrying = self._hurrying and self.bot_acting and self.match.actor == played.move.seat
        self.after_move(played)
        if not played.move.motion:
            self._carry_on()
            return
        self._spectacle = played if played.move.fell or played.move.hits else self._spectacle
        text = words.verdict(played.move, self.match.setup.seats)
        if played.move.seat in self.coached and (advice := hindsight(played)):
            text += " " + words.why_it_fell(advice, self.camera.view.heading_deg)
        self.ui.toast(text, Tone.GOLD)
        self.play(Sound.SLIDE)
        self.puppeteer.carry(_CARRY_HOME_S, self._carry_on)

    def _carry_on(self) -> None:
        self.judged = None
        self.introduce()

    def _follow_collapse(self) -> None:
        if self._pulled_back or self.match.stage is not Stage.MOVING:
            return
        before, simulation = self.match.position.poses, self.match.table.simulation
        release = self.match.release
        start = {**before, release.piece: release.played.pose} if release else before
        for piece in simulation.awake:
            pose = start.get(piece)
            falls = (
                pose
                and pose.z > 0
                and math.dist(pose[:3], simulation.poses[piece][:3]) > _FALLING_MM
            )
            if falls and piece != simulation.missile and piece.kind is not Kind.SCREEN:
                self._pulled_back = True
                self.camera.held = False
                framing.frame_stacks(self.camera, self.match.position, [piece.owner], 0.4)
                return

    def _sound_impacts(self) -> None:
        impacts = sorted(self.match.take_impacts(), key=lambda impact: -impact.speed_change_mm_s)
        for piece, point, speed_mm_s in impacts[:_LOUDEST_AT_ONCE]:
            self.play_impact(speed_mm_s, point, _PITCHES[piece.kind])

    def _draw(self) -> None:
        match = self.match
        if self.replay:
            poses, stock = self.replay.poses, self.replay.played.stock
        elif self._between_moves:
            poses, stock = {**match.position.poses, **match.hanging}, self.shown_stock
        else:
            poses, stock = match.poses, match.stock
        changed = self.puppeteer.show(poses, stock)
        playing = not (self.replay or self._between_moves or self.is_paused)
        if (
            self.aids.show(match if playing else None, coached=match.actor in self.coached)
            or changed
        ):
            self.app.redraw()
        self.diorama.clear_view(self.camera.position, Vec3(self.camera.view.target))

    # Instant replay.

    def watch_again(self) -> None:
        played = self._spectacle
        if played and played.move.motion and not self.replay:
            self.interrupt()
            self.tweens.skip()
            self.tweens.skip()
            self.camera.held = False
            self.replay = InstantReplay(self, played, Film(played.move.motion))

    def _end_replay(self) -> None:
        if self.replay:
            self.replay.close()
            self.replay = None
            self.replays_seen += 1
            self.frame_actor(0.5)

    def _replay_button(self) -> Widget | None:
        if not self._spectacle or self.replay or self.match.stage is Stage.MOVING:
            return None
        return Button("again", _("See it again"), self.watch_again, action=Action.REPLAY, points=16)

    # Input.

    def on_pointer(self, event: Pointer) -> None:
        self._untouched_s = 0.0
        clicked = event.phase is Phase.PRESS and not event.secondary
        if self.replay or (clicked and not self._takes_input):
            if clicked:
                self._skip_ahead()
        elif self.gesture and self._takes_input:
            self.gesture.on_pointer(event)

    def on_action(self, action: Action) -> None:
        self._untouched_s = 0.0
        if action is Action.COACH and self.match.actor is not None:
            self.coached ^= {self.match.actor}
        elif self.gesture and self._takes_input:
            self.gesture.on_action(action)
        elif action is Action.CONFIRM:
            self._skip_ahead()

    def on_action_end(self, action: Action) -> None:
        if self.gesture and self._takes_input:
            self.gesture.on_action_end(action)

    def on_interrupt(self) -> None:
        if self.gesture:
            self.gesture.cancel()

    def cancel_gesture(self) -> bool:
        busy = bool(self.replay or (self.gesture and self.gesture.is_engaged))
        self._end_replay()
        self.on_interrupt()
        return busy

    @property
    def _takes_input(self) -> bool:
        return not (self.replay or self.is_paused or self._just_handed or self.match.release)

    def _skip_ahead(self) -> None:
        self._end_replay()
        if self.match.table.phase is TablePhase.LYING:
            self.match.table.clear_fallen()

    # For the shell.

    def skip_bot(self) -> None:
        self._hurrying = True

    def sync(self) -> None:
        self._end_replay()
        self._bot = self.gesture = self._spectacle = self.judged = None
        self._between_moves, self._hurrying, self._held = True, False, False
        self.camera.held = False
        self.puppeteer.drop_all()
        self.puppeteer.carry(_PICK_UP_S, self.introduce)

    def close_game(self) -> None:
        self.aids.close()

    def hint(self) -> str:
        if self.replay:
            return _("Slow motion · click to go on")
        return self.gesture.hint() if self.gesture and not self.is_paused else ""

    def winner_spot(self, seat: int) -> tuple[Position, float]:
        x, y, z = framing.top_of(self.match.position, seat)
        return (x, y, z / 2 + 10), z / 2 + 70

    @property
    def settled(self) -> bool:
        return not (self.tweens.busy or self.replay)

    @property
    def shown_actor(self) -> int | None:
        return self.judged.move.seat if self.judged else self.match.actor
