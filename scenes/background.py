"""Work that is too slow for a frame. Outside `real_time`, it is simply done at once."""

import sys
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from enum import Enum, auto
from functools import lru_cache, partial
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# How long a frame may have to wait for another thread to give way, each time.
_SWITCH_S = 0.0003


class Queue(Enum):
    """Each has a thread, so that nothing urgent waits behind a shelf of pictures."""

    PANELS = auto()
    THOUGHTS = auto()
    SAVES = auto()
    PICTURES = auto()


_threads: dict[Queue, ThreadPoolExecutor] = {}
_waiting = deque[Callable[[], object]]()


def is_real_time() -> bool:
    return bool(_threads)


@contextmanager
def real_time() -> Iterator[None]:
    """While somebody is watching, and frames must come on time."""
    sys.setswitchinterval(_SWITCH_S)
    _threads.update({queue: ThreadPoolExecutor(1, queue.name) for queue in Queue})
    try:
        yield
    finally:
        for queue in Queue:
            _threads.pop(queue).shutdown(cancel_futures=queue is Queue.PICTURES)
        _picture.cache_clear()
        _waiting.clear()


def start(queue: Queue, work: Callable[[], T]) -> Future[T]:
    """The work must change nothing that a frame uses."""
    if _threads:
        return _threads[queue].submit(work)
    done = Future[T]()
    done.set_result(work())
    return done


def ahead(work: Callable[[], object]) -> None:
    """For what keeps its result, so that the frame that first needs it finds it ready."""
    if _threads:
        _waiting.append(work)


def use_spare_time() -> None:
    """Once a frame's own work is done, so that the next piece of `ahead` runs while it waits."""
    if _waiting and _threads:
        start(Queue.PICTURES, _waiting.popleft())


class Redrawn(Generic[T]):
    """A picture that changes now and then. The last one serves until the next is ready."""

    def __init__(self) -> None:
        self._key: object = self
        self._ready: T | None = None
        self._drawing: Future[T] | None = None

    def of(self, key: object, draw: Callable[[], T]) -> T | None:
        """`key` stands for what it shows. Ask in every frame."""
        if key != self._key and not self._drawing:
            self._key, self._drawing = key, start(Queue.PANELS, draw)
        if self._drawing and self._drawing.done():
            self._ready, self._drawing = self._drawing.result(), None
        return self._ready


def when_drawn(draw: Callable[..., T], *arguments: Hashable) -> T | None:
    """None until it is ready, so ask in every frame."""
    drawing = _picture(draw, *arguments)
    return drawing.result() if drawing.done() else None


@lru_cache(maxsize=128)
def _picture(draw: Callable[..., Any], *arguments: Hashable) -> Future[Any]:
    return start(Queue.PICTURES, partial(draw, *arguments))
