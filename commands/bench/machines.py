"""The machine kit beside theory; its energy; and whether the shipped machines can be trusted."""

import math
import time
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from match.challenge_plan import Goal
from match.challenges.shelf import shipped_challenges
from match.toybox.box import ToyBox
from match.toybox.groups import Group, whole_toy
from match.toybox.player import ToyPlayer
from match.toybox.plot import Plot
from match.toybox.runs import run_along
from match.toybox.saved import SavedTable
from match.toybox.starters import STARTERS
from match.toybox.survey import Survey
from physics.engine.stepping import TICK_S
from physics.pieces.forms import BALLS, GRAMS, ROLLING_ARM_MM, inertia_g_mm2
from physics.pieces.geometry import resting_pose, ways_up
from physics.pieces.hinged import frames_by_arm, whole_toys
from physics.pieces.kit import BUILDS, HINGES, SEATS_MM, angle_deg, arm_pose, point_of
from physics.pieces.layout import Layout, layout_of, poses_of
from physics.pieces.plane import turned
from physics.pieces.track import FALL_MM, STRAIGHT_MM
from physics.table.table import Table
from physics.world import GRAVITY_MM_S2, Pose
from rules.events import Kind, Piece

_OFF_MM = 0.3
_LONGEST_RUN_TICKS = 1500


def track_over_theory(heading_deg: float, kind: Kind = Kind.BALL) -> float:
    """How far a ball rolls down five straight pieces in a second and a quarter."""
    straight = run_along(Survey({}), Kind.TRACK, 0, [(-200, 0), (250, 0)], 99)
    run = Group(straight).turned(heading_deg).layout
    top = next(each for each in run if each.piece is Kind.TRACK)
    table, ball = Table(poses_of(run)), Piece(kind, 1)
    table.set_down({ball: (start := Pose(*point_of(Kind.TRACK, top.pose, (0, 0, 16.46))))})
    for _ in range(ticks := 150):
        table.tick()
    slope = math.atan(FALL_MM / STRAIGHT_MM)
    pull = GRAVITY_MM_S2 * (math.sin(slope) - ROLLING_ARM_MM / 10 * math.cos(slope))
    return math.dist(start[:3], table.poses[ball][:3]) / (5 / 7 * pull * (ticks * TICK_S) ** 2 / 2)


def _toy_at(kind: Kind, heading_deg: float, arm_deg: float) -> tuple[Table, Piece, Piece]:
    frame, arm, pose = (
        Piece(kind, 0),
        Piece(HINGES[kind].arm, 0),
        resting_pose(kind, 0, 0, 0, heading_deg),
    )
    return Table({frame: pose, arm: arm_pose(kind, pose, arm_deg)}), frame, arm


def period_over_theory(heading_deg: float, swing_deg: float) -> float:
    """Of its first whole swing. Steady friction doesn't alter a period, but lessens the angle."""
    table, frame, arm = _toy_at(Kind.SWING, heading_deg, swing_deg)
    table.wake_unproven()
    angles = []
    for _ in range(130):
        table.tick()
        angles.append(angle_deg(frame.kind, table.poses[frame], table.poses[arm]))
    # The turning points, where a parabola through three ticks has them.
    trios = enumerate(zip(angles, angles[1:], angles[2:], strict=False), 2)
    turns = [
        (n + (a - c) / (a - 2 * b + c) / 2, b) for n, (a, b, c) in trios if (b - a) * (c - b) < 0
    ]
    build, mean_rad = BUILDS[arm.kind], math.radians(abs(turns[0][1]))
    length_mm = HINGES[frame.kind].pivot_mm[2] + build.origin_mm[2]
    inertia = build.inertia_g_mm2[1] + build.grams * length_mm**2
    small_s = math.tau * math.sqrt(inertia / (build.grams * GRAVITY_MM_S2 * length_mm))
    return turns[1][0] * TICK_S / (small_s * (1 + mean_rad**2 / 16 + 11 * mean_rad**4 / 3072))


def balance_over_theory(heading_deg: float, cube_mm: float) -> float:
    """Where a stone balances a cube on a level see-saw, as found by which way it tips."""

    def tips_to_the_stone(stone_mm: float) -> bool:
        table, frame, arm = _toy_at(Kind.SEE_SAW, heading_deg, 0)
        loads = ((Kind.CUBE, -cube_mm), (Kind.STONE, stone_mm))
        table.set_down(
            {
                Piece(k, 1): resting_pose(k, *turned((x, 0), heading_deg), 23, heading_deg)
                for k, x in loads
            }
        )
        for _ in range(60):
            table.tick()
        return angle_deg(frame.kind, table.poses[frame], table.poses[arm]) > 0

    low_mm, high_mm = 5.0, 25.0
    for _ in range(9):
        middle_mm = (low_mm + high_mm) / 2
        low_mm, high_mm = (
            (low_mm, middle_mm) if tips_to_the_stone(middle_mm) else (middle_mm, high_mm)
        )
    return middle_mm * GRAMS[Kind.STONE] / (cube_mm * GRAMS[Kind.CUBE])


def random_machine(chance: Random) -> ToyBox:
    """A run and a row of dominoes, with toys dropped where those end, and loads on the toys."""
    box = ToyBox()
    player = ToyPlayer(box)

    def add(kind: Kind, x: float, y: float) -> None:
        toy = whole_toy(kind, 0, resting_pose(kind, 0, 0, 0, chance.uniform(0, 360)))
        player.set_down(Group(toy).landing(box.survey, (x, y)))

    site, y = Plot(), chance.uniform(60, 220)
    site.run([(-260, y), (-60, y), (chance.uniform(-40, 60), 20)])
    site.dominoes([(-200, -80), (-100, -80), (-40, chance.uniform(-110, -50))])
    site.put(Kind.FINGER, 0, -225, -80)
    player.set_down(tuple(site.pieces))
    for kind in chance.choices([*HINGES, Kind.WEDGE, Kind.BELL, Kind.PLANK], k=4):
        add(kind, chance.uniform(-10, 150), chance.uniform(-160, 20))
    for piece, pose in list(box.poses.items()):
        for seat in SEATS_MM.get(piece.kind, ()) if piece.kind is not Kind.GATE else ():
            x, y, _z = point_of(piece.kind, pose, seat)
            add(chance.choice([*sorted(BALLS), Kind.CUBE, Kind.IMP]), x, y)
    return box


def energy(table: Table) -> float:
    """Of height, of motion and in springs. What has left the table keeps that of its height."""
    poses = table.poses | table.cleared
    total = sum(GRAMS[piece.kind] * GRAVITY_MM_S2 * pose.z for piece, pose in poses.items())
    for piece, (pose, velocity, spin) in table.awake.items():
        own = zip(inertia_g_mm2(piece.kind), pose.rotation.conjugate().xform(spin), strict=True)
        total += (
            GRAMS[piece.kind] * velocity.length_squared() + sum(i * w * w for i, w in own)
        ) / 2
    for arm, frame in frames_by_arm(table.poses).items():
        total += HINGES[frame.kind].wound_energy(angle_deg(frame.kind, poses[frame], poses[arm]))
    return total


class Gain(NamedTuple):
    """The most that a machine's energy ever rises, as a share of each of two things."""

    # By lifting its pieces off the table, and by winding them up.
    of_all_put_in: float
    of_all_given_out: float


def worst_gain(chance: Random) -> Gain:
    box = random_machine(chance)
    box.run_to_rest()
    table, levels = box.table, [energy(box.table)]
    lying = sum(
        GRAMS[p.kind] * min(way.z for way in ways_up(p.kind)) for p in table.poses | table.cleared
    )
    # Every latch, so that each toy does its work.
    table.go(sorted(frames_by_arm(table.poses)))
    while not table.is_at_rest and len(levels) < 480:
        table.tick()
        levels.append(energy(table))
    least, gain = levels[0], 0.0
    for level in levels:
        least, gain = min(least, level), max(gain, level - least)
    return Gain(gain / (levels[0] - lying * GRAVITY_MM_S2), gain / (levels[0] - levels[-1]))


def shipped_machines() -> dict[str, Layout]:
    """The starting tables, and the puzzles with their parts in."""
    machines = {name: each.layout for name, each in STARTERS.items() if not each.first_try}
    for each in (each for each in shipped_challenges() if each.plan.goal is Goal.BELL):
        parts = ((each.plan.handed[step.part], step.pose) for step in each.solution)
        toys = (whole_toy(part.piece, part.colour, pose) for part, pose in parts)
        machines[each.id] = sum(toys, each.layout)
    return machines


def _run(box: ToyBox, *, until_rung: bool = False) -> bool:
    box.run_to_rest()
    ToyPlayer(box).go()
    for _ in range(_LONGEST_RUN_TICKS):
        box.tick()
        if box.is_settled or (until_rung and box.table.rung):
            break
    return bool(box.table.rung)


def ends_of_runs(layout: Layout, runs: int) -> Iterator[list[Pose]]:
    """After Put back, and after opening its file, by turns."""
    box = SavedTable(layout).opened()
    for number in range(runs):
        _run(box)
        yield sorted(box.poses.values())
        if number % 2:
            box = SavedTable.of(box.poses, box.knockdowns, "").opened()
        box.put_back()


def rings_when_off(layout: Layout, chance: Random) -> bool:
    """Each part is off its own way."""
    poses, moved = poses_of(layout), dict[Piece, Pose]()
    for piece in (piece for piece in poses if piece not in moved):
        x, y = turned((_OFF_MM, 0), chance.uniform(0, 360))
        toy = ((each, poses[each]) for each in whole_toys([piece], poses))
        moved |= {each: at._replace(x=at.x + x, y=at.y + y) for each, at in toy}
    return _run(SavedTable(layout_of(moved)).opened(), until_rung=True)


def copying(name: str) -> dict[str, float]:
    """A starting table's first hundred pieces, beside themselves."""
    group = Group.of(STARTERS[name].layout[:100])
    box = SavedTable(group.landing(Survey({}), (-170, 0))).opened()
    box.run_to_rest()
    started_s, ticks = time.process_time(), box.table.ticks
    ToyPlayer(box).set_down(group.landing(box.survey, (170, 0)))
    box.run_to_rest()
    table_s = (box.table.ticks - ticks) * TICK_S
    return {
        "pieces": len(group.layout),
        "table_s": table_s,
        "cpu_s": time.process_time() - started_s,
    }


def measure_machines(count: int, seed: int) -> dict[str, object]:
    chance = Random(seed)

    def span(values: Iterator[float]) -> dict[str, float]:
        ordered = sorted(values)
        return {"least": ordered[0], "median": ordered[len(ordered) // 2], "most": ordered[-1]}

    headings = [chance.uniform(0, 360) for _ in range(max(count // 20, 2))]
    gains = [worst_gain(chance) for _ in range(count)]
    return {
        "track_over_theory": span(map(track_over_theory, headings)),
        "period_over_theory": span(period_over_theory(h, chance.uniform(15, 50)) for h in headings),
        "balance_over_theory": span(
            balance_over_theory(h, chance.uniform(40, 58)) for h in headings
        ),
        "energy_gained": {
            name: {"most": max(shares), "over_1_percent": sum(share > 0.01 for share in shares)}
            for name, shares in zip(Gain._fields, zip(*gains, strict=True), strict=True)
        },
        "shipped": {
            name: {
                "same_in_five_runs": all(a == b for a, b in pairwise(ends_of_runs(layout, 5))),
                "rings_of_ten_when_off": sum(rings_when_off(layout, chance) for _ in range(10)),
            }
            for name, layout in shipped_machines().items()
        },
        "copying": copying("castle"),
    }
