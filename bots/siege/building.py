"""Weighs what to do with a card's pieces: in which order, which way up, and tower or wall."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bots.siege.pile import Pile, tier_of
from bots.siege.view import View
from bots.siege.walling import WallPlan, defences
from bots.siege.worth import GROWTH, danger_to, tower_worth
from physics.hands.sway import swing_mm
from physics.pieces.forms import CUBE_MM, height_mm
from physics.pieces.geometry import ways_up
from physics.siege.hand import handed_way_up
from rules.events import Kind
from rules.siege.state import whole_cubes

# A piece lands off by about this share of the hand's swing.
_SWING_LEFT = 0.7
# Each further wall piece of one card finds less to shield.
_NEXT_WALL_SHARE = 0.8


@dataclass(frozen=True)
class PiecePlan:
    """With no `wall`, the piece goes on the tower. With no `kind`, the top one comes off."""

    kind: Kind | None
    way_up: int = 0
    wall: WallPlan | None = None


LIFT = PiecePlan(None)


class Builder:
    """For one position."""

    def __init__(self, view: View, *, turns_pieces: bool, slants_walls: bool) -> None:
        self.view = view
        self._turns_pieces, self._slants_walls = turns_pieces, slants_walls
        self._defences = defences(view)
        column = view.position.columns[view.seat]
        self._pile = Pile.of(view.position, column)
        self._bare = Pile.of(view.position, column[:1])
        self._lifted = Pile.of(view.position, column[:-1]) if column[1:] else None
        self._danger = danger_to(view) * self._defences.exposure
        self.wall_plan = cache(self._wall_plan)
        # Many orders of play lead to the same tower.
        self._at_best = cache(self._find_best)
        self._worth = cache(self._find_worth)
        self._growth = cache(self._find_growth)

    @property
    def worth_as_it_is(self) -> float:
        return self._worth(self._pile, self._lifted, self._danger)

    def best(self, kinds: tuple[Kind, ...], *, may_lift: bool) -> tuple[float, PiecePlan]:
        """What the tower should then be worth, and the first step."""
        options = [*self._options(self._pile, self._lifted, kinds, self._danger, 1)]
        if may_lift and self._lifted:
            options.append((self._at_best(self._lifted, None, kinds, self._danger, 1), LIFT))
        return max(options, key=lambda option: option[0])

    def ways_up(self, kind: Kind) -> list[int]:
        return list(range(len(ways_up(kind)))) if self._turns_pieces else [handed_way_up(kind)]

    def _wall_plan(self, kind: Kind) -> WallPlan | None:
        return self._defences.plan(kind, slants=self._slants_walls)

    def _find_best(
        self, pile: Pile, below: Pile | None, kinds: tuple[Kind, ...], danger: float, share: float
    ) -> float:
        if not kinds:
            return self._worth(pile, below, danger)
        return max(worth for worth, _step in self._options(pile, below, kinds, danger, share))

    def _options(
        self, pile: Pile, below: Pile | None, kinds: tuple[Kind, ...], danger: float, share: float
    ) -> Iterator[tuple[float, PiecePlan]]:
        error_mm = self._error_mm(pile)
        slipped, fallen = self._worth(pile, below, danger), self._worth(self._bare, None, danger)
        for index, kind in enumerate(kinds):
            if kind in kinds[:index]:
                continue
            rest = kinds[:index] + kinds[index + 1 :]
            if wall := self.wall_plan(kind):
                left = danger * (1 - share * wall.shielding)
                worth = self._at_best(pile, below, rest, left, share * _NEXT_WALL_SHARE)
                yield worth, PiecePlan(kind, wall.way_up, wall)
            for way_up in self.ways_up(kind):
                tier = tier_of(kind, way_up)
                stays, fells = pile.chances(tier, error_mm)
                built = self._at_best(pile.under(tier, error_mm), pile, rest, danger, share)
                worth = stays * built + fells * fallen + (1 - stays - fells) * slipped
                yield worth, PiecePlan(kind, way_up)

    def _error_mm(self, pile: Pile) -> float:
        view = self.view
        return math.hypot(
            view.skill.eye_error_mm, _SWING_LEFT * view.sway * swing_mm(pile.height_mm)
        )

    def _find_worth(self, pile: Pile, below: Pile | None, danger: float) -> float:
        """`below` is the pile without its top piece, which could be taken off to build on."""
        state, growth = self.view.state, self._growth(pile)
        if below:
            growth = max(growth, self._growth(below) - (pile.height_mm - below.height_mm) / CUBE_MM)
        cubes = whole_cubes(pile.height_mm - height_mm(Kind.IMP))
        turns, line = state.turns_left(self.view.seat), state.terms.line_cubes
        worth = tower_worth(cubes, turns, line, round(danger, 3), round(growth * 4) / 4)
        for_breadth = state.points_for(0, whole_cubes(pile.breadth_mm))
        worth += for_breadth * sum((1 - danger) ** turn for turn in range(turns))
        # Of two towers that score alike, the taller is nearer its next point.
        return worth + min(pile.height_mm / CUBE_MM, line) / 100

    def _find_growth(self, pile: Pile) -> float:
        return GROWTH * pile.chances(tier_of(Kind.CUBE, 0), self._error_mm(pile))[0] ** 2
