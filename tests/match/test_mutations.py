"""Damaged copies of real files either load, and then work, or get a message that names them."""

import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from match.plunder.layout import Layout
from match.plunder.maps import load_map, shipped_path
from match.record import encode, load_match, to_document
from rules.errors import BadFileError

ODD_NUMBERS = [0, -1, 1, 7, 0.5, 10**30, -1e308, 1e308, 1e-320, float("nan"), float("inf")]
ODD_TEXTS = ["", " ", "A1", "T", "move A2", "\x1b[2J{x}", "\ud800", "x" * 5000]
ODD_VALUES = st.sampled_from([*ODD_NUMBERS, *ODD_TEXTS, None, True, [], [[]], [0] * 500, {}])


def use_game(path):
    match = load_match(path)
    match.check_invariants()
    json.dumps(match.summary(), allow_nan=False)
    encode(to_document(match))


def use_map(path):
    assert Layout(load_map(path)).radius_mm > 0


SAMPLES = [(shipped_path("outpost"), use_map)] + [
    (path, use_game) for path in sorted(Path(__file__).parent.glob("*/game-version-*.json"))
]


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


@pytest.mark.parametrize(("sample", "use"), SAMPLES, ids=[path.parent.name for path, _ in SAMPLES])
@settings(derandomize=True, max_examples=250, deadline=None, database=None)
@given(data=st.data())
def test_a_damaged_file_loads_or_is_explained(tmp_path_factory, sample, use, data):
    path = tmp_path_factory.getbasetemp() / "damaged.json"
    path.write_bytes(damaged(data, sample))
    try:
        use(path)
    except BadFileError as error:
        message = str(error)
        assert message.startswith(f"{path}: ")
        assert message.isprintable()
        assert len(message) < len(str(path)) + 400
