import math
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from commands.bench.truth import coach_agreement
from match.catalogue import Game
from match.implosion.coach import hindsight
from match.implosion.game import ImplosionMatch
from match.implosion.practice import Practice
from match.setup import Colour, Seat, setup_for
from match.table.clip import Film
from rules.errors import IllegalMoveError
from rules.events import Kind, Piece
from rules.implosion.state import Task
from tests.match.implosion.playing import (
    STACKING,
    as_json,
    flick,
    imp_at,
    lower,
    new_game,
    place,
    reopened,
    ticks,
    tied_game,
)


def test_the_designers_red_3_through_real_physics():
    match = new_game((0, 3), (1, 2))
    place(match, 5)
    assert match.scores == (1, 0)
    assert place(match, 7).lost(0, Kind.CUBE) == 2
    place(match)
    assert (match.scores, match.actor) == ((1, 0), 1)


def test_a_hit_brings_a_stack_down_and_the_flicked_cube_goes_home():
    match = new_game((1, 4), (0, 1), (0, 2))
    for _ in range(4):
        place(match)
    move = flick(match, imp_at(match, 1), 0.8)
    assert move.hits[0].piece.kind is Kind.IMP
    assert (match.summary()["piles"], match.state.task) == ([20, 20], Task.STACK)


def test_a_miss_lays_the_card_and_later_cubes_go_on_top():
    match = new_game((0, 1), (0, 2))
    flick(match, (0, 0), 0.2)
    place(match)
    place(match, 2)
    assert match.summary() == {
        "phase": "play",
        "scores": [1.5, 0],
        "cubes": [1, 0],
        "cards": [1, 0],
        "piles": [19, 20],
        "deck": 10,
        "discard": 1,
        "winners": [],
    }


def test_a_flicked_cube_does_not_pass_through_the_deck():
    match = new_game((0, 1), seats=6)
    match.aim.move_to((100, -267))
    motion = flick(match, (161, -340), 0.3).motion
    assert math.dist(Film.of(motion).frames[-1, 0, :2], (100, -267)) < 150


def test_sudden_death_hangs_cubes_then_drops_them_together_and_resumes_in_the_middle(
    tmp_path, monkeypatch
):
    # Every hand sways in sudden death, and afresh after reopening.
    monkeypatch.setattr("match.table.session.new_seed", lambda: 1)
    match = tied_game(seats=3)
    before = match.summary()
    assert (before["phase"], before["scores"]) == ("sudden_death", [3, 3, 3])
    cube = place(match, 11).hand.piece
    top = match.position.poses[match.position.columns[0][-1]]
    ticks(match, 100)
    assert match.poses[cube].z - top.z == pytest.approx(17, abs=0.05)
    match = reopened(match, tmp_path)
    place(match)
    assert [piece.owner for piece in place(match).fell] == [0]
    place(match)
    place(match, 11)
    assert match.summary() == before | {"phase": "over", "winners": [1]}
    match.check_invariants()


@settings(max_examples=4, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(seed=st.integers(1, 10**6), seats=st.integers(2, 4))
def test_nothing_is_made_or_lost_in_a_random_game_and_its_record_replays(tmp_path, seed, seats):
    chance = Random(seed)
    match = ImplosionMatch(setup_for(Game.IMPLOSION, "ABCD"[:seats], seed))
    while not match.is_over:
        if match.aim:
            flick(match, imp_at(match, chance.randrange(seats)), chance.uniform(0.1, 1))
        else:
            match.hand.yaw_deg = chance.uniform(0, 90)
            lower(match, *(chance.gauss(0, chance.choice([2, 2, 20])) for _ in "xy"))
            if match.hand and not match.hand.can_let_go:
                lower(match)
            match.let_go()
            match.finish_move()
        match.check_invariants()
    again = reopened(match, tmp_path)
    assert (again.summary(), again.position) == (match.summary(), match.position)


def test_undo_takes_back_exactly_one_move_and_leaves_the_deck_as_it_was():
    match = new_game((0, 2), (1, 3))
    place(match, 5)
    before = as_json(match), match.position
    place(match, 7)
    after = as_json(match), match.position
    match.undo()
    assert (as_json(match), match.position) == before
    match.redo()
    assert (as_json(match), match.position) == after
    match.undo()
    place(match)
    assert (match.can_redo, match.state.card[1:]) == (False, (1, 3))


def test_undo_while_a_cube_falls_takes_back_that_cube():
    match = new_game((0, 3))
    place(match)
    lower(match, 11)
    match.let_go()
    match.undo()
    assert (match.move_count, match.scores) == (1, (1, 0))


def test_undo_is_a_house_rule():
    match = new_game((0, 2), undo=False)
    place(match)
    with pytest.raises(IllegalMoveError, match="without undo"):
        match.undo()


def test_the_replay_shows_the_motion_that_really_happened():
    match = new_game(*STACKING)
    for _ in range(4):
        place(match, 2)
    lower(match, 7.5)
    match.let_go()
    table, seen = match.table, {}
    while not (move := match.tick()):
        seen.setdefault(table.ticks / 120, match.poses)
    film = Film.of(move.motion)
    assert move.hand.piece in film.pieces
    errors_mm = [
        math.dist(pose[:3], poses[piece][:3])
        for time_s, poses in seen.items()
        for piece, pose in film.poses_at(time_s).items()
    ]
    assert sorted(errors_mm)[len(errors_mm) * 9 // 10] < 0.3
    assert max(errors_mm) < 8


def test_the_coach_says_which_cubes_leaned_and_how_far():
    match = new_game((0, 4))
    place(match)
    place(match, 6)
    place(match, 7)
    advice = hindsight(match.latest)
    assert (advice.pieces_above, advice.weakest.lean[0]) == (2, pytest.approx(1, abs=0.01))
    assert advice.weakest.margin_mm == pytest.approx(-1.5, abs=0.1)


def test_the_coachs_verdict_matches_the_physics():
    assert coach_agreement(40, seed=5) >= 0.95


def test_skipping_the_wait_after_a_fall_changes_nothing_but_the_wait():
    def fall(skip):
        match, waited = new_game((0, 3)), 0
        place(match, 5)
        lower(match, 7)
        match.let_go()
        while not match.tick():
            waited += 1
            if skip:
                match.skip_wait()
        return match.moves, waited

    (moves, waited), (same_moves, hurried) = fall(False), fall(True)
    assert moves == same_moves and moves[-1].fell and hurried <= waited - 120


def test_only_a_game_lends_spares_and_a_practice_table_numbers_no_cube_below_zero():
    practice, high = Practice(Seat("", Colour.RED)), Piece(Kind.CUBE, 0, 20)
    assert min(cube.number for cube in practice.stock.piles[0]) == 0
    assert new_game().is_spare(high) and not practice.is_spare(high)
