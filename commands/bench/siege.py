"""Imp Siege's balance and pace, with modelled players.

For some tables alone: python -m commands.bench.siege GAMES SEED [TABLE ...]
"""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from multiprocessing import get_context
from random import Random
from statistics import mean, median

from bots.siege.driver import bot_move
from bots.table.driver import play_through
from commands.bench.siege_plans import PLANS
from match.catalogue import Game
from match.setup import Level, Steadiness, setup_for
from match.siege.game import SiegeMatch
from match.siege.moves import SiegeMove
from match.table.moves import Act
from physics.engine.motion import Moving
from physics.engine.stepping import TICK_S
from physics.pieces.forms import SIZE_MM
from physics.pieces.geometry import bounds
from physics.seats.table import LYING_TICKS
from rules.events import Kind
from rules.siege.play import felled

A_PIECE_S = 3.0
_LONG = (Kind.BRICK, Kind.PLANK, Kind.DOMINO)
EASY, NORMAL, HARD = Level.EASY, Level.NORMAL, Level.HARD

Figures = dict[str, object]


@dataclass(frozen=True)
class Matchup:
    """The first player moves on by one seat in each game, and only they may have a plan."""

    levels: tuple[Level, ...]
    plan: str | None = None
    first_hand: Steadiness = Steadiness.NORMAL


TABLES = {
    "four_hard": Matchup((HARD,) * 4),
    "gentle_easy_among_hard": Matchup((EASY, HARD, HARD, HARD), first_hand=Steadiness.GENTLE),
    "six_normal": Matchup((NORMAL,) * 6),
    **{name: Matchup((HARD,) * 4, name) for name in PLANS},
    "hard_against_normal": Matchup((HARD, NORMAL)),
    "normal_against_easy": Matchup((NORMAL, EASY)),
    "gentle_easy_against_normal": Matchup((EASY, NORMAL), first_hand=Steadiness.GENTLE),
}


@dataclass(frozen=True)
class Outcome:
    first_players_seat: int
    # By seat. A shared win or lead is split.
    wins: list[float]
    half_way_leads: list[float]
    scores: Sequence[float]
    counts: dict[str, int]
    turns_s: list[float]
    offered: Counter[str]
    taken: Counter[str]
    towers_at_the_line_after_three: int
    # By seat, the rounds in which a flick felled any of its tower.
    felled_in: list[set[int]]
    # Of the pieces that stayed on a tower and could stand taller, whether each did.
    stood_tall: list[bool]


def play(company: Matchup, seed: int, number: int) -> Outcome:
    seats = len(company.levels)
    first = number % seats
    levels = [company.levels[(seat - first) % seats] for seat in range(seats)]
    luck = Random(f"game {seed} {number}").getrandbits(48)
    setup = setup_for(Game.SIEGE, [f"bot:{level}" for level in levels], luck)
    chairs = list(setup.seats)
    chairs[first] = replace(chairs[first], hand=company.first_hand)
    match = SiegeMatch(replace(setup, seats=tuple(chairs)))
    while (seat := match.actor) is not None:
        player = PLANS[company.plan] if company.plan and seat == first else None
        play_through(match, bot_move(match, levels[seat], player))
    states = [moment.state for moment in match.moments]
    half_way = next(s for s in states if s.turns_played == s.terms.rounds // 2 * seats)
    rows = [(s.market, m.card) for s, m in zip(states, match.moves, strict=False) if not s.turn]
    after_three = next(s for s in states if s.turns_played == 3 * seats)
    felled_in: list[set[int]] = [set() for _ in range(seats)]
    for state, move in zip(states, match.moves, strict=False):
        for piece in felled(state, move.fell) if move.hand.act is Act.FLICK else ():
            felled_in[piece.owner].add(state.round)
    built = (move.hand for move in match.moves if move.hand.piece in move.stacks[move.seat])
    turns = groupby(match.moves, lambda move: move.seat)
    return Outcome(
        first,
        _split(match.winners, seats),
        _split(half_way.leaders, seats),
        match.scores,
        match.statistics(),
        [sum(map(_seconds, moves)) for _seat, moves in turns],
        Counter(name for cards, _place in rows for name in set(map(str, cards))),
        Counter(str(cards[place or 0]) for cards, place in rows),
        sum(height >= after_three.terms.line_cubes for height in after_three.heights),
        felled_in,
        [_stands_tall(each.played) for each in built if each.piece.kind in _LONG],
    )


def measure_siege(games: int, seed: int, tables: Iterable[str] = TABLES) -> Figures:
    figures: Figures = {"games_at_each_table": games}
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for name in tables:
            company = TABLES[name]
            outcomes = list(pool.map(partial(play, company, seed), range(games)))
            figures[name] = summed_up(company, outcomes)
    return figures


def summed_up(company: Matchup, outcomes: Sequence[Outcome]) -> Figures:
    is_even = len(set(company.levels)) == 1 and not company.plan
    return _of_equals(outcomes) if is_even else _of_first_player(outcomes)


def _of_first_player(outcomes: Sequence[Outcome]) -> Figures:
    felled_in = [each.felled_in[each.first_players_seat] for each in outcomes]
    return {
        "wins": mean(each.wins[each.first_players_seat] for each in outcomes),
        "felled_three_rounds_running": mean(
            float(any({n + 1, n + 2} <= rounds for n in rounds)) for rounds in felled_in
        ),
        "median_score_over_winners": median(
            each.scores[each.first_players_seat] / max(*each.scores, 1) for each in outcomes
        ),
    }


def _of_equals(outcomes: Sequence[Outcome]) -> Figures:
    counts = sum((Counter(each.counts) for each in outcomes), Counter[str]())
    offered = sum((each.offered for each in outcomes), Counter[str]())
    taken = sum((each.taken for each in outcomes), Counter[str]())
    seats = len(outcomes[0].wins)
    waits_s = [
        max(sum(each.turns_s[n : n + seats - 1]) for n in range(len(each.turns_s)))
        for each in outcomes
    ]
    return {
        "towers_at_the_line_after_three": mean(
            each.towers_at_the_line_after_three / seats for each in outcomes
        ),
        "long_pieces_on_end": mean(float(tall) for each in outcomes for tall in each.stood_tall),
        "flicks_of_turns": counts["flicks"] / counts["turns"],
        "flicks_that_did_damage": counts["flicks_that_did_damage"] / max(counts["flicks"], 1),
        "tries_that_fell": counts["falls"] / counts["tries"],
        "tries_that_made_a_wall": counts["wall_pieces"] / counts["tries"],
        "median_last_over_first": median(min(o.scores) / max(*o.scores, 1) for o in outcomes),
        "games_with_a_nought": mean(float(min(each.scores) == 0) for each in outcomes),
        "half_way_leader_wins": mean(
            sum(lead * win for lead, win in zip(each.half_way_leads, each.wins, strict=True))
            for each in outcomes
        ),
        "seat_wins": {str(n): mean(each.wins[n] for each in outcomes) for n in range(seats)},
        "seat_scores": {
            str(n): float(mean(each.scores[n] for each in outcomes)) for n in range(seats)
        },
        "longest_wait_s": {"median_game": median(waits_s), "worst_game": max(waits_s)},
        "longest_game_s": max(sum(each.turns_s) for each in outcomes),
        "taken_when_offered": {name: taken[name] / offered[name] for name in sorted(offered)},
    }


def _stands_tall(moving: Moving) -> bool:
    _, _, bottom_mm, _, _, top_mm = bounds(moving.piece.kind, moving.pose)
    return top_mm - bottom_mm > max(SIZE_MM[moving.piece.kind]) - 1


def _split(seats: Sequence[int], count: int) -> list[float]:
    return [(seat in seats) / len(seats) for seat in range(count)]


def _seconds(move: SiegeMove) -> float:
    """A flick or a fall adds the time that it took, and that the fallen then lie."""
    moving_s = move.motion.duration_s if move.motion else 0.0
    return A_PIECE_S + moving_s + LYING_TICKS * TICK_S * bool(move.fell)


if __name__ == "__main__":
    print(json.dumps(measure_siege(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:] or TABLES)))
