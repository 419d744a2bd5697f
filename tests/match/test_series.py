"""A series, and what it and the record make of games that are deleted, copied or undone."""

import shutil

import pytest

from match.autosave import Autosave
from match.catalogue import IMPLOSION, Game
from match.games import begin_series, next_match
from match.record import read_match
from match.saves.exchange import delete_game
from match.saves.index import SaveIndex
from match.series import Arrangement, Series
from match.settings import LastTable, Settings
from match.setup import setup_for
from rules.plunder.moves import Action
from tests.match.evenings import as_an_older_save, evening, games_in, record, shelve, simulated


def series_of_three(home, games=3, last_moves=10_000):
    setup = setup_for(Game.PLUNDER, ["Ann", "Bo"], 1)
    match, paths = begin_series(setup, ["plunder"] * 3, {"plunder": Arrangement("outpost")}), []
    for number in range(1, games + 1):
        paths.append(
            evening(Autosave.begin(match, home), last_moves if number == games else 10_000)
        )
        match = next_match(match)
    return paths


def series_won(home):
    return sum(record(home, "series_won").values())


@pytest.mark.parametrize("gone", [0, 1, 2])
def test_a_finished_series_stays_finished_when_a_game_is_deleted(home, gone):
    paths = series_of_three(home)
    champions = read_match(paths[2]).series_so_far.champions
    paths[gone].unlink()
    assert games_in(home).to_continue is None
    assert series_won(home) == len(champions) * (gone < 2)


def test_a_copied_series_counts_once(home):
    paths = series_of_three(home)
    before = record(home, "series_won")
    for path in paths:
        shutil.copy(path, path.with_name(f"copy of {path.name}"))
    assert record(home, "series_won") == before and series_won(home) > 0


def test_a_last_game_begun_in_two_windows_makes_one_champion(home):
    second = read_match(series_of_three(home, games=2)[1])
    for _window in range(2):
        last = evening(Autosave.begin(next_match(second), home))
    assert series_won(home) == len(read_match(last).series_so_far.champions)


@pytest.mark.parametrize("is_older", [False, True])
def test_deleting_its_unfinished_game_abandons_a_series(home, is_older):
    paths = series_of_three(home, games=2, last_moves=3)
    if is_older:
        (home / "played.json").unlink()
        list(map(as_an_older_save, paths))
    index = SaveIndex(home)
    assert index.read().to_continue.name == paths[1].name
    delete_game(index, index.played.to_continue)
    assert games_in(home).to_continue is None and record(home) == {"Ann": 1, "Bo": 1}


def test_the_series_and_the_record_agree_when_an_earlier_games_end_is_undone(home):
    first, second = series_of_three(home, games=2, last_moves=3)
    autosave = Autosave.resume(first, home)
    assert autosave.match.moves[-1].action is Action.PLUNDER and autosave.match.can_undo
    autosave.match.undo()
    autosave.close()
    series = Autosave.resume(second, home).match.series
    assert (record(home), series.wins(0) + series.wins(1), series.points(0)) == ({}, 0, 0)
    assert games_in(home).to_continue.name == first.name
    evening(Autosave.resume(first, home))
    series = Autosave.resume(second, home).match.series
    assert record(home, "won") == {"Ann": series.wins(0), "Bo": series.wins(1)}
    assert series.outcomes[0].points == tuple(read_match(first).scores)
    assert games_in(home).to_continue.name == second.name


def test_a_lost_map_is_named_and_neither_ends_a_series_nor_changes_its_rules(home):
    match = read_match(shelve(home, simulated(0), "a"))
    lost = Arrangement(str(home / "maps/Our town.json"), ("kills_count",))
    match.series = Series(games=("implosion", "plunder"), arrangements={"plunder": lost})
    following = next_match(match)
    assert (following.city.name, following.house_rules) == ("Goblinopolis", ["kills_count"])
    assert str(following.warnings[0]).startswith("The map 'Our town' can't be used")


@pytest.mark.parametrize(("players", "rules"), [(3, ["two_flicks"]), (4, ["two_flicks", "teams"])])
def test_a_mixed_series_isnt_refused_for_a_setting_that_cant_be_seen(players, rules):
    settings = Settings(
        last_tables={"implosion": LastTable(None, ("two_flicks", "teams"), players=4)}
    )
    ways = {"implosion": settings.arrangement_for(IMPLOSION, players)}
    setup = setup_for(Game.PLUNDER, ["bot:easy"] * players)
    series = begin_series(setup, ["plunder", "implosion"], ways).series
    assert list(series.arrangements["implosion"].house_rules) == rules
    lost = {"plunder": Arrangement("gone")}
    setup = setup_for(Game.IMPLOSION, ["bot:easy"] * players)
    assert "'gone'" in str(begin_series(setup, ["implosion", "plunder"], lost).warnings[0])
