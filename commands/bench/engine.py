"""What the benchmark asks of a peer, and the shortcuts that every peer is given."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from physics.engine.motion import Moving
from physics.pieces.forms import CUBE_MM
from physics.world import Pose
from rules.events import Piece

WINDOW_S = 0.1
_FLICK_HZ = 1000.0
_FINE_HZ = 2000.0


class Peer(ABC):
    """Only the pieces that we wake are loaded, and only its stepping is charged for."""

    name: str

    def __init__(self) -> None:
        self.cpu_s = 0.0
        self._poses: dict[Piece, Pose] = {}
        self._flight_windows = 0

    def load(self, bodies: Sequence[Moving], fixed: Mapping[Piece, Pose] | None = None) -> None:
        """Only MuJoCo takes `fixed` pieces, or any that aren't boxes."""
        self._fixed = fixed or {}
        self._poses = {body.piece: body.pose for body in bodies}
        flicked = any(math.hypot(*body.velocity_mm_s) > 1000 for body in bodies)
        self._flight_windows = 5 if flicked else 0
        self._build(bodies)

    def run_window(self) -> dict[Piece, Pose]:
        """Runs for a tenth of a second, at a step chosen from the height of what stands."""
        rate_hz = self.rate_hz(max(pose.z for pose in self._poses.values()) / CUBE_MM + 0.5)
        if self._flight_windows:
            self._flight_windows -= 1
            rate_hz = self.flick_rate_hz(rate_hz)
        steps = math.ceil(rate_hz * WINDOW_S)
        began_s = time.process_time()
        self._step(steps, WINDOW_S / steps)
        self.cpu_s += time.process_time() - began_s
        self._poses = dict(zip(self._poses, self._read(), strict=True))
        return self._poses

    def run_finely(self, seconds: float) -> dict[Piece, Pose]:
        """For watching a motion closely. Nothing is charged."""
        steps = round(seconds * _FINE_HZ)
        self._step(steps, seconds / steps)
        self._poses = dict(zip(self._poses, self._read(), strict=True))
        return self._poses

    @abstractmethod
    def rate_hz(self, layers: float) -> float: ...

    def flick_rate_hz(self, rate_hz: float) -> float:
        return max(rate_hz, _FLICK_HZ)

    @abstractmethod
    def _build(self, bodies: Sequence[Moving]) -> None: ...

    @abstractmethod
    def _step(self, steps: int, step_s: float) -> None: ...

    @abstractmethod
    def _read(self) -> Sequence[Pose]: ...
