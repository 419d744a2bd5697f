"""One map's time in the editor: undo, redo, saving, and a draft that outlives a crash."""

import contextlib
import os
import zlib
from dataclasses import replace
from pathlib import Path

from match.files import Loaded
from match.files.decoding import as_saved, read_bytes
from match.files.home import maps_folder
from match.files.kept_file import KeptFile
from match.files.storage import (
    NO_FILE,
    ChangedElsewhereError,
    Stamp,
    back_up_if_typed,
    files_in,
    stamp_of,
    unused_path,
    write_atomically,
)
from match.history import History
from match.plunder.editor.sketch import Sketch
from match.plunder.editor.sketch_file import read_sketch, sketch_text
from match.plunder.maps import MAP_FILE, short_name
from match.plunder.own_maps import DRAFT_OF, new_map_path
from rules.errors import ToppletopError, translatable


def drafts(home: Path) -> list[Path]:
    """Maps that were changed and never saved, newest first."""
    return files_in(home / "drafts", (".json",))


class DraftFile(KeptFile[Sketch]):
    was_damaged = translatable("That draft was damaged, and is set aside as {name}. {cause}")
    cant_be_saved = translatable("Your map can't be saved: {cause}")
    # Any JSON file in its folder would be offered as a draft.
    aside_suffix = ".bak"

    def __init__(self, path: Path) -> None:
        super().__init__(path, Sketch())

    def read(self, path: Path) -> Loaded[Sketch]:
        return read_sketch(path)

    def encode(self, value: Sketch) -> bytes:
        return _encoded(value)


class Drafting:
    """With no `path`, the first save makes a new file in the maps folder."""

    def __init__(self, home: Path, sketch: Sketch, path: Path | None = None) -> None:
        self.path = path
        # Its warnings are for the window to take and show, with those about the map's own file.
        self.draft = DraftFile(unused_path(home / "drafts", "map", ".json"))
        self._home = home
        self._stamp = stamp_of(path) if path else None
        self._saved: Sketch | None = sketch
        self._drafted = sketch
        self.sketch, self.history = sketch, History[Sketch]()
        self._gesture: object = None

    @classmethod
    def of_file(cls, home: Path, path: Path) -> "Drafting":
        """A file that isn't there yet is begun from nothing."""
        path = as_saved(path).absolute()
        sketch, warnings = read_sketch(path) if stamp_of(path) else (Sketch(short_name(path)), [])
        drafting = cls(home, sketch, path)
        drafting.draft.warnings += warnings
        return drafting

    @classmethod
    def of_draft(cls, home: Path, path: Path) -> "Drafting":
        draft = DraftFile(path)
        if draft.trouble:
            raise draft.trouble
        notes = dict(draft.value.notes)
        origin = notes.pop(DRAFT_OF, None)
        drafting = cls(home, replace(draft.value, notes=notes))
        drafting._saved, drafting.draft = None, draft
        match origin:
            case {"map": str(name), "checksum": int(checksum)}:
                found = Path(os.path.normpath(home.absolute() / name))
                if _checksum(found) == checksum and stamp_of(found.parent):
                    drafting.path, drafting._stamp = found, stamp_of(found)
            # A draft of 1.1 or 1.2 has its map's whole path.
            case [str(name), [int(inode), int(changed_ns), int(size)]]:
                drafting.path, drafting._stamp = _followed(
                    home, Path(name), (inode, changed_ns, size)
                )
        return drafting

    @property
    def is_unsaved(self) -> bool:
        return self.sketch is not self._saved

    def change(self, sketch: Sketch, gesture: object = None) -> None:
        """Changes in a row with the same `gesture`, such as a drag or a name, are undone as one."""
        if sketch == self.sketch:
            return
        if gesture is None or gesture != self._gesture:
            self.history.add(self.sketch)
        self.sketch, self._gesture = sketch, gesture

    def undo(self) -> None:
        self.sketch, self._gesture = self.history.undo(self.sketch), None

    def take_back(self, gesture: object) -> None:
        """As if that gesture had never begun."""
        if gesture == self._gesture:
            self.sketch, self._gesture = self.history.done.pop(), None

    def throw_changes_away(self) -> None:
        self.change(self._saved or Sketch())
        self._saved = self.sketch
        self.discard_draft()

    def redo(self) -> None:
        self.sketch, self._gesture = self.history.redo(self.sketch), None

    def keep_draft(self) -> None:
        if self._drafted is self.sketch:
            return
        self._drafted = sketch = self.sketch
        if not self.is_unsaved:
            self.discard_draft()
            return
        self.draft.value = replace(sketch, notes={**sketch.notes, **self._origin})
        self.draft.is_unsaved = True
        self.draft.try_saving()

    @property
    def _origin(self) -> dict[str, object]:
        """The way from the player's folder, which names no account. Another drive has none."""
        with contextlib.suppress(ValueError):
            if self.path and stamp_of(self.path) in (self._stamp, None):
                way = Path(os.path.relpath(self.path, self._home)).as_posix()
                return {DRAFT_OF: {"map": way, "checksum": _checksum(self.path)}}
        return {}

    def discard_draft(self) -> None:
        self._drafted, self.draft.is_unsaved = self.sketch, False
        with contextlib.suppress(OSError):
            self.draft.path.unlink()

    def save(self, *, as_new: bool = False) -> Path:
        """Raises OSError. A file that another program has changed is left, and a new one made."""
        if as_new:
            self.path = self._stamp = None
        content, path = _encoded(self.sketch), self.path or self._new_path()
        try:
            back_up_if_typed(path)
            self._stamp = write_atomically(path, content, self._stamp or NO_FILE)
        except ChangedElsewhereError:
            path = self._new_path()
            self._stamp = write_atomically(path, content)
        self.path, self._saved, self._gesture = path, self.sketch, None
        self.discard_draft()
        return path

    def _new_path(self) -> Path:
        return new_map_path(self._home, self.sketch.name)

    @property
    def is_renamed(self) -> bool:
        """One of the player's own maps that gets another name becomes another map."""
        if not self.path or self.path.parent != maps_folder(self._home).absolute():
            return False
        with contextlib.suppress(ToppletopError):
            return read_sketch(self.path).value.name.strip() not in ("", self.sketch.name.strip())
        return False


def _encoded(sketch: Sketch) -> bytes:
    return sketch_text(sketch).encode(errors="backslashreplace")


def _checksum(path: Path) -> int:
    try:
        return zlib.crc32(read_bytes(path, MAP_FILE.limit_bytes))
    except ToppletopError:
        return 0


def _followed(home: Path, path: Path, stamp: Stamp) -> tuple[Path, Stamp]:
    """Where a draft's map is, if the player's folder has been moved or copied since."""
    here = maps_folder(home).absolute() / path.name
    if path.parent.name != here.parent.name or path == here:
        return path, stamp
    # A copy has a new stamp, and only its size to show that nobody has changed it.
    if (found := stamp_of(here)) and found[2] == stamp[2]:
        return here, found
    return (path if stamp_of(path.parent) else here), stamp
