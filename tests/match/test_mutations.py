"""Damaged copies of real files either load, and then work, or get a message that names them."""

import json
import shutil
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from match.autosave import Autosave
from match.challenges.files import encode_challenge, read_any, read_challenge
from match.challenges.machine import attempt_at
from match.challenges.solution import STEADY_PLAYER
from match.implosion.lab import read_trials
from match.plunder.editor.sketch_file import read_sketch, sketch_text
from match.plunder.layout import Layout
from match.plunder.maps import read_map, shipped_path
from match.record import encode, read_match, to_document
from match.saves.folder import games_folder
from match.saves.people import PeopleFile
from match.saves.stars import StarsFile
from match.settings import SettingsFile
from match.toybox.saved import encode_table
from rules.errors import BadFileError
from scenes.engine.placement import Area, kept_area, placed
from tests.match.evenings import games_in, plunder

ODD_NUMBERS = [0, -1, 1, 7, 0.5, 10**30, -1e308, 1e308, 1e-320, float("nan"), float("inf")]
ODD_TEXTS = ["", " ", "A1", "T", "move A2", "\x1b[2J{x}", "\ud800", "x" * 5000]
ODD_VALUES = st.sampled_from([*ODD_NUMBERS, *ODD_TEXTS, None, True, [], [[]], [0] * 500, {}])


def use_game(path):
    match = read_match(path)
    match.check_invariants()
    json.dumps(match.summary(), allow_nan=False)
    encode(to_document(match))


def use_map(path):
    assert Layout(read_map(path).value).radius_mm > 0


def use_draft(path):
    assert sketch_text(read_sketch(path).value)


def use_table(path):
    table = read_any(path).value
    box = table.opened()
    box.put_back()
    box.tick()
    assert encode_table(table)


def use_built(path):
    challenge = read_challenge(path).value
    attempt_at(challenge, STEADY_PLAYER).tick()
    assert encode_challenge(challenge)


def use_window(path):
    area = kept_area(path.parent)
    assert area is None or placed(area, (1280, 720), [Area(0, 0, 1920, 1080)], 1).width <= 1920


def use_kept(kind):
    """It never raises, and whatever it has kept can be saved and read again with no warning."""

    def use(path):
        file = kind(path.parent)
        assert all(str(warning).isprintable() for warning in file.warnings)
        file.write()
        again = kind(path.parent)
        assert again.value == file.value and (not again.warnings or "newer" in str(file.trouble))

    return use


def use_beside_a_game(path):
    home = path.parents[path.parent.name == "cache"]
    games_folder(home).mkdir()
    shutil.copy(HERE / "plunder/no-seed.json", games_folder(home))
    Autosave.begin(plunder(), home).close()
    assert len(games_in(home).games) == 2


HERE = Path(__file__).parent
RELEASED = HERE.parent / "releases/1792c92/folder"
# Each real file, where it is put, and what is done with it.
SAMPLES = {
    "map": (shipped_path("outpost"), "map.json", use_map),
    **{
        f"{path.parent.name} {path.stem}": (path, "game.json", use_game)
        for path in sorted(HERE.glob("*/game-version-*.json"))
    },
    "series": (HERE / "series-with-identity.json", "game.json", use_game),
    "draft": (next(RELEASED.glob("drafts/*")), "draft.json", use_draft),
    "lab": (HERE.parent / "physics/implosion/cases/slide-trips.lab.json", "lab.json", read_trials),
    "lab layout": (HERE / "lab-version-2.json", "lab.json", read_trials),
    "challenge": (HERE / "implosion/challenge-version-1.json", "challenge.json", use_built),
    "seated challenge": (HERE / "challenges/challenge-version-3.json", "c.json", use_built),
    "built challenge": (HERE / "challenges/challenge-version-2.json", "c.json", use_built),
    "people's stars": (HERE / "stars-version-2.json", "stars.json", use_kept(StarsFile)),
    "table": (HERE / "toybox/table-version-1.json", "table.json", use_table),
    "table built on": (HERE / "toybox/table-version-2.json", "table.json", use_table),
    "settings": (RELEASED / "settings.json", "settings.json", use_kept(SettingsFile)),
    "stars": (RELEASED / "stars.json", "stars.json", use_kept(StarsFile)),
    "people": (HERE / "people-version-1.json", "people.json", use_kept(PeopleFile)),
    "window": (RELEASED / "window.json", "window.json", use_window),
    "played": (HERE / "played-version-1.json", "played.json", use_beside_a_game),
    "index": (HERE / "index-version-3.json", "cache/games.json", use_beside_a_game),
}


@cache
def text_of(sample):
    return sample.read_text("utf-8")


def damage_a_value(data, document):
    parent = document
    while True:
        key = data.draw(
            st.sampled_from(list(parent if type(parent) is dict else range(len(parent))))
        )
        child = parent[key]
        if not (child and isinstance(child, dict | list) and data.draw(st.integers(0, 4)) < 4):
            break
        parent = child
    harm = data.draw(st.sampled_from(["replace", "replace", "delete", "repeat"]))
    if harm == "delete":
        del parent[key]
    elif harm == "repeat" and isinstance(parent, list):
        parent.insert(key, child)
    else:
        parent[key] = json.loads(json.dumps(data.draw(ODD_VALUES)))


def damaged(data, sample):
    if data.draw(st.integers(0, 4)) == 4:
        good = text_of(sample).encode()
        cut = data.draw(st.integers(0, len(good)))
        return good[:cut] + data.draw(st.binary(max_size=3)) + good[cut + 1 :] * (cut % 2)
    document = json.loads(text_of(sample))
    for _ in range(data.draw(st.integers(1, 2))):
        damage_a_value(data, document)
    return json.dumps(document).encode()


@pytest.mark.parametrize("kind", SAMPLES)
@pytest.mark.parametrize("files", [40, pytest.param(400, marks=pytest.mark.soak)])
def test_a_damaged_file_loads_or_is_explained(tmp_path_factory, kind, files):
    sample, name, use = SAMPLES[kind]

    @settings(derandomize=True, max_examples=files, deadline=None, database=None)
    @given(data=st.data())
    def check(data):
        path = tmp_path_factory.mktemp("damaged") / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(damaged(data, sample))
        loads_or_is_explained(use, path)

    check()


def loads_or_is_explained(use, path):
    try:
        use(path)
    except BadFileError as error:
        message = str(error)
        assert message.startswith(f"{path}: ")
        assert message.isprintable()
        assert len(message) < len(str(path)) + 400
