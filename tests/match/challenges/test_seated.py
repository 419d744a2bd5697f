"""The challenges at an IMPlosion table can't be won by a fluke or a trick."""

import math
from dataclasses import replace
from pathlib import Path

import pytest

from match.challenge_plan import Foul
from match.challenges.attempt import Attempt
from match.challenges.challenge import Step
from match.challenges.files import read_challenge
from match.challenges.seats import moved_screens, opening_position
from match.challenges.shelf import shipped_challenges
from match.challenges.solution import perform_steps, play_steps
from match.setup import Colour, Seat, Steadiness
from physics.engine.motion import Moving
from physics.seats.marks import MARK_RADIUS_MM


def from_the_mark(x=0, y=0, yaw=0, power=0):
    return Step(x, y - MARK_RADIUS_MM, yaw=yaw, power=power)


CHALLENGES = {c.id: c for c in shipped_challenges() if c.plan.seats}
SEATED_RINGS = Path(__file__).parent / "soft-landing-version-1.json"
STRAIGHT_AT_THE_TOWER = from_the_mark(100, 10, 11.53, 0.8)


def test_there_are_enough_of_every_kind():
    kinds = {"bank-shot", "two-towers", "hats-off", "leaning-tower", "overhang", "stack-on-a-card"}
    assert len(CHALLENGES) == 22 and kinds < set(CHALLENGES)


@pytest.mark.parametrize("name", [name for name, each in CHALLENGES.items() if each.plan.has_shots])
@pytest.mark.parametrize(("yaw", "power"), [(0, 0.1), (-100, 1)], ids=["feeble", "off the table"])
def test_throwing_cubes_away_earns_nothing(name, yaw, power):
    challenge = CHALLENGES[name]
    attempt = play_steps(
        challenge, [from_the_mark(100, -20, yaw, power)] * len(challenge.plan.handed)
    )
    assert attempt.is_over and attempt.stars == 0


@pytest.mark.parametrize("name", ["weak-spot", "zigzag", "timber", "overhang", "skyscraper"])
def test_a_puzzle_is_not_solved_by_stacking_on_the_top_pieces_middle(name):
    challenge = CHALLENGES[name]
    opening = opening_position(challenge)
    middle = opening.place(0).local(opening.poses[opening.columns[0][-1]][:2])
    assert play_steps(challenge, [from_the_mark(*middle)] * len(challenge.plan.handed)).stars < 3


@pytest.mark.parametrize(
    ("name", "move", "foul"),
    [
        ("bank-shot", from_the_mark(-100, 10, -11.53, 0.8), Foul.NO_BOUNCE),
        ("back-door", from_the_mark(100, 10, 12.2, 0.9), Foul.NO_BOUNCE),
        ("keyhole", from_the_mark(100, 10, 25, 0.8), Foul.TOUCHES_SCREEN),
        ("hats-off", STRAIGHT_AT_THE_TOWER, Foul.IMP_FALLS),
        ("moving-day", from_the_mark(100, 10, 12.3, 0.8), Foul.ANYTHING_FALLS),
        ("hide-and-seek", from_the_mark(100, 10, 12.1, 0.5), Foul.TOUCHES_TOWER),
        ("hidden-cube", from_the_mark(25), Foul.TOWER_FALLS),
    ],
)
def test_a_foul_ends_the_try_and_counts_for_nothing(name, move, foul):
    attempt = play_steps(CHALLENGES[name], [move])
    assert (attempt.foul, attempt.stars, attempt.is_over) == (foul, 0, True)


def test_one_bounce_is_not_two():
    challenge = CHALLENGES["bank-shot"]
    challenge = replace(challenge, plan=replace(challenge.plan, fouls=(Foul.ONE_BOUNCE,)))
    assert play_steps(challenge).foul is Foul.ONE_BOUNCE


def test_the_cube_in_hand_cannot_shove_the_tower_over_and_a_knock_is_a_foul():
    attempt = Attempt(CHALLENGES["weak-spot"], Seat("", Colour.RED, Steadiness.STEADY), 0)
    hand = attempt.hand
    x, y = hand.centre
    for tick in range(2000):
        hand.steer((x - 25 + max(tick - 200, 0) / 10, y))
        hand.lowering = tick > 60
        attempt.tick()
    assert attempt.hand is hand and attempt.box.poses.items() >= attempt.stakes.opening.items()
    knock(attempt)
    assert (attempt.foul, attempt.stars) == (Foul.HAND_KNOCKS, 0)


def knock(attempt):
    """The top piece is struck off, as the piece in hand might strike it."""
    table = attempt.box.table
    top = table.columns[0][-1]
    table.launch(Moving(top, table.poses[top], (600, 0, 0)))
    while attempt.hand:
        attempt.tick()
    attempt.finish_move()


def test_where_a_knock_is_no_foul_it_costs_the_piece_in_hand():
    attempt = play_steps(CHALLENGES["first-tower"], [from_the_mark()])
    knock(attempt)
    assert (attempt.foul, attempt.pieces_used, attempt.is_over) == (None, 2, False)
    assert attempt.box.table.start.stacks == ((),)


def test_a_star_outlasts_a_later_fall():
    moves = [from_the_mark()] * 3 + [from_the_mark(11)]
    attempt = play_steps(CHALLENGES["stack-on-a-card"], moves)
    assert (attempt.foul, attempt.stars) == (Foul.ANYTHING_FALLS, 1)
    assert attempt.best == pytest.approx(32 + 0.3 + 2 * 16, abs=0.1)


def test_a_miss_costs_a_star():
    attempt = play_steps(
        CHALLENGES["knock-it-down"], [from_the_mark(100, 10, 0, 0.2), STRAIGHT_AT_THE_TOWER]
    )
    assert (attempt.pieces_used, attempt.stars, attempt.is_over) == (2, 2, True)


def test_a_cube_slides_as_far_as_friction_says():
    attempt = play_steps(read_challenge(SEATED_RINGS).value, [from_the_mark(100, 10, 0, 0.3)])
    slide_mm = 1200**2 / (2 * 0.3 * 9810)
    assert attempt.best == pytest.approx(math.hypot(100, slide_mm - 240), abs=2)


def test_a_moved_screen_goes_back_to_where_the_challenge_put_it():
    challenge = CHALLENGES["bank-shot"]
    attempt = Attempt(challenge, Seat("", Colour.RED, Steadiness.STEADY), 0)
    (screen,), table = moved_screens(attempt.seated), attempt.box.table
    for _tick in perform_steps(attempt, challenge.solution):
        attempt.tick()
    assert screen in [touch.piece for touch in table.touches]
    assert attempt.box.poses[screen] == pytest.approx(challenge.poses[screen], abs=0.01)
