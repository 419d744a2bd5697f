"""Tells whether a move was a foul."""

from collections.abc import Callable
from itertools import takewhile

from match.challenge_plan import Foul
from match.challenges.goals import PLAYER
from match.challenges.judging import Evidence
from rules.events import Kind, Piece


def foul(evidence: Evidence) -> Foul | None:
    """At a seat, a knock costs only that piece, unless the plan says so."""
    plan = evidence.stakes.plan
    fouls = (*([] if plan.seats else [Foul.HAND_KNOCKS]), Foul.KEPT_PIECE_FALLS, *plan.fouls)
    return next((each for each in fouls if _FOULS[each](evidence)), None)


def _is_a_screen(piece: Piece) -> bool:
    return piece.kind is Kind.SCREEN


def _bounced_less_than(screens: int, evidence: Evidence) -> bool:
    """A plain miss is no foul. To push a screen into the tower isn't to bounce off it."""
    stakes, touched = evidence.stakes, evidence.touched
    towers = {piece.owner for piece in stakes.targets} or set(range(1, stakes.plan.seats))
    before = list(takewhile(lambda p: _is_a_screen(p) or p.owner not in towers, touched))
    if len(before) == len(touched):
        return any(piece.owner in towers for piece in evidence.fell)
    return sum(map(_is_a_screen, before)) < screens


_FOULS: dict[Foul, Callable[[Evidence], bool]] = {
    Foul.KEPT_PIECE_FALLS: lambda e: bool(e.down_among(e.stakes.keep)),
    Foul.ANYTHING_FALLS: lambda e: bool(e.fell),
    Foul.TOWER_FALLS: lambda e: any(p.owner == PLAYER and p in e.stakes.opening for p in e.fell),
    Foul.IMP_FALLS: lambda e: any(piece.kind is Kind.IMP for piece in e.fell),
    Foul.HAND_KNOCKS: lambda e: e.has_pushed,
    Foul.TOUCHES_TOWER: lambda e: not all(map(_is_a_screen, e.touched)),
    Foul.TOUCHES_SCREEN: lambda e: any(map(_is_a_screen, e.touched)),
    Foul.NO_BOUNCE: lambda e: _bounced_less_than(1, e),
    Foul.ONE_BOUNCE: lambda e: _bounced_less_than(2, e),
}
