"""One game is one game, whatever happens to its files."""

import json
import os
import shutil
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from match import identity
from match.autosave import Autosave
from match.record import encode, read_match, to_document
from match.saves import index as index_module
from match.saves.exchange import delete_game, export_game, rename_game
from match.saves.folder import games_folder, saved_games
from match.saves.importing import import_file
from match.saves.index import SaveIndex
from match.seating import Handover, credited
from match.setup import setup_for
from rules.errors import BadFileError
from tests.match.evenings import (
    as_an_older_save,
    evening,
    games_in,
    make_moves,
    played,
    plunder,
    record,
    shelve,
    simulated,
)

ONCE = {"Ann": 1, "Bo": 1}
TYPED_SEED, DRAWN_SEED = 1, 2**47 + 1


@pytest.fixture(params=["today", "typed seed", "drawn seed"])
def saved(request):
    """Gives the seed to play with, and what to make of a file: today's, or one with no identity."""
    seed = DRAWN_SEED if request.param == "drawn seed" else TYPED_SEED
    return seed, (lambda path: path) if request.param == "today" else as_an_older_save


def set_clock(monkeypatch, when):
    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return when

    monkeypatch.setattr(identity, "datetime", Clock)


def test_copies_and_earlier_stages_are_one_game_at_its_furthest(home, saved):
    seed, age = saved
    path = age(played(home, plunder(seed=seed), 9))
    shutil.copy(path, path.with_name("z early.json"))
    age(evening(Autosave.resume(path, home)))
    shutil.copy(path, path.with_name(f"{path.stem} (copy).json"))
    path.with_name("tidy.json").write_text(json.dumps(json.loads(path.read_bytes()), indent=3))
    (game,) = games_in(home).games
    assert (len(game.names), game.name, record(home)) == (4, path.name, ONCE)
    assert games_in(home).to_continue is None


def test_two_games_with_one_seed_are_two(home):
    paths = [evening(Autosave.begin(plunder(), home), first=first) for first in (0, 0, 1)]
    assert record(home) == {"Ann": 3, "Bo": 3}
    paths[0].unlink()
    for path in paths[1:]:
        as_an_older_save(path)
    assert record(home) == {"Ann": 2, "Bo": 2}


def test_a_game_finished_in_two_windows_counts_once_and_both_files_stay(home, saved):
    seed, age = saved
    path = age(played(home, plunder(seed=seed), 2))
    windows = [Autosave.resume(path, home) for _ in range(2)]
    paths = [evening(window, first=first) for first, window in enumerate(windows)]
    assert [read_match(path).moves for path in paths] == [each.match.moves for each in windows]
    assert windows[0].match.moves != windows[1].match.moves and record(home) == ONCE


def test_a_record_file_resumed_on_three_evenings_is_one_game(home, tmp_path, saved):
    seed, age = saved
    outside = tmp_path / "ours.json"
    age(evening(Autosave.begin(plunder(seed=seed), home, outside), 4))
    age(outside)
    for moves in (4, 4, 1000):
        evening(Autosave.resume(outside, home), moves)
    assert [game.listing.move_count for game in games_in(home).games] == [
        read_match(outside).move_count
    ]
    assert record(home) == ONCE


def test_a_game_is_imported_only_if_it_has_got_further(home, tmp_path, saved):
    seed, age = saved
    path = age(played(tmp_path / "granny", plunder(seed=seed), 9))
    early = shutil.copy(path, tmp_path / "early.json")
    age(evening(Autosave.resume(path, tmp_path / "granny")))
    (tidy := tmp_path / "tidy.json").write_text(json.dumps(json.loads(path.read_bytes()), indent=1))
    import_file(home, early)
    import_file(home, path)
    for again in (early, path, tidy):
        with pytest.raises(BadFileError, match="in your list already"):
            import_file(home, again)
    assert (len(games_in(home).games), record(home)) == (1, ONCE)


def test_a_game_with_no_seed_is_imported_once(home):
    path = Path(__file__).parent / "plunder/no-seed.json"
    import_file(home, path)
    for _ in range(2):
        with pytest.raises(BadFileError, match="in your list already"):
            import_file(home, path)
    shutil.copy(path, games_folder(home))
    assert len(games_in(home).games) == 1


def test_an_undo_is_not_hidden_by_a_copy_from_before_it(home):
    path = played(home, moves=3)
    shutil.copy(path, path.with_name("a.json"))
    autosave = Autosave.resume(path, home)
    autosave.match.undo()
    autosave.close()
    assert [(game.name, game.listing.move_count) for game in games_in(home).games] == [
        (path.name, 2)
    ]


def test_dates_and_the_game_to_continue_outlast_a_new_computer_and_a_wrong_clock(
    home, tmp_path, monkeypatch
):
    old_home, today = tmp_path / "old", datetime(2026, 12, 25, 18, 30)
    dates = [today, today - timedelta(days=900), today - timedelta(days=1900)]
    paths = []
    for date in dates[:2]:
        set_clock(monkeypatch, date)
        paths.append(played(old_home, moves=3))
    games_in(old_home)
    shutil.copytree(old_home, home, copy_function=shutil.copy)
    os.utime(games_folder(home) / paths[1].name, (0, 0))
    with monkeypatch.context() as patch:
        patch.delattr(index_module, "read_match")
        assert games_in(home).to_continue.name == paths[1].name
    set_clock(monkeypatch, dates[2])
    paths.append(played(home, moves=3))
    games = games_in(home).games
    assert [game.name for game in games] == [path.name for path in reversed(paths)]
    assert [game.listing.date.replace(tzinfo=None) for game in games] == dates[::-1]


def test_opening_renaming_or_exporting_a_game_doesnt_redate_it(home, tmp_path, monkeypatch):
    first, _second = played(home), played(home)
    before = [game.listing.identity for game in games_in(home).games]
    set_clock(monkeypatch, datetime(2040, 1, 1))
    Autosave.resume(first, home, tmp_path / "record.json").close()
    index = SaveIndex(home)
    rename_game(index, index.read().games[1], "Ours")
    assert [game.listing.identity for game in games_in(home).games] == before
    assert read_match(export_game(index, index.played.games[1], "x")).identity == before[1]


def test_the_moves_decide_and_a_macs_hidden_file_is_ignored(home):
    shelve(home, simulated(3), "over", ["Ann", "Bo"], standing={"scores": [0, 0], "winners": []})
    shelve(home, plunder(), "begun", standing={"scores": [9, 0], "winners": [0]})
    (games_folder(home) / "._over.json").write_bytes(b"\0\5\26\7")
    games = games_in(home)
    assert (games.to_continue.name, games.damaged, record(home)) == ("begun.json", [], ONCE)


def test_crediting_seats_looks_at_each_handover_only_a_few_times():
    class Counted(Handover):
        looks = count()

        def __getattribute__(self, name):
            next(Counted.looks)
            return super().__getattribute__(name)

    handovers = [Counted(n % 2, n, "Cy") for n in range(2000)]
    seats = credited(setup_for("plunder", ["Ann", "Bo"]).seats, [0, 1] * 1000, handovers)
    assert [seat.name for seat in seats] == ["Cy", "Cy"] and next(Counted.looks) < 20_000


ACTIONS = [
    "begin",
    "copy",
    "export",
    "import",
    "re-save",
    "re-indent",
    "resume",
    "rename",
    "delete",
]


@settings(derandomize=True, max_examples=20, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 99)), min_size=8, max_size=16))
def test_each_game_counts_once_and_no_move_is_lost_in_any_order(tmp_path_factory, steps):
    """Every game has the same seed. A game is known here by its second player's name."""
    root = tmp_path_factory.mktemp("evenings")
    home, outside, fresh = root / "home", [], count()
    # By game: the longest run of moves that has been in the player's folder, and if it is over.
    furthest = {}

    def note(path):
        match = read_match(path)
        game = match.setup.seats[1].name
        furthest[game] = max(furthest.get(game, (0, False)), (match.move_count, match.is_over))

    for action, number in [("begin", 0), *steps]:
        index = SaveIndex(home)
        games, files = (
            index.read().games,
            sorted([*saved_games(home), *outside], key=Path.read_bytes),
        )
        game, file = (each[number % len(each)] if each else None for each in (games, files))
        if action == "begin":
            path = played(home, plunder(["Ann", f"Bo {next(fresh)}"]), number % 7)
            note(as_an_older_save(path) if number % 2 else path)
        elif action == "copy" and file:
            note(Path(shutil.copy(file, games_folder(home) / f"copy {next(fresh)}.json")))
        elif action == "export" and game:
            outside.append(export_game(index, game, "ours"))
        elif action == "import" and file:
            with suppress(BadFileError):
                import_file(home, file)
            note(file)
        elif action == "re-save" and file:
            file.write_bytes(encode(to_document(read_match(file))))
        elif action == "re-indent" and file:
            file.write_text(json.dumps(json.loads(file.read_bytes()), indent=2, sort_keys=True))
        elif action == "resume" and file:
            note(evening(Autosave.resume(file, home), 1000 if number % 3 == 0 else 5))
        elif action == "rename" and game:
            rename_game(index, game, f"Game {number}")
        elif action == "delete" and game:
            delete_game(index, game)
            del furthest[game.listing.seats[1].name]
        listed = [game.listing for game in games_in(home).games]
        found = [(each.seats[1].name, (each.move_count, bool(each.winners))) for each in listed]
        assert sorted(found) == sorted(furthest.items())
        assert record(home).get("Ann", 0) == sum(is_over for _, is_over in furthest.values())


def test_a_save_with_twenty_thousand_handovers_is_listed(home):
    match = make_moves(plunder(), 9)
    match.handovers = tuple(Handover(n % 2, n, "Cy") for n in range(20_000))
    shelve(home, match, "long")
    assert [seat.name for seat in games_in(home).games[0].listing.seats] == ["Cy", "Cy"]
