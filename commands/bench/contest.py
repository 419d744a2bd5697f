"""The same work for our table and for each peer: truth, beside cost."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bots.implosion.driver import play_out
from commands.bench.engine import WINDOW_S, Peer
from commands.bench.stacks import nearly_straight
from commands.bench.truth import share_true, statics_agreement
from match.catalogue import Game
from match.implosion.game import ImplosionMatch
from match.setup import setup_for
from match.table.moves import start_table
from match.table.session import Played
from physics.engine.motion import Moving
from physics.engine.rest import is_safe
from physics.engine.stepping import TICK_S
from physics.implosion.judge import STACKS, standing_column
from physics.implosion.trial import Spot, Trial, TrialRun, with_stack
from physics.seats.table import Phase, Position, SeatedTable
from rules.events import Kind, Piece

AWAKE_S = 3.0
TOWER_S = 10.0

Stacks = Sequence[Sequence[Spot]]


@dataclass(frozen=True)
class EngineFigures:
    """Shares that agree with statics; CPU seconds; and the awake tower's cost and drift."""

    agree: float
    agree_awake: float
    game_cpu_s: float
    tower_share_of_real_time: float
    tower_drift_mm: float


@dataclass(frozen=True)
class WokenMove:
    """One move of the scripted game: the pieces that it woke, and how long they were awake."""

    bodies: Sequence[Moving]
    seconds: float


def scripted_game(seats: int, seed: int) -> tuple[list[Played], float]:
    """A game of normal bots, and the CPU seconds that it took, thinking included."""
    began_s = time.process_time()
    match = ImplosionMatch(setup_for(Game.IMPLOSION, ["bot:normal"] * seats, seed))
    play_out(match)
    moves = [match.played(index) for index in range(match.move_count)]
    before_sudden_death = [
        m for n, m in enumerate(moves) if not match.moments[n].state.sudden_death
    ]
    return before_sudden_death, time.process_time() - began_s


def measure_ours(stacks: Stacks, game: Sequence[Played]) -> tuple[EngineFigures, list[WokenMove]]:
    """Unlike a peer's, our cost includes building the world and judging it, in Python."""
    began_s = time.process_time()
    moves = [_replay(played) for played in game]
    game_cpu_s = time.process_time() - began_s
    began_s = time.process_time()
    tower = TrialRun(Trial(_tower(), seconds=TOWER_S, awake=True)).finish()
    share = (time.process_time() - began_s) / (tower.table.ticks * TICK_S)
    agree, agree_awake = statics_agreement(stacks), statics_agreement(stacks, awake_s=AWAKE_S)
    return EngineFigures(agree, agree_awake, game_cpu_s, share, tower.drift_mm), moves


def measure_peer(peer: Peer, stacks: Stacks, moves: Sequence[WokenMove]) -> EngineFigures:
    verdicts = [peer_verdicts(peer, stack) for stack in stacks]
    peer.cpu_s = 0.0
    for move in moves:
        peer.load(move.bodies)
        for _ in range(round(move.seconds / WINDOW_S)):
            peer.run_window()
    game_cpu_s, peer.cpu_s = peer.cpu_s, 0.0
    start = _load_stack(peer, _tower())
    drift_mm = max(
        math.dist(pose[:3], start.poses[piece][:3])
        for _ in range(round(TOWER_S / WINDOW_S))
        for piece, pose in peer.run_window().items()
    )
    agree, agree_awake = (share_true(stacks, stood) for stood in zip(*verdicts, strict=True))
    return EngineFigures(agree, agree_awake, game_cpu_s, peer.cpu_s / TOWER_S, drift_mm)


def peer_verdicts(peer: Peer, stack: Sequence[Spot]) -> tuple[bool, bool]:
    """Whether it stands if it may sleep by our own rule, and whether it stands kept awake."""
    start = _load_stack(peer, stack)
    column, poses, slept = start.columns[0], start.poses, False
    for _ in range(round(AWAKE_S / WINDOW_S)):
        before, poses = poses, peer.run_window()
        if standing_column(column, poses, start.place(0).point()) != column:
            return slept, False
        speed_mm_s = max(math.dist(before[p][:3], poses[p][:3]) for p in column) / WINDOW_S
        slept = slept or is_safe(column, poses, speed_mm_s)
    return True, True


def _tower() -> list[Spot]:
    return nearly_straight(Random(1))


def _load_stack(peer: Peer, stack: Sequence[Spot]) -> Position:
    position = with_stack(Position.opening(1), 0, stack)
    peer.load([Moving(piece, position.poses[piece]) for piece in position.columns[0]])
    return position


def _replay(played: Played) -> WokenMove:
    table, hand = SeatedTable(played.before, STACKS), played.move.hand
    start_table(table, hand)
    woken: set[Piece] = set()
    while table.phase is not Phase.SETTLED:
        table.tick()
        woken.update(table.awake)
    # A screen that nothing touched is left out, to a peer's advantage.
    touched = {hit.piece for hit in played.move.hits}
    others = (p for p in sorted(woken - {hand.piece}) if p.kind is not Kind.SCREEN or p in touched)
    bodies = [*(Moving(piece, played.before.poses[piece]) for piece in others), hand.played]
    return WokenMove(bodies, table.ticks * TICK_S)
