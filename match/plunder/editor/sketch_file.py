"""A sketch is kept as an ordinary map file, with whatever else the file held."""

import json
from dataclasses import fields
from pathlib import Path

from match.files import Document, Loaded
from match.files.complaints import Warnings
from match.files.spelling import with_keys
from match.plunder.editor.sketch import Notes, Sketch
from match.plunder.maps import MAP_FILE, MapEntries, Pair, quarter_document, read_parts
from rules.plunder.city import Directory, Line

MAP_KEYS = ("format", "version", *(field.name for field in fields(MapEntries)))


def read_sketch(path: Path) -> Loaded[Sketch]:
    """It opens a map that has no gate or treasury, or has quarters cut off, to be mended."""
    return MAP_FILE.read(path, _read)


def sketch_text(sketch: Sketch) -> str:
    """With one quarter or line on each row, to be easy to edit."""
    quarters = [
        {**own, **{key: note for key, note in notes.items() if key not in own}}
        for quarter in sketch.quarters
        for own, notes in [(quarter_document(quarter), sketch.quarter_notes.get(quarter.id, {}))]
    ]
    document = {
        **MAP_FILE.heading,
        "name": sketch.name,
        "start": sketch.start or "",
        "treasury": sketch.treasury or "",
        "quarters": quarters,
        "blue": list(sketch.roads),
        "yellow": list(sketch.alleys),
        **sketch.notes,
    }
    rows = (f"  {_json(key)}: {_in_rows(value)}" for key, value in document.items())
    return "{\n" + ",\n".join(rows) + "\n}\n"


def _json(value: object) -> str:
    # The reader has a mark for a key that was given twice, with no one value.
    return json.dumps(value, ensure_ascii=False, default=lambda _repeated: None)


def _in_rows(value: object) -> str:
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {_json(item)}" for item in value) + "\n  ]"
    return _json(value)


def _notes(entry: object, known: tuple[str, ...]) -> Notes:
    spelt = with_keys(entry, known) if isinstance(entry, dict) else {}
    return {key: value for key, value in spelt.items() if key not in known}


def _read(document: Document, warnings: Warnings) -> Sketch:
    entries, quarters, blue, yellow = read_parts(document, warnings)
    directory = Directory(quarters)
    roads, alleys = directory.lines(blue, "blue"), directory.lines(yellow, "yellow")

    def pairs(lines: set[Line]) -> tuple[Pair, ...]:
        return tuple((quarters[one].id, quarters[other].id) for one, other in sorted(lines))

    start, treasury = (
        None if (number := directory.number_of(each)) is None else quarters[number].id
        for each in (entries.start, entries.treasury)
    )
    quarter_notes = {
        # A landmark or a ground that we don't know is somebody's note too.
        quarter.id: _notes(entry, tuple(quarter_document(quarter)))
        for quarter, entry in zip(quarters, entries.quarters, strict=True)
    }
    return Sketch(
        entries.name,
        tuple(quarters),
        start,
        None if treasury == start else treasury,
        pairs(roads),
        pairs(alleys - roads),
        _notes(document, MAP_KEYS),
        quarter_notes,
    )
