"""The balance coach: what a held piece would do to its stack, and why a stack fell."""

from typing import NamedTuple

from match.table.forecast import WOBBLY_MM, Forecast, Foreseen
from match.table.moves import Act
from match.table.session import Played
from physics.engine.columns.statics import Balance, Layer, weakest
from physics.engine.motion import Moving
from physics.pieces.plane import heading_deg
from physics.seats.table import Position
from physics.world import Pose
from rules.events import Kind, Piece

# A joint with less than this to spare is mostly undone by the bump of setting a piece down.
BUMP_MM = 0.2


class Advice(NamedTuple):
    layers: list[Layer]
    weakest: Layer
    # What rests on the weakest joint, the imp aside.
    pieces_above: int

    @property
    def will_stand(self) -> bool:
        return self.weakest.margin_mm > BUMP_MM


class Coach:
    def __init__(self, position: Position, seat: int) -> None:
        self._column = position.columns[seat]
        self._balance = Balance(self._column, position.poses)

    def as_it_stands(self) -> Advice:
        return self._advice(self._balance.layers())

    def with_piece(self, piece: Piece, pose: Pose) -> Advice:
        return self._advice(self._balance.layers_with(piece, pose))

    def _advice(self, layers: list[Layer]) -> Advice:
        # Of the joints that can't hold, the lowest takes all the others with it.
        layer = next((layer for layer in layers if layer.margin_mm <= 0), weakest(layers))
        has_imp = self._column[layer.index_in_column : layer.index_in_column + 1]
        imps = sum(piece.kind is Kind.IMP for piece in has_imp)
        return Advice(layers, layer, len(layers) - layer.index_in_column - imps)


def hindsight(played: Played) -> Advice | None:
    """The balance of the player's own stack, if a piece that they set down made it fall."""
    move = played.move
    own_fall = any(piece.owner == move.seat for piece in move.fell)
    if not own_fall or move.hand.act not in (Act.PLACE, Act.COMMIT):
        return None
    return Coach(played.before, move.seat).with_piece(move.hand.piece, move.hand.played.pose)


def forecast_placing(position: Position, placed: Moving) -> Forecast:
    column = (*position.columns[placed.piece.owner], placed.piece)
    advice = Coach(position, placed.piece.owner).with_piece(placed.piece, placed.pose)
    outcome = Foreseen.WOBBLE if advice.weakest.margin_mm < WOBBLY_MM else Foreseen.NOTHING
    above, way_deg = column[-advice.pieces_above :], heading_deg((0, 0), advice.weakest.lean)
    return Forecast(outcome if advice.will_stand else Foreseen.FALL, column[0], above, way_deg)
