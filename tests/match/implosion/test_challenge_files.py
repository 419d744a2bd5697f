"""Challenge files, the command that plays them, and the file of stars."""

import json
from pathlib import Path

import pytest

from commands import cli
from match.files.misgivings import heard_by
from match.implosion.challenges.files import challenges_in, load_challenge
from match.implosion.challenges.progress import StarChart, StarsFile
from match.setup import Steadiness
from rules.errors import BadFileError

SAMPLE = Path(__file__).with_name("challenge-version-1.json")
STARS = Path(__file__).with_name("stars-version-1.json").read_text("utf-8")
BANK_SHOT = load_challenge(SAMPLE)
TARGET = {"target": True, "stack": [{}]}


def changed(path, **keys):
    path.write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | keys))
    return path


@pytest.fixture
def warnings():
    heard = []
    with heard_by(lambda warning: heard.append(str(warning))):
        yield heard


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


def test_a_damaged_or_repeated_challenge_costs_only_itself(tmp_path, warnings):
    with pytest.raises(BadFileError, match="no challenges"):
        challenges_in(tmp_path)
    (tmp_path / "1.json").write_text(SAMPLE.read_text("utf-8")[:90])
    for name, challenge in (("2.json", "a"), ("3.json", "a"), ("4.json", "b")):
        changed(tmp_path / name, id=challenge)
    assert [each.id for each in challenges_in(tmp_path)] == ["a", "b"]
    assert len(warnings) == 2 and "1.json" in warnings[0] and "3.json" in warnings[1]


def test_stars_of_version_1_count_for_easier_hands_only(home, warnings):
    file = stars_file(home, STARS)
    earned = {}
    for hand in (Steadiness.STEADY, Steadiness.NORMAL, Steadiness.GENTLE):
        file.choose_hand(hand)
        earned[hand] = StarsFile(home).chart.earned(BANK_SHOT)
    assert earned == {"steady": 3, "gentle": 3, "normal": 0}
    assert json.loads(file.path.read_bytes()) == json.loads(STARS) and not warnings


def test_a_worse_try_or_a_second_window_takes_no_star_away(home):
    first, second = StarsFile(home), StarsFile(home)
    first.award(BANK_SHOT, Steadiness.GENTLE, 3)
    second.award(BANK_SHOT, Steadiness.GENTLE, 1)
    assert StarsFile(home).chart.earned(BANK_SHOT) == 3


@pytest.mark.parametrize("content", ["", STARS[:70], STARS.replace(": 3", ": 99"), "[]"])
def test_damaged_stars_are_set_aside_and_new_ones_are_kept(home, warnings, content):
    file = stars_file(home, content)
    (aside,) = home.iterdir()
    assert file.chart == StarChart() and aside.read_text("utf-8") == content
    file.award(BANK_SHOT, Steadiness.GENTLE, 2)
    assert StarsFile(home).chart.earned(BANK_SHOT) == 2
    assert len(warnings) == 1 and aside.name in warnings[0]


def test_a_newer_releases_stars_are_left_alone(home, warnings):
    newer = STARS.replace('"version": 1', '"version": 2')
    file = stars_file(home, newer)
    file.award(BANK_SHOT, Steadiness.GENTLE, 2)
    assert file.chart.earned(BANK_SHOT) == 2 and file.path.read_text("utf-8") == newer
    assert len(warnings) == 1 and "newer Toppletop" in warnings[0]


def test_stars_that_cannot_be_saved_last_for_the_run(home, warnings):
    home.write_text("a file is in the folder's place")
    file = StarsFile(home)
    file.award(BANK_SHOT, Steadiness.GENTLE, 2)
    assert file.chart.earned(BANK_SHOT) == 2 and "can't be saved" in warnings[0]
