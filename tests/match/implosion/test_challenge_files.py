"""Challenge files, the command that plays them, and the file of stars."""

import json
from pathlib import Path

import pytest

from commands import cli
from match.implosion.challenges.files import challenges_in, read_challenge
from match.implosion.challenges.progress import StarChart, StarsFile
from match.setup import Steadiness
from rules.errors import BadFileError
from tests.match.disks import full_disk, unreadable

SAMPLE = Path(__file__).with_name("challenge-version-1.json")
STARS = Path(__file__).with_name("stars-version-1.json").read_text("utf-8")
BANK_SHOT = read_challenge(SAMPLE).value
TARGET = {"target": True, "stack": [{}]}


def changed(path, **keys):
    path.write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | keys))
    return path


def stars_file(home, content):
    home.mkdir()
    (home / "stars.json").write_text(content, "utf-8")
    return StarsFile(home)


def test_the_command_plays_every_shipped_solution(capsys):
    assert cli.run(["challenges", "--json"]) == 0
    results = json.loads(capsys.readouterr().out)["challenges"]
    assert len(results) >= 20 and {each["stars"] for each in results} == {3}


def test_the_command_plays_version_1_and_tells_of_a_solution_that_fails(tmp_path, capsys):
    direct = changed(tmp_path / "a.json", solution=[{"x": -100, "yaw": -11.3, "power": 0.8}])
    assert cli.run(["challenges", str(SAMPLE), str(direct)]) == 0
    good, bad = capsys.readouterr().out.splitlines()
    assert "3 of 3" in good and "0 of 3" in bad and "no_bounce" in bad


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"version": 2}, "newer Toppletop"),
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


def test_stars_of_version_1_count_for_easier_hands_only(home):
    file = stars_file(home, STARS)
    earned = {}
    for hand in (Steadiness.STEADY, Steadiness.NORMAL, Steadiness.GENTLE):
        file.choose_hand(hand)
        earned[hand] = StarsFile(home).chart.earned(BANK_SHOT)
    assert earned == {"steady": 3, "gentle": 3, "normal": 0}
    assert json.loads(file.path.read_bytes()) == json.loads(STARS) and not file.warnings


def test_a_worse_try_or_a_second_window_takes_no_star_away(home):
    first, second = StarsFile(home), StarsFile(home)
    first.award(BANK_SHOT, Steadiness.GENTLE, 3)
    second.award(BANK_SHOT, Steadiness.GENTLE, 1)
    assert StarsFile(home).chart.earned(BANK_SHOT) == 3


@pytest.mark.parametrize("content", ["", STARS[:70], "[]"])
def test_damaged_stars_are_set_aside_and_new_ones_are_kept(home, content):
    file = stars_file(home, content)
    (aside,) = home.iterdir()
    assert file.chart == StarChart() and aside.read_text("utf-8") == content
    file.award(BANK_SHOT, Steadiness.GENTLE, 2)
    assert StarsFile(home).chart.earned(BANK_SHOT) == 2
    assert len(file.warnings) == 1 and aside.name in str(file.warnings[0])


def test_a_newer_releases_stars_are_left_alone(home):
    newer = STARS.replace('"version": 1', '"version": 2')
    file = stars_file(home, newer)
    file.award(BANK_SHOT, Steadiness.GENTLE, 2)
    assert file.chart.earned(BANK_SHOT) == 2 and file.path.read_text("utf-8") == newer
    assert len(file.warnings) == 1 and "newer Toppletop" in str(file.warnings[0])


def test_stars_that_cannot_be_saved_last_for_the_run(home):
    home.write_text("a file is in the folder's place")
    file = StarsFile(home)
    file.award(BANK_SHOT, Steadiness.GENTLE, 2)
    assert file.chart.earned(BANK_SHOT) == 2 and "can't be saved" in str(file.warnings[0])


@pytest.mark.parametrize(
    ("gentle", "kept"), [("Gentle", {"b": 2}), ("gentle", {"b": 2}), ("gentel", None)]
)
def test_one_bad_value_among_the_stars_costs_only_itself(home, gentle, kept):
    stars = {gentle: {"a": 99, "b": 2}, "normal": {"c": 1}}
    file = stars_file(home, json.dumps(json.loads(STARS) | {"stars": stars}))
    assert (file.chart.stars.get("gentle"), file.chart.stars["normal"]) == (kept, {"c": 1})
    assert len(file.warnings) == 1


@pytest.mark.parametrize("trouble", [unreadable, lambda _path: full_disk()], ids=["lock", "full"])
def test_stars_earned_in_a_bad_spell_are_saved_with_the_old_ones_afterwards(home, trouble):
    before = stars_file(home, STARS).chart
    with trouble(home / "stars.json"):
        file = StarsFile(home)
        file.award(BANK_SHOT, Steadiness.NORMAL, 2)
    assert [path.read_text("utf-8") for path in home.iterdir()] == [STARS] and file.warnings
    file.try_saving()
    assert StarsFile(home).chart == before.joined(StarChart(stars={"normal": {BANK_SHOT.id: 2}}))
