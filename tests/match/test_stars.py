"""Each person's stars, and their file."""

import json
from pathlib import Path

import pytest

from match.saves.people import People
from match.saves.stars import Stars, StarsFile
from match.setup import Colour, Seat, Steadiness
from tests.match.disks import full_disk, unreadable

HERE = Path(__file__).parent
STARS = (HERE / "implosion/stars-version-1.json").read_text("utf-8")
BANK_SHOT = "bank-shot"
ANN, BEN = Seat("Ann", Colour.RED, Steadiness.GENTLE), Seat("Ben", Colour.BLUE, Steadiness.GENTLE)


def stars_file(home, content):
    home.mkdir()
    (home / "stars.json").write_text(content, "utf-8")
    return StarsFile(home)


def award(file, hand, stars, seat=None):
    file.keep(file.value.with_seat(seat or file.value.seat, {hand: {BANK_SHOT: stars}}))


def test_stars_of_version_1_are_nobodys_and_count_for_easier_hands_only(home):
    file = stars_file(home, STARS)
    earned = {hand: file.value.earned(BANK_SHOT, hand) for hand in Steadiness}
    assert earned == {"steady": 3, "gentle": 3, "normal": 0, "shaky": 0}
    assert file.value.stars == json.loads(STARS)["stars"] and not file.warnings


def test_a_file_of_version_2_has_each_persons_stars_and_outfit(home):
    stars = stars_file(home, (HERE / "stars-version-2.json").read_text("utf-8")).value
    ann = stars.chart_of(ANN, People())
    assert (stars.player, ann.total, ann.outfit, stars.total) == ("Ann", 6, "medal", 1)


def test_a_parent_uses_up_no_star_of_a_childs_and_two_spellings_can_be_one_person(home):
    file = StarsFile(home)
    award(file, Steadiness.GENTLE, 3, BEN)
    stars = StarsFile(home).value
    assert [stars.chart_of(seat, People()).total for seat in (ANN, BEN)] == [0, 3]
    assert stars.chart_of(ANN, People().with_name("ben", "Ann")).total == 3


def test_old_stars_are_claimed_once_even_with_a_second_window_open(home):
    first, second = stars_file(home, STARS), StarsFile(home)
    total = first.value.total
    first.keep(first.value.claimed_by(ANN))
    award(second, Steadiness.GENTLE, 1, BEN)
    stars = StarsFile(home).value
    assert [stars.chart_of(seat, People()).total for seat in (ANN, BEN)] == [total, 1]
    assert stars.total == 0 < total


def test_a_worse_try_or_a_second_window_takes_no_star_away(home):
    first, second = StarsFile(home), StarsFile(home)
    award(first, Steadiness.GENTLE, 3)
    award(second, Steadiness.GENTLE, 1)
    assert StarsFile(home).value.earned(BANK_SHOT) == 3


@pytest.mark.parametrize("content", ["", STARS[:70], "[]"])
def test_damaged_stars_are_set_aside_and_new_ones_are_kept(home, content):
    file = stars_file(home, content)
    (aside,) = home.iterdir()
    assert file.value == Stars() and aside.read_text("utf-8") == content
    award(file, Steadiness.GENTLE, 2)
    assert StarsFile(home).value.earned(BANK_SHOT) == 2
    assert len(file.warnings) == 1 and aside.name in str(file.warnings[0])


def test_a_newer_releases_stars_are_left_alone(home):
    newer = STARS.replace('"version": 1', '"version": 3')
    file = stars_file(home, newer)
    award(file, Steadiness.GENTLE, 2)
    assert file.value.earned(BANK_SHOT) == 2 and file.path.read_text("utf-8") == newer
    assert len(file.warnings) == 1 and "newer Toppletop" in str(file.warnings[0])


def test_stars_that_cannot_be_saved_last_for_the_run(home):
    home.write_text("a file is in the folder's place")
    file = StarsFile(home)
    award(file, Steadiness.GENTLE, 2)
    assert file.value.earned(BANK_SHOT) == 2 and "can't be saved" in str(file.warnings[0])


@pytest.mark.parametrize(
    ("gentle", "kept"), [("Gentle", {"b": 2}), ("gentle", {"b": 2}), ("gentel", None)]
)
def test_one_bad_value_among_the_stars_costs_only_itself(home, gentle, kept):
    stars = {gentle: {"a": 99, "b": 2}, "normal": {"c": 1}}
    file = stars_file(home, json.dumps(json.loads(STARS) | {"stars": stars}))
    assert (file.value.stars.get("gentle"), file.value.stars["normal"]) == (kept, {"c": 1})
    assert len(file.warnings) == 1


@pytest.mark.parametrize("trouble", [unreadable, lambda _path: full_disk()], ids=["lock", "full"])
def test_stars_earned_in_a_bad_spell_are_saved_with_the_old_ones_afterwards(home, trouble):
    before = stars_file(home, STARS).value
    with trouble(home / "stars.json"):
        file = StarsFile(home)
        award(file, Steadiness.NORMAL, 2)
    assert [path.read_text("utf-8") for path in home.iterdir()] == [STARS] and file.warnings
    file.try_saving()
    assert StarsFile(home).value == before.with_seat(before.seat, {"normal": {BANK_SHOT: 2}})
