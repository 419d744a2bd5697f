"""Names and scores as they are shown, whatever was typed."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from assets.language import _
from match.settings import Quality
from match.setup import Colour, Level, Seat, Steadiness

LONGEST_NAME = 20
# The same in every language. Each begins differently, and hints at its colour.
IMP_NAMES = {
    Colour.RED: "Chili",
    Colour.BLUE: "Azuli",
    Colour.YELLOW: "Mango",
    Colour.GREEN: "Kiwi",
    Colour.PURPLE: "Figo",
    Colour.WHITE: "Tofu",
}
_UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")


@lru_cache(maxsize=64)
def plain_text(text: str, longest: int = LONGEST_NAME) -> str:
    """One line with no control characters, cut with an ellipsis if it is too long."""
    letters = unicodedata.normalize("NFC", text[: longest * 20])
    spaced = "".join(" " if unicodedata.category(c) in _UNSEEN else c for c in letters)
    line = " ".join(spaced.split())
    return line if len(line) <= longest else line[: longest - 1].rstrip() + "…"


def colour_name(colour: Colour) -> str:
    return {
        Colour.RED: _("Red"),
        Colour.BLUE: _("Blue"),
        Colour.YELLOW: _("Yellow"),
        Colour.GREEN: _("Green"),
        Colour.PURPLE: _("Purple"),
        Colour.WHITE: _("White"),
    }[colour]


def level_name(level: Level) -> str:
    names = {Level.EASY: _("Easy bot"), Level.NORMAL: _("Normal bot"), Level.HARD: _("Hard bot")}
    return names[level]


def hand_name(hand: Steadiness) -> str:
    return {
        Steadiness.STEADY: _("Steady"),
        Steadiness.GENTLE: _("Gentle"),
        Steadiness.NORMAL: _("Normal"),
        Steadiness.SHAKY: _("Shaky"),
    }[hand]


def quality_name(quality: Quality) -> str:
    return {Quality.LOW: _("Fast"), Quality.NORMAL: _("Normal"), Quality.HIGH: _("Best")}[quality]


def display_name(seat: Seat) -> str:
    """A bot goes by its imp's name, and a person who gave no name by their colour."""
    if seat.bot:
        return IMP_NAMES[seat.colour]
    return plain_text(seat.name) or colour_name(seat.colour)


def join_names(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("{others} and {last}").format(others=", ".join(names[:-1]), last=names[-1])


def score_text(score: float) -> str:
    whole = int(score)
    return str(whole) if score == whole else f"{whole or ''}½"
