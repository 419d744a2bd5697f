"""A challenge, as its file describes it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec import Meta
from panda3d.core import LQuaternionf

from match.challenge_plan import MOST_HANDED, MOST_HANDED_AT_A_SEAT, Across, Height, Place, Plan
from match.layouts import HIGHEST_MM
from physics.pieces.layout import Layout, poses_of
from physics.world import Pose
from rules.events import Kind, Piece

LONGEST_TITLE = 40
LONGEST_SENTENCE = 80
# Of either, at a table with seats.
LONGEST_SEATED_TEXT = 200
MOST_STEPS = 40
# Fingers that pull are steered this often, and let go after so many points: 20 seconds.
TICKS_A_POINT = 6
MOST_POINTS = 400
_Share = Annotated[float, Meta(ge=-1.01, le=1.01)]
_OF_A_SEAT = (Kind.IMP, Kind.SCREEN)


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
    # For a machine: which of the handed pieces it is, and its rotation before the yaw.
    part: Annotated[int, Meta(ge=0, lt=MOST_HANDED)] = 0
    turn: tuple[_Share, _Share, _Share, _Share] = (1.0, 0.0, 0.0, 0.0)

    @property
    def pose(self) -> Pose:
        """Of a part of a machine."""
        rotation = LQuaternionf(*self.turn) * Pose.level(0, 0, 0, self.yaw).rotation
        return Pose(
            self.x, self.y, self.z, *(rotation if rotation.normalize() else Pose(0, 0, 0)[3:])
        )


@dataclass(frozen=True)
class Star:
    """It is earned by that reading, or a better one, with at most that many pieces."""

    reading: Annotated[float, Meta(ge=0, le=HIGHEST_MM)]
    pieces: Annotated[int, Meta(ge=1, le=MOST_HANDED_AT_A_SEAT)] = MOST_HANDED


class Score(NamedTuple):
    reading: float
    pieces: int


@dataclass(frozen=True)
class Challenge:
    """Until its maker has won it, it has no stars and no solution."""

    layout: Layout
    plan: Plan
    id: Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}$")] = "challenge"
    title: Annotated[str, Meta(max_length=LONGEST_SEATED_TEXT)] = ""
    # With none, its goal's usual one is shown.
    sentence: Annotated[str, Meta(max_length=LONGEST_SEATED_TEXT)] = ""
    stars: Annotated[tuple[Star, ...], Meta(max_length=3)] = ()
    solution: Annotated[tuple[Step, ...], Meta(max_length=MOST_STEPS)] = ()

    @property
    def poses(self) -> dict[Piece, Pose]:
        """As it begins. A seat's own imp and screen have no numbers."""
        return {
            piece._replace(number=0)
            if self.plan.seats and piece.kind in _OF_A_SEAT
            else piece: pose
            for piece, pose in poses_of(self.layout).items()
        }

    def beats(self, reading: float, other: float) -> bool:
        return reading < other if self.plan.goal.less_is_better else reading > other

    def stars_for(self, scores: Iterable[Score]) -> int:
        def earns(score: Score, star: Star) -> bool:
            return score.pieces <= star.pieces and not self.beats(star.reading, score.reading)

        return max((sum(earns(each, star) for star in self.stars) for each in scores), default=0)
