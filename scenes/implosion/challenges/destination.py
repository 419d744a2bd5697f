"""Where a scene asks to go for one of the challenges."""

from dataclasses import dataclass

from scenes.engine.host import Destination


@dataclass(frozen=True)
class TakeChallenge(Destination):
    index: int
