"""Race for Plunder's balance on the offered map, with modelled players.

python -m bots.plunder.balance GAMES SEED [script] [normals] [flicks]
"""

import json
import sys
from collections.abc import Collection
from random import Random
from statistics import mean

from bots.plunder.driver import play_out, with_a_flick
from bots.plunder.habits import normal_move
from bots.plunder.routes import Routes
from match.catalogue import Game
from match.plunder.game import PlunderMatch
from match.plunder.maps import OFFERED, shipped_map
from match.setup import Level, setup_for
from rules.plunder.city import City
from rules.plunder.moves import NONE, PLUNDER, PLUNDERED, Action, Move
from rules.plunder.pieces import Options
from rules.plunder.state import Phase, State

PLAYERS = 4
PARTS = ("script", "normals", "flicks")


def _thoughtless_move(state: State, by_road: list[int]) -> Move:
    """It plunders if it can, or else steps by road toward the treasury, or else fights."""
    legal = state.legal_moves()
    roads = state.city.roads[state.here]
    steps = [move for move in legal if move.action is Action.MOVE and move.to in roads]
    if PLUNDER in legal:
        return PLUNDER
    return min(steps, key=lambda move: by_road[move.to], default=legal[0])


def _play(city: City, chance: Random, script: int | None) -> tuple[State, int, int]:
    """Its end, who started, and its bribes."""
    state, routes, first, bribes = State(city, PLAYERS), Routes(), chance.randrange(PLAYERS), 0
    by_road = routes.steps_to_treasury(state)
    while not state.ending:
        if state.phase is Phase.FIRST:
            move = Move(Action.FIRST, seat=first)
        elif state.turn == script and state.phase is Phase.PLAY:
            move = _thoughtless_move(state, by_road)
        else:
            move = normal_move(state, routes, chance)
        bribes += move.action is Action.BRIBE
        state.apply(PLUNDERED[state.loot_for(chance.random())] if move is PLUNDER else move)
    return state, first, bribes


def _share(state: State, seat: int) -> float:
    return (seat % PLAYERS in state.winners()) / len(state.winners())


def _kills_a_flick(city: City, games: int, seed: int) -> dict[str, object]:
    """Both levels flick at each stack that normal bots fight."""
    beaten: dict[Level, list[int]] = {Level.EASY: [], Level.HARD: []}
    for number in range(games):
        setup = setup_for(Game.PLUNDER, ["bot:normal"] * PLAYERS, seed * 10_000 + number)
        play_out(played := PlunderMatch(setup, city, Options(flick_to_fight=True)))
        match = played.rematch(setup)
        for move in played.moves:
            for level in beaten if move.beaten != NONE else ():
                beaten[level].append(with_a_flick(match, move, level).beaten)
            match.play(move)
    return {"fights": len(beaten[Level.EASY]), **{str(k): mean(v) for k, v in beaten.items()}}


def measure_balance(games: int, seed: int, parts: Collection[str] = PARTS) -> dict[str, object]:
    city, figures = shipped_map(OFFERED[0]), dict[str, object]()
    chances = [Random(f"balance {seed} {number}") for number in range(games)]
    if "script" in parts:
        shares = (_share(_play(city, each, n % PLAYERS)[0], n) for n, each in enumerate(chances))
        figures["script_wins"] = mean(shares)
    if "normals" in parts:
        ends, seats = [_play(city, each, None) for each in chances], range(PLAYERS)
        figures["bribes_a_game"] = mean(float(bribes) for _end, _first, bribes in ends)
        figures["seat_wins"] = [mean(_share(end, n) for end, _f, _b in ends) for n in seats]
        figures["order_wins"] = [mean(_share(end, f + n) for end, f, _b in ends) for n in seats]
    if "flicks" in parts:
        figures["kills_a_flick"] = _kills_a_flick(city, max(games // 20, 1), seed)
    return figures


if __name__ == "__main__":
    print(json.dumps(measure_balance(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:] or PARTS)))
