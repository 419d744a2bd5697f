"""Fixed plans for Imp Siege. Each has hard's hand, and hard's wits wherever the plan is silent."""

from bots.siege.building import Builder, PiecePlan
from bots.siege.pile import tier_of
from bots.siege.players import Player, Schemer
from bots.siege.view import View
from bots.siege.walling import WallPlan, defences
from physics.pieces.geometry import ways_up
from rules.events import Kind
from rules.siege.cards import Card

_FIRST_WALL_ROUNDS = 2
_SURELY = 1000.0


class OnlyBuilding(Schemer):
    """It never flicks, and every piece goes on its tower until that is up to the line."""

    class _Builder(Builder):
        def _wall_plan(self, kind: Kind) -> None:
            return None

    def builder(self, view: View) -> Builder:
        if view.state.heights[view.seat] >= view.state.terms.line_cubes:
            return super().builder(view)
        return self._Builder(view, turns_pieces=True, slants_walls=True)

    def card_worths(self, view: View, cards: list[Card]) -> list[float]:
        worths = zip(super().card_worths(view, cards), cards, strict=True)
        return [worth - _SURELY * card.flick for worth, card in worths]


class WallsFirst(Schemer):
    """It spends its first two turns on the best walls that it can get."""

    def card_worths(self, view: View, cards: list[Card]) -> list[float]:
        if view.state.round > _FIRST_WALL_ROUNDS:
            return super().card_worths(view, cards)
        wall_plan = self.builder(view).wall_plan
        plans = ([] if card.flick else map(wall_plan, card.pieces) for card in cards)
        return [sum(plan.shielding for plan in walls if plan) for walls in plans]

    def step(self, view: View, kinds: tuple[Kind, ...], *, may_lift: bool) -> PiecePlan:
        is_early = view.state.round <= _FIRST_WALL_ROUNDS
        if is_early and (wall := self.builder(view).wall_plan(kinds[0])):
            return PiecePlan(kinds[0], wall.way_up, wall)
        return super().step(view, kinds, may_lift=may_lift)


class AlwaysFlicking(Schemer):
    """It takes a flick whenever one is showing."""

    def card_worths(self, view: View, cards: list[Card]) -> list[float]:
        worths = zip(super().card_worths(view, cards), cards, strict=True)
        return [worth + _SURELY * card.flick for worth, card in worths]


class AlwaysUpright(Schemer):
    """Every piece is the tallest way up that it will stand, on the tower and in a wall alike."""

    class _Builder(Builder):
        def ways_up(self, kind: Kind) -> list[int]:
            tiers = {way_up: tier_of(kind, way_up) for way_up in range(len(ways_up(kind)))}
            return [max(tiers, key=lambda n: (tiers[n].foot_mm > 0, tiers[n].height_mm))]

        def _wall_plan(self, kind: Kind) -> WallPlan | None:
            return defences(self.view).plan(kind, slants=True, way_up=self.ways_up(kind)[0])

    def builder(self, view: View) -> Builder:
        return self._Builder(view, turns_pieces=True, slants_walls=True)


PLANS: dict[str, Player] = {
    "only_building": OnlyBuilding(),
    "walls_first": WallsFirst(),
    "always_flicking": AlwaysFlicking(),
    "always_upright": AlwaysUpright(),
}
