import math
from dataclasses import astuple, fields
from itertools import islice
from random import Random

import pytest

from bots.implosion import flicking
from bots.implosion.driver import bot_move, play_move, play_out
from bots.table.skill import SKILLS
from bots.table.view import SeatView
from match.catalogue import Game
from match.implosion.game import ImplosionMatch
from match.implosion.practice import Practice
from match.setup import Colour, Level, Seat, Steadiness, setup_for
from match.table.moves import Act
from match.table.session import Stage
from physics.engine.stepping import TICKS_A_SECOND
from physics.implosion.trial import Spot, with_stack
from physics.pieces.plane import heading_deg
from physics.seats.table import Position
from rules.events import Kind, Piece
from tests.match.implosion.playing import STACKING, imp_at, new_game, place


def test_bots_finish_a_game_by_legal_moves_and_a_seed_repeats_it():
    def play():
        match = ImplosionMatch(setup_for(Game.IMPLOSION, ["bot:easy", "bot:hard"], 11))
        play_out(match, match.check_invariants)
        return match

    first = play()
    assert first.is_over
    assert first.moves == play().moves


@pytest.mark.parametrize("level", Level)
def test_a_bot_with_a_shaky_hand_never_stalls(level):
    match = new_game((0, 1), *STACKING, hand=Steadiness.SHAKY)
    for _ in range(14):
        for ticks, _tick in enumerate(bot_move(match, level)):
            match.tick()
            assert ticks < 12 * TICKS_A_SECOND
        assert match.stage is Stage.MOVING
        match.finish_move()


def test_a_bot_plays_the_same_whatever_the_order_of_the_deck():
    opening = [(1, 3), (0, 1)]
    games = [new_game(*opening, *later) for later in ([(0, 6), (1, 1)], [(1, 2), (0, 4)])]
    for match in games:
        for _ in range(4):
            play_move(match, Level.HARD)
    assert games[0].moves == games[1].moves
    assert {field.name for field in fields(SeatView)} == {"seat", "position", "standings", "rivals"}


def test_a_hard_bot_places_against_a_lean():
    offsets = []
    for seed in range(5):
        match = new_game(*STACKING)
        match.setup = match.setup.__class__(Game.IMPLOSION, match.setup.seats, seed)
        for _ in range(3):
            place(match, 2.8)
        centre = match.hand.centre
        play_move(match, Level.HARD)
        offsets.append(match.moves[-1].hand.played.pose.x - centre[0])
    assert sum(offsets) / len(offsets) < -1.5


def test_a_hard_bot_aims_at_the_leader_and_choosing_leaves_the_game_alone():
    match = new_game((2, 6), (1, 2), (0, 1), seats=4)
    for _ in range(8):
        place(match)
    before = match.poses
    plan = flicking.choose(match.aim, SeatView.of(match, 0), SKILLS[Level.HARD], Random(1))
    assert plan.heading_deg == pytest.approx(heading_deg(plan.spot, imp_at(match, 2)))
    assert match.poses == before


@pytest.mark.parametrize("cubes", [0, 1, 2])
def test_a_card_is_laid_on_a_stack_that_was_pushed_back_against_its_screen(cubes):
    practice = Practice(Seat("", Colour.RED, Steadiness.STEADY))
    position = with_stack(practice.position, 0, [Spot()] * cubes)
    pushed = {
        p: position.poses[p]._replace(y=position.poses[p].y - 33) for p in position.columns[0]
    }
    practice.position = Position(position.poses | pushed, position.columns)
    practice.hand_out(Act.PLACE, Kind.CARD)
    card, screen = practice.hand.piece, Piece(Kind.SCREEN, 0)
    for ticks, _tick in enumerate(bot_move(practice, Level.HARD)):
        assert practice.table.overlap_mm(card, screen) < 1
        assert ticks < 12 * TICKS_A_SECOND
        practice.tick()
    assert practice.stage is Stage.MOVING


def test_the_three_levels_are_the_three_modelled_players():
    assert [astuple(SKILLS[level])[:5] for level in Level] == [
        (0.35, 0.0, 0.12, 1.5, 2.0),
        (0.28, 0.5, 0.08, 1.0, 1.2),
        (0.2, 1.0, 0.05, 0.6, 0.5),
    ]


@pytest.mark.parametrize("card", [(0, 2), (0, 1)], ids=["placing", "flicking"])
def test_a_bot_does_not_react_to_the_sway_before_its_delay_is_up(card):
    def steering(jolted_at):
        match, asked = new_game(card, hand=Steadiness.NORMAL), []
        for tick, _tick in enumerate(bot_move(match, Level.HARD)):
            asked.append(match.hand.target if match.hand else match.aim.heading_deg)
            match.sway.strength = 3 if tick >= jolted_at else 1
            match.tick()
        return asked

    calm, jolted = steering(math.inf), steering(70)
    first = next(tick for tick, (a, b) in enumerate(zip(calm, jolted, strict=False)) if a != b)
    assert first - 70 >= SKILLS[Level.HARD].sees_late_s * TICKS_A_SECOND


def test_a_bot_that_has_drawn_its_cube_right_off_the_stack_comes_back():
    table = Practice(Seat("", Colour.RED, Steadiness.STEADY), seed=1)
    for tick, _ in enumerate(islice(bot_move(table, Level.HARD), 1500)):
        # For four seconds it can't get the cube down.
        table.hand.lowering &= tick > 480
        table.tick()
    table.finish_move()
    assert table.scores == [1]
