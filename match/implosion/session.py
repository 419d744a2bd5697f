"""An IMPlosion table: its piles and cards, and a hand that keeps to its own stack."""

from abc import ABC
from collections.abc import Mapping

from match.table.moves import Act
from match.table.session import (
    TableSession,
)
from physics.implosion.hand import Hand
from physics.implosion.table import Table
from physics.table.hand import BaseHand
from physics.table.heaps import furniture
from physics.table.sway import Sway
from physics.world import Block, Pose
from rules.events import Piece


class BaseSession(TableSession, ABC):
    hand: Hand | None
    table: Table

    @property
    def moved_screens(self) -> Mapping[Piece, Pose]:
        """Those that belong somewhere else than behind their imps."""
        return {}

    @property
    def furniture(self) -> list[Block]:
        stock = self.stock
        played = self.offer.piece if self.offer else None
        piles = [sum(cube != played for cube in pile) for pile in stock.piles]
        return furniture(piles, stock.deck, len(stock.discard))

    def _new_table(self) -> Table:
        return Table(self.position, self.furniture, moved_screens=self.moved_screens)

    def _new_hand(self, piece: Piece, sway: Sway) -> Hand:
        return Hand(self.table, piece, sway)

    def _has_knocked(self) -> bool:
        return bool(self.hand and self.hand.has_knocked_stack)

    def _opened_at(self, hand: BaseHand) -> Pose:
        commits = self.offer and self.offer.act is Act.COMMIT
        return self.hand.hanging_pose() if self.hand and commits else hand.pose
