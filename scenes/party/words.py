"""What each round is called, what it asks, and how its marks are told."""

from collections.abc import Sequence

from assets.language import _, ngettext
from assets.names import display_name, join_names
from match.party.moves import RoundMove
from match.party.round import Round
from match.party.rounds.domino_dash import KING_MARK
from match.party.rounds.long_reach import ON_THE_LEDGE_MM
from match.party.rounds.towers import STRENGTHS
from match.setup import Seat
from physics.pieces.forms import CUBE_MM
from rules.errors import translatable
from rules.party.state import State
from rules.party.terms import RoundKind

_WORDS = {
    RoundKind.SKY_HIGH: (
        translatable("Sky high"),
        translatable("Stack them up. The highest imp wins!"),
    ),
    RoundKind.QUAKE: (
        translatable("Quake"),
        translatable("The ground will shake. The highest imp afterwards wins!"),
    ),
    RoundKind.LONG_REACH: (
        translatable("Long reach"),
        translatable("Build out from the ledge. The imp that is furthest out wins!"),
    ),
    RoundKind.CASTLES: (
        translatable("Castles"),
        translatable("Wall your imps in. Then knock down your neighbours’!"),
    ),
    RoundKind.CURLING: (
        translatable("Curling"),
        translatable("Slide your discs as near the middle as you can!"),
    ),
    RoundKind.DOMINO_DASH: (
        translatable("Domino dash"),
        translatable("Lay a line round the pillar. Knock your imp down first to win!"),
    ),
    RoundKind.TOGETHER: (
        translatable("Together"),
        translatable("Get every imp over the line. You all win, or nobody does!"),
    ),
    RoundKind.CHALLENGE: (
        translatable("Challenge"),
        translatable("One at a time. The most stars wins!"),
    ),
}
_QUAKES = (
    translatable("A small quake"),
    translatable("A strong quake"),
    translatable("A huge quake"),
)


def title(kind: RoundKind) -> str:
    return _(_WORDS[kind][0])


def goal(kind: RoundKind) -> str:
    return _(_WORDS[kind][1])


def heading(round_: Round) -> str:
    return (
        _(_QUAKES[STRENGTHS.index(round_.quake.strength)]) if round_.quake else title(round_.kind)
    )


def place_in_party(state: State, number: int) -> str:
    if state.counts(number) > 1:
        return _("Last round: points × {times}").format(times=state.counts(number))
    return _("Round {number} of {count}").format(number=number + 1, count=state.terms.length)


def mark_text(kind: RoundKind, mark: float) -> str:
    match kind:
        case RoundKind.SKY_HIGH | RoundKind.QUAKE if not mark:
            return _("Fell down")
        case RoundKind.LONG_REACH if not mark:
            return _("Splash! Fell in")
        case RoundKind.SKY_HIGH | RoundKind.QUAKE:
            return _("{number} cubes up").format(number=_cubes(mark))
        case RoundKind.LONG_REACH if mark <= ON_THE_LEDGE_MM:
            return _("On the ledge")
        case RoundKind.LONG_REACH:
            return _("{number} cubes out").format(number=_cubes(mark - ON_THE_LEDGE_MM))
        case RoundKind.CASTLES:
            return _("Imps saved or hit: {number}").format(number=round(mark))
        case RoundKind.CURLING:
            return _("Ring points: {number}").format(number=round(mark))
        case RoundKind.DOMINO_DASH if mark > KING_MARK / 2:
            return _("{seconds:.2f} seconds").format(seconds=(KING_MARK - mark) / 100)
        case RoundKind.DOMINO_DASH:
            words = ngettext("Only {number} fell", "Only {number} fell", round(mark))
            return words.format(number=round(mark))
        case RoundKind.TOGETHER:
            return _("Over the line") if mark else _("Fell in, or too low")
    return ngettext("{number} star", "{number} stars", round(mark)).format(number=round(mark))


def verdict(move: RoundMove, seats: Sequence[Seat]) -> str:
    marks = move.marks
    if move.round is RoundKind.TOGETHER:
        return _("You all did it!") if all(marks) else _("Not this time!")
    if min(marks) == max(marks):
        return _("All level!")
    names = [
        display_name(seat) for seat, mark in zip(seats, marks, strict=True) if mark == max(marks)
    ]
    words = _("{name} share the round!") if names[1:] else _("{name} wins the round!")
    return words.format(name=join_names(names))


def _cubes(mm: float) -> str:
    """To a tenth, so that a near thing can be told apart."""
    return f"{mm / CUBE_MM:.1f}"
