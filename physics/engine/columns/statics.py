"""Where the load above each layer of a column bears on the layer below, from the real poses."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from physics.engine.columns.slabs import depth_in_face_mm, slab
from physics.pieces.forms import GRAMS
from physics.pieces.plane import Outline, Point, depth_inside, overlap
from physics.world import Pose
from rules.events import Piece


class Layer(NamedTuple):
    """The joint under `column[index]`. It holds while the load bears inside the patch."""

    index_in_column: int
    height_mm: float
    patch: Outline
    load: Point
    margin_mm: float
    lean: Point


class Balance:
    """The statics of one column, foot first, that can also be asked about one more piece."""

    def __init__(self, column: Sequence[Piece], poses: Mapping[Piece, Pose]) -> None:
        self._weights = [(GRAMS[piece.kind], poses[piece]) for piece in column]
        self._slabs = [slab(piece.kind, poses[piece]) for piece in column]
        self._joints = [(self._slabs[0].bottom_mm, self._slabs[0].underside)] + [
            (below.top_mm, overlap(above.underside, below.topside))
            for below, above in zip(self._slabs, self._slabs[1:], strict=False)
        ]

    def layers(self) -> list[Layer]:
        return _layers(self._weights, self._joints)

    def layers_with(self, piece: Piece, pose: Pose) -> list[Layer]:
        """As if `piece` were set down straight below `pose`."""
        top = self._slabs[-1]
        joint = (top.top_mm, overlap(slab(piece.kind, pose).underside, top.topside))
        return _layers([*self._weights, (GRAMS[piece.kind], pose)], [*self._joints, joint])


def weakest(layers: Sequence[Layer]) -> Layer:
    return min(layers, key=lambda layer: layer.margin_mm)


def least_margin_mm(column: Sequence[Piece], poses: Mapping[Piece, Pose]) -> float:
    """The weakest layer's margin, found without the outline of each patch."""
    least_mm = math.inf
    total = moment_x = moment_y = 0.0
    for piece in reversed(column):
        pose, grams = poses[piece], GRAMS[piece.kind]
        if total:
            load = (moment_x / total, moment_y / total)
            least_mm = min(least_mm, depth_in_face_mm(piece.kind, pose, load, top=True))
        total += grams
        moment_x += grams * pose.x
        moment_y += grams * pose.y
        load = (moment_x / total, moment_y / total)
        least_mm = min(least_mm, depth_in_face_mm(piece.kind, pose, load, top=False))
    return least_mm


def _layers(
    weights: Sequence[tuple[float, Pose]], joints: Sequence[tuple[float, Outline]]
) -> list[Layer]:
    layers = []
    total = moment_x = moment_y = 0.0
    for index in reversed(range(len(weights))):
        (grams, pose), (height_mm, patch) = weights[index], joints[index]
        total += grams
        moment_x += grams * pose.x
        moment_y += grams * pose.y
        load = (moment_x / total, moment_y / total)
        margin_mm, lean = depth_inside(patch, load) if patch else (-math.inf, (0.0, 0.0))
        layers.append(Layer(index, height_mm, patch, load, margin_mm, lean))
    return layers[::-1]
