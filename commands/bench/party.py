"""Imp Party's balance and pace, with modelled players.

For some tables alone: python -m commands.bench.party PARTIES SEED [TABLE ...]
"""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import get_context
from random import Random
from statistics import mean, median
from typing import NamedTuple

from bots.party.controllers import Stick
from bots.party.driver import Style, choice_of, play_round
from match.catalogue import Game
from match.party.game import ROUNDS, PartyMatch
from match.party.moves import RoundMove
from match.setup import Level, Steadiness, setup_for
from rules.party.state import State
from rules.party.terms import RoundKind

Figures = dict[str, object]
EASY, NORMAL, HARD = (Style(level) for level in Level)
_SAFE, _BOLD = (replace(NORMAL, is_bold=is_bold) for is_bold in (False, True))


@dataclass(frozen=True)
class Company:
    """The first style's share of the wins is measured. Seats are drawn anew for each party."""

    styles: tuple[Style, ...]
    rounds: tuple[RoundKind, ...] = ()
    first_hand: Steadiness = Steadiness.NORMAL
    shares_a_mouse: bool = False
    has_challenge: bool = True


TABLES = {
    "a_controller_each": Company((NORMAL,) * 4, has_challenge=False),
    "one_mouse": Company((NORMAL,) * 4, shares_a_mouse=True),
    "hard_against_normal": Company((HARD, NORMAL)),
    "normal_against_easy": Company((NORMAL, EASY)),
    "gentle_easy_against_normal": Company((EASY, NORMAL), first_hand=Steadiness.GENTLE),
    "stick_against_pointer": Company(
        (replace(NORMAL, controller=Stick), NORMAL), has_challenge=False
    ),
    **{
        f"bold_against_safe_in_{kind}": Company((_BOLD, _BOLD, _SAFE, _SAFE), (kind,))
        for kind in ROUNDS
        if kind is not RoundKind.TOGETHER
    },
}


class Outcome(NamedTuple):
    first_styles_win: float
    counts: Mapping[str, float]
    # For each round that somebody can win: by seat, who did. A shared win is split.
    round_wins: list[list[float]]


def play(company: Company, seed: int, number: int) -> Outcome:
    chance = Random(f"game {seed} {number}")
    order = chance.sample(range(len(company.styles)), len(company.styles))
    styles = {seat: company.styles[place] for seat, place in enumerate(order)}
    setup = setup_for(
        Game.PARTY, [f"bot:{each.level}" for each in styles.values()], chance.getrandbits(48)
    )
    seats = list(setup.seats)
    seats[order.index(0)] = replace(seats[order.index(0)], hand=company.first_hand)
    match = PartyMatch.begin(replace(setup, seats=tuple(seats)), None, {"rounds": company.rounds})
    if company.shares_a_mouse:
        match.sharing = [list(styles)]
    others: list[RoundKind] = [kind for kind in ROUNDS if kind is not RoundKind.TOGETHER]
    kinds = chance.sample(others, len(others))
    kinds.insert(chance.randrange(len(others)), RoundKind.TOGETHER)
    is_uneven = len(set(company.styles)) > 1
    while not (match.is_over or (is_uneven and _is_won(match.state))):
        match.choose(choice_of(match))
        if not company.has_challenge:
            # The last choice could otherwise leave nothing else.
            match.pending = RoundMove(kinds[match.move_count])
        play_round(match, styles)
    winners = [seat for seat, score in enumerate(match.scores) if score == max(match.scores)]
    contests = [move.marks for move in match.moves if move.round is not RoundKind.TOGETHER]
    return Outcome(
        mean(float(styles[seat] == company.styles[0]) for seat in winners),
        match.statistics(),
        [[(mark == max(marks)) / marks.count(max(marks)) for mark in marks] for marks in contests],
    )


def _is_won(state: State) -> bool:
    """Whether nobody can catch the leader."""
    *_rest, second, first = sorted(state.scores)
    rounds_left = range(len(state.results), state.terms.length)
    return first - second > (state.seats - 1) * sum(map(state.counts, rounds_left))


def measure_party(parties: int, seed: int, tables: Iterable[str] = TABLES) -> Figures:
    figures: Figures = {"parties_at_each_table": parties}
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for name in tables:
            company = TABLES[name]
            figures[name] = summed_up(
                company, [*pool.map(partial(play, company, seed), range(parties))]
            )
    return figures


def summed_up(company: Company, outcomes: Sequence[Outcome]) -> Figures:
    if len(set(company.styles)) > 1:
        return {"wins": mean(each.first_styles_win for each in outcomes)}

    def total(count: str) -> float:
        return sum(each.counts[count] for each in outcomes)

    def spread(count: str) -> dict[str, float]:
        values = [each.counts[count] for each in outcomes]
        return {"least": min(values), "median": median(values), "most": max(values)}

    rounds = [wins for each in outcomes for wins in each.round_wins]
    return {
        "time_spent_acting": total("acting_seconds") / total("player_seconds"),
        "longest_wait_s": spread("longest_wait_seconds"),
        "length_s": spread("seconds"),
        "leader_after_three_wins": total("leaders_who_won") / max(total("leaders_after_three"), 1),
        "rounds": len(rounds),
        "seat_wins": {str(n): mean(wins[n] for wins in rounds) for n in range(len(company.styles))},
    }


if __name__ == "__main__":
    print(json.dumps(measure_party(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:] or TABLES)))
