"""Renaming and exporting a game, and importing any of our files."""

import json
from pathlib import Path

import pytest

from match.autosave import Autosave
from match.record import read_match
from match.saves.exchange import export_game, rename_game
from match.saves.folder import saved_games
from match.saves.importing import files_lying_about, import_file
from match.saves.index import SaveIndex
from match.saves.stars import Stars, StarsFile
from match.settings import SettingsFile
from match.setup import Steadiness
from rules.errors import BadFileError
from tests.match.evenings import evening, played, shelve, simulated
from tests.match.reading import find_map

HERE = Path(__file__).parent


def only_game(home):
    index = SaveIndex(home)
    return index, *index.read().games


def test_a_game_is_renamed_exported_and_imported_once(home, tmp_path):
    path = shelve(home, simulated(3), "a", ["Ann", "Bo"])
    rename_game(*only_game(home), "../Zoë’s {big} win")
    assert read_match(path).title == "../Zoë’s {big} win"
    copy = export_game(*only_game(home), read_match(path).title)
    assert copy == home / "exported/Zoë s big win.json" and copy in files_lying_about(home)
    assert export_game(*only_game(home), copy.stem) == copy
    rename_game(*only_game(home), "Another name")
    assert export_game(*only_game(home), copy.stem) != copy
    with pytest.raises(BadFileError, match="in your list already"):
        import_file(home, copy)
    elsewhere = tmp_path / "granny"
    assert read_match(import_file(elsewhere, copy).path).moves == simulated(3).moves
    with pytest.raises(BadFileError, match="in your list already"):
        import_file(elsewhere, copy)
    assert len(saved_games(elsewhere)) == 1


@pytest.mark.parametrize("change", ["rename", "play on"])
def test_comments_in_a_save_are_kept_beside_it(home, change):
    path = played(home, moves=3)
    path.write_text(typed := "// Bo cheated\n" + path.read_text("utf-8"), "utf-8")
    if change == "rename":
        rename_game(*only_game(home), "Ours")
    else:
        evening(Autosave.resume(path, home), 2)
    assert [each.read_text("utf-8") for each in path.parent.glob("*.bak")] == [typed]
    assert saved_games(home) == [path] and path.read_text("utf-8") != typed


@pytest.mark.parametrize(
    ("sample", "kept_as"),
    [
        ("plunder/typed/hamlet.json.txt", "maps/hamlet.json"),
        ("implosion/challenge-version-1.json", "challenges/challenge-version-1.json"),
        ("../physics/implosion/cases/slide-trips.lab.json", "lab/slide-trips.json"),
    ],
)
def test_a_map_challenge_or_lab_file_is_copied_in_once(home, sample, kept_as):
    for _ in range(2):
        imported = import_file(home, HERE / sample)
        assert imported.path == home / kept_as and "{path}" in imported.news
    assert [path.read_bytes() for path in imported.path.parent.iterdir()] == [
        (HERE / sample).read_bytes()
    ]


def test_an_imported_map_never_replaces_another_of_its_name(home):
    import_file(home, HERE / "plunder/typed/clean.json")
    other = home / "clean.json"
    other.write_text((home / "maps/clean.json").read_text().replace("Hamlet", "Other"))
    import_file(home, other)
    assert [find_map(name).name for name in ("clean", "clean 2")] == ["Hamlet", "Other"]


def test_imported_stars_and_settings_join_ours(home):
    ours, settings = StarsFile(home), SettingsFile(home)
    ours.keep(Stars(stars={Steadiness.NORMAL: {"ours": 2}}))
    settings.save(settings.settings.__class__(pointer_sensitivity=2))
    theirs = HERE / "implosion/stars-version-1.json"
    for path in (theirs, HERE / "settings-v1.json"):
        import_file(home, path)
    stars = StarsFile(home).value.stars
    assert (
        stars["normal"]["ours"] == 2
        and stars["gentle"] == json.loads(theirs.read_bytes())["stars"]["gentle"]
    )
    assert SettingsFile(home).settings.keys == {"undo": "j"} and len(list(home.glob("*.bak"))) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": "toppletop-window"}', "a 'toppletop-window' file can't be imported"),
        ('{"format": "toppletop-map", "version": 1}', "missing required field"),
        ("[]", "not a toppletop-game file"),
    ],
)
def test_any_other_file_is_refused_with_the_cause(home, tmp_path, text, cause):
    (path := tmp_path / "sent.json").write_text(text)
    with pytest.raises(BadFileError, match=f"sent.json: .*{cause}"):
        import_file(home, path)
    assert not home.exists()
