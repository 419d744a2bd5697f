"""What is in a stack: one column of level pieces, carried by a foot that is still in its area."""

import math
from collections.abc import Callable, Mapping, Sequence

from physics.engine.columns.slabs import slab
from physics.pieces.plane import Point, overlap
from physics.seats.marks import AREA_RADIUS_MM
from physics.seats.table import TOUCHING_MM, Judge, SeatedTable
from physics.world import Pose
from rules.events import Kind, Piece

_RESTING_GAP_MM = 1.0
# Any two level pieces whose centres are this near overlap, which is quicker to see.
SURELY_OVER_MM = 12.0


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
    if foot not in poses:
        return ()
    top = slab(foot.kind, poses[foot])
    in_area = math.dist(poses[foot][:2], mark) <= AREA_RADIUS_MM
    if not (top.is_level and in_area and abs(top.bottom_mm) < _RESTING_GAP_MM):
        return ()
    column = [foot]
    loose = {piece: slab(piece.kind, poses[piece]) for piece in others if piece in poses}

    def is_well_over(piece: Piece) -> bool:
        return math.dist(poses[piece][:2], poses[column[-1]][:2]) < SURELY_OVER_MM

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


def _out_of_their_stacks(table: SeatedTable) -> list[Piece]:
    screens = [Piece(Kind.SCREEN, seat) for seat in range(len(table.columns))]
    touched = [
        p for p in screens if p in table.poses and table.poses[p] is not table.start.poses[p]
    ]

    def is_propped(piece: Piece) -> bool:
        return any(table.overlap_mm(piece, screen) > TOUCHING_MM for screen in touched)

    fallen = []
    for seat in table.disturbed_seats:
        column, mark = table.columns[seat], table.start.place(seat).point()
        standing = standing_column(column, table.poses, mark, is_propped)
        fallen += [piece for piece in column if piece not in standing]
    return fallen


STACKS = Judge(_out_of_their_stacks, has_thin_stacks=True)
