"""A game of Race for Plunder: its position, its record, and the bag's hidden order."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass
from random import Random
from typing import Self

from match.base import Match
from match.files import convert, naming
from match.files.complaints import Warnings
from match.history import History
from match.options import read_options, switched_on
from match.plunder.invariants import check_record
from match.plunder.maps import SHIPPED, city_document, map_path, read_city, read_map, shipped_map
from match.plunder.story import tell
from match.plunder.tally import tally
from match.seating import up_to
from match.setup import Setup
from match.story import Story
from rules.errors import BadFileError, IllegalMoveError, translatable
from rules.plunder.city import City
from rules.plunder.moves import NONE, PLUNDERED, Action, Move, read_move, write_move
from rules.plunder.pieces import HOARD, USUAL_OPTIONS, Options
from rules.plunder.referee import push
from rules.plunder.state import Ending, State
from rules.text import quoted


@dataclass(frozen=True)
class SavedKeys:
    map: object
    moves: list[str]
    options: dict[str, object] | None = None


class PlunderMatch(Match):
    def __init__(
        self, setup: Setup, city: City | None = None, options: Options = USUAL_OPTIONS
    ) -> None:
        super().__init__(setup)
        self.city = city or shipped_map()
        self.options = options
        self._history = History[Move](most=None)
        self.moves = self._history.done
        self.state = self.state_after(0)
        self._movers: list[int | None] = []
        self._map_document = city_document(self.city)

    @classmethod
    def begin(cls, setup: Setup, map_name: str | None, options: Mapping[str, object]) -> Self:
        city, warnings = read_map(map_path(SHIPPED[0] if map_name is None else map_name))
        match = cls(setup, city, read_options(options, USUAL_OPTIONS))
        match.warnings = warnings
        return match

    @classmethod
    def restore(cls, setup: Setup, document: Mapping[str, object]) -> Self:
        warnings: Warnings = []
        saved = convert(document, SavedKeys, warnings=warnings)
        with naming("map", warnings):
            city = read_city(saved.map, warnings)
        match = cls(setup, city, read_options(saved.options or {}, USUAL_OPTIONS))
        match.warnings = warnings
        known: dict[str, Move] = {}
        for number, text in enumerate(saved.moves, 1):
            try:
                move = known[text] = known.get(text) or read_move(text, city)
                match._push(move)
                match._history.add(move)
            except IllegalMoveError as error:
                raise BadFileError(
                    translatable("move {number} ({move}): {reason}"),
                    number=number,
                    move=quoted(text),
                    reason=error,
                ) from None
        return match

    def play(self, move: Move) -> Move:
        """Makes a move, and returns it as recorded: a plunder has its token written in."""
        if move.action is Action.PLUNDER:
            move = PLUNDERED[self._next_loot()]
        self._push(move)
        self.handovers = up_to(self.handovers, len(self.moves))
        self._history.add(move)
        self._announce_change()
        return move

    def state_after(self, move_count: int) -> State:
        state = State(self.city, len(self.setup.seats), self.options)
        for move in self.moves[:move_count]:
            state.apply(move)
        return state

    def saved_keys(self) -> dict[str, object]:
        return {
            "options": asdict(self.options),
            "map": self._map_document,
            "moves": [write_move(move, self.city) for move in self.moves],
        }

    def summary(self) -> dict[str, object]:
        state = self.state
        ids = [quarter.id for quarter in self.city.quarters]
        summary: dict[str, object] = {
            "phase": state.phase.value,
            "turn": state.actor,
            "heroes": [ids[place] for place in state.heroes],
            "scores": list(state.worth),
            "kills": list(state.kills),
            "goblins": {ids[place]: count for place, count in state.goblins.items()},
            "supply": state.supply,
            "razed": sorted(ids[place] for place in state.razed),
            "bag": {str(worth): count for worth, count in enumerate(state.bag)},
            "ending": state.ending and state.ending.value,
            "winners": state.winners(),
            "legal": sorted(write_move(move, self.city) for move in state.legal_moves()),
        }
        if self.options.kills_count:
            summary["second"] = state.runners_up()
        return summary

    def statistics(self) -> dict[str, float]:
        endings = {f"{ending}_endings": float(self.state.ending is ending) for ending in Ending}
        counts = tally(self.state_after(0), self.moves)
        flicks = [move.beaten for move in self.moves if move.beaten != NONE]
        return {
            "razed": len(self.state.razed),
            "kills": sum(self.state.kills),
            **endings,
            "draws": counts.draws,
            "walks": counts.walks,
            "alley_walks": counts.alley_walks.total(),
            "turns": counts.turns,
            "turns_in_company": counts.turns_in_company,
            "flicks": len(flicks),
            "beaten_by_flicks": sum(flicks),
            "bribes": sum(move.action is Action.BRIBE for move in self.moves),
            "hires": sum(move.action is Action.HIRE for move in self.moves),
        }

    def story(self) -> Story:
        return tell(self.state_after(0), self.moves)

    @property
    def house_rules(self) -> Collection[str]:
        return switched_on(self.options)

    def check_invariants(self) -> None:
        super().check_invariants()
        check_record(self.state, self.moves)

    def rematch(self, setup: Setup) -> Self:
        return type(self)(setup, self.city, self.options)

    @property
    def move_count(self) -> int:
        return len(self.moves)

    @property
    def actor(self) -> int | None:
        return self.state.actor

    @property
    def scores(self) -> Sequence[float]:
        return tuple(self.state.worth)

    @property
    def winners(self) -> Sequence[int]:
        return self.state.winners()

    @property
    def runners_up(self) -> Sequence[int]:
        return self.state.runners_up()

    @property
    def can_undo(self) -> bool:
        return self.objection_to_undo() is None

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    @property
    def movers(self) -> Sequence[int | None]:
        return self._movers

    def objection_to_undo(self, moves: int = 1) -> str | None:
        if not self.setup.undo_allowed:
            return translatable("This table plays without undo")
        if any(
            move.action is Action.PLUNDER and move.loot != HOARD for move in self.moves[-moves:]
        ):
            return translatable("A drawn token can't be put back")
        if any(move.beaten != NONE for move in self.moves[-moves:]):
            return translatable("A flick can't be taken back")
        return translatable("There is nothing to undo") if moves > len(self.moves) else None

    def undo(self) -> None:
        if reason := self.objection_to_undo():
            raise IllegalMoveError(reason)
        self._movers.pop()
        self._history.undo()
        self.state = self.state_after(len(self.moves))
        self._announce_undo()

    def redo(self) -> None:
        if not self.can_redo:
            raise IllegalMoveError(translatable("There is nothing to redo"))
        self._push(self._history.redo())
        self._announce_change()

    def _push(self, move: Move) -> None:
        mover = self.state.actor
        push(self.state, move)
        self._movers.append(mover)

    def _next_loot(self) -> int:
        # It depends on the seed and on what was drawn before, and on nothing else, so neither
        # an undo nor a resume changes the tokens to come.
        return self.state.loot_for(Random(f"bag {self.setup.seed} {sum(self.state.bag)}").random())
