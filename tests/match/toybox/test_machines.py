"""Machines are laid, run, saved and sent."""

import math
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from commands.bench.machines import ends_of_runs, rings_when_off, shipped_machines
from match.layouts import check_layout
from match.toybox.box import ToyBox
from match.toybox.fitting import fitted
from match.toybox.groups import Group
from match.toybox.runs import Growth, free_end, run_along
from match.toybox.saved import SavedTable, read_table
from match.toybox.shelf import OpenTable
from match.toybox.starters import STARTERS
from match.toybox.survey import Stance
from physics.pieces.geometry import way_mm
from physics.pieces.hinged import has_run, waiting_for_go
from physics.pieces.layout import layout_of
from physics.pieces.track import TURNS_DEG
from physics.table.table import Table
from rules.errors import IllegalMoveError
from rules.events import Kind
from tests.match.toybox.building import gate, player, ray_to

MACHINES = shipped_machines()


def lay(box, kind, path):
    player(box).set_down(run_along(box.survey, kind, 0, path, player(box).room))
    box.run_to_rest()


def grow(box, at, path):
    growth = Growth(box.survey, free_end(box.survey, ray_to(at)))
    player(box).lift(growth.taken)
    player(box).set_down(growth.along(box.survey, 0, path, player(box).room))
    box.run_to_rest()
    return Counter(piece.kind for piece in box.poses)


def put(box, kind, point):
    pieces = player(box).set_down(fitted(box.survey, Stance(kind), 0, ray_to(point), lines_up=True))
    box.run_to_rest()
    return pieces


def ball_gets_to_the_table(box):
    (ball,) = (piece for piece in box.poses if piece.kind is Kind.BALL)
    player(box).go()
    for _ in range(900):
        box.tick()
        if box.poses[ball].z < 11:
            ends = [at for p, at in box.poses.items() if p.kind in TURNS_DEG and at.z < 6]
            return math.dist(box.poses[ball][:2], ends[0][:2]) < 110
    return False


@pytest.mark.parametrize(
    "name",
    [n if n in ("catapult", "ding") else pytest.param(n, marks=pytest.mark.soak) for n in MACHINES],
)
def test_a_machine_ends_the_same_every_time_and_forgives_small_errors(name):
    assert all(a == b for a, b in pairwise(ends_of_runs(MACHINES[name], 3)))
    assert rings_when_off(MACHINES[name], Random(1))


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.soak) for n in range(3, 40))]
)
def test_any_scribble_lays_a_run_that_works(seed):
    chance, box = Random(seed), ToyBox()
    lay(box, Kind.GATE, [(chance.uniform(-280, 280), chance.uniform(-280, 280)) for _ in range(5)])
    assert check_layout(layout_of(box.poses)) and ball_gets_to_the_table(box)


def test_a_run_grows_at_either_end_and_keeps_one_gate_at_its_top():
    lay(box := ToyBox(), Kind.GATE, [(100, 0), (250, 0)])
    short = dict(box.poses)
    grow(box, (40, 0, 15), [(52, 0), (-40, 0), (-110, 50), (-120, 130)])
    kinds = grow(box, (255, 0, 0), [(244, 0), (320, -20), (340, -100), (260, -180), (100, -180)])
    assert kinds[Kind.GATE] == kinds[Kind.BALL] == 1 and kinds[Kind.TRACK] >= 4
    assert max(box.poses, key=lambda piece: box.poses[piece].z).kind in (Kind.BALL, Kind.GATE_ARM)
    assert check_layout(layout_of(box.poses)) and ball_gets_to_the_table(box)
    for _ in range(3):
        box.undo()
    assert box.poses == short


def test_a_gate_joins_the_top_of_a_run():
    lay(box := ToyBox(), Kind.TRACK, [(100, 0), (250, 0)])
    put(box, Kind.GATE, (35, 0, 12))
    assert ball_gets_to_the_table(box)


def test_a_toy_is_lifted_and_taken_away_whole_and_comes_back_wound_up():
    box = ToyBox()
    _gate, arm, _ball = put(box, Kind.GATE, (0, 0, 0))
    player(box).take_hold(arm)
    assert not box.poses
    player(box).cancel()
    player(box).take_away(arm)
    assert not box.poses
    with pytest.raises(IllegalMoveError, match="Nothing is waiting"):
        player(box).go()


def test_go_sets_off_a_popper_only_where_there_is_no_finger_or_gate():
    box = ToyBox()
    put(box, Kind.POPPER, (0, 0, 0))
    assert [arm.kind for arm in waiting_for_go(box.poses)] == [Kind.POPPER_ARM]
    put(box, Kind.STONE, (0, 0, 7))
    put(box, Kind.FINGER, (100, 100, 0))
    assert [arm.kind for arm in waiting_for_go(box.poses)] == [Kind.FINGER_ARM]
    assert not has_run(box.poses)


def test_a_machine_that_has_run_is_sent_ready_to_run_the_same(tmp_path):
    table = OpenTable(tmp_path, SavedTable(STARTERS["catapult"].layout))
    player(table.box).go()
    table.box.run_to_rest()
    table.close()
    sent = read_table(table.send()).value.opened()
    assert has_run(table.box.poses) and sent.is_settled and not has_run(sent.poses)
    player(sent).go()
    sent.run_to_rest()
    assert sorted(sent.poses.values()) == sorted(table.box.poses.values())


@pytest.mark.parametrize(("name", "count"), [("logs", 40), ("temple", 35), ("overhang", 40)])
@pytest.mark.parametrize("is_sound", [True, False])
def test_a_copy_stands_or_falls_as_it_would_with_every_piece_awake(name, count, is_sound):
    layout = STARTERS[name].layout[:count]
    lowest = min(layout, key=lambda each: each.pose.z)
    dropped = max(
        (each for each in layout if each.piece is Kind.STONE),
        default=lowest,
        key=lambda each: each.pose.x,
    )
    layout = Group.of(tuple(each for each in layout if is_sound or each is not dropped)).layout
    box = ToyBox()
    player(box).set_down(layout)
    before = dict(box.poses)
    awake = Table(before)
    awake.wake(before, 1)
    for _ in range(40):
        box.tick()
        awake.tick()
    fell = [
        any(way_mm(p.kind, at, t.poses[p]) > 5 for p, at in before.items()) for t in (box, awake)
    ]
    assert fell[0] == fell[1] and not (is_sound and fell[0])


def test_painting_disturbs_nothing_and_is_one_step():
    box = SavedTable(STARTERS["overhang"].layout).opened()
    box.run_to_rest()
    before = dict(box.poses)
    player(box).repaint(list(before), 3)
    box.run_to_rest()
    assert {piece.owner for piece in box.poses} == {3} and [*box.poses.values()] == [
        *before.values()
    ]
    box.undo()
    assert box.poses == before


def test_painting_just_after_a_support_is_taken_leaves_nothing_in_the_air():
    box, post, _other, lintel, _imp = gate()
    player(box).take_away(post)
    (painted,) = player(box).repaint([lintel], 3)
    box.run_to_rest()
    assert box.poses[painted].z < 45
