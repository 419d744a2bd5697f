"""What was judged, in plain words."""

from collections.abc import Sequence

from assets.language import _, ngettext
from assets.names import display_name, join_names
from match.implosion.coach import Advice
from match.setup import Seat
from match.table.moves import Act, Move
from physics.pieces.plane import turned
from rules.events import Kind
from rules.implosion.play import opponents_hit


def verdict(move: Move, seats: Sequence[Seat], team: Sequence[int] = ()) -> str:
    """Empty for a piece that simply stayed. `team` is that of the player who moved."""
    sentences = _what_was_hit(move, seats, team) if move.hand.act is Act.FLICK else []
    for number, seat in enumerate(seats):
        cubes, cards = move.lost(number, Kind.CUBE), move.lost(number, Kind.CARD)
        if cubes and cards > 1:
            words = ngettext(
                "{name} lost {count} cube and both cards.",
                "{name} lost {count} cubes and both cards.",
                cubes,
            )
        elif cubes and cards:
            words = ngettext(
                "{name} lost {count} cube and the card.",
                "{name} lost {count} cubes and the card.",
                cubes,
            )
        elif cubes:
            words = ngettext("{name} lost {count} cube.", "{name} lost {count} cubes.", cubes)
        elif cards:
            words = _("{name} lost both cards.") if cards > 1 else _("{name} lost the card.")
        elif move.lost(number, Kind.IMP):
            words = _("{name}’s imp fell over.")
        else:
            continue
        sentences.append(words.format(name=display_name(seat), count=cubes))
    return " ".join(sentences)


def why_it_fell(advice: Advice, heading_deg: float) -> str:
    """Left and right are as the camera sees them, at that heading."""
    if advice.weakest.margin_mm > 0:
        return _("It was so wobbly that the little bump was enough.")
    across, away = turned(advice.weakest.lean, -heading_deg)
    if abs(across) > abs(away):
        return _("It leaned too far right.") if across > 0 else _("It leaned too far left.")
    return _("It leaned too far back.") if away > 0 else _("It leaned too far forward.")


def _what_was_hit(move: Move, seats: Sequence[Seat], team: Sequence[int]) -> list[str]:
    rivals = opponents_hit(move.seat, move.events, team)
    if not rivals:
        hit_mate = bool(opponents_hit(move.seat, move.events))
        return [_("A team-mate doesn’t count: a miss!") if hit_mate else _("A miss!")]
    stacks = {hit.piece.owner for hit in move.hits if hit.piece.kind is not Kind.SCREEN}
    if names := [display_name(seats[seat]) for seat in rivals if seat in stacks]:
        sentences = [_("A hit on {names}!").format(names=join_names(names))]
    else:
        sentences = [_("It hit {name}’s screen.").format(name=display_name(seats[rivals[0]]))]
    if not any(piece.owner in rivals for piece in move.fell):
        sentences.append(_("Nothing fell, but it counts."))
    return sentences
