"""What every game in progress offers to scenes, bots, saves and the command line."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Self

from match.identity import new_identity
from match.seating import Handover, credited
from match.series import Outcome, Series
from match.setup import Seat, Setup, Steadiness
from match.story import Story
from rules.errors import ToppletopError, translatable


class Sitting(ABC):
    """Players at a table, taking turns. A lesson is no more than this."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        # Called whenever a move is begun or finished, undone or redone.
        self.on_change: list[Callable[[], None]] = []

    @property
    @abstractmethod
    def move_count(self) -> int: ...

    @property
    @abstractmethod
    def actor(self) -> int | None:
        """The seat whose go it is, if it is anybody's."""

    @property
    @abstractmethod
    def scores(self) -> Sequence[float]: ...

    @property
    def winners(self) -> Sequence[int]:
        return ()

    @property
    def runners_up(self) -> Sequence[int]:
        """Those to whom the rules give second place, whatever their scores."""
        return ()

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    def house_rules(self) -> Collection[str]:
        """The keys of those that are on."""
        return ()

    def team_of(self, seat: int) -> tuple[int, ...]:
        """That seat and its team-mate, if it has one."""
        return (seat,)

    def team_score(self, seat: int) -> float:
        scores = self.scores
        return sum(scores[each] for each in self.team_of(seat))

    def is_bot(self, seat: int | None) -> bool:
        return seat is not None and self.setup.seats[seat].bot is not None

    def _announce_change(self) -> None:
        for listener in self.on_change:
            listener()


class Match(Sitting):
    """A sitting that has an end, and a record that can be saved and undone."""

    # What the players have called it, if anything.
    title = ""
    # With the games before this one.
    series: Series | None = None
    handovers: tuple[Handover, ...] = ()
    # It began in the middle of another game, so it stays out of the family record.
    what_if = False
    # By seat, once a hand has been changed in mid-game: the steadiest that has played there.
    steadiest_hands: tuple[Steadiness, ...] = ()
    # About the save or the map that it was made from, for whoever opened it to tell.
    warnings: Sequence[ToppletopError] = ()

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.identity = new_identity()

    @classmethod
    def begin(cls, setup: Setup, map_name: str | None, options: Mapping[str, object]) -> Self:
        """A game that declares maps or house rules overrides this, to take them."""
        return cls(setup)

    @classmethod
    @abstractmethod
    def restore(cls, setup: Setup, document: Mapping[str, object]) -> Self:
        """Rebuilds a match from a saved game. Raises a ToppletopError that names the place."""

    @abstractmethod
    def saved_keys(self) -> dict[str, object]:
        """This game's part of a saved game, `moves` included, for msgspec to encode.

        It is quick, and shares nothing that later moves change, so a thread may write it.
        """

    @abstractmethod
    def summary(self) -> dict[str, object]:
        """The state, as `replay --json` prints it."""

    @abstractmethod
    def rematch(self, setup: Setup) -> Self:
        """A new game on the same board and options."""

    @property
    @abstractmethod
    def winners(self) -> Sequence[int]:
        """Empty until the game is over."""

    def story(self) -> Story:
        """A game that overrides this gets a graph and awards at its end."""
        return Story([self.scores])

    def keys_for_new_luck(self, seed: int) -> dict[str, object]:
        """Saved keys to replace in a branch, where the seed alone doesn't say what is to come."""
        return {}

    @property
    def credited(self) -> tuple[Seat, ...]:
        """The seats, each under the name of whoever made most of its moves."""
        return credited(self.setup.seats, self.movers if self.handovers else (), self.handovers)

    @property
    def series_so_far(self) -> Series:
        """With this game's outcome, once it is over."""
        series = self.series or Series()
        return series.after(self.series_outcome) if self.is_over else series

    @property
    def series_outcome(self) -> Outcome:
        """What it adds to a series: nothing, until it is over."""
        names = tuple(seat.name for seat in self.credited)
        worth = self._placing if self.series and self.series.is_by_placing else self.team_score
        points = tuple(worth(seat) if self.is_over else 0 for seat in range(len(names)))
        return Outcome(str(self.setup.game), names, points, tuple(self.winners))

    def _placing(self, seat: int) -> float:
        """One point, and one more for each player who came behind that seat."""
        ranks = [
            (each in self.winners, each in self.runners_up, self.team_score(each))
            for each in range(len(self.setup.seats))
        ]
        return 1 + sum(rank < ranks[seat] for rank in ranks)

    def change_player(self, seat: int, name: str) -> None:
        """Hands a seat to a person, or to `bot:LEVEL`. It stays theirs through any undo."""
        seats = list(self.setup.seats)
        if name != (was := seats[seat].name):
            seats[seat] = replace(seats[seat], name=name)
            self.setup = replace(self.setup, seats=tuple(seats))
            self.handovers += (Handover(seat, len(self.movers), was),)
            self._announce_change()

    def statistics(self) -> Mapping[str, float]:
        """Counts, for `simulate`. The game's declaration says which rates to make of them."""
        return {}

    def check_invariants(self) -> None:
        """Raises AssertionError if the game doesn't add up. Each game adds its own checks."""
        if len(self.scores) != len(self.setup.seats) or (self.is_over and self.actor is not None):
            raise AssertionError("a seat has no score, or has a go after the end")

    @property
    @abstractmethod
    def can_undo(self) -> bool: ...

    @property
    @abstractmethod
    def can_redo(self) -> bool: ...

    @abstractmethod
    def undo(self) -> None:
        """Takes back exactly one move. Raises IllegalMoveError, with the reason, if it can't."""

    @abstractmethod
    def redo(self) -> None: ...

    @property
    def movers(self) -> Sequence[int | None]:
        """Whose go each move was, one in progress included. Without it, undo stops at a bot's."""
        return ()

    def objection_to_undo(self, moves: int = 1) -> str | None:
        """Why that many moves can't be taken back, in translatable words. None if they can."""
        can = self.can_undo and moves <= max(len(self.movers), 1)
        return None if can else translatable("There is nothing to undo")

    def _announce_change(self) -> None:
        self.identity = self.identity.played_now()
        super()._announce_change()

    def _announce_undo(self) -> None:
        self.identity = self.identity.undone_now()
        self._announce_change()
