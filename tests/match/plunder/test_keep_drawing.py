from pathlib import Path

import pytest

from bots.plunder.driver import play_out
from match.record import read_match, to_document
from match.setup import Level
from rules.errors import IllegalMoveError
from rules.plunder.pieces import Options
from tests.bots.plunder.test_bots import bots, choice
from tests.rules.plunder.positions import legal, play, position

VERSION_2 = Path(__file__).with_name("game-version-2.json")


def test_after_loot_the_same_seat_may_only_draw_or_stop():
    state = play(position(worth=[5, 0, 0], keep_drawing=True), "plunder 1", "plunder 2")
    assert (state.actor, legal(state), state.worth[0]) == (0, ["plunder", "stop"], 8)
    with pytest.raises(IllegalMoveError, match="draw again, or stop"):
        play(state, "move B")
    assert play(state.copy(), "stop").actor == 1
    razed = play(state, "plunder 0")
    assert (razed.actor, razed.worth[0], razed.razed) == (1, 8, {0}) and "stop" not in legal(razed)


@pytest.mark.parametrize("on", [False, True])
def test_there_is_no_pass(on):
    with pytest.raises(IllegalMoveError, match="stop only after drawing"):
        play(position(keep_drawing=on), "stop")


def test_the_last_token_ends_the_game_in_the_middle_of_a_run():
    state = play(position(bag=[0, 2, 0], keep_drawing=True), "plunder 1", "plunder 1")
    assert state.winners() == [0] and not legal(state)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_bots_draw_on_unless_the_last_token_would_lose(level):
    assert choice(play(position(keep_drawing=True), "plunder 1"), level) == "plunder"
    behind = position(bag=[0, 2, 0], worth=[0, 4, 0], keep_drawing=True)
    assert choice(play(behind, "plunder 1"), level) == "stop"


def test_the_rule_is_saved_and_a_real_file_of_version_2_opens():
    drawing = bots("normal easy", 1, options=Options(keep_drawing=True))
    play_out(drawing, drawing.check_invariants)
    assert to_document(drawing)["options"]["keep_drawing"]
    saved = read_match(VERSION_2)
    assert saved.options.keep_drawing and saved.summary()["legal"] == ["plunder", "stop"]
