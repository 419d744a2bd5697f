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
    building(Kind.PLANK, Kind.BRICK): 3,
    building(Kind.PLANK, Kind.DOMINO): 3,
    building(Kind.BRICK, Kind.DOMINO, Kind.ROOF): 3,
    building(Kind.BRICK, Kind.BRICK, Kind.DISC): 3,
    building(Kind.DOMINO, Kind.BRICK, Kind.CUBE): 2,
    building(Kind.PLANK, Kind.STONE, Kind.BALL): 2,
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


@dataclass(frozen=True)
class Terms:
    deck: tuple[Card, ...]
    rounds: int
    # The points for each piece that a flick fells from a rival's tower.
    loot: int
    # A tower scores up to this height.
    line_cubes: int
    # A card that has been left for this many turns is put away, or poor ones would fill the row.
    patience: int

    def check(self) -> None:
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
        if not all(0 <= n <= _MOST_POINTS for n in (self.loot, self.line_cubes)):
            raise SetupError(
                translatable("the loot and the line are from 0 to {most}"),
                most=_MOST_POINTS,
            )


def usual_terms(seats: int) -> Terms:
    deck = tuple(card for card, copies in DECK.items() for _ in range(copies))
    return Terms(deck, ROUNDS[seats], LOOT, LINE_CUBES, PATIENCE)
