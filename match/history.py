"""Undo and redo, of moves or of whole states."""

from typing import Generic, TypeVar

T = TypeVar("T")

MOST_UNDOS = 500


class History(Generic[T]):
    """Where it keeps states, `undo` and `redo` take the present one in exchange."""

    def __init__(self, most: int | None = MOST_UNDOS) -> None:
        self.done: list[T] = []
        self._undone: list[T] = []
        self._most = most

    @property
    def can_undo(self) -> bool:
        return bool(self.done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def add(self, step: T) -> None:
        self.done.append(step)
        self._undone.clear()
        if self._most:
            del self.done[: -self._most]

    def undo(self, now: T | None = None) -> T:
        step = self.done.pop()
        self._undone.append(step if now is None else now)
        return step

    def redo(self, now: T | None = None) -> T:
        step = self._undone.pop()
        self.done.append(step if now is None else now)
        return step
