"""How each level chooses a card, what it builds, and whom it flicks at."""

from abc import ABC, abstractmethod

from bots.siege.building import LIFT, Builder, PiecePlan
from bots.siege.pile import Pile
from bots.siege.shooting import shots
from bots.siege.view import View
from bots.siege.walling import defences
from bots.table.flicking import FlickPlan
from match.setup import Level
from match.siege.worth import points_at_best, prizes
from physics.siege.hand import handed_way_up
from rules.events import Kind
from rules.siege.cards import Card

# The share of a card's worth to the next player that is gained by denying it to a lone rival.
_DENIAL = 0.5


class Player(ABC):
    """Its choices. Its hand is that of its level's `Skill`."""

    @abstractmethod
    def card_worths(self, view: View, cards: list[Card]) -> list[float]:
        """It takes the card with the most."""

    @abstractmethod
    def step(self, view: View, kinds: tuple[Kind, ...], *, may_lift: bool) -> PiecePlan:
        """What it does next, with those pieces left to play."""

    @abstractmethod
    def flick(self, view: View, missile: Kind) -> FlickPlan: ...


class Grabber(Player):
    """Goes by the biggest number on a card or a tower, and builds as the pieces come."""

    def card_worths(self, view: View, cards: list[Card]) -> list[float]:
        return [points_at_best(view.state, view.position, card, view.seat) for card in cards]

    def step(self, view: View, kinds: tuple[Kind, ...], *, may_lift: bool) -> PiecePlan:
        state, kind = view.state, kinds[0]
        has_room = Pile.of(view.position, view.position.columns[view.seat]).room_mm > 0
        is_tall_enough = state.heights[view.seat] >= state.terms.line_cubes
        if may_lift and not (has_room or is_tall_enough):
            return LIFT
        if (is_tall_enough or not has_room) and (wall := defences(view).plan(kind, slants=False)):
            return PiecePlan(kind, wall.way_up, wall)
        return PiecePlan(kind, handed_way_up(kind))

    def flick(self, view: View, missile: Kind) -> FlickPlan:
        options = shots(view, missile, goes_round=False)
        state, signs = view.state, prizes(view.state, view.position, view.seat, missile)
        return max(
            options, key=lambda s: (signs.get(s.rival, 0), not state.is_at_peace(s.rival))
        ).plan


class Weigher(Player):
    """Weighs building, walling and flicking, by the points that each should bring."""

    is_cunning = False

    def builder(self, view: View) -> Builder:
        return Builder(view, turns_pieces=self.is_cunning, slants_walls=self.is_cunning)

    def card_worths(self, view: View, cards: list[Card]) -> list[float]:
        builder, state = self.builder(view), view.state
        forgone = 0 if state.terms.flickers_score else state.tower_points(view.seat)

        def worth(card: Card) -> float:
            if not card.flick:
                return builder.best(card.pieces, may_lift=True)[0] - builder.worth_as_it_is
            options = shots(view, card.pieces[0], goes_round=self.is_cunning)
            return max(shot.worth for shot in options) - forgone

        return list(map(worth, cards))

    def step(self, view: View, kinds: tuple[Kind, ...], *, may_lift: bool) -> PiecePlan:
        return self.builder(view).best(kinds, may_lift=may_lift)[1]

    def flick(self, view: View, missile: Kind) -> FlickPlan:
        options = shots(view, missile, goes_round=self.is_cunning)
        return max(options, key=lambda shot: shot.worth).plan


class Schemer(Weigher):
    """Also chooses which way up, slants its walls, goes round a rival's, and denies a card."""

    is_cunning = True

    def card_worths(self, view: View, cards: list[Card]) -> list[float]:
        own, following = super().card_worths(view, cards), (view.seat + 1) % view.state.seats
        if not view.state.turns_left(following):
            return own
        theirs = super().card_worths(view.from_seat(following), cards)
        best_left = [max(theirs[:place] + theirs[place + 1 :]) for place in range(len(cards))]
        share = _DENIAL / len(view.rivals)
        return [worth - share * left for worth, left in zip(own, best_left, strict=True)]


PLAYERS: dict[Level, Player] = {
    Level.EASY: Grabber(),
    Level.NORMAL: Weigher(),
    Level.HARD: Schemer(),
}
