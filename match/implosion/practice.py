"""A table with no deck and no end: for the endless challenges, and for the lesson."""

from collections.abc import Sequence
from random import Random

from match.catalogue import Game
from match.setup import Colour, Seat, Setup, Steadiness, new_seed
from match.table.moves import Act, Move
from match.table.session import Offer, Stock, TableKit, TableSession
from physics.implosion.hand import StackHand
from physics.implosion.judge import STACKS
from physics.implosion.trial import Spot, with_stack
from physics.seats.table import Position
from rules.events import Kind, Piece
from rules.implosion.state import CUBES_EACH, FLICK_CARD
from rules.screens import dealt_screens
from rules.stacks import worth_of

PLAYER = 0
_TARGET_WOBBLE_MM = 1.2


class Practice(TableSession):
    """One player, whose pile never runs out, and a target stack for each height given."""

    table_kit = TableKit(STACKS, StackHand)
    hand: StackHand | None

    def __init__(
        self,
        player: Seat,
        targets: Sequence[int] = (),
        act: Act = Act.PLACE,
        seed: int | None = None,
    ) -> None:
        # The other seats are there only to lend their colours.
        others = [Seat("", colour) for colour in Colour if colour != player.colour]
        seed = new_seed() if seed is None else seed
        setup = Setup(Game.IMPLOSION, (player, *others), seed, undo_allowed=False)
        self._chance = Random(setup.seed)
        seats = 1 + len(targets)
        super().__init__(setup, Position.opening(seats), dealt_screens(seats, self._chance))
        self.moves: list[Move] = []
        self._targets = targets
        self.hand_out(act)

    def hand_out(self, act: Act, kind: Kind = Kind.CUBE) -> None:
        """Changes what the player is handed. A card is handed until it stays, and then cubes."""
        self.finish_move()
        self._act, self._kind = act, kind
        self._rebuild_targets()
        self._hand_over()

    def start_afresh(self, hand: Steadiness) -> None:
        """A new hand starts a new stack, so that a best score belongs to one hand."""
        self.finish_move()
        self.change_hand(PLAYER, hand)
        self.position = Position.opening(len(self.screens))
        self._rest_hands()
        self.hand_out(self._act)

    @property
    def move_count(self) -> int:
        return len(self.moves)

    @property
    def scores(self) -> Sequence[float]:
        return [worth_of(stack) for stack in self.position.stacks]

    @property
    def stock(self) -> Stock:
        pile = tuple(reversed(self._free_cubes()))
        return Stock((pile, *((),) * len(self._targets)))

    def _free_cubes(self) -> list[Piece]:
        stack = self.position.columns[PLAYER]
        cubes = (Piece(Kind.CUBE, PLAYER, n) for n in range(len(stack) + CUBES_EACH))
        return [cube for cube in cubes if cube not in stack][:CUBES_EACH]

    def _next_offer(self) -> Offer:
        card = Piece(Kind.CARD, PLAYER, FLICK_CARD)
        return Offer(PLAYER, card if self._kind is Kind.CARD else self._free_cubes()[0], self._act)

    def _accept(self, move: Move) -> None:
        self.moves.append(move)
        self.position = move.position_after(self.position)
        if move.hand.piece in move.stacks[PLAYER]:
            self._kind = Kind.CUBE
        self._rebuild_targets()

    def _rebuild_targets(self) -> None:
        opening = Position.opening(len(self.screens))
        for seat, height in enumerate(self._targets, 1):
            columns = self.position.columns
            if len(columns[seat]) <= height:
                others = {p: pose for p, pose in self.position.poses.items() if p.owner != seat}
                own = {p: pose for p, pose in opening.poses.items() if p.owner == seat}
                bare = (*columns[:seat], opening.columns[seat], *columns[seat + 1 :])
                spots = [Spot(Kind.CUBE, self._wobble(), self._wobble()) for _ in range(height)]
                self.position = with_stack(Position(others | own, bare), seat, spots)

    def _wobble(self) -> float:
        return self._chance.uniform(-_TARGET_WOBBLE_MM, _TARGET_WOBBLE_MM)
