"""A result is the same turned, moved, at another step, and whatever happens across the table."""

import math
from random import Random

import pytest

from commands.bench import fast_play, sameness
from commands.bench.building_truth import EXTRA, drift_mm, woken
from commands.bench.buildings import brick_wall, built, cabin, toy
from commands.bench.sameness import moved
from match.toybox.box import ToyBox
from match.toybox.player import ToyPlayer
from match.toybox.survey import Stance
from physics.engine.motion import Moving
from physics.pieces.geometry import resting_pose
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece

STONE, CUBE = Piece(Kind.STONE, 1), Piece(Kind.CUBE, 2)


@pytest.mark.parametrize("heading_deg", sameness.HEADINGS_DEG)
def test_a_plank_leans_as_statics_says_at_every_heading_and_place(heading_deg):
    least_deg, at = sameness.least_lean_by_statics_deg(), (heading_deg - 150, 200)
    assert sameness.leans(least_deg + 1, heading_deg, at)
    assert not sameness.leans(least_deg - 1.5, heading_deg, at)


@pytest.mark.parametrize("kind", [Kind.BALL, Kind.CUBE])
def test_a_bounce_is_the_same_from_any_height_at_any_step(kind):
    for drop_mm in (12, 50, 51, 52, 53, 54, 137, 290):
        stepped = [sameness.bounce_at(steps, kind, drop_mm) for steps in sameness.STEP_COUNTS]
        for bounce in (sameness.bounce(kind, drop_mm), *stepped):
            assert bounce == pytest.approx(0.3, abs=0.03)


def test_a_struck_cube_slides_as_far_wherever_the_step_falls():
    slides_mm = []
    for tenths in range(8):
        table = Table({CUBE: resting_pose(Kind.CUBE, 0, 0)})
        table.flick(Moving(EXTRA, resting_pose(Kind.CUBE, -46 - tenths / 10, 0), (1000, 0, 0)))
        table.run_to_rest()
        slides_mm.append(table.poses[CUBE].x)
    # It leaves with 0.65 of the 907 mm/s that is left, which would take it 59 mm.
    assert slides_mm == pytest.approx([59] * 8, abs=2.5)


@pytest.mark.parametrize("crowd_at_mm", [None, 5, 200])
@pytest.mark.parametrize("heading_deg", [0, 20, 45, 200])
def test_a_slide_is_coulombs_alone_and_beside_a_crowd(heading_deg, crowd_at_mm):
    assert sameness.slide_over_coulomb(heading_deg, 500, crowd_at_mm) == pytest.approx(1, abs=0.05)


def test_a_collapse_takes_no_notice_of_another_across_the_table():
    def ends(*, with_another):
        wall, logs = built(brick_wall(4, 5, -250)), built(cabin(12, 0, 280))
        table = Table(wall | logs)
        if with_another:
            table.launch(Moving(EXTRA, Pose(28, 150, 20), (0, 3000, 0)))
            for _ in range(5):
                table.tick()
        table.launch(Moving(STONE, Pose(10, -170, 30), (0, -2000, 0)))
        table.run_to_rest()
        assert drift_mm(wall, table.poses | table.cleared) > 20
        assert (drift_mm(logs, table.poses | table.cleared) > 5) == with_another
        return [(table.poses | table.cleared)[piece] for piece in wall]

    assert ends(with_another=True) == ends(with_another=False)


def test_a_knock_turned_and_moved_ends_turned_and_moved():
    def end(heading_deg, at):
        layout = built([toy(Kind.BRICK, 0, 0), toy(Kind.CUBE, 10, -60)])
        brick, cube = layout
        start, table = moved(layout, heading_deg, at), Table(moved(layout, heading_deg, at))
        x, y = moved({cube: Pose(0, 900, 0)}, heading_deg)[cube][:2]
        table.flick(Moving(cube, start[cube], (x, y, 0)))
        table.run_to_rest()
        x, y, *rest = table.poses[brick]
        return moved({brick: Pose(x - at[0], y - at[1], *rest)}, -heading_deg)[brick]

    first = end(0, (0, 0))
    assert first.y > 5
    for heading_deg, at in ((20, (200, 0)), (45, (-90, 300)), (250, (0, 0))):
        assert math.dist(end(heading_deg, at)[:2], first[:2]) < 1


def test_the_same_flick_after_put_back_has_the_same_result():
    player, chance = ToyPlayer(box := ToyBox()), Random(1)
    for row in range(4):
        for place in range(5 - row):
            x = 50 * place + 25 * row - 100
            player.lower(Stance(Kind.BRICK), 0, (x, chance.uniform(-1, 1)))
            player.open_hand()
            box.run_to_rest()
    wall, ends = dict(box.poses), []
    for _ in range(2):
        aim = player.aim_new(Kind.STONE, 1, (10, -120))
        aim.pull(0, 0.8)
        assert player.flick(aim)
        box.run_to_rest()
        ends.append([(box.poses | box.table.cleared)[piece] for piece in wall])
        box.put_back()
    assert ends[0] == ends[1] != [*wall.values()]


def test_tables_from_fast_play_open_at_rest():
    reopened = fast_play.reopen(5, seed=1)
    assert reopened.furthest_mm == 0 < reopened.tried_furthest_mm


@pytest.mark.parametrize(
    "pieces",
    [
        [toy(Kind.CUBE, 0, 0, 16 * n) for n in range(16)],
        [toy(Kind.PLANK, 0, 0, 16 / 3 * n) for n in range(16)],
        [toy(Kind.CUBE, 0, 0), *(toy(Kind.STONE, 0, 0, 16 + 20 * n) for n in range(9))],
        [toy(Kind.CARD, 0, 0), *(toy(Kind.STONE, 10, 0, 0.3 + 20 * n) for n in range(6))],
    ],
    ids=["column", "planks", "stones on a cube", "stones on a card"],
)
def test_parting_overlaps_walks_nothing_out_from_under_its_load(pieces):
    building = built(pieces)
    assert drift_mm(building, woken(building, for_s=1).poses) < 0.3
