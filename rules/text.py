"""Makes text that somebody else wrote safe to put in a message."""

LONGEST_QUOTE = 60


def printable(text: str) -> str:
    """The text with nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)


def shortened(text: str, letters: int = LONGEST_QUOTE) -> str:
    return text if len(text) <= letters else text[: letters - 1] + "…"


def quoted(text: str) -> str:
    return repr(shortened(text))
