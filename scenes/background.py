"""Work that is too slow for a frame. Outside `real_time`, it is simply done at once."""

import sys
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from enum import Enum, auto
from functools import lru_cache, partial
from typing import Any, TypeVar

T = TypeVar("T")

# How long a frame may have to wait for another thread to give way, each time.
_SWITCH_S = 0.0003


class Queue(Enum):
    """Each has a thread, so that nothing urgent waits behind a shelf of pictures."""

    PANELS = auto()
    THOUGHTS = auto()
    PICTURES = auto()


_threads: dict[Queue, ThreadPoolExecutor] = {}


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
        while _threads:
            _threads.popitem()[1].shutdown(cancel_futures=True)
        _picture.cache_clear()


def start(queue: Queue, work: Callable[[], T]) -> Future[T]:
    """The work must change nothing that a frame uses."""
    if _threads:
        return _threads[queue].submit(work)
    done = Future[T]()
    done.set_result(work())
    return done


def when_drawn(draw: Callable[..., T], *arguments: Hashable) -> T | None:
    """None until it is ready, so ask in every frame."""
    drawing = _picture(draw, *arguments)
    return drawing.result() if drawing.done() else None


@lru_cache(maxsize=128)
def _picture(draw: Callable[..., Any], *arguments: Hashable) -> Future[Any]:
    return start(Queue.PICTURES, partial(draw, *arguments))
