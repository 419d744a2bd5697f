"""In sudden death, each player's hand at a table of its own, so that all can hold at once."""

from collections.abc import Sequence
from dataclasses import replace

from match.implosion.game import ImplosionMatch
from match.setup import new_seed
from match.table.moves import Act, Move, Release
from match.table.session import Offer, Stock, TableSession
from physics.hands.hand import Hand
from physics.implosion.hand import StackHand
from physics.world import Pose
from rules.implosion.play import legal_pieces


class OwnHand(TableSession):
    """It ends with its `release`, which `ImplosionMatch.commit` takes in that seat's turn."""

    table_kit = ImplosionMatch.table_kit
    hand: StackHand | None

    def __init__(self, match: ImplosionMatch, seat: int) -> None:
        super().__init__(match.setup, match.position, match.screens)
        self._match, self.seat = match, seat
        self._rest_hands(match.strained_s)
        self._sway_salt = f" {new_seed()}"
        self._offer_next()

    @property
    def stock(self) -> Stock:
        return self._match.stock

    @property
    def scores(self) -> Sequence[float]:
        return self._match.scores

    @property
    def move_count(self) -> int:
        """As it will be in this seat's turn."""
        return self._match.move_count + self._match.waiting.index(self.seat)

    def _next_offer(self) -> Offer | None:
        state = self._match.state
        assert state.sudden_death
        own_turn = replace(state, sudden_death=replace(state.sudden_death, waiting=(self.seat,)))
        return Offer(self.seat, legal_pieces(own_turn)[0], Act.COMMIT)

    def sway_strength(self, seat: int) -> float:
        return self._match.sway_strength(seat)

    def _opened_at(self, hand: Hand) -> Pose:
        return self.hand.hanging_pose() if self.hand else hand.pose

    def _begin(self, release: Release) -> None:
        self.hand, self.release = None, release
        self.table.hands.clear()

    def _accept(self, move: Move) -> None:
        raise AssertionError("only the match plays a move out")
