"""Race for Plunder in the window: it leads from one mode to the next, and shows each move."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.language import _
from assets.lettering import cut_to_fit
from assets.names import join_names
from assets.plunder.illustrations import hero_portrait
from match.autosave import Autosave
from match.plunder.game import PlunderMatch
from match.plunder.journeys import Journeys, way_to
from match.plunder.ring_fight import RingFight
from match.setup import Level
from rules.plunder.moves import NONE, Action, Move
from rules.plunder.state import Phase, State
from scenes.background import Redrawn
from scenes.engine.camera import Margins, Position
from scenes.engine.host import Host
from scenes.engine.tweens import linear
from scenes.input.controllers import Press
from scenes.input.events import Event, Pointer, PointerPhase
from scenes.play.callouts import Callouts
from scenes.play.game_scene import GameScene
from scenes.play.kit import GameKit
from scenes.play.modes import Waiting
from scenes.plunder import hud, words
from scenes.plunder.drawing.carried import Load
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.labels import quarter_name
from scenes.plunder.drawing.life_clock import LifeClock
from scenes.plunder.drawing.marks import FEW_TARGETS, Marks
from scenes.plunder.drawing.move_animation import MoveAnimation
from scenes.plunder.drawing.places import BAG
from scenes.plunder.drawing.ring_view import RingShow, RingView
from scenes.plunder.drawing.spectacle import Spectacle, staging_for
from scenes.plunder.drawing.triumph import TRIUMPH_S, Triumph, triumph_points
from scenes.plunder.flicking import FlickingInTheRing
from scenes.plunder.handling.dice_tray import DiceTray
from scenes.plunder.handling.double_click import DoubleClickGuard
from scenes.plunder.handling.move_input import MoveInput
from scenes.plunder.keeping import keeping_button
from scenes.plunder.log import MoveLog
from scenes.plunder.modes import BotThinking, Choosing, ThrowingDice
from scenes.plunder.thinker import Thinker
from scenes.plunder.track import Track, race_track, track_of
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Widget, slow_picture

# In letters 10 high. A headline of two lines would cover the back of the city.
NAME_WIDTH = 100
MARGINS = Margins(top=74, bottom=44)


class PlunderScene(GameScene[PlunderMatch]):
    # Figures face the front of the table.
    sees_winner_from_centre = False
    skips_a_round = True
    offers_hints = True

    def __init__(
        self, app: Host, kit: GameKit, match: PlunderMatch, autosave: Autosave | None = None
    ) -> None:
        super().__init__(app, kit, match, autosave)
        self.camera.margins = MARGINS
        self.board = CityBoard(self, match.city, match.setup.seats)
        self.log = MoveLog(self.ui, match.setup.seats)
        self._animation: MoveAnimation | None = None
        self._triumph: Triumph | None = None
        self._triumph_s = 0.0
        self._shown = match.state.copy()
        self._track = Redrawn[Track | None]()
        self._marks = Marks(self.root, self.board.places)
        self._log_language = app.settings.language
        self.journeys = Journeys()
        self._guard = DoubleClickGuard(self)
        self._uses_keys = False
        self.callouts = Callouts(self)
        self._life = LifeClock(app)
        # From the start of a show until the camera is back, a click only skips it.
        self._camera_is_away = False
        self.each_frame.append(self._mark_board)
        self.ui.show(self._log_button, Anchor.BOTTOM_LEFT)
        self.ui.show(lambda: race_track(self._shown_track()), Anchor.TOP_LEFT)
        self.ui.show(self._action_buttons, Anchor.BOTTOM_RIGHT)
        self.ui.show(self._go_on_button, Anchor.BOTTOM_RIGHT)
        self.ui.show(lambda: hud.camera_back(self.camera), Anchor.TOP_RIGHT)
        self.ui.show(lambda: hud.odds(match.state, self.move_input), Anchor.TOP_RIGHT)
        self.ui.show(lambda: hud.standoff(match.state), Anchor.BOTTOM_RIGHT)
        if autosave:
            self.ui.show(keeping_button(self, match), Anchor.TOP_RIGHT)
        self.ui.show(self._dice_panel, Anchor.BOTTOM_RIGHT)

    @property
    def move_input(self) -> MoveInput | None:
        return self.mode.move_input if isinstance(self.mode, Choosing) else None

    @property
    def dice(self) -> DiceTray | None:
        return self.mode.tray if isinstance(self.mode, ThrowingDice) else None

    # What the lesson changes.

    def propose(self, move: Move) -> None:
        """A person has chosen a legal move."""
        state, seats = self.match.state, self.match.setup.seats
        if defeat := state.defeat_by_hoard(move):
            hud.warn_of_losing(self.ui, defeat, state.turn, seats, lambda: self.make(move))
        else:
            self.make(move)

    def advised_move(self) -> Move | None:
        return self.mode.advised_move if isinstance(self.mode, Choosing) else None

    def glowing(self, move_input: MoveInput) -> list[int]:
        return move_input.targets

    def start_thinking(self, level: Level) -> Callable[[], Move | None]:
        thinker = Thinker(self.match, level)
        return lambda: thinker.advance(busy=self.tweens.busy)

    # The round of a move.

    def show_match(self, *, opening: bool) -> None:
        self._rewrite_log()
        self.callouts.clear()
        self.board.aim_camera(self.match.state.here)
        self._show_position()
        self._begin_turn()
        if opening:
            self.camera.skip()

    def make(self, move: Move, flicked: RingView | None = None) -> None:
        before, chooser = self.match.state.copy(), self.move_input
        self._uses_keys = chooser.uses_keys if chooser else self._uses_keys
        if not self.match.is_bot(before.actor):
            self._guard.note_move()
        carried = chooser and chooser.carried and (chooser.carried.load, chooser.carried.place)
        if chooser:
            self.journeys.note(before, move, chooser.builder.bound_for)
        self.tweens.skip()
        if chooser or self.dice:
            self.mode.cancel()
        if before.needs_a_flick(move) and move.beaten == NONE:
            view = RingView(self.board, RingFight(self.match, move), before)
            self.switch(FlickingInTheRing(self, view, self.make, self._begin_turn))
            return
        move = self.match.play(move)
        self._write_log(before, move)
        if move.action is Action.FIRST:
            self.ui.toast(self.log.entries[-1].text, seconds=2)
        has_tumbled = bool(flicked and flicked.fight.is_a_hit)
        animation = self._animation = MoveAnimation(
            self.board, before, move, self.match.move_count, has_tumbled=has_tumbled
        )
        if carried and carried[0] is Load.HERO:
            animation.hero_starts[before.turn] = carried[1]
        elif carried:
            animation.let_go_at = carried[1]
        self._act_out(animation, move, flicked, by_bot=self.match.is_bot(before.turn))
        self._begin_turn()

    def _act_out(
        self, animation: MoveAnimation, move: Move, flicked: RingView | None, *, by_bot: bool
    ) -> None:
        hurried = by_bot and (self.bot_speed > 1 or self.mode.hurry > 0)
        toned_down = hurried or self.app.settings.reduced_motion
        staging = staging_for(move, by_bot=by_bot, toned_down=toned_down)
        self._camera_is_away = bool(flicked or (staging and staging.closeness))
        act: Spectacle | RingShow | MoveAnimation = animation
        if flicked:
            act = RingShow(flicked, self.callouts, animation)
        elif staging:
            act = Spectacle(self.board, self.callouts, animation, staging)
        act.play(0)
        self.tweens.add(
            act.duration_s,
            lambda share: act.play(share * act.duration_s),
            ease=linear,
            done=self._show_position,
        )

    def _begin_turn(self) -> None:
        """A bot starts to think during the last move. A person may point if the camera is still."""
        match, seat = self.match, self.match.actor
        if match.is_over:
            self.switch(self.game_over())
        elif (seat is None and self.tweens.busy) or (
            self._camera_is_away and not match.is_bot(seat)
        ):
            self.switch(Waiting(self.mode.seat, self.tweens, self._begin_turn))
        elif seat is None:
            self.switch(ThrowingDice(self.board, match, self.make))
        elif level := match.setup.seats[seat].bot:
            self.switch(BotThinking(seat, self.tweens, self.start_thinking(level), self.make))
        else:
            move_input = MoveInput(self.board, match.state.copy(), self.propose)
            self.switch(Choosing(self, match, move_input))
            if self._uses_keys:
                move_input.cursor = next(iter(self.journeys.way(match.state)), None)
                move_input.take_keys()

    def after_frame(self, dt_s: float) -> None:
        self._guard.advance(dt_s)
        if self.tweens.busy:
            self._life.wake()
        self._life.advance(dt_s)

    def update(self, dt_s: float) -> None:
        super().update(dt_s)
        if self._log_language != self.app.settings.language:
            self._rewrite_log()
        self.callouts.advance(dt_s * self.pace)
        self._celebrate(dt_s)

    def handle(self, event: Event | Press) -> None:
        was_away = self._camera_is_away
        self._life.wake()
        super().handle(event)
        if was_away and not self._camera_is_away:
            # A second click would land on a view that the player has not yet seen.
            self._guard.note_move()
            self.callouts.clear()

    def on_pointer(self, event: Pointer) -> None:
        if not (event.phase is PointerPhase.PRESS and self._guard.is_up):
            super().on_pointer(event)

    def _begin_action(self, action: Action) -> None:
        if self.move_input and not self._guard.is_up:
            self.move_input.begin(action)

    # What is seen.

    @property
    def settled(self) -> bool:
        return not (self.tweens.busy or isinstance(self.mode, Waiting))

    @property
    def shown_actor(self) -> int | None:
        return self.mode.seat if self.dice else self._shown.actor

    @property
    def shown_scores(self) -> Sequence[float]:
        return self._shown.worth

    def headline(self) -> str:
        seat = self.shown_actor
        if seat is None:
            return ""
        name = self._short_name(seat)
        return (_("{name} throws") if self.dice else _("{name}’s go")).format(name=name)

    def score_note(self, seat: int) -> str:
        return words.kills(self._shown.kills[seat]) if self.match.options.kills_count else ""

    def ending_note(self) -> str:
        state = self.match.state
        names = join_names([self.name_of(seat) for seat in state.runners_up()])
        second = _("Second place, for the most kills: {names}.").format(names=names)
        return f"{words.ending(state)} {second}" if names else words.ending(state)

    def winners_points(self, seats: Sequence[int]) -> Sequence[Position]:
        return triumph_points(self.board.places, len(seats))

    def _shown_track(self) -> Track | None:
        state = self._shown
        return self._track.of((state,), partial(track_of, state, self.match.setup.seats))

    def portrait(self, seat: int) -> Widget | None:
        return slow_picture((112, 128), 46, hero_portrait, self.match.setup.seats[seat], seat)

    def _short_name(self, seat: int) -> str:
        return cut_to_fit(self.name_of(seat), 10, True, NAME_WIDTH)

    def _rewrite_log(self) -> None:
        self._log_language = self.app.settings.language
        self.log.entries, state = [], self.match.state_after(0)
        for move in self.match.moves:
            self._write_log(state, move)
            state.apply(move)

    def _write_log(self, before: State, move: Move) -> None:
        seat = before.mover_of(move)
        self.log.write(seat, words.describe(before, move, self._short_name(seat)))

    def _log_button(self) -> Widget | None:
        """Not during a close-up, whose end it would give away."""
        return None if self._camera_is_away else self.log.button(self.app.window.size[0])

    def _action_buttons(self) -> Widget | None:
        mode = self.mode
        if not isinstance(mode, Choosing):
            return None
        ask = mode.ask_for_hint if self.offers_hints else None
        return hud.actions(
            self.match.state, mode.move_input, self.advised_move(), self._begin_action, ask
        )

    def _go_on_button(self) -> Widget | None:
        state, move_input = self.match.state, self.move_input
        way = self.journeys.way(state)
        if not (way and move_input and move_input.can_set_out and way[0] in move_input.targets):
            return None
        return hud.go_on(quarter_name(state, way[-1]), len(way), partial(self._go_on, way[-1]))

    def _go_on(self, quarter: int) -> None:
        if self.move_input and not self._guard.is_up:
            self.move_input.choose(quarter)

    def _dice_panel(self) -> Widget | None:
        if self.dice is None:
            return None
        return hud.dice(self.match.setup.seats, self.dice.roll.roll_off.faces, self.make)

    def _show_position(self) -> None:
        if self._animation:
            self._animation.close()
        if self._triumph:
            self._triumph.close()
        state = self.match.state
        self._animation, self._shown, self._camera_is_away = None, state.copy(), False
        self.board.show(state)
        self._triumph, self._triumph_s = Triumph(self.board, state) if state.ending else None, 0.0
        self._celebrate(0)
        if state.phase is Phase.PLAY and not self.board.shows_whole_city:
            self.board.aim_camera(state.here)

    def _celebrate(self, dt_s: float) -> None:
        """Not a tween, which the end screen would wait for: this goes on under its fanfare."""
        if self._triumph and self._triumph_s < TRIUMPH_S:
            self._triumph_s += TRIUMPH_S if self.app.settings.reduced_motion else dt_s
            self._triumph.show(self._triumph_s)
            self.app.redraw()

    def _mark_board(self) -> None:
        move_input, state, marks = self.move_input, self._shown, self._marks
        self.board.labels.chosen = move_input.cursor if move_input else None
        marks.ways_from(self.board.labels.chosen)
        if move_input is None or self._animation:
            self.board.labels.wanted = frozenset()
            marks.glow([])
            marks.point(None)
            self._show_way([], [])
        else:
            move = self.advised_move()
            advised = move_input.builder.target_of(move) if move else None
            move_input.advise(advised)
            cursor = BAG if move_input.is_at_the_bag else move_input.cursor
            marks.glow(self.glowing(move_input))
            pointed = way_to(state, cursor) if move_input.can_set_out else []
            is_choice = cursor in move_input.targets or bool(pointed)
            way = pointed or (self.journeys.way(state) if move_input.can_set_out else [])
            chosen = is_choice and (move_input.uses_keys or advised is None)
            marks.point(cursor if chosen else next(iter(way), None) if advised is None else advised)
            # The treasury may be next door, and yet a long walk the other way.
            points_on = move_input.can_set_out and advised is None
            onward = way_to(state, state.city.treasury)[:1] if points_on else []
            self._show_way([] if move_input.is_at_the_bag else way, onward)
            few = move_input.targets if len(move_input.targets) <= FEW_TARGETS else []
            self.board.labels.wanted = frozenset({*few, *way[-1:], advised} - {None})
        waits = state.phase is Phase.PLAY and not (self._animation or self.mode.holds_camera)
        self.board.pins.acting = state.turn if waits else None
        self.board.liven(self._life.time_s)

    def _show_way(self, way: list[int], onward: list[int]) -> None:
        board, carried = self.board, self.move_input and self.move_input.carried
        self._marks.trail([self._shown.here, *(way or onward)])
        steps = None
        if len(way) > 1:
            steps = words.steps(len(way)), board.places.quarter(way[-1], (0, 30), 62)
        board.labels.tag = (carried.price_tag if carried else None) or steps
