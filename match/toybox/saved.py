"""A saved table: what is on it, and what Put back would bring back."""

import json
import zlib
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from match.challenge_plan import Plan
from match.files import Document, FileFormat, Loaded, convert, naming
from match.files.complaints import Warnings
from match.layouts import check_layout, untangled
from match.toybox.box import ToyBox
from match.toybox.knockdowns import MOST_PUT_BACKS, Knockdown, Knockdowns, Poses
from match.toybox.snapshot import Snapshot
from physics.pieces.layout import MOST_PIECES, Layout, Placed, layout_of, poses_of, rounded

TABLE_FILE = FileFormat("toppletop-table", 2, limit_bytes=1_000_000)
LONGEST_NAME = 40


@dataclass(frozen=True)
class SavedTable:
    layout: Layout
    name: str = ""
    before_blows: Annotated[tuple[Layout, ...], Meta(max_length=MOST_PUT_BACKS)] = ()
    ruined: bool = False
    # The draft of a challenge.
    plan: Plan | None = None
    # For each of those layouts and then this one, by piece: after how many of the blows it came.
    built_after: tuple[tuple[int, ...], ...] = ()
    # The layout's checksum, if it was seen at rest. Any other is tried when it is opened.
    at_rest: int | None = None
    # The same for each of `before_blows`.
    before_at_rest: tuple[int | None, ...] = ()

    @classmethod
    def of(
        cls, poses: Poses, past: Knockdowns, name: str, plan: Plan | None = None
    ) -> "SavedTable":
        knockdowns = past.all
        tables = [*(each.stood.poses for each in knockdowns), poses]
        *before, now = (as_saved_layout(layout_of(poses)) for poses in tables)
        built_after = tuple(
            tuple(sum(piece in each.built_since for each in knockdowns[:blows]) for piece in poses)
            for blows, poses in enumerate(tables if knockdowns else ())
        )
        at_rest = _checksum(layout_of(poses))
        stood = tuple(
            None if each.is_untried or each.moving else _checksum(layout_of(each.poses))
            for each in (knockdown.stood for knockdown in knockdowns)
        )
        return cls(now, name, tuple(before), past.is_ruined, plan, built_after, at_rest, stood)

    @property
    def at_its_best(self) -> Layout:
        """For its picture: as it stood, if it has only been knocked down since."""
        return self.before_blows[-1] if self.ruined else self.layout

    def to_send(self) -> "SavedTable":
        at_rest = next(reversed(self.before_at_rest), None) if self.ruined else self.at_rest
        return SavedTable(self.at_its_best, self.name, at_rest=at_rest)

    def opened(self) -> ToyBox:
        # Each layout's pieces get numbers of their own, since the file doesn't say which is which.
        *before, now = tables = [
            {
                piece._replace(number=piece.number + MOST_PIECES * n): at
                for piece, at in poses.items()
            }
            for n, poses in reversed(
                [*enumerate(map(poses_of, (self.layout, *self.before_blows[::-1])))]
            )
        ]
        after = dict(zip(chain(*tables), chain(*self.built_after), strict=False))
        knockdowns = (
            Knockdown(
                Snapshot(poses, is_untried=_checksum(layout_of(poses)) not in self.before_at_rest),
                frozenset(p for p in after if after[p] > n),
            )
            for n, poses in enumerate(before)
        )
        is_untried = self.at_rest != _checksum(self.layout)
        return ToyBox(
            Snapshot(now, is_untried=is_untried), Knockdowns(tuple(knockdowns), self.ruined)
        )


@lru_cache(maxsize=2 * MOST_PUT_BACKS)
def as_saved_layout(layout: Layout) -> Layout:
    """With the very numbers that a file will give back."""
    return rounded_layout(untangled(rounded_layout(layout)))


def _checksum(layout: Layout) -> int:
    """Of the pieces and their poses, to three places, which a file gives back the same."""
    rows = (
        [each.piece, *(round(round(value, 4) * 1000) for value in each.pose)] for each in layout
    )
    return zlib.crc32(one_line([*rows]).encode())


def read_table(path: Path) -> Loaded[SavedTable]:
    """Raises a ToppletopError."""
    return TABLE_FILE.read(path, _interpret)


def _interpret(document: Document, warnings: Warnings) -> SavedTable:
    table = convert(document, SavedTable, warnings=warnings)
    with naming("layout"):
        layout = check_layout(table.layout)
    with naming("before_blows"):
        before = tuple(map(check_layout, table.before_blows))
    ruined, built_after = table.ruined and bool(before), table.built_after
    layouts = (*before, layout) if before else ()
    if list(map(len, built_after)) != list(map(len, layouts)):
        # Version 1 didn't say. Any piece that may be new is taken to be, so that none is lost.
        built_after = tuple(
            (min(blows, len(before) - ruined),) * len(each) for blows, each in enumerate(layouts)
        )
    return replace(
        table, layout=layout, before_blows=before, ruined=ruined, built_after=built_after
    )


def encode_table(table: SavedTable) -> bytes:
    """A piece on each line."""
    values = {"name": one_line(table.name), "layout": layout_lines(table.layout)}
    if table.before_blows:
        values["before_blows"] = f"[{', '.join(map(layout_lines, table.before_blows))}]"
        values["built_after"] = one_line(table.built_after)
        values["before_at_rest"] = one_line(table.before_at_rest)
        values["ruined"] = one_line(table.ruined)
    if table.at_rest is not None:
        values["at_rest"] = one_line(table.at_rest)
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
        for each in rounded_layout(layout)
    )
    return "[" + ",".join(f"\n    {one_line(each)}" for each in pieces) + "\n  ]"


def rounded_layout(layout: Layout) -> Layout:
    return tuple(Placed(each.piece, rounded(each.pose), colour=each.colour) for each in layout)
