"""The stars that a player has earned, as they are kept among the settings' personal bests."""

from collections.abc import Mapping, Sequence

from match.implosion.challenges.challenge import MOST_STARS, Challenge
from match.setup import Steadiness

# From the easiest to the hardest.
CHALLENGE_HANDS = (Steadiness.STEADY, Steadiness.GENTLE, Steadiness.NORMAL)


def best_name(challenge: Challenge, hand: Steadiness) -> str:
    return f"challenge-{challenge.id}-{hand}"


def stars_earned(bests: Mapping[str, float], challenge: Challenge, hand: Steadiness) -> int:
    """What was earned with a harder hand counts for an easier one too."""
    hands = CHALLENGE_HANDS[CHALLENGE_HANDS.index(hand) :]
    return min(int(max(bests.get(best_name(challenge, each), 0) for each in hands)), MOST_STARS)


def usual_hand(bests: Mapping[str, float], challenges: Sequence[Challenge]) -> Steadiness:
    """The one that has earned the most stars itself, and Gentle for a newcomer."""

    def use(hand: Steadiness) -> tuple[float, bool]:
        stars = sum(bests.get(best_name(each, hand), 0) for each in challenges)
        return stars, hand is Steadiness.GENTLE

    return max(CHALLENGE_HANDS, key=use)


def next_to_try(
    bests: Mapping[str, float], challenges: Sequence[Challenge], hand: Steadiness
) -> Challenge:
    """The first of those with the fewest stars."""
    return min(challenges, key=lambda each: stars_earned(bests, each, hand))
