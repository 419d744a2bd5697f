"""The land round a quarter. It is only to look at: no rule depends on it."""

from enum import StrEnum

from rules.errors import translatable
from rules.plunder.landmarks import Landmark


class Ground(StrEnum):
    MEADOW = "meadow"
    WATER = "water"
    HILLS = "hills"
    FIELDS = "fields"
    WOODS = "woods"


GROUND_TITLES = {
    Ground.MEADOW: translatable("Meadow"),
    Ground.WATER: translatable("Water"),
    Ground.HILLS: translatable("Hills"),
    Ground.FIELDS: translatable("Fields"),
    Ground.WOODS: translatable("Woods"),
}
_SUITED = {
    **dict.fromkeys((Landmark.WHARF, Landmark.BRIDGE, Landmark.CRABS), Ground.WATER),
    **dict.fromkeys((Landmark.FARM, Landmark.MILL, Landmark.PENS, Landmark.STABLES), Ground.FIELDS),
    **dict.fromkeys((Landmark.PIT, Landmark.TOWER, Landmark.FORGE), Ground.HILLS),
    **dict.fromkeys(
        (Landmark.HUT, Landmark.WELL, Landmark.BONE_YARD, Landmark.KENNELS), Ground.WOODS
    ),
}


def ground_for(landmark: Landmark) -> Ground:
    return _SUITED.get(landmark, Ground.MEADOW)
