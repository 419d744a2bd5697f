import os
from dataclasses import dataclass
from typing import Literal

import pytest

from match.files import FileFormat, convert
from match.record import Envelope
from rules.errors import BadFileError

HEAD = b'{"format": "thing", "version": 1'


def read(path, data=None):
    if data is not None:
        path.write_bytes(data)
    return FileFormat("thing", 1, 2_000_000).read(path, lambda document, _: document).value


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "the file is empty"),
        (HEAD, "line 1, column 33: the JSON is cut off"),
        (HEAD + b', "a": "b', "cut off"),
        (HEAD + b",,\n}", "a key in quotes should come here"),
        (HEAD + b"\n/* note\n}", "line 2, column 1: this comment isn’t closed"),
        (b"{'format: 1}", "this quote isn’t closed"),
        (HEAD + b',\n"a": "caf\x81\xd8\xd8"}', "the text is not UTF-8"),
        (HEAD + b', "a": ["Ann, "Bo", "Cy"]}', "a closing quote seems to be missing after 'Ann'"),
        ("“".encode() * 600_000, "this quote isn’t closed"),
        (b"/* " * 600_000, "this comment isn’t closed"),
        (b"[" * 500_000, "nested too deeply"),
        (b" " * 2_000_001, "the limit is 2 MB"),
        (b"[" + b"[]," * 600_000, "the limit is 1200000 entries"),
        (b"[1]", "not a thing file"),
        (b'{"format": "other\\u001b[2J"}', r"its format is 'other\\x1b\[2J'"),
        (b'{"format": "thing"}', '"version" is missing'),
        (b'{"format": "thing", "version": true}', "version: expected a number"),
        (b'{"format": "thing", "version": 2}', "made by a newer Toppletop"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_gets_a_message_with_its_name_and_the_cause(tmp_path, data, cause):
    with pytest.raises(BadFileError, match=r"a \{b\}.json: .*" + cause):
        read(tmp_path / "a {b}.json", data)


def test_what_is_not_a_file_is_refused_without_waiting(tmp_path):
    with pytest.raises(BadFileError, match="a folder"):
        read(tmp_path)
    with pytest.raises(BadFileError, match="no such file"):
        read(tmp_path / "missing")
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        with pytest.raises(BadFileError, match="not an ordinary file"):
            read(tmp_path / "pipe")


@pytest.mark.parametrize("number", [b"NaN", b"-Infinity", b"1e999", b"9" * 5000], ids=len)
def test_a_number_that_is_not_finite_is_named_by_its_place(tmp_path, number):
    document = read(tmp_path / "file", HEAD + b', "sizes": [1, ' + number + b"]}")
    with pytest.raises(BadFileError, match=r"sizes\[1\]: .*isn't finite"):
        convert(document["sizes"], list[float], "sizes")


def test_a_repeated_key_is_refused_only_if_it_is_ambiguous(tmp_path):
    document = read(tmp_path / "file", HEAD + b', "a": 1, "a": 1, "b": 1, "b": 2}')
    assert convert(document["a"], int, "a") == 1
    with pytest.raises(BadFileError, match=r"b: .*the key twice"):
        convert(document["b"], int, "b")


@dataclass
class Shelf:
    toys: tuple[Literal["cube", "card"], ...] | None


def test_an_unknown_word_is_answered_with_the_known_ones():
    with pytest.raises(BadFileError, match=r"toys\[1\]: 'Cub' is unknown: use card, cube$"):
        convert({"toys": ["cube", "Cub"]}, Shelf)
    seats = [{"colour": "red", "hand": "\x1b" + "wobbly" * 100}]
    with pytest.raises(
        BadFileError, match=r"hand: '\\x1bwob.*: use steady, gentle, normal, shaky$"
    ):
        convert({"game": "plunder", "players": [], "seats": seats}, Envelope)


def test_a_whole_number_may_have_a_point(tmp_path):
    assert convert(read(tmp_path / "file", HEAD + b', "a": 7.0}')["a"], int) == 7


def test_half_a_surrogate_pair_becomes_a_stand_in(tmp_path):
    document = read(tmp_path / "file", HEAD + rb', "a": "\ud83d\ude00 \ud83d \\ud83d"}')
    assert document["a"] == "😀 \ufffd \\ud83d"
