"""Keeps quarters on the same side of their neighbours while room is made for them."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from rules.plunder.city import Line

Points = NDArray[np.float64]

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
# How far a neighbour's bearing may turn. A neighbour is joined by a line, or among the nearest.
MOST_TURN_DEG = 25.0
NEAREST = 3
PARTING_ROUNDS = 150


class Bearings:
    """The direction from each quarter to each other, as drawn."""

    def __init__(self, drawn: Points, lines: Sequence[Line]) -> None:
        count = len(drawn)
        apart = drawn - drawn[:, None]
        distances = np.hypot(apart[..., 0], apart[..., 1])
        # Quarters on one spot part as the seeds of a sunflower do.
        numbers = np.arange(count)
        seeds = np.sqrt(numbers + 1) * np.exp(1j * GOLDEN_ANGLE * numbers)
        ways = np.where(distances > 0, apart[..., 0] + 1j * apart[..., 1], seeds - seeds[:, None])
        self._directions = np.exp(1j * np.angle(ways))
        np.fill_diagonal(distances, np.inf)
        self._neighbours = np.zeros((count, count), dtype=bool)
        nearest = distances.argsort(axis=1, kind="stable")[:, : min(NEAREST, count - 1)]
        self._neighbours[numbers[:, None], nearest] = True
        self._neighbours[tuple(np.array(lines).T)] = True
        self._neighbours |= self._neighbours.T

    def parted(self, points: Points, room: float) -> Points:
        """In the unit circle, with crowded quarters pushed apart the way that they were drawn."""
        for _ in range(PARTING_ROUNDS):
            points = self.restored(points, room)
        return points

    def restored(self, points: Points, room: float = 0.0) -> Points:
        """One step toward every bearing being kept, and every two being `room` apart."""
        places = points[:, 0] + 1j * points[:, 1]
        # Real parts are along the drawn direction, and imaginary ones across it.
        seen = (places - places[:, None]) / self._directions
        np.fill_diagonal(seen, room)
        short = np.where(self._neighbours | (abs(seen) < room), room - seen.real, 0).clip(0)
        slack = math.tan(math.radians(0.94 * MOST_TURN_DEG)) * seen.real.clip(0)
        astray = self._neighbours * (seen.imag.clip(-slack, slack) - seen.imag)
        wanted = (short + 1j * astray) * self._directions
        places -= 0.9 * wanted.sum(axis=1) / np.maximum((wanted != 0).sum(axis=1), 2)
        places /= np.maximum(abs(places), 1)
        return np.column_stack([places.real, places.imag])

    def worst_turn_deg(self, points: Points) -> float:
        places = points[:, 0] + 1j * points[:, 1]
        turns = np.angle((places - places[:, None]) / self._directions, deg=True)
        return float(abs(turns[self._neighbours]).max())
