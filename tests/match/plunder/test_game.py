import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from bots.plunder.benchmark import long_game
from bots.plunder.driver import play_out
from match.catalogue import Game
from match.plunder.game import PlunderMatch
from match.plunder.maps import city_document
from match.record import encode, read_match, to_document
from match.setup import setup_for
from rules.errors import BadFileError, IllegalMoveError
from rules.plunder.moves import PLUNDER, read_move
from rules.plunder.state import State
from tests.match.reading import find_map

OPENING = ["garrison B3", "garrison A2", "garrison T", "first 1"]
VERSION_1 = Path(__file__).with_name("game-version-1.json")


def opened(seed=1, **changes):
    match = PlunderMatch(replace(setup_for(Game.PLUNDER, "abc", seed), **changes))
    for text in OPENING:
        match.play(read_move(text, match.city))
    return match


def written(folder, moves, **keys):
    document = {"format": "toppletop-game", "version": 1, "game": "plunder", "moves": moves}
    document |= {"players": ["Ann", "Bo", "bot:hard"], "map": city_document(find_map()), **keys}
    path = folder / "game.json"
    path.write_text(json.dumps(document))
    return path


def test_the_fewest_keys_replay_to_the_documented_summary(tmp_path):
    summary = read_match(written(tmp_path, [*OPENING, "plunder 2"])).summary()
    assert summary == {
        "phase": "play",
        "turn": 2,
        "heroes": ["A1", "A1", "A1"],
        "scores": [0, 2, 0],
        "kills": [0, 0, 0],
        "goblins": {"T": 5, "B3": 2, "A2": 2},
        "supply": 11,
        "razed": [],
        "bag": {"0": 40, "1": 50, "2": 9},
        "ending": None,
        "winners": [],
        "legal": ["move A2", "plunder"],
    }


def test_a_real_version_1_file_still_opens():
    match = read_match(VERSION_1)
    assert (match.scores, match.winners, match.summary()["ending"]) == ((1, 9, 0), [1], "hoard")


def test_an_illegal_move_is_refused_with_its_number_and_reason(tmp_path):
    with pytest.raises(BadFileError, match=r"game.json: move 5 \('move B1'\): That alley is shut"):
        read_match(written(tmp_path, [*OPENING, "move B1"]))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"options": {"goblins_block": "none"}}, "options.goblins_block: .*'none'"),
        ({"options": {"kills_count": "yes"}}, "options.kills_count: expected true or false"),
        ({"options": {"kill_count": True}}, "options: 'kill_count' is unknown"),
        ({"players": ["Ann"]}, "players: .* 2 to 4 players, not 1"),
        ({"players": ["Ann", "bot:mean"]}, "players: 'bot:mean' is no computer player"),
        ({"seats": [{"colour": "red"}]}, "3 players but 1 seats"),
        ({"game": "chess"}, "game: 'chess' is unknown"),
        ({"map": "outpost"}, "map: not a toppletop-map file"),
        ({"version": 5}, "newer Toppletop"),
    ],
)
def test_a_bad_key_is_named(tmp_path, keys, message):
    with pytest.raises(BadFileError, match=message):
        read_match(written(tmp_path, [], **keys))


def test_a_file_without_a_seed_gets_a_new_one(tmp_path):
    path = written(tmp_path, OPENING)
    assert read_match(path).setup.seed != read_match(path).setup.seed


def test_a_resumed_game_goes_on_exactly_as_it_would_have(tmp_path):
    whole = PlunderMatch(setup_for(Game.PLUNDER, ["bot:easy", "bot:normal", "bot:easy"], 5))
    saves = []
    play_out(whole, lambda: saves.append(encode(to_document(whole))))
    for save in saves[::25]:
        (tmp_path / "game.json").write_bytes(save)
        resumed = read_match(tmp_path / "game.json")
        play_out(resumed)
        assert resumed.moves == whole.moves


def test_tokens_come_by_the_odds_of_the_bag():
    drawn = Counter(opened(seed).play(PLUNDER).loot for seed in range(1000))
    assert [drawn[worth] for worth in range(3)] == pytest.approx([400, 500, 100], abs=40)


def test_undo_takes_back_one_move_and_redo_makes_it_again():
    match = opened()
    before = match.summary()
    match.play(read_move("move A2", match.city))
    after = match.summary()
    match.undo()
    assert (match.summary(), match.can_redo) == (before, True)
    match.redo()
    assert (match.summary(), match.can_redo) == (after, False)


@pytest.mark.parametrize("seed", range(10))
def test_undo_stops_at_a_drawn_token_and_never_changes_the_bag(seed):
    match = opened(seed)
    match.play(read_move("move A2", match.city))
    match.undo()
    assert match.play(PLUNDER) == opened(seed).play(PLUNDER)
    assert not match.can_redo
    with pytest.raises(IllegalMoveError, match="drawn token"):
        match.undo()


def test_undo_is_a_house_rule():
    with pytest.raises(IllegalMoveError, match="without undo"):
        opened(undo_allowed=False).undo()


def test_loading_makes_each_move_once(tmp_path, monkeypatch):
    path = tmp_path / "long.json"
    path.write_bytes(encode(to_document(long_game(1700))))
    made, apply = [], State.apply
    monkeypatch.setattr(State, "apply", lambda *call: made.append(apply(*call)))
    assert read_match(path).move_count == len(made) == 1700
