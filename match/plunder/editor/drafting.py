"""One map's time in the editor: undo, redo, saving, and a draft that outlives a crash."""

import contextlib
import json
from dataclasses import replace
from itertools import count
from pathlib import Path

from match.files.decoding import as_saved
from match.files.file_names import file_stem
from match.files.storage import ChangedElsewhereError, stamp_of, unused_path, write_atomically
from match.plunder.editor.sketch import Sketch
from match.plunder.editor.sketch_file import load_sketch, sketch_text
from match.plunder.maps import RELEASED, short_name

# In a draft: the file that it is a draft of.
DRAFT_OF = "draft_of"
MOST_UNDOS = 500


def drafts(home: Path) -> list[Path]:
    """Maps that were changed and never saved, newest first."""
    stamps = {path: stamp_of(path) or (0, 0, 0) for path in (home / "drafts").glob("*.json")}
    return sorted(stamps, key=lambda path: stamps[path][1], reverse=True)


class Drafting:
    """With no `path`, the first save makes a new file in the maps folder."""

    def __init__(self, home: Path, sketch: Sketch, path: Path | None = None) -> None:
        self.sketch, self.path = sketch, path
        self._home = home
        self._stamp = stamp_of(path) if path else None
        self._saved: Sketch | None = sketch
        self._drafted = sketch
        self._draft_path = unused_path(home / "drafts", "map", ".json")
        self._earlier: list[Sketch] = []
        self._later: list[Sketch] = []
        self._gesture: object = None

    @classmethod
    def of_file(cls, home: Path, path: Path) -> "Drafting":
        """A file that isn't there yet is begun from nothing."""
        path = as_saved(path).absolute()
        return cls(home, load_sketch(path) if stamp_of(path) else Sketch(short_name(path)), path)

    @classmethod
    def of_draft(cls, home: Path, draft: Path) -> "Drafting":
        sketch = load_sketch(draft)
        notes = dict(sketch.notes)
        origin = notes.pop(DRAFT_OF, None)
        drafting = cls(home, replace(sketch, notes=notes))
        drafting._saved, drafting._draft_path = None, draft
        match origin:
            case [str(path), [int(inode), int(changed_ns), int(size)]]:
                drafting.path, drafting._stamp = Path(path), (inode, changed_ns, size)
        return drafting

    @property
    def is_unsaved(self) -> bool:
        return self.sketch is not self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def change(self, sketch: Sketch, gesture: object = None) -> None:
        """Changes in a row with the same `gesture`, such as a drag or a name, are undone as one."""
        if sketch == self.sketch:
            return
        if gesture is None or gesture != self._gesture:
            self._earlier = [*self._earlier[1 - MOST_UNDOS :], self.sketch]
        self.sketch, self._gesture, self._later = sketch, gesture, []

    def undo(self) -> None:
        self._later.append(self.sketch)
        self.sketch, self._gesture = self._earlier.pop(), None

    def redo(self) -> None:
        self._earlier.append(self.sketch)
        self.sketch, self._gesture = self._later.pop(), None

    def keep_draft(self) -> None:
        """Raises OSError, once for each change."""
        if self._drafted is self.sketch:
            return
        self._drafted = sketch = self.sketch
        if not self.is_unsaved:
            self.discard_draft()
            return
        origin = {DRAFT_OF: [str(self.path), self._stamp or (0, 0, 0)]} if self.path else {}
        write_atomically(
            self._draft_path, _encoded(replace(sketch, notes={**sketch.notes, **origin}))
        )

    def discard_draft(self) -> None:
        self._drafted = self.sketch
        with contextlib.suppress(OSError):
            self._draft_path.unlink()

    def save(self) -> Path:
        """Raises OSError. A file that another program has changed is left, and a new one made."""
        content, path = _encoded(self.sketch), self.path or self._new_path()
        # No file has this stamp, so one that has appeared meanwhile is kept.
        replacing = self._stamp or (0, 0, 0)
        try:
            _keep_if_typed(path)
            self._stamp = write_atomically(path, content, replacing)
        except ChangedElsewhereError:
            path = self._new_path()
            self._stamp = write_atomically(path, content)
        self.path, self._saved, self._gesture = path, self.sketch, None
        self.discard_draft()
        return path

    def _new_path(self) -> Path:
        folder, stem = self._home / "maps", file_stem(self.sketch.name, "map")
        taken = {*RELEASED, *(short_name(path).casefold() for path in folder.glob("*"))}
        stems = (stem if number == 1 else f"{stem} {number}" for number in count(1))
        return folder / f"{next(each for each in stems if each.casefold() not in taken)}.json"


def _encoded(sketch: Sketch) -> bytes:
    return sketch_text(sketch).encode(errors="backslashreplace")


def _keep_if_typed(path: Path) -> None:
    """Comments can't be written back, so a file that isn't strict JSON is kept beside the new."""
    if path.is_file():
        content = path.read_bytes()
        try:
            json.loads(content)
        except (ValueError, RecursionError):
            write_atomically(unused_path(path.parent, path.name, ".bak"), content)
