"""Tries a map with four normal bots, and says in words how it plays."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from bots.plunder.habits import normal_move
from bots.plunder.routes import Routes
from match.plunder.tally import tally
from rules.errors import translatable
from rules.plunder.city import City
from rules.plunder.moves import PLUNDER, PLUNDERED, Action, Move
from rules.plunder.pieces import FULL_BAG
from rules.plunder.state import Ending, Phase, State
from rules.text import shortened

PLAYERS = 4
MOST_GAMES = 2000
# A count, not a time, so that a map gets the same verdict on any machine. A move counts 1, and so
# does as much work in finding routes.
BUDGET = 1_500_000
QUARTERS_A_MOVE = 12
MOVES_A_SLICE = 50
# A seat may be this far from its even share, beyond three standard errors.
UNFAIR = 0.03
LONG_MOVES = 400
MOST_STANDOFFS = 0.02
RARELY = 0.02
MOST_NAMES = 6


@dataclass(frozen=True)
class Remark:
    """A sentence to translate, and the quarters that it is about."""

    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    quarters: Sequence[int] = ()

    def __str__(self) -> str:
        return self.template.format(**self.values)


class MapCheck:
    """The dice choose who starts, as they do at the table."""

    def __init__(self, city: City) -> None:
        self.city = city
        self.games = 0
        self._work = self._moves = self._draws = self._standoffs = 0
        self._seat_wins = [0.0] * PLAYERS
        self._order_wins = [0.0] * PLAYERS
        self._visits = Counter[int]()

    @property
    def progress(self) -> float:
        return min(max(self.games / MOST_GAMES, self._work / BUDGET), 1)

    @property
    def moves(self) -> int:
        """In an average game."""
        return round(self._moves / self.games)

    @property
    def draws(self) -> float:
        return self._draws / self.games

    @property
    def seat_win_rates(self) -> list[float]:
        return [wins / self.games for wins in self._seat_wins]

    @property
    def turn_order_win_rates(self) -> list[float]:
        """Of whoever starts, then of whoever goes second, and so on."""
        return [wins / self.games for wins in self._order_wins]

    def run(self) -> Iterator[None]:
        """Pauses often, so that a window can draw in between."""
        while self.progress < 1:
            yield from self._play(Random(f"map check {self.games}"))

    def facts(self) -> list[Remark]:
        shares = ", ".join(f"{rate:.0%}" for rate in self.seat_win_rates)
        return [
            Remark(
                translatable(
                    "Games played by four bots: {games}. Their shares of the wins: {shares}."
                ),
                {"games": self.games, "shares": shares},
            ),
            Remark(
                translatable("A game takes about {moves} moves, and {draws} of them plunder."),
                {"moves": self.moves, "draws": round(self.draws)},
            ),
        ]

    def warnings(self) -> list[Remark]:
        return [*self._on_length(), *self._on_fairness(), *self._on_alleys(), *self._on_visits()]

    def verdict(self) -> Remark:
        if self.warnings():
            return Remark(translatable("It can be played, and it could be better."))
        return Remark(translatable("It is a good map: fair, and worth exploring."))

    def _play(self, chance: Random) -> Iterator[None]:
        state, routes, first = State(self.city, PLAYERS), Routes(), chance.randrange(PLAYERS)
        moves: list[Move] = []
        spent = self._work
        while not state.ending:
            if state.phase is Phase.FIRST:
                move = Move(Action.FIRST, seat=first)
            elif (move := normal_move(state, routes, chance)) is PLUNDER:
                move = PLUNDERED[state.loot_for(chance.random())]
            state.apply(move)
            moves.append(move)
            if len(moves) % MOVES_A_SLICE == 0 or len(self.city) > MOVES_A_SLICE:
                yield
        self._work = spent + len(moves) + routes.quarters_visited // QUARTERS_A_MOVE
        counts = tally(State(self.city, PLAYERS), moves)
        self.games += 1
        self._moves += len(moves)
        self._draws += counts.draws
        self._standoffs += state.ending is Ending.STANDOFF
        self._visits.update(counts.visited)
        for winner in (winners := state.winners()):
            self._seat_wins[winner] += 1 / len(winners)
            self._order_wins[(winner - first) % PLAYERS] += 1 / len(winners)
        yield

    def _on_length(self) -> Iterator[Remark]:
        city = self.city
        if self.draws < min(len(city), sum(FULL_BAG) / 2):
            text = translatable(
                "The treasury is too close, so there is little plundering. "
                "Add more quarters before it."
            )
            if self.draws < PLAYERS:
                text = translatable(
                    "The treasury is too close, so nobody plunders. Add more quarters before it."
                )
            yield Remark(text, quarters=[city.treasury])
        if self.moves > LONG_MOVES:
            yield Remark(translatable("A game is very long: bring the treasury nearer."))
        if self._standoffs > MOST_STANDOFFS * self.games:
            text = translatable(
                "{share} of games end in a standoff, with everybody just walking. "
                "Add more quarters."
            )
            yield Remark(text, {"share": f"{self._standoffs / self.games:.0%}"})

    def _on_fairness(self) -> Iterator[Remark]:
        even = 1 / PLAYERS
        allowed = UNFAIR + 3 * (even * (1 - even) / self.games) ** 0.5
        for rates, text in (
            (
                self.seat_win_rates,
                translatable(
                    "It is unfair: seat {number} wins {share}. Add more roads out of the gate."
                ),
            ),
            (
                self.turn_order_win_rates,
                translatable(
                    "The dice matter too much: player {number} to move wins {share}. "
                    "Add a second way from the gate, as long as the first."
                ),
            ),
        ):
            number = max(range(PLAYERS), key=rates.__getitem__)
            if rates[number] - even > allowed:
                yield Remark(text, {"number": number + 1, "share": f"{rates[number]:.0%}"})

    def _on_alleys(self) -> Iterator[Remark]:
        city = self.city
        if blind := city.alleys[city.treasury]:
            text = translatable(
                "The alley from {names} to {treasury} can never be entered: an alley only leads "
                "into a razed quarter, and the treasury is never razed. "
                "Rub it out, or make it a road."
            )
            names = {"names": self._names(blind), "treasury": self._names([city.treasury])}
            yield Remark(text, names, blind)

    def _on_visits(self) -> Iterator[Remark]:
        quarters = range(len(self.city))
        if lonely := [each for each in quarters if self._visits[each] < RARELY * self.games]:
            text = translatable(
                "Nobody visits {names}, or hardly ever. Lead a road through, and on again."
            )
            yield Remark(text, {"names": self._names(lonely)}, lonely)

    def _names(self, quarters: Sequence[int]) -> str:
        named = (self.city.quarters[number] for number in quarters[:MOST_NAMES])
        names = ", ".join(shortened(quarter.name or quarter.id, 30) for quarter in named)
        return names + (f" (+{len(quarters) - MOST_NAMES})" if len(quarters) > MOST_NAMES else "")
