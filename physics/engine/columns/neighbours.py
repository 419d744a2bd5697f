"""Which pieces of a column may have been touched, in one tick, by something that isn't in it."""

import math
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from panda3d.core import Vec3

from physics.engine.motion import Kinetics, States
from physics.engine.stepping import TICK_S
from physics.pieces.forms import RADIUS_MM, SCREEN_HEIGHT_MM
from physics.pieces.geometry import distance_mm
from physics.world import GRAVITY_MM_S2
from rules.events import Kind, Piece

_FALL_A_TICK_MM_S = Vec3(0, 0, -GRAVITY_MM_S2 * TICK_S)
_UNTOUCHED_MM_S = 0.5


class Neighbour(NamedTuple):
    """It may have touched the column from piece `lowest` to piece `highest`, by their indices.

    One that is aloft had no hand or ground to push on, so its own motion tells how hard it pushed.
    """

    piece: Piece
    lowest: int
    highest: int
    is_aloft: bool


def neighbours(
    column: Sequence[Piece], before: States, after: States, held: Container[Piece]
) -> Iterator[Neighbour]:
    """Those near the column. One that only fell, as it would have anyway, touched nothing."""
    if len(after) == len(column):
        return
    members = set(column)
    places = [(after[piece].pose[:3], RADIUS_MM[piece.kind]) for piece in column]
    foot = places[0][0][:2]
    column_travel_mm = max(_travel_mm(before[p], after[p]) for p in (column[0], column[-1]))
    spread_mm = max(math.dist(centre[:2], foot) + radius_mm for centre, radius_mm in places)
    for piece, state in after.items():
        if piece in members or _fell_freely(before[piece], state):
            continue
        pose, travel_mm = state.pose, _travel_mm(before[piece], state) + column_travel_mm
        reach_mm = RADIUS_MM[piece.kind] + travel_mm
        if math.dist(pose[:2], foot) > spread_mm + reach_mm:
            continue
        near = [
            index
            for index, (centre, radius_mm) in enumerate(places)
            if math.dist(pose[:3], centre) < radius_mm + reach_mm
            and distance_mm(piece.kind, pose, centre) < radius_mm + travel_mm
        ]
        if near:
            is_aloft = piece.kind is not Kind.SCREEN and pose.z - reach_mm > SCREEN_HEIGHT_MM
            yield Neighbour(piece, near[0], near[-1], is_aloft and piece not in held)


def _fell_freely(before: Kinetics, after: Kinetics) -> bool:
    change = after.velocity_mm_s - before.velocity_mm_s
    return (change - _FALL_A_TICK_MM_S).length() < _UNTOUCHED_MM_S


def _travel_mm(before: Kinetics, after: Kinetics) -> float:
    """How far any part of a cube may have been, during the tick, from where it ended."""
    speeds_mm_s = (
        velocity.length() + spin.length() * RADIUS_MM[Kind.CUBE]
        for _, velocity, spin in (before, after)
    )
    return max(speeds_mm_s) * TICK_S
