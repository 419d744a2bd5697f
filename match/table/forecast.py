"""What a piece that has just been let go is about to do. It only foretells, and changes nothing."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from match.table.moves import Release
from match.table.session import TableSession
from physics.engine.stepping import TICK_S, TICKS_A_SECOND
from physics.pieces.plane import heading_deg
from physics.seats.table import Phase

WOBBLY_MM = 1.0
# From the middle of the cube to the middle of the imp. They touch at about 15 mm.
_NEAR_MISS_MM = 36.0
_LONGEST_FLIGHT_TICKS = TICKS_A_SECOND * 2 // 3


class Omen(Enum):
    NOTHING = auto()
    FALL = auto()
    WOBBLE = auto()
    STRIKE = auto()
    NEAR_MISS = auto()


@dataclass(frozen=True)
class Forecast:
    omen: Omen
    # Whose tower it is about, and how many of its pieces are at stake.
    seat: int
    pieces: int = 0
    # The way that the cube flies, or that the tower leans.
    way_deg: float = 0.0
    # When a flicked cube reaches the tower, by the table's clock.
    contact_s: float = 0.0


def forecast_flick(session: TableSession, release: Release, seat: int) -> Forecast:
    """The flight is rehearsed up to its first touch, which is quick: only the cube is awake."""
    table, position = session.rehearsal(release), session.position
    simulation, way_deg = table.simulation, heading_deg((0, 0), release.played.velocity_mm_s[:2])
    imps = {each: position.poses[position.columns[each][0]][:2] for each in session.rivals_of(seat)}
    nearest = (math.inf, seat, 0.0)
    while table.phase is Phase.MOVING and simulation.ticks < _LONGEST_FLIGHT_TICKS:
        table.tick()
        time_s = simulation.ticks * TICK_S
        if table.touches or release.piece not in simulation.poses:
            break
        at = simulation.poses[release.piece][:2]
        nearest = min(
            [nearest, *((math.dist(at, imp), each, time_s) for each, imp in imps.items())]
        )
    touched = (touch.piece for touch in table.touches)
    walls = [piece for rival in imps for piece in position.loose[rival]]
    struck = [p.owner for p in touched if p in position.columns[p.owner] or p in walls]
    distance_mm, owner, time_s = (0, struck[0], simulation.ticks * TICK_S) if struck else nearest
    omen = (
        Omen.STRIKE if struck else Omen.NEAR_MISS if distance_mm < _NEAR_MISS_MM else Omen.NOTHING
    )
    return Forecast(omen, owner, len(position.stacks[owner]), way_deg, time_s)
