"""What keys do to one line of text."""

import unicodedata
from typing import NamedTuple

from rules.text import is_harmless


class Draft(NamedTuple):
    text: str
    # How many letters are before it.
    caret: int
    # All of it, which the next letter replaces.
    is_selected: bool = False

    def with_words(self, words: str, longest: int) -> "Draft":
        text, caret = ("", 0) if self.is_selected else self[:2]
        letters = filter(is_harmless, unicodedata.normalize("NFC", words[: 10 * longest]))
        fitting = "".join(letters)[: max(longest - len(text), 0)]
        return Draft(text[:caret] + fitting + text[caret:], caret + len(fitting))

    def after_key(self, key: str) -> "Draft | None":
        """None if that key doesn't edit."""
        text, caret, is_selected = self
        if is_selected and key in ("backspace", "delete"):
            return Draft("", 0)
        back = 0 if is_selected else max(caret - 1, 0)
        return {
            "arrow_left": Draft(text, back),
            "arrow_right": Draft(text, min(caret + 1, len(text))),
            "home": Draft(text, 0),
            "end": Draft(text, len(text)),
            "backspace": Draft(text[:back] + text[caret:], back),
            "delete": Draft(text[:caret] + text[caret + 1 :], caret),
        }.get(key)
