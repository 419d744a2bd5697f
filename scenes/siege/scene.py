"""A game of Imp Siege: the choice of a card, its pieces, and the points that follow."""

from collections.abc import Iterator, Sequence
from functools import partial

from assets.language import _
from assets.palette import PAPER
from assets.siege.marks import peace_flag
from assets.sounds import Sound
from bots.siege.building import PiecePlan
from bots.siege.driver import card_chooser, choose_piece, work
from match.autosave import Autosave
from match.setup import Level
from match.siege.game import SiegeMatch
from match.table.moves import Act, Release
from match.table.session import Played
from physics.pieces.forms import SIZE_MM
from physics.seats.table import Position
from physics.siege.hand import level_top
from physics.siege.judge import summit
from rules.events import Piece
from rules.siege.play import loot
from rules.siege.state import State
from scenes.background import Queue, start
from scenes.engine.host import Host
from scenes.play.kit import GameKit
from scenes.play.modes import Done
from scenes.siege import framing, panels, words
from scenes.siege.aids import SiegeAids
from scenes.siege.building import YardSite
from scenes.siege.choosing import BotChoosing, Choosing, PersonChoosing
from scenes.siege.points import FLIGHT_S, FlyingPoints, score_mark
from scenes.table.commentary import Commentary
from scenes.table.drawing.arrangement import Poses
from scenes.table.modes.table_mode import TableMode
from scenes.table.modes.waits import Showing
from scenes.table.scene import TableScene
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Gap, Picture, Widget

_BACK_AFTER_S = 1.2
_TO_THE_CARDS_S = 0.7
# With this many, the scores would cover the neighbour on the left.
_CROWDED, _SCORES_WIDTH = 5, 170
# What is cleared away is carried to here, behind its owner's screen, and is then gone.
_OUT_OF_PLAY_MM = -120.0


class _Commentary(Commentary):
    def _tell_losses(self, losses: Sequence[float], before: Position, release: Release) -> None:
        """No point is ever lost, so no number is shown."""


class SiegeScene(TableScene[SiegeMatch]):
    skips_a_round = True

    def __init__(
        self, app: Host, kit: GameKit, match: SiegeMatch, autosave: Autosave | None = None
    ) -> None:
        super().__init__(app, kit, match, autosave)
        self.commentary = _Commentary(self, match)
        self.points = FlyingPoints(self, match.setup.seats)
        self.siege_aids = SiegeAids(self, match)
        self._leaving: Poses = {}
        self._bots_step: PiecePlan | None = None
        self._warned_of_lifting: Piece | None = None
        if len(match.screens) >= _CROWDED:
            self.camera.margins = self.camera.margins._replace(left=_SCORES_WIDTH)
        self.ui.show(self.round_note, Anchor.TOP_RIGHT)
        self.ui.show(self._cards, Anchor.TOP_RIGHT)
        self.ui.show(self.other_cards, Anchor.TOP_RIGHT)
        self.ui.show(self.tools, Anchor.BOTTOM_RIGHT)

    # The round of a turn.

    def introduce(self) -> None:
        match, seat = self.match, self.match.actor
        if self.points.on_the_way.total() and match.latest:
            self.switch(Showing(match.latest, self.tweens, self.introduce))
            return
        self._leaving, self._warned_of_lifting = {}, None
        if seat is None or match.release:
            self.begin_move()
            return
        level = match.setup.seats[seat].bot
        if match.state.turn:
            self._bots_step = choose_piece(match, level) if level else None
            self.frame_actor(0.6)
            self.begin_move()
            return
        self.frame_actor(_TO_THE_CARDS_S)
        self.play(Sound.CARD)
        if level:
            choice = start(Queue.THOUGHTS, card_chooser(match, level))
            self.switch(BotChoosing(seat, choice, self._take))
        else:
            self.switch(PersonChoosing(self, seat, self._take))

    def frame_actor(self, seconds: float) -> None:
        match, seat = self.match, self.match.actor
        if seat is None or match.aim:
            super().frame_actor(seconds)
        elif turn := match.state.turn:
            tallest_mm = max(max(SIZE_MM[piece.kind]) for piece in turn.left)
            framing.frame_yard(self.camera, match.position, seat, tallest_mm, seconds)
        else:
            framing.frame_choice(self.camera, match.position, seat, seconds)

    def bot_move(self, level: Level) -> Iterator[object]:
        return work(self.match, level, self._bots_step)

    def placing_site(self) -> YardSite:
        assert self.match.hand
        return YardSite(self, self.match, self.match.hand)

    def verdict(self, played: Played) -> list[str]:
        return list(filter(None, [words.verdict(self.match, self.match.move_count - 1)]))

    def after_move(self, played: Played) -> None:
        move, match = played.move, self.match
        before, after = (moment.state for moment in match.moments[-2:])
        self._carry_off(played)
        if move.is_slip:
            self.commentary.callouts.show("slip", _("Oops!"), PAPER, None, 40, 1.0)
        won = loot(before, after) if move.hand.act is Act.FLICK else []
        for victim, winner, points, consolation in won:
            self.points.send(winner, points, summit(played.before, victim))
            self.points.send(
                victim, consolation, (*played.before.imp_pose(victim)[:2], 60), FLIGHT_S / 2
            )
        built, delay_s = after.built[move.seat] - before.built[move.seat], 0.0
        if built and move.hand.act is Act.FLICK:
            # The camera is on the tower that was flicked at, and must come back to the player's.
            back = partial(framing.frame_choice, self.camera, match.position, move.seat, 0.5)
            self.tweens.add(_BACK_AFTER_S, done=back)
            delay_s = _BACK_AFTER_S + 0.4
        self.points.send(move.seat, built, summit(match.position, move.seat), delay_s)

    def _carry_off(self, played: Played) -> None:
        position = self.match.position
        self._leaving = {
            piece: pose._replace(x=x, y=y, z=max(pose.z, 0) / 4 + 8)
            for piece, pose in self.renderer.shown.items()
            if piece not in position.poses
            for x, y in [position.place(piece.owner).point(0, _OUT_OF_PLAY_MM)]
        }

    @property
    def resting_poses(self) -> Poses:
        leaving = self._leaving if self.animator.is_carrying else {}
        return {**super().resting_poses, **leaving}

    def after_frame(self, dt_s: float) -> None:
        super().after_frame(dt_s)
        self.siege_aids.show(is_worked=self.table_mode.is_worked)

    # A player's choices.

    def _take(self, place: int) -> None:
        self._change_piece(partial(self.match.take, place))

    def _pick(self, piece: Piece) -> None:
        self._change_piece(partial(self.match.pick, piece))

    def _lift(self) -> None:
        """A piece that could be built on goes only at the second asking."""
        top, position = self.match.liftable, self.match.position
        if top and top != self._warned_of_lifting and level_top(top.kind, position.poses[top]):
            self._warned_of_lifting = top
            warning = _("That would put your top piece away for good!")
            words = _("{warning} Nothing is lost. If you meant it, do it again.")
            self.ui.refuse(words.format(warning=warning))
        else:
            self._change_piece(self.match.lift)

    def _change_piece(self, change: Done) -> None:
        if not self.match.may_change_mind:
            self.ui.refuse(_("Too late: you have touched something"))
            return
        self.interrupt()
        self.ui.toasts.clear()
        self.switch(TableMode(self.match.actor))
        change()
        self.play(Sound.CARD)
        self.introduce()

    # What is seen.

    @property
    def shown_state(self) -> State:
        """While a move's points are counted, it is still that move's turn."""
        return self.match.moments[-2 if self.table_mode.judged else -1].state

    @property
    def shown_scores(self) -> Sequence[float]:
        return [score - self.points.on_the_way[n] for n, score in enumerate(self.match.scores)]

    def score_note(self, seat: int) -> str:
        height = _("tower: +{points}").format(points=self.match.state.tower_points(seat))
        return super().score_note(seat) or height

    def score_marks(self, seat: int) -> tuple[Widget, ...]:
        flag = [Picture(peace_flag(), 26)] * self.shown_state.is_at_peace(seat)
        return (*flag, Gap(name=score_mark(seat)))

    def ending_note(self) -> str:
        state = self.match.state
        if len(state.leaders) > len(state.winners):
            return _("A tie on points! The taller tower wins.")
        return ""

    def detail(self) -> str:
        mode, turn = self.table_mode, self.match.state.turn
        if (own := mode.detail()) is not None:
            return own
        if not turn or mode.judged:
            return ""
        if turn.card.flick:
            return _("Knock a tower down!")
        count = len(turn.card.pieces)
        return _("Piece {number} of {count}").format(number=count - len(turn.left) + 1, count=count)

    def round_note(self) -> Widget | None:
        return None if self.match.is_over else panels.round_note(self.shown_state)

    def _cards(self) -> Widget | None:
        mode = self.table_mode
        if not isinstance(mode, Choosing):
            return None
        take = self._take if isinstance(mode, PersonChoosing) else None
        return panels.cards(self.match, self.shown_state, mode.marked, take)

    def other_cards(self) -> Widget | None:
        is_open = self.gesture and self.match.may_take
        return panels.other_cards(self.match, self._take) if is_open else None

    def tools(self) -> Widget | None:
        if not (self.gesture and (hand := self.match.hand)):
            return None
        return panels.piece_tools(self.match, hand, self._pick, self._lift)
