"""The challenges at an IMPlosion table can't be won by a fluke or a trick."""

import math

import pytest
from msgspec.structs import replace

from match.challenges.shelf import shipped_challenges
from match.implosion.challenges.attempt import Attempt
from match.implosion.challenges.challenge import Foul, SeatedChallenge, SolutionMove
from match.implosion.challenges.solution import play_solution
from match.setup import Colour, Seat, Steadiness
from match.table.moves import Act
from physics.engine.simulation import Moving

CHALLENGES = {c.id: c for c in shipped_challenges() if isinstance(c, SeatedChallenge)}
STRAIGHT_AT_THE_TOWER = SolutionMove(100, 10, 11.53, 0.8)


def test_there_are_enough_of_every_kind():
    kinds = {"bank-shot", "two-towers", "hats-off", "leaning-tower", "overhang", "stack-on-a-card"}
    assert len(CHALLENGES) == 24 and kinds < set(CHALLENGES)


@pytest.mark.parametrize("name", [name for name, each in CHALLENGES.items() if each.flicks])
@pytest.mark.parametrize(("yaw", "power"), [(0, 0.1), (-100, 1)], ids=["feeble", "off the table"])
def test_throwing_cubes_away_earns_nothing(name, yaw, power):
    challenge = CHALLENGES[name]
    attempt = play_solution(challenge, [SolutionMove(100, -20, yaw, power)] * len(challenge.pieces))
    assert attempt.is_over and attempt.stars == 0


@pytest.mark.parametrize("name", ["weak-spot", "zigzag", "timber", "overhang", "skyscraper"])
def test_a_puzzle_is_not_solved_by_stacking_on_the_top_pieces_middle(name):
    challenge = CHALLENGES[name]
    opening = challenge.opening()
    middle = opening.place(0).local(opening.poses[opening.columns[0][-1]][:2])
    assert play_solution(challenge, [SolutionMove(*middle)] * len(challenge.pieces)).stars < 3


@pytest.mark.parametrize(
    ("name", "move", "foul"),
    [
        ("bank-shot", SolutionMove(-100, 10, -11.53, 0.8), Foul.NO_BOUNCE),
        ("back-door", SolutionMove(100, 10, 12.2, 0.9), Foul.NO_BOUNCE),
        ("keyhole", SolutionMove(100, 10, 25, 0.8), Foul.TOUCHES_SCREEN),
        ("hats-off", STRAIGHT_AT_THE_TOWER, Foul.IMP_FALLS),
        ("moving-day", SolutionMove(100, 10, 12.3, 0.8), Foul.ANYTHING_FALLS),
        ("hide-and-seek", SolutionMove(100, 10, 12.1, 0.5), Foul.TOUCHES_TOWER),
        ("hidden-cube", SolutionMove(25), Foul.TOWER_FALLS),
    ],
)
def test_a_foul_ends_the_try_and_counts_for_nothing(name, move, foul):
    attempt = play_solution(CHALLENGES[name], [move])
    assert (attempt.foul, attempt.stars, attempt.is_over) == (foul, 0, True)


def test_one_bounce_is_not_two():
    challenge = replace(CHALLENGES["bank-shot"], fouls=(Foul.ONE_BOUNCE,))
    assert play_solution(challenge).foul is Foul.ONE_BOUNCE


def test_the_cube_in_hand_cannot_shove_the_tower_over_and_a_knock_is_a_foul():
    attempt = Attempt(CHALLENGES["weak-spot"], Seat("", Colour.RED, Steadiness.STEADY), 0)
    hand = attempt.hand
    x, y = hand.centre
    for tick in range(2000):
        hand.steer((x - 25 + max(tick - 200, 0) / 10, y))
        hand.lowering = tick > 60
        attempt.tick()
    assert not attempt.release and attempt.poses.items() >= attempt.position.poses.items()
    attempt._release(Act.KNOCK, Moving(hand.piece, hand.pose))
    attempt.finish_move()
    assert (attempt.foul, attempt.stars) == (Foul.HAND_KNOCKS, 0)


def test_a_star_outlasts_a_later_fall():
    moves = [SolutionMove()] * 3 + [SolutionMove(11)]
    attempt = play_solution(CHALLENGES["stack-on-a-card"], moves)
    assert (attempt.foul, attempt.best, attempt.stars) == (Foul.ANYTHING_FALLS, 2, 1)


def test_a_miss_costs_a_star():
    attempt = play_solution(
        CHALLENGES["knock-it-down"], [SolutionMove(100, 10, 0, 0.2), STRAIGHT_AT_THE_TOWER]
    )
    assert (attempt.best, attempt.stars, attempt.is_over) == (2, 2, True)


def test_a_cube_slides_as_far_as_friction_says():
    attempt = play_solution(CHALLENGES["soft-landing"], [SolutionMove(100, 10, 0, 0.3)])
    slide_mm = 1200**2 / (2 * 0.3 * 9810)
    assert attempt.best == pytest.approx(math.hypot(100, slide_mm - 240), abs=2)


def test_a_moved_screen_goes_back_to_where_the_challenge_put_it():
    challenge = CHALLENGES["bank-shot"]
    attempt = play_solution(challenge)
    for screen, pose in challenge.moved_screens.items():
        assert screen in [hit.piece for hit in attempt.moves[0].hits]
        assert attempt.position.poses[screen] == pytest.approx(pose, abs=0.01)
