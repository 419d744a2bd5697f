"""A small file that the program keeps by itself, such as the settings, the stars or a draft."""

import os
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Generic, TypeVar, get_type_hints

from match.files import Document, FileFormat, Loaded, NewerFileError, convert
from match.files.complaints import Warnings
from match.files.decoding import UnreadableError, as_saved
from match.files.storage import (
    Stamp,
    back_up,
    back_up_if_typed,
    stamp_of,
    unused_path,
    write_atomically,
)
from rules.errors import BadFileError, ToppletopError

T = TypeVar("T")


class KeptFile(ABC, Generic[T]):
    """Trouble never stops play: it goes in `warnings`, and a save that failed is tried again."""

    # Each is a sentence about this kind of file, with a {cause}. The second has a {name} too.
    cant_be_read = was_damaged = cant_be_saved = "{cause}"
    aside_suffix = ".json"

    def __init__(self, path: Path, usual: T) -> None:
        self.path, self.usual, self.value = as_saved(path), usual, usual
        self.warnings: Warnings = []
        # Why the file wasn't loaded, if it wasn't.
        self.trouble: ToppletopError | None = None
        self.is_unsaved = self._has_failed = False
        self._written: Stamp | None = None
        try:
            if loaded := self._load():
                self.value, self.warnings = loaded
        except (UnreadableError, NewerFileError) as error:
            self.trouble = BadFileError(self.cant_be_read, cause=error)
            self.warnings.append(self.trouble)
        self._saved = self.value

    @abstractmethod
    def read(self, path: Path) -> Loaded[T]: ...

    @abstractmethod
    def encode(self, value: T) -> bytes: ...

    def merged(self, ours: T, before: T, found: T) -> T:
        """`found` is in the file now. Another window may have saved since it held `before`."""
        return ours

    def keep(self, value: T) -> None:
        if value != self.value:
            self.value, self.is_unsaved = value, True
        self.try_saving()

    def try_saving(self) -> None:
        """A run of failures gets one warning."""
        try:
            if self.is_unsaved:
                self.write()
        except OSError as error:
            if not self._has_failed:
                cause = error.strerror or error.args[0]
                self.warnings.append(BadFileError(self.cant_be_saved, cause=cause))
            self._has_failed = True

    def write(self) -> None:
        """Raises OSError. A file that can't be read, or is from a newer version, is left alone."""
        try:
            found = self._load()
        except NewerFileError:
            self.is_unsaved = False
            return
        except UnreadableError as error:
            raise OSError(error) from None
        if found:
            self.value = self.merged(self.value, self._saved, found.value)
        if found and stamp_of(self.path) != self._written:
            (back_up if found.warnings else back_up_if_typed)(self.path)
        self._written = write_atomically(self.path, self.encode(self.value))
        self._saved, self.is_unsaved, self._has_failed = self.value, False, False

    def _load(self) -> Loaded[T] | None:
        """A damaged file is set aside."""
        try:
            return self.read(self.path)
        except (UnreadableError, NewerFileError):
            raise
        except ToppletopError as error:
            if not os.path.lexists(self.path):
                return None
            aside = unused_path(self.path.parent, f"{self.path.stem}-damaged", self.aside_suffix)
            try:
                self.path.rename(aside)
            except OSError:
                raise UnreadableError("{cause}", cause=error) from None
            self.trouble = BadFileError(self.was_damaged, name=aside.name, cause=error)
            self.warnings.append(self.trouble)
        return None


class KeptRecord(KeptFile[T]):
    """A dataclass whose every field has a default. A bad value costs only itself."""

    def __init__(self, file_format: FileFormat, usual: T, path: Path) -> None:
        self._format = file_format
        super().__init__(path, usual)

    def read(self, path: Path) -> Loaded[T]:
        return self._format.read(path, self.interpret)

    def interpret(self, document: Document, warnings: Warnings) -> T:
        return convert(document, type(self.usual), warnings=warnings, salvaging=True)

    def encode(self, value: T) -> bytes:
        return self._format.encode(value)

    def merged(self, ours: T, before: T, found: T) -> T:
        """What we have changed, over what was found."""
        keys = get_type_hints(type(ours))
        versions = {key: [getattr(each, key) for each in (ours, before, found)] for key in keys}
        return type(ours)(**{key: _merged(*three) for key, three in versions.items()})


def _merged(ours: object, before: object, found: object) -> object:
    if isinstance(ours, dict) and isinstance(before, dict) and isinstance(found, dict):
        changed = {key: value for key, value in ours.items() if before.get(key) != value}
        return {
            key: each for key, each in found.items() if key in ours or key not in before
        } | changed
    return found if ours == before else ours
