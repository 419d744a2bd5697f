"""What there is to tell of a party."""

from collections.abc import Sequence

from match.party.rounds.domino_dash import KING_MARK
from match.party.rounds.long_reach import ON_THE_LEDGE_MM
from match.story import Story
from physics.pieces.forms import CUBE_MM
from rules.errors import translatable
from rules.party.state import State
from rules.party.terms import RoundKind

_POINTS = {
    RoundKind.SKY_HIGH: translatable("Sky high {number}"),
    RoundKind.QUAKE: translatable("Quake {number}"),
    RoundKind.LONG_REACH: translatable("Long reach {number}"),
    RoundKind.CASTLES: translatable("Castles {number}"),
    RoundKind.CURLING: translatable("Curling {number}"),
    RoundKind.DOMINO_DASH: translatable("Domino dash {number}"),
    RoundKind.TOGETHER: translatable("Together {number}"),
    RoundKind.CHALLENGE: translatable("Challenges {number}"),
}


def tell(state: State) -> Story:
    seats, results = range(state.seats), state.results

    def marks(seat: int, *kinds: RoundKind) -> list[float]:
        return [result.marks[seat] for result in results if result.kind in kinds]

    def best(kind: RoundKind, unit: float = 1, least: float = 0) -> list[float]:
        return [max((max(marks(seat, kind), default=0) - least) // unit, 0) for seat in seats]

    contests = [result.marks for result in results if result.kind is not RoundKind.TOGETHER]
    feats: dict[str, Sequence[float]] = {
        "rounds_won": [sum(min(each) < each[n] == max(each) for each in contests) for n in seats],
        "highest_imp": best(RoundKind.SKY_HIGH, CUBE_MM),
        "highest_after_a_quake": best(RoundKind.QUAKE, CUBE_MM),
        "longest_reach": best(RoundKind.LONG_REACH, CUBE_MM, ON_THE_LEDGE_MM),
        "best_castle": best(RoundKind.CASTLES),
        "best_curling": best(RoundKind.CURLING),
        "kings_felled": best(RoundKind.DOMINO_DASH, KING_MARK / 2),
        "stars": [sum(marks(seat, RoundKind.CHALLENGE)) for seat in seats],
    }
    scores = [state.scores_after(rounds) for rounds in range(len(results) + 1)]
    sources: dict[str, list[float]] = {}
    for number, result in enumerate(results):
        before = sources.get(phrase := _POINTS[result.kind], [0] * state.seats)
        sources[phrase] = [a + b for a, b in zip(before, state.points(number), strict=True)]
    return Story(scores, feats, sources)
