"""Finds each quarter's name a place on the screen, off every way and every other name.

All is in pixels, and a box is its left, top, right and bottom.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from scenes.plunder.drawing.overview import Array
from scenes.ui.strokes import Box

# A name touches its quarter: at a bearing from the front, so many radii from the middle.
BEARINGS, REACHES = (
    grid.ravel()
    for grid in np.meshgrid(np.radians(range(-120, 121, 12)), (-0.2, 0.05, 0.3, 0.5, 0.65, 0.8, 1))
)
OUTWARD = np.column_stack([np.sin(BEARINGS), np.cos(BEARINGS)])
# The front is best, just clear of the heroes' feet.
SPOT_COSTS = 0.22 * np.abs(BEARINGS) + 0.9 * np.abs(REACHES - 0.8)
# Parts of a quarter, in radii, and the cost of covering each.
LANDMARK, LANDMARK_COST = (-0.75, -1.3, 0.75, -0.2), 3.0
FIGURES, FIGURES_COST = (-0.9, -0.5, 0.9, 0.45), 2.0
# On this part of another quarter, a name would be taken for that one's.
HEART = (-0.7, -0.75, 0.7, 0.55)
# A name should be plainly nearer to its own quarter than to any other.
PLAINLY_NEARER, DOUBT_COST = 0.55, 5.0
NEARBY_RADII = 6


class Spot(NamedTuple):
    # Which of the name's shapes it has there.
    shape: int
    # Its middle, from its quarter's.
    offset: Array
    # If not, there is no room, and this is where it goes while it is pointed at.
    is_clear: bool


def place_names(
    shapes: Mapping[int, Sequence[tuple[int, int]]],
    centres: Array,
    radii: Array,
    slant: float,
    forbidden: Array,
    avoided: Sequence[tuple[Array, float]],
) -> dict[int, Spot]:
    """`shapes` are the sizes that each name can take, and `slant` is how a circle is flattened.

    `avoided` are boxes that may be covered, with what that costs.
    """
    landmarks, figures, hearts = (
        np.tile(centres, 2) + radii[:, None] * part for part in (LANDMARK, FIGURES, HEART)
    )
    boxes, costs = {}, {}
    for quarter, sizes in shapes.items():
        centre, radius = centres[quarter], radii[quarter]
        own = boxes[quarter] = _choices(centre, radius * np.array([1, slant]), sizes)
        around = np.tile(centre, 2) + NEARBY_RADII * radius * np.array([-1, -1, 1, 1])
        cost = np.tile(SPOT_COSTS, len(sizes))
        for things, weight in ((landmarks, LANDMARK_COST), (figures, FIGURES_COST), *avoided):
            cost += weight * covered(own, _touching(things, around))
        cost += DOUBT_COST * (_nearness(own, centres, quarter, slant) - PLAINLY_NEARER).clip(0)
        barred = np.vstack([forbidden, np.delete(hearts, quarter, axis=0)])
        costs[quarter] = np.where(covered(own, _touching(barred, around)) > 0, np.inf, cost)

    spots, taken = {}, np.zeros((0, 4))
    # Those with the least choice choose first.
    for quarter in sorted(shapes, key=lambda each: (np.isfinite(costs[each]).sum(), each)):
        cost = np.where(covered(boxes[quarter], taken) > 0, np.inf, costs[quarter])
        is_clear = bool(np.isfinite(cost).any())
        best = int((cost if is_clear else SPOT_COSTS).argmin())
        box = boxes[quarter][best]
        spots[quarter] = Spot(
            best // len(BEARINGS), (box[:2] + box[2:]) / 2 - centres[quarter], is_clear
        )
        if is_clear:
            taken = np.vstack([taken, box])
    return spots


def _choices(centre: Array, radii: Array, sizes: Sequence[tuple[int, int]]) -> Array:
    halves = np.array(sizes)[:, None] / 2
    middles = centre + OUTWARD * REACHES[:, None] * radii + (1.3 * OUTWARD).clip(-1, 1) * halves
    # Half a pixel more, for they are drawn on whole pixels.
    return np.concatenate([middles - halves - 0.5, middles + halves + 0.5], axis=2).reshape(-1, 4)


def _nearness(boxes: Array, centres: Array, quarter: int, slant: float) -> Array:
    """How far each is from that quarter, over how far it is from the nearest of the others."""
    middles = (boxes[:, None, :2] + boxes[:, None, 2:]) / 2
    apart = np.linalg.norm((middles - centres) / (1, slant), axis=2)
    ratios: Array = apart[:, quarter] / np.delete(apart, quarter, axis=1).min(axis=1).clip(1)
    return ratios


def _touching(boxes: Array, area: Array) -> Array:
    found: Array = boxes[((boxes[:, :2] < area[2:]) & (boxes[:, 2:] > area[:2])).all(axis=1)]
    return found


def edges_of(boxes: Iterable[Box]) -> Array:
    """Left, top, right and bottom."""
    edges = [(x, y, x + width, y + height) for x, y, width, height in boxes]
    return np.array(edges, float).reshape(-1, 4)


def covered(boxes: Array, others: Array) -> Array:
    """The share of each box that the others overlap."""
    across, down = (
        np.minimum(boxes[:, n + 2, None], others[:, n + 2])
        - np.maximum(boxes[:, n, None], others[:, n])
        for n in (0, 1)
    )
    overlap = (across.clip(0) * down.clip(0)).sum(axis=1)
    share: Array = overlap / (boxes[:, 2:] - boxes[:, :2]).prod(axis=-1)
    return share
