"""A few toys that are thrown onto the table, and can be looked at for any moment of their fall."""

from collections.abc import Sequence
from typing import NamedTuple

from physics.engine.motion import STILL, Moving
from physics.engine.stepping import TICK_S
from physics.pieces.forms import Form
from physics.table.table import Table
from physics.world import Block, Pose, Vector
from rules.events import Kind, Piece

# Nobody wants to wait for longer.
LONGEST_S = 3.0


class Thrown(NamedTuple):
    form: Form
    pose: Pose
    velocity_mm_s: Vector = STILL
    spin_rad_s: Vector = STILL


class Tumble:
    """It is simulated only as far as it has been seen."""

    def __init__(
        self, toys: Sequence[Thrown], furniture: Sequence[Block] = (), longest_s: float = LONGEST_S
    ) -> None:
        self._pieces = [Piece(Kind.CUBE, 0, number) for number in range(len(toys))]
        forms = {piece: toy.form for piece, toy in zip(self._pieces, toys, strict=True)}
        table = Table({}, furniture, forms=forms)
        for piece, toy in zip(self._pieces, toys, strict=True):
            table.launch(Moving(piece, *toy[1:]))
        self.poses = [toy.pose for toy in toys]
        self.is_still = False
        # At each tick so far.
        self._frames = [self.poses]
        self._running: Table | None = table
        self._last_tick = round(longest_s / TICK_S)
        # The hardest in each tick, in mm/s.
        self._knocks_mm_s = [0.0]
        self._advanced_s = 0.0

    @property
    def is_over(self) -> bool:
        return self._running is None

    def advance(self, seconds: float) -> float:
        """Returns the hardest knock in that time."""
        self._advanced_s += seconds
        return self.knock_between(self._advanced_s - seconds, self._advanced_s)

    def finish(self) -> list[Pose]:
        self._run_to(LONGEST_S)
        return self.poses

    def poses_at(self, time_s: float) -> list[Pose]:
        self._run_to(time_s + TICK_S)
        tick, share = divmod(min(max(time_s, 0) / TICK_S, len(self._frames) - 1), 1)
        before, after = self._frames[int(tick)], self._frames[int(tick) + bool(share)]
        return [one.toward(other, share) for one, other in zip(before, after, strict=True)]

    def knock_between(self, from_s: float, to_s: float) -> float:
        """The hardest, in mm/s, or 0 if there was none."""
        first, last = self._run_to(from_s) + 1, self._run_to(to_s)
        return max(self._knocks_mm_s[first : last + 1], default=0.0)

    def _run_to(self, time_s: float) -> int:
        """Returns the tick that the time falls in."""
        tick = int(min(max(time_s, 0), LONGEST_S) / TICK_S + 1e-9)
        while (table := self._running) and len(self._knocks_mm_s) <= tick:
            table.tick()
            poses = table.cleared | table.poses
            self.poses = [poses[piece] for piece in self._pieces]
            self._frames.append(self.poses)
            jolts_mm_s = (impact.speed_change_mm_s for impact in table.take_impacts())
            self._knocks_mm_s.append(max(jolts_mm_s, default=0.0))
            self.is_still = table.is_at_rest
            if self.is_still or table.ticks >= self._last_tick:
                # The frames are kept, and a Bullet world takes megabytes.
                self._running = None
        return tick
