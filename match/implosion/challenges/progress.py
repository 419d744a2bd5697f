"""The stars that have been earned at this computer, and the file that keeps them."""

import contextlib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from match.files import convert, is_newer, naming, read_document
from match.files.decoding import as_saved
from match.files.misgivings import warn
from match.files.storage import unused_path, write_atomically
from match.implosion.challenges.challenge import MOST_STARS, Challenge
from match.setup import Steadiness
from rules.errors import BadFileError, ToppletopError, translatable

FORMAT = "toppletop-stars"
VERSION = 1
FILE_NAME = "stars.json"
LIMIT_BYTES = 100_000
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


class StarsFile:
    """Trouble with the file is a warning, and play goes on."""

    def __init__(self, home: Path) -> None:
        self.path = as_saved(home / FILE_NAME)
        self._may_write = True
        self.chart = self._read()

    def choose_hand(self, hand: Steadiness) -> None:
        self._save(StarChart(hand, self.chart.stars))

    def award(self, challenge: Challenge, hand: Steadiness, stars: int) -> None:
        self._save(self.chart.joined(StarChart(stars={hand: {challenge.id: stars}})))

    def _save(self, chart: StarChart) -> None:
        if chart == self.chart:
            return
        # Another window may have earned some meanwhile.
        self.chart = chart.joined(self._read()) if self._may_write else chart
        if not self._may_write:
            return
        document = {"format": FORMAT, "version": VERSION, **msgspec.to_builtins(self.chart)}
        try:
            write_atomically(self.path, msgspec.json.format(msgspec.json.encode(document)) + b"\n")
        except OSError as error:
            template = translatable("Your stars can't be saved: {cause}")
            warn(BadFileError(template, cause=error.strerror))

    def _read(self) -> StarChart:
        try:
            with contextlib.suppress(OSError):
                if self.path.exists():
                    return _read_chart(self.path)
        except ToppletopError as error:
            self._set_aside(error)
        return StarChart()

    def _set_aside(self, cause: ToppletopError) -> None:
        if not is_newer(self.path, FORMAT, VERSION, LIMIT_BYTES):
            with contextlib.suppress(OSError):
                aside = self.path.rename(unused_path(self.path.parent, "stars-damaged", ".json"))
                template = translatable(
                    "Your stars were damaged, and are set aside as {name}. {cause}"
                )
                warn(BadFileError(template, name=aside.name, cause=cause))
                return
        self._may_write = False
        warn(BadFileError(translatable("Your stars can't be saved: {cause}"), cause=cause))


def _read_chart(path: Path) -> StarChart:
    document = read_document(path, FORMAT, VERSION, LIMIT_BYTES)
    with naming(path):
        chart = convert(document, StarChart)
    return chart if chart.hand in CHALLENGE_HANDS else StarChart(stars=chart.stars)
