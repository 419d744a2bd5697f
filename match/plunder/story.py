"""What each hero did in a game of Race for Plunder."""

from collections.abc import Iterable

from match.story import Story
from rules.errors import translatable
from rules.plunder.moves import Action, Move
from rules.plunder.pieces import HOARD
from rules.plunder.state import State

PLUNDERED = translatable("{number} plundered")
FROM_THE_HOARD = translatable("{number} from the hoard")
PAID = translatable("{number} paid to goblins")


def tell(state: State, moves: Iterable[Move]) -> Story:
    """Plays those moves on `state`."""
    seats = range(state.players)
    haul, hoard, paid, razed, twos, alleys = ([0 for _ in seats] for _ in range(6))
    visited, scores = [{state.city.start} for _ in seats], [tuple(state.worth)]
    for move in moves:
        seat, here, worth = state.turn, state.here, state.worth[state.turn]
        state.apply(move)
        scores.append(tuple(state.worth))
        change = state.worth[seat] - worth
        (hoard if change == HOARD else haul if change > 0 else paid)[seat] += abs(change)
        if move.action is Action.PLUNDER:
            razed[seat] += move.loot == 0
            twos[seat] += move.loot == 2
        elif move.action is Action.MOVE:
            visited[seat].add(move.to)
            alleys[seat] += move.to in state.city.alleys[here]
    feats = {
        "goblins_beaten": list(state.kills),
        "biggest_haul": haul,
        "quarters_razed": razed,
        "alleys_taken": alleys,
        "twos_drawn": twos,
        "quarters_visited": list(map(len, visited)),
        "paid": paid,
    }
    sources = {PLUNDERED: haul, FROM_THE_HOARD: hoard, PAID: [-each for each in paid]}
    return Story(scores, feats, sources)
