"""A challenge's goal, its stars and its fouls, in a child's words."""

import math

from assets.language import _, ngettext
from assets.names import plain_text
from match.challenges.built import LONGEST_TITLE, BuiltChallenge
from match.challenges.files import Challenge
from match.challenges.judging import Mishap
from match.challenges.shelf import Listed, sentence_of
from match.implosion.challenges.challenge import Foul, Measure, SeatedChallenge
from match.toybox.plan import Goal, Use

# A file of version 1 may have one this long.
_LONGEST_SHOWN = 200


def title(listed: Listed) -> str:
    return own_title(listed.challenge.title) if listed.path else _(listed.challenge.title)


def own_title(typed: str) -> str:
    return plain_text(typed, LONGEST_TITLE) or _("My challenge")


def sentence(listed: Listed) -> str:
    challenge, words = listed.challenge, sentence_of(listed.challenge)
    words = plain_text(words, _LONGEST_SHOWN) if listed.path or not words else _(words)
    if not words and isinstance(challenge, BuiltChallenge):
        return usual_sentence(challenge.plan.goal)
    return words


def usual_sentence(goal: Goal) -> str:
    return {
        Goal.TOPPLE: _("Knock down what is marked in gold."),
        Goal.SPARE: _("Knock down all you can, but spare the heart."),
        Goal.STOP: _("Stop in the rings."),
        Goal.HEIGHT: _("Build up to the lines."),
        Goal.PULL: _("Pull pieces out, and keep the heart up."),
    }[goal]


def star_captions(challenge: Challenge) -> list[str]:
    """What each star takes. A length is drawn on the table, so it is named by its colour."""
    if isinstance(challenge, BuiltChallenge):
        return _built_captions(challenge)
    match challenge.measure:
        case Measure.FROM_SPOT | Measure.FROM_EDGE:
            return _rings()
        case Measure.OVERHANG | Measure.PUSHED:
            return _lines()
        case Measure.OFF_CENTRE:
            return [_("Straight"), _("Straighter"), _("Dead straight")]
        case Measure.ZIGZAG:
            return [_("Small steps"), _("Big steps"), _("Huge steps")]
        case Measure.BALANCE:
            return [_("Safer"), _("Safer still"), _("Rock steady")]
    most = len(challenge.pieces) if challenge.measure is Measure.MOVES else math.inf
    return [_counted(challenge, round(min(mark, most))) for mark in challenge.stars]


def _rings() -> list[str]:
    return [_("White ring"), _("Red ring"), _("Gold ring")]


def _lines() -> list[str]:
    return [_("Reach the white"), _("Reach the red"), _("Reach the gold")]


def _counted(challenge: SeatedChallenge, count: int) -> str:
    in_flicks = ngettext("With {n} flick", "With {n} flicks", count)
    in_cubes = ngettext("With {n} cube", "With {n} cubes", count)
    counted = {
        Measure.STACKED: ngettext("{n} cube stacked", "{n} cubes stacked", count),
        Measure.FELLED: ngettext("{n} cube down", "{n} cubes down", count),
        Measure.TOWERS: ngettext("{n} tower down", "{n} towers down", count),
        Measure.LEFT_STANDING: ngettext("{n} cube stays up", "{n} cubes stay up", count),
        Measure.MOVES: in_flicks if challenge.flicks else in_cubes,
    }
    return counted[challenge.measure].format(n=count)


def _built_captions(challenge: BuiltChallenge) -> list[str]:
    plan, captions = challenge.plan, []
    for number, star in enumerate(challenge.stars):
        count, pieces = round(star.reading), star.pieces
        if number and pieces < len(plan.handed):
            text, count = _with_at_most(pieces, {each.use for each in plan.handed}), pieces
        elif plan.goal in (Goal.STOP, Goal.HEIGHT):
            first = [each.reading for each in challenge.stars].index(star.reading)
            text = (_rings() if plan.goal is Goal.STOP else _lines())[first]
        elif plan.goal is Goal.PULL:
            text = ngettext("{n} piece pulled out", "{n} pieces pulled out", count)
        else:
            text = _("Knock down {n}")
        captions.append(text.format(n=count))
    return captions


def _with_at_most(count: int, uses: set[Use]) -> str:
    if uses == {Use.THROW}:
        return ngettext("With {n} throw", "With {n} throws", count)
    if uses == {Use.FLICK}:
        return ngettext("With {n} flick", "With {n} flicks", count)
    return ngettext("In {n} go", "In {n} goes", count)


def what_went_wrong(foul: Foul | Mishap) -> str:
    if isinstance(foul, Mishap):
        pushed, fell = _("No pushing! Set it down, and let go."), _("Oops, the heart fell.")
        return pushed if foul is Mishap.HAND_KNOCKS else fell
    return {
        Foul.ANYTHING_FALLS: _("Oops, something fell."),
        Foul.TOWER_FALLS: _("Oops, the tower fell."),
        Foul.IMP_FALLS: _("Too hard! The imp fell over."),
        Foul.HAND_KNOCKS: _("No pushing! Set it down, and let go."),
        Foul.TOUCHES_TOWER: _("Oops, your cube touched the tower."),
        Foul.TOUCHES_SCREEN: _("Oops, your cube touched a screen."),
        Foul.NO_BOUNCE: _("Your cube must bounce off a screen, and then hit the tower."),
        Foul.ONE_BOUNCE: _("Your cube must bounce off two screens, and then hit the tower."),
    }[foul]


def cheer(stars: int) -> str:
    return (_("Not this time"), _("You did it!"), _("Well done!"), _("Brilliant!"))[stars]


def use_name(use: Use) -> str:
    names = {Use.SET: _("Set down"), Use.FLICK: _("Flick"), Use.THROW: _("Throw")}
    return names.get(use) or _("Pull")
