"""Eased animations, which a click skips."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from panda3d.core import Vec3

Ease = Callable[[float], float]


def linear(t: float) -> float:
    return t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def hop_height(share: float, hop_mm: float) -> float:
    return 4 * hop_mm * share * (1 - share)


def along_arc(start: Vec3, end: Vec3, share: float, hop_mm: float) -> Vec3:
    """That share of the way from one point to another, in an arc `hop_mm` high."""
    return start + (end - start) * share + Vec3(0, 0, hop_height(share, hop_mm))


@dataclass(eq=False)
class _Tween:
    seconds: float
    apply: Callable[[float], object] | None
    ease: Ease
    done: Callable[[], object] | None
    elapsed_s: float


class Tweens:
    def __init__(self) -> None:
        self._running: list[_Tween] = []

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def add(
        self,
        seconds: float,
        apply: Callable[[float], object] | None = None,
        *,
        ease: Ease = smooth,
        delay_s: float = 0.0,
        done: Callable[[], object] | None = None,
    ) -> None:
        """Calls `apply` with a share that ends at exactly 1, then `done`. Without it, it waits."""
        self._running.append(_Tween(seconds, apply, ease, done, -delay_s))

    def update(self, dt_s: float) -> None:
        for tween in list(self._running):
            tween.elapsed_s += dt_s
            if tween.elapsed_s < 0 or tween not in self._running:
                continue
            finished = tween.elapsed_s >= tween.seconds
            if tween.apply:
                tween.apply(1.0 if finished else tween.ease(tween.elapsed_s / tween.seconds))
            if finished:
                self._running.remove(tween)
                if tween.done:
                    tween.done()

    def skip(self) -> None:
        """Ends those that are running now, in the order that they would have ended."""
        self._running.sort(key=lambda tween: tween.seconds - tween.elapsed_s)
        self.update(math.inf)

    def clear(self) -> None:
        """Drops them where they are, with no `done`."""
        self._running.clear()
