"""A hand that can't be waited out."""

import math
from functools import partial
from random import Random
from statistics import pstdev

import numpy as np
import pytest

from bots.implosion.driver import play_move
from commands.bench import skill
from commands.bench.tricks import TRICKS, play_trick
from match.implosion.fitting import suggested_hand
from match.implosion.practice import Practice
from match.setup import Colour, Level, Seat, Steadiness
from match.table.flick_outlook import FlickOutlook, Prospect
from match.table.moves import Act
from physics.engine.stepping import TICK_S, TICKS_A_SECOND
from physics.hands.sway import Sway, carried_on
from physics.pieces.plane import heading_deg
from tests.match.implosion.playing import (
    imp_at,
    lower,
    new_game,
    place,
    reopened,
    ticks,
    tied_game,
    with_bot,
)


def test_only_a_lowered_piece_tires_the_hand_and_the_strain_outlasts_a_slip():
    match = new_game((0, 2), hand=Steadiness.NORMAL)
    sway = match.sway
    fresh_mm = sway.usual_mm
    ticks(match, 10 * TICKS_A_SECOND)
    assert (sway.strain, sway.usual_mm) == (0, fresh_mm)
    match.hand.steer(match.hand.centre)
    ticks(match, 30)
    for _ in range(12):
        match.hand.lowering = True
        ticks(match, 28)
        assert not match.let_go()
        ticks(match, 30)
    tired_mm = sway.usual_mm
    ticks(match, 300)
    assert sway.usual_mm == tired_mm > 1.5 * fresh_mm
    assert match.move_count == 0


def test_a_quick_swipe_sways_as_much_as_a_long_pull_and_hits_less_than_the_hard_bot():
    def typical_error_deg(play):
        errors = []
        for seed in range(40):
            practice = Practice(Seat("", Colour.RED), [3], Act.FLICK, seed)
            imp = imp_at(practice, 1)
            practice.finish_move = lambda: None
            play(practice)
            shot = practice.release.played
            meant, went = (
                heading_deg(shot.pose[:2], imp),
                heading_deg((0, 0), shot.velocity_mm_s[:2]),
            )
            errors.append(went - meant)
        return math.hypot(*errors) / math.sqrt(len(errors))

    by_swipe = typical_error_deg(
        lambda practice: play_trick(practice, TRICKS["quick_forward_swipe"])
    )
    assert by_swipe > 2.5
    assert by_swipe > 1.3 * typical_error_deg(lambda practice: play_move(practice, Level.HARD))


def test_whether_a_flick_is_held_back_as_wasted_never_depends_on_the_sway():
    match = new_game((0, 1), hand=Steadiness.SHAKY)
    outlook, seen = FlickOutlook(match, match.aim), set()
    for heading in range(-30, 60, 3):
        prospects = set()
        for _pull in range(10):
            match.aim.power = 0.0
            match.aim.pull(heading, 0.6)
            prospects.add(outlook.prospect(0.6))
        assert len(prospects) == 1
        seen |= prospects
    assert seen == {Prospect.RIVAL, Prospect.NOTHING, Prospect.OWN}


def test_only_a_pull_tires_the_aim_and_a_harder_one_shakes_more():
    def shake_deg(power):
        aim, seen = new_game((0, 1), hand=Steadiness.NORMAL).aim, []
        aim.pull(0, power)
        for _ in range(300):
            aim.tick()
            seen.append(aim.swayed_heading_deg)
        return pstdev(seen)

    match = new_game((0, 1), hand=Steadiness.NORMAL)
    ticks(match, 1200)
    assert match.sway.strain == 0
    match.aim.pull(0, 0.01)
    ticks(match, 360)
    assert not match.let_go()
    assert match.sway.strain == pytest.approx(0.5)
    assert shake_deg(0) == 0 < 1.5 * shake_deg(0.3) < shake_deg(1)


def test_a_pause_saves_up_no_good_moment():
    match = new_game((0, 2), (0, 1), hand=Steadiness.GENTLE)
    lower(match)
    assert match.hand.can_let_go
    match.hand.lowering = False
    match.hand.lowering = True
    assert not match.let_go()
    place(match)
    place(match)
    aim, headings = match.aim, set()
    for _ in range(5):
        aim.pull(0, 0.5)
        headings.add(aim.swayed_heading_deg)
        aim.power = 0.0
    assert len(headings) == 5


def test_long_watching_foretells_the_sway_no_better_than_a_glance():
    sway, late = Sway(1, 16, Random(1)), round(0.2 / TICK_S)
    seen = np.array([sway.offset_mm(tick * TICK_S)[0] for tick in range(60_000)])
    windows = np.lib.stride_tricks.sliding_window_view(seen, 400 + late)[::7]
    past, future = windows[:, 399::-3], windows[:, -1]
    half = len(past) // 2
    fitted = past[half:] @ np.linalg.lstsq(past[:half], future[:half], rcond=None)[0]
    glanced = carried_on(past[half:, 0], (past[half:, 0] - past[half:, 1]) / (3 * TICK_S), 0.2)
    by_fit, by_glance = (np.std(future[half:] - guess) for guess in (fitted, glanced))
    assert 0.95 * by_glance < by_fit and 0.3 < by_glance / np.std(future) < 0.6


def test_the_sway_alone_never_sinks_a_piece_beside_the_stack():
    match = new_game((0, 2), hand=Steadiness.SHAKY)
    match.sway.strength = 4
    lower(match)
    swung_clear = False
    for _ in range(900):
        match.tick()
        swung_clear |= not match.hand.has_landing
        assert match.hand.gap_mm > 0
    assert swung_clear


def test_a_hand_can_be_changed_in_mid_move_and_is_saved_but_not_rested(tmp_path):
    match = new_game((0, 2), hand=Steadiness.NORMAL)
    lower(match)
    normal_mm, strain = match.sway.usual_mm, match.sway.strain
    match.change_hand(0, Steadiness.GENTLE)
    assert 0 < match.sway.usual_mm < 0.7 * normal_mm and match.sway.strain == strain > 0
    hands = [seat.hand for seat in reopened(match, tmp_path).setup.seats]
    assert hands == [Steadiness.GENTLE, Steadiness.NORMAL]


def swings(match):
    return tuple(match.sway.offset_mm(time_s) for time_s in (0.5, 1.0, 1.5))


def undo_and_redo(match, _folder):
    match.undo()
    match.redo()
    return match


def rename(match, _folder):
    match.change_player(0, match.setup.seats[0].name + "x")
    return match


@pytest.mark.parametrize("dodge", [undo_and_redo, reopened, rename])
def test_the_sway_never_repeats_and_only_playing_the_piece_clears_the_strain(dodge, tmp_path):
    match = new_game((0, 4), hand=Steadiness.GENTLE)
    place(match)
    lower(match)
    ticks(match, 2 * TICKS_A_SECOND)
    strain, seen = match.sway.strain, {swings(match)}
    for _ in range(3):
        match = dodge(match, tmp_path)
        assert match.sway.strain == pytest.approx(strain, abs=1e-3) and strain > 0.3
        seen.add(swings(match))
    assert len(seen) == 4
    play_move(match, Level.HARD)
    assert match.sway.strain == 0 and "strain" not in match.saved_keys()


def test_two_resumings_of_one_file_sway_differently_in_later_moves_too(tmp_path):
    saved, seen = new_game((0, 4), hand=Steadiness.GENTLE), set()
    for _ in range(2):
        match = reopened(saved, tmp_path)
        play_move(match, Level.HARD)
        seen.add(match.sway.aim_deg(1))
    assert len(seen) == 2


def test_a_seed_gives_one_sway_to_a_new_game_and_to_a_resumed_bot(tmp_path):
    match = new_game((0, 4), hand=Steadiness.NORMAL)
    assert swings(match) == swings(new_game((0, 4), hand=Steadiness.NORMAL))
    play_move(with_bot(match, 0), Level.HARD)
    assert swings(reopened(match, tmp_path)) == swings(match)


def test_in_sudden_death_even_a_steady_hand_sways_and_more_each_round():
    match, strengths = tied_game(), []
    while not match.is_over:
        strengths.append(match.sway.strength)
        play_move(match, Level.HARD)
    rounds = strengths[::2]
    assert rounds[0] > 0 and rounds == sorted(set(rounds)) and 1 < len(rounds) < 10
    assert match.moves[-1].fell


@pytest.mark.soak
def test_the_lesson_suggests_gentle_for_the_child_and_normal_for_the_patient_adult():
    assert skill.hands_suggested(Level.EASY, 30, seed=0)["gentle"] >= 20
    assert skill.hands_suggested(Level.HARD, 3, seed=0) == {"normal": 3}
    assert suggested_hand([3, 2.5, 3, 1]) is Steadiness.STEADY


def test_a_childs_first_cubes_stay_and_sudden_death_ends_by_a_fall():
    assert skill.first_cubes_that_stay(20, seed=0) >= 0.95
    assert not any(skill.reaches_the_last_round(seed) for seed in (0, 4, 8, 12))


def typical_error_mm(play):
    errors = []
    for seed in range(60):
        practice = Practice(Seat("", Colour.RED, Steadiness.SHAKY), seed=seed)
        centre = practice.hand.centre
        play(practice)
        errors.append(math.dist(practice.moves[0].hand.played.pose[:2], centre))
    return math.hypot(*errors)


@pytest.mark.soak
def test_no_trick_sets_a_cube_much_nearer_its_mark_than_the_hard_bot():
    by_hard = typical_error_mm(partial(play_move, level=Level.HARD))
    for name in ("learnt_counter_steering", "waiting", "regripping"):
        assert typical_error_mm(partial(play_trick, trick=TRICKS[name])) > 0.85 * by_hard, name
