"""Has bots play Imp Party, each with a controller of its own."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import repeat, takewhile
from random import Random

from bots import challenges
from bots.party.controllers import Pointer
from bots.party.plans import Intent, Sight, intent
from bots.table.flicking import draw_back
from bots.table.placing import set_down
from bots.table.skill import SKILLS, as_judged
from match.challenges.attempt import Attempt
from match.challenges.challenge import Challenge
from match.party.game import PartyMatch
from match.party.pace import INTRODUCTION_S, RESULT_S, SHOW_S
from match.party.play import Play, Step
from match.party.player import Player
from match.party.rounds.together import Together
from match.setup import Level
from physics.engine.stepping import TICK_S
from physics.hands.hand import Hand
from rules.errors import SetupError
from rules.events import Piece
from rules.party.terms import RoundKind

# It looks at a new piece, or at the table before an aim, as long as at Imp Siege's cards.
_LOOKING_S, _TURNING_S = 0.7, 0.35
_LONGEST_WAIT_S = 4.0
_STIRRING_MM_S = 10.0
_ROOM_MM = 52.0
# Where a risk doesn't pay; and how often each level knows whether it does.
_BETTER_SAFE = (RoundKind.CASTLES, RoundKind.DOMINO_DASH, RoundKind.TOGETHER)
_KNOWS = {Level.EASY: 0.5, Level.NORMAL: 0.65, Level.HARD: 1.0}


@dataclass(frozen=True)
class Style:
    level: Level
    controller: type[Pointer] = Pointer
    # With none, it makes up its own mind.
    is_bold: bool | None = None


class Bot:
    """For one round. Call `work` before each tick."""

    def __init__(self, play: Play, seat: int, style: Style, chance: Random) -> None:
        self._play, self._seat, self._style, self._chance = play, seat, style, chance
        self._skill = SKILLS[style.level]
        self._held: object = None
        self._gesture: Iterator[None] = iter(())

    def work(self) -> None:
        player = self._play.players[self._seat]
        held = player.go_left and (player.hand or player.aim)
        if held is not self._held:
            self._held, self._gesture = held, self._use(player) if held else iter(())
        next(self._gesture, None)

    def _use(self, player: Player) -> Iterator[None]:
        hand, aim, skill, chance = player.hand, player.aim, self._skill, self._chance
        held = hand or aim
        assert held
        yield from _for(_LOOKING_S)
        yield from _until(lambda: self._is_still(player))
        is_bold = self._is_bold()
        point, on_end = self._intent(held.piece, is_bold)
        if on_end and player.can_tip:
            player.tip()
            yield from _for(_TURNING_S)
        if hand and isinstance(self._play.round, Together):
            yield from self._wait_for_room(hand, is_bold)
            point = self._intent(hand.piece, is_bold).point
        point = held.nearest_in_reach(point)
        controller, goal = self._style.controller(player, skill, chance), complex(*point)
        for _tick in _until(lambda: controller.has_arrived(goal)):
            controller.toward(goal)
            yield
        if hand:
            for _tick in set_down(hand, point, skill, chance, lambda at, _s: at, controller.toward):
                if hand.sway.strained_s > _LONGEST_WAIT_S:
                    break
                yield
        elif aim:
            power = as_judged(aim.needed_power, skill, chance)
            yield from draw_back(aim, aim.heading_deg, power, skill, chance)
        player.let_go()

    def _is_bold(self) -> bool:
        if self._style.is_bold is not None:
            return self._style.is_bold
        is_right = self._chance.random() < _KNOWS[self._style.level]
        return (self._play.round.kind not in _BETTER_SAFE) == is_right

    def _intent(self, piece: Piece, is_bold: bool) -> Intent:
        poses = self._play.standing_poses
        return intent(self._play.round, Sight(piece, poses, self._skill, is_bold, self._chance))

    def _is_still(self, player: Player) -> bool:
        table = self._play.table
        return not any(
            piece.owner == player.seat and state.velocity_mm_s.length() > _STIRRING_MM_S
            for piece, state in table.awake.items()
            if piece not in table.hands
        )

    def _wait_for_room(self, hand: Hand, is_bold: bool) -> Iterator[None]:
        """Until no other hand is there, or on its way."""
        x, play = self._intent(hand.piece, is_bold).point[0], self._play

        def is_free() -> bool:
            others = (p.hand for p in play.players if p.hand and p.hand is not hand)
            return not any(
                each.target != play.round.start_for(each.piece, {})
                and (
                    each.piece.owner // 2 == hand.piece.owner // 2
                    or abs(each.target[0] - x) < _ROOM_MM / 2
                )
                for each in others
            )

        yield from _until(is_free, 2 * _LONGEST_WAIT_S)


def _for(seconds: float) -> Iterator[None]:
    return repeat(None, round(seconds / TICK_S))


def _until(is_done: Callable[[], bool], most_s: float = _LONGEST_WAIT_S) -> Iterator[None]:
    return takewhile(lambda _tick: not is_done(), _for(most_s))


def bots_for(match: PartyMatch, play: Play, styles: Mapping[int, Style] | None = None) -> list[Bot]:
    """`styles` are by seat, in place of the bots' own."""
    levels = ((seat, each.bot) for seat, each in enumerate(match.setup.seats))
    styles = styles or {seat: Style(level) for seat, level in levels if level}
    seed = f"bot {match.setup.seed} {match.move_count}"
    return [Bot(play, seat, style, Random(f"{seed} {seat}")) for seat, style in styles.items()]


def choice_of(match: PartyMatch) -> int:
    return Random(f"choice {match.setup.seed} {match.move_count}").randrange(len(match.offered))


def play_round(match: PartyMatch, styles: Mapping[int, Style] | None = None) -> None:
    """The one that has been chosen."""
    pace = match.pace
    if match.pending and match.pending.challenge:
        _take_goes(match, match.pending.challenge)
    else:
        play = match.new_play()
        bots = bots_for(match, play, styles)
        pace.spend(INTRODUCTION_S)
        while play.step is not Step.OVER:
            for bot in bots:
                bot.work()
            pace.spend(TICK_S, [player.seat for player in play.players if player.is_acting])
            play.tick()
            play.table.take_impacts()
        pace.spend(SHOW_S)
        match.finish_round(play)
    pace.spend(RESULT_S)


def _take_goes(match: PartyMatch, key: str) -> None:
    challenge = match.shelf[key].challenge
    assert isinstance(challenge, Challenge)
    while match.pending and (seat := match.actor) is not None:
        player = match.setup.seats[seat]
        assert player.bot
        seed = Random(f"go {match.setup.seed} {match.move_count} {seat}").getrandbits(48)
        attempt = Attempt(challenge, player, seed)
        for _tick in challenges.play(attempt, player.bot):
            attempt.tick()
            match.pace.spend(TICK_S, [seat])
        match.pace.spend(RESULT_S / 2)
        match.finish_go(attempt)


def play_out(match: PartyMatch, after_move: Callable[[], None] | None = None) -> None:
    """Plays a party of bots to its end."""
    if not all(seat.bot for seat in match.setup.seats):
        raise SetupError("every player must be a computer player, such as bot:normal")
    while not match.is_over:
        match.forget_a_lost_challenge()
        if not match.pending:
            match.choose(choice_of(match))
        play_round(match)
        if after_move:
            after_move()
