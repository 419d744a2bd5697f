"""The numbers that a game is played by. A save keeps its own, so tuning never changes one."""

from dataclasses import dataclass

from rules.errors import SetupError, translatable
from rules.events import Kind
from rules.siege.cards import Card, building, flicking

CARDS_SHOWING = 3
MOST_ROUNDS = 20
MOST_CARDS = 100
_MOST_POINTS = 100

DECK = {
    building(Kind.PLANK): 3,
    building(Kind.BRICK, Kind.CUBE): 2,
    building(Kind.BRICK, Kind.DISC): 2,
    building(Kind.DOMINO, Kind.STONE): 2,
    building(Kind.DOMINO, Kind.CUBE): 2,
    building(Kind.CUBE, Kind.CUBE, Kind.ROOF): 2,
    building(Kind.STONE, Kind.ROOF, Kind.BALL): 2,
    flicking(Kind.CUBE): 2,
    flicking(Kind.DISC): 2,
    flicking(Kind.BALL): 2,
    flicking(Kind.STONE): 2,
}
# By the number of players.
ROUNDS = {2: 10, 3: 9, 4: 8, 5: 7, 6: 6}
LOOT = 2
LINE_CUBES = 12
PATIENCE = 2
# For each seat before one's own. A late seat's tower faces more flicks before its last score.
HEAD_START_A_SEAT = 0.0


@dataclass(frozen=True)
class Terms:
    deck: tuple[Card, ...]
    rounds: int
    # The points for each piece that a flick fells from a rival's tower.
    loot: int
    # A tower scores up to this height.
    line_cubes: int
    # The points that each seat begins with.
    head_starts: tuple[int, ...]
    # A card that has been left for this many turns is put away, or poor ones would fill the row.
    patience: int

    def check(self, seats: int) -> None:
        for card in self.deck:
            card.check()
        builds = sum(not card.flick for card in self.deck)
        if builds < CARDS_SHOWING or len(self.deck) > MOST_CARDS or builds * 2 < len(self.deck):
            raise SetupError(
                translatable(
                    "the deck must have at most {most} cards, of which at least half, and at "
                    "least three, are building cards"
                ),
                most=MOST_CARDS,
            )
        if not 1 <= self.rounds <= MOST_ROUNDS:
            raise SetupError(translatable("a game has 1 to {most} rounds"), most=MOST_ROUNDS)
        if self.patience < 1:
            raise SetupError(translatable("a card must lie for at least one turn"))
        if len(self.head_starts) != seats:
            raise SetupError(translatable("there must be one head start for each player"))
        if not all(0 <= n <= _MOST_POINTS for n in (self.loot, self.line_cubes, *self.head_starts)):
            raise SetupError(
                translatable("the loot, the line and the head starts are from 0 to {most}"),
                most=_MOST_POINTS,
            )


def usual_terms(seats: int) -> Terms:
    deck = tuple(card for card, copies in DECK.items() for _ in range(copies))
    head_starts = tuple(int(seat * HEAD_START_A_SEAT) for seat in range(seats))
    return Terms(deck, ROUNDS[seats], LOOT, LINE_CUBES, head_starts, PATIENCE)
