"""Moves, and how a record writes them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from rules.errors import IllegalMoveError, translatable
from rules.plunder.city import City
from rules.plunder.pieces import GOBLINS, HOARD
from rules.text import quoted

# In a move, a part that this kind of move doesn't have, or a token that isn't drawn yet.
NONE = -1


class Action(StrEnum):
    GARRISON = "garrison"
    FIRST = "first"
    MOVE = "move"
    PLUNDER = "plunder"
    FIGHT = "fight"
    BRIBE = "bribe"
    HIRE = "hire"
    STOP = "stop"


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    # Where the hero or the goblins go.
    to: int = NONE
    # The stack that is bribed.
    source: int = NONE
    # Who starts.
    seat: int = NONE
    # What a plunder turned out to be worth.
    loot: int = NONE
    # How many goblins a flick turned out to beat.
    beaten: int = NONE

    @property
    def is_free(self) -> bool:
        return self.action not in (Action.BRIBE, Action.HIRE)


PLUNDER = Move(Action.PLUNDER)
FIGHT = Move(Action.FIGHT)
STOP = Move(Action.STOP)
PLUNDERED = {worth: Move(Action.PLUNDER, loot=worth) for worth in (0, 1, 2, HOARD)}
LOOT_WORDS = {0: "0", 1: "1", 2: "2", HOARD: "hoard"}
_COUNTS = {str(count) for count in range(GOBLINS + 1)}
FORMS = {
    Action.GARRISON: "garrison QUARTER",
    Action.FIRST: "first SEAT",
    Action.MOVE: "move QUARTER",
    Action.PLUNDER: "plunder 0|1|2|hoard",
    Action.FIGHT: "fight [QUARTER] [beats NUMBER]",
    Action.BRIBE: "bribe FROM TO",
    Action.HIRE: "hire QUARTER",
    Action.STOP: "stop",
}


class MoveTable:
    """Every move that a city allows, made once, so that listing the legal ones makes nothing."""

    def __init__(self, city: City) -> None:
        everywhere = range(len(city))
        self.garrisons = [Move(Action.GARRISON, to) for to in everywhere]
        self.hires = [Move(Action.HIRE, to) for to in everywhere]
        self.steps = [Move(Action.MOVE, to) for to in everywhere]
        self.routs = [Move(Action.FIGHT, to) for to in everywhere]
        self.bribes = [
            [Move(Action.BRIBE, to, source) for to in city.neighbours[source]]
            for source in everywhere
        ]


@lru_cache(maxsize=4)
def move_table(city: City) -> MoveTable:
    return MoveTable(city)


def write_move(move: Move, city: City) -> str:
    words = [move.action.value]
    words += [city.quarters[place].id for place in (move.source, move.to) if place != NONE]
    if move.seat != NONE:
        words.append(str(move.seat))
    if move.loot != NONE:
        words.append(LOOT_WORDS[move.loot])
    if move.beaten != NONE:
        words += ["beats", str(move.beaten)]
    return " ".join(words)


def read_move(text: str, city: City) -> Move:
    """A move as a record writes it. Whether it is legal is for the state to say."""

    def find(quarter_id: str) -> int:
        if (number := city.number_of(quarter_id)) is None:
            raise IllegalMoveError(translatable("There is no quarter {id}"), id=quoted(quarter_id))
        return number

    words = text.split(maxsplit=4)
    match [*map(str.lower, words[:1]), *words[1:]]:
        case [("garrison" | "move" | "fight" | "hire") as verb, to]:
            return Move(Action(verb), find(to))
        case ["fight"]:
            return FIGHT
        case ["fight", *place, word, count] if (
            word.lower() == "beats" and count in _COUNTS and len(place) < 2
        ):
            return Move(Action.FIGHT, find(place[0]) if place else NONE, beaten=int(count))
        case ["stop"]:
            return STOP
        case ["bribe", source, to]:
            return Move(Action.BRIBE, find(to), find(source))
        case ["first", seat] if len(seat) == 1 and seat in "0123456789":
            return Move(Action.FIRST, seat=int(seat))
        case ["plunder", word] if word.lower() in LOOT_WORDS.values():
            return PLUNDERED[HOARD if word.lower() == "hoard" else int(word)]
        case [verb, *_] if verb in FORMS:
            raise IllegalMoveError(
                translatable("That move is written as: {form}"), form=FORMS[Action(verb)]
            )
    raise IllegalMoveError(
        translatable("There is no such move: use one of {verbs}"), verbs=", ".join(Action)
    )
