"""Warnings about a file that can be used all the same. Whoever asked for the file hears them."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rules.errors import ToppletopError

Listener = Callable[[ToppletopError], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def listener() -> Listener:
    return _listener.get() or (lambda misgiving: warnings.warn(str(misgiving), stacklevel=2))


def warn(misgiving: ToppletopError) -> None:
    listener()(misgiving)


@contextmanager
def heard_by(listen: Listener) -> Iterator[None]:
    token = _listener.set(listen)
    try:
        yield
    finally:
        _listener.reset(token)
