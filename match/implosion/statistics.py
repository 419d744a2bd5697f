"""The counts that `simulate` makes its rates of."""

from collections import Counter
from collections.abc import Sequence

from match.table.moves import Act, Move
from rules.events import Kind
from rules.implosion import play
from rules.implosion.state import FLICK_CARD, State, face_of

_COUNTS = (
    "tries",
    "falls",
    "flicks",
    "stack_hits",
    "misses",
    "flicks_at_a_stack",
    "damaging_flicks",
)


def count_game(states: Sequence[State], moves: Sequence[Move]) -> dict[str, int]:
    """`states` has the one before each move, and then the last."""
    counts = Counter[str]()
    for before, move in zip(states, moves, strict=False):
        if move.hand.act is not Act.FLICK:
            counts["tries"] += 1
            counts["falls"] += bool(move.fell)
            continue
        team = before.team_of(move.seat)
        hit = [touch.piece for touch in move.hits if touch.piece.owner not in team]
        counts["flicks"] += 1
        counts["stack_hits"] += any(piece.kind is not Kind.SCREEN for piece in hit)
        counts["misses"] += not play.opponents_hit(move.seat, move.events, team)
        counts["flicks_at_a_stack"] += any(
            stack for seat, stack in enumerate(before.stacks) if seat not in team
        )
        counts["damaging_flicks"] += any(
            piece.owner not in team and piece.kind is not Kind.IMP for piece in move.fell
        )
    duel = states[-1].sudden_death
    return {
        **{key: counts[key] for key in _COUNTS},
        "sudden_death_rounds": duel.round if duel else 0,
        "sudden_deaths": int(bool(duel)),
        **_luck_of_the_deck(states[0], states[-1]),
    }


def _luck_of_the_deck(first: State, last: State) -> dict[str, int]:
    """Of two players: who leads if every cube stays and every flick takes the whole stack."""
    if len(first.stacks) != 2 or last.card:
        return {}
    flawless = [0, 0]
    for card in (*first.discard, *first.deck):
        if face_of(card) == FLICK_CARD:
            flawless[1 - card.owner] = 0
        else:
            flawless[card.owner] += card.number
    lead, scores = flawless[0] - flawless[1], last.tally.scores
    return {
        "decks_with_a_leader": int(lead != 0),
        "decks_right": int(lead * (scores[0] - scores[1]) > 0),
    }
