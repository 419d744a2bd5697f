"""What every game in progress offers to scenes, bots, saves and the command line."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Self

from match.setup import Setup


class Match(ABC):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        # Called whenever the record changes: a move begun or finished, an undo, a redo.
        self.on_change: list[Callable[[], None]] = []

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
    def move_count(self) -> int: ...

    @property
    @abstractmethod
    def actor(self) -> int | None:
        """The seat whose go it is, if it is anybody's."""

    @property
    @abstractmethod
    def scores(self) -> Sequence[float]: ...

    @property
    @abstractmethod
    def winners(self) -> Sequence[int]:
        """Empty until the game is over."""

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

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

    def _announce_change(self) -> None:
        for listener in self.on_change:
            listener()
