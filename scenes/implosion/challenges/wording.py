"""A challenge's measure and fouls, in a child's words."""

from assets.language import _, ngettext
from match.implosion.challenges.attempt import Attempt
from match.implosion.challenges.challenge import Challenge, Foul, Measure


def amount(challenge: Challenge, value: float) -> str:
    """Such as “3 cubes stacked”."""
    count = round(value)
    in_flicks = ngettext("With {n} flick", "With {n} flicks", count)
    in_cubes = ngettext("With {n} cube", "With {n} cubes", count)
    counted = {
        Measure.STACKED: ngettext("{n} cube stacked", "{n} cubes stacked", count),
        Measure.FELLED: ngettext("{n} cube down", "{n} cubes down", count),
        Measure.TOWERS: ngettext("{n} tower down", "{n} towers down", count),
        Measure.LEFT_STANDING: ngettext("{n} cube stays up", "{n} cubes stay up", count),
        Measure.MOVES: in_flicks if challenge.flicks else in_cubes,
        Measure.OFF_CENTRE: _("{n} mm from the middle"),
        Measure.OVERHANG: _("{n} mm out"),
        Measure.ZIGZAG: _("Steps of {n} mm"),
        Measure.BALANCE: _("{n} mm from tipping"),
        Measure.PUSHED: _("Pushed {n} mm"),
        Measure.FROM_SPOT: _("{n} mm from the spot"),
        Measure.FROM_EDGE: _("{n} mm from the edge"),
    }
    return counted[challenge.measure].format(n=f"{value:g}")


def what_went_wrong(foul: Foul) -> str:
    return {
        Foul.ANYTHING_FALLS: _("Oops, something fell."),
        Foul.TOWER_FALLS: _("Oops, the tower fell."),
        Foul.IMP_FALLS: _("Too hard! The imp fell over."),
        Foul.HAND_KNOCKS: _("No pushing! Set the cube down on top, and let go."),
        Foul.TOUCHES_TOWER: _("Oops, your cube touched the tower."),
        Foul.TOUCHES_SCREEN: _("Oops, your cube touched a screen."),
        Foul.NO_BOUNCE: _("Your cube must bounce off a screen, and then hit the tower."),
        Foul.ONE_BOUNCE: _("Your cube must bounce off two screens, and then hit the tower."),
    }[foul]


def cheer(stars: int) -> str:
    return (_("Not this time"), _("You did it!"), _("Well done!"), _("Brilliant!"))[stars]


def so_far(attempt: Attempt) -> str:
    if attempt.best is None:
        return ""
    return _("So far: {amount}").format(amount=amount(attempt.challenge, attempt.best))


def tries_left(attempt: Attempt) -> str:
    count = attempt.pieces_left
    if attempt.challenge.flicks:
        words = ngettext("{n} flick left", "{n} flicks left", count)
    else:
        words = ngettext("{n} piece left", "{n} pieces left", count)
    return words.format(n=count)
