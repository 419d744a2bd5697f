"""Machine puzzles."""

from dataclasses import replace

import pytest

from match.challenge_plan import Goal, Handed, Use
from match.challenges.machine import attempt_at
from match.challenges.making import what_it_lacks
from match.challenges.shelf import shipped_challenges, shipped_in_order
from match.challenges.solution import STEADY_PLAYER, play_steps
from match.party.challenges import fitting
from physics.pieces.geometry import resting_pose
from rules.errors import IllegalMoveError
from rules.events import Kind

PUZZLES = {each.id: each for each in shipped_challenges() if each.plan.goal is Goal.BELL}


@pytest.mark.parametrize(
    "name",
    [n if n in ("ding", "pop") else pytest.param(n, marks=pytest.mark.soak) for n in PUZZLES],
)
def test_every_part_of_a_solution_is_needed(name):
    steps = PUZZLES[name].solution
    assert play_steps(PUZZLES[name]).stars == 3
    for left_out in steps:
        assert not play_steps(PUZZLES[name], [step for step in steps if step != left_out]).stars


def test_there_are_eight_and_no_party_waits_for_one():
    assert len(PUZZLES) == 8 and PUZZLES.keys().isdisjoint(fitting(shipped_in_order(), 2))


def test_ringing_the_bell_by_hand_or_setting_it_off_early_earns_nothing():
    attempt = attempt_at(PUZZLES["pop"], STEADY_PLAYER)
    attempt.finish_move()
    bell, opening = attempt.box.poses[attempt.bells[0]], dict(attempt.box.poses)
    popper = next(at for piece, at in opening.items() if piece.kind is Kind.POPPER)
    attempt.add(0, resting_pose(Kind.BALL, popper.x, popper.y, 40))
    attempt.finish_move()
    assert attempt.was_set_off and not attempt.parts and attempt.box.poses == opening
    attempt.add(0, resting_pose(Kind.BALL, bell.x + 2, bell.y, 110))
    attempt.go()
    attempt.finish_move()
    assert attempt.is_over and not attempt.stars


def test_a_part_cannot_be_put_inside_another_or_used_twice():
    attempt = attempt_at(PUZZLES["ding"], STEADY_PLAYER)
    attempt.finish_move()
    with pytest.raises(IllegalMoveError, match="no room"):
        attempt.add(0, attempt.box.poses[attempt.bells[0]])
    attempt.add(0, resting_pose(Kind.TRACK, 0, 100))
    with pytest.raises(IllegalMoveError, match="already"):
        attempt.add(0, resting_pose(Kind.TRACK, 0, 200))


@pytest.mark.parametrize(
    ("without", "handed", "words"),
    [
        (Kind.BELL, Handed(Use.SET), "needs a bell"),
        (Kind.GATE_ARM, Handed(Use.SET), "gate or a finger"),
        (None, Handed(Use.THROW), "to be set down"),
        (None, Handed(Use.SET, Kind.SWING_ARM), "whole parts"),
    ],
)
def test_what_a_machine_lacks_is_named(without, handed, words):
    ding = PUZZLES["ding"]
    poses = {piece: pose for piece, pose in ding.poses.items() if piece.kind is not without}
    assert words in what_it_lacks(replace(ding.plan, handed=(handed,)), poses)
