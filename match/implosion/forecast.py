"""What a piece that has just been set on a stack is about to do. It only foretells."""

from match.implosion.coach import Coach
from match.table.forecast import WOBBLY_MM, Forecast, Foreseen
from physics.engine.simulation import Moving
from physics.pieces.plane import heading_deg
from physics.seats.table import Position


def forecast_placing(position: Position, placed: Moving) -> Forecast:
    column = (*position.columns[placed.piece.owner], placed.piece)
    advice = Coach(position, placed.piece.owner).with_piece(placed.piece, placed.pose)
    outcome = Foreseen.WOBBLE if advice.weakest.margin_mm < WOBBLY_MM else Foreseen.NOTHING
    above, way_deg = column[-advice.pieces_above :], heading_deg((0, 0), advice.weakest.lean)
    return Forecast(outcome if advice.will_stand else Foreseen.FALL, column[0], above, way_deg)
