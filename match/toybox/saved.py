"""A saved table: what is on it, and what Put back would bring back."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from match.files import Document, FileFormat, Loaded, convert, naming
from match.files.complaints import Warnings
from match.layouts import check_layout
from match.toybox.box import ToyBox
from match.toybox.history import MOST_PUT_BACKS, Blows, Snapshot
from physics.table.layout import Layout, Placed, layout_of, poses_of
from rules.errors import BadFileError
from rules.text import printable

TABLE_FILE = FileFormat("toppletop-table", 1, limit_bytes=1_000_000)
LONGEST_NAME = 40
_RAISE_MM = 1.0


@dataclass(frozen=True)
class SavedTable:
    layout: Layout
    name: str = ""
    before_blows: Annotated[tuple[Layout, ...], Meta(max_length=MOST_PUT_BACKS)] = ()
    ruined: bool = False

    @classmethod
    def of(cls, box: ToyBox, name: str) -> "SavedTable":
        before = tuple(_openable(layout_of(each.poses)) for each in box.blows.before)
        return cls(_openable(layout_of(box.poses)), name, before, box.blows.is_ruined)

    @property
    def at_its_best(self) -> Layout:
        """For its picture: as it stood, if it has only been knocked down since."""
        return self.before_blows[-1] if self.ruined else self.layout

    def opened(self) -> ToyBox:
        *before, now = (
            Snapshot(poses_of(each), is_untried=True) for each in (*self.before_blows, self.layout)
        )
        return ToyBox(now, Blows(tuple(before), self.ruined))


@lru_cache(maxsize=2 * MOST_PUT_BACKS)
def _openable(layout: Layout) -> Layout:
    """A piece that was caught deep in another is raised clear, and falls when the file is opened.

    One that was on its way off the table is left out.
    """
    while True:
        try:
            return check_layout(layout)
        except BadFileError as error:
            pieces = list(layout)
            if "second" in error.values:
                pair = (convert(error.values[key], int) - 1 for key in ("first", "second"))
                upper = max(pair, key=lambda index: layout[index].pose.z)
                pose = pieces[upper].pose
                pieces[upper] = replace(pieces[upper], pose=pose._replace(z=pose.z + _RAISE_MM))
            else:
                del pieces[convert(error.values["number"], int) - 1]
            layout = tuple(pieces)


def read_table(path: Path) -> Loaded[SavedTable]:
    """Raises a ToppletopError."""
    return TABLE_FILE.read(path, _interpret)


def _interpret(document: Document, warnings: Warnings) -> SavedTable:
    table = convert(document, SavedTable, warnings=warnings)
    with naming("layout"):
        layout = check_layout(table.layout)
    with naming("before_blows"):
        before = tuple(map(check_layout, table.before_blows))
    name = printable(table.name[:LONGEST_NAME])
    return SavedTable(layout, name, before, table.ruined and bool(before))


def encode_table(table: SavedTable) -> bytes:
    """A piece on each line."""
    values = {
        "format": json.dumps(TABLE_FILE.name),
        "version": TABLE_FILE.version,
        "name": json.dumps(table.name, ensure_ascii=False),
        "layout": _lines(table.layout),
    }
    if table.before_blows:
        values["before_blows"] = f"[{', '.join(map(_lines, table.before_blows))}]"
        values["ruined"] = json.dumps(table.ruined)
    body = ",\n".join(f'  "{key}": {value}' for key, value in values.items())
    return f"{{\n{body}\n}}\n".encode()


def _lines(layout: Layout) -> str:
    return "[" + ",".join(f"\n    {_line(placed)}" for placed in layout) + "\n  ]"


def _line(placed: Placed) -> str:
    pose = [round(value, 4 if n < 3 else 7) for n, value in enumerate(placed.pose)]
    return json.dumps({"piece": placed.piece, "colour": placed.colour, "pose": pose})
