"""What the flick that is being aimed would meet first, so that a wasted one can be warned of."""

from enum import Enum, auto

from match.table.forecast import obstacles_for
from match.table.session import TableSession
from physics.hands.aim import StripAim
from physics.pieces.line_of_flick import slide_mm

# As shares of the usual sway.
_ROOM = (-1, -0.5, 0.5, 1)


class Prospect(Enum):
    RIVAL = auto()
    TOO_WEAK = auto()
    NOTHING = auto()
    OWN = auto()
    TEAM_MATE = auto()
    AT_PEACE = auto()


class FlickOutlook:
    def __init__(self, session: TableSession, aim: StripAim) -> None:
        assert session.actor is not None
        self.aim = aim
        self.rivals = session.targets_of(session.actor)
        self._seat, self._team = session.actor, session.team_of(session.actor)
        self.obstacles = obstacles_for(session.position.poses, aim.shot, session.furniture)

    def prospect(self, power: float) -> Prospect:
        """Of where the player aims, with room to steer against the sway.

        The sway itself has no say, or trying until a flick was let through would make a sure hit.
        """
        heading_deg = self.aim.heading_deg
        room_deg = self.aim.sway.usual_deg * self.aim.shake_at(power)
        meant = self._prospect(heading_deg, power)
        if meant is not Prospect.NOTHING:
            return meant
        if self._prospect(heading_deg, 1) is Prospect.RIVAL:
            return Prospect.TOO_WEAK
        nearby = (self._prospect(heading_deg + share * room_deg, power) for share in _ROOM)
        return Prospect.RIVAL if Prospect.RIVAL in nearby else meant

    def _prospect(self, heading_deg: float, power: float) -> Prospect:
        most_mm = slide_mm(power, self.aim.piece.kind)
        piece = self.obstacles.end_of_line(self.aim.spot, heading_deg, most_mm).piece
        if piece is None:
            return Prospect.NOTHING
        if piece.owner not in self._team:
            return Prospect.RIVAL if piece.owner in self.rivals else Prospect.AT_PEACE
        return Prospect.OWN if piece.owner == self._seat else Prospect.TEAM_MATE
