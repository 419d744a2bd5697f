"""Puts accents on letters on a Mac, where Panda3D forgets a dead key before the next one."""

import unicodedata
from collections.abc import Collection, Mapping

GRAVE, ACUTE, CIRCUMFLEX, TILDE, DIAERESIS = "\u0300", "\u0301", "\u0302", "\u0303", "\u0308"
# By what is printed on the key: its accent alone, and with Shift.
PRINTED = {
    "´": (ACUTE, DIAERESIS),
    "'": (ACUTE, DIAERESIS),
    "΄": (ACUTE, DIAERESIS),
    "`": (GRAVE, CIRCUMFLEX),
    "^": (CIRCUMFLEX, DIAERESIS),
    "¨": (DIAERESIS, CIRCUMFLEX),
    "~": (TILDE, CIRCUMFLEX),
    "6": (CIRCUMFLEX, CIRCUMFLEX),
}
WITH_OPTION = {"e": ACUTE, "`": GRAVE, "i": CIRCUMFLEX, "n": TILDE, "u": DIAERESIS}
# Where Shift gives another accent than usual: German, then U.S. International.
SHIFTED_AT = {("=", "´"): GRAVE, ("`", "`"): TILDE}


class DeadKeys:
    """A key that goes down and types nothing was a dead one."""

    def __init__(self) -> None:
        self._accent = ""

    def note_silent_key(
        self, place: str, letters: Mapping[str, str], held: Collection[str]
    ) -> None:
        # Panda3D may have no name for a key that isn't ASCII. This is Spanish's.
        letter = letters.get(place, "´" if place == "'" else place)
        if "alt" in held and letter in WITH_OPTION:
            self._accent = WITH_OPTION[letter]
        elif letter in PRINTED:
            alone, shifted = PRINTED[letter]
            self._accent = SHIFTED_AT.get((place, letter), shifted) if "shift" in held else alone

    def accented(self, letter: str) -> str:
        accent, self._accent = self._accent, ""
        joined = unicodedata.normalize("NFC", letter + accent)
        return joined if len(joined) == 1 else letter
