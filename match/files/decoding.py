"""A file's text, however an editor has saved it."""

import stat
from pathlib import Path

import chardet

from match.files.complaints import Warnings
from match.files.storage import patiently
from rules.errors import BadFileError, translatable

# Notepad adds it to a name, and Windows then hides it.
HIDDEN_SUFFIX = ".txt"
# Rich text; a zip, as Word, Pages and LibreOffice save; and older Word.
WORD_PROCESSORS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
UTFS = [
    "ascii",
    "utf-8",
    "utf-8-sig",
    *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")),
]
WINDOWS = "cp1252"


class UnreadableError(BadFileError):
    """The system won't let the file be read. It may be sound, and readable later."""


def as_saved(path: Path) -> Path:
    """That file, or else the one that Notepad made of its name."""
    try:
        longer = Path(f"{path}{HIDDEN_SUFFIX}")
        return longer if not path.exists() and longer.is_file() else path
    except OSError:
        return path


def read_text(path: Path, limit_bytes: int, warnings: Warnings) -> str:
    data = read_bytes(as_saved(path), limit_bytes)
    if data.startswith(WORD_PROCESSORS):
        raise BadFileError(
            translatable(
                "this is rich text, or a word processor’s file: save it as plain text "
                "(in TextEdit: Format, Make Plain Text)"
            )
        )
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=[*UTFS, WINDOWS], compat_names=False
    )
    try:
        # It has no answer for a text that it takes for an archive, as with "ustar " at byte 257.
        text = data.decode(found["encoding"] or "utf-8")
    except UnicodeError:
        cause = translatable("the text is not UTF-8 or UTF-16: save the file as UTF-8")
        raise BadFileError(cause) from None
    if found["encoding"] == WINDOWS and not text.isascii():
        guess = translatable("read as Windows-1252: if a letter is wrong, save as UTF-8")
        warnings.append(BadFileError(guess))
    return text.lstrip("\ufeff")


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise BadFileError(translatable("this is a folder, not a file"))
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(status.st_mode):
            raise BadFileError(translatable("this is not an ordinary file"))
        with patiently(lambda: path.open("rb")) as file:
            data = file.read(min(status.st_size, limit_bytes) + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise BadFileError(translatable("there is no such file")) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise UnreadableError(translatable("can't be read: {cause}"), cause=cause) from None
    if len(data) > limit_bytes:
        raise BadFileError(
            translatable("the file is too large: the limit is {megabytes} MB"),
            megabytes=f"{limit_bytes / 1e6:.2g}",
        )
    return data
