"""The second process gives the answers that this one would, and never outlives the game."""

import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from commands.bench.buildings import brick_wall, built
from physics.engine.engine import DirectLine, EngineLostError
from physics.engine.motion import Moving
from physics.engine.worker import Worker
from physics.hands.hand import Hand
from physics.hands.sway import Sway
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece

STONE, CUBE = Piece(Kind.STONE, 1), Piece(Kind.CUBE, 1)
WALL = built(brick_wall(4, 6))


@pytest.fixture(scope="module")
def worker():
    yield (worker := Worker())
    worker.start().end()


def struck(open_line):
    table = Table(WALL)
    table.open_line = open_line
    table.flick(Moving(STONE, Pose(10, -90, 30), (0, 2500, 0)))
    return table


def run(table, ticks, chance=None):
    """With `chance`, as on a machine whose frames come at any old time."""
    for _ in range(ticks):
        if chance and chance.random() < 0.1:
            time.sleep(0.01)
        while not table.ticks_ready(time.perf_counter() + 0.001):
            pass
        table.tick()


def test_a_flick_ends_the_same_there_as_with_no_window(worker):
    here, there = struck(DirectLine), struck(worker.open_line)
    here.run_to_rest()
    run(there, here.ticks, Random(1))
    assert there.is_at_rest and there.poses == here.poses and there.poses != WALL
    assert (there.touched_by, there.impacts) == (here.touched_by, here.impacts)


def test_building_during_a_collapse_ends_the_same_on_any_machine(worker):
    def play(open_line, chance):
        run(table := struck(open_line), 10, chance)
        hand = Hand(table, CUBE, Sway(0, 0, Random(0)), (250, -200))
        hand.lowering = True
        run(table, 40, chance)
        assert len(table.awake) > 1 and hand.can_let_go
        hand.let_go()
        run(table, 5, chance)
        table.take_away(next(iter(WALL)))
        run(table, 400, chance)
        assert table.is_at_rest and table.poses[CUBE][:3] == pytest.approx((250, -200, 8), abs=0.1)
        return table.poses

    assert (
        play(DirectLine, None) == play(worker.open_line, None) == play(worker.open_line, Random(2))
    )


def test_a_piece_that_is_taken_stays_gone_though_the_engine_had_run_ahead(worker):
    table = Table({})
    table.open_line = worker.open_line
    table.launch(Moving(CUBE, Pose(0, 0, 300)))
    run(table, 3)
    table.take_away(CUBE)
    while not table.is_at_rest:
        run(table, 1)
        assert not table.poses


def test_when_the_process_dies_the_table_says_so_and_can_still_come_to_rest(worker):
    run(table := struck(worker.open_line), 8)
    worker.start().child.kill()
    with pytest.raises(EngineLostError, match="physics process"):
        run(table, 1000)
    table.run_to_rest()
    assert (table.poses | table.cleared).keys() == {*WALL, STONE}
    run(again := struck(worker.open_line), 8)
    assert again.touched_by[STONE]


def test_an_error_there_is_told_here(worker):
    table = Table({})
    table.open_line = worker.open_line
    table.launch(Moving(Piece("no such kind", 0), Pose(0, 0, 8)))
    with pytest.raises(EngineLostError, match="KeyError: 'no such kind'"):
        table.tick()


def test_it_ends_when_the_game_is_killed():
    program = "from physics.engine.worker import WORKER; WORKER.start(); print(flush=True); input()"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-c", program], cwd=Path(__file__).parents[3], **pipes
    ) as game:
        game.stdout.readline()
        game.kill()
        # The two share their stderr, which closes only once both have gone.
        assert game.communicate(timeout=30)[1] == b""
