"""What a collapse costs us and a peer, and what one more piece costs on a full table."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from commands.bench.building_truth import EXTRA, fallen, set_down
from commands.bench.buildings import Building, brick_wall, built, cabin, pyramid
from commands.bench.engine import WINDOW_S, Peer
from physics.engine.motion import Moving
from physics.engine.stepping import TICK_S
from physics.pieces.forms import FULL_POWER_MM_S
from physics.pieces.geometry import top_mm
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece

_STONE = Piece(Kind.STONE, 1)


@dataclass(frozen=True)
class Collapse:
    building: Building
    blow: Moving
    cpu_s: float
    fell: int
    woken: set[Piece]
    # How many pieces were awake, on average, in each of a peer's windows of time.
    awake: Sequence[float]


def struck(building: Building, chance: Random) -> Collapse:
    """By a stone at full power, which flies at a piece about a quarter of the way up."""
    height_mm = max(pose.z for pose in building.values()) / 4
    middle = (chance.uniform(-30, 30), -40, height_mm)
    x, y, z = min((pose[:3] for pose in building.values()), key=lambda at: math.dist(at, middle))
    blow = Moving(_STONE, Pose(x + chance.uniform(-5, 5), y - 110, z), (0, FULL_POWER_MM_S, 0))
    began_s, woken, counts = time.process_time(), set[Piece](), []
    table = Table(building)
    table.launch(blow)
    while not table.is_at_rest:
        table.tick()
        woken.update(table.awake)
        counts.append(len(table.awake))
    cpu_s, each = time.process_time() - began_s, round(WINDOW_S / TICK_S)
    awake = [sum(counts[first : first + each]) / each for first in range(0, len(counts), each)]
    return Collapse(building, blow, cpu_s, len(fallen(building, table)), woken, awake)


def peers_cpu_s(peer: Peer, collapse: Collapse) -> float:
    """What we never woke is fixed. At each moment it pays only for the share that we had awake."""
    poses, woken = collapse.building, collapse.woken
    loose = [Moving(piece, pose) for piece, pose in poses.items() if piece in woken]
    peer.load([*loose, collapse.blow], {p: pose for p, pose in poses.items() if p not in woken})
    cpu_s = 0.0
    for awake in collapse.awake:
        peer.cpu_s = 0.0
        peer.run_window()
        cpu_s += peer.cpu_s * awake / len(woken)
    return cpu_s


def setting_down_s() -> dict[str, float]:
    """The longest from letting a cube go until all is at rest, over three tall buildings."""
    building = built(cabin(50, y=200), pyramid(14), brick_wall(9, 12, -200))
    cpu_s, table_s = 0.0, 0.0
    for y in (200, 0, -200):
        part = [(p, pose) for p, pose in building.items() if abs(pose.y - y) < 50]
        _, summit = max(part, key=lambda each: top_mm(each[0].kind, each[1]))
        table = Table(building)
        set_down(table, EXTRA, summit[:2])
        began_s, first_tick = time.process_time(), table.ticks
        table.run_to_rest()
        cpu_s = max(cpu_s, time.process_time() - began_s)
        table_s = max(table_s, (table.ticks - first_tick) * TICK_S)
    return {"pieces": len(building), "cpu_s": cpu_s, "table_s": table_s}
