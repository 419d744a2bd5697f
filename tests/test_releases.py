"""A whole player's folder that each release made, beside what that release read in it."""

import json
import shutil
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from commands.cli import run
from match.plunder.editor.drafting import Drafting, drafts
from match.plunder.maps import map_path
from match.record import read_match
from match.saves.index import SaveIndex
from match.saves.stars import StarChart, StarsFile
from match.settings import SettingsFile
from scenes.engine.placement import Area, kept_area
from tests.match.reading import find_map

RELEASES = Path(__file__).with_name("releases")


def moved_in(release, home):
    """Every file then has today's time."""
    shutil.copytree(RELEASES / release / "folder", home, copy_function=shutil.copy)
    return json.loads((RELEASES / release / "as-it-read-them.json").read_bytes())


@pytest.fixture(params=sorted(path.name for path in RELEASES.iterdir()))
def then(request, home):
    return moved_in(request.param, home)


def test_the_games_are_the_same_in_the_same_order_with_their_own_dates(home, then):
    index = SaveIndex(home)
    games = index.read().games
    assert [game.names for game in games] == [(name,) for name in then["games"]]
    assert index.played.to_continue is games[0]
    for game in games:
        match = read_match(index.path_of(game.name))
        assert json.loads(json.dumps(match.summary())) == then["games"][game.name]
        assert game.name.startswith(f"{game.listing.date:%Y-%m-%d-%H%M}") and not match.warnings


def test_the_record_is_the_same(home, then, capsys):
    assert run(["history", "--json"]) == 0
    output = capsys.readouterr()
    record = json.loads(output.out)["players"]
    if "record" in then:
        assert [{key: each[key] for key in then["record"][0]} for each in record] == then["record"]
    else:
        assert Counter({e["name"]: e["played"] for e in record}) == {"Bo": 4, "Zoë": 2, "Blue": 2}
    assert not output.err


def test_the_settings_stars_and_maps_are_the_same(home, then):
    settings, stars = SettingsFile(home), StarsFile(home)
    now = json.loads(msgspec.json.encode(settings.settings))
    assert msgspec.convert(then["settings"], type(settings.settings)) == settings.settings
    assert now.keys() >= then["settings"].keys()
    assert stars.value.unclaimed == msgspec.convert(then.get("stars", {}), StarChart)
    assert settings.warnings == stars.warnings == [] and find_map("hamlet").name == "Hamlet"


def test_the_draft_the_last_map_and_the_windows_place_follow_the_folder(home):
    moved_in("1792c92", home)
    hamlet = home / "maps/hamlet.json"
    assert map_path(SettingsFile(home).settings.last_tables["plunder"].map) == hamlet
    drafting = Drafting.of_draft(home, *drafts(home))
    assert (drafting.save(), find_map("hamlet").name) == (hamlet, "Bigger Hamlet")
    assert kept_area(home) == Area(40, 60, 1100, 700)
