"""Maps as they are drawn: on the board, in the editor's files, and as the bots judge them."""

import json
import math
import shutil
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest

from match.files.file_names import file_stem
from match.plunder.editor.drafting import Drafting, drafts
from match.plunder.editor.sketch import Sketch
from match.plunder.editor.sketch_file import read_sketch
from match.plunder.layout import Layout
from match.plunder.maps import city_document, read_city
from rules.errors import BadFileError, SetupError
from rules.plunder.city import City, Quarter
from rules.plunder.landmarks import Landmark
from tests.match.disks import full_disk
from tests.match.reading import find_map, load_map

TOWN = Path(__file__).with_name("town.json")


def scattered(seed):
    chance = Random(seed)
    count = chance.randint(4, 16)
    quarters = [Quarter(str(n), "", chance.random(), chance.random()) for n in range(count)]
    roads = [(str(n), str(chance.randrange(n))) for n in range(1, count)]
    return City("", quarters, "0", "1", roads)


@pytest.mark.parametrize("city", [load_map(TOWN), *map(scattered, range(12))])
def test_the_board_keeps_bearings_and_no_line_runs_under_a_quarter(city):
    layout = Layout(city)
    drawn = [complex(quarter.x, quarter.y) for quarter in city.quarters]
    shown = [complex(*centre) for centre in layout.centres_mm]
    nearest = [
        (n, min(set(range(len(city))) - {n}, key=lambda other: abs(drawn[other] - drawn[n])))
        for n in range(len(city))
    ]
    for one, other in [*city.road_lines, *city.alley_lines, *nearest]:
        turn = (shown[other] - shown[one]) / (drawn[other] - drawn[one])
        assert abs(np.angle(turn, deg=True)) <= 25
    assert min(abs(one - other) for one, other in combinations(shown, 2)) > 2 * layout.radius_mm
    for lines, curve in ((city.road_lines, layout.road), (city.alley_lines, layout.alley)):
        for line in lines:
            way = curve(*line)
            fine = np.vstack([way[:-1] + np.diff(way, axis=0) * share for share in (0, 0.3, 0.7)])
            for other in set(range(len(city))) - set(line):
                assert np.hypot(*(fine - layout.centres_mm[other]).T).min() > layout.radius_mm


@pytest.mark.parametrize(
    ("name", "landmark"),
    [
        ("Toad Pond", "pond"),
        ("Rust Forge", "forge"),
        ("Bone Bridge", "bridge"),
        ("Tinkers' Lane", "forge"),
        ("Hill Primary School", "hall"),
        ("Puente de los Huesos", "bridge"),
        ("JARDÍN", "garden"),
    ],
)
def test_a_name_gives_a_landmark(name, landmark):
    assert Quarter("a", name, 0, 0).shown_landmark == landmark


def test_with_no_telling_name_the_id_gives_one_by_a_fixed_rule():
    landmarks = [Quarter(f"Q{n}", "小明", 0, 0).shown_landmark for n in range(60)]
    assert len(set(landmarks)) > 15 and Landmark.GATE not in landmarks


@pytest.mark.parametrize(
    ("word", "read"), [*((each, each) for each in Landmark), (" Bone Yard", "bone_yard")]
)
def test_a_chosen_landmark_wins_and_is_kept(word, read):
    document = json.loads(TOWN.read_text())
    document["quarters"][4]["landmark"] = str(word)
    assert read_city(city_document(read_city(document))).quarters[4].shown_landmark == read


def test_keys_that_we_dont_know_survive_a_save(home):
    document = json.loads(TOWN.read_text()) | {"author": {"name": "Zoë", "age": 7}}
    document["quarters"][1] |= {"biscuits": [1, 2], "landmark": 12}
    document["Yellow"] = document.pop("yellow")
    home.mkdir(exist_ok=True)
    (file := home / "town.json").write_text("// Ours\n" + json.dumps(document))
    drafting = Drafting.of_file(home, file)
    assert "the landmark '12' is ignored" in str(drafting.draft.warnings[0])
    drafting.change(drafting.sketch.without_quarter("church"))
    saved = json.loads(drafting.save().read_bytes())
    assert saved["author"] == document["author"] and saved["quarters"][1] == document["quarters"][1]
    assert saved["yellow"] == [["park", "pool"]] and "Yellow" not in saved
    assert next(home.glob("town.json*.bak")).read_text().startswith("// Ours")


def test_a_map_that_cant_be_played_yet_is_saved_and_opened_again(home):
    sketch = Sketch("a/../b").with_new_quarter("x", 0, 0).with_new_quarter("y", 1, 0)
    path = Drafting(home, sketch).save()
    assert path == home / "maps/a b.json"
    assert replace(read_sketch(path).value, quarter_notes={}) == sketch
    assert Drafting(home, sketch).save().name == "a b 2.json"
    assert Drafting(home, Sketch("Outpost")).save().name == "Outpost 2.json"


def test_a_sketch_has_a_fatal_problem_exactly_when_it_is_no_city():
    chance, sketch, playable = Random(3), Sketch(), 0
    for _ in range(600):
        ids = [quarter.id for quarter in sketch.quarters]
        if len(ids) < 3:
            sketch = sketch.with_new_quarter("", chance.random(), chance.random())
        else:
            one, other = chance.sample(ids, 2)
            sketch = chance.choice(
                [
                    *[sketch.with_line((one, other), alley=chance.random() < 0.2)] * 4,
                    sketch.without_line((one, other)),
                    sketch.with_start(one),
                    sketch.with_treasury(one),
                    sketch.without_quarter(one),
                ]
            )
        if any(problem.fatal for problem in sketch.problems()):
            with pytest.raises(SetupError):
                sketch.city()
        else:
            playable += len(sketch.city()) > 0
    assert playable > 30


def test_a_gesture_is_undone_as_one_and_undoing_to_the_saved_map_drops_the_draft(home):
    drafting = Drafting(home, Sketch())
    for name in ("T", "To", "Town"):
        drafting.change(replace(drafting.sketch, name=name), "typing")
        drafting.keep_draft()
    assert [read_sketch(path).value.name for path in drafts(home)] == ["Town"]
    drafting.undo()
    drafting.keep_draft()
    assert not (drafting.history.can_undo or drafting.is_unsaved or drafts(home))
    drafting.redo()
    assert drafting.sketch.name == "Town"


def test_a_draft_that_couldnt_be_written_is_at_the_next_chance(home):
    drafting = Drafting(home, Sketch())
    with full_disk():
        for name in ("To", "Town"):
            drafting.change(Sketch(name))
            drafting.keep_draft()
    assert (drafts(home), len(drafting.draft.warnings)) == ([], 1)
    drafting.draft.try_saving()
    assert Drafting.of_draft(home, *drafts(home)).sketch.name == "Town"


def test_a_note_that_gets_a_warning_doesnt_have_the_draft_copied_at_each_change(home):
    drafting = Drafting(home, Sketch())
    for name in ("T", "To", "Town"):
        drafting.change(Sketch(name, notes={"yelow": []}))
        drafting.keep_draft()
    assert list((home / "drafts").iterdir()) == drafts(home) and read_sketch(*drafts(home)).warnings


def test_a_damaged_draft_is_set_aside(home):
    (home / "drafts").mkdir(parents=True)
    (home / "drafts/map.json").write_text("{")
    with pytest.raises(BadFileError, match="set aside"):
        Drafting.of_draft(home, *drafts(home))
    assert not drafts(home) and [path.read_text() for path in (home / "drafts").iterdir()] == ["{"]


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
def test_a_draft_follows_the_players_folder(home, tmp_path, carry):
    drafting = Drafting(old := tmp_path / "old", Sketch("Town"))
    drafting.save()
    drafting.change(Sketch("City"))
    drafting.keep_draft()
    carry(old, home)
    assert Drafting.of_draft(home, *drafts(home)).save() == home / "maps/Town.json"
    assert read_sketch(home / "maps/Town.json").value.name == "City"


def test_a_file_that_another_program_changed_is_left_alone(home):
    drafting = Drafting(home, Sketch("Town"))
    path = drafting.save()
    path.write_bytes(TOWN.read_bytes())
    assert drafting.save() != path and path.read_bytes() == TOWN.read_bytes()


@pytest.mark.parametrize(
    ("typed", "stem"),
    [("Zoë’s 小明", "Zoë s 小明"), ("..\\x:*?\0", "x"), ("con", "map con"), (" . ", "map")],
)
def test_a_name_stays_text_in_a_file_name(typed, stem):
    assert file_stem(typed, "map") == stem


def test_a_players_own_map_wins_over_a_new_one_but_not_a_released_one(home):
    (home / "maps").mkdir(parents=True)
    assert find_map("new-goblinopolis").name == "New Goblinopolis"
    for name in ("new-goblinopolis", "outpost"):
        (home / f"maps/{name}.json").write_bytes(TOWN.read_bytes())
    assert find_map("new-goblinopolis").name == "Our Town"
    assert (find_map("outpost").name, find_map().name) == ("Goblin Outpost", "Goblinopolis")


def test_the_editor_fits_any_numbers_on_the_sheet():
    from scenes.plunder.editor.plan import Fit

    for size in (1e-300, 1e-3, 2, 1e6, 1e308):
        quarters = tuple(Quarter(str(n), "", size * n, -size * n / 2) for n in (-1, 0, 1))
        fit = Fit.of(Sketch(quarters=quarters))
        assert 100 < math.hypot(*fit.to_mm(size, -size / 2)) < 345
        assert fit.to_mm(*fit.from_mm((50, 20))) == pytest.approx((50, 20), abs=0.5)
