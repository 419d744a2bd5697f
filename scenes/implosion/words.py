"""What was judged, in plain words."""

from collections.abc import Sequence

from assets.language import _, ngettext
from assets.names import display_name, join_names
from match.implosion.coach import Advice
from match.implosion.moves import Act, Move
from match.setup import Seat
from physics.implosion.layout import turned
from rules.events import Kind
from rules.implosion.play import opponents_hit


def verdict(move: Move, seats: Sequence[Seat]) -> str:
    """Empty for a piece that simply stayed."""
    sentences = []
    if move.hand.act is Act.FLICK:
        hit = join_names([display_name(seats[n]) for n in opponents_hit(move.seat, move.events)])
        sentences.append(_("A hit on {names}!").format(names=hit) if hit else _("A miss!"))
    for number, seat in enumerate(seats):
        cubes, cards = move.lost(number, Kind.CUBE), move.lost(number, Kind.CARD)
        if cubes and cards:
            words = ngettext(
                "{name} lost {count} cube and the card.",
                "{name} lost {count} cubes and the card.",
                cubes,
            )
        elif cubes:
            words = ngettext("{name} lost {count} cube.", "{name} lost {count} cubes.", cubes)
        elif cards:
            words = _("{name} lost the card.")
        elif move.lost(number, Kind.IMP):
            words = _("{name}’s imp fell over.")
        else:
            continue
        sentences.append(words.format(name=display_name(seat), count=cubes))
    return " ".join(sentences)


def why_it_fell(advice: Advice, heading_deg: float) -> str:
    """Left and right are as the camera sees them, at that heading."""
    layer, count = advice.weakest, advice.pieces_above
    if layer.margin_mm > 0:
        return _("It had only {mm} mm to spare, and the bump was enough.").format(
            mm=f"{layer.margin_mm:.1f}"
        )
    across, away = turned(layer.lean, -heading_deg)
    if abs(across) > abs(away):
        way = _("too far right") if across > 0 else _("too far left")
    else:
        way = _("too far back") if away > 0 else _("too far forward")
    words = ngettext(
        "The top piece leaned {mm} mm {way}.", "The top {count} pieces leaned {mm} mm {way}.", count
    )
    over_mm = min(-layer.margin_mm, 99)
    return words.format(count=count, mm=f"{over_mm:.{0 if over_mm >= 1 else 1}f}", way=way)
