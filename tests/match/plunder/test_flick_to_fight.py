"""The house rule in which a flick decides a fight."""

import json
from pathlib import Path

import pytest

from bots.plunder.driver import play_out
from match.catalogue import Game
from match.plunder.game import PlunderMatch
from match.plunder.ring_fight import RingFight
from match.record import read_match, to_document
from match.setup import Colour, Seat, Setup, Steadiness, setup_for
from physics.plunder.ring import JUST_RIGHT
from rules.errors import IllegalMoveError
from rules.plunder.moves import FIGHT
from rules.plunder.pieces import Options
from tests.rules.plunder.positions import TOWN, play, position

ON = Options(flick_to_fight=True)


def test_the_beaten_are_kills_and_survivors_flee():
    state = play(position("BA", goblins={"B": 4}, flick_to_fight=True), "fight C beats 3")
    assert state.kills[0] == 3 and state.goblins == {TOWN.index["C"]: 1}
    state = play(position("TA", goblins={"T": 3}, flick_to_fight=True), "Fight BEATS 2")
    assert state.kills[0] == 2 and state.goblins == {TOWN.treasury: 1}


@pytest.mark.parametrize(
    ("heroes", "count", "is_on", "move", "reason"),
    [
        ("BA", 3, True, "fight C", "needs a flick"),
        ("BA", 3, True, "fight C beats 0", "at least one"),
        ("BA", 3, True, "fight C beats 4", "at most the stack"),
        ("TA", 3, True, "fight beats 3", "two guards"),
        ("BA", 1, True, "fight beats 1", "no flick"),
        ("BA", 3, False, "fight C beats 2", "no flick"),
        ("BA", 3, True, "fight C beats two", "is written as"),
    ],
)
def test_a_result_that_could_not_be_is_refused(heroes, count, is_on, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        play(position(heroes, goblins={heroes[0]: count}, flick_to_fight=is_on), move)


@pytest.mark.parametrize(
    ("yaw", "power", "beaten", "is_out"),
    [(0, JUST_RIGHT, 2, False), (0, 1, 1, True), (20, JUST_RIGHT, 1, True), (0, 0.2, 1, True)],
    ids=["just right", "too hard", "wide", "short"],
)
def test_only_a_stone_that_stays_in_the_ring_beats_more_than_one(yaw, power, beaten, is_out):
    seats = tuple(Seat("", colour, Steadiness.STEADY) for colour in (Colour.RED, Colour.BLUE))
    match = PlunderMatch(Setup(Game.PLUNDER, seats, 1), TOWN, ON)
    match.state.goblins[match.state.here] = 2
    fight = RingFight(match, FIGHT)
    assert fight.let_go() is None
    fight.aim.pull(yaw, power)
    assert (fight.let_go().beaten, fight.stone_is_out) == (beaten, is_out)


def test_bots_flick_the_save_has_the_results_and_undo_stops_at_one():
    match = PlunderMatch(setup_for(Game.PLUNDER, ["bot:normal"] * 4, 1), TOWN, ON)
    refusals = []

    def after_move():
        match.check_invariants()
        if match.moves[-1].beaten > 0:
            refusals.append(match.objection_to_undo())

    play_out(match, after_move)
    assert set(refusals) == {"A flick can't be taken back"}
    assert to_document(match)["version"] == 4
    assert not to_document(PlunderMatch(match.setup, TOWN))["options"]["flick_to_fight"]


def test_a_real_file_of_version_3_opens():
    path = Path(__file__).with_name("game-version-3.json")
    match = read_match(path)
    assert to_document(match)["moves"] == json.loads(path.read_bytes())["moves"]
    assert sum(match.state.kills) > sum(move.action == "fight" for move in match.moves)
