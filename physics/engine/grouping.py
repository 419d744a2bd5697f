"""Which pieces are near enough to be stepped together, seen from above."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

# Where a piece is, and how far round that it may touch anything.
Circle = tuple[float, float, float]


def gaps_mm(circles: Sequence[Circle]) -> NDArray[np.float32]:
    x, y, radii = np.array(circles, np.float32).T
    across, along = x - x[:, None], y - y[:, None]
    return np.asarray(np.sqrt(across * across + along * along) - radii - radii[:, None])


def groups(linked: NDArray[np.bool_]) -> list[list[int]]:
    """The indices that chains of links join. Each is linked to itself."""
    found, left = [], np.ones(len(linked), bool)
    while left.any():
        group = fresh = linked[left.argmax()]
        while (fresh := linked[fresh].any(axis=0) & ~group).any():
            group = group | fresh
        left &= ~group
        found.append(np.flatnonzero(group).tolist())
    return found
