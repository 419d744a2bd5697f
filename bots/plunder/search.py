"""The hard bot: a Monte Carlo search over the bag's true odds.

Each promising move is played on to the end many times, and the worse half is dropped after each
round (sequential halving). Every move meets the same runs of luck, quarter by quarter, so that a
few hundred games can tell moves apart that would otherwise take thousands.
"""

import math
from collections.abc import Collection, Generator
from random import Random

from bots.plunder.habits import easy_move, erratic_move, keen_move
from bots.plunder.routes import Routes
from rules.plunder.moves import PLUNDER, PLUNDERED, Action, Move
from rules.plunder.state import Phase, State

# A node is one move in an imagined game, or as much work in finding routes.
NODE_BUDGET = 24_000
QUARTERS_A_NODE = 16
HORIZON_MOVES = 240
MOST_CANDIDATES = 10
NODES_A_SLICE = 100
# A win counts 1. The lead in worth counts a little too, as it is much less noisy than the win.
WORTH_WEIGHT = 0.04
# The rule of thumb stands unless another move beats it by this many standard errors.
DOUBT = 1.8
FEWEST_TRIALS = 2
# A rival this few steps from the treasury is worth paying to stop.
THREAT_STEPS = 3
LUCK_LENGTH = 1021
LUCK_A_QUARTER = 11


class Search:
    def __init__(self, state: State, chance: Random, easy_seats: Collection[int] = ()) -> None:
        self._habits = [
            keen_move if seat == state.turn else easy_move if seat in easy_seats else erratic_move
            for seat in range(state.players)
        ]
        self._state = state.copy()
        self._chance = chance
        self._routes = Routes()
        self._luck = [chance.random() for _ in range(LUCK_LENGTH)]
        self._moves_imagined = 0

    @property
    def nodes(self) -> int:
        return self._moves_imagined + self._routes.quarters_visited // QUARTERS_A_NODE

    def run(self) -> Generator[None, None, Move]:
        """Pauses every few nodes, so that a window can draw in between."""
        habit, *others = self._candidates()
        gains: dict[Move, list[float]] = {move: [] for move in others}
        for rounds_left in range(len(others).bit_length(), 0, -1):
            until = self.nodes + (NODE_BUDGET - self.nodes) / rounds_left
            while self.nodes < until or len(gains[others[0]]) < FEWEST_TRIALS:
                luck_start = self._chance.randrange(LUCK_LENGTH)
                usual = yield from self._imagine(habit, luck_start)
                for move in others:
                    gains[move].append((yield from self._imagine(move, luck_start)) - usual)
            others.sort(key=lambda move: -_sure_gain(gains[move]))
            del others[math.ceil(len(others) / 2) :]
        return others[0] if others and _sure_gain(gains[others[0]]) > 0 else habit

    def _imagine(self, move: Move, luck_start: int) -> Generator[None, None, float]:
        state, seat = self._state.copy(), self._state.turn
        routes, luck, whims = self._routes, self._luck, Random(luck_start)
        draws: dict[int, int] = {}
        pause_at = self.nodes + NODES_A_SLICE
        for count in range(HORIZON_MOVES):
            if move is PLUNDER:
                here = state.heroes[state.turn]
                drawn = draws[here] = draws.get(here, 0) + 1
                pick = (luck_start + here * LUCK_A_QUARTER + drawn) % LUCK_LENGTH
                move = PLUNDERED[state.loot_for(luck[pick])]
            state.apply(move)
            self._moves_imagined += 1
            if state.ending:
                break
            if state.phase is not Phase.PLAY:
                # Nobody knows yet where the other garrisons go, or who starts.
                state.apply(Move(Action.FIRST, seat=luck_start % state.players))
            if count % 8 == 0 and self.nodes > pause_at:
                yield
                pause_at = self.nodes + NODES_A_SLICE
            move = self._habits[state.turn](state, routes, whims)
        yield
        leaders = state.leaders()
        lead = state.worth.pop(seat) - max(state.worth)
        return (seat in leaders) / len(leaders) + WORTH_WEIGHT * lead

    def _candidates(self) -> list[Move]:
        """The moves worth thinking about, the rule of thumb's first."""
        state = self._state
        legal = state.legal_moves()
        if state.phase is Phase.GARRISON:
            return self._chance.sample(legal, min(len(legal), MOST_CANDIDATES // 2))
        endings = {move: self._winners_after(move) for move in legal if move.is_free}
        if winning := [move for move, winners in endings.items() if winners == [state.turn]]:
            return winning[:1]
        losing = {
            move for move, winners in endings.items() if winners and state.turn not in winners
        }
        free = [move for move in endings if move.action is not Action.MOVE or self._leads_on(move)]
        moves = [keen_move(state, self._routes, self._chance), *free, *self._purchases(legal)]
        for choices in (moves, legal):
            if playing_on := [move for move in dict.fromkeys(choices) if move not in losing]:
                return playing_on[:MOST_CANDIDATES]
        return moves[:1]

    def _leads_on(self, step: Move) -> bool:
        """Whether a step has a purpose: loot, the hoard, or to bide time at the treasury's door."""
        state, routes = self._state, self._routes
        steps = routes.steps_to_treasury(state)
        loot = routes.toward_loot(state, state.here)
        return (
            step.to not in state.razed
            or steps[step.to] < steps[state.here]
            or steps[state.here] <= 1
            or (loot is not None and step.to == loot[0])
        )

    def _winners_after(self, move: Move) -> list[int]:
        """Who wins at once by this move. That is never a matter of luck."""
        after = self._state.copy()
        # A draw ends the game only if it takes the hoard or the last token, and both are known.
        after.apply(PLUNDERED[after.loot_for(0)] if move is PLUNDER else move)
        return after.winners()

    def _purchases(self, legal: list[Move]) -> list[Move]:
        """Bribes and hires that hold up a rival near the hoard, or get round a fight there."""
        state = self._state
        steps = self._routes.steps_to_treasury(state)
        threats = [
            place
            for seat, place in enumerate(state.heroes)
            if seat != state.turn and steps[place] <= THREAT_STEPS and state.hoard_wins_for(seat)
        ]
        if not threats:
            return []
        targets = {state.city.treasury, *threats}
        paid = [move for move in legal if not move.is_free]
        useful = [move for move in paid if move.to in targets]
        # Whoever kills the last guard hands the hoard to a rival. Paying is a way to wait.
        return useful + (paid[:1] if state.here == state.city.treasury else [])


def _sure_gain(gains: list[float]) -> float:
    """The mean, less what chance alone could have added to it."""
    mean = sum(gains) / len(gains)
    variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
    return mean - DOUBT * math.sqrt(variance / len(gains))
