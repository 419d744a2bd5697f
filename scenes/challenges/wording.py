"""A challenge's goal, its stars and its fouls, in a child's words."""

from assets.language import _, ngettext
from assets.names import plain_text
from match.challenge_plan import Foul, Goal, Plan, Use
from match.challenges.challenge import LONGEST_SEATED_TEXT, LONGEST_TITLE, Challenge
from match.challenges.misses import Miss
from match.challenges.shelf import Listed


def title(listed: Listed) -> str:
    return own_title(listed.challenge.title) if listed.path else _(listed.challenge.title)


def own_title(typed: str) -> str:
    return plain_text(typed, LONGEST_TITLE) or _("My challenge")


def sentence(listed: Listed) -> str:
    challenge, words = listed.challenge, listed.challenge.sentence
    words = plain_text(words, LONGEST_SEATED_TEXT) if listed.path or not words else _(words)
    if not words and isinstance(challenge, Challenge):
        return usual_sentence(challenge.plan.goal)
    return words


def usual_sentence(goal: Goal) -> str:
    return {
        Goal.TOPPLE: _("Knock down what is marked in gold."),
        Goal.SPARE: _("Knock down all you can, but spare the heart."),
        Goal.STOP: _("Stop in the rings."),
        Goal.HEIGHT: _("Build up to the lines."),
        Goal.PULL: _("Pull pieces out, and keep the heart up."),
        Goal.FAR: _("Go as far as you can."),
        Goal.STRAIGHT: _("Keep every piece on the gold line."),
        Goal.ZIGZAG: _("Make each cube stick out, from side to side."),
        Goal.BALANCE: _("Make your tower as safe as you can."),
        Goal.SHAVE: _("Knock down just one, and leave the rest."),
        Goal.BELL: _("Add the missing parts, and press Go to ring the bell."),
    }[goal]


def star_captions(challenge: Challenge) -> list[str]:
    """What each star takes."""
    plan, captions = challenge.plan, []
    readings = [star.reading for star in challenge.stars]
    for number, (reading, pieces) in enumerate((s.reading, s.pieces) for s in challenge.stars):
        if number and pieces < len(plan.handed):
            captions.append(_with_at_most(pieces, plan).format(n=pieces))
        else:
            captions.append(_caption(plan, readings.index(reading), round(reading)))
    return captions


def _caption(plan: Plan, grade: int, count: int) -> str:
    """A length is drawn on the table, so it is named by its colour."""
    rings = [_("White ring"), _("Red ring"), _("Gold ring")]
    lines = [_("Reach the white"), _("Reach the red"), _("Reach the gold")]
    graded = {
        Goal.STOP: rings,
        Goal.HEIGHT: lines,
        Goal.FAR: rings if plan.has_shots and not plan.targets else lines,
        Goal.STRAIGHT: [_("Straight"), _("Straighter"), _("Dead straight")],
        Goal.ZIGZAG: [_("Small steps"), _("Big steps"), _("Huge steps")],
        Goal.BALANCE: [_("Safer"), _("Safer still"), _("Rock steady")],
    }
    if plan.goal is Goal.TOPPLE and len(plan.targets) == 1:
        return _("Knock it down")
    if plan.goal in graded:
        return graded[plan.goal][grade]
    counted = {
        Goal.BELL: ngettext("Ring the bell", "Ring {n} bells", count),
        Goal.PULL: ngettext("{n} piece pulled out", "{n} pieces pulled out", count),
        Goal.SHAVE: ngettext("{n} cube stays up", "{n} cubes stay up", count),
    }
    return counted.get(plan.goal, _("Knock down {n}")).format(n=count)


def _with_at_most(count: int, plan: Plan) -> str:
    uses = {each.use for each in plan.handed}
    if plan.goal is Goal.BELL:
        return ngettext("With {n} part", "With {n} parts", count)
    if uses == {Use.THROW}:
        return ngettext("With {n} throw", "With {n} throws", count)
    if uses == {Use.FLICK}:
        return ngettext("With {n} flick", "With {n} flicks", count)
    return ngettext("In {n} go", "In {n} goes", count)


def what_went_wrong(foul: Foul) -> str:
    return {
        Foul.KEPT_PIECE_FALLS: _("Oops, the heart fell."),
        Foul.ANYTHING_FALLS: _("Oops, something fell."),
        Foul.TOWER_FALLS: _("Oops, the tower fell."),
        Foul.IMP_FALLS: _("Too hard! The imp fell over."),
        Foul.HAND_KNOCKS: _("No pushing! Set it down, and let go."),
        Foul.TOUCHES_TOWER: _("Oops, your cube touched the tower."),
        Foul.TOUCHES_SCREEN: _("Oops, your cube touched a screen."),
        Foul.NO_BOUNCE: _("Your cube must bounce off a screen, and then hit the tower."),
        Foul.ONE_BOUNCE: _("Your cube must bounce off two screens, and then hit the tower."),
    }[foul]


def what_was_missed(miss: Miss) -> str:
    return {
        Miss.TOUCHED_NOTHING: _("A miss! The dots show where it went."),
        Miss.TOO_SOFT: _("Too soft! Flick harder."),
        Miss.TOO_HARD: _("Too hard! It went right past."),
        Miss.TO_THE_LEFT: _("It stopped to the left of the rings."),
        Miss.TO_THE_RIGHT: _("It stopped to the right of the rings."),
        Miss.OFF_THE_TABLE: _("Too hard! It fell off the table."),
        Miss.STILL_STANDING: _("Not enough fell. Look what still stands!"),
        Miss.TOO_MANY_FELL: _("Too hard! Too many fell."),
        Miss.NOT_UNDER_THE_LINES: _("Nothing stands right under the lines."),
        Miss.TOO_LOW: _("Not high enough for the white line."),
        Miss.NOT_FAR_ENOUGH: _("Not far enough for the white mark."),
        Miss.A_PIECE_FELL: _("Oops, something fell."),
        Miss.CROOKED: _("A cube is too far from the gold line."),
        Miss.STEPS_TOO_SMALL: _("Each cube must stick out further."),
        Miss.STILL_LEANING: _("The tower still leans too much."),
        Miss.NOT_PULLED_OUT: _("Pull a piece right out, with nothing left on it."),
        Miss.NO_RING: _("The bell didn’t ring. Move a part, and go again."),
    }[miss]


def cheer(stars: int) -> str:
    return (_("Not this time"), _("You did it!"), _("Well done!"), _("Brilliant!"))[stars]


def use_name(use: Use) -> str:
    names = {Use.SET: _("Set down"), Use.FLICK: _("Flick"), Use.THROW: _("Throw")}
    return names.get(use) or _("Pull")
