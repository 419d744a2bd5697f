"""A hand that does anything at all never makes a table that the rules or a save refuse."""

from dataclasses import replace
from random import Random

import pytest

from match.catalogue import Game
from match.setup import Steadiness, setup_for
from match.siege.game import SiegeMatch
from physics.pieces.plane import heading_deg
from rules.siege.terms import usual_terms
from tests.match.siege.test_game import reloaded


def fumble(match, chance):
    hand, position = match.hand, match.position
    own = [pose for piece, pose in position.poses.items() if piece.owner == match.actor]
    near = chance.choice([position.top_pose(match.actor)] * 3 + own)
    spread_mm = chance.choice([1, 1, 8, 60])
    if chance.random() < 0.4:
        hand.turn_up(chance.randrange(3))
        hand.yaw_deg += chance.uniform(0, 180)
    hand.steer((chance.gauss(near.x, spread_mm), chance.gauss(near.y, spread_mm)))
    hand.lowering = chance.random() < 0.8
    for _ in range(chance.choice([8, 70, 70])):
        if not match.release:
            match.tick()
    if not match.release and chance.random() < 0.7:
        match.let_go()


def flick_wildly(match, chance):
    aim, target = match.aim, chance.choice(list(match.position.poses.values()))
    aim.move_to(aim.place.point(chance.uniform(-120, 120), chance.uniform(-30, 30)))
    aim.pull(heading_deg(aim.spot, target[:2]), chance.uniform(0.2, 1.2))
    match.let_go()


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(1, 40))]
)
def test_wild_play_keeps_every_invariant_and_can_be_resumed(tmp_path, seed):
    chance, seats = Random(seed), 2 + seed % 5
    setup = setup_for(Game.SIEGE, [f"P{n}" for n in range(seats)], seed)
    hands = tuple(replace(seat, hand=chance.choice(list(Steadiness))) for seat in setup.seats)
    terms = replace(usual_terms(seats), rounds=6)
    match = SiegeMatch(replace(setup, seats=hands), terms=terms)
    while not match.is_over:
        if not match.state.turn:
            match.take(chance.randrange(3))
        if match.liftable and chance.random() < 0.2:
            match.lift()
        while not match.release:
            (flick_wildly if match.aim else fumble)(match, chance)
        resumed = reloaded(match, tmp_path) if chance.random() < 0.1 else None
        match.finish_move()
        match.check_invariants()
        assert not resumed or resumed.finish_move().fell == match.moves[-1].fell
    assert reloaded(match, tmp_path).moments == match.moments
