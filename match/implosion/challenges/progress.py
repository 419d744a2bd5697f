"""The stars that have been earned at this computer, and the file that keeps them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from match.files import Document, FileFormat
from match.files.complaints import Warnings
from match.files.kept_file import KeptRecord
from match.implosion.challenges.challenge import MOST_STARS, Challenge
from match.setup import Steadiness
from rules.errors import translatable

STARS_FILE = FileFormat("toppletop-stars", 1, 100_000)
# From the easiest to the hardest.
CHALLENGE_HANDS = (Steadiness.STEADY, Steadiness.GENTLE, Steadiness.NORMAL)

_Stars = Annotated[int, msgspec.Meta(ge=0, le=MOST_STARS)]


class StarChart(msgspec.Struct, frozen=True):
    # The one that was last chosen.
    hand: Steadiness = Steadiness.GENTLE
    # By hand, and then by the challenge's id.
    stars: dict[Steadiness, dict[str, _Stars]] = msgspec.field(default_factory=dict)

    def earned(self, challenge: Challenge) -> int:
        """What was earned with a harder hand counts for an easier one too."""
        hands = CHALLENGE_HANDS[CHALLENGE_HANDS.index(self.hand) :]
        return max(self.stars.get(hand, {}).get(challenge.id, 0) for hand in hands)

    def next_to_try(self, challenges: Sequence[Challenge]) -> Challenge:
        """The first of those with the fewest stars."""
        return min(challenges, key=self.earned)

    def joined(self, other: "StarChart") -> "StarChart":
        """With this one's hand, and the better of each result."""
        stars = {hand: dict(each) for hand, each in self.stars.items()}
        for hand, each in other.stars.items():
            ours = stars.setdefault(hand, {})
            ours |= {name: max(count, ours.get(name, 0)) for name, count in each.items()}
        return StarChart(self.hand, stars)


class StarsFile(KeptRecord[StarChart]):
    cant_be_read = translatable("Your stars can't be shown. {cause}")
    was_damaged = translatable("Your stars were damaged, and are set aside as {name}. {cause}")
    cant_be_saved = translatable("Your stars can't be saved: {cause}")

    def __init__(self, home: Path) -> None:
        super().__init__(STARS_FILE, StarChart(), home / "stars.json")

    @property
    def chart(self) -> StarChart:
        return self.value

    def choose_hand(self, hand: Steadiness) -> None:
        self.keep(StarChart(hand, self.chart.stars))

    def award(self, challenge: Challenge, hand: Steadiness, stars: int) -> None:
        self.keep(self.chart.joined(StarChart(stars={hand: {challenge.id: stars}})))

    def interpret(self, document: Document, warnings: Warnings) -> StarChart:
        chart = super().interpret(document, warnings)
        return chart if chart.hand in CHALLENGE_HANDS else StarChart(stars=chart.stars)

    def merged(self, ours: StarChart, before: StarChart, found: StarChart) -> StarChart:
        return found.joined(ours) if ours.hand is before.hand else ours.joined(found)
