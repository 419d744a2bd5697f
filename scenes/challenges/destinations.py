"""Where the challenges' own scenes ask to go."""

from dataclasses import dataclass

from scenes.challenges.purpose import Purpose
from scenes.play.destinations import AmongChallenges


@dataclass(frozen=True)
class TakeChallenge(AmongChallenges):
    purpose: Purpose


@dataclass(frozen=True)
class TakeEndless(AmongChallenges):
    id: str
