"""All that moves a table's pieces, behind one question and its answer, so that it can be anywhere.

The answers depend on nothing but the set-up and the questions, in their order.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from physics.engine.knocks import TOUCHY
from physics.engine.motion import Hold, Impact, Kinetics, Moving
from physics.engine.quake import Quake
from physics.engine.rest import RestWatch
from physics.engine.simulation import Simulation
from physics.engine.stepping import TICK_S
from physics.engine.touches import Touch
from physics.pieces.forms import Form
from physics.world import Block, Pose
from rules.events import Piece


class SetUp(NamedTuple):
    """As `Simulation` takes it."""

    poses: Mapping[Piece, Pose]
    columns: Sequence[Sequence[Piece]]
    furniture: Sequence[Block]
    forms: Mapping[Piece, Form]
    merging: bool


# One of the engine's methods, with its arguments.
Order = Callable[["Engine"], None]


class Request(NamedTuple):
    """For one tick, after those orders."""

    orders: Sequence[Order]
    held: Mapping[Piece, Hold]


class Report(NamedTuple):
    awake: dict[Piece, Kinetics]
    # Those that moved in this tick, and are awake no more.
    stopped: dict[Piece, Pose]
    gone_over: list[Piece]
    fastest_mm_s: float
    impacts: list[Impact]
    # Each missile's new ones.
    touches: list[tuple[Piece, Touch]]


class Engine:
    def __init__(self, set_up: SetUp) -> None:
        self.simulation = Simulation(*set_up)
        self._rest = RestWatch(self.simulation)
        self._restless_ticks = 0
        # The table's accelerations, one for each tick to come.
        self._shaking: Iterator[float] = iter(())

    def launch(self, moving: Moving, *, is_flicked: bool) -> None:
        self._rest.forget(moving.piece)
        self.simulation.launch(moving)
        if is_flicked:
            top, awake = self.simulation.top, self.simulation.states
            top.touches = {p: each for p, each in top.touches.items() if p in awake}
            top.touches[moving.piece] = []
            if moving.piece.kind in TOUCHY:
                top.let_off.add(moving.piece)

    def let_off(self, pieces: Sequence[Piece]) -> None:
        self.simulation.let_off(pieces)

    def set_down(self, poses: Mapping[Piece, Pose]) -> None:
        self.simulation.set_down(poses)

    def take_away(self, piece: Piece) -> None:
        self.simulation.take_away(piece)

    def wake(self, pieces: Sequence[Piece], ticks: int) -> None:
        """Nothing sleeps for that long."""
        self.simulation.wake(pieces)
        self._restless_ticks = ticks

    def shake(self, quake: Quake) -> None:
        ticks = math.ceil(quake.seconds / TICK_S)
        self.wake(list(self.simulation.poses), ticks)
        self._shaking = (quake.acceleration_mm_s2(n * TICK_S, TICK_S) for n in range(ticks + 1))

    def wake_unproven(self) -> None:
        self.simulation.wake_unproven()

    def put_to_sleep(self, piece: Piece) -> None:
        self.simulation.put_to_sleep([piece])

    def expect_column(self, column: Sequence[Piece]) -> None:
        self.simulation.expect_column(column)

    def answer(self, request: Request) -> Report:
        simulation = self.simulation
        simulation.top.held = request.held
        for order in request.orders:
            order(self)
        simulation.top.acceleration_mm_s2 = next(self._shaking, 0.0)
        counts = {missile: len(each) for missile, each in simulation.top.touches.items()}
        impacts, gone_over = simulation.tick()
        stopped = {piece: simulation.poses[piece] for piece in gone_over}
        moved = simulation.states
        for piece in gone_over:
            simulation.take_away(piece)
        self._restless_ticks -= 1
        if self._restless_ticks < 0:
            self._rest.note_tick()
        awake = simulation.states
        stopped |= {piece: state.pose for piece, state in moved.items() if piece not in awake}
        speeds_mm_s = (max(island.speeds_mm_s.values()) for island in simulation.islands)
        touches = [
            (missile, touch)
            for missile, count in counts.items()
            for touch in simulation.top.touches[missile][count:]
        ]
        return Report(awake, stopped, gone_over, max(speeds_mm_s, default=0), impacts, touches)


class EngineLostError(RuntimeError):
    """The engine can answer no more."""


class Line(Protocol):
    """To an engine, which answers each request in its turn."""

    def ask(self, request: Request) -> None: ...

    def answers_waiting(self, until_s: float = 0.0) -> int:
        """If there are none, it waits for one until that time, by `perf_counter`."""

    def take(self) -> Report:
        """It waits for as long as that takes."""


class DirectLine:
    """To an engine in this process, which works only when its answer is taken."""

    def __init__(self, set_up: SetUp) -> None:
        self.engine = Engine(set_up)
        self._requests = deque[Request]()

    def ask(self, request: Request) -> None:
        self._requests.append(request)

    def answers_waiting(self, until_s: float = 0.0) -> int:
        return len(self._requests)

    def take(self) -> Report:
        return self.engine.answer(self._requests.popleft())
