"""A failed try says why, and a piece can be taken back where that gives nothing away."""

import math
from dataclasses import replace

import pytest

from match.challenges.misses import Miss, miss, step_to_copy
from match.challenges.shelf import shipped_challenges
from match.challenges.solution import perform_steps, play_steps

CHALLENGES = {each.id: each for each in shipped_challenges()}


def tried(name, **changes):
    challenge = CHALLENGES[name]
    return play_steps(challenge, [replace(challenge.solution[0], **changes)])


@pytest.mark.parametrize(
    ("name", "changes", "why"),
    [
        ("soft-landing", {"power": 0.08}, Miss.TOO_SOFT),
        ("soft-landing", {"power": 0.4}, Miss.TOO_HARD),
        ("soft-landing", {"yaw": -30}, Miss.TO_THE_RIGHT),
        ("soft-landing", {"power": 1}, Miss.OFF_THE_TABLE),
        ("knock-it-down", {"yaw": 320}, Miss.TOUCHED_NOTHING),
        ("cliff-edge", {"power": 0.1}, Miss.NOT_FAR_ENOUGH),
        ("stand-tall", {}, Miss.TOO_LOW),
        ("stand-tall", {"x": 55}, Miss.NOT_UNDER_THE_LINES),
        ("knock-it-down", {}, None),
    ],
)
def test_a_try_with_no_star_says_why(name, changes, why):
    assert miss(tried(name, **changes)) is why


def test_the_trail_runs_from_the_flick_to_where_it_stopped():
    attempt = tried("soft-landing", power=0.4)
    (cube,) = attempt.box.poses.values()
    assert len(attempt.trail) > 10 and math.dist(attempt.trail[-1], cube[:3]) < 15


def test_a_flick_that_missed_is_hinted_again():
    attempt = tried("skittles", yaw=20)
    assert step_to_copy(attempt) == CHALLENGES["skittles"].solution[0]


def test_a_domino_in_the_wrong_place_is_taken_back_and_the_run_is_still_won():
    attempt = tried("missing-domino", x=0, y=0)
    count = len(attempt.box.poses)
    attempt.take_back_the_last()
    assert len(attempt.box.poses) == count - 1 and attempt.pieces_left == 3
    assert not attempt.can_take_back
    for _tick in perform_steps(attempt, attempt.challenge.solution):
        attempt.tick()
    assert attempt.stars == 3


@pytest.mark.parametrize(("name", "changes"), [("first-tower", {}), ("putting", {"yaw": 90})])
def test_neither_a_flick_nor_a_cube_on_a_stack_is_taken_back(name, changes):
    attempt = tried(name, **changes)
    assert attempt.offer and not attempt.can_take_back
