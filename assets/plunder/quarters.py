"""What is in a quarter, standing, falling and razed, at the usual size."""

import math
from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property
from itertools import pairwise

from assets.mesh import Mesh, merge
from assets.palette import Point
from assets.plunder.carving import disc, doused, muted
from assets.plunder.fewer_triangles import NOTHING_MM2, pared
from assets.plunder.landmarks import beasts, outdoors, town, trades
from assets.plunder.landmarks.model import LandmarkModel, Paintwork
from assets.plunder.paints import SLATE, SOOT
from assets.plunder.treasure import rough_zero, token
from assets.solids import quad
from physics.plunder.district import LooseBlock, raze
from physics.plunder.toys import QUARTER_RADIUS_MM
from physics.plunder.tumble import Tumble
from physics.world import Pose
from rules.plunder.city import City
from rules.plunder.landmarks import Landmark

VARIATIONS = 4
# Of the ground. The blocks keep their paint, and stand out against it.
SOOT_SHADE = 0.72
# Each is a line through the paving, from under the rubble or from the rim.
CRACKS = (
    ((-14, 6), (-11, -3), (-20, -9), (-18, -17), (-27, -23)),
    ((-20, -9), (-28, -6), (-35, -10)),
    ((10, 6), (16, -2), (13, -9), (23, -14), (21, -21), (26, -25)),
    ((16, -2), (25, 0), (30, -6), (36, -5)),
    ((-11, -3), (-3, -7), (3, -3)),
)
# A rough model, for seeing from afar, has no triangle smaller than this.
ROUGH_MM2, ROUGH_RUINS_MM2 = 3.0, 8.0
# With the seed of its quake. Each was picked for a low ruin that hardly leans on the unseen pen.
# Rounding changes how blocks land, so try a new seed with a hair more force, and on Windows.
MODELS: dict[Landmark, tuple[Callable[[Paintwork], LandmarkModel], int]] = {
    Landmark.HOUSES: (town.houses, 64),
    Landmark.GATE: (town.gate, 4),
    Landmark.MARKET: (trades.market, 33),
    Landmark.POND: (outdoors.pond, 7),
    Landmark.FORGE: (trades.forge, 1),
    Landmark.TOWER: (town.tower, 30),
    Landmark.BONE_YARD: (outdoors.bone_yard, 11),
    Landmark.FARM: (outdoors.farm, 10),
    Landmark.PENS: (beasts.pens, 13),
    Landmark.KITCHEN: (trades.kitchen, 1),
    Landmark.CELLARS: (trades.cellars, 2),
    Landmark.HALL: (town.hall, 97),
    Landmark.SQUARE: (town.square, 1),
    Landmark.MILL: (trades.mill, 3),
    Landmark.HUT: (town.hut, 4),
    Landmark.PIT: (trades.pit, 1),
    Landmark.WHARF: (trades.wharf, 2),
    Landmark.BRIDGE: (outdoors.bridge, 13),
    Landmark.GARDEN: (outdoors.garden, 12),
    Landmark.WELL: (outdoors.well, 26),
    Landmark.HEAP: (outdoors.heap, 3),
    Landmark.TEMPLE: (town.temple, 5),
    Landmark.KENNELS: (beasts.kennels, 2),
    Landmark.STABLES: (beasts.stables, 8),
    Landmark.CRABS: (beasts.crabs, 2),
    Landmark.BATHS: (town.baths, 2),
    Landmark.LOOM: (trades.loom, 14),
    Landmark.THRONE: (town.throne, 116),
}


class District:
    def __init__(self, model: LandmarkModel, quake_seed: int) -> None:
        self.chimneys = model.chimneys
        self.ground = muted(merge(model.ground))
        self._blocks, self._quake_seed = model.blocks, quake_seed

    @cached_property
    def standing(self) -> Mesh:
        parts = (muted(block.mesh) for block in self._blocks)
        return pared(merge([self.ground, *parts]), grounded=True)

    @cached_property
    def rough_standing(self) -> Mesh:
        return pared(self.standing, finest_mm2=ROUGH_MM2)

    @cached_property
    def loose_blocks(self) -> tuple[LooseBlock, ...]:
        return tuple(block.loose() for block in self._blocks)

    @cached_property
    def loose_meshes(self) -> list[Mesh]:
        """Each about its centre of mass, with its lights out."""
        return [
            pared(doused(muted(block.mesh))).moved(*(-along for along in loose.centre_mm))
            for block, loose in zip(self._blocks, self.loose_blocks, strict=True)
        ]

    @property
    def quake(self) -> Tumble:
        """Of the loose blocks in their order, and last the 0 token."""
        return _quake(self.loose_blocks, self._quake_seed)

    @cached_property
    def ruins(self) -> Mesh:
        return self._ruins(token(0), NOTHING_MM2)

    @cached_property
    def rough_ruins(self) -> Mesh:
        return self._ruins(rough_zero(), ROUGH_RUINS_MM2)

    def _ruins(self, zero: Mesh, finest_mm2: float) -> Mesh:
        *blocks, zero = map(_posed, [*self.loose_meshes, zero], self.quake.poses_at(math.inf))
        rubble = merge([doused(self.ground).shaded(SOOT_SHADE), *blocks])
        return pared(rubble, grounded=True, finest_mm2=finest_mm2) + pared(zero, grounded=True)


@cache
def district(landmark: Landmark, variation: int = 0) -> District:
    build, quake_seed = MODELS[landmark]
    return District(build(Paintwork(variation)), quake_seed)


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
    """Ash and cracks, which tell a razed quarter from afar without darkening it."""
    ash = disc(QUARTER_RADIUS_MM * 0.93, SLATE, 20).painted((*SLATE, 170))
    pieces = (_crack(*ends) for line in CRACKS for ends in pairwise(line))
    return pared(ash + merge(pieces)).moved(z=0.1)


def _crack(start: Point, end: Point) -> Mesh:
    length_mm = math.dist(start, end)
    heading_deg = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return quad(length_mm + 0.8, 1.3, SOOT).moved(length_mm / 2).turned(heading_deg).moved(*start)


def standing_landmark(landmark: Landmark) -> Mesh:
    return district(landmark, 0).standing


@cache
def _quake(blocks: tuple[LooseBlock, ...], seed: int) -> Tumble:
    """Paint changes nothing, so all variations of a landmark share one."""
    return raze(blocks, seed)


def _posed(mesh: Mesh, pose: Pose) -> Mesh:
    return mesh.rotated(pose.rotation).moved(pose.x, pose.y, pose.z)
