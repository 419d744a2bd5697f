"""What each player did in a game of Imp Siege, and the counts that `simulate` makes rates of."""

from collections import Counter
from collections.abc import Sequence

from match.story import Story
from match.table.moves import Act, Move
from rules.errors import translatable
from rules.siege.play import felled
from rules.siege.state import State

BUILT = translatable("{number} for height")
LOOTED = translatable("{number} for flicks")
_COUNTS = ("flicks", "flicks_that_did_damage", "tries", "falls", "wall_pieces", "lifts")


def tell(states: Sequence[State], moves: Sequence[Move]) -> Story:
    """`states` has the one before each move, and then the last."""
    last, seats = states[-1], range(states[0].seats)
    wreck, crash, stopped, run, best_run, rebuilt, best = ([0 for _ in seats] for _ in range(7))
    for before, move, after in zip(states, moves, states[1:], strict=False):
        mover = move.seat
        best[mover] = max(best[mover], after.scores[mover] - before.scores[mover])
        for seat in seats:
            lost = sum(piece in move.fell for piece in before.towers[seat])
            crash[seat] = max(crash[seat], lost)
            rebuilt[seat] |= lost > 1 and not after.towers[seat]
        if move.hand.act is Act.FLICK:
            wreck[mover] = max(wreck[mover], len(felled(before, move.fell)))
            if (defender := stopped_by(before, move)) is not None:
                stopped[defender] += 1
        elif move.hand.act is not Act.LIFT:
            run[mover] = 0 if move.fell else run[mover] + 1
            best_run[mover] = max(best_run[mover], run[mover])
    feats = {
        "highest_tower": [max(state.heights[seat] for state in states) for seat in seats],
        "most_felled": wreck,
        "best_turn": best,
        "flicks_stopped": stopped,
        "biggest_wall": [max(len(state.walls[seat]) for state in states) for seat in seats],
        "steadiest_hand": best_run,
        "rebuilt": [rebuilt[seat] * last.heights[seat] for seat in seats],
        "biggest_tumble": crash,
    }
    sources = {BUILT: last.built, LOOTED: last.looted}
    return Story([state.scores for state in states], feats, sources)


def stopped_by(before: State, move: Move) -> int | None:
    """The rival whose wall a flick met first, if their tower then lost nothing."""
    first = move.hits[0].piece if move.hits else None
    if not first or first.owner in before.team_of(move.seat):
        return None
    is_whole = not set(before.towers[first.owner]) & set(move.fell)
    return first.owner if first in before.walls[first.owner] and is_whole else None


def count_game(states: Sequence[State], moves: Sequence[Move]) -> dict[str, int]:
    counts = Counter[str]()
    for before, move, after in zip(states, moves, states[1:], strict=False):
        if move.hand.act is Act.FLICK:
            counts["flicks"] += 1
            counts["flicks_that_did_damage"] += bool(felled(before, move.fell))
        elif move.hand.act is Act.LIFT:
            counts["lifts"] += 1
        else:
            counts["tries"] += 1
            counts["falls"] += bool(move.fell)
            counts["wall_pieces"] += move.hand.piece in after.walls[move.seat]
    return {"turns": states[-1].turns_played, **{key: counts[key] for key in _COUNTS}}
