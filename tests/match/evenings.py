"""Quick games, played and saved as the window would."""

import json
from functools import cache

from bots.drivers import play_out
from bots.implosion.driver import play_move
from bots.plunder.driver import start_thinking
from match.autosave import Autosave
from match.catalogue import Game
from match.games import new_match
from match.identity import new_identity
from match.record import encode, to_document
from match.saves.family import careers
from match.saves.folder import games_folder
from match.saves.index import SaveIndex
from match.saves.people import PeopleFile
from match.setup import Level, setup_for
from rules.plunder.moves import Action, Move

TO_THE_END = 10_000


@cache
def simulated(seed):
    """One in ten is IMPlosion, which is far slower."""
    game = Game.IMPLOSION if seed % 10 == 0 else Game.PLUNDER
    match = new_match(setup_for(game, ["bot:easy"] * (2 + seed % 3), seed))
    play_out(match)
    return match


def make_moves(match, count=TO_THE_END, first=0):
    for _ in range(count):
        if match.is_over:
            break
        if match.setup.game == Game.IMPLOSION:
            play_move(match, Level.NORMAL)
        elif match.actor is None:
            match.play(Move(Action.FIRST, seat=first))
        else:
            match.play(start_thinking(match, Level.NORMAL).finish())
    return match


def plunder(players=("Ann", "Bo"), seed=1):
    return new_match(setup_for(Game.PLUNDER, players, seed), "outpost")


def evening(autosave, moves=TO_THE_END, first=0):
    """It saves once, at the end. Gives the file."""
    autosave.match.on_change.remove(autosave.save)
    make_moves(autosave.match, moves, first)
    autosave.match.on_change.append(autosave.save)
    autosave.save()
    autosave.close()
    return autosave.path


def played(home, match=None, moves=TO_THE_END):
    return evening(Autosave.begin(match or plunder(), home), moves)


def shelve(home, match, name, players=None, **keys):
    """As a game of its own, played just now."""
    document = to_document(match) | {"identity": new_identity().after(shelve.order)} | keys
    shelve.order = max(shelve.order, getattr(document["identity"], "order", 0))
    document["players"] = players or document["players"]
    path = games_folder(home) / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(document))
    return path


shelve.order = 0


def as_an_older_save(path):
    document = json.loads(path.read_bytes())
    del document["identity"]
    path.write_text(json.dumps(document))
    return path


def games_in(home):
    return SaveIndex(home).read()


def record(home, count="played"):
    found = careers(games_in(home), PeopleFile(home).value)
    return {career.name: getattr(career, count) for career in found if career.played}
