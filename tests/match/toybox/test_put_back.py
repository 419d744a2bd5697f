"""What fell stands again, what was built since stays, and only a table at rest is saved."""

from pathlib import Path

import pytest

from commands.bench.buildings import built, cabin
from match.challenges.draft import Draft
from match.layouts import HIGHEST_REACH_MM
from match.toybox.box import ToyBox
from match.toybox.rows import row_along
from match.toybox.saved import read_table
from match.toybox.shelf import OpenTable, own_tables
from match.toybox.snapshot import Snapshot
from match.toybox.survey import Stance
from physics.pieces.layout import poses_of
from rules.errors import IllegalMoveError
from rules.events import Kind
from tests.match.reading import clean
from tests.match.toybox.building import (
    BRICK,
    CUBE,
    calm,
    gate,
    lay_row,
    moved_mm,
    player,
    set_down,
    shoot,
)
from tests.match.toybox.test_shelf import places, reopened

HERE = Path(__file__).parent
DOMINO, ON_END = Stance(Kind.DOMINO), Stance(Kind.PLANK, 0, 2)


def lay(box, stance, start, end, colour=0):
    lay_row(box, stance.kind, colour, row_along(box.survey, stance, [start, end], player(box).room))
    return rest(box)


def rest(box):
    calm(box).run_to_rest()
    return box


def toppled(box):
    """Gives the dominoes' places while they stood."""
    standing = places(lay(box, DOMINO, (0, 0), (0, 130)))
    shoot(box, (0, -4, 44), (0, -80), power=0.3)
    assert max(at.z for piece, at in rest(box).poses.items() if piece.kind is Kind.DOMINO) < 20
    return standing


def of_colour(box, colour):
    return [place for place in places(box) if place[1] == colour]


@pytest.mark.parametrize("restarts", [False, True])
def test_the_dominoes_stand_again_and_the_wall_beside_them_stays(home, restarts):
    table = OpenTable(home)
    dominoes = toppled(table.box)
    wall = of_colour(lay(table.box, BRICK, (150, -100), (150, 50), 1), 1)
    assert len(wall) == 4 and table.keep()
    table = reopened(home) if restarts else table
    assert not table.box.put_back()
    assert places(rest(table.box)) == sorted(dominoes + wall) and not table.box.can_put_back
    table.keep()
    assert places(reopened(home).box) == sorted(dominoes + wall)


@pytest.mark.parametrize("restarts", [False, True])
def test_each_press_stands_up_one_more_building(home, restarts):
    table = OpenTable(home)
    dominoes = toppled(box := table.box)
    for _ in range(3):
        set_down(box, CUBE, -200, 0, 1)
    tower = of_colour(rest(box), 1)
    shoot(box, (-200, 0, 24), (-200, -120), power=0.7)
    set_down(rest(box), CUBE, 250, 0, 2)
    cube = of_colour(rest(box), 2)
    assert of_colour(box, 1) != tower and table.keep()
    box = reopened(home).box if restarts else box
    assert not box.put_back() and of_colour(rest(box), 1) == tower
    assert not box.put_back() and places(rest(box)) == sorted(dominoes + tower + cube)


def test_what_is_built_while_they_still_fall_stays_too():
    box = ToyBox()
    dominoes = places(lay(box, DOMINO, (0, 0), (0, 300)))
    shoot(box, (0, -4, 44), (0, -80), power=0.3)
    for x in (150, 200):
        player(box).lower(CUBE, 1, (x, 0))
        player(box).open_hand()
    cubes = of_colour(rest(box), 1)
    assert not box.put_back() and places(rest(box)) == sorted(dominoes + cubes) and len(cubes) == 2


def test_a_piece_that_was_moved_or_taken_away_since_stays_so_unless_the_fallen_need_it():
    box = ToyBox()
    moved, taken, foot = (set_down(box, CUBE, x, 0, 1) for x in (100, 150, 200))
    top = set_down(box, CUBE, 200, 0, 2)
    aim = player(box).aim(top)
    aim.pull(0, 0.2)
    assert player(box).flick(aim) and rest(box).poses[top].z < 10
    player(box).take_away(taken)
    player(box).take_away(foot)
    player(box).take_hold(moved)
    set_down(box, CUBE, -100, 0, 1)
    assert not box.put_back()
    assert [place[2:] for place in places(rest(box))] == [(-100, 0, 8), (200, 0, 8), (200, 0, 24)]


def test_work_that_clashes_stops_it_and_then_both_are_kept(home):
    table = OpenTable(home)
    box, left, _right, lintel, _imp = gate(table.box)
    standing = places(box)
    player(box).take_away(left)
    on_the_ruins = set_down(rest(box), Stance(Kind.CARD), *box.poses[lintel][:2], 1)
    apart = set_down(rest(box), CUBE, 300, 0, 2)
    now = places(rest(box))
    clash = box.put_back()
    assert places(box) == now and clash.clashing == {on_the_ruins} and apart in clash.table.poses
    kept = table.keep_both(clash)
    assert places(read_table(kept.path).value.opened()) == now
    restored = places(read_table(table.file.path).value.opened())
    assert {*restored} >= {*standing, (Kind.CUBE, 2, 300, 0, 8)} and len(own_tables(home)) == 2


def test_a_piece_on_a_fallen_one_is_never_left_in_the_air():
    box = ToyBox()
    post = set_down(box, Stance(Kind.BRICK, 0, 1), 0)
    shoot(box, (0, -8, 44), (0, -80), power=0.4)
    on_it = set_down(rest(box), CUBE, *box.poses[post][:2], 1)
    assert box.poses[on_it].z == pytest.approx(24, abs=0.5)
    assert box.put_back().clashing == {on_it}


def test_undoing_to_a_moment_in_mid_fall_saves_nothing_in_the_air(home):
    for closes in (False, True):
        table = OpenTable(home)
        box, *_ = gate(table.box)
        shoot(box, (0, -7, 75), (0, -250), power=0.7)
        for _ in range(14):
            box.tick()
        lay_row(box, Kind.CUBE, 1, [CUBE.pose((200, 0))])
        rest(box).undo()
        assert not table.keep() and box.table.fastest_mm_s > 200
        table.close() if closes else (rest(box), table.keep())
        saved = clean(read_table(table.file.path))
        for layout in (saved.layout, *saved.before_blows):
            opened = type(saved)(layout).opened()
            opened.run_to_rest()
            assert moved_mm(poses_of(layout), opened.poses) < 1


def test_a_table_that_was_still_moving_when_it_was_struck_is_put_back_at_rest(home):
    table = OpenTable(home)
    box, *_ = gate(table.box)
    lay_row(box, Kind.CUBE, 1, [CUBE.pose((200, 0), 90)])
    shoot(box, (-28, 0, 8))
    assert rest(box) and table.keep()
    (before,) = clean(read_table(table.file.path)).before_blows
    assert [round(each.pose.z) for each in before if each.colour == 1] == [8]


def test_the_hand_stops_at_a_stated_height_and_all_that_it_built_is_saved(home):
    path = HERE / "tall.table.json"
    table = OpenTable(home, clean(read_table(path)), path)
    box, count = table.box, len(table.box.poses)
    set_down(box, CUBE, 200)
    for too_high in (
        lambda: player(box).lower(ON_END, 0, (0, 0)),
        lambda: lay_row(box, Kind.PLANK, 0, [ON_END.pose((0, 0), 2480)]),
    ):
        with pytest.raises(IllegalMoveError, match=f"{HIGHEST_REACH_MM / 10:.0f} cm"):
            too_high()
    draft = Draft(table)
    draft.save()
    saved = clean(read_table(table.file.path))
    assert (len(saved.layout), saved.plan) == (count + 1, draft.plan)


def test_a_table_that_version_1_2_wrote_and_then_refused_opens():
    table = clean(read_table(HERE / "tall-with-plan.table.json"))
    assert (len(table.layout), table.plan.line) == (31, 2520)


def test_a_real_file_of_version_2_is_put_back_beside_its_wall():
    box = clean(read_table(HERE / "table-version-2.json")).opened()
    wall = of_colour(box, 1)
    assert not box.put_back() and of_colour(rest(box), 1) == wall and len(wall) == 4
    assert {round(at.z) for piece, at in box.poses.items() if piece.owner == 0} == {24}


def test_a_piece_that_is_taken_in_mid_fall_is_there_again_for_what_stood_on_it():
    box = ToyBox(Snapshot(tower := built(cabin(10))))
    shoot(box, (0, -28, 50), power=1)
    box.tick()
    player(box).take_away(next(iter(tower)))
    rest(box).put_back()
    assert moved_mm(tower, rest(box).poses) < 0.1
