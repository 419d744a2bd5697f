from random import Random

import pytest

from physics.hands.aim import flicked
from physics.implosion.judge import STACKS
from physics.implosion.trial import MISSILE
from physics.pieces.forms import FULL_POWER_MM_S
from physics.pieces.line_of_flick import Obstacles, slide_mm
from physics.seats.piles import furniture
from physics.seats.table import Position, SeatedTable
from rules.events import Kind, Piece


def test_the_line_ends_on_what_the_cube_really_touches_first():
    position, chance, agreed, met = Position.opening(6), Random(1), 0, set()
    spot, obstacles = position.place(0).point(100), Obstacles(position.poses, [])
    for _ in range(60):
        heading, power = chance.uniform(-80, 80), chance.uniform(0.2, 1)
        table = SeatedTable(position, STACKS)
        table.let_go(shot=flicked(MISSILE, spot, heading, power * FULL_POWER_MM_S))
        while not table.touches and table.ticks < 90:
            table.tick()
            if MISSILE not in table.poses:
                break
        touched = next((touch.piece for touch in table.touches), None)
        agreed += obstacles.end_of_line(spot, heading, slide_mm(power)).piece == touched
        met.add(touched and touched.kind)
    assert agreed == 60 and met == {None, Kind.IMP, Kind.SCREEN}


def test_it_ends_at_an_imp_a_pile_or_the_rim():
    obstacles = Obstacles(Position.opening(2).poses, furniture([0, 7], 0, 0))
    assert obstacles.end_of_line((0, 0), 0) == (pytest.approx(235), Piece(Kind.IMP, 1))
    assert obstacles.end_of_line((0, 400), 180) == (pytest.approx(42), None)
    assert obstacles.end_of_line((0, 0), 90) == (pytest.approx(450), None)
