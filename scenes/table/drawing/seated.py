"""Draws a table with seats: its pieces in their owners' colours, its markings and its cards."""

from collections.abc import Callable

from panda3d.core import NodePath
from PIL import Image

from assets.painting import to_texture
from assets.toys import cards
from match.table.session import Stock, TableSession
from physics.seats.piles import card_heap_pose
from rules.events import Kind, Piece
from scenes.engine.looks import lacquered, stain
from scenes.play.standing_imp import dress
from scenes.table.drawing.arrangement import SHOWN_DISCARDS, Poses, deck_top
from scenes.table.drawing.batch import copies
from scenes.table.drawing.markings import markings
from scenes.table.drawing.renderer import CARD_GLOSS, PieceRenderer

CardFace = Callable[[Piece], Image.Image]


class SeatedRenderer(PieceRenderer):
    def __init__(
        self, parent: NodePath, session: TableSession, card_face: CardFace | None = None
    ) -> None:
        seats = session.setup.seats[: len(session.screens)]
        colours = [seat.colour for seat in seats]
        super().__init__(parent, lambda p: None if session.is_spare(p) else colours[p.owner])
        self._designs, self._face = session.screens, card_face
        self.imps = [self.imp(Piece(Kind.IMP, seat)) for seat in range(len(seats))]
        for imp, seat in zip(self.imps, seats, strict=True):
            dress(imp, seat)
        self._heaps = lacquered(self._root.attach_new_node("heaps"), CARD_GLOSS)
        self._card_backs = to_texture(cards.both_sides(cards.card_back()))
        self._heap_counts = (0, 0)
        self.markings = stain(markings(colours).node(self._root))

    def show_with(self, poses: Poses, stock: Stock) -> bool:
        """Says whether that changed anything."""
        counts = (stock.deck, len(stock.discard))
        heaps_differ, self._heap_counts = counts != self._heap_counts, counts
        if heaps_differ:
            self._build_heaps(stock)
        return self.show(poses) or heaps_differ

    def _look_of(self, printed: Piece) -> Piece:
        return printed

    def _card_face(self, card: Piece) -> Image.Image:
        return self._face(card) if self._face else super()._card_face(card)

    def _screen_design(self, screen: Piece) -> int:
        return self._designs[screen.owner]

    def _build_heaps(self, stock: Stock) -> None:
        self._heaps.get_children().detach()
        seats, under = len(stock.piles), len(stock.discard) - SHOWN_DISCARDS
        poses = [deck_top(Stock(stock.piles, index)) for index in range(stock.deck)]
        poses += [card_heap_pose(seats, index, discard=True) for index in range(under)]
        copies(cards.card(), poses).node(self._heaps, self._card_backs)
