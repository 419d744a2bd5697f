import base64
import math
import zlib
from pathlib import Path

import pytest

from match.record import read_match
from match.table.session import Stage
from rules.errors import BadFileError
from tests.match.implosion.playing import STACKING, as_json, lower, new_game, place, reopened, ticks


def test_a_save_of_version_1_opens_whole():
    match = read_match(Path(__file__).with_name("game-version-1.json"))
    assert match.summary() == {
        "phase": "over",
        "scores": [7, 5.5],
        "cubes": [7, 5],
        "cards": [0, 1],
        "piles": [13, 15],
        "deck": 0,
        "discard": 11,
        "winners": [0],
    }
    match.check_invariants()


def test_quitting_while_a_tower_falls_does_not_save_it(tmp_path):
    match, saves = new_game(*STACKING), []
    for _ in range(3):
        place(match, 2)
    match.on_change.append(lambda: saves.append(as_json(match)))
    lower(match, 9)
    match.let_go()
    ticks(match, 5)
    resumed = reopened(saves[0], tmp_path)
    assert resumed.stage is Stage.MOVING
    move = match.finish_move()
    assert move.fell
    assert resumed.finish_move() == move


def test_a_leaning_stack_resumes_where_it_lay_and_stays_there(tmp_path):
    match = new_game(*STACKING)
    for number in range(18):
        place(match, 0.6, 3 * (-1) ** number)
        resumed = reopened(match, tmp_path)
        assert (resumed.position, resumed.state) == (match.position, match.state)
    table = resumed.table
    resumed.hand.withdraw()
    table.wake([table.columns[0][0]])
    table.let_go()
    table.run_to_rest()
    assert table.position.stacks == match.position.stacks
    before = match.position.poses
    assert max(math.dist(at[:3], before[p][:3]) for p, at in table.position.poses.items()) < 0.2


@pytest.fixture(scope="module")
def save():
    match = new_game((0, 6))
    for x_mm in (0, 0, 11):
        place(match, x_mm)
    lower(match)
    match.let_go()
    return match


def lift(document, by_mm):
    document["moves"][1]["poses"][-1][1][2] += by_mm


BOMB = base64.b64encode(zlib.compress(bytes(10**7))).decode()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda d: lift(d, -9), "move 2.*overlap"),
        (lambda d: lift(d, 1e30), "move 2.*nowhere near"),
        (lambda d: lift(d, math.nan), "moves\\[1\\]"),
        (lambda d: d["moves"][0].update(seat=1), "move 1.*seat 0"),
        (lambda d: d["moves"][0].update(poses=[]), "no pose"),
        (lambda d: d["moves"][2]["motion"].update(data=BOMB), "move 3.*motion"),
        (lambda d: d["moves"][2]["motion"].update(data="AAAA"), "move 3.*damaged"),
        (lambda d: d["moves"][2]["motion"]["pieces"][0].__setitem__(1, 9), "not on the table"),
        (lambda d: d["pending"]["played"][2].__setitem__(0, 1e9), "faster"),
        (lambda d: d["pending"]["played"][1].__setitem__(2, 56), "overlaps"),
        (lambda d: d["pending"]["played"][1].__setitem__(3, 0), "quaternion"),
        (lambda d: d["pending"].update(act="flick"), "must be place"),
        (lambda d: d["deck"].pop(), "deck"),
        (lambda d: d["screens"].pop(), "screen"),
    ],
)
def test_a_save_that_no_table_could_have_made_is_refused(save, tmp_path, damage, cause):
    document = as_json(save)
    damage(document)
    with pytest.raises(BadFileError, match=f"game.json.*{cause}"):
        reopened(document, tmp_path)
