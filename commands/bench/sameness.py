"""Laws that must hold at every heading and step, whatever else is going on."""

import math
from collections.abc import Mapping
from random import Random

from panda3d.core import Vec3

from commands.bench.building_truth import EXTRA, fallen
from commands.bench.buildings import Building, built, toy
from physics.engine.colliders import make_body
from physics.engine.ground import Ground
from physics.engine.motion import Moving
from physics.engine.stepping import TICK_S, solver_for
from physics.pieces.forms import GRAMS, PIECE_FRICTION, SIZE_MM, TABLE_FRICTION
from physics.pieces.geometry import resting_pose
from physics.pieces.layout import Placed
from physics.pieces.plane import Point, turned
from physics.table.table import Table
from physics.world import GRAVITY_MM_S2, Pose, World
from rules.events import Kind, Piece

HEADINGS_DEG = [7.5 * n + 90 * (n % 4) for n in range(12)]
# In a tick: from a lone cube's fewest to a delicate tower's most.
STEP_COUNTS = (6, 8, 12, 20, 34, 50, 80)
_SLIPPED_MM = 3.0


def moved(building: Mapping[Piece, Pose], heading_deg: float, to: Point = (0, 0)) -> Building:
    """Turned about the table's centre, which is then taken to that point."""
    turn, found = Pose.level(0, 0, 0, heading_deg).rotation, {}
    for piece, pose in building.items():
        x, y = turned(pose[:2], heading_deg)
        found[piece] = Pose(x + to[0], y + to[1], pose.z, *(pose.rotation * turn))
    return found


def ladder(angle_deg: float) -> Building:
    """A plank that leans on a pillar of stones."""
    (length, _, thickness), angle = SIZE_MM[Kind.PLANK], math.radians(angle_deg)
    cos, sin = math.cos(angle), math.sin(angle)
    x, z = -(length * cos + thickness * sin) / 2, (length * sin + thickness * cos) / 2
    plank = Placed(Kind.PLANK, Pose(x, 0, z, math.cos(angle / 2), 0, -math.sin(angle / 2), 0))
    return built([plank], (toy(Kind.STONE, 10, 0, 20 * level) for level in range(4)))


def least_lean_by_statics_deg() -> float:
    length, _, thickness = SIZE_MM[Kind.PLANK]
    both = TABLE_FRICTION * PIECE_FRICTION
    return math.degrees(math.atan2(1 - both, 2 * TABLE_FRICTION + (1 + both) * thickness / length))


def leans(angle_deg: float, heading_deg: float, at: Point = (0, 0)) -> bool:
    table = Table(building := moved(ladder(angle_deg), heading_deg, at))
    table.wake_unproven()
    table.run_to_rest()
    return not fallen(building, table, _SLIPPED_MM)


def least_lean_deg(heading_deg: float) -> float:
    slips, stays = 40.0, 64.0
    while stays - slips > 0.2:
        middle = (slips + stays) / 2
        slips, stays = (slips, middle) if leans(middle, heading_deg) else (middle, stays)
    return stays


def bounce(kind: Kind, drop_mm: float) -> float:
    """As the table runs it: the root of the share of its height that it rises again."""
    piece, lying = Piece(kind, 0), resting_pose(kind, 30, 40)
    table = Table({})
    table.launch(Moving(piece, lying._replace(z=lying.z + drop_mm)))
    while table.awake[piece].velocity_mm_s.z <= 0 and table.ticks < 120:
        table.tick()
    pose, velocity, _ = table.awake[piece]
    return _share_risen(pose.z - lying.z, velocity, drop_mm)


def bounce_at(steps: int, kind: Kind, drop_mm: float) -> float:
    """The same, with that many steps in a tick."""
    solver, lying, body = (
        solver_for([GRAMS[kind]]),
        resting_pose(kind, 0, 0),
        make_body(kind),
    )
    world = World(solver.iterations, parts_overlaps=solver.parts_overlaps)
    body.pose = lying._replace(z=lying.z + drop_mm)
    body.node.set_restitution(solver.bounce_factor)
    Ground(world, ()).add(body)
    for _ in range(120):
        world.run(steps, TICK_S / steps)
        if body.velocity_mm_s.z > 0:
            break
    return _share_risen(body.pose.z - lying.z, body.velocity_mm_s, drop_mm)


def _share_risen(height_mm: float, velocity: Vec3, drop_mm: float) -> float:
    return math.sqrt(max(height_mm + velocity.z**2 / (2 * GRAVITY_MM_S2), 0) / drop_mm)


def slide_over_coulomb(heading_deg: float, speed_mm_s: float, crowd_at_mm: float | None) -> float:
    """The cube starts that far from 36 cubes that are kept awake, and slides past them."""
    spots = [(17 * (n % 6) - 42, 17 * (n // 6) + 8) for n in range(36)]
    crowd = built(toy(Kind.CUBE, x, y + 8 + crowd_at_mm) for x, y in spots) if crowd_at_mm else {}
    table = Table(moved(crowd, heading_deg))
    table.wake(crowd, 1)
    table.tick()
    start = resting_pose(Kind.CUBE, 0, 0, 0, heading_deg)
    table.launch(Moving(EXTRA, start, (*turned((speed_mm_s, 0), heading_deg), 0)))
    table.run_to_rest()
    along_mm, _ = turned(table.poses[EXTRA][:2], -heading_deg)
    return along_mm / (speed_mm_s**2 / (2 * TABLE_FRICTION * GRAVITY_MM_S2))


def figures(headings: int, seed: int) -> dict[str, object]:
    chance, some = Random(seed), HEADINGS_DEG[:: len(HEADINGS_DEG) // headings]
    drops = [(kind, chance.uniform(10, 300)) for kind in (Kind.BALL, Kind.CUBE) for _ in range(20)]
    bounces = [bounce(*drop) for drop in drops]
    bounces += [bounce_at(steps, *drop) for steps in STEP_COUNTS for drop in drops]
    slides = [
        slide_over_coulomb(heading_deg, chance.uniform(250, 1200), crowd_at_mm)
        for heading_deg in some
        for crowd_at_mm in (None, 5, 200)
    ]
    return {
        "least_lean_deg": {"statics": least_lean_by_statics_deg()}
        | _span([*map(least_lean_deg, some)]),
        "bounce": _span(bounces),
        "slide_over_coulombs": _span(slides),
    }


def _span(values: list[float]) -> dict[str, float]:
    return {"least": min(values), "most": max(values)}
