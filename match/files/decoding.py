"""A file's text, however an editor has saved it."""

import json
import re
import stat
from pathlib import Path

from match.files.misgivings import warn
from match.files.storage import patiently
from rules.errors import BadFileError, translatable

# Notepad adds it to a name, and Windows then hides it.
HIDDEN_SUFFIX = ".txt"
# Rich text; a zip, as Word, Pages and LibreOffice save; and older Word.
WORD_PROCESSORS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Western words have an accent here and there. Whole words of them are another alphabet's.
OTHER_ALPHABET = re.compile(rb"[\xc0-\xff]{4}")


def as_saved(path: Path) -> Path:
    """That file, or else the one that Notepad made of its name."""
    try:
        longer = Path(f"{path}{HIDDEN_SUFFIX}")
        return longer if not path.exists() and longer.is_file() else path
    except OSError:
        return path


def read_text(path: Path, limit_bytes: int) -> str:
    data = _read_bytes(as_saved(path), limit_bytes)
    if data.startswith(WORD_PROCESSORS):
        raise BadFileError(
            translatable(
                "this is rich text, or a word processor’s file: save it as plain text "
                "(in TextEdit: Format, Make Plain Text)"
            )
        )
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    if encoding != "utf-8" or not _is_western(data):
        raise BadFileError(
            translatable("line {line}: the text is not UTF-8 or UTF-16: save the file as UTF-8"),
            line=line,
        )
    guess = translatable("line {line}: read as Windows-1252: if a letter is wrong, save as UTF-8")
    warn(BadFileError(guess, line=line))
    return data.decode("cp1252")


def _is_western(data: bytes) -> bool:
    try:
        data.decode("cp1252")
    except UnicodeDecodeError:
        return False
    # “Café” is one byte short of UTF-8, but any whole letter means that it is damaged UTF-8.
    has_utf8 = re.search(rb"[\xc2-\xc5\xce-\xd1][\x80-\xbf]|[\xe2-\xe8][\x80-\xbf]{2}", data)
    return not (has_utf8 or OTHER_ALPHABET.search(data))


def _read_bytes(path: Path, limit_bytes: int) -> bytes:
    try:
        status = path.stat()
        mode = status.st_mode
        if stat.S_ISDIR(mode):
            raise BadFileError(translatable("this is a folder, not a file"))
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(mode):
            raise BadFileError(translatable("this is not an ordinary file"))
        with patiently(lambda: path.open("rb")) as file:
            data = file.read(min(status.st_size, limit_bytes) + 1)
    except FileNotFoundError:
        raise BadFileError(translatable("there is no such file")) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadFileError(translatable("can't be read: {cause}"), cause=cause) from None
    if len(data) > limit_bytes:
        raise BadFileError(
            translatable("the file is too large: the limit is {megabytes} MB"),
            megabytes=f"{limit_bytes / 1e6:.2g}",
        )
    return data
