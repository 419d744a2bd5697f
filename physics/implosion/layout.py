"""Where IMPlosion's piles and cards belong on the table."""

import math

from physics.table.heaps import (
    DECK_RADIUS_MM,
    DECK_SPACING_MM,
    PILE_BEHIND_MM,
    PILE_PITCH_MM,
    PILE_ROW,
    PILE_ROWS,
    card_heap_pose,
    deck_place,
    furniture,
    pile_poses,
)
from physics.table.plane import Point, heading_deg, turned
from physics.table.seats import (
    AREA_RADIUS_MM,
    MARK_RADIUS_MM,
    MARK_TO_SCREEN_MM,
    STRIP_MM,
    STRIP_OFFSET_MM,
    Place,
    home_pose,
    nearest_flick_spot,
    opening_poses,
    seat_place,
)
from physics.tabletop import TABLE_RADIUS_MM
from physics.world import Block

__all__ = [
    "AREA_RADIUS_MM",
    "CORE",
    "CORE_HALF_MM",
    "DECK_RADIUS_MM",
    "DECK_SPACING_MM",
    "MARK_RADIUS_MM",
    "MARK_TO_SCREEN_MM",
    "PILE_BEHIND_MM",
    "PILE_PITCH_MM",
    "PILE_ROW",
    "PILE_ROWS",
    "STRIP_MM",
    "STRIP_OFFSET_MM",
    "Place",
    "Point",
    "card_heap_pose",
    "deck_place",
    "furniture",
    "heading_deg",
    "home_pose",
    "nearest_flick_spot",
    "opening_poses",
    "pile_poses",
    "planks",
    "seat_place",
    "turned",
]

# The tabletop in blocks, for scripts: a square, and planks from there to the rim. The game's own
# collider is in table/ground.py, because a sliding cube trips on the seams between these.
CORE_HALF_MM = TABLE_RADIUS_MM / math.sqrt(2)
_TABLE_DEPTH_MM = 40.0
_PLANKS = 64
CORE = Block((2 * CORE_HALF_MM, 2 * CORE_HALF_MM, _TABLE_DEPTH_MM), (0, 0, -_TABLE_DEPTH_MM / 2))


def planks() -> list[Block]:
    half_angle = math.pi / _PLANKS
    inner_mm, outer_mm = CORE_HALF_MM - 2, TABLE_RADIUS_MM * math.cos(half_angle)
    size = (2 * TABLE_RADIUS_MM * math.sin(half_angle), outer_mm - inner_mm, _TABLE_DEPTH_MM)
    places = (Place(360 * index / _PLANKS, (inner_mm + outer_mm) / 2) for index in range(_PLANKS))
    return [Block(size, (*place.point(), -_TABLE_DEPTH_MM / 2), place.yaw_deg) for place in places]
