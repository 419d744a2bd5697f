"""What each player did in a game of IMPlosion. Sudden death changes no score, and is left out."""

from collections.abc import Sequence

from match.story import Story
from match.table.moves import Act, Move
from rules.errors import translatable
from rules.events import Kind
from rules.implosion.state import State

STACKED = translatable("{number} stacked")
FELL = translatable("{number} fell")
SHOT = translatable("{number} shot down")


def tell(states: Sequence[State], moves: Sequence[Move]) -> Story:
    """`states` has the one before each move, and then the last."""
    seats = range(len(states[0].stacks))
    tallies = [state.tally for state in states]
    tallest = [max(tally.cubes[seat] for tally in tallies) for seat in seats]
    crash, wreck, run, best_run, falls, rebuilt = ([0 for _ in seats] for _ in range(6))
    sources = {phrase: [0.0 for _ in seats] for phrase in (STACKED, FELL, SHOT)}
    for state, move, before, after in zip(states, moves, tallies, tallies[1:], strict=False):
        if state.sudden_death:
            break
        mover, lost = move.seat, [before.cubes[seat] - after.cubes[seat] for seat in seats]
        for seat in seats:
            change = after.scores[seat] - before.scores[seat]
            is_shot = move.hand.act is Act.FLICK and seat != mover
            sources[STACKED if change > 0 else SHOT if is_shot else FELL][seat] += change
            crash[seat] = max(crash[seat], lost[seat])
            if lost[seat] > 1 and not after.cubes[seat]:
                rebuilt[seat] = 1
        if move.hand.act is Act.FLICK:
            rivals = (seat for seat in seats if seat not in state.team_of(mover))
            wreck[mover] = max(wreck[mover], sum(lost[seat] for seat in rivals))
        elif move.hand.piece.kind is Kind.CUBE:
            stayed = lost[mover] == -1
            falls[mover] += not stayed
            run[mover] = run[mover] + 1 if stayed else 0
            best_run[mover] = max(best_run[mover], run[mover])
    feats = {
        "tallest_tower": tallest,
        "biggest_wreck": wreck,
        "biggest_crash": crash,
        "steadiest_hand": best_run,
        "comeback": [rebuilt[seat] * tallies[-1].cubes[seat] for seat in seats],
        "cards_balanced": list(tallies[-1].cards),
        "most_falls": falls,
    }
    return Story([tally.scores for tally in tallies], feats, sources)
