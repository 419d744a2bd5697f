"""Reads a challenge's measure, and its fouls, from what the table did."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from match.implosion.challenges.challenge import Foul, Measure, SeatedChallenge
from match.implosion.practice import PLAYER
from match.table.moves import Act, Move
from physics.engine.columns.statics import least_margin_mm
from physics.pieces.plane import Point
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.seats.table import Position
from rules.events import Kind, Piece
from rules.implosion.state import count_of


@dataclass(frozen=True)
class Evidence:
    """The table at rest, after the last of `moves`."""

    challenge: SeatedChallenge
    opening: Position
    position: Position
    moves: Sequence[Move]
    # Where the last flicked cube came to rest, if that was on the table.
    stop: Point | None

    @property
    def added(self) -> list[Piece]:
        """What the player set down, and still stands."""
        return [p for p in self.position.stacks[PLAYER] if p not in self.opening.poses]

    @property
    def all_were_added(self) -> bool:
        return len(self.added) == len(self.challenge.pieces)

    @property
    def felled(self) -> list[int]:
        """For each target, how many of the cubes that it began with are gone."""
        gone = [piece for piece in self.opening.poses if piece not in self.position.poses]
        return [
            count_of(Kind.CUBE, [piece for piece in gone if piece.owner == seat])
            for seat in self.challenge.targets
        ]

    @property
    def left(self) -> list[int]:
        had = (count_of(Kind.CUBE, self.opening.stacks[seat]) for seat in self.challenge.targets)
        return [cubes - gone for cubes, gone in zip(had, self.felled, strict=True)]

    def apart_mm(self, first: Piece, second: Piece) -> float:
        """Between their middles, as seen from above."""
        return math.dist(self.position.poses[first][:2], self.position.poses[second][:2])

    def from_imp_mm(self) -> list[float]:
        cubes = (piece for piece in self.added if piece.kind is Kind.CUBE)
        return [self.apart_mm(cube, Piece(Kind.IMP, PLAYER)) for cube in cubes]


def reading(evidence: Evidence) -> float | None:
    """None while there is nothing to measure. It is rounded as it is shown, so the two agree."""
    value = _READINGS[evidence.challenge.measure](evidence)
    return None if value is None else round(value, 1)


def foul(evidence: Evidence) -> Foul | None:
    return next((each for each in evidence.challenge.fouls if _FOULS[each](evidence)), None)


def _off_centre(evidence: Evidence) -> float | None:
    return max(evidence.from_imp_mm(), default=None) if evidence.all_were_added else None


def _zigzag(evidence: Evidence) -> float | None:
    if not evidence.all_were_added:
        return None
    column = evidence.position.columns[PLAYER][-len(evidence.added) - 1 :]
    return min(evidence.apart_mm(*pair) for pair in pairwise(column))


def _balance(evidence: Evidence) -> float | None:
    position = evidence.position
    return least_margin_mm(position.columns[PLAYER], position.poses) if evidence.added else None


def _pushed(evidence: Evidence) -> float:
    imps = (Piece(Kind.IMP, seat) for seat in evidence.challenge.targets)
    before, now = evidence.opening.poses, evidence.position.poses
    return max(math.dist(before[imp][:2], now[imp][:2]) for imp in imps)


_READINGS: dict[Measure, Callable[[Evidence], float | None]] = {
    Measure.STACKED: lambda e: count_of(Kind.CUBE, e.added),
    Measure.OFF_CENTRE: _off_centre,
    Measure.OVERHANG: lambda e: max(e.from_imp_mm(), default=None),
    Measure.ZIGZAG: _zigzag,
    Measure.BALANCE: _balance,
    Measure.FELLED: lambda e: sum(e.felled),
    Measure.TOWERS: lambda e: e.left.count(0),
    Measure.LEFT_STANDING: lambda e: sum(e.left) if any(e.felled) else None,
    Measure.MOVES: lambda e: None if any(e.left) else len(e.moves),
    Measure.PUSHED: _pushed,
    Measure.FROM_SPOT: lambda e: math.dist(e.stop, e.challenge.spot) if e.stop else None,
    Measure.FROM_EDGE: lambda e: TABLE_RADIUS_MM - math.hypot(*e.stop) if e.stop else None,
}


def _touched(evidence: Evidence) -> list[Piece]:
    """By the last flicked cube, in order."""
    return [hit.piece for hit in evidence.moves[-1].hits]


def _bounced_less_than(screens: int, evidence: Evidence) -> bool:
    """A plain miss is no foul. To push a screen into the tower isn't to bounce off it."""
    targets, touched = evidence.challenge.targets, _touched(evidence)
    before = list(takewhile(lambda p: p.kind is Kind.SCREEN or p.owner not in targets, touched))
    if len(before) == len(touched):
        return any(piece.owner in targets for piece in evidence.moves[-1].fell)
    return count_of(Kind.SCREEN, before) < screens


def _tower_falls(evidence: Evidence) -> bool:
    return any(piece in evidence.opening.columns[PLAYER] for piece in evidence.moves[-1].fell)


_FOULS: dict[Foul, Callable[[Evidence], bool]] = {
    Foul.ANYTHING_FALLS: lambda e: bool(e.moves[-1].fell),
    Foul.TOWER_FALLS: _tower_falls,
    Foul.IMP_FALLS: lambda e: count_of(Kind.IMP, e.moves[-1].fell) > 0,
    Foul.HAND_KNOCKS: lambda e: e.moves[-1].hand.act is Act.KNOCK,
    Foul.TOUCHES_TOWER: lambda e: any(piece.kind is not Kind.SCREEN for piece in _touched(e)),
    Foul.TOUCHES_SCREEN: lambda e: count_of(Kind.SCREEN, _touched(e)) > 0,
    Foul.NO_BOUNCE: lambda e: _bounced_less_than(1, e),
    Foul.ONE_BOUNCE: lambda e: _bounced_less_than(2, e),
}
