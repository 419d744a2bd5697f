"""Seeded buildings whose fate is known from a linear programme, apart from the game's statics."""

import importlib
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from physics.pieces.forms import GRAMS, PIECE_FRICTION
from physics.pieces.geometry import bottom_mm, footprint, resting_pose, top_mm
from physics.pieces.layout import Placed, poses_of
from physics.pieces.plane import Outline, overlap
from physics.world import Pose
from rules.events import Kind, Piece

# Each kind with a way up, as often as it is to be drawn.
_TOYS = (
    *[(Kind.PLANK, 0)] * 4,
    *[(Kind.BRICK, 0), (Kind.CUBE, 0)] * 2,
    *[(Kind.DOMINO, 0), (Kind.DOMINO, 2), (Kind.DISC, 0), (Kind.STONE, 0), (Kind.ROOF, 0)],
)
_LEVEL_MM = 1e-3
_MOST_TRIES = 300


class Toy(NamedTuple):
    kind: Kind
    pose: Pose


def close_call(chance: Random, *, stands: bool) -> dict[Piece, Pose]:
    """8 to 30 pieces. With the last, they stand by 1 to 2 mm without friction, or fall by as much
    with it. That is how far each face's edges must be moved to change the programme's answer.
    """
    while True:
        toys, count = list[Toy](), chance.randint(8, 30)
        for _ in range(_MOST_TRIES):
            if not (toy := _dropped(toys, chance)):
                continue
            more = [*toys, toy]
            if balances(more, 2):
                toys = more if len(more) < count else toys
            elif len(more) == count and _is_close(more, stands=stands):
                return poses_of(Placed(*toy) for toy in more)


def balances(toys: Sequence[Toy], inset_mm: float, friction: float = 0.0) -> bool:
    """Whether pushes at the corners of the faces that touch can hold every piece."""
    slants = [(0, 0)] if not friction else [(a, b) for a in (-1, 1) for b in (-1, 1)]
    pushes = np.array([(friction * a, friction * b, 1) for a, b in slants])
    columns = []
    for upper, toy in enumerate(toys):
        height_mm, sole = bottom_mm(*toy), _outline(toy, inset_mm)
        patches: dict[int | None, Outline] = {None: sole} if height_mm < _LEVEL_MM else {}
        for lower, other in enumerate(toys[:upper]):
            if abs(top_mm(*other) - height_mm) < _LEVEL_MM and _overlaps(toy, other):
                patches[lower] = overlap(sole, _outline(other, inset_mm))
        for support, patch in patches.items():
            points = np.repeat([(x, y, height_mm) for x, y in patch], len(pushes), axis=0)
            forces = np.tile(pushes, (len(patch), 1))
            block = np.zeros((len(points), len(toys), 6))
            for index, sign in ((upper, 1), (support, -1)) if patch else ():
                if index is not None:
                    moments = np.cross(points - toys[index].pose[:3], forces)
                    block[:, index] = sign * np.hstack([forces, moments])
            columns.append(block.reshape(len(points), 6 * len(toys)))
    matrix = np.vstack(columns).T
    weights = np.ravel([(0, 0, GRAMS[toy.kind], 0, 0, 0) for toy in toys])
    linprog = importlib.import_module("scipy.optimize").linprog
    return bool(linprog(np.zeros(matrix.shape[1]), A_eq=matrix, b_eq=weights).status == 0)


def _is_close(toys: Sequence[Toy], *, stands: bool) -> bool:
    if stands:
        return balances(toys, 1)
    return balances(toys, -2, PIECE_FRICTION) and not balances(toys, -1, PIECE_FRICTION)


def _dropped(toys: Sequence[Toy], chance: Random) -> Toy | None:
    """None if it would come down on a roof."""
    kind, way_up = chance.choice(_TOYS)
    x, y = chance.gauss(0, 28), chance.gauss(0, 18)
    yaw_deg = chance.choice((0, 0, 90)) + chance.gauss(0, 6)
    shadow = Toy(kind, resting_pose(kind, x, y, 0, yaw_deg, way_up))
    below = [toy for toy in toys if _overlaps(shadow, toy)]
    floor_mm = max((top_mm(*toy) for toy in below), default=0.0)
    if any(toy.kind is Kind.ROOF and top_mm(*toy) > floor_mm - 1 for toy in below):
        return None
    return Toy(kind, resting_pose(kind, x, y, floor_mm, yaw_deg, way_up))


def _overlaps(first: Toy, second: Toy) -> bool:
    return bool(overlap(_outline(first, 0), _outline(second, 0)))


@cache
def _outline(toy: Toy, inset_mm: float) -> Outline:
    """Its footprint, with each edge moved in that far."""
    corners = [complex(round(x, 3), round(y, 3)) for x, y in footprint(*toy)]
    corners = [here for n, here in enumerate(corners) if abs(here - corners[n - 1]) > 0.01]
    moved = []
    for n, here in enumerate(corners):
        edges = (here - corners[n - 1], corners[(n + 1) % len(corners)] - here)
        before, after = (1j * edge / abs(edge) for edge in edges)
        moved.append(here + inset_mm * (before + after) / (1 + (before / after).real))
    return [(corner.real, corner.imag) for corner in moved]
