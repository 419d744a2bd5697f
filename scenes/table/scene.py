"""A table with seats, in the window: it leads from one mode to the next, and draws each."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from panda3d.core import Vec3
from PIL import Image

from assets.imps.portrait import imp_portrait
from assets.language import _
from assets.palette import PAINTS
from assets.sounds import Sound
from assets.toys.cards import plain_face
from match.autosave import Autosave
from match.setup import Colour, Level
from match.table.forecast import Forecast, Omen
from match.table.moves import Act
from match.table.session import Played, Stock, TableSession
from physics.hands.aim import StripAim
from physics.pieces.layout import Layout, Placed
from rules.events import Piece
from scenes.engine.camera import Position
from scenes.engine.host import Host
from scenes.input.actions import KeyAction
from scenes.play.game_scene import GameScene
from scenes.play.kit import GameKit
from scenes.play.modes import Mode
from scenes.table.cast import Cast
from scenes.table.clatter import clatter
from scenes.table.commentary import Commentary
from scenes.table.director import Director
from scenes.table.drawing import framing
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.blows import Blows
from scenes.table.drawing.hand_aids import HandAids
from scenes.table.drawing.piece_animator import PieceAnimator
from scenes.table.drawing.seated import SeatedRenderer
from scenes.table.handling.flicking import FlickingGesture
from scenes.table.handling.gesture import Gesture
from scenes.table.modes.falling import Falling
from scenes.table.modes.in_hand import PersonPlaying, PlayingItself
from scenes.table.modes.replaying import Replaying
from scenes.table.modes.table_mode import TableMode
from scenes.table.modes.waits import Pausing, Showing
from scenes.ui.controls import Button
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Picture, Tone, Widget

S = TypeVar("S", bound=TableSession)

_FIRST_LOOK_S = 0.5
_PICK_UP_S = 0.3
_CARRY_HOME_S = 0.9
# The camera stays this long on a tower that stood, after all.
_SIGH_S = 0.6
_SLOWEST_DUST = 0.6


class TableScene(GameScene[S]):
    releases_outside = True
    # The goal may be elsewhere than an imp or a stack's middle, so nothing may assume those.
    aims_freely = False

    def __init__(self, app: Host, kit: GameKit, match: S, autosave: Autosave | None = None) -> None:
        super().__init__(app, kit, match, autosave)
        self.table_mode = TableMode()
        # The banner has a portrait in it.
        self.camera.margins = self.camera.margins._replace(top=92)
        self.renderer = SeatedRenderer(self.root, match, self.card_face)
        self.animator = PieceAnimator(self.camera, self.tweens, self.renderer)
        self.commentary = Commentary(self, match)
        self._cast = Cast(self, match, self.renderer.imps)
        self.blows = Blows(self.root, self.camera)
        # The latest collapse or hit.
        self.worth_seeing_again: Played | None = None
        # Whether the last person to play used the keyboard.
        self.by_keys = False
        self.aids = HandAids(self, match)
        self.ui.show(self.replay_button, Anchor.BOTTOM_LEFT)

    def switch(self, mode: Mode) -> None:
        # The shell's own modes, such as the end screen's, show the table at rest.
        self.table_mode = mode if isinstance(mode, TableMode) else TableMode()
        super().switch(mode)

    @property
    def gesture(self) -> Gesture | None:
        return self.table_mode.gesture

    @abstractmethod
    def bot_move(self, level: Level) -> Iterator[object]:
        """Works the piece on offer, and yields once a tick."""

    @abstractmethod
    def placing_gesture(self, *, by_keys: bool) -> Gesture:
        """For the piece in hand."""

    @abstractmethod
    def forecast(self) -> Forecast:
        """Of the piece that has just been let go."""

    @abstractmethod
    def verdict(self, played: Played) -> list[str]:
        """The sentences that tell of a flick or a fall."""

    # What a game or a challenge may add to.

    def introduce(self) -> None:
        """Shows whose go it is. It ends by calling `begin_move`."""
        self.frame_actor(0.4)
        self.begin_move()

    def flicking_gesture(self, aim: StripAim, *, by_keys: bool) -> Gesture:
        return FlickingGesture(self, self.match, aim, self.reframe, by_keys=by_keys)

    def on_release(self) -> None:
        """It ends by calling `let_fall`."""
        self.let_fall()

    def after_move(self, played: Played) -> None:
        """A move was judged."""

    def advice(self, played: Played) -> list[str]:
        """Sentences that follow the verdict, and are told even of a slip."""
        return []

    def card_face(self, card: Piece) -> Image.Image:
        return plain_face(self.match.setup.seats[card.owner].colour)

    def new_leader(self) -> int | None:
        return None

    def reframe(self) -> None:
        """Puts the camera back, after a replay."""
        self.frame_actor(0.5)

    @property
    def shown_stock(self) -> Stock:
        """What lies out of play, between two moves."""
        return self.match.stock

    @property
    def resting_poses(self) -> Poses:
        """What is in play, between two moves."""
        return {**self.match.position.poses, **self.match.hanging}

    # The round of a move.

    def show_match(self, *, opening: bool) -> None:
        self.worth_seeing_again = None
        self.commentary.catch_up()
        self._cast.forget()
        self.blows.clear()
        self.animator.put_card_away()
        if opening:
            framing.frame_table(self.camera)
            self.tweens.add(_FIRST_LOOK_S)
        else:
            self.animator.carry(_PICK_UP_S)
        self.switch(Pausing(None if opening else self.match.actor, self.tweens, self.introduce))
        self._draw()

    def frame_actor(self, seconds: float) -> None:
        framing.frame_offer(self.camera, self.match, seconds)

    def begin_move(self) -> None:
        if self.match.release:
            self.on_release()
        elif self.match.actor is None:
            self.switch(self.game_over())
        else:
            self.animator.carry(_PICK_UP_S)
            self.switch(self.mode_for_offer(self.match.actor))

    def mode_for_offer(self, seat: int) -> TableMode:
        match = self.match
        if level := match.setup.seats[seat].bot:
            return PlayingItself(match, self.bot_move(level), self._after_hand)
        return PersonPlaying(match, self.new_gesture(), self._after_hand)

    def new_gesture(self) -> Gesture:
        """For the piece on offer."""
        match = self.match
        gesture: Gesture
        if match.hand:
            gesture = self.placing_gesture(by_keys=self.by_keys)
        else:
            assert match.aim
            gesture = self.flicking_gesture(match.aim, by_keys=self.by_keys)
        gesture.aims_freely = self.aims_freely
        return gesture

    def let_fall(self, *, is_finale: bool = False, keeps_camera: bool = False) -> None:
        match = self.match
        director = Director(
            match, self.forecast(), self.camera, is_finale=is_finale, keeps_camera=keeps_camera
        )
        self.switch(Falling(match, director, partial(self._show_verdict, director)))

    def _after_hand(self) -> None:
        self.by_keys = self.gesture.by_keys if self.gesture else self.by_keys
        if self.match.release:
            self.on_release()
        else:
            self.change_match()

    def _show_verdict(self, director: Director, played: Played) -> None:
        move, leader = played.move, self.new_leader()
        self.after_move(played)
        self.commentary.tell(
            played, director.forecast.omen if director.is_a_show else Omen.NOTHING, leader
        )
        self._cast.react(played, leader)
        if not move.motion and director.is_a_show:
            self.tweens.add(_SIGH_S)
            self.switch(Showing(played, self.tweens, self.introduce))
            return
        if not move.motion:
            self.introduce()
            return
        if move.is_collapse or move.hits:
            self.worth_seeing_again = played
        if sentences := ([] if move.is_slip else self.verdict(played)) + self.advice(played):
            self.ui.toast(" ".join(sentences), Tone.GOLD)
        self.play(Sound.SLIDE)
        self.animator.carry(_CARRY_HOME_S)
        self.switch(Showing(played, self.tweens, self.introduce))

    def _replay(self, played: Played) -> None:
        self.interrupt()
        while self.table_mode.is_passing:
            self.tweens.skip()
            self.mode.advance(0)
        self.tweens.skip()
        self.commentary.callouts.clear()
        self.switch(Replaying(self, played, partial(self._end_replay, self.mode)))

    def _end_replay(self, interrupted: Mode) -> None:
        self.switch(interrupted)
        self.reframe()

    # What is seen and heard.

    def update(self, dt_s: float) -> None:
        super().update(dt_s)
        self.commentary.advance(dt_s)
        changes = (
            self.aids.drawn_hand.advance(dt_s * self.pace),
            self.blows.advance(dt_s * self.pace * max(self.table_mode.clock_speed, _SLOWEST_DUST)),
            self.renderer.advance(dt_s, reduced_motion=self.app.settings.reduced_motion),
        )
        if any(changes):
            self.app.redraw()

    def after_frame(self, dt_s: float) -> None:
        if self.gesture and self.gesture.is_engaged:
            # The last verdict would cover the stacks that are being aimed at.
            self.ui.drop_toasts(Tone.GOLD)
        self._draw()
        self._show_blows()
        mode = self.table_mode
        self.ui.move_toasts(Anchor.TOP if self.is_busy_below else Anchor.BOTTOM)
        self._cast.follow(dt_s, self.renderer.shown, mode.replayed, in_hand=mode.shows_offer)
        if mode.clock_speed < 1:
            self.app.speaker.slow_motion(1.4 * (1 - mode.clock_speed))

    @property
    def is_busy_below(self) -> bool:
        """Toasts keep away from the piece: a flick's is low in the window, and a tower's high."""
        return bool(self.table_mode.shows_offer and self.match.aim)

    def _show_blows(self) -> None:
        mode = self.table_mode
        impacts = clatter(self, self.match.table.take_impacts() + mode.take_impacts())
        release = mode.replayed.move.hand if mode.replayed else self.match.release
        missile = release.piece if release and release.act is Act.FLICK else None
        if mode.hurry or not release:
            return
        self.blows.strike(impacts, missile)
        if missile and mode.seat is not None and (pose := self.renderer.shown.get(missile)):
            self.blows.follow(pose.position, PAINTS[self.match.setup.seats[mode.seat].colour])

    def _draw(self) -> None:
        match, mode = self.match, self.table_mode
        if poses := mode.poses or (match.poses if match.release else None):
            moved = self.animator.show(poses, mode.stock or match.stock)
        else:
            moved = self.animator.show(self.resting_poses, self.shown_stock)
        if self._draw_aids() or moved:
            self.app.redraw()
        self.renderer.clear_view(self.camera.position, *self.sights())
        self.renderer.face(self.camera.view.heading_deg)
        self.renderer.see_under(match.hand.piece if mode.is_worked and match.hand else None)

    def _draw_aids(self) -> bool:
        if not self.table_mode.is_worked:
            return self.aids.hide()
        return self.aids.show(
            planned_power=self.gesture.planned_power if self.gesture else 0.0,
            aims_freely=self.aims_freely,
            has_arrived=not self.animator.is_carrying,
        )

    def sights(self) -> list[Vec3]:
        """What no screen may hide."""
        return self.table_mode.sights() or [self.camera.view.target]

    def replay_button(self) -> Widget | None:
        played = self.worth_seeing_again
        if not played or self.table_mode.replayed or self.match.release:
            return None
        replay = partial(self._replay, played)
        return Button("again", _("See it again"), replay, action=KeyAction.REPLAY, points=16)

    # For the shell.

    @property
    def layout(self) -> Layout:
        colours = [list(Colour).index(seat.colour) for seat in self.match.setup.seats]
        poses = self.match.table.simulation.poses.items()
        return tuple(Placed(piece.kind, pose, colour=colours[piece.owner]) for piece, pose in poses)

    def on_interrupt(self) -> None:
        super().on_interrupt()
        self.match.note_strain()

    def on_close(self) -> None:
        self.match.note_strain()
        super().on_close()

    def winners_points(self, seats: Sequence[int]) -> Sequence[Position]:
        return framing.points_of_towers(self.match.position, seats)

    def portrait(self, seat: int) -> Widget | None:
        imp = self.renderer.imps[seat]
        return Picture(imp_portrait(self.match.setup.seats[seat].colour, imp.mood, imp.strain), 64)

    @property
    def shown_scores(self) -> Sequence[float]:
        return self.commentary.counted_scores

    @property
    def settled(self) -> bool:
        return not (self.tweens.busy or self.table_mode.is_passing)
