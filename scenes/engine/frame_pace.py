"""On a slow machine, moving pictures do without smooth edges. A still one always has them."""

import math
from collections import deque

STILL_S = 0.1
_TOO_SLOW_S = 1 / 22
# One slow frame may only have been loading something.
_FRAMES_TO_BE_SURE = 3


class FramePace:
    def __init__(self) -> None:
        self._smooth_frames_s = deque([0.0], maxlen=_FRAMES_TO_BE_SURE)
        self._last_drawn_s = -math.inf

    def can_be_smooth(self, now_s: float) -> bool:
        return now_s - self._last_drawn_s > STILL_S or min(self._smooth_frames_s) < _TOO_SLOW_S

    def note_frame(self, began_s: float, ended_s: float, *, smooth: bool) -> None:
        self._last_drawn_s = ended_s
        if smooth:
            self._smooth_frames_s.append(ended_s - began_s)
