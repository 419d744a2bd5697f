"""Nothing that the game keeps or sends says where it is on this computer, and nothing piles up."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from match.files.file_names import titled_apart
from match.files.home import without_account
from match.files.storage import tidy_up
from match.games import begin_series, next_match
from match.plunder.editor.drafting import Drafting, drafts
from match.plunder.maps import map_path, shipped_map, shipped_path
from match.plunder.own_maps import keep_map, send_map
from match.saves.exchange import export_game
from match.saves.index import SaveIndex
from match.series import Arrangement
from match.settings import LastTable, Settings, SettingsFile
from match.setup import setup_for
from tests.match.evenings import played

OLD_DRAFT = next(Path(__file__).parents[1].glob("releases/c95941a/folder/drafts/*"))


def test_no_file_in_the_folder_holds_a_path(home, tmp_path):
    own, setup = keep_map(home, shipped_map("outpost")), setup_for("plunder", ["Ann", "Bo"], 1)
    first = begin_series(setup, ["plunder"] * 3, {"plunder": Arrangement(str(own))})
    played(home, first)
    played(home, next_match(first), 3)
    index = SaveIndex(home)
    export_game(index, index.read().games[0], "ours")
    SettingsFile(home).save(Settings(last_tables={"plunder": LastTable(str(own), players=2)}))
    (elsewhere := tmp_path / "city.json").write_bytes(own.read_bytes())
    for path in (own, elsewhere):
        drafting = Drafting.of_file(home, path)
        drafting.change(replace(drafting.sketch, name="Changed"))
        drafting.keep_draft()
    files = [path for path in home.rglob("*") if path.is_file()]
    assert len(files) == 9
    assert [path for path in files if tmp_path.name.encode() in path.read_bytes()] == []
    assert map_path(SettingsFile(home).value.last_tables["plunder"].map_name) == own


@pytest.mark.parametrize(
    "folder", ["/home/ann/Toppletop/maps/", "C:\\Users\\Ann\\Toppletop\\maps\\"]
)
def test_a_path_from_any_system_is_cut_down(folder):
    assert Arrangement(f"{folder}Ñoño 2.json").map == "maps/Ñoño 2.json"


def test_a_shipped_map_is_still_found_beside_an_own_one_of_its_name(home):
    own = keep_map(home, shipped_map("mudwater")).rename(home / "maps/mudwater.json")
    for path in (own, shipped_path("mudwater")):
        assert map_path(Arrangement(str(path)).map_name) == path


def test_a_map_that_was_once_a_draft_is_sent_without_its_path(home):
    sent = json.loads(send_map(home, OLD_DRAFT).read_bytes())
    assert sent | {"draft_of": None} == json.loads(OLD_DRAFT.read_bytes()) | {"draft_of": None}
    assert "draft_of" not in sent


def test_a_draft_never_replaces_a_map_that_has_changed_since(home):
    own = keep_map(home, shipped_map("outpost"))
    drafting = Drafting.of_file(home, own)
    drafting.change(drafting.sketch.without_line(drafting.sketch.roads[0]))
    drafting.keep_draft()
    own.write_bytes(changed := own.read_bytes().replace(b"Goblin", b"Gobble"))
    assert Drafting.of_draft(home, *drafts(home)).save() != own and own.read_bytes() == changed


def test_a_log_leaves_the_account_out():
    log = without_account(f"{Path.home() / 'a.py'} {str(Path.home() / 'b.json')!r}")
    assert log.count("~") == 2 and str(Path.home()) not in log


def test_what_a_killed_game_left_is_cleared_from_every_folder(home):
    parts = [home / name / ".toppletop-1.part" for name in ("", "tables", "exported", "cache")]
    for part in parts:
        part.parent.mkdir(parents=True, exist_ok=True)
        part.touch()
        os.utime(part, (0, 0))
    (fresh := home / "tables/.toppletop-2.part").touch()
    tidy_up(home)
    assert list(home.rglob("*.part")) == [fresh]


def test_namesakes_keep_their_numbers_in_any_order_and_when_one_goes():
    paths = [
        Path(f"{stem}.json") for stem in ("table", "table 2", "table 10", "Area 51", "Area 51 2")
    ]
    titles = dict(zip(paths, ["Mine"] * 3 + ["Area 51"] * 2, strict=True))
    shown = ["Mine", "Mine (2)", "Mine (10)", "Area 51", "Area 51 (2)"]
    assert titled_apart(titles) == titled_apart(dict(reversed(titles.items())))
    assert [titled_apart(titles)[path] for path in paths] == shown
    del titles[paths[0]]
    assert [titled_apart(titles)[path] for path in paths[1:]] == shown[1:]
