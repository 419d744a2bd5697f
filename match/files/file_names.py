"""Turns what a player typed into a file's name that every system accepts."""

import re
import unicodedata

LONGEST_STEM = 48
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def file_stem(text: str, fallback: str) -> str:
    """Only letters, digits, spaces and hyphens, so it can never name another folder."""
    letters = unicodedata.normalize("NFC", text[: 4 * LONGEST_STEM])
    kept = "".join(each if each.isalnum() or each == "-" else " " for each in letters)
    stem = " ".join(kept.split())[:LONGEST_STEM].strip(" -") or fallback
    return f"{fallback} {stem}" if WINDOWS_DEVICES.fullmatch(stem) else stem
