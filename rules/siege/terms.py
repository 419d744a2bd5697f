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
    building(Kind.PLANK, Kind.STONE): 3,
    building(Kind.PLANK, Kind.DISC, Kind.BALL): 2,
    building(Kind.BRICK, Kind.DOMINO, Kind.CUBE): 3,
    building(Kind.BRICK, Kind.STONE, Kind.ROOF): 3,
    building(Kind.BRICK, Kind.BRICK, Kind.CUBE): 2,
    building(Kind.DOMINO, Kind.PLANK): 3,
    flicking(Kind.DISC): 4,
    flicking(Kind.STONE): 3,
}
# By the number of players.
ROUNDS = {2: 10, 3: 9, 4: 8, 5: 7, 6: 6}
LOOT = 0
PLUNDER = 3
# Of two players, one's loss is already the other's gain, so a flick pays less.
PLUNDER_OF_TWO, LOOT_OF_TWO = 2, 1
CONSOLATION = 1
LINE_CUBES = 18
FOR_BREADTH = 2
PATIENCE = 2
PEACE_TURNS = 2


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
    # A tower that a flick has felled is at peace until its owner has had this many turns.
    peace_turns: int = 0
    # Whether a player's tower also scores in a turn that they spend on a flick.
    flickers_score: bool = True
    # A flick also scores this many times the points by which a rival's tower is the poorer.
    plunder: int = 0
    # What a flick fells scores this many times more for its builder.
    consolation: int = 0
    # A tower scores this for each cube of its broadest piece after the first.
    for_breadth: int = 0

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
        if not 0 <= self.peace_turns <= MOST_ROUNDS:
            raise SetupError(translatable("a peace lasts 0 to {most} turns"), most=MOST_ROUNDS)
        points = (self.loot, self.plunder, self.consolation, self.line_cubes, self.for_breadth)
        if not all(0 <= n <= _MOST_POINTS for n in points):
            raise SetupError(
                translatable("the loot and the line are from 0 to {most}"),
                most=_MOST_POINTS,
            )


def usual_terms(seats: int) -> Terms:
    deck = tuple(card for card, copies in DECK.items() for _ in range(copies))
    return Terms(
        deck,
        ROUNDS[seats],
        loot=LOOT if seats > 2 else LOOT_OF_TWO,
        line_cubes=LINE_CUBES,
        patience=PATIENCE,
        peace_turns=PEACE_TURNS,
        flickers_score=False,
        plunder=PLUNDER if seats > 2 else PLUNDER_OF_TWO,
        consolation=CONSOLATION,
        for_breadth=FOR_BREADTH,
    )
