"""What the flick that is being aimed would meet first, so that a wasted one can be warned of."""

from enum import Enum, auto

from match.implosion.session import BaseSession
from physics.implosion.aim import Aim
from physics.implosion.line_of_flick import LineEnd, Obstacles, slide_mm


class Prospect(Enum):
    RIVAL = auto()
    TOO_WEAK = auto()
    NOTHING = auto()
    OWN = auto()
    TEAM_MATE = auto()


class FlickOutlook:
    def __init__(self, session: BaseSession, aim: Aim) -> None:
        assert session.actor is not None
        self.aim = aim
        self.rivals = session.rivals_of(session.actor)
        self._seat, self._team = session.actor, session.team_of(session.actor)
        self._obstacles = Obstacles(session.position, session.furniture)

    def end_of_line(self, heading_deg: float, power: float) -> LineEnd:
        return self._obstacles.end_of_line(self.aim.spot, heading_deg, slide_mm(power))

    def prospect(self, power: float) -> Prospect:
        """Of where the player aims. But one that the sway has put on a rival is not wasted."""
        meant = self._prospect(self.aim.heading_deg, power)
        if Prospect.RIVAL in (meant, self._prospect(self.aim.swayed_heading_deg, power)):
            return Prospect.RIVAL
        falls_short = self._prospect(self.aim.heading_deg, 1) is Prospect.RIVAL
        return Prospect.TOO_WEAK if falls_short else meant

    def _prospect(self, heading_deg: float, power: float) -> Prospect:
        piece = self.end_of_line(heading_deg, power).piece
        if piece is None:
            return Prospect.NOTHING
        if piece.owner not in self._team:
            return Prospect.RIVAL
        return Prospect.OWN if piece.owner == self._seat else Prospect.TEAM_MATE
