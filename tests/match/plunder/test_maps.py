import json
import math
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest

from match.plunder.bearings import Bearings
from match.plunder.layout import Layout
from match.plunder.maps import RELEASED, SHIPPED, city_document, read_city
from match.plunder.spreading_out import eased
from match.plunder.ways import CITY_RADIUS_MM
from rules.errors import BadFileError, SetupError
from rules.plunder.generator import generate_city
from tests.match.reading import find_map, load_map
from tests.rules.plunder.positions import TOWN


def town(**changes):
    return city_document(TOWN) | changes


def with_quarter(number, **changes):
    document = town()
    document["quarters"][number] |= changes
    return document


def load(folder, document):
    path = folder / "town.json"
    path.write_text(json.dumps(document))
    return load_map(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_map_as_people_save_it_loads_like_a_clean_one(tmp_path, encoding):
    clean = with_quarter(1, name="Café Żółć 小")
    messy = with_quarter(1, name="Café Żółć 小", colour="red") | {"notes": [math.nan]}
    path = tmp_path / "ville é.json"
    path.write_text(json.dumps(messy, ensure_ascii=False, indent=2), encoding, newline="\r\n")
    assert city_document(load_map(path)) == clean


def test_a_line_given_twice_counts_once_and_in_both_colours_is_blue(tmp_path):
    document = town()
    document["blue"].append(["B", "A"])
    document["yellow"] += [["B", "A"], ["C", "A"]]
    assert city_document(load(tmp_path, document)) == town()


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (town(yellow=[["A", "C"], ["A", "Z"]]), r"yellow\[1\]: there is no quarter 'Z'"),
        (town(yellow=[["A", "A"]]), r"yellow\[0\]: the line joins 'A' to itself"),
        (town(yellow=[["A", "B", "C"]]), r"yellow\[0\]: expected a list of length 2"),
        (with_quarter(2, id="A"), r"quarters\[2\]: the id 'A' is repeated"),
        (with_quarter(2, id="C\u00a01"), r"quarters\[2\]: .* holds white space"),
        (with_quarter(2, x=math.nan), r"quarters\[2\] \('C'\): x: .*isn't finite"),
        (with_quarter(2, y=10**400), r"quarters\[2\] \('C'\): y: .*isn't finite"),
        (with_quarter(2, y="3"), r"quarters\[2\] \('C'\): y: expected a number, got text"),
        (with_quarter(2, y=True), r"quarters\[2\] \('C'\): y: expected a number"),
        (town(treasury="X"), "treasury: there is no quarter 'X'"),
        (town(start="T"), "start: 'T' is the treasury"),
        (town(blue=[["A", "B"], ["B", "C"], ["C", "D"]]), "treasury: 'T' can't be reached"),
        (town(blue=[["A", "B"], ["B", "D"], ["D", "T"]]), r"quarters\[2\]: 'C' can't be reached"),
        (town(quarters=[0] * 1001), "quarters: there are 1001, and the limit is 1000"),
        (town(blue=[0] * 10_000), "blue and yellow: .* the limit is 10000"),
        ({k: v for k, v in town().items() if k != "treasury"}, '.*missing .* "treasury"'),
    ],
)
def test_a_fault_is_named_with_its_file_and_entry(tmp_path, document, message):
    with pytest.raises(BadFileError, match="town.json: " + message):
        load(tmp_path, document)


def test_the_largest_map_allowed_loads(tmp_path):
    assert len(load(tmp_path, city_document(generate_city(1000, Random(1))))) == 1000


def test_maps_are_found_by_name_by_file_and_in_the_maps_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TOPPLETOP_HOME", str(tmp_path))
    (tmp_path / "maps").mkdir()
    load(tmp_path / "maps", town())
    assert [len(find_map(name)) for name in RELEASED] == [25, 15, 44]
    for name in ("town", "town.json", str(tmp_path / "maps" / "town.json")):
        assert find_map(name).name == "Town"
    with pytest.raises(BadFileError, match=r"no map 'atlantis'.* sprawl, .*'town'"):
        find_map("atlantis")


@pytest.mark.parametrize(
    "place",
    [
        lambda n: (n % 7 * 1e-9, n // 7 * 1e-9),
        lambda n: (0, 0),
        lambda n: (n, 0),
        lambda n: ((-1) ** n * 1.7e308, n),
        lambda n: (n % 7, n // 7) if n else (1e9, 1e9),
    ],
    ids=["tiny", "all in one place", "in a row", "huge", "one far away"],
)
@pytest.mark.parametrize("count", [2, 40])
def test_any_coordinates_give_quarters_that_fit_the_table_and_stand_apart(place, count):
    document = city_document(generate_city(count, Random(1)))
    for number, quarter in enumerate(document["quarters"]):
        quarter["x"], quarter["y"] = place(number)
    layout = Layout(read_city(document))
    assert layout.radius_mm > 18
    for one, other in combinations(layout.centres_mm, 2):
        assert math.dist(one, other) > 2 * layout.radius_mm
        assert max(math.hypot(*one), math.hypot(*other)) + layout.radius_mm < CITY_RADIUS_MM + 0.01


@pytest.mark.parametrize("name", SHIPPED)
def test_easing_gives_quarters_more_room_and_leaves_the_map_recognisable(name):
    city = find_map(name)
    layout = Layout(city)
    drawn = np.array([(quarter.x, quarter.y) for quarter in city.quarters])
    for axis in (0, 1):
        assert np.corrcoef(drawn[:, axis], layout.centres_mm[:, axis])[0, 1] > 0.98
    assert layout.radius_mm > 30


def test_easing_never_makes_lines_cross():
    # The huddle at the top would push its lowest quarter through the long line below it.
    points = np.array([(-0.9, 0), (0.9, 0), (0, 0.02), (-0.1, 0.2), (0.1, 0.2), (0, 0.3)])
    lines = [(0, 1), (2, 5), (3, 4)]
    left, right, lowest, *_ = eased(points, lines, 0.7, Bearings(points, lines))
    assert lowest[1] > (left[1] + right[1]) / 2


def test_the_manuals_example_is_a_map():
    manual = (Path(__file__).parents[3] / "docs" / "formats.md").read_text("utf-8")
    city = read_city(json.loads(manual.split("```json")[1].split("```")[0]))
    assert (city.name, len(city), len(city.alley_lines)) == ("Hamlet", 4, 1)


def test_a_missing_treasury_and_a_name_for_an_id_are_explained():
    document = city_document(find_map("outpost"))
    with pytest.raises(SetupError, match="it has no treasury yet"):
        read_city(document | {"treasury": ""})
    with pytest.raises(SetupError, match="That is a name: write 'A2'"):
        read_city(document | {"yellow": [["A1", "Rat Market"]]})
