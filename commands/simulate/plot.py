"""Draws the results of a batch."""

import warnings
from pathlib import Path

from commands.simulate.batch import writing
from commands.simulate.figures import CONFIDENCE, Figures
from commands.simulate.report import headline
from rules.errors import BadFileError
from rules.text import printable, shortened

SUFFIXES = (".png", ".svg", ".pdf", ".jpg", ".jpeg", ".webp")
PAPER, INK, PAINT = "#f8efd9", "#3a2a1a", "#c98a2b"


def check_plot_path(path: Path) -> None:
    name = printable(str(path))
    if path.suffix.lower() not in SUFFIXES:
        raise BadFileError("{path}: --plot draws {kinds}", path=name, kinds=", ".join(SUFFIXES))
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir():
            raise BadFileError("{path}: this is a folder, not a file", path=name)


def draw_plot(figures: Figures, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(12, 4), layout="constrained", facecolor=PAPER)
    # A $ in a map's file name is not mathematics.
    figure.suptitle(shortened(headline(figures), 130), color=INK, parse_math=False)
    wins, scores, lengths = (figure.add_subplot(1, 3, n, facecolor=PAPER) for n in (1, 2, 3))
    rates, rows = figures.win_rates, range(len(figures.labels))

    reaches = [[100 * (r.share - r.low) for r in rates], [100 * (r.high - r.share) for r in rates]]
    wins.barh(figures.labels, [100 * r.share for r in rates], xerr=reaches, color=PAINT, capsize=4)
    wins.axvline(100 / len(rates), color=INK, linestyle=":")
    wins.set_xlabel(f"Games won, % ({CONFIDENCE:.0%} interval; dotted: an even share)")

    scores.sharey(wins)
    for row in rows:
        own = sorted(figures.scores[row])
        values = sorted(set(own))
        sizes = [20 + 900 * own.count(value) / len(own) for value in values]
        scores.scatter(values, [row] * len(values), s=sizes, color=PAINT, edgecolors=INK, alpha=0.7)
    scores.tick_params(labelleft=False)
    scores.set_xlabel("Final score (larger: more often)")
    wins.invert_yaxis()

    lengths.hist(figures.lengths, bins=20, color=PAINT, edgecolor=INK)
    lengths.set(xlabel="Moves in a game", ylabel="Games")
    for axes in (wins, scores, lengths):
        axes.spines[["top", "right"]].set_visible(False)
    with writing(path), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(path, dpi=110)
