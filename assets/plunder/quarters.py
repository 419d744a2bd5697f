"""What is in a quarter, standing, falling and razed, at the usual size."""

import math
from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property

from assets.mesh import Mesh, merge
from assets.plunder.carving import doused, pared
from assets.plunder.landmarks import outdoors, town, trades
from assets.plunder.landmarks.model import LandmarkModel, Paintwork
from assets.plunder.treasure import token
from assets.solids import blob
from physics.plunder.district import LooseBlock, raze
from physics.plunder.toys import QUARTER_RADIUS_MM
from physics.plunder.tumble import Footage
from physics.world import Pose
from rules.plunder.city import City
from rules.plunder.landmarks import Landmark

VARIATIONS = 4
SOOT_SHADE = 0.64
MODELS: dict[Landmark, Callable[[Paintwork], LandmarkModel]] = {
    Landmark.HOUSES: town.houses,
    Landmark.GATE: town.gate,
    Landmark.MARKET: trades.market,
    Landmark.POND: outdoors.pond,
    Landmark.FORGE: trades.forge,
    Landmark.TOWER: town.tower,
    Landmark.BONE_YARD: outdoors.bone_yard,
    Landmark.FARM: outdoors.farm,
    Landmark.PENS: trades.pens,
    Landmark.KITCHEN: trades.kitchen,
    Landmark.CELLARS: trades.cellars,
    Landmark.HALL: town.hall,
    Landmark.SQUARE: town.square,
    Landmark.MILL: trades.mill,
    Landmark.HUT: town.hut,
    Landmark.PIT: trades.pit,
    Landmark.WHARF: trades.wharf,
    Landmark.BRIDGE: outdoors.bridge,
    Landmark.GARDEN: outdoors.garden,
    Landmark.WELL: outdoors.well,
    Landmark.HEAP: outdoors.heap,
    Landmark.TEMPLE: town.temple,
}


class District:
    def __init__(self, model: LandmarkModel) -> None:
        self.chimneys = model.chimneys
        self.ground = merge(model.ground)
        self._blocks = model.blocks

    @cached_property
    def standing(self) -> Mesh:
        parts = (block.mesh for block in self._blocks)
        return pared(merge([self.ground, *parts]), keeps_undersides=False)

    @cached_property
    def loose_blocks(self) -> tuple[LooseBlock, ...]:
        return tuple(block.loose() for block in self._blocks)

    @cached_property
    def loose_meshes(self) -> list[Mesh]:
        """Each about its centre of mass, with its lights out."""
        return [
            pared(doused(block.mesh)).moved(*(-along for along in loose.centre_mm))
            for block, loose in zip(self._blocks, self.loose_blocks, strict=True)
        ]

    @property
    def quake(self) -> Footage:
        """Of the loose blocks in their order, and last the 0 token."""
        return _quake(self.loose_blocks)

    @cached_property
    def ruins(self) -> Mesh:
        *blocks, zero = map(_posed, [*self.loose_meshes, token(0)], self.quake.poses_at(math.inf))
        rubble = merge([doused(self.ground), *blocks]).shaded(SOOT_SHADE)
        return pared(rubble + zero, keeps_undersides=False)


@cache
def district(landmark: Landmark, variation: int = 0) -> District:
    return District(MODELS[landmark](Paintwork(variation)))


def districts_of(city: City) -> dict[int, District]:
    """For each quarter but the treasury. A landmark that comes again has other paint."""
    seen, districts = Counter[Landmark](), {}
    for number, quarter in enumerate(city.quarters):
        if number != city.treasury:
            landmark = quarter.shown_landmark
            districts[number] = district(landmark, seen[landmark] % VARIATIONS)
            seen[landmark] += 1
    return districts


@cache
def scorch() -> Mesh:
    """Darkest under the rubble, so that figures in front of it stay clear."""
    return blob(QUARTER_RADIUS_MM * 1.45, 0.55).moved(y=9, z=0.1)


def standing_landmark(landmark: Landmark) -> Mesh:
    return district(landmark, 0).standing


@cache
def _quake(blocks: tuple[LooseBlock, ...]) -> Footage:
    """Paint changes nothing, so all variations of a landmark share one."""
    return Footage(raze(blocks))


def _posed(mesh: Mesh, pose: Pose) -> Mesh:
    return mesh.rotated(pose.rotation).moved(pose.x, pose.y, pose.z)
