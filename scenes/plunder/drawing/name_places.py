"""Finds each quarter's name a place on the screen where it hides least. All in pixels."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from scenes.ui.sheet import Box

Array = NDArray[np.float64]

FRONT = 0.68
# Where a name may go: its middle, in quarter radii and then in its own half sizes, from the
# quarter's middle; and what that place costs. Just in front of the quarter is best.
SPOTS = np.array(
    [
        (0, FRONT, 0, 1, 0),
        (0, 0.45, 0, 1, 0.03),
        (0, 0.3, 0, 1, 0.06),
        (0, FRONT, -0.45, 1, 0.05),
        (0, FRONT, 0.45, 1, 0.05),
        (0, 0.5, -0.9, 1, 0.14),
        (0, 0.5, 0.9, 1, 0.14),
        (-0.9, 0.1, -1, 0, 0.4),
        (0.9, 0.1, 1, 0, 0.4),
        (-0.6, 0.3, -1, 0.7, 0.3),
        (0.6, 0.3, 1, 0.7, 0.3),
        (-0.4, 0.55, -1, 1, 0.2),
        (0.4, 0.55, 1, 1, 0.2),
        (0, 0.1, 0, 1, 0.2),
        (-0.85, -0.45, -1, 0, 0.45),
        (0.85, -0.45, 1, 0, 0.45),
        (0, -0.5, 0, -1, 0.3),
        (0, -0.85, 0, -1, 0.3),
    ]
)
# Parts of a quarter as left, top, right and bottom, in radii, and the cost of covering each.
LANDMARK, LANDMARK_COST = (-0.75, -1.35, 0.75, -0.4), 2.5
FIGURES, FIGURES_COST = (-0.9, -0.5, 0.9, 0.55), 3.0
WAY, WAY_COST = (-0.3, -0.25, 0.3, 0.25), 2.0
ARROW, ARROW_COST = (-0.33, -0.3, 0.33, 0.3), 50.0
KEEP, KEEP_COST = (-0.8, -1.4, 0.8, -0.4), 4.0
# By the share covered, and for touching one at all.
HERO_COST, HERO_TOUCH_COST = 25.0, 2.0
NAME_COST = 60.0
PASSES = 3


def place_names(
    sizes: Mapping[int, tuple[int, int]],
    centres: Array,
    radii: Array,
    ways: Array,
    arrows: Array,
    heroes: Array,
    panels: Sequence[Box],
    treasury: int,
) -> dict[int, Array]:
    """Offsets from the quarters' centres. A name that can find no room at all is left out.

    `ways` and `arrows` are points, and `heroes` are left, top, right and bottom.
    """
    quarters = list(sizes)
    halves = np.array([sizes[quarter] for quarter in quarters]) / 2
    keep = np.tile(centres[treasury], 2) + radii[treasury] * np.array(KEEP)
    centres, radii = centres[quarters], radii[quarters, None]
    offsets = SPOTS[:, :2] * radii[:, None] + SPOTS[:, 2:4] * halves[:, None]
    middles = centres[:, None] + offsets
    choices = np.concatenate([middles - halves[:, None], middles + halves[:, None]], axis=2)

    covers = np.array([(x, y, x + width, y + height) for x, y, width, height in panels])
    costs = SPOTS[:, 4] + sum(
        cost * _covered(choices, boxes.reshape(-1, 4))
        for boxes, cost in (
            (np.tile(centres, 2) + radii * LANDMARK, LANDMARK_COST),
            (np.tile(centres, 2) + radii * FIGURES, FIGURES_COST),
            (np.tile(ways, 2) + radii.mean() * np.array(WAY), WAY_COST),
            (np.tile(arrows, 2) + radii.mean() * np.array(ARROW), ARROW_COST),
            (keep, KEEP_COST),
            (heroes, HERO_COST),
            (covers, NAME_COST),
        )
    )
    costs += HERO_TOUCH_COST * (_covered(choices, heroes.reshape(-1, 4)) > 0)
    chosen = [0] * len(quarters)
    taken = np.zeros((len(quarters), 4))
    for last in (False,) * (PASSES - 1) + (True,):
        for number, own in enumerate(choices):
            taken[number] = 0
            clashes = _covered(own, taken)
            best = chosen[number] = int((costs[number] + NAME_COST * clashes).argmin())
            taken[number] = 0 if last and clashes[best] > 0.1 else own[best]
    return {
        quarter: offsets[number, chosen[number]]
        for number, quarter in enumerate(quarters)
        if taken[number].any()
    }


def _covered(boxes: Array, others: Array) -> Array:
    """The share of each box that the others overlap."""
    low = np.maximum(boxes[..., None, :2], others[:, :2])
    high = np.minimum(boxes[..., None, 2:], others[:, 2:])
    overlap = (high - low).clip(0).prod(axis=-1).sum(axis=-1)
    share: Array = overlap / (boxes[..., 2:] - boxes[..., :2]).prod(axis=-1)
    return share
