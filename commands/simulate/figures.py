"""Sums up a batch of games."""

import math
from collections import Counter
from dataclasses import dataclass
from statistics import NormalDist

from commands.simulate.batch import Batch, Result
from match.catalogue import declared

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Rate:
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, successes: float, trials: float) -> "Rate":
        """With Wilson's interval, which stays true for few games and for rates near 0 or 1."""
        if not trials:
            return cls(0, 0, 1)
        z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        share = min(1.0, successes / trials)
        centre = successes + z * z / 2
        reach = z * math.sqrt(trials * share * (1 - share) + z * z / 4)
        low, high = ((centre + side * reach) / (trials + z * z) for side in (-1, 1))
        return cls(share, max(0.0, min(low, share)), min(1.0, max(high, share)))


class Figures:
    def __init__(self, batch: Batch, results: list[Result]) -> None:
        self.batch = batch
        self.results = results
        players = range(len(batch.players))
        self.labels = [f"{player + 1}. {batch.players[player]}" for player in players]
        self.wins = [sum(player in result.winners for result in results) for player in players]
        self.scores = [[result.scores[player] for result in results] for player in players]
        self.lengths = [result.moves for result in results]
        self.shared_wins = sum(len(result.winners) > 1 for result in results)

        # A shared win is split, so that the rates add up to 1.
        by_player, by_seat = [0.0 for _ in players], [0.0 for _ in players]
        self.totals: Counter[str] = Counter()
        for result in results:
            self.totals.update(result.statistics)
            for winner in result.winners:
                by_player[winner] += 1 / len(result.winners)
                by_seat[result.seats[winner]] += 1 / len(result.winners)
        self.win_rates = [Rate.of(wins, len(results)) for wins in by_player]
        self.seat_win_rates = [Rate.of(wins, len(results)) for wins in by_seat]

    def rates(self) -> dict[str, Rate]:
        """Those that the game declares."""
        games, totals = len(self.results), self.totals
        return {
            each.name: Rate.of(totals[each.count], totals[each.out_of] if each.out_of else games)
            for each in declared(self.batch.game).statistics
            if each.count in totals
        }
