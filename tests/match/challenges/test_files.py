"""Challenge files, the family's own shelf, and the command that plays them."""

import json
from pathlib import Path

import pytest

from commands import cli
from match.challenges.files import read_challenge
from match.challenges.shelf import challenges_in, keep_own, own_files, read_own, send
from match.challenges.solution import play_steps
from match.saves.importing import import_file
from rules.errors import BadFileError

SAMPLE = Path(__file__).parents[1] / "implosion/challenge-version-1.json"
BUILT = Path(__file__).with_name("challenge-version-2.json")
SEATED = Path(__file__).with_name("challenge-version-3.json")
PLAN = json.loads(BUILT.read_bytes())["plan"]
TARGET = {"target": True, "stack": [{}]}


def changed(path, sample=SAMPLE, **keys):
    path.write_text(json.dumps(json.loads(sample.read_bytes()) | keys))
    return path


def test_the_command_plays_every_shipped_solution(capsys):
    assert cli.run(["challenges", "--json"]) == 0
    results = json.loads(capsys.readouterr().out)["challenges"]
    assert len(results) >= 40 and {each["stars"] for each in results} == {3}


def test_the_command_plays_version_1_and_tells_of_a_solution_that_fails(tmp_path, capsys):
    direct = changed(tmp_path / "a.json", solution=[{"x": -100, "yaw": -11.3, "power": 0.8}])
    assert cli.run(["challenges", str(SAMPLE), str(direct)]) == 0
    good, bad = capsys.readouterr().out.splitlines()
    assert "3 of 3" in good and "0 of 3" in bad and "no_bounce" in bad


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"version": 4}, "newer Toppletop"),
        ({"id": "../x"}, "id"),
        ({"measure": "luck"}, "measure"),
        ({"stars": [1, 3, 5]}, "stars: each must be harder"),
        ({"stars": [float("nan"), 2, 1]}, "stars[0]: expected a number"),
        ({"seats": [{}]}, "needs a target"),
        ({"seats": [{}] * 7}, "seats"),
        ({"seats": [{}, TARGET | {"stack": [{"x": 7.5}]}]}, "seats[1].stack: it would fall"),
        ({"seats": [{}, TARGET | {"imp": {"x": 90}}]}, "seats[1].imp: it is outside"),
        ({"seats": [{"screen": {"y": 265}}, TARGET]}, "seats[0].screen: it overlaps"),
        ({"seats": [{"screen": {"x": 400, "y": 400}}, TARGET]}, "seats[0].screen: it is off"),
        ({"seats": [{"stack": [{}] * 20}, TARGET]}, "seats[0]: a seat has only 20 cubes"),
        ({"spot": [500, 0]}, "spot: it is off"),
        ({"solution": [{}]}, "solution[0]: a flick needs a power"),
        ({"solution": [{"power": 1}] * 6}, "more moves than"),
    ],
)
def test_a_bad_challenge_is_refused_with_its_file_and_cause(tmp_path, capsys, keys, cause):
    assert cli.run(["challenges", "--json", str(changed(tmp_path / "mine.json", **keys))]) == 2
    out, error = capsys.readouterr()
    assert not out and "mine.json" in error and cause in error and error.count("\n") == 1


def test_a_damaged_or_repeated_challenge_costs_only_itself(tmp_path):
    with pytest.raises(BadFileError, match="no challenges"):
        challenges_in(tmp_path)
    (tmp_path / "1.json").write_text(SAMPLE.read_text("utf-8")[:90])
    for name, challenge in (("2.json", "a"), ("3.json", "a"), ("4.json", "b")):
        changed(tmp_path / name, id=challenge)
    challenges, (cut, repeated) = challenges_in(tmp_path)
    assert [each.id for each in challenges] == ["a", "b"]
    assert "1.json" in str(cut) and "3.json" in str(repeated)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"title": "x" * 41}, "title"),
        ({"solution": []}, "three stars and a solution"),
        ({"solution": [{"path": [[0, 0]] * 401}]}, "solution[0].path"),
        ({"solution": [{}] * 41}, "solution"),
        ({"stars": [{"reading": n} for n in (3, 2, 1)]}, "easier than"),
        ({"plan": PLAN | {"targets": [[400, 0, 9]]}}, "targets[0]: no piece"),
        ({"plan": PLAN | {"handed": []}}, "Hand the player a piece"),
        ({"plan": PLAN | {"handed": [{"use": "set"}] * 13}}, "handed"),
        ({"plan": PLAN | {"flick_from": {"radius": float("inf")}}}, "radius"),
        ({"layout": [{"piece": "cube", "pose": [0, 0, 8, 1, 0, 0, 0]}] * 2}, "layout"),
    ],
)
def test_a_bad_built_challenge_is_refused_and_not_imported(tmp_path, home, keys, cause):
    with pytest.raises(BadFileError) as refusal:
        import_file(home, changed(tmp_path / "mine.json", BUILT, **keys))
    assert cause in str(refusal.value) and "mine.json" in str(refusal.value)
    assert own_files(home) == []


@pytest.mark.parametrize("sample", [SAMPLE, BUILT], ids=["version 1", "version 2"])
def test_a_challenge_that_is_sent_and_imported_is_the_same(tmp_path, home, sample):
    challenge = read_challenge(changed(tmp_path / "a.json", sample, title="../Ann's {x}")).value
    import_file(home, send(tmp_path, challenge))
    (path,) = own_files(home)
    assert path.parent == home / "challenges" and read_own(path).value.challenge == challenge


def test_a_file_cannot_earn_the_stars_of_another_by_taking_its_id(tmp_path, home):
    original = read_challenge(BUILT).value
    easier = changed(tmp_path / "a.json", BUILT, stars=[{"reading": 0}] * 3)
    renamed = changed(tmp_path / "b.json", BUILT, title="Mine", id="first-tower")
    keys = [read_own(path).value.key for path in (keep_own(home, original), renamed, easier)]
    assert keys[0] == keys[1] != keys[2] and not {original.id, "first-tower"} & set(keys)


@pytest.mark.parametrize(
    ("sample", "key"), [(SAMPLE, "own-3b4cbf50776e2594"), (BUILT, "own-3bf93e0d2e9f9e9b")]
)
def test_an_own_challenge_keeps_the_key_that_its_stars_were_saved_under(sample, key):
    assert read_own(sample).value.key == key


def test_version_3_holds_a_table_with_seats_and_is_played_like_its_original():
    converted, written = read_challenge(SAMPLE).value, read_challenge(SEATED)
    assert written == (converted, []) and play_steps(written.value).stars == 3


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"seats": 3}, "each needs one imp and one screen"),
        ({"handed": [{"use": "throw", "colour": 0}]}, "set down or flicked"),
        ({"handed": [{"use": "set", "piece": "plank", "colour": 0}]}, "cubes and cards"),
        ({"seats": 0, "goal": "balance"}, "needs a table with seats"),
    ],
)
def test_a_plan_that_does_not_suit_its_seats_is_refused(tmp_path, plan, cause):
    plan = json.loads(SEATED.read_bytes())["plan"] | plan
    with pytest.raises(BadFileError, match=cause):
        read_challenge(changed(tmp_path / "mine.json", SEATED, plan=plan))
