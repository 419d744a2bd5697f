"""The player's own tables, in their folder; and the one that is open, which saves itself."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from match.challenge_plan import Plan
from match.files import Loaded, name_in
from match.files.file_names import file_stem, numbered_path, write_once
from match.files.kept_file import KeptFile
from match.files.storage import (
    NO_FILE,
    ChangedElsewhereError,
    Stamp,
    back_up_if_typed,
    files_in,
    stamp_of,
    write_atomically,
)
from match.saves.exchange import exports_folder
from match.saves.folder import ENDINGS
from match.toybox.knockdowns import Restoration
from match.toybox.saved import TABLE_FILE, SavedTable, encode_table
from physics.engine.stepping import TICKS_A_SECOND
from physics.world import Pose
from rules.errors import translatable
from rules.events import Piece

FOLDER = "tables"
# With several hands at work, the table as a whole may never be at rest.
_TICKS_BETWEEN_SAVES = 3 * TICKS_A_SECOND
Start = Callable[[Callable[[], None]], Future[None]]


def _at_once(work: Callable[[], None]) -> Future[None]:
    work()
    done = Future[None]()
    done.set_result(None)
    return done


def own_tables(home: Path) -> list[Path]:
    """The last changed first."""
    return files_in(home / FOLDER, ENDINGS)


def _new_path(home: Path, name: str) -> Path:
    return numbered_path(home / FOLDER, file_stem(name, "table"), lambda path: not path.exists())


def names_of(paths: Iterable[Path]) -> dict[Path, str | None]:
    """None for one that can't be read."""
    return {path: name_in(path, "name", TABLE_FILE.limit_bytes) for path in paths}


class TableFile(KeptFile[SavedTable | None]):
    cant_be_saved = translatable("Your table can’t be saved just now: {cause}")

    def __init__(self, home: Path, path: Path) -> None:
        self._home = home
        super().__init__(path, None)
        self._stamp: Stamp | None = stamp_of(self.path) or NO_FILE

    def read(self, path: Path) -> Loaded[SavedTable | None]:
        """Whoever opens it has read it already."""
        return Loaded(None, [])

    def encode(self, value: SavedTable | None) -> bytes:
        return encode_table(value or SavedTable(()))

    def write(self) -> None:
        """If another window has changed the file, this table goes on in a new one."""
        content = self.encode(self.value)
        if not self._written:
            back_up_if_typed(self.path)
        try:
            self._stamp = write_atomically(self.path, content, self._stamp)
        except ChangedElsewhereError:
            self.path = _new_path(self._home, self.value.name if self.value else "")
            self._stamp = write_atomically(self.path, content)
        self._written, self.is_unsaved, self._has_failed = self._stamp, False, False


class OpenTable:
    """One that isn't the player's own is never changed. Building on it makes them a copy."""

    def __init__(
        self, home: Path, table: SavedTable | None = None, path: Path | None = None
    ) -> None:
        self._home = home
        # As it last was at rest.
        self.table = table or SavedTable(())
        self.box = self.table.opened()
        is_own = path is not None and path.resolve().parent == (home / FOLDER).resolve()
        self.file = TableFile(home, path) if path and is_own else None
        # Moving its pieces is then only play, like knocking them down.
        self.is_for_pulling = False
        self._kept_changes = self._kept_beat = 0
        self._kept_poses: Mapping[Piece, Pose] = {}
        self._keeping: Future[None] | None = None

    @property
    def name(self) -> str:
        return self.table.name

    def keep(self, start: Start = _at_once) -> bool:
        """Call it as often as you like. Says whether anything new has now been kept.

        `start` may do the work on another thread.
        """
        box, is_failing = self.box, self.file and self.file.is_unsaved
        was_kept = self._has_kept()
        is_overdue = box.table.ticks // _TICKS_BETWEEN_SAVES != self._kept_beat
        if not self._keeping and ((box.is_settled and box.is_calm) or is_overdue):
            self._take_stock(_at_once if is_failing else start)
        return self._has_kept() or was_kept

    def _has_kept(self) -> bool:
        return bool(self._keeping and self._keeping.done() and self._finish_keeping())

    def _take_stock(self, start: Start = _at_once) -> None:
        self._finish_keeping()
        box = self.box
        self._kept_beat, is_whole = box.table.ticks // _TICKS_BETWEEN_SAVES, box.is_settled
        if box.changes == self._kept_changes:
            return
        poses, knockdowns = box.note_resting(), box.knockdowns
        if is_whole:
            self._kept_changes = box.changes
        elif poses == self._kept_poses:
            return
        self._kept_poses = poses
        is_own = self.file or (box.was_added_to if self.is_for_pulling else box.was_built_on)

        def write() -> None:
            table = SavedTable.of(poses, knockdowns, self.name, self.table.plan)
            # A part of a table has never been seen to stand by itself.
            self.table = table if is_whole else replace(table, at_rest=None)
            if is_own:
                self._write()

        self._keeping = start(write)

    def _finish_keeping(self) -> bool:
        """Says whether there was any to finish."""
        keeping, self._keeping = self._keeping, None
        if keeping:
            keeping.result()
        return bool(keeping)

    def save(self) -> None:
        self._finish_keeping()
        self._write()

    def _write(self) -> None:
        self.file = self.file or TableFile(self._home, _new_path(self._home, self.name))
        self.file.keep(self.table)

    def close(self) -> None:
        """A table that is still falling is kept as it was before the blow."""
        box = self.box
        box.cancel()
        while not box.is_settled:
            # It is tried once: what was built meanwhile may be in the way.
            if box.knockdowns.is_falling:
                box.put_back()
                break
            box.tick()
        box.run_to_rest()
        self._take_stock()

    def keep_both(self, restoration: Restoration) -> TableFile:
        """Puts it back, and gives the file in which the table stays as it was."""
        self.box.run_to_rest()
        self._take_stock()
        self.save()
        assert self.file
        kept, self.file = self.file, None
        self.box.restore(restoration)
        self.close()
        self.save()
        return kept

    def rename(self, name: str) -> None:
        self._finish_keeping()
        self.table = replace(self.table, name=name.strip())
        self.save()

    def replan(self, plan: Plan) -> None:
        self._finish_keeping()
        self.table = replace(self.table, plan=plan)
        self.save()

    def go_on_in_a_copy(self, name: str) -> None:
        """The first stays as it is now."""
        self._finish_keeping()
        self.file = None
        self.rename(name)

    def forget(self) -> None:
        """Its file has been deleted, and mustn't be written again."""
        self._finish_keeping()
        if self.file:
            self.file.is_unsaved = False
        self.file = None

    def send(self) -> Path:
        """Never in place of another file. Raises OSError."""
        self._finish_keeping()
        content = encode_table(self.table.to_send())
        return write_once(exports_folder(self._home), file_stem(self.name, "table"), content)
