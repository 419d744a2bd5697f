"""Puts the figures of a batch into text or JSON."""

from dataclasses import asdict
from statistics import fmean, median

from commands.simulate.figures import CONFIDENCE, Figures, Rate
from match.catalogue import declared
from rules.text import printable


def as_json(figures: Figures) -> dict[str, object]:
    return {
        "results": [asdict(result) for result in figures.results],
        "wins": figures.wins,
        "seed": figures.batch.seed,
        "win_rates": [asdict(rate) for rate in figures.win_rates],
        "seat_win_rates": [asdict(rate) for rate in figures.seat_win_rates],
        "totals": dict(figures.totals),
        "rates": {name: asdict(rate) for name, rate in figures.rates().items()},
    }


def headline(figures: Figures) -> str:
    batch = figures.batch
    where = f" on {printable(batch.map_name)}" if batch.map_name else ""
    games = "1 game" if batch.games == 1 else f"{batch.games} games"
    rotated = ", seats rotated" if batch.rotate else ""
    return f"{declared(batch.game).title}{where}: {games}, seed {batch.seed}{rotated}"


def as_text(figures: Figures) -> str:
    rate_title = f"Win rate ({CONFIDENCE:.0%} interval)"
    lines = [
        headline(figures),
        "",
        f"{'Player':<16}{'Wins':>6}   {rate_title:<26}Score: mean  median  range",
    ]
    for label, wins, rate, scores in zip(
        figures.labels, figures.wins, figures.win_rates, figures.scores, strict=True
    ):
        lines.append(
            f"{label:<16}{wins:>6}   {_rate(rate):<26}{fmean(scores):>11.1f}{median(scores):>8g}"
            f"  {min(scores):g} to {max(scores):g}"
        )
    if figures.batch.rotate:
        lines.append("")
        for seat, rate in enumerate(figures.seat_win_rates, 1):
            lines.append(f"{f'Seat {seat}':<25}{_rate(rate)}")
    lengths = figures.lengths
    lines += [
        "",
        f"Shared wins: {figures.shared_wins} (split between the winners in the rates)",
        f"Moves in a game: mean {fmean(lengths):.0f}, from {min(lengths)} to {max(lengths)}",
    ]
    for name, rate in figures.rates().items():
        lines.append(f"{name.replace('_', ' ').capitalize() + ':':<30} {_rate(rate)}")
    return "\n".join(lines)


def _rate(rate: Rate) -> str:
    return f"{rate.share:>6.1%} ({rate.low:.1%} to {rate.high:.1%})"
