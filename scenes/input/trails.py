"""Where the pointer was at each press and release, however slow the frame.

Panda3D gives a frame's moves and its buttons as two lists, with nothing to pair them by, and
fills them differently on each system. A `Trail` knows one system's way.
"""

import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from scenes.input.events import Place

BUTTONS = ("mouse1", "mouse2", "mouse3")
WHEEL = {"wheel_up": 1, "wheel_down": -1}
# On a Mac, scrolling is worth one notch for each this long that it goes on.
NOTCH_S = 0.12


class Stroke(Enum):
    DOWN = auto()
    UP = auto()
    # A key by its place on the keyboard, whatever the layout calls it.
    RAW_DOWN = auto()
    RAW_UP = auto()
    TYPED = auto()


class Signal(NamedTuple):
    """One entry of Panda3D's list of buttons."""

    stroke: Stroke
    name: str

    @property
    def is_pointer(self) -> bool:
        return self.stroke in (Stroke.DOWN, Stroke.UP) and self.name.startswith(("mouse", "wheel"))


class PointerMove(NamedTuple):
    """One entry of Panda3D's list of moves."""

    place: Place
    inside: bool = True


class Stop(NamedTuple):
    place: Place
    notches: float = 0


class Trail:
    def __init__(self) -> None:
        # Where the pointer was at the end of the last frame that was followed.
        self.last: Place = (0, 0)

    def follow(self, seen: Sequence[PointerMove], signals: Sequence[Signal]) -> list[Stop]:
        """A stop for each signal that is the pointer's."""
        raise NotImplementedError


def _whole_notches(signal: Signal) -> int:
    return WHEEL.get(signal.name, 0) * (signal.stroke is Stroke.DOWN)


class X11Trail(Trail):
    """Each button and key repeats the pointer's place among the moves, so repeats are counted."""

    def __init__(self) -> None:
        super().__init__()
        self._inside = False

    def follow(self, seen: Sequence[PointerMove], signals: Sequence[Signal]) -> list[Stop]:
        repeats: list[Place] = []
        just_entered = False
        for place, inside in seen:
            if inside and place == self.last and not just_entered:
                repeats.append(place)
            just_entered = inside and not self._inside and place != self.last
            self.last, self._inside = place, inside
        stops = []
        for signal in signals:
            if signal.is_pointer:
                stops.append(Stop(repeats.pop(0) if repeats else self.last, _whole_notches(signal)))
            else:
                del repeats[: {Stroke.RAW_DOWN: 2, Stroke.RAW_UP: 1}.get(signal.stroke, 0)]
        return stops


class WindowsTrail(Trail):
    """Panda3D drops a release's place and a scroll's size. `heard` has both, from Windows."""

    def __init__(self, heard: deque[tuple[Signal, Stop]]) -> None:
        super().__init__()
        self._heard = heard

    def follow(self, seen: Sequence[PointerMove], signals: Sequence[Signal]) -> list[Stop]:
        self.last = seen[-1].place if seen else self.last
        stops = [self._stop(signal) for signal in signals if signal.is_pointer]
        self._heard.clear()
        return stops

    def _stop(self, signal: Signal) -> Stop:
        for entry in self._heard:
            if entry[0] == signal:
                self._heard.remove(entry)
                return entry[1]
        # Panda3D made it up: a further notch of one scroll, or a release as focus was lost.
        return Stop(self.last)


class MacTrail(Trail):
    """Buttons leave no mark among the moves, and the least scroll is reported as a notch.

    So a press and a release in one frame are a click, never a drag, and clicks are put where
    the pointer slowed down.
    """

    def __init__(self, size: Callable[[], Place], now_s: Callable[[], float] = time.monotonic):
        super().__init__()
        self._size, self._now_s = size, now_s
        self._scrolled_s = -math.inf

    def follow(self, seen: Sequence[PointerMove], signals: Sequence[Signal]) -> list[Stop]:
        path = [self.last, *(at if inside else self._outside(at) for at, inside in seen)]
        self.last = path[-1]
        ours = [signal for signal in signals if signal.is_pointer]
        pressed = {signal.name for signal in ours if signal.stroke is Stroke.DOWN}
        moves_on = [
            signal.name in BUTTONS
            and (signal.stroke is Stroke.DOWN or signal.name not in pressed or number == 0)
            for number, signal in enumerate(ours)
        ]
        rests, place, stops = _rests(path, sum(moves_on)), self.last, []
        for signal, moved in zip(ours, moves_on, strict=True):
            place = rests.pop(0) if moved else place
            notches = _whole_notches(signal)
            stops.append(Stop(self.last, notches * self._share()) if notches else Stop(place))
        return stops

    def _share(self) -> float:
        before_s, self._scrolled_s = self._scrolled_s, self._now_s()
        return min((self._scrolled_s - before_s) / NOTCH_S, 1)

    def _outside(self, frozen: Place) -> Place:
        """The pointer's place stays as it last was inside. It has gone over the nearest edge."""
        (x, y), (width, height) = frozen, self._size()
        beyond = [(-1, y), (width, y), (x, -1), (x, height)]
        return min(beyond, key=lambda place: math.dist(place, frozen))


def _rests(path: Sequence[Place], count: int) -> list[Place]:
    """The path's end, and before it the places where the pointer went slowest."""
    steps = [math.inf, *map(math.dist, path, path[1:]), math.inf]
    earlier = sorted(
        range(len(path) - 1),
        key=lambda n: (not steps[n - 1] >= steps[n] <= steps[n + 1] or n == 0, steps[n]),
    )
    rests = [path[n] for n in sorted(earlier[: max(count - 1, 0)])]
    return rests + [path[-1]] * (count - len(rests))
