import json
from pathlib import Path

import pytest

from match.settings import Quality, Settings, SettingsFile
from match.setup import Colour, Seat, Steadiness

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
    assert json.loads(file.path.read_bytes()) == json.loads(changed(last_tables={}))


def test_no_file_is_no_trouble(home):
    file = SettingsFile(home)
    assert (file.settings, file.trouble) == (Settings(), None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (GOOD[:30], "cut off"),
        (changed(volume="loud"), "volume"),
        (changed(music_volume=2), "music_volume"),
        (changed(text_size=1e9), "text_size"),
        (changed(language="../../x"), "language"),
        (changed(last_seats=[]), "last_seats"),
        (changed(last_seats=[{"name": "", "colour": "red"}] * 2), "same colour"),
        (changed(last_seats=[{"name": "bot:x", "colour": "red"}] * 2), "no computer player"),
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


def test_a_newer_file_is_left_as_it_is(home):
    file = opened(home, changed(version=2))
    file.save(Settings(muted=True))
    assert "newer" in str(file.trouble)
    assert file.settings.muted
    assert file.path.read_text() == changed(version=2)
