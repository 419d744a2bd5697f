"""How a scene asks to go to a challenge."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from scenes.engine.host import Destination

# The menu opens sooner without the physics that this would bring.
if TYPE_CHECKING:
    from match.implosion.challenges.progress import StarsFile


@dataclass(frozen=True)
class TakeChallenge(Destination):
    # Among the shipped challenges.
    index: int
    # The stars go along, in case they can't be saved.
    stars: "StarsFile"
