"""Inputs on which the table once did the wrong thing."""

from dataclasses import replace
from pathlib import Path

import pytest

from match.implosion.lab import read_trials
from match.record import read_match
from match.table.moves import start_table
from physics.implosion.judge import STACKS
from physics.implosion.trial import TrialRun
from physics.pieces.forms import TABLE_FRICTION
from physics.seats.table import SeatedTable
from physics.world import GRAVITY_MM_S2
from rules.events import Kind

CASES = Path(__file__).parent / "cases"


def test_a_flick_that_touches_no_stack_fells_nothing():
    match = read_match(CASES / "near-miss.game.json")
    played = match.played(match.move_count - 1)
    assert played.move.fell
    table = SeatedTable(played.before, STACKS)
    start_table(table, played.move.hand)
    table.run_to_rest()
    assert all(touch.piece.kind is Kind.SCREEN for touch in table.touches)
    assert table.fallen == []


def test_every_position_of_an_older_save_stands_when_it_is_woken():
    match = read_match(CASES / "near-miss.game.json")
    for index in range(match.move_count):
        table = SeatedTable(match.played(index).before, STACKS)
        for column in table.columns:
            table.wake([column[0]])
        table.let_go()
        table.run_to_rest()
        assert table.fallen == []


@pytest.mark.parametrize("trial", read_trials(CASES / "twisted-towers.lab.json").value)
def test_a_stable_twisted_tower_stands_awake(trial):
    assert TrialRun(replace(trial, awake=True, seconds=10)).finish().table.fallen == []


@pytest.mark.parametrize("trial", read_trials(CASES / "slide-trips.lab.json").value)
def test_a_cube_does_not_trip_on_the_bare_table(trial):
    expected_mm = trial.shot.speed_mm_s**2 / (2 * TABLE_FRICTION * GRAVITY_MM_S2)
    assert TrialRun(trial).finish().slid_mm == pytest.approx(expected_mm, rel=0.02)
