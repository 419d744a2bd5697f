"""Makes text that somebody else wrote safe to put in a message, or to compare."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

LONGEST_QUOTE = 60
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff\xad"))


def printable(text: str) -> str:
    """The text with nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)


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
