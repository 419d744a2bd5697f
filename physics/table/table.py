"""The one table of every game. It ticks, and any number of hands push the pieces on it."""

import math
from collections import deque
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import starmap
from operator import itemgetter
from typing import Protocol

from physics.engine.colliders import overlap_mm
from physics.engine.engine import (
    DirectLine,
    Engine,
    EngineLostError,
    Line,
    Order,
    Report,
    Request,
    SetUp,
)
from physics.engine.motion import Hold, Impact, Kinetics, Moving
from physics.engine.quake import Quake
from physics.engine.stepping import TICKS_A_SECOND
from physics.engine.touches import Touch
from physics.pieces.boxes import TOUCHING_MM, Boxes
from physics.pieces.forms import RADIUS_MM, Form
from physics.pieces.geometry import Bounds, bounds, top_within_mm
from physics.pieces.layout import rounded
from physics.pieces.plane import Outline
from physics.world import Block, Pose
from rules.events import Kind, Piece

_CLOSED_MM = -0.06


# While no hand is at work, the engine is asked for this many ticks before they are due.
TICKS_AHEAD = 12
# A flick is shown in slow motion, and meanwhile the engine can get this far with what follows.
_TICKS_AHEAD_OF_A_FLICK = 240


class Holder(Protocol):
    """Any kind of hand."""

    piece: Piece

    def push(self) -> Hold:
        """Gives the next tick's force on its piece."""


class Table:
    """Pieces sleep until something disturbs them.

    What is done to it shows at once, and goes to its engine as an order, with the next request.
    """

    def __init__(
        self,
        poses: Mapping[Piece, Pose],
        furniture: Sequence[Block] = (),
        *,
        columns: Iterable[Sequence[Piece]] = (),
        merging: bool = True,
        forms: Mapping[Piece, Form] | None = None,
    ) -> None:
        """See `Simulation` for `columns`, `merging` and `forms`."""
        # Of all that is on the table.
        self.poses = dict(poses)
        self.awake: dict[Piece, Kinetics] = {}
        # Where each piece lay when it was taken away, or when it had fallen off the table.
        self.cleared: dict[Piece, Pose] = {}
        self.hands: dict[Piece, Holder] = {}
        self.ticks = 0
        self.fastest_mm_s = 0.0
        self.impacts: list[Impact] = []
        # For each piece that was flicked, what it has touched.
        self.touched_by: dict[Piece, list[Touch]] = {}
        # The bells that have sounded since the last Go.
        self.rung: set[Piece] = set()
        # Starts its engine, when one is first needed.
        self.open_line: Callable[[SetUp], Line] = DirectLine
        self.line: Line | None = None
        self._set_up = SetUp(dict(poses), list(columns), furniture, forms or {}, merging)
        self._orders: list[Order] = []
        # For each request that has yet to be answered, whether it had orders.
        self._asked = deque[bool]()
        # Answers before that tick's know nothing of what was done to the piece.
        self._ordered_for: dict[Piece, int] = {}
        self._follows_a_flick = self._runs_far_ahead = False
        self._sleeping: Boxes | None = None

    @property
    def is_at_rest(self) -> bool:
        """Pieces in hands don't count."""
        return len(self.awake) == len(self.hands) and not (self._orders or any(self._asked))

    def add_hand(self, hand: Holder) -> None:
        """Its piece must be awake."""
        self.hands[hand.piece] = hand

    def remove_hand(self, hand: Holder) -> None:
        del self.hands[hand.piece]

    def take_impacts(self) -> list[Impact]:
        impacts, self.impacts = self.impacts, []
        return impacts

    def in_motion(self) -> tuple[Moving, ...]:
        return tuple(starmap(Moving.of, self.awake.items()))

    def ticks_ready(self, until_s: float = 0.0) -> int:
        """Sets the engine to work, and says for how many ticks `tick` wouldn't have to wait.

        If for none, it waits until that time. A hand must see each tick before it acts in the next.
        """
        if self._is_asleep:
            return TICKS_AHEAD
        with self._surviving_the_engine():
            line = self._ask_until(1 if self.hands else TICKS_AHEAD)
            if self._follows_a_flick:
                self._runs_far_ahead = True
                self._ask_until(min(line.answers_waiting() + TICKS_AHEAD, _TICKS_AHEAD_OF_A_FLICK))
            return line.answers_waiting(until_s)

    def tick(self) -> None:
        if self._is_asleep:
            self.ticks += 1
            return
        with self._surviving_the_engine():
            line = self._ask_until(1)
            self._asked.popleft()
            self._accept(line.take())
            # The rest are of a table that is asleep.
            while self._asked and not (self.awake or any(self._asked)):
                self._asked.popleft()
                line.take()

    def run_to_rest(self) -> None:
        while not self.is_at_rest:
            self.tick()

    def launch(self, moving: Moving, *, is_flicked: bool = False) -> None:
        """Puts a piece on the table, or moves one that is there."""
        piece = moving.piece
        self._order(partial(Engine.launch, moving=moving, is_flicked=is_flicked), piece)
        self.cleared.pop(piece, None)
        self.poses[piece], self.awake[piece] = moving.pose, moving.state
        self.fastest_mm_s = max(self.fastest_mm_s, math.hypot(*moving.velocity_mm_s))

    def flick(self, moving: Moving) -> list[Touch]:
        """As `launch`. The list grows with what the piece touches."""
        if is_alone := self._is_asleep:
            # So that what follows depends on the poses alone, and not on how they came about.
            self._start_afresh()
        self.touched_by = {p: each for p, each in self.touched_by.items() if p in self.awake}
        self.launch(moving, is_flicked=True)
        self._follows_a_flick = is_alone
        touches = self.touched_by[moving.piece] = []
        return touches

    def go(self, arms: Sequence[Piece]) -> None:
        """Springs those latches. On a table at rest, what follows is the same as from its file."""
        if is_alone := self._is_asleep:
            self.poses.update({piece: rounded(pose) for piece, pose in self.poses.items()})
            self._start_afresh()
        self.rung.clear()
        self._order(partial(Engine.let_off, pieces=arms))
        self._follows_a_flick = is_alone

    def set_down(self, poses: Mapping[Piece, Pose]) -> None:
        """New pieces, all together, each just touching what it is to stand on."""
        self._order(partial(Engine.set_down, poses=dict(poses)), *poses)
        self.poses.update(poses)
        self._box_up(poses)
        for piece, pose in poses.items():
            self.cleared.pop(piece, None)
            # Until the engine has said whether it stands.
            self.awake[piece] = Moving(piece, pose).state

    def rename(self, names: Mapping[Piece, Piece]) -> None:
        """Nothing that is at rest is disturbed."""
        was_at_rest = self.is_at_rest
        self.poses = {names.get(piece, piece): pose for piece, pose in self.poses.items()}
        self.awake = {names.get(piece, piece): state for piece, state in self.awake.items()}
        self._sleeping = None
        self._start_afresh()
        if not was_at_rest:
            # The old engine may have had a lost support still to hear of.
            self.wake_unproven()

    def take_away(self, piece: Piece) -> None:
        if piece in self.poses:
            self._order(partial(Engine.take_away, piece=piece), piece)
            self._clear(piece)

    def set_asleep(self, piece: Piece, pose: Pose) -> None:
        """It wakes when anything comes near."""
        self.launch(Moving(piece, pose))
        self._order(partial(Engine.put_to_sleep, piece=piece))
        del self.awake[piece]
        self._sleeping = None

    def wake(self, pieces: Iterable[Piece], for_s: float = 0.0) -> None:
        """With whatever depends on them. Nothing sleeps for that long."""
        self._order(partial(Engine.wake, pieces=list(pieces), ticks=round(for_s * TICKS_A_SECOND)))

    def shake(self, quake: Quake) -> None:
        """Poses stay measured from the table, which moves."""
        self._order(partial(Engine.shake, quake=quake))

    def wake_unproven(self) -> None:
        """For pieces that were never seen at rest: what can't be shown to stand must try."""
        if self.poses:
            self._order(Engine.wake_unproven)

    def overlap_mm(self, first: Piece, second: Piece) -> float:
        """Negative if they are apart."""
        return overlap_mm((first.kind, self.poses[first]), (second.kind, self.poses[second]))

    def floor_under(
        self, outline: Outline, ignoring: Container[Piece] = (), below_mm: float = math.inf
    ) -> float:
        """The highest point within an outline, of the table and the pieces that begin that low."""
        xs, ys = zip(*outline, strict=True)
        near = self._near((min(xs), min(ys), 0.0, max(xs), max(ys), below_mm))
        floor_mm = 0.0
        for piece in sorted(near, key=lambda piece: -near[piece][5]):
            if near[piece][5] <= floor_mm:
                break
            if piece not in ignoring:
                top_mm = top_within_mm(piece.kind, self.poses[piece], outline)
                floor_mm = max(floor_mm, top_mm if top_mm <= below_mm else 0.0)
        return floor_mm

    def touching(self, piece: Piece) -> list[Piece]:
        near = self._near(bounds(piece.kind, self.poses[piece]))
        return [p for p in near if p != piece and self.overlap_mm(piece, p) > _CLOSED_MM]

    def carriers_of(self, piece: Piece) -> list[Piece]:
        """Those that it lies or leans on."""
        return [lower for lower in self.touching(piece) if self._is_on(piece, lower)]

    def carried_by(self, piece: Piece) -> list[Piece]:
        """All that lies or leans on it, or on something that does."""
        found = [piece]
        for lower in found:
            above = [p for p in self.touching(lower) if self._is_on(p, lower)]
            found += [upper for upper in above if upper not in found]
        return found[1:]

    def _is_on(self, upper: Piece, lower: Piece) -> bool:
        pose, base_mm = self.poses[upper], bounds(lower.kind, self.poses[lower])[2]
        return pose.z > self.poses[lower].z and bounds(upper.kind, pose)[2] > base_mm + 0.1

    def _near(self, box: Bounds) -> dict[Piece, Bounds]:
        if self._sleeping is None:
            self._sleeping = Boxes({})
            self._box_up(self.poses.keys() - self.awake.keys())
        sleeping = (piece for piece in self._sleeping.meeting([box]) if piece not in self.awake)
        x, y, _, far_x, far_y, _ = box
        awake = (
            piece
            for piece, (pose, _, _) in self.awake.items()
            if x - (out_mm := RADIUS_MM[piece.kind] + TOUCHING_MM) < pose.x < far_x + out_mm
            and y - out_mm < pose.y < far_y + out_mm
        )
        near = Boxes({piece: bounds(piece.kind, self.poses[piece]) for piece in awake})
        found = {piece: self._sleeping.of[piece] for piece in sorted(sleeping)}
        return found | {piece: near.of[piece] for piece in near.meeting([box])}

    def _box_up(self, pieces: Iterable[Piece]) -> None:
        if self._sleeping is not None:
            for piece in pieces:
                self._sleeping.put(piece, bounds(piece.kind, self.poses[piece]))

    def _clear(self, piece: Piece) -> None:
        self.cleared[piece] = self.poses.pop(piece)
        self.awake.pop(piece, None)
        if self._sleeping is not None and piece in self._sleeping.of:
            self._sleeping.remove(piece)

    @property
    def _is_asleep(self) -> bool:
        return not (self.awake or self._orders or self._asked)

    def _order(self, order: Order, *about: Piece) -> None:
        if self._runs_far_ahead and self._asked:
            # The order can't wait for all that the engine has foreseen, which won't now happen.
            self._start_afresh()
        self._follows_a_flick = self._runs_far_ahead = False
        self._orders.append(order)
        self._ordered_for |= dict.fromkeys(about, self.ticks + len(self._asked) + 1)

    def _ask_until(self, count: int) -> Line:
        self.line = line = self.line or self.open_line(self._set_up)
        while len(self._asked) < count:
            held = {piece: hand.push() for piece, hand in self.hands.items()}
            orders, self._orders = self._orders, []
            self._asked.append(bool(orders))
            line.ask(Request(orders, held))
        return line

    def _accept(self, report: Report) -> None:
        self.ticks += 1
        awake, stopped = report.awake, report.stopped
        self._ordered_for = {p: tick for p, tick in self._ordered_for.items() if tick > self.ticks}
        for piece in self._ordered_for:
            stopped.pop(piece, None)
            awake.pop(piece, None)
            if piece in self.awake:
                awake[piece] = self.awake[piece]
        self.awake, self.fastest_mm_s = awake, report.fastest_mm_s
        self.poses.update({piece: state.pose for piece, state in awake.items()} | stopped)
        self._box_up(stopped)
        for piece in report.gone_over:
            if piece in stopped:
                self._clear(piece)
        self.impacts += report.impacts
        self.rung.update(piece for piece, _, _ in report.impacts if piece.kind is Kind.BELL)
        for missile, touch in report.touches:
            self.touched_by.setdefault(missile, []).append(touch)

    def _start_afresh(self) -> None:
        """With a new engine, from the table as it is now."""
        asleep = (each for each in self.poses.items() if each[0] not in self.awake)
        poses = dict(sorted(asleep, key=itemgetter(1)))
        columns = ([p for p in column if p in poses] for column in self._set_up.columns)
        self._set_up = self._set_up._replace(poses=poses, columns=list(filter(None, columns)))
        self.line, self._orders, self._ordered_for = None, [], {}
        self._asked.clear()
        self._follows_a_flick = self._runs_far_ahead = False
        for moving in self.in_motion():
            self.launch(moving, is_flicked=moving.piece in self.touched_by)

    @contextmanager
    def _surviving_the_engine(self) -> Iterator[None]:
        """If that is lost, the table can still be run to rest and saved."""
        try:
            yield
        except EngineLostError:
            self.open_line = DirectLine
            self._start_afresh()
            self.wake_unproven()
            raise
