"""Finds which pieces are near each other, by the upright boxes round them."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from physics.pieces.geometry import Bounds
from rules.events import Piece

# Boxes that come this near may hold pieces that touch.
TOUCHING_MM = 0.15
# For no more than this, NumPy takes longer to start than Python does to finish.
_FEW_PAIRS = 200


class Boxes:
    def __init__(self, of: Mapping[Piece, Bounds]) -> None:
        self.of = dict(of)
        self._pieces: list[Piece] = []
        self._rows: NDArray[np.float64] | None = None

    def put(self, piece: Piece, box: Bounds) -> None:
        self.of[piece], self._rows = box, None

    def remove(self, piece: Piece) -> None:
        del self.of[piece]
        self._rows = None

    def meeting(self, boxes: Sequence[Bounds], gap_mm: float = TOUCHING_MM) -> list[Piece]:
        """Those that come that near to any of `boxes`."""
        if not (boxes and self.of):
            return []
        if len(boxes) * len(self.of) <= _FEW_PAIRS:
            near = (
                piece
                for x, y, z, far_x, far_y, top in boxes
                for piece, box in self.of.items()
                if box[0] <= far_x + gap_mm
                and box[3] >= x - gap_mm
                and box[1] <= far_y + gap_mm
                and box[4] >= y - gap_mm
                and box[2] <= top + gap_mm
                and box[5] >= z - gap_mm
            )
            return list(dict.fromkeys(near))
        found = np.flatnonzero(self._meetings(boxes, gap_mm).any(axis=0))
        return [self._pieces[index] for index in found.tolist()]

    def neighbours(self, gap_mm: float = TOUCHING_MM) -> dict[Piece, list[Piece]]:
        near: dict[Piece, list[Piece]] = {piece: [] for piece in self.of}
        if self.of:
            for one, other in np.argwhere(self._meetings([*self.of.values()], gap_mm)).tolist():
                if one != other:
                    near[self._pieces[one]].append(self._pieces[other])
        return near

    def _meetings(self, boxes: Sequence[Bounds], gap_mm: float) -> NDArray[np.bool_]:
        if self._rows is None:
            self._pieces = list(self.of)
            self._rows = np.array([*self.of.values()]).T.copy()
        ours, theirs = self._rows, np.array(boxes).T[:, :, None]
        meet = (ours[0] <= theirs[3] + gap_mm) & (ours[3] >= theirs[0] - gap_mm)
        for axis in (1, 2):
            meet &= ours[axis] <= theirs[axis + 3] + gap_mm
            meet &= ours[axis + 3] >= theirs[axis] - gap_mm
        return np.asarray(meet)


def joined_to(first: Iterable[Piece], links: Mapping[Piece, Iterable[Piece]]) -> list[Piece]:
    """Those pieces, and all that a chain of links leads to."""
    found = list(dict.fromkeys(first))
    seen = set(found)
    for piece in found:
        for other in links.get(piece, ()):
            if other not in seen:
                seen.add(other)
                found.append(other)
    return found


def clusters(links: Mapping[Piece, Iterable[Piece]]) -> list[list[Piece]]:
    """For links that go both ways."""
    found: list[list[Piece]] = []
    seen: set[Piece] = set()
    for piece in links:
        if piece not in seen:
            found.append(joined_to([piece], links))
            seen.update(found[-1])
    return found
