"""One try at a challenge, played through the same hand and table as a game."""

from collections.abc import Mapping, Sequence
from random import Random

from match.implosion.challenges import judging
from match.implosion.challenges.challenge import Foul, Handed, Measure, SeatedChallenge
from match.implosion.practice import PLAYER, SoloSession, alone_at_the_table
from match.setup import Seat
from match.table.moves import Act, Move
from match.table.session import Offer, Stock
from physics.pieces.plane import Point
from physics.world import Pose
from rules.events import Kind, Piece
from rules.implosion.state import count_of
from rules.screens import dealt_screens

# Once these have a reading, no later move can better it.
_READ_ONCE = (Measure.MOVES, Measure.LEFT_STANDING)


class Attempt(SoloSession):
    """The best reading so far counts, so a star that has been earned is never taken away."""

    def __init__(self, challenge: SeatedChallenge, player: Seat, seed: int | None = None) -> None:
        self.challenge = challenge
        self._opening = challenge.opening()
        self._handed = _numbered(challenge.pieces, self._opening.stacks[PLAYER])
        screens = dealt_screens(len(challenge.seats), Random(challenge.id))
        super().__init__(alone_at_the_table(player, seed), self._opening, screens)
        self.start_again(player, self.setup.seed)

    def start_again(self, player: Seat, seed: int | None = None) -> None:
        """The table is as it was, but the sway is new, so that it can't be learnt by heart."""
        self.setup = alone_at_the_table(player, seed)
        self.position, self.latest = self._opening, None
        self.moves = []
        # Where each flicked cube came to rest on the table.
        self.stops: list[Point] = []
        self.best: float | None = None
        self.foul: Foul | None = None
        self._nothing_to_gain = False
        self._rest_hands()
        self._hand_over()

    @property
    def player(self) -> Seat:
        return self.setup.seats[PLAYER]

    @property
    def stars(self) -> int:
        return self.challenge.stars_for(self.best)

    @property
    def pieces_left(self) -> int:
        return len(self._handed) - len(self.moves)

    @property
    def has_begun(self) -> bool:
        return bool(self.moves or self.release)

    @property
    def is_over(self) -> bool:
        return self._nothing_to_gain or not self.pieces_left

    @property
    def winners(self) -> Sequence[int]:
        return (PLAYER,) if self.is_over and self.stars else ()

    @property
    def stock(self) -> Stock:
        every = (*self._opening.poses, *reversed(self._handed))
        out = [piece for piece in every if piece not in self.position.poses]
        cubes = [piece for piece in out if piece.kind is Kind.CUBE]
        piles = (tuple(c for c in cubes if c.owner == seat) for seat in range(len(self.screens)))
        return Stock(tuple(piles), discard=tuple(p for p in out if p.kind is Kind.CARD))

    @property
    def moved_screens(self) -> Mapping[Piece, Pose]:
        return self.challenge.moved_screens

    def rivals_of(self, seat: int) -> list[int]:
        return [each for each in self.challenge.targets if each != seat] if seat == PLAYER else []

    def score_to_beat(self, seat: int) -> float:
        return 0

    def _next_offer(self) -> Offer | None:
        if self.is_over:
            return None
        flicks = self.challenge.pieces[len(self.moves)] is Handed.FLICK
        return Offer(PLAYER, self._handed[len(self.moves)], Act.FLICK if flicks else Act.PLACE)

    def _accept(self, move: Move) -> None:
        challenge = self.challenge
        super()._accept(move)
        lies = self.table.cleared.get(move.hand.piece) if move.hand.act is Act.FLICK else None
        stop = (lies.x, lies.y) if lies and lies.z > 0 else None
        self.stops += [stop] if stop else []
        evidence = judging.Evidence(challenge, self._opening, self.position, self.moves, stop)
        self.foul = judging.foul(evidence)
        reading = None if self.foul else judging.reading(evidence)
        if reading is not None:
            better = min if challenge.measure.less_is_better else max
            self.best = reading if self.best is None else better(self.best, reading)
        is_final = reading is not None and challenge.measure in _READ_ONCE
        self._nothing_to_gain = bool(self.foul) or is_final or self.stars == len(challenge.stars)


def _numbered(pieces: Sequence[Handed], stacked: Sequence[Piece]) -> list[Piece]:
    """Their numbers go on from those of the player's own stack."""
    every = list(stacked)
    for each in pieces:
        every.append(Piece(each.kind, PLAYER, 1 + count_of(each.kind, every)))
    return every[len(stacked) :]
