"""Whether buildings stand and fall for the right reasons, and whether their sleep is true."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from commands.bench.buildings import DOMINO_MM, PLANK_MM, Building, built, cabin, domino_row, toy
from commands.bench.engine import Peer
from physics.engine.motion import Moving
from physics.engine.stepping import TICK_S, TICKS_A_SECOND
from physics.hands.hand import LOWERED_MM, Hand
from physics.hands.sway import Sway
from physics.pieces.forms import CUBE_MM, FULL_POWER_MM_S, TABLE_FRICTION
from physics.pieces.geometry import resting_pose, way_mm
from physics.pieces.plane import Point
from physics.table.table import Table
from physics.world import GRAVITY_MM_S2, Pose
from rules.events import Kind, Piece

EXTRA = Piece(Kind.CUBE, 1)
_FALLEN_MM = 5.0
# A piece that tips may be caught by another a little way below.
_TIPPED_MM = 1.0
_CABIN_LAYERS = 60
_WAVE_FROM, _WAVE_TO = 6, 17


@dataclass
class Removals:
    """Beside those that agree when asleep are those that do when awake but nudged by a micron."""

    pieces: int = 0
    brought_some_down: int = 0
    agree_whether_any_fall: int = 0
    agree_which_fall: int = 0
    nudged_agree_which_fall: int = 0


def drift_mm(before: Building, after: Mapping[Piece, Pose]) -> float:
    return max(math.dist(pose[:3], after[piece][:3]) for piece, pose in before.items())


def fallen(before: Building, table: Table, by_mm: float = _FALLEN_MM) -> set[Piece]:
    after = {**table.cleared, **table.poses}
    return {p for p, pose in before.items() if way_mm(p.kind, pose, after[p]) > by_mm}


def woken(building: Building, for_s: float = 0.0) -> Table:
    """Every piece is awake, and kept so for that long."""
    table = Table(building)
    table.wake(building, for_s)
    for _ in range(round(for_s * TICKS_A_SECOND)):
        table.tick()
    return table


def finished_last(building: Building) -> Table:
    """The rest is asleep when the last piece is laid on it."""
    *_, (last, pose) = building.items()
    table = Table({piece: at for piece, at in building.items() if piece != last})
    table.launch(Moving(last, pose))
    return table


def agreement(cases: Sequence[tuple[Building, bool]], start: Callable[[Building], Table]) -> float:
    """The share of buildings that stand if, and only if, they should."""
    agreed = 0
    for building, stands in cases:
        table = start(building)
        table.run_to_rest()
        agreed += stands != bool(fallen(building, table, _TIPPED_MM))
    return agreed / len(cases)


def removals(buildings: Iterable[Building], each: int, seed: int) -> Removals:
    """Takes that many of each building's pieces away, one at a time."""
    chance, figures = Random(seed), Removals()
    for building in buildings:
        for piece in chance.sample(list(building), min(each, len(building))):
            nudged = {p: at._replace(x=at.x + chance.gauss(0, 1e-3)) for p, at in building.items()}
            tables = (Table(building), woken(building), woken(nudged))
            for table in tables:
                table.take_away(piece)
                table.run_to_rest()
            asleep, awake, again = (fallen(building, table) for table in tables)
            figures.pieces += 1
            figures.brought_some_down += bool(awake)
            figures.agree_whether_any_fall += bool(asleep) == bool(awake)
            figures.agree_which_fall += asleep == awake
            figures.nudged_agree_which_fall += again == awake
    return figures


def set_down(table: Table, piece: Piece, point: Point) -> None:
    """With a steady hand, which has just opened."""
    hand = Hand(table, piece, Sway(0, 0, Random(0)), point)
    hand.lowering = True
    while not (hand.can_let_go and hand.gap_mm < LOWERED_MM * 1.2):
        table.tick()
    hand.let_go()


def cabin_drifts_mm() -> dict[str, float]:
    """How far the rest of a cabin of 120 planks moves."""
    building = built(cabin(_CABIN_LAYERS))
    *_, top = building
    tables = {name: Table(building) for name in ("cube_on_top", "near_miss", "top_lifted")}
    set_down(tables["cube_on_top"], EXTRA, building[top][:2])
    start = resting_pose(Kind.CUBE, 40 + CUBE_MM / 2 + 1, -200)
    tables["near_miss"].flick(Moving(EXTRA, start, (0, FULL_POWER_MM_S, 0)))
    tables["top_lifted"].take_away(top)
    for table in tables.values():
        table.run_to_rest()
    assert tables["cube_on_top"].poses[EXTRA].z > _CABIN_LAYERS * PLANK_MM
    tables["all_woken"] = woken(building)
    tables["all_woken"].run_to_rest()
    del building[top]
    return {name: drift_mm(building, table.poses) for name, table in tables.items()}


def landing_over_coulomb(tower_cubes: int, speed_mm_s: float, drop_mm: float) -> float:
    """How far a moving cube goes, while a tower that is awake across the table sets the step."""
    tower = built(toy(Kind.CUBE, 0, 300, level * CUBE_MM) for level in range(tower_cubes))
    table = Table(tower, columns=[list(tower)] if tower else [])
    table.wake(tower, 1)
    start = resting_pose(Kind.CUBE, 0, 0, drop_mm)
    table.launch(Moving(EXTRA, start, (speed_mm_s, 0, 0)))
    for _ in range(TICKS_A_SECOND // 2):
        table.tick()
    fall_s, braking = math.sqrt(2 * drop_mm / GRAVITY_MM_S2), TABLE_FRICTION * GRAVITY_MM_S2
    slide_mm = (speed_mm_s - braking * fall_s) ** 2 / (2 * braking)
    return table.poses[EXTRA].x / (speed_mm_s * fall_s + slide_mm)


def wave_speed(gap_mm: float, peer: Peer | None = None) -> float:
    """Of a row of dominoes, over the square root of g times their height. 0 if it dies out."""
    row = built(domino_row(_WAVE_TO + 3, gap_mm))
    pieces = list(row)
    push = Moving(EXTRA, Pose(row[pieces[0]].x - 14, 0, 40), (700, 0, 0))
    table = Table(row)
    table.launch(push)
    if peer:
        peer.load([*(Moving(*each) for each in row.items()), push])
    times_s: dict[int, float] = {}
    for tick in range(3 * TICKS_A_SECOND):
        if not peer:
            table.tick()
        poses = peer.run_finely(TICK_S) if peer else table.poses
        for index in (_WAVE_FROM, _WAVE_TO):
            if poses[pieces[index]].x - row[pieces[index]].x > 2:
                times_s.setdefault(index, tick * TICK_S)
        if _WAVE_TO in times_s:
            length_mm = (_WAVE_TO - _WAVE_FROM) * (DOMINO_MM[0] + gap_mm)
            speed_mm_s = length_mm / (times_s[_WAVE_TO] - times_s[_WAVE_FROM])
            return speed_mm_s / math.sqrt(GRAVITY_MM_S2 * DOMINO_MM[2])
    return 0.0
