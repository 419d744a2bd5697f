"""Eases a small city's quarters apart, so that they can be drawn larger, with room for names."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from match.plunder.bearings import MOST_TURN_DEG, Bearings, Points
from rules.plunder.city import Line

# The work grows with the square of these.
MOST_QUARTERS = 80
MOST_LINES = 300
ROUNDS = 60
RESTORING_ROUNDS = 6
# The table is seen at a slant, so gaps count for less from front to back, and at the back.
SLANT = np.array([1.0, 0.86])
PERSPECTIVE = 0.13
PUSH = 0.3
PULL_HOME = 0.025
# In units of the spacing that an even spread would give.
REACH = 1.25
LINE_CLEARANCE = 0.45


def eased(points: Points, lines: Sequence[Line], even: float, bearings: Bearings) -> Points:
    """Stays in the unit circle. It stops before anything crosses or crowds, or a bearing turns."""
    if len(points) > MOST_QUARTERS or len(lines) > MOST_LINES:
        return points
    ends, home = np.array(lines), points
    crossings = _crossings(points, ends)
    clearance = min(_clearance(points, ends), LINE_CLEARANCE * even)
    gap = min(least_gap(points), LINE_CLEARANCE * even)
    turn_deg = max(bearings.worst_turn_deg(points), MOST_TURN_DEG)
    for _ in range(ROUNDS):
        depths = (points[:, None, 1:] + points[:, 1:]) / 2
        apart = (points[:, None] - points) * SLANT * (1 - PERSPECTIVE * depths)
        distances = np.hypot(apart[..., 0], apart[..., 1]) + np.eye(len(points))
        pressure = (REACH * even - distances).clip(0) ** 2 / even / distances
        moved = points + PUSH * (apart * pressure[..., None]).sum(axis=1)
        moved += PULL_HOME * (home - points)
        for _ in range(RESTORING_ROUNDS):
            moved = bearings.restored(moved)
        if (
            _crossings(moved, ends) > crossings
            or _clearance(moved, ends) < clearance
            or least_gap(moved) < gap
            or bearings.worst_turn_deg(moved) > turn_deg
        ):
            break
        points = moved
    return points


def least_gap(points: Points) -> float:
    """Between the nearest two."""
    distances = np.linalg.norm(points[:, None] - points, axis=2)
    return float(distances[np.triu_indices(len(points), 1)].min())


def _crossings(points: Points, ends: NDArray[np.int_]) -> int:
    start, way = points[ends[:, :1]], points[ends[:, 1:]] - points[ends[:, :1]]
    sides = way[..., 0] * (points[:, 1] - start[..., 1]) - way[..., 1] * (
        points[:, 0] - start[..., 0]
    )
    straddles = sides[:, ends[:, 0]] * sides[:, ends[:, 1]] < -1e-12
    return int((straddles & straddles.T).sum())


def _clearance(points: Points, ends: NDArray[np.int_]) -> float:
    """How near any line comes to a quarter that it doesn't join."""
    start, way = points[ends[:, :1]], points[ends[:, 1:]] - points[ends[:, :1]]
    along = (((points - start) * way).sum(axis=2) / (way**2).sum(axis=2)).clip(0, 1)
    distances = np.linalg.norm(start + way * along[..., None] - points, axis=2)
    distances[np.arange(len(ends))[:, None], ends] = np.inf
    return float(distances.min())
