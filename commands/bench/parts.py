"""The benchmark's parts. Each gives its figures by name."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from itertools import repeat
from multiprocessing import get_context
from random import Random
from statistics import mean

from bots.plunder import benchmark
from commands.bench import (
    building_cost,
    building_truth,
    contest,
    fast_play,
    flicks,
    rocking,
    sameness,
    unmerged,
)
from commands.bench import skill as modelled
from commands.bench import truth as checks
from commands.bench.buildings import about_a_hundred, hundreds
from commands.bench.close_calls import close_call
from commands.bench.peers import MuJoCo, installed_peers
from commands.bench.resuming import resume_tall_stacks
from commands.bench.stacks import close_calls, crooked_stacks
from commands.bench.tricks import TRICKS
from match.catalogue import GAMES
from match.settings import Quality
from match.setup import Level

SEED = 2712

Figures = dict[str, object]


@dataclass(frozen=True)
class Sizes:
    stacks: int
    towers: int
    left_alone_s: float = 1.0
    siege_games: int = 4
    watched_s: float = 20.0


QUICK = Sizes(stacks=19, towers=1, left_alone_s=10)
FULL = Sizes(stacks=200, towers=10, left_alone_s=600, siege_games=200, watched_s=3600)


def peers(sizes: Sizes) -> Figures:
    stacks = crooked_stacks(sizes.stacks, 0.5, 2, SEED)
    game, bots_cpu_s = contest.scripted_game(6, SEED)
    ours, moves = contest.measure_ours(stacks, game)
    rebounds = {"Toppletop": rocking.rebounds(sizes.towers, SEED)}
    theirs = {}
    with redirect_stdout(sys.stderr):
        for peer in installed_peers():
            theirs[peer.name] = contest.measure_peer(peer, stacks, moves)
            rebounds[peer.name] = rocking.rebounds(sizes.towers, SEED, peer)
    engines = {
        name: asdict(figures)
        | {
            "game_cpu_over_ours": figures.game_cpu_s / ours.game_cpu_s,
            "our_game_cpu_over_this": ours.game_cpu_s / figures.game_cpu_s,
            "rebound_over_housners": rebounds[name],
        }
        for name, figures in {"Toppletop": ours, **theirs}.items()
    }
    return {"stacks": len(stacks), "moves": len(game), "bot_game_cpu_s": bots_cpu_s, **engines}


def truth(sizes: Sizes) -> Figures:
    placements = unmerged.placements(sizes.stacks // 2, SEED)
    blows = unmerged.flicks(sizes.stacks // 4, SEED)
    return {
        "agree_at_1_mm": checks.statics_agreement(crooked_stacks(sizes.stacks, 1, 2, SEED)),
        "agree_at_1_mm_twisted": checks.twisted_agreement(sizes.stacks // 2, SEED),
        "close_calls_agree_awake": checks.statics_agreement(
            close_calls(sizes.stacks, SEED), awake_s=10
        ),
        "near_misses": asdict(flicks.near_misses(sizes.stacks // 2, SEED)),
        "slides": asdict(flicks.slides(sizes.stacks * 5, SEED)),
        "placements": {name: asdict(tally) for name, tally in placements.items()},
        "flicks": {name: asdict(tally) for name, tally in blows.items()},
        "six_stacks_left_awake": checks.left_alone(6, sizes.left_alone_s, SEED),
        "worst_drift_mm": checks.worst_drift_mm(sizes.towers, SEED, with_card=False),
        "worst_drift_on_card_mm": checks.worst_drift_mm(sizes.towers, SEED, with_card=True),
        "coach_agrees": checks.coach_agreement(sizes.stacks, SEED),
        "at_every_heading_and_step": sameness.figures(12 if sizes.towers > 1 else 2, SEED),
        "fast_play_reopened": asdict(fast_play.reopen(3 * sizes.stacks // 2, SEED)),
        "resumed": asdict(resume_tall_stacks(sizes.stacks // 2, SEED)),
    }


def buildings(sizes: Sizes) -> Figures:
    figures: Figures = {
        "landing_over_coulombs": {
            f"beside_{cubes}_cubes": building_truth.landing_over_coulomb(cubes, 400, 6)
            for cubes in (0, 8, 14, 22, 30, 60)
        },
        "cabin_drift_mm": building_truth.cabin_drifts_mm(),
    }
    # Only SciPy can say which close calls should stand, and the game doesn't need it.
    if find_spec("scipy"):
        chance = Random(SEED)
        calls = [(close_call(chance, stands=n % 2 == 0), n % 2 == 0) for n in range(sizes.stacks)]
        starts = {
            "last_piece_laid": building_truth.finished_last,
            "all_woken": building_truth.woken,
        }
        figures["close_calls_agree"] = {
            name: building_truth.agreement(calls, start) for name, start in starts.items()
        }
        standing = [building for building, stands in calls if stands]
        figures["one_piece_taken"] = asdict(building_truth.removals(standing, sizes.towers, SEED))
    return figures


def collapses(sizes: Sizes) -> Figures:
    peer, chance = MuJoCo() if find_spec("mujoco") else None, Random(SEED)
    engines = {"Toppletop": None} | ({peer.name: peer} if peer else {})
    waves = {
        name: {f"gap_{gap}_mm": building_truth.wave_speed(gap, engine) for gap in (12, 24, 36)}
        for name, engine in engines.items()
    }
    costs, total_s = {}, Counter[str]()
    for name, building in about_a_hundred().items():
        blows = [building_cost.struck(building, chance) for _ in range(max(sizes.towers // 3, 1))]
        costs[name] = {
            "fell": mean(float(blow.fell) for blow in blows),
            "cpu_s": mean(blow.cpu_s for blow in blows),
        }
        if peer:
            costs[name]["mujocos_cpu_s"] = mean(building_cost.peers_cpu_s(peer, b) for b in blows)
        total_s.update(costs[name])
    ratio = {"our_cpu_over_mujocos": total_s["cpu_s"] / total_s["mujocos_cpu_s"]} if peer else {}
    return {
        "domino_wave_over_root_gh": waves,
        "struck": costs | ratio,
        "hundreds_cpu_s": {
            name: building_cost.struck(building, chance).cpu_s
            for name, building in hundreds().items()
        },
        "setting_down": building_cost.setting_down_s(),
    }


def skill(sizes: Sizes) -> Figures:
    games, seeds = sizes.stacks, range(SEED, SEED + sizes.stacks)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        last_rounds = sum(pool.map(modelled.reaches_the_last_round, seeds))
        wins = {name: sum(pool.map(modelled.trick_wins, repeat(name), seeds)) for name in TRICKS}
    return {
        "games": games,
        "easys_first_cubes_that_stay": modelled.first_cubes_that_stay(games, SEED),
        "hands_suggested": {
            level.value: modelled.hands_suggested(level, games // 2, SEED) for level in Level
        },
        "sudden_deaths_that_reach_the_last_round": last_rounds / games,
        "tricks_win_against_hard": {name: won / games for name, won in wins.items()},
    }


def siege(sizes: Sizes) -> Figures:
    from commands.bench.siege import measure_siege

    return measure_siege(sizes.siege_games, SEED)


def party(sizes: Sizes) -> Figures:
    from commands.bench.party import measure_party

    return measure_party(sizes.siege_games // 2, SEED)


def machines(sizes: Sizes) -> Figures:
    from commands.bench.machines import measure_machines

    return measure_machines(sizes.stacks, SEED)


def plunder(_: Sizes) -> Figures:
    return {
        "random_moves_a_second": round(benchmark.random_moves_per_second()),
        "tenfold_record": asdict(benchmark.tenfold_record()),
        "tenfold_map": asdict(benchmark.tenfold_map()),
        "slowest_thought_s": benchmark.slowest_thought_s(),
    }


def library(sizes: Sizes) -> Figures:
    from commands.bench.library import measure_library

    return asdict(measure_library(25 * sizes.stacks, SEED))


def frames(sizes: Sizes) -> Figures:
    from commands.bench import frames

    figures: Figures = {"collapses": frames.collapses(SEED), "machines": frames.machines()}
    for name, size in frames.SCREENS.items():
        games = {game: frames.game(game, size, sizes.watched_s, SEED) for game in GAMES}
        figures[name] = games | {"tour": frames.tour(size)}
    return figures


def window(_: Sizes) -> Figures:
    from commands.bench import crowded, toybox
    from commands.bench.window_figures import launch_seconds

    figures: Figures = {"launch_s": launch_seconds()}
    # A process each, so that each one's memory is its own.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for quality in (Quality.LOW, Quality.NORMAL):
            for measure in (crowded.six_towers, crowded.largest_map, crowded.worst_collapse):
                figures[f"{measure.__name__}_{quality}"] = pool.submit(measure, quality).result()
        for toys in (toybox.three_hundred, toybox.collapse):
            figures[f"toy_box_{toys.__name__}_low"] = pool.submit(toys, Quality.LOW).result()
        figures["directed"] = pool.submit(crowded.directed, Quality.LOW).result()
    return figures
