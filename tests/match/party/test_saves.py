import json
from functools import cache
from pathlib import Path

import pytest

from bots.party.driver import play_out
from commands.cli import run
from match.record import encode, played_from, read_match, to_document
from rules.errors import ToppletopError
from tests.match.party.playing import party

KEPT = Path(__file__).with_name("game-version-3.json")


@cache
def saved():
    match = party("curling", "challenge", "curling", names=["bot:easy"] * 2)
    play_out(match)
    return encode(to_document(match)), match.summary()


def reopened(tmp_path, document):
    (path := tmp_path / "party.json").write_text(json.dumps(document))
    return read_match(path)


def test_a_party_comes_back_whole_and_can_be_played_on_from_any_round(tmp_path):
    content, summary = saved()
    match = reopened(tmp_path, json.loads(content))
    assert match.summary() == summary and json.loads(encode(to_document(match))) == json.loads(
        content
    )
    assert played_from(match, 1).scores == match.state.points(0)
    story = match.story()
    assert [sum(each) for each in zip(*story.sources.values(), strict=True)] == match.scores


def test_a_kept_file_of_every_kind_of_round_opens():
    match = read_match(KEPT)
    assert len({move.round for move in match.moves}) == 8
    assert match.scores == json.loads(KEPT.read_bytes())["standing"]["scores"]


def test_whoever_is_last_chooses_and_the_choice_is_saved(tmp_path):
    document = json.loads(encode(to_document(party(names="ABC"))))
    assert reopened(tmp_path, document).actor is None
    match = reopened(tmp_path, document | {"moves": [{"round": "quake", "marks": [9, 1, 5]}]})
    first, second = match.offered
    assert match.actor == 1 and len({first.round, second.round, "quake"}) == 3
    match.choose(1)
    assert reopened(tmp_path, json.loads(encode(to_document(match)))).pending == second


def test_a_challenge_that_has_been_deleted_is_chosen_again(tmp_path):
    document = json.loads(encode(to_document(party("challenge"))))
    match = reopened(tmp_path, document | {"pending": {"round": "challenge", "challenge": "own-1"}})
    match.forget_a_lost_challenge()
    assert not match.pending and len(match.offered) == 2


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda game: game["moves"][0].update(marks=[1]), "move 1: there must be one mark"),
        (lambda game: game["moves"][0].update(round="quake"), "quake can’t be the next"),
        (lambda game: game["moves"][0].update(round="darts"), "darts"),
        (lambda game: game["moves"].append(game["moves"][0]), "move 4: the game is over"),
        (lambda game: game["moves"][0]["shots"][0]["poses"][0][0].__setitem__(1, 5), "nobody"),
        (lambda game: game["moves"][0]["shots"][0]["motion"].update(data="AAAA"), "damaged"),
        (lambda game: game["terms"].update(length=9), "terms: the length"),
        (lambda game: game.update(moves=[], pending={"round": "curling", "marks": [1]}), "marks"),
    ],
)
def test_a_wrong_save_is_refused_with_its_cause(tmp_path, change, words):
    change(document := json.loads(saved()[0]))
    with pytest.raises(ToppletopError, match=words):
        reopened(tmp_path, document)


def test_simulate_names_the_rounds_and_counts_the_players_time(capsys, tmp_path):
    words = ["simulate", "party", "--players", "bot:easy,bot:hard", "--games", "1", "--seed", "1"]
    assert run([*words, "--round", "curling", "--json", "--records", str(tmp_path)]) == 0
    totals = json.loads(capsys.readouterr().out)["totals"]
    assert 10 < totals["acting_seconds"] < 2 * totals["seconds"] < 120
    assert run(["replay", str(tmp_path / "party-1.json"), "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert summary["phase"] == "over" and summary["winners"] and len(summary["rounds"]) == 1
    assert run([*words, "--round", "darts"]) == 2
    assert "darts" in capsys.readouterr().err
    assert run([*words[:1], "siege", *words[2:], "--round", "quake"]) == 2
