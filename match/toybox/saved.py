"""A saved table: what is on it, and what Put back would bring back."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from match.files import Document, FileFormat, Loaded, convert, naming
from match.files.complaints import Warnings
from match.layouts import check_layout
from match.toybox.box import ToyBox
from match.toybox.history import MOST_PUT_BACKS, Blows, Snapshot
from match.toybox.plan import Plan
from physics.table.layout import Layout, Placed, layout_of, poses_of
from physics.world import Pose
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
    # The draft of a challenge.
    plan: Plan | None = None

    @classmethod
    def of(cls, box: ToyBox, name: str, plan: Plan | None = None) -> "SavedTable":
        before = tuple(_openable(layout_of(each.poses)) for each in box.blows.before)
        return cls(_openable(layout_of(box.poses)), name, before, box.blows.is_ruined, plan)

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
    return SavedTable(layout, name, before, table.ruined and bool(before), table.plan)


def encode_table(table: SavedTable) -> bytes:
    """A piece on each line."""
    values = {"name": one_line(table.name), "layout": layout_lines(table.layout)}
    if table.before_blows:
        values["before_blows"] = f"[{', '.join(map(layout_lines, table.before_blows))}]"
        values["ruined"] = one_line(table.ruined)
    if table.plan:
        values["plan"] = one_line(table.plan)
    return encode_lines(TABLE_FILE, values)


def encode_lines(file: FileFormat, values: dict[str, str]) -> bytes:
    """The values are JSON already."""
    values = {key: one_line(value) for key, value in file.heading.items()} | values
    body = ",\n".join(f'  "{key}": {value}' for key, value in values.items())
    return f"{{\n{body}\n}}\n".encode()


def one_line(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value), ensure_ascii=False)


def layout_lines(layout: Layout) -> str:
    pieces = (
        {"piece": each.piece, "colour": each.colour, "pose": each.pose}
        for each in as_written(layout)
    )
    return "[" + ",".join(f"\n    {one_line(each)}" for each in pieces) + "\n  ]"


def as_written(layout: Layout) -> Layout:
    def rounded(pose: Pose) -> Pose:
        return Pose(*(round(value, 4 if n < 3 else 7) for n, value in enumerate(pose)))

    return tuple(Placed(each.piece, rounded(each.pose), colour=each.colour) for each in layout)
