import errno
import json
import os
import threading
import time

import pytest

from match.autosave import Autosave
from match.catalogue import Game
from match.files import storage
from match.games import new_match
from match.record import read_match
from match.saves import folder as library
from match.saves.index import SaveIndex
from match.setup import setup_for
from rules.errors import BadFileError
from tests.match.kill_trial import moves_lost


def begin(home, record=None):
    return Autosave.begin(new_match(setup_for(Game.PLUNDER, ["Zoë", "小明"], 1)), home, record)


def move(autosave, choice=0):
    autosave.match.play(autosave.match.state.legal_moves()[choice])
    autosave.flush()


def test_every_move_reaches_the_library_and_the_record(home, tmp_path):
    record = tmp_path / "new folder" / "é.json"
    autosave = begin(home, record)
    for count in (1, 2, 3):
        move(autosave)
        assert read_match(autosave.path).move_count == read_match(record).move_count == count
    assert library.saved_games(home) == [autosave.path]


def test_each_game_has_its_own_file_and_the_newest_unfinished_one_continues(home):
    first, second = begin(home), begin(home)
    second.flush()
    time.sleep(0.002)
    move(first)
    os.utime(second.path, (0, 0))
    assert library.saved_games(home) == [first.path, second.path]
    assert last_unfinished(home) == first.path
    first.path.write_text("{")
    assert last_unfinished(home) == second.path


def test_two_copies_that_resume_one_save_both_keep_their_games(home):
    original = begin(home)
    original.close()
    one, other = (Autosave.resume(original.path, home) for _ in range(2))
    for _ in range(2):
        move(one, 0)
        move(other, 1)
    assert one.path == original.path != other.path
    assert read_match(one.path).moves == one.match.moves != other.match.moves
    assert read_match(other.path).moves == other.match.moves
    assert [len(one.warnings), len(other.warnings)] == [0, 1]


def test_a_file_from_elsewhere_is_left_alone_until_a_move_and_then_kept_up(home, tmp_path):
    outside = tmp_path / "mine.json"
    begin(tmp_path / "another home", outside).close()
    before = storage.stamp_of(outside)
    Autosave.resume(outside, home).close()
    assert storage.stamp_of(outside) == before
    move(Autosave.resume(outside, home))
    assert (
        read_match(outside).move_count == read_match(library.saved_games(home)[0]).move_count == 1
    )


@pytest.mark.parametrize(
    ("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS), ("replace", errno.EACCES)]
)
def test_a_failing_disk_warns_once_keeps_the_last_save_and_recovers(home, monkeypatch, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    autosave = begin(home)
    move(autosave)
    with monkeypatch.context() as patch:
        patch.setattr(os, call, fail)
        move(autosave)
        move(autosave)
    (warning,) = autosave.warnings
    assert os.strerror(code) in str(warning)
    assert read_match(autosave.path).move_count == 1
    assert list(autosave.path.parent.iterdir()) == [autosave.path]
    autosave.close()
    assert read_match(autosave.path).move_count == 3


def test_a_home_that_cannot_be_made_warns_and_play_goes_on(home):
    home.write_text("a file is in the way")
    autosave = begin(home)
    move(autosave)
    assert autosave.is_failing and autosave.match.move_count == 1
    assert "can't be saved" in str(autosave.warnings[0])
    assert library.saved_games(home) == []


def test_the_disk_is_flushed_before_the_rename_and_never_by_the_game_thread(home, monkeypatch):
    calls = []

    def noting(real):
        return lambda *args: (calls.append((real.__name__, threading.get_ident())), real(*args))

    monkeypatch.setattr(os, "fsync", noting(os.fsync))
    monkeypatch.setattr(os, "replace", noting(os.replace))
    begin(home).close()
    assert [name for name, _ in calls][:2] == ["fsync", "replace"]
    assert threading.get_ident() not in {thread for _, thread in calls}


def test_old_drafts_are_swept_up_but_not_one_being_written(home):
    folder = library.games_folder(home)
    folder.mkdir(parents=True)
    old, fresh = folder / ".toppletop-1.part", folder / ".toppletop-2.part"
    old.touch()
    fresh.touch()
    os.utime(old, (0, 0))
    begin(home).close()
    assert (old.exists(), fresh.exists()) == (False, True)


def test_a_newer_save_is_refused_and_left_as_it_is(home):
    autosave = begin(home)
    autosave.close()
    newer = json.dumps(json.loads(autosave.path.read_bytes()) | {"version": 99})
    autosave.path.write_text(newer)
    with pytest.raises(BadFileError, match="newer"):
        Autosave.resume(autosave.path, home)
    assert autosave.path.read_text() == newer


def test_a_save_with_no_standing_is_listed_by_playing_it(home):
    autosave = begin(home)
    autosave.close()
    document = json.loads(autosave.path.read_bytes())
    del document["standing"]
    autosave.path.write_text(json.dumps(document))
    listing = SaveIndex(home).read().games[0].listing
    assert (listing.scores, listing.winners) == ((0, 0), ())


@pytest.mark.parametrize("seed", range(6))
def test_a_kill_costs_at_most_the_move_in_progress(seed):
    assert moves_lost(Game.PLUNDER if seed else Game.IMPLOSION, seed) <= 1


def last_unfinished(home):
    index = SaveIndex(home)
    return index.path_of(index.read().to_continue.name)
