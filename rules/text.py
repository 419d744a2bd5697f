"""Makes text that somebody else wrote safe to put in a message, or to compare."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

LONGEST_QUOTE = 60
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff\xad"))
_OBEYED = ("Cc", "Cs", "Zl", "Zp")
_TURNING_TEXT_ROUND = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def is_harmless(letter: str) -> bool:
    """Unlike `str.isprintable`, it lets through no-break spaces, joiners and the newest emoji."""
    return unicodedata.category(letter) not in _OBEYED and letter not in _TURNING_TEXT_ROUND


def printable(text: str) -> str:
    """The text with nothing in it that a terminal would obey."""
    return "".join(letter if is_harmless(letter) else "\ufffd" for letter in text)


def shortened(text: str, letters: int = LONGEST_QUOTE) -> str:
    return text if len(text) <= letters else text[: letters - 1] + "…"


def quoted(text: str) -> str:
    return repr(shortened(text))


def folded(word: str) -> str:
    """The same for any letter case, stray spaces, dashes, or way of writing an accent."""
    plain = unicodedata.normalize("NFC", word.translate(INVISIBLE)).strip().casefold()
    return plain.replace("–", "-").replace("‑", "-")


def told_apart(names: Sequence[str]) -> list[str]:
    """The second of a name gets a number."""
    seen, shown = Counter[str](), []
    for name in names:
        seen[name] += 1
        shown.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return shown
