"""How a scene asks to go to a challenge."""

from dataclasses import dataclass

from match.setup import Steadiness
from scenes.engine.host import Destination


@dataclass(frozen=True)
class TakeChallenge(Destination):
    # Among the shipped challenges.
    index: int
    hand: Steadiness
