"""An IMPlosion table: its piles and cards, and a hand that keeps to its own stack."""

from abc import ABC

from match.table.moves import Act
from match.table.session import (
    TableSession,
)
from physics.hands.hand import Hand
from physics.hands.sway import Sway
from physics.implosion.hand import StackHand
from physics.implosion.judge import STACKS
from physics.seats.piles import furniture
from physics.seats.table import SeatedTable
from physics.world import Block, Pose
from rules.events import Piece


class BaseSession(TableSession, ABC):
    hand: StackHand | None
    table: SeatedTable

    @property
    def furniture(self) -> list[Block]:
        stock = self.stock
        played = self.offer.piece if self.offer else None
        piles = [sum(cube != played for cube in pile) for pile in stock.piles]
        return furniture(piles, stock.deck, len(stock.discard))

    def _new_table(self) -> SeatedTable:
        return SeatedTable(self.position, STACKS, self.furniture)

    def _new_hand(self, piece: Piece, sway: Sway) -> StackHand:
        return StackHand(self.table, piece, sway)

    def _opened_at(self, hand: Hand) -> Pose:
        commits = self.offer and self.offer.act is Act.COMMIT
        return self.hand.hanging_pose() if self.hand and commits else hand.pose
