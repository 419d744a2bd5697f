"""The short game that teaches Imp Siege. Its cards are laid out beforehand."""

from dataclasses import replace

from match.catalogue import Game
from match.setup import BOT_PREFIX, Colour, Level, Seat, Setup, Steadiness
from match.siege.game import SiegeMatch
from rules.events import Kind
from rules.siege.cards import Card, building, flicking
from rules.siege.state import State
from rules.siege.terms import usual_terms

PLAYER, RIVAL = 0, 1
_CUBES = building(Kind.CUBE, Kind.CUBE)
# For each turn. The rival takes what is biggest, and the player's last card is the first flick.
_CARDS = (
    (building(Kind.BRICK), building(Kind.STONE), building(Kind.DOMINO)),
    (building(Kind.BRICK, Kind.CUBE), _CUBES, _CUBES),
    (building(Kind.BRICK), _CUBES, _CUBES),
    (_CUBES, _CUBES, _CUBES),
    (flicking(Kind.DISC), _CUBES, _CUBES),
    (_CUBES, _CUBES, _CUBES),
)


class Lesson(SiegeMatch):
    def __init__(self, player: Seat) -> None:
        colour = next(colour for colour in Colour if colour is not player.colour)
        rival = Seat(BOT_PREFIX + Level.EASY, colour, Steadiness.STEADY)
        seats = (replace(player, hand=Steadiness.STEADY), rival)
        deck = tuple(card for cards in _CARDS for card in cards)
        terms = replace(usual_terms(2), deck=deck, patience=1)
        super().__init__(Setup(Game.SIEGE, seats, 1, undo_allowed=False), terms=terms)

    @property
    def liftable(self) -> None:
        """The lesson has no step for it."""

    def again(self) -> None:
        """Takes back the last move, and hands its piece over again."""
        place = self._history.undo().card
        self._pop()
        self.take(place or 0)

    def _cards_for(self, seed: int, state: State) -> tuple[Card, ...]:
        is_laid_out = state.needs_a_card and state.turns_played < len(_CARDS)
        return _CARDS[state.turns_played] if is_laid_out else super()._cards_for(seed, state)
