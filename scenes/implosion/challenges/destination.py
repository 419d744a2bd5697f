"""How a scene asks to go to a challenge."""

from dataclasses import dataclass

from match.implosion.challenges.progress import StarsFile
from scenes.engine.host import Destination


@dataclass(frozen=True)
class TakeChallenge(Destination):
    # Among the shipped challenges.
    index: int
    # The stars go along, in case they can't be saved.
    stars: StarsFile
