"""The curve that a road or an alley takes between two quarters, round any others in its way."""

import math

import numpy as np

from match.plunder.bearings import Points

CITY_RADIUS_MM = 345.0
CURVE_POINTS = 17
# In quarter radii.
ROAD_SWING = 0.12
SHORT_ALLEY = 3.0
ALLEY_SWING = 0.85
TOO_NEAR = 1.2
WELL_CLEAR = 1.45
WIDEST_DETOUR = 3.0
DETOUR_STEP = 0.3
LANES = 41
MOST_DETOUR_POINTS = 81
INTRUSION_COST = 60.0


class Ways:
    """Without `detours` lines go straight on, for a map so dense that they cover it anyway."""

    def __init__(self, centres_mm: Points, radius_mm: float, *, detours: bool = True) -> None:
        self._centres_mm, self._radius_mm, self._detours = centres_mm, radius_mm, detours

    def road(self, one: int, other: int) -> Points:
        """Points along it, from centre to centre. It bends a little, as if drawn by hand."""
        return self._way(one, other, ROAD_SWING if (one + other) % 4 < 2 else -ROAD_SWING)

    def alley(self, one: int, other: int) -> Points:
        """A short one swings out to the side, if there is room, to be seen between the houses."""
        centres_mm, radius_mm = self._centres_mm, self._radius_mm
        if math.dist(centres_mm[one], centres_mm[other]) < SHORT_ALLEY * radius_mm:
            for side in (1, -1):
                middle = self._curve(one, other, side * 2 * ALLEY_SWING)[CURVE_POINTS // 2]
                if np.hypot(*(centres_mm - middle).T).min() > 1.4 * radius_mm:
                    return self._way(one, other, side * ALLEY_SWING)
        return self._way(one, other, 0)

    def _way(self, one: int, other: int, swing: float) -> Points:
        if self._detours and len(self._centres_mm) > 2:
            others_mm = np.delete(self._centres_mm, (one, other), axis=0)
            closely = self._curve(one, other, swing, self._point_count(one, other))
            if self._radii_to(others_mm, closely).min() < TOO_NEAR:
                return self._detour(one, other, others_mm)
        return self._curve(one, other, swing)

    def _point_count(self, one: int, other: int) -> int:
        radii = math.dist(self._centres_mm[one], self._centres_mm[other]) / self._radius_mm
        return min(max(round(radii / DETOUR_STEP) | 1, CURVE_POINTS), MOST_DETOUR_POINTS)

    def _aside(self, one: int, other: int) -> Points:
        """One radius, to the left of the line."""
        x, y = self._centres_mm[other] - self._centres_mm[one]
        aside: Points = np.array([-y, x]) / (math.hypot(x, y) or 1) * self._radius_mm
        return aside

    def _curve(self, one: int, other: int, swing: float, count: int = CURVE_POINTS) -> Points:
        start, way = self._centres_mm[one], self._centres_mm[other] - self._centres_mm[one]
        share = np.linspace(0, 1, count)[:, None]
        points: Points = (
            start + way * share + self._aside(one, other) * swing * 4 * share * (1 - share)
        )
        return points

    def _radii_to(self, others_mm: Points, points_mm: Points) -> Points:
        """From each point to each of those quarters."""
        apart = points_mm[..., None, :] - others_mm
        radii: Points = np.hypot(apart[..., 0], apart[..., 1]) / self._radius_mm
        return radii

    def _detour(self, one: int, other: int, others_mm: Points) -> Points:
        """The cheapest way through lanes beside the straight line, by dynamic programming."""
        straight = self._curve(one, other, 0, self._point_count(one, other))
        near = self._radii_to(others_mm, straight).min(axis=0) < WIDEST_DETOUR + WELL_CLEAR
        lanes, aside = np.linspace(-WIDEST_DETOUR, WIDEST_DETOUR, LANES), self._aside(one, other)
        spots = straight[:, None] + lanes[:, None] * aside
        intrusions = (WELL_CLEAR - self._radii_to(others_mm[near], spots).min(axis=2)).clip(0)
        outside = (np.hypot(spots[..., 0], spots[..., 1]) - CITY_RADIUS_MM).clip(0)
        stride = max(math.dist(straight[0], straight[1]) / self._radius_mm, 0.01)
        tolls = stride * (INTRUSION_COST * intrusions**2 + outside)
        swerves = (lanes - lanes[:, None]) ** 2 / max(stride, DETOUR_STEP)
        costs, came_from = np.where(np.arange(LANES) == LANES // 2, 0, np.inf), []
        for toll in tolls[1:]:
            options = costs + swerves
            came_from.append(options.argmin(axis=1))
            costs = options.min(axis=1) + toll
        chosen = [LANES // 2]
        for earlier in reversed(came_from):
            chosen.append(earlier[chosen[-1]])
        offsets = lanes[chosen[::-1]]
        for _ in range(3):
            offsets[1:-1] = (offsets[:-2] + 2 * offsets[1:-1] + offsets[2:]) / 4
        points: Points = straight + offsets[:, None] * aside
        return points
