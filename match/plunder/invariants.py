"""What must hold after every move of Race for Plunder. The soak and the tests both check it."""

from collections import Counter
from collections.abc import Sequence

from rules.plunder.moves import Action, Move
from rules.plunder.pieces import BRIBE_PRICE, FULL_BAG, GOBLINS, HIRE_PRICE, HOARD
from rules.plunder.state import Phase, State

PRICES = {Action.BRIBE: BRIBE_PRICE, Action.HIRE: HIRE_PRICE}


def check_record(state: State, moves: Sequence[Move]) -> None:
    """Raises AssertionError if the position doesn't add up with the moves that led to it."""
    drawn = Counter(move.loot for move in moves if move.action is Action.PLUNDER)
    paid = sum(PRICES.get(move.action, 0) for move in moves)
    goblins = sum(state.goblins.values()) + state.supply + sum(state.kills)
    tokens = tuple(left + drawn[worth] for worth, left in enumerate(state.bag))
    truths = {
        "goblins are conserved": goblins == GOBLINS,
        "tokens are conserved": tokens == FULL_BAG,
        "worth is conserved": sum(state.worth) + paid == sum(drawn.elements()),
        "each 0 lies on a quarter of its own": len(state.razed) == drawn[0],
        "the treasury is never razed": state.city.treasury not in state.razed,
        "the hoard is taken once at most": drawn[HOARD] <= 1,
        "no stack is empty": all(count > 0 for count in state.goblins.values()),
        "no count is negative": min(*state.worth, *state.bag, state.supply) >= 0,
        "only a finished game has no move": (state.phase is Phase.OVER) != any(state.legal_moves()),
        "only a finished game has winners": (state.phase is Phase.OVER) == bool(state.winners()),
    }
    if broken := [truth for truth, holds in truths.items() if not holds]:
        raise AssertionError(f"After move {len(moves)} it is not true that: {'; '.join(broken)}")
