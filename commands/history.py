"""`toppletop history`: the family record."""

import argparse
import json
import sys

from commands.cli import warn_of
from match.catalogue import GAMES
from match.files.home import home_folder
from match.saves.family import Career, careers
from match.saves.index import SaveIndex
from match.saves.people import PeopleFile
from rules.text import printable, shortened

MOST_WARNINGS = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value")


def run(arguments: argparse.Namespace) -> int:
    played, people_file = SaveIndex(home_folder()).read(), PeopleFile(home_folder())
    warn_of(people_file.warnings)
    if damaged := played.damaged:
        names = ", ".join(damaged[:MOST_WARNINGS]) + ", …" * (len(damaged) > MOST_WARNINGS)
        warning = f"damaged saves are left out ({len(damaged)}): {printable(names)}"
        print(f"toppletop: warning: {warning}", file=sys.stderr)
    people = [career for career in careers(played, people_file.value) if career.played]
    if arguments.json:
        print(json.dumps({"players": list(map(_as_json, people))}))
    else:
        print(
            *map(_in_words, people), sep="\n", end="\n" if people else "No game is finished yet.\n"
        )
    return 0


def _as_json(career: Career) -> dict[str, object]:
    return {
        "name": career.name,
        "played": career.played,
        "won": career.won,
        "series_won": career.series_won,
        "colour": career.seat.colour,
        "hand": career.seat.hand,
        "bests": {feat: int(number) for feat, number in career.bests.items()},
        "best_hands": career.best_hands,
    }


def _in_words(career: Career) -> str:
    feats = (feat for game in GAMES.values() for feat in game.feats if feat.key in career.bests)
    facts = [f"played {career.played}", f"won {career.won}", f"series won {career.series_won}"]
    for feat in feats:
        hand = f" ({career.best_hands[feat.key]} hand)" if feat.key in career.best_hands else ""
        facts.append(f"{feat.best.lower()} {career.bests[feat.key]:g}{hand}")
    return f"{printable(shortened(career.name, 30))}: {', '.join(facts)}"
