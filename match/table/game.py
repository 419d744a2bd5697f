"""A table that keeps a record: its moves, undo and redo, and their part of a saved game."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct

from match.base import Match
from match.files import convert, naming
from match.files.complaints import Warnings
from match.history import History
from match.seating import up_to
from match.setup import Colour, Setup, Steadiness
from match.table.checks import check_move, check_release
from match.table.moves import Act, Move, Release
from match.table.session import Played, Stock, TableSession
from physics.engine.motion import Moving
from physics.seats.table import Position
from physics.world import Pose
from rules.errors import BadFileError, IllegalMoveError, translatable
from rules.events import Piece
from rules.screens import SCREEN_DESIGNS, dealt_screens

# The volcanoes, the night, the toadstools and the sea, with the colours that they hide.
_CAMOUFLAGED = {(Colour.YELLOW, 0), (Colour.BLUE, 1), (Colour.GREEN, 3), (Colour.BLUE, 4)}

M = TypeVar("M", bound=Move)
S = TypeVar("S")


@dataclass(frozen=True)
class Moment(Generic[S]):
    """The game between two moves: by its rules, and on the table."""

    state: S
    scores: Sequence[float]
    position: Position
    stock: Stock
    hanging: Mapping[Piece, Pose] = field(default_factory=dict)


class TableKeys(Struct, kw_only=True):
    """Those that every saved game at a table has."""

    screens: tuple[Annotated[int, Meta(ge=0, lt=SCREEN_DESIGNS)], ...] | None = None
    pending: Release | None = None
    options: dict[str, object] | None = None


class _Extras(Struct):
    """A wrong one may be somebody's note, and is only ignored."""

    strain: tuple[Annotated[float, Meta(ge=0, le=1e6)], ...] = ()


class TableMatch(TableSession, Match, Generic[M, S]):
    def __init__(self, setup: Setup, first: Moment[S], screens: Sequence[int]) -> None:
        if len(screens) != len(setup.seats):
            raise BadFileError(translatable("there must be one screen for each player"))
        super().__init__(setup, first.position, screens)
        self._history = History[M](most=None)
        self.moves = self._history.done
        # One more than the moves: moments[n] is the game before moves[n].
        self.moments = [first]

    @abstractmethod
    def _after(self, move: M) -> Moment[S]:
        """Raises IllegalMoveError if the rules refuse it."""

    @abstractmethod
    def _act_for(self, piece: Piece) -> Act | None:
        """What the player whose go it is must do with that piece, if they may play it."""

    @abstractmethod
    def _check_standing(self, played: Played) -> None:
        """Raises BadFileError unless the table stands as that move, the latest, says it does."""

    @property
    def scores(self) -> Sequence[float]:
        return self.moments[-1].scores

    @property
    def stock(self) -> Stock:
        return self.moments[-1].stock

    @property
    def hanging(self) -> Mapping[Piece, Pose]:
        return self.moments[-1].hanging

    def played(self, index: int) -> Played:
        moment = self.moments[index]
        return Played(self.moves[index], moment.position, moment.stock, moment.hanging)

    def saved_keys(self) -> dict[str, object]:
        strain = [round(seconds, 3) for seconds in self.strained_s]
        return {
            "screens": self.screens,
            "pending": self.release,
            **({"strain": strain} if any(strain) else {}),
            "moves": tuple(self.moves),
        }

    def change_hand(self, seat: int, hand: Steadiness) -> None:
        if self.moves:
            used = self.steadiest_hands or [each.hand for each in self.setup.seats]
            self.steadiest_hands = tuple(
                min(each, hand, key=list(Steadiness).index) if number == seat else each
                for number, each in enumerate(used)
            )
        super().change_hand(seat, hand)

    def change_player(self, seat: int, name: str) -> None:
        super().change_player(seat, name)
        if seat == self.actor and not self.release:
            # A new player begins clear of the stack.
            self._hand_over()

    @property
    def move_count(self) -> int:
        return len(self.moves)

    @property
    def can_undo(self) -> bool:
        return self.objection_to_undo() is None

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo and not self.release

    @property
    def movers(self) -> Sequence[int | None]:
        return [move.seat for move in self.moves] + [self.actor] * bool(self.release)

    def objection_to_undo(self, moves: int = 1) -> str | None:
        if not self.setup.undo_allowed:
            return translatable("This game is played without undo")
        made = len(self.moves) + bool(self.release)
        return translatable("There is no move to take back") if moves > made else None

    def undo(self) -> None:
        if reason := self.objection_to_undo():
            raise IllegalMoveError(reason)
        # A move whose pieces are still falling is the one meant, and redo needs its result.
        self.finish_move()
        self._history.undo()
        self._pop()
        self._hand_over()
        self._announce_undo()

    def redo(self) -> None:
        if not self.can_redo:
            raise IllegalMoveError(translatable("There is no move to play again"))
        self._push(self._history.redo())
        self._hand_over()
        self._announce_change()

    def _release(self, act: Act, played: Moving) -> None:
        self.handovers = up_to(self.handovers, len(self.moves))
        super()._release(act, played)

    def _push(self, move: M) -> None:
        self.moments.append(self._after(move))
        self.position = self.moments[-1].position

    def _pop(self) -> None:
        self.moments.pop()
        self.position = self.moments[-1].position

    def _check_turn(self, release: Release, seat: int | None) -> None:
        """Raises IllegalMoveError unless that seat may do that now."""
        if (actor := self.actor) is None:
            raise IllegalMoveError(translatable("the game is over"))
        if seat != actor:
            raise IllegalMoveError(translatable("it is seat {seat}'s go"), seat=actor)
        if not (wanted := self._act_for(release.piece)):
            template = translatable("{piece} is not the piece to play")
            raise IllegalMoveError(template, piece=release.piece)
        may_knock = wanted in (Act.PLACE, Act.COMMIT)
        if release.act is not wanted and not (may_knock and release.act is Act.KNOCK):
            raise IllegalMoveError(translatable("the act must be {act}"), act=wanted)

    def _record(self, move: M) -> None:
        self._push(move)
        self._history.add(move)

    def _play_through(self, moves: Iterable[M]) -> None:
        for number, move in enumerate(moves, 1):
            with naming(BadFileError(translatable("move {number}"), number=number)):
                self._check_turn(move.hand, move.seat)
                self._record(move)
                check_move(self.played(number - 1), self.position)
                self._check_standing(self.played(number - 1))

    def _resume(
        self, document: Mapping[str, object], pending: Release | None, warnings: Warnings
    ) -> None:
        """Hands over the next piece, as tired as the hands were, or lets go again of `pending`."""
        strain = convert(document, _Extras, warnings=warnings, salvaging=True).strain
        self._rest_hands(strain if len(strain) == len(self.setup.seats) else ())
        self._hand_over()
        if pending:
            with naming(BadFileError(translatable("the move in progress"))):
                self._check_turn(pending, self.actor)
                check_release(pending, self.position, self._dropped_by(pending))
                self._begin(pending)


def screens_for(setup: Setup, chance: Random) -> tuple[int, ...]:
    """Dealt again while anybody's pieces would be lost against their own screen."""
    colours = [seat.colour for seat in setup.seats]
    while True:
        screens = dealt_screens(len(colours), chance)
        if _CAMOUFLAGED.isdisjoint(zip(colours, screens, strict=True)):
            return screens
