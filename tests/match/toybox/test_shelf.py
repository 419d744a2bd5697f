"""Tables are saved as they are built, and nothing is lost."""

import json
import shutil
from pathlib import Path

import pytest

from commands.bench.sameness import ladder
from match.challenges.files import read_any
from match.saves.importing import import_file
from match.toybox.box import ToyBox
from match.toybox.knockdowns import Knockdowns
from match.toybox.saved import SavedTable, encode_table, read_table
from match.toybox.shelf import OpenTable, own_tables
from match.toybox.snapshot import Snapshot
from match.toybox.starters import STARTERS
from physics.pieces.layout import MOST_PIECES
from rules.errors import BadFileError
from rules.events import Kind, Piece
from rules.text import told_apart
from tests.match.disks import full_disk
from tests.match.toybox.building import CUBE, calm, gate, player, set_down, shoot

VERSION_1 = Path(__file__).with_name("table-version-1.json")


def reopened(home, number=0):
    path = own_tables(home)[number]
    return OpenTable(home, read_table(path).value, path)


def places(box):
    return sorted(
        (piece.kind, piece.owner, *(round(v) for v in at[:3])) for piece, at in box.poses.items()
    )


def built(home):
    table = OpenTable(home)
    gate(table.box)
    assert table.keep() and not table.keep()
    return table


def test_ruins_are_found_again_and_can_still_be_put_back(home):
    table = built(home)
    standing = places(table.box)
    shoot(table.box, (-28, 0, 8))
    calm(table.box).run_to_rest()
    table.keep()
    again = reopened(home)
    again.box.run_to_rest()
    assert len(again.box.poses) == len(table.box.poses) and places(again.box) != standing
    again.box.put_back()
    assert places(calm(again.box)) == standing


def test_closing_in_mid_fall_keeps_it_standing_and_in_mid_click_keeps_the_piece(home):
    table = built(home)
    player(table.box).lower(CUBE, 6, (100, 0))
    player(table.box).open_hand()
    table.close()
    assert len(standing := places(reopened(home).box)) == 5
    shoot(table.box, (-28, 0, 8))
    table.close()
    assert places(reopened(home).box) == standing


def test_knocking_a_starter_down_leaves_no_file_and_building_on_it_makes_one(home):
    table = OpenTable(home, SavedTable(STARTERS["skittles"].layout, "Skittles"))
    shoot(table.box, (0, 0, 8), (0, -60))
    table.close()
    assert not own_tables(home)
    set_down(table.box, CUBE, 200)
    table.keep()
    assert reopened(home).name == "Skittles"


@pytest.mark.parametrize("name", ["Zoë’s", "小明", "../../x", "CON", "W" * 200, "a\x01{0}%s", ""])
def test_a_copy_under_any_name_leaves_the_first_as_it_was(home, name):
    table = built(home)
    table.rename("First")
    table.go_on_in_a_copy(name)
    set_down(table.box, CUBE, 100)
    table.keep()
    found = {
        each.name: len(each.layout) for each in (read_table(p).value for p in own_tables(home))
    }
    assert found == {"First": 4, name: 5}


def test_two_of_one_name_are_told_apart():
    assert told_apart(["Ann's", "Bo", "Ann's"]) == ["Ann's", "Bo", "Ann's (2)"]


def test_two_windows_on_one_table_each_keep_their_own(home):
    first, second = built(home), reopened(home)
    for table, cubes in ((first, 1), (second, 2)):
        for _ in range(cubes):
            set_down(table.box, CUBE, 100)
        table.keep()
    assert sorted(len(read_table(path).value.layout) for path in own_tables(home)) == [5, 6]


def test_a_full_disk_is_told_of_once_and_the_table_is_saved_when_there_is_room(home):
    table = built(home)
    with full_disk():
        for x in (100, 130):
            set_down(table.box, CUBE, x)
            table.keep()
    assert ["No space" in str(each) for each in table.file.warnings] == [True]
    assert len(reopened(home).box.poses) == 4
    table.file.try_saving()
    assert len(reopened(home).box.poses) == 6


def test_a_table_is_sent_standing_and_a_friend_imports_it(home, tmp_path):
    table = built(home)
    standing = places(table.box)
    table.rename("Ann's gate")
    shoot(table.box, (-28, 0, 8))
    calm(table.box)
    table.keep()
    import_file(tmp_path / "friend", table.send())
    theirs = reopened(tmp_path / "friend")
    assert theirs.name == "Ann's gate" and places(theirs.box) == standing


def test_a_file_from_elsewhere_is_never_changed(home, tmp_path):
    path = Path(shutil.copy(VERSION_1, tmp_path))
    table = OpenTable(home, read_any(path).value, path)
    table.box.put_back()
    set_down(table.box, CUBE, 200)
    table.keep()
    assert path.read_bytes() == VERSION_1.read_bytes() and len(reopened(home).box.poses) == 5


def test_a_piece_caught_inside_another_is_saved_on_top_of_it(tmp_path):
    poses = {Piece(Kind.CUBE, 0, x): CUBE.pose((x, 0)) for x in (0, 5, 50)}
    path = tmp_path / "t.json"
    path.write_bytes(encode_table(SavedTable.of(poses, Knockdowns(), "")))
    poses = [placed.pose for placed in read_table(path).value.layout]
    assert [pose.x for pose in poses] == [0, 5, 50]
    assert sorted(pose.z for pose in poses) == [8, 8, 24]


def test_a_challenge_opens_as_its_pieces():
    table = read_any(Path(__file__).parents[1] / "implosion/challenge-version-1.json").value
    assert {"imp", "screen"} <= {placed.piece for placed in table.layout}


def write(path, poses):
    layout = [{"piece": "cube", "pose": [*pose, 1, 0, 0, 0]} for pose in poses]
    path.write_text(json.dumps({"format": "toppletop-table", "version": 1, "layout": layout}))
    return path


def test_a_piece_that_a_file_leaves_in_the_air_falls(tmp_path):
    box = read_table(write(tmp_path / "t.json", [(0, 0, 60)])).value.opened()
    box.run_to_rest()
    assert [pose.z for pose in box.poses.values()] == pytest.approx([8], abs=0.1)


@pytest.mark.parametrize(
    ("poses", "cause"),
    [
        ([(0, 0, 8), (50, 0, 8), (5, 0, 8)], "pieces 1 and 3 overlap"),
        ([(0, float("nan"), 8)], "finite|NaN"),
        ([(0, 0, 8)] * (MOST_PIECES + 1), f"a table holds {MOST_PIECES}"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, poses, cause):
    with pytest.raises(BadFileError, match=rf"t\.json: .*({cause})"):
        read_any(write(tmp_path / "t.json", poses))


def test_a_table_opens_asleep_as_it_was_left_unless_its_file_has_been_changed(tmp_path):
    box, path = ToyBox(Snapshot(ladder(60))), tmp_path / "lean.json"
    content = encode_table(SavedTable.of(box.poses, box.knockdowns, ""))
    path.write_bytes(content)
    assert read_table(path).value.opened().is_settled
    path.write_bytes(content.replace(b"70.0,", b"170.0,"))
    (edited := read_table(path).value.opened()).run_to_rest()
    assert max(pose.z for pose in edited.poses.values()) < 75
