import json
from dataclasses import replace
from pathlib import Path

import pytest

from match.settings import LastTable, Quality, Settings, SettingsFile
from match.setup import Colour, Seat, Steadiness
from tests.match.disks import unreadable

GOOD = (Path(__file__).parent / "settings-v1.json").read_text("utf-8")


def opened(home, content, encoding="utf-8"):
    home.mkdir()
    (home / "settings.json").write_text(content, encoding)
    return SettingsFile(home)


def changed(**keys):
    return json.dumps(json.loads(GOOD) | keys)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_is_read_and_survives_saving(home, encoding):
    file = opened(home, GOOD, encoding)
    assert file.trouble is None
    assert (file.settings.quality, file.settings.keys) == (Quality.LOW, {"undo": "j"})
    assert file.settings.last_seats[0] == Seat("Zoë", Colour.GREEN, Steadiness.STEADY, True)
    assert file.settings.music_volume == Settings().music_volume
    file.save(file.settings)
    assert json.loads(file.path.read_bytes()) == json.loads(GOOD) | {
        "last_tables": {},
        "music_volume": 0.5,
        "pads": True,
        "turn_cards_at_once": False,
    }


def test_no_file_is_no_trouble(home):
    file = SettingsFile(home)
    assert (file.settings, file.trouble) == (Settings(), None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (GOOD[:30], "cut off"),
        ("[]", "not a toppletop-settings file"),
    ],
    ids=lambda value: value[:12],
)
def test_a_damaged_file_is_set_aside_and_the_cause_is_told(home, content, cause):
    file = opened(home, content)
    (aside,) = home.iterdir()
    assert file.settings == Settings()
    assert aside.read_text("utf-8") == content
    assert aside.name in str(file.trouble) and cause in str(file.trouble)
    assert SettingsFile(home).trouble is None


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"volume": "loud"}, "volume"),
        ({"volume": 1.2}, "volume: expected a number <= 1"),
        ({"music_volume": 2}, "music_volume"),
        ({"text_size": 1e9}, "text_size"),
        ({"language": "../../x"}, "language"),
        ({"last_seats": []}, "last_seats"),
        ({"last_seats": [{"name": "", "colour": "red"}] * 2}, "same colour"),
        ({"last_seats": [{"name": "bot:x", "colour": "red"}] * 2}, "no computer player"),
    ],
    ids=str,
)
def test_a_bad_value_costs_only_itself_and_the_file_is_kept(home, keys, cause):
    file, (key,) = opened(home, changed(**keys)), keys
    good = SettingsFile.read(file, Path(__file__).parent / "settings-v1.json").value
    assert file.settings == replace(good, **{key: getattr(Settings(), key)})
    assert [cause in str(warning) for warning in file.warnings] == [True]
    file.save(replace(file.settings, muted=True))
    assert [path.read_text("utf-8") for path in home.glob("*.bak")] == [changed(**keys)]
    assert SettingsFile(home).warnings == []


def test_a_bad_value_deep_inside_costs_only_itself(home):
    seats = [{"name": "Ann", "colour": "red", "hand": "wobbly"}, {"name": "Bo", "colour": "blue"}]
    tables = {"plunder": {"players": 3, "map": []}, "implosion": {"players": 9}}
    file = opened(home, changed(last_seats=seats, last_tables=tables, bests={"a": -1, "b": 4}))
    assert file.settings.last_seats == (Seat("Ann", Colour.RED), Seat("Bo", Colour.BLUE))
    assert (file.settings.last_tables, file.settings.bests) == (
        {"plunder": LastTable(players=3)},
        {"b": 4},
    )
    assert len(file.warnings) == 4


def test_a_file_that_cant_be_read_for_a_while_is_neither_set_aside_nor_written_over(home):
    opened(home, GOOD)
    with unreadable(home / "settings.json"):
        file = SettingsFile(home)
        file.keep(replace(file.settings, volume=0.1))
        assert "Permission denied" in str(file.trouble) and file.is_unsaved
    assert [path.read_text("utf-8") for path in home.iterdir()] == [GOOD]
    file.try_saving()
    assert (file.settings.volume, file.settings.keys) == (0.1, {"undo": "j"})
    assert SettingsFile(home).settings == file.settings


def test_two_windows_each_keep_what_they_changed(home):
    one, other = opened(home, GOOD), SettingsFile(home)
    one.save(replace(one.settings, volume=0.1, keys={"redo": "k"}))
    other.save(replace(other.settings, muted=True))
    saved = SettingsFile(home).settings
    assert (saved.volume, saved.keys, saved.muted) == (0.1, {"redo": "k"}, True)


def test_a_newer_file_is_left_as_it_is(home):
    file = opened(home, changed(version=2))
    file.save(Settings(muted=True))
    assert "newer" in str(file.trouble)
    assert file.settings.muted
    assert file.path.read_text() == changed(version=2)
