"""What is in a stack: one column of level pieces, carried by a foot that is still in its area."""

import math
from collections.abc import Callable, Mapping, Sequence

from physics.table.columns.slabs import slab
from physics.table.plane import Point, overlap
from physics.table.seats import AREA_RADIUS_MM
from physics.world import Pose
from rules.events import Piece

_RESTING_GAP_MM = 1.0
# Any two level pieces whose centres are this near overlap, which is quicker to see.
_SURELY_OVER_MM = 12.0


def standing_column(
    candidates: Sequence[Piece],
    poses: Mapping[Piece, Pose],
    mark: Point,
    is_propped: Callable[[Piece], bool] = lambda _: False,
) -> tuple[Piece, ...]:
    """The foot (the first candidate) and what it carries; empty if the foot has fallen.

    Of two pieces that rest side by side, the earlier candidate is the one in the column.
    """
    foot, *others = candidates
    top = slab(foot.kind, poses[foot])
    in_area = math.dist(poses[foot][:2], mark) <= AREA_RADIUS_MM
    if not (top.is_level and in_area and abs(top.bottom_mm) < _RESTING_GAP_MM):
        return ()
    column = [foot]
    loose = {piece: slab(piece.kind, poses[piece]) for piece in others}

    def is_well_over(piece: Piece) -> bool:
        return math.dist(poses[piece][:2], poses[column[-1]][:2]) < _SURELY_OVER_MM

    while True:
        carried = (
            piece
            for piece, shape in loose.items()
            if shape.is_level
            and abs(shape.bottom_mm - top.top_mm) < _RESTING_GAP_MM
            and (is_well_over(piece) or overlap(shape.underside, top.topside))
            and not is_propped(piece)
        )
        piece = next(carried, None)
        if piece is None:
            return tuple(column)
        column.append(piece)
        top = loose.pop(piece)
