"""What a move did, in plain words."""

from assets.language import _, ngettext
from assets.names import display_name
from match.siege.game import SiegeMatch
from match.siege.story import stopped_by
from match.table.moves import Act


def verdict(match: SiegeMatch, index: int) -> str:
    """Empty for a piece that simply stayed."""
    move, before = match.moves[index], match.moments[index].state
    names, sentences = list(map(display_name, match.setup.seats)), []
    for seat, tower in enumerate(before.towers):
        if lost := sum(piece in move.fell for piece in tower):
            words = ngettext("{name} lost {count} piece.", "{name} lost {count} pieces.", lost)
            sentences.append(words.format(name=names[seat], count=lost))
    if sentences or move.hand.act is not Act.FLICK:
        return " ".join(sentences)
    if (defender := stopped_by(before, move)) is not None:
        return _("{name}’s wall stopped it!").format(name=names[defender])
    if move.hit_a_rivals_stack:
        return _("A hit, but nothing fell.")
    if match.is_bot(move.seat):
        return _("A miss!")
    return _("A miss! The arrow sways, so let go as it crosses an imp.")
