"""Saves a match after every change, on a thread of its own, so that no frame waits for the disk."""

import contextlib
import threading
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

from match.base import Match
from match.files.decoding import as_saved
from match.files.storage import (
    ChangedElsewhereError,
    Stamp,
    back_up_if_typed,
    stamp_of,
    write_atomically,
)
from match.record import encode, read_match, to_document
from match.saves.folder import games_folder, new_game_path, picture_path
from match.saves.index import SaveIndex
from match.saves.listing import place_in
from match.saves.play_log import note_play, read_log
from rules.errors import BadFileError, ToppletopError, translatable

LONGEST_WAIT_S = 0.25
LONGEST_SEARCH_S = 1.0


@dataclass
class SaveFile:
    path: Path
    # As we last read or wrote it. Without one, whatever is there is replaced.
    stamp: Stamp | None = None
    failing: bool = False


class Autosave:
    """Keeps a match in the library's folder and, if asked, in a file of the player's own."""

    def __init__(
        self, match: Match, home: Path, own: SaveFile | None = None, copy: SaveFile | None = None
    ) -> None:
        self.match = match
        # For the window to take and show.
        self.warnings: deque[ToppletopError] = deque()
        self._home = home
        self._own = own or SaveFile(new_game_path(home, match.setup.game))
        self._copy = copy
        self._lock = threading.Lock()
        self._unwritten: Mapping[str, object] | None = None
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._writing = self._writer.submit(lambda: None)
        self._moves_saved, self._has_saved = match.move_count, False
        # A game that is only opened keeps its place among the others.
        self._opened_as = match.identity if own or (copy and copy.stamp) else None
        self._order_before = read_log(home).order
        self._written: set[Path] = set()
        match.on_change.append(self.save)

    @classmethod
    def begin(cls, match: Match, home: Path, record: Path | None = None) -> "Autosave":
        autosave = cls(match, home, copy=SaveFile(record) if record else None)
        autosave.save()
        return autosave

    @classmethod
    def resume(cls, path: Path, home: Path, record: Path | None = None) -> "Autosave":
        """Loads a saved game, which goes on being saved where it was found."""
        path = as_saved(path)
        found = SaveFile(path, stamp_of(path))
        match = read_match(path)
        if match.series and match.series.games and match.series.outcomes:
            match.series = SaveIndex(home).read(LONGEST_SEARCH_S).as_played(match.series)
        own = found if path.resolve().parent == games_folder(home).resolve() else None
        if record is None:
            return cls(match, home, own, None if own else found)
        autosave = cls(match, home, own, SaveFile(record))
        autosave._opened_as = match.identity
        autosave.save()
        return autosave

    @property
    def path(self) -> Path:
        return self._own.path

    @property
    def path_to_resume(self) -> Path:
        """A game from outside the library has no file there until it changes."""
        return self._copy.path if self._copy and not self._has_saved else self.path

    @property
    def is_failing(self) -> bool:
        return self._own.failing

    def save(self) -> None:
        # So that a kill never costs more than one move. Only bots in a hurry ever wait here.
        if self.match.move_count > self._moves_saved:
            wait([self._writing], LONGEST_WAIT_S)
        if self.match.identity is not self._opened_as:
            self.match.identity = self.match.identity.after(self._order_before)
        document = to_document(self.match)
        with self._lock:
            self._unwritten = document
        self._writing = self._writer.submit(self._write_newest)
        if not self._has_saved:
            self._note_play()
        self._moves_saved, self._has_saved = self.match.move_count, True

    def save_picture(self, jpeg: Callable[[], bytes]) -> None:
        self._writer.submit(self._write_picture, jpeg)

    def flush(self) -> None:
        """Waits until everything so far is on the disk."""
        self._writer.submit(lambda: None).result()

    def close(self) -> None:
        if self.save in self.match.on_change:
            self.match.on_change.remove(self.save)
            self.flush()
            if self._own.failing or (self._copy and self._copy.failing):
                self.save()
            if self._has_saved:
                self._note_play()
            self._writer.shutdown()

    def _note_play(self) -> None:
        def note(order: int) -> None:
            if not self._own.failing:
                note_play(self._home, order, place_in(self.match.series))

        self._writer.submit(note, self.match.identity.order)

    def _write_newest(self) -> None:
        with self._lock:
            document, self._unwritten = self._unwritten, None
        if document is None:
            return
        content = encode(document)
        while not self._write(self._own, content):
            self._own = SaveFile(new_game_path(self._home, self.match.setup.game))
        if self._copy and not self._write(self._copy, content):
            self._copy = None

    def _write(self, file: SaveFile, content: bytes) -> bool:
        """False if the file now belongs to somebody else."""
        try:
            if file.path not in self._written:
                back_up_if_typed(file.path)
                self._written.add(file.path)
            file.stamp = write_atomically(file.path, content, file.stamp)
        except ChangedElsewhereError:
            message = translatable(
                "Another program has changed {name}, so this game is now saved apart from it."
            )
            self.warnings.append(BadFileError(message, name=file.path.name))
            return False
        except Exception as error:
            # Nothing else would hear of an error on this thread.
            if not file.failing:
                message = translatable(
                    "The game can't be saved in {folder}: {cause}. Play goes on."
                )
                cause = getattr(error, "strerror", None) or error
                self.warnings.append(BadFileError(message, folder=file.path.parent, cause=cause))
            file.failing = True
        else:
            file.failing = False
        return True

    def _write_picture(self, jpeg: Callable[[], bytes]) -> None:
        if self._own.path.exists():
            with contextlib.suppress(OSError):
                write_atomically(picture_path(self._own.path), jpeg())
