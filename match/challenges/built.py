"""A challenge that was built in the toy box, as its file describes it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec import Meta

from match.layouts import HIGHEST_MM
from match.toybox.plan import MOST_HANDED, Across, Goal, Height, Place, Plan
from physics.pieces.layout import Layout

LONGEST_TITLE = 40
LONGEST_SENTENCE = 80
MOST_STEPS = 40
# Fingers that pull are steered this often, and let go after so many points: 20 seconds.
TICKS_A_POINT = 6
MOST_POINTS = 400


@dataclass(frozen=True)
class Step:
    """One move: where a piece is set down or flicked from, or the middle of one to pull."""

    x: Across = 0.0
    y: Across = 0.0
    z: Height = 0.0
    # It turns a piece that is set down, and aims a flick.
    yaw: Annotated[float, Meta(ge=-720, le=720)] = 0.0
    way_up: Annotated[int, Meta(ge=0, le=2)] = 0
    power: Annotated[float, Meta(ge=0, le=1)] = 0.0
    # What a throw is sent at.
    at: Place | None = None
    # How far the fingers have pulled, at each moment.
    path: Annotated[tuple[tuple[Across, Across], ...], Meta(max_length=MOST_POINTS)] = ()


@dataclass(frozen=True)
class Star:
    """It is earned by that reading, or a better one, with at most that many pieces."""

    reading: Annotated[float, Meta(ge=0, le=HIGHEST_MM)]
    pieces: Annotated[int, Meta(ge=1, le=MOST_HANDED)] = MOST_HANDED


class Score(NamedTuple):
    reading: float
    pieces: int


@dataclass(frozen=True)
class BuiltChallenge:
    """Until its maker has won it, it has no stars and no solution."""

    layout: Layout
    plan: Plan
    id: Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}$")] = "challenge"
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] = ""
    # With none, its goal's usual one is shown.
    sentence: Annotated[str, Meta(max_length=LONGEST_SENTENCE)] = ""
    stars: Annotated[tuple[Star, ...], Meta(max_length=3)] = ()
    solution: Annotated[tuple[Step, ...], Meta(max_length=MOST_STEPS)] = ()

    def beats(self, reading: float, other: float) -> bool:
        return reading < other if self.plan.goal is Goal.STOP else reading > other

    def stars_for(self, scores: Iterable[Score]) -> int:
        def earns(score: Score, star: Star) -> bool:
            return score.pieces <= star.pieces and not self.beats(star.reading, score.reading)

        return max((sum(earns(each, star) for star in self.stars) for each in scores), default=0)
