"""Which hand suits a player, from how near the middle they set their cubes down."""

import math
from collections.abc import Sequence

from match.setup import SWAY_STRENGTH, Steadiness
from match.table.session import Played
from physics.hands.sway import swing_mm

# The lesson's swaying cubes: with which hand, and how many.
FITTING_TRIES = ((Steadiness.GENTLE, 3), (Steadiness.NORMAL, 4))
# A casual adult is off by about this much of the swing, and by this much more through the eye.
_SWING_SHARE = 0.77
_EYE_MM = 1.4
# As multiples of that. One wild cube mustn't decide it.
_WILDEST = 3.0
_NEEDS_GENTLE = 1.1
_NEEDS_STEADY = 2.2


def clumsiness(played: Played, hand: Steadiness) -> float:
    """How far off a piece was let go, as a multiple of what a casual adult would manage."""
    column = played.before.columns[played.move.seat]
    top, foot = (played.before.poses[column[index]] for index in (-1, 0))
    # Leaning a piece back toward the imp is no mistake.
    marks = (top[:2], ((top.x + foot.x) / 2, (top.y + foot.y) / 2))
    off_mm = min(math.dist(played.move.hand.played.pose[:2], mark) for mark in marks)
    usual_mm = math.hypot(_SWING_SHARE * SWAY_STRENGTH[hand] * swing_mm(top.z), _EYE_MM)
    return min(off_mm / usual_mm, _WILDEST)


def suggested_hand(clumsiness_of_tries: Sequence[float]) -> Steadiness:
    typical = math.hypot(*clumsiness_of_tries) / math.sqrt(len(clumsiness_of_tries))
    if typical > _NEEDS_STEADY:
        return Steadiness.STEADY
    return Steadiness.GENTLE if typical > _NEEDS_GENTLE else Steadiness.NORMAL
