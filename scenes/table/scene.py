"""A table with seats, in the window: it leads from one mode to the next, and draws each."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from panda3d.core import Vec3
from PIL import Image

from assets.imps.moods import Mood
from assets.imps.portrait import imp_portrait
from assets.language import _
from assets.names import score_text
from assets.sounds import Sound
from assets.toys.cards import plain_face
from match.autosave import Autosave
from match.setup import Colour, Level
from match.table.flick_outlook import FlickOutlook
from match.table.forecast import Forecast, Foreseen, forecast_flick
from match.table.game import TableMatch
from match.table.moves import Act
from match.table.session import Played, Stock, TableSession
from physics.engine.motion import Moving
from physics.pieces.layout import Layout, Placed
from rules.events import Kind, Piece
from scenes.background import Redrawn
from scenes.engine.camera import Position
from scenes.engine.host import Host
from scenes.input.actions import KeyAction
from scenes.input.controllers import Controller
from scenes.play.game_scene import GameScene
from scenes.play.kit import GameKit
from scenes.play.modes import Done, Mode
from scenes.table.cast import Happening, feelings_about
from scenes.table.celebration import Celebration
from scenes.table.commentary import Commentary
from scenes.table.director import Director
from scenes.table.drawing import framing
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.drag_cue import Drag, DragCue
from scenes.table.drawing.piece_animator import PieceAnimator
from scenes.table.drawing.seated import SeatedRenderer
from scenes.table.gestures.flick import Flicking, FlickSite
from scenes.table.gestures.gesture import DOZE_AFTER_S
from scenes.table.gestures.place import Placing, PlacingSite
from scenes.table.gestures.strips import StripSite
from scenes.table.hands_dialog import open_hands
from scenes.table.modes.demonstrating import Demonstrating
from scenes.table.modes.falling import Falling
from scenes.table.modes.in_hand import PersonPlaying, PlayingItself
from scenes.table.modes.replaying import Replaying
from scenes.table.modes.table_mode import TableMode
from scenes.table.modes.waits import Pausing, Showing
from scenes.table.view import TableView
from scenes.ui.controls import Button
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Picture, Tone, Widget

S = TypeVar("S", bound=TableSession)

_FIRST_LOOK_S = 0.5
_PICK_UP_S = 0.3
_CARRY_HOME_S = 0.9
# The camera stays this long on a tower that stood, after all.
_SIGH_S = 0.6


def _last_blow(match: TableSession) -> Played | None:
    assert isinstance(match, TableMatch)
    blows = [
        n for n, move in enumerate(match.moves) if move.motion and (move.is_collapse or move.hits)
    ]
    return match.played(blows[-1]) if blows else None


class TableScene(GameScene[S]):
    releases_outside = True

    def __init__(self, app: Host, kit: GameKit, match: S, autosave: Autosave | None = None) -> None:
        super().__init__(app, kit, match, autosave)
        self._portrait = Redrawn[Image.Image]()
        self.table_mode = TableMode()
        # The banner has a portrait in it.
        self.camera.margins = self.camera.margins._replace(top=92)
        self.renderer = SeatedRenderer(self.root, match, self.card_face)
        self.animator = PieceAnimator(self.camera, self.tweens, self.renderer)
        self.commentary = Commentary(self, match)
        self.view = TableView(self, self.renderer)
        # The latest collapse or hit.
        self.worth_seeing_again: Played | None = None
        self.aids, self.celebration = Aids(self), Celebration(match, self.renderer.imps)
        self.cue = DragCue(self)
        # Those who have begun to place, or to flick, and so needn't be shown how.
        self._has_tried: set[tuple[int | None, type]] = set()
        self._site: tuple[object, PlacingSite | FlickSite] | None = None
        self.ui.show(self.replay_button, Anchor.BOTTOM_LEFT)

    def switch(self, mode: Mode) -> None:
        # The shell's own modes, such as the end screen's, show the table at rest.
        self.table_mode = mode if isinstance(mode, TableMode) else TableMode()
        super().switch(mode)

    @property
    def gesture(self) -> Placing | Flicking | None:
        return self.table_mode.gesture

    @abstractmethod
    def bot_move(self, level: Level) -> Iterator[object]:
        """Works the piece on offer, and yields once a tick."""

    @abstractmethod
    def placing_site(self) -> PlacingSite:
        """For the piece in hand."""

    @abstractmethod
    def verdict(self, played: Played) -> list[str]:
        """The sentences that tell of a flick or a fall."""

    # What a game or a challenge may add to.

    def introduce(self) -> None:
        """Shows whose go it is. It ends by calling `begin_move`."""
        self.frame_actor(0.4)
        self.begin_move()

    def forecast_placing(self, placed: Moving) -> Forecast:
        return Forecast()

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
        self.worth_seeing_again = _last_blow(self.match) if self.match.is_over else None
        self.commentary.catch_up()
        self.view.forget()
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
        return PersonPlaying(match, self.new_gesture(self.app.controllers.shared), self._after_hand)

    @property
    def site(self) -> PlacingSite | FlickSite:
        """Of the piece on offer."""
        match, aim = self.match, self.match.aim
        if not self._site or self._site[0] is not (match.hand or aim):
            if aim:
                outlook = FlickOutlook(match, aim)
                self._site = (
                    aim,
                    StripSite(self, aim, match.position, match.let_go, self.reframe, outlook),
                )
            else:
                self._site = match.hand, self.placing_site()
        return self._site[1]

    def new_gesture(self, controller: Controller) -> Placing | Flicking:
        if isinstance(site := self.site, FlickSite):
            return Flicking(self, controller, site)
        return Placing(self, controller, site)

    def demonstration(self, cue: DragCue, skip: Done) -> TableMode:
        """For a lesson, whose drawn cursor plays the piece on offer."""
        return Demonstrating(self.match, self.new_gesture(Controller()), cue, self.on_release, skip)

    def invitation(self) -> Drag | None:
        """The drag that a player with a cursor has yet to begin."""
        gesture = self.gesture
        if not gesture or gesture.is_engaged or gesture.controller.cursor is None:
            return None
        return (
            Drag(*gesture.site.usual_drag()) if self.settled and not self.camera.gliding else None
        )

    def let_fall(self, *, is_finale: bool = False, keeps_camera: bool = False) -> None:
        match, release, seat = self.match, self.match.release, self.match.actor
        assert release and seat is not None

        def frame(director: Director, seconds: float) -> None:
            about, way_deg = director.forecast.about, director.forecast.way_deg
            if not keeps_camera:
                tower = about.owner if about else seat
                framing.frame_tower(self.camera, match.position, tower, way_deg, seconds)

        if release.act is Act.FLICK:
            forecast = forecast_flick(match.position.poses, release.played)
        elif release.act is Act.KNOCK:
            forecast = Forecast(Foreseen.FALL, Piece(Kind.IMP, seat), match.position.stacks[seat])
        else:
            forecast = self.forecast_placing(release.played)
        director = Director(match.table, forecast, self.camera, frame, is_finale=is_finale)
        self.switch(Falling(match, self.view, director, partial(self._show_verdict, director)))

    def _after_hand(self) -> None:
        if self.match.release:
            self.on_release()
        else:
            self.change_match()

    def _show_verdict(self, director: Director, played: Played) -> None:
        move, leader = played.move, self.new_leader()
        self.after_move(played)
        self.commentary.tell(
            played, director.forecast.foreseen if director.is_a_show else Foreseen.NOTHING, leader
        )
        if feelings := feelings_about(self.match, played, leader):
            self.view.cast.feel(feelings)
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
        self.view.advance(dt_s, [self.aids])
        winners = () if self.table_mode.is_passing else self.match.winners
        heading_deg, still = self.camera.view.heading_deg, self.app.settings.reduced_motion
        if self.celebration.advance(dt_s, winners, heading_deg, still=still):
            self.app.redraw()

    def after_frame(self, dt_s: float) -> None:
        if self.gesture and self.gesture.is_engaged:
            # The last verdict would cover the stacks that are being aimed at.
            self.ui.drop_toasts(Tone.GOLD)
        self._draw()
        if not self.tutorial:
            self._show_how(dt_s)
        self.ui.move_toasts(Anchor.TOP if self.is_busy_below else Anchor.BOTTOM)
        match, mode = self.match, self.table_mode
        imps = (Piece(Kind.IMP, seat) for seat in range(len(match.screens)) if match.winners)
        self.view.cast.lasting = {
            imp: Mood.CHEER if imp.owner in match.winners else Mood.SULK for imp in imps
        }
        self.view.follow(dt_s, self._happening(), match.table.take_impacts() + mode.take_impacts())

    def _show_how(self, dt_s: float) -> None:
        """To a young player, who may not read the hint, until they have tried it."""
        gesture, seat = self.gesture, self.mode.seat
        if gesture and gesture.is_engaged:
            self._has_tried.add((seat, type(gesture)))
        is_young = seat is not None and self.match.setup.seats[seat].hand.is_young
        # Once the piece follows the cursor, the cue would only hide the joint.
        is_under_way = isinstance(gesture, Placing) and gesture.follows
        is_waiting = gesture and gesture.idle_s < DOZE_AFTER_S and not is_under_way
        is_wanted = is_young and is_waiting and (seat, type(gesture)) not in self._has_tried
        self.cue.invite(self.invitation() if is_wanted else None, dt_s)

    @property
    def is_busy_below(self) -> bool:
        """Toasts keep away from the piece: a flick's is low in the window, and a tower's high."""
        return bool(self.table_mode.shows_offer and self.match.aim)

    def _happening(self) -> Happening:
        """Until a piece is seen, no imp may give away what it will be."""
        match, mode, replayed = self.match, self.table_mode, self.table_mode.replayed
        release = replayed.move.hand if replayed else match.release
        held = release or ((match.hand or match.aim) if mode.shows_offer else None)
        is_flick = bool(release.act is Act.FLICK if release else match.aim)
        return Happening(
            (replayed.before if replayed else match.position).poses,
            bool(release and not mode.hurry),
            self.renderer.shown.get(held.piece) if held else None,
            is_flick,
            release.piece if release and is_flick and not mode.hurry else None,
            bool(replayed),
        )

    def _draw(self) -> None:
        match, mode = self.match, self.table_mode
        if poses := mode.poses or (match.poses if match.release else None):
            moved = self.animator.show(poses, mode.stock or match.stock)
        else:
            moved = self.animator.show(self.resting_poses, self.shown_stock)
        self._draw_aids()
        if moved:
            self.app.redraw()
        self.renderer.clear_view(self.camera.position, *self.sights(), shows_imps=True)
        self.renderer.see_under(match.hand.piece if mode.is_worked and match.hand else None)

    def _draw_aids(self) -> None:
        match, aids = self.match, self.aids
        if match.actor is None or not (self.table_mode.is_worked and (match.hand or match.aim)):
            aids.point_out(None) if match.release else aids.put_away()
            return
        aids.colour = match.setup.seats[match.actor].colour
        aids.has_arrived = not self.animator.is_carrying
        (self.gesture or self.site).draw(aids)

    def sights(self) -> list[Vec3]:
        """What no screen may hide."""
        return self.table_mode.sights() or [self.camera.view.target]

    def replay_button(self) -> Widget | None:
        played = self.worth_seeing_again
        if not played or self.table_mode.replayed or self.match.release or self.tutorial:
            return None
        replay = partial(self._replay, played)
        return Button("again", _("See it again"), replay, action=KeyAction.REPLAY, points=16)

    # For the shell.

    @property
    def layout(self) -> Layout:
        colours = [list(Colour).index(seat.colour) for seat in self.match.setup.seats]
        poses = self.match.table.poses.items()
        return tuple(Placed(piece.kind, pose, colour=colours[piece.owner]) for piece, pose in poses)

    def on_interrupt(self) -> None:
        super().on_interrupt()
        self.match.note_strain()

    def on_close(self) -> None:
        self.match.note_strain()
        super().on_close()

    def winners_points(self, seats: Sequence[int]) -> Sequence[Position]:
        dances = (point for seat in seats for point in self.celebration.points_of(seat))
        return [*framing.points_of_towers(self.match.position, seats), *dances]

    def score_note(self, seat: int) -> str:
        if len(team := self.match.team_of(seat)) == 1:
            return ""
        total = score_text(sum(self.shown_scores[each] for each in team))
        return _("team {number}: {score} in all").format(number=team[0] + 1, score=total)

    def pause_buttons(self) -> list[Widget]:
        hands = partial(open_hands, self.ui, self.app, self.match)
        return [] if self.tutorial else [Button("hands", _("Hands"), hands)]

    def portrait(self, seat: int) -> Widget | None:
        imp = self.renderer.imps[seat]
        look = (self.match.setup.seats[seat].colour, imp.mood, round(imp.strain, 1))
        picture = self._portrait.of(look, partial(imp_portrait, *look))
        return Picture(picture, 64) if picture else None

    @property
    def shown_scores(self) -> Sequence[float]:
        return self.commentary.counted_scores

    @property
    def settled(self) -> bool:
        return not (self.tweens.busy or self.table_mode.is_passing)
