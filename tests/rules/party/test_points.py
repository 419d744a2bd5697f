from random import Random

import pytest

from rules.errors import IllegalMoveError, SetupError
from rules.party.state import Result, State
from rules.party.terms import RoundKind, Terms

SKY, QUAKE, TOGETHER = RoundKind.SKY_HIGH, RoundKind.QUAKE, RoundKind.TOGETHER


def test_a_point_and_one_for_each_player_behind_and_the_last_round_counts_double():
    state = State(4, Terms(2)).after(Result(SKY, (90, 0, 90, 12)))
    assert state.scores == [3, 1, 3, 2] and not state.winners
    state = state.after(Result(QUAKE, (1, 4, 2, 3)))
    assert state.points(1) == [2, 8, 4, 6] and state.winners == [1]
    with pytest.raises(IllegalMoveError, match="over"):
        state.after(Result(TOGETHER, (1,) * 4))


@pytest.mark.parametrize(("marks", "points"), [((1, 1, 1), 3), ((1, 0, 1), 0)])
def test_together_everybody_scores_or_nobody(marks, points):
    assert State(3, Terms()).after(Result(TOGETHER, marks)).scores == [points] * 3


def test_no_round_comes_twice_and_together_is_never_last():
    state = State(2, Terms(2)).after(Result(SKY, (1, 2)))
    assert set(RoundKind) - set(state.possible_rounds) == {SKY, TOGETHER}
    with pytest.raises(IllegalMoveError, match="sky-high can’t be the next"):
        state.after(Result(SKY, (1, 2)))


def test_the_leader_is_first_and_lots_settle_ties():
    state = State(3, Terms()).after(Result(SKY, (1, 9, 1)))
    assert {tuple(state.ranking(Random(seed))) for seed in range(20)} == {(1, 0, 2), (1, 2, 0)}


@pytest.mark.parametrize("terms", [Terms(0), Terms(8), Terms(2, (SKY,)), Terms(last_counts=0)])
def test_terms_that_cant_be_played_are_refused(terms):
    with pytest.raises(SetupError):
        terms.check()
