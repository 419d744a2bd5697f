"""The shipped challenges can be won, and a first row is kind."""

import pytest

from match.challenge_plan import Use
from match.challenges.shelf import ENDLESS, shipped_challenges, shipped_in_order
from physics.pieces.kit import HINGES
from rules.events import Kind
from tests.match.challenges.figures import (
    FIRST_ROW,
    SINGLE_SLIPS,
    stars_of_the_easy_player,
    stars_when_off,
)

CHALLENGES = {each.id: each for each in shipped_challenges()}
BUILT = [each for each in CHALLENGES.values() if not each.plan.seats]


def test_each_is_on_the_shelf_once_and_every_piece_is_used():
    keys = [each.key for each in shipped_in_order()]
    assert sorted(keys) == sorted([*CHALLENGES, *(each.id for each in ENDLESS)])
    assert len(CHALLENGES) >= 40
    handed = {h.piece for each in BUILT for h in each.plan.handed if h.use is not Use.PULL}
    handed |= {HINGES[kind].arm for kind in handed & HINGES.keys()}
    assert handed | {placed.piece for each in BUILT for placed in each.layout} == set(Kind)


def test_a_goal_is_one_short_sentence_with_no_millimetres():
    for sentence in (each.sentence for each in CHALLENGES.values()):
        assert len(sentence) <= 64 and " mm" not in sentence
        assert not set(sentence[:-1]) & set(".!?"), sentence


@pytest.mark.parametrize("name", CHALLENGES)
@pytest.mark.parametrize(
    "slips",
    [[(0.3, -0.3, 0.3)], pytest.param(SINGLE_SLIPS, marks=pytest.mark.soak)],
    ids=["one", "each"],
)
def test_a_solution_that_is_slightly_off_earns_a_star(name, slips):
    assert [slip for slip in slips if not stars_when_off(CHALLENGES[name], slip)] == []


@pytest.mark.parametrize("challenge", FIRST_ROW, ids=lambda each: each.id)
@pytest.mark.parametrize("tries", [3, pytest.param(30, marks=pytest.mark.soak)])
def test_the_easy_player_often_earns_a_star_in_the_first_row(challenge, tries):
    assert sum(stars_of_the_easy_player(challenge, seed) > 0 for seed in range(tries)) >= tries / 3
