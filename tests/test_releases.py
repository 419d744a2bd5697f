"""A whole player's folder that each release made, beside what that release read in it."""

import json
import shutil
from collections import Counter
from pathlib import Path

import msgspec
import pytest

from commands.cli import run
from match.challenges.shelf import own_files, read_own
from match.challenges.solution import play_steps
from match.plunder.editor.drafting import Drafting, drafts
from match.plunder.maps import map_path
from match.record import read_match
from match.saves.exchange import export_game
from match.saves.index import SaveIndex
from match.saves.stars import StarChart, StarsFile
from match.settings import SettingsFile
from match.toybox.saved import read_table
from match.toybox.shelf import own_tables
from physics.pieces.layout import layout_of, poses_of
from scenes.engine.placement import Area, kept_area
from tests.match.reading import clean, find_map
from tests.match.toybox.building import moved_mm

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


@pytest.mark.parametrize("release", ["1792c92", "c95941a"])
def test_the_draft_the_last_map_and_the_windows_place_follow_the_folder(home, release):
    moved_in(release, home)
    hamlet = home / "maps/hamlet.json"
    assert map_path(SettingsFile(home).settings.last_tables["plunder"].map_name) == hamlet
    drafting = Drafting.of_draft(home, *drafts(home))
    assert (drafting.save(), find_map("hamlet").name) == (hamlet, "Bigger Hamlet")
    assert kept_area(home) == Area(40, 60, 1100, 700)


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def test_the_tables_are_the_same_and_can_be_put_back_with_nothing_lost(home):
    then = moved_in("c95941a", home)
    assert sorted(path.name for path in own_tables(home)) == sorted(then["tables"])
    for path in own_tables(home):
        table = clean(read_table(path))
        assert as_json(table).items() >= then["tables"][path.name].items()
        box = table.opened()
        box.run_to_rest()
        assert moved_mm(poses_of(table.layout), box.poses) < 1
        if table.before_blows:
            restored = clash.table.poses if (clash := box.put_back()) else box.poses
            # The yellow brick was built after the blow.
            new = [each for each in table.layout if each.colour == 2]
            assert {*layout_of(restored)} >= {*table.before_blows[-1], *new}


def test_an_own_challenge_is_the_same_and_everybody_keeps_their_stars(home):
    then = moved_in("c95941a", home)
    (path,) = own_files(home)
    listed, was = clean(read_own(path)), then["challenges"][path.name]
    assert (listed.key, play_steps(listed.challenge).stars) == (was["key"], was["stars"])
    assert as_json(listed.challenge).items() >= was["challenge"].items()
    people = StarsFile(home).value.people
    assert as_json(people) == then["people"] and people["zoë"].earned(listed.key) == 3


def test_a_series_goes_on_on_its_own_map_and_is_sent_without_the_path(home):
    moved_in("c95941a", home)
    index = SaveIndex(home)
    game = next(game for game in index.read().games if game.listing.place)
    assert b"/home/family" in index.path_of(game.name).read_bytes()
    sent = export_game(index, game, "ours")
    assert b"family" not in sent.read_bytes()
    assert (
        map_path(read_match(sent).series.arrangements["plunder"].map_name)
        == home / "maps/hamlet.json"
    )
