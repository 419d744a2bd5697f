"""Imp Party: it leads from one mode to the next, and says what each player's card shows."""

from collections.abc import Sequence
from functools import partial

from assets.imps.moods import Mood
from assets.language import _
from assets.sounds import Sound
from assets.toys import icons
from assets.toys.paintwork import FINISHES
from match.autosave import Autosave
from match.challenges.shelf import own_challenges
from match.party.game import PartyMatch
from match.party.play import Play, Step
from match.party.player import Player
from match.party.rounds.castles import Castles
from match.table.clip import Film
from physics.party.yards import PITCH_MM
from physics.pieces.layout import Layout, Placed
from rules.party.terms import RoundKind
from scenes.challenges import wording
from scenes.engine.camera import Margins, Position
from scenes.engine.host import Host
from scenes.input.actions import KeyAction
from scenes.input.controllers import Controller, Press
from scenes.input.events import Event, FocusLost, Pointer, PointerPhase
from scenes.party import words
from scenes.party.board import SHARPNESS, frame_preparing, standings
from scenes.party.challenge import go_on
from scenes.party.modes import Choosing, Introducing, PartyMode, Preparing, Releasing, ShowingResult
from scenes.party.panels import (
    CARD_HEIGHT,
    Status,
    card,
    choice,
    clock_share,
    introduction,
    picture_of_round,
)
from scenes.party.stage import Stage
from scenes.play.game_scene import GameScene
from scenes.play.kit import GameKit
from scenes.play.modes import GameOver, Mode
from scenes.table.gestures.gesture import naming_keys
from scenes.table.modes.replaying import SlowMotion
from scenes.toybox.show import points_round
from scenes.ui.controls import Button
from scenes.ui.forms import hint_line
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Picture, Row, Tone, Widget

_ROOM_FOR_WORDS = 160
_CARD_WIDTHS = (150, 310)
_OWN_CHALLENGES = 12
_BOTTOM = CARD_HEIGHT + 14
# While the players prepare, and under a picture or two.
_PLAYING, _LEARNING, _CHOOSING = (Margins(10, top, 10, _BOTTOM) for top in (48, 150, 340))


class PartyScene(GameScene[PartyMatch]):
    releases_outside = True
    sees_winner_from_centre = False

    def __init__(self, app: Host, kit: GameKit, match: PartyMatch, autosave: Autosave) -> None:
        super().__init__(app, kit, match, autosave)
        match.own_challenges = own_challenges(app.home, _OWN_CHALLENGES)
        self.stage = Stage(self, match.setup.seats)
        self._standings = standings(match.scores)
        self._card_width = _CARD_WIDTHS[0]
        self.ui.show(self._pictures, Anchor.TOP)
        self.ui.show(self._cards, Anchor.BOTTOM)

    @property
    def round_play(self) -> Play | None:
        return self.mode.play if isinstance(self.mode, PartyMode) else None

    def switch(self, mode: Mode) -> None:
        may_join = isinstance(mode, Introducing) or (
            isinstance(mode, Choosing) and not self.match.moves
        )
        self.joining = self.devices.take_a_free_seat if may_join else None
        super().switch(mode)

    def saving_note(self) -> str:
        return _("Your party is saved after every round.")

    # The round of a move.

    def show_match(self, *, opening: bool) -> None:
        match = self.match
        match.forget_a_lost_challenge()
        self._note_sharing()
        if match.is_over:
            self._show_standings(_PLAYING)
            self.switch(self.game_over())
        elif not match.pending and match.actor is not None:
            self._show_standings(_CHOOSING)
            self.switch(Choosing(match, self._choose))
        elif not match.pending:
            self._choose(0)
        elif match.pending.challenge and self.autosave:
            autosave, self.autosave = self.autosave, None
            self.switch(Mode())
            go_on(self.app, autosave)
        else:
            mode = Introducing(self, match, self.stage, self.devices, self._begin_round)
            self._set_out(mode.play, _LEARNING, 0)
            self.switch(mode)

    def _choose(self, place: int) -> None:
        self.play(Sound.CARD)
        self.match.choose(place)
        self.show_match(opening=False)

    def _begin_round(self) -> None:
        play = self.match.new_play()
        self._set_out(play, _PLAYING, 0)
        self.play(Sound.CHIME)
        self._prepare(play)

    def _prepare(self, play: Play) -> None:
        is_aiming = play.players[0].volley is not None
        if play.shots:
            seconds = 0.5 * (len(play.shots) == 1 and bool(play.round.handed))
            frame_preparing(self.camera, play.round, seconds, is_aiming=is_aiming)
        release = partial(self._release, play)
        self.switch(Preparing(self, self.match, play, self.stage, self.devices, release))

    def _release(self, play: Play) -> None:
        self.camera.held = False
        self.switch(Releasing(self, play, self.stage, partial(self._after_release, play)))

    def _after_release(self, play: Play) -> None:
        if play.step is Step.PREPARING:
            self._prepare(play)
            return
        self.match.finish_round(play)
        best, is_together = max(play.marks), play.round.kind is RoundKind.TOGETHER
        has_won = [all(play.marks) if is_together else 0 < mark == best for mark in play.marks]
        self.stage.moods = {n: Mood.CHEER if won else Mood.SULK for n, won in enumerate(has_won)}
        self.play(Sound.CHEER if any(has_won) else Sound.SULK)
        self.switch(ShowingResult(play, self.change_match))

    def _see_again(self) -> None:
        result, shot = self.mode, self.match.moves[-1].shots[-1]
        assert shot.motion
        back = partial(self.switch, result)
        self.switch(SlowMotion(self, dict(shot.poses), Film.of(shot.motion), None, None, back))

    def _set_out(self, play: Play, margins: Margins, seconds: float) -> None:
        self.stage.set_out(play.round)
        self.camera.margins, self.camera.held = margins, False
        frame_preparing(self.camera, play.round, seconds, is_aiming=margins is _LEARNING)

    def _show_standings(self, margins: Margins) -> None:
        self._standings = standings(self.match.scores)
        self.stage.set_out(None)
        self.stage.moods = dict.fromkeys(self.match.winners, Mood.CHEER)
        self.camera.margins, self.camera.held = margins, False
        self.camera.frame_points(self.winners_points(()), 0, 12, 0, SHARPNESS)

    def _note_sharing(self) -> None:
        bots = [[seat] for seat, each in enumerate(self.match.setup.seats) if each.bot]
        self.match.sharing = [*self.devices.groups.values(), *bots]

    def _seat(self, names: Sequence[str]) -> None:
        """The round goes on, with whoever now has each seat."""
        for seat, name in enumerate(names):
            self.match.change_player(seat, name)
        self.devices.forget_absent()
        while self.ui.dialogs and self.joining in (None, self.devices.take_a_free_seat):
            self.ui.close()
        if isinstance(self.mode, Choosing) and not self.ui.dialogs:
            self.change_match()

    # Input, and each frame.

    def handle(self, event: Event | Press) -> None:
        super().handle(event)
        if (
            isinstance(event, FocusLost)
            and isinstance(self.mode, Preparing)
            and self.devices.groups
            and not self.ui.dialogs
        ):
            # The clock would run out meanwhile.
            self.pause()

    def on_pointer(self, event: Pointer) -> None:
        gesture = self.mode.worked_by(self.app.controllers.mouse)
        if gesture and event.secondary and event.phase is PointerPhase.PRESS:
            gesture.second_button()
        elif not (gesture and event.secondary):
            super().on_pointer(event)

    def on_second_button(self) -> None:
        self.mode.on_click() if isinstance(self.mode, Introducing) else super().on_second_button()

    def update(self, dt_s: float) -> None:
        if not self.ui.dialogs:
            self._note_sharing()
        super().update(dt_s)
        if play := self.round_play:
            self.stage.draw_play(dt_s, play)
        else:
            self.stage.draw_poses(
                dt_s, self.mode.poses if isinstance(self.mode, SlowMotion) else self._standings
            )

    def close_game(self) -> None:
        if play := self.round_play:
            play.close()

    @property
    def layout(self) -> Layout:
        colours = {n: FINISHES.index(seat.colour) for n, seat in enumerate(self.match.setup.seats)}
        poses = self.round_play.table.poses.items() if self.round_play else ()
        return tuple(
            Placed(p.kind, pose, colour=colours.get(p.owner, p.owner)) for p, pose in poses
        )

    def winners_points(self, seats: Sequence[int]) -> Sequence[Position]:
        return points_round(self._standings.items(), 32)

    # What is on the screen.

    def score_panel(self) -> Widget | None:
        if not isinstance(self.mode, ShowingResult):
            return None
        return Button(
            "again", _("See it again"), self._see_again, action=KeyAction.REPLAY, points=16
        )

    def headline(self) -> str:
        mode, match = self.mode, self.match
        if isinstance(mode, ShowingResult):
            return words.verdict(match.moves[-1], match.setup.seats)
        if isinstance(mode, Choosing) and mode.seat is not None:
            return _("{name} picks the next round").format(name=self.name_of(mode.seat))
        return ""

    def detail(self) -> str:
        is_choosing = isinstance(self.mode, Choosing)
        return words.place_in_party(self.match.state, self.match.move_count) * is_choosing

    def hint(self) -> str:
        """The cards have the bottom of the window."""
        return ""

    def _pictures(self) -> Widget | None:
        mode, match = self.mode, self.match
        if isinstance(mode, Choosing):
            return Row([*(self._choice(mode, place) for place in range(len(mode.offered)))], 10)
        if isinstance(mode, Introducing):
            advice = _("Press any button when you are ready") * bool(self.devices.groups)
            return introduction(
                mode.play.round, words.place_in_party(match.state, match.move_count), advice
            )
        if isinstance(mode, Preparing):
            is_aiming = mode.play.players[0].volley is not None
            aiming = _("Point at where it should go. Hold, and let go")
            if is_aiming and isinstance(mode.play.round, Castles):
                aiming = _("Swap! Point at a neighbour’s imp. Hold, and let go")
            goal = words.goal(mode.play.round.kind)
            has_begun = all(len(p.left) < len(mode.play.round.handed) for p in mode.play.players)
            return hint_line(aiming if is_aiming else goal if has_begun else f"{goal} · {aiming}")
        return hint_line(mode.hint())

    def _choice(self, mode: Choosing, place: int) -> Widget:
        move = mode.offered[place]
        listed = mode.shelf.get(move.challenge)
        title = wording.title(listed) if listed else words.title(move.round)
        picture = picture_of_round(move.round, 190, listed)
        return choice(place, title, picture, mode.take_for_a_person, is_marked=mode.marked == place)

    def _cards(self) -> Widget | None:
        if isinstance(self.mode, GameOver):
            return None
        match, (least, most) = self.match, _CARD_WIDTHS
        left, right = (self.camera.to_screen((x, 0, 0)).x for x in (0, PITCH_MM))
        if isinstance(self.mode, Choosing | Introducing | Preparing):
            self._card_width = min(max(round((right - left) / self.ui.scale) - 4, least), most)
        seats, scores = match.setup.seats, match.scores
        self._card_width = min(
            self._card_width, int(self.app.window.size[0] / self.ui.scale / len(seats))
        )
        order = list(range(len(seats)))
        if isinstance(mode := self.mode, Preparing | Releasing):
            volley, round_ = mode.play.players[0].volley, mode.play.round
            if isinstance(round_, Castles) and volley is not None:
                # Each card goes with its player's hand, to the yard that they throw at.
                order.sort(key=lambda seat: round_.victim(seat, volley))
        return Row([card(seats[n], scores[n], self._status(n), self._card_width) for n in order], 4)

    def _status(self, seat: int) -> Status:
        mode, match = self.mode, self.match
        controller = None if match.is_bot(seat) else self.devices.of(seat)
        if isinstance(mode, ShowingResult):
            move, is_best = match.moves[-1], self.stage.moods.get(seat) is Mood.CHEER
            gained = match.state.points(match.move_count - 1)[seat]
            return Status(
                words.mark_text(move.round, move.marks[seat]),
                Tone.GOLD if is_best else Tone.PAPER,
                gained,
            )
        if isinstance(mode, Introducing):
            is_ready = controller is None or controller in mode.ready
            return Status(_("Ready!"), Tone.GOLD) if is_ready else Status(self.devices.title(seat))
        if isinstance(mode, Preparing):
            return self._while_preparing(mode, mode.play.players[seat], controller)
        return Status(tone=Tone.GOLD if seat == mode.seat else Tone.PAPER)

    def _while_preparing(
        self, mode: Preparing, player: Player, controller: Controller | None
    ) -> Status:
        sharers = self.devices.groups.get(controller, []) if controller else []
        has_it = bool(sharers) and mode.play.player_at(sharers) is player
        has_mouse = has_it and controller is not None and controller.cursor is not None
        small, clock = partial(Button, points=13, grow=True), clock_share(player)
        if player.is_ready:
            may_change = has_it and player.seconds_left > 0
            if may_change and has_mouse:
                return Status(
                    "",
                    Tone.SHADE,
                    button=small(
                        f"change:{player.seat}", _("Ready! Change it?"), player.change_mind
                    ),
                )
            return Status(
                naming_keys(self, _("Ready! {tip} changes it"), controller)
                if may_change
                else _("Ready!"),
                Tone.SHADE,
            )
        pieces = tuple(piece.kind for piece in player.left[bool(player.hand) :])
        if player.volley is not None:
            pieces = tuple(mode.play.round.missiles[player.volley + 1 :])
        if not player.go_left:
            return Status(_("Wait"), Tone.SHADE, pieces=pieces, clock=clock)
        status = Status(tone=Tone.GOLD if sharers[1:] else Tone.PAPER, pieces=pieces, clock=clock)
        if sharers[1:] and not player.is_acting:
            return status._replace(words=_("Your go!"), pieces=())
        if has_mouse and player.can_tip:
            return status._replace(
                button=small(
                    f"tip:{player.seat}",
                    _("Lay flat") if player.is_tipped else _("Stand up"),
                    player.tip,
                    face=Picture(icons.tip(), 20) if self._card_width < _ROOM_FOR_WORDS else None,
                )
            )
        keys = _("Hold, and let go") if has_mouse else _("Hold {confirm}")
        keys = _("{tip} tips") if player.can_tip else keys
        return status._replace(words=naming_keys(self, keys, controller) * has_it)
