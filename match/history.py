"""Undo and redo, for anything that has a state to go back to."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")
MOST_UNDOS = 500


class History(Generic[T]):
    def __init__(self) -> None:
        self._done: deque[T] = deque(maxlen=MOST_UNDOS)
        self._undone: list[T] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def add(self, before: T) -> None:
        self._done.append(before)
        self._undone.clear()

    def undo(self, now: T) -> T:
        self._undone.append(now)
        return self._done.pop()

    def redo(self, now: T) -> T:
        self._done.append(now)
        return self._undone.pop()
