"""The motion that really happened in one move, packed small enough to keep in a save."""

import math
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import chain
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from match.table.recording import MOST_FRAMES, Recording
from physics.engine.stepping import TICK_S
from physics.pieces.layout import MOST_PIECES
from physics.table.table import Table
from physics.world import Pose, Vector
from rules.errors import BadFileError, translatable
from rules.events import Piece

# Steps of 0.05 mm and about 0.03°, as 16-bit numbers.
_SCALE = np.array([20.0] * 3 + [4096.0] * 4)
_UNMOVED_MM = 0.3
_NEARLY_MM = 10.0
_QUICK_MM_S = 1500.0
_SLOW_MM_S = 30.0


class Clip(Struct, frozen=True):
    """`data` is zlib over little-endian int16 changes from frame to frame, piece by piece."""

    pieces: Annotated[tuple[Piece, ...], Meta(max_length=MOST_PIECES)]
    ticks: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=10**6)], ...], Meta(min_length=1, max_length=MOST_FRAMES)
    ]
    data: bytes

    @property
    def duration_s(self) -> float:
        return self.ticks[-1] * TICK_S

    def unpacked(self) -> bytes:
        size = len(self.pieces) * len(self.ticks) * len(_SCALE) * 2
        try:
            raw = zlib.decompressobj().decompress(self.data, size + 1)
        except zlib.error as error:
            raise BadFileError(translatable("its recorded motion is damaged")) from error
        in_order = all(a < b for a, b in zip(self.ticks, self.ticks[1:], strict=False))
        if len(raw) != size or not in_order:
            raise BadFileError(
                translatable("its recorded motion doesn't match its pieces and ticks")
            )
        return raw


class Film:
    """Recorded motion, ready to be shown."""

    def __init__(
        self, pieces: Sequence[Piece], ticks: Sequence[int], frames: NDArray[np.float64]
    ) -> None:
        """`frames` has a pose for each tick and piece."""
        self.pieces, self.frames, self._ticks = tuple(pieces), frames, tuple(ticks)
        self.duration_s = ticks[-1] * TICK_S
        self._times_s = np.array(ticks) * TICK_S
        strides_mm = np.abs(np.diff(self.frames[..., :3], axis=0)).max(axis=(1, 2), initial=0)
        moving = np.flatnonzero(strides_mm > _UNMOVED_MM)
        # Until the last thing worth watching is over.
        self.action_s = float(self._times_s[moving[-1] + 1]) if len(moving) else 0.0

    @classmethod
    def of(cls, clip: Clip) -> "Film":
        shape = (len(clip.pieces), len(_SCALE), len(clip.ticks))
        changes = np.frombuffer(clip.unpacked(), "<i2").reshape(shape)
        whole = changes.cumsum(axis=2, dtype=np.int16).transpose(2, 0, 1)
        return cls(clip.pieces, clip.ticks, whole / _SCALE)

    def packed(self) -> Clip:
        whole = np.rint(self.frames * _SCALE).clip(-32767, 32767).astype(np.int16)
        changes = np.diff(whole, axis=0, prepend=np.int16(0)).transpose(1, 2, 0).astype("<i2")
        return Clip(self.pieces, self._ticks, zlib.compress(changes.tobytes(), 4))

    def time_nearest_s(self, piece: Piece, point: Vector) -> float:
        """When that piece first came about as near to the point as it ever did."""
        if piece not in self.pieces:
            return 0.0
        distances_mm = np.linalg.norm(self.frames[:, self.pieces.index(piece), :3] - point, axis=1)
        return float(self._times_s[np.argmax(distances_mm < distances_mm.min() + _NEARLY_MM)])

    def poses_at(self, time_s: float) -> dict[Piece, Pose]:
        index = float(np.interp(time_s, self._times_s, np.arange(len(self._times_s))))
        before, after = self.frames[math.floor(index)], self.frames[math.ceil(index)]
        rows = zip(self.pieces, before.tolist(), after.tolist(), strict=True)
        return {piece: Pose(*one).toward(Pose(*other), index % 1) for piece, one, other in rows}


class Recorder:
    """Takes more frames the faster things move. A cleared piece stays where it lay."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._first_poses, self._first_tick = dict(table.poses), table.ticks
        # Each has a row for every piece that had moved by then, in the order of `_moved`.
        self._recording = Recording()
        # Where each began.
        self._moved: dict[Piece, Pose] = {}
        self._touches = 0

    def note_tick(self) -> None:
        table = self._table
        for piece in sorted(table.awake.keys() - self._moved.keys()):
            self._moved[piece] = self._first_poses.get(piece) or table.poses[piece]
        fastest = table.fastest_mm_s
        every = 1 if fastest > _QUICK_MM_S else 2 if fastest > _SLOW_MM_S else 6
        touches = sum(map(len, table.touched_by.values()))
        touched, self._touches = touches > self._touches, touches
        if touched or table.ticks % every == 0:
            self._take_frame()

    def stop(self) -> Callable[[], Film]:
        """Gives what makes the film, which is slow enough to be left until it is wanted."""
        self._take_frame()
        return cache(partial(_film, self._moved, self._recording))

    def finish(self) -> Clip:
        return self.stop()().packed()

    def _take_frame(self) -> None:
        poses = self._table.poses | self._table.cleared
        rows = np.fromiter(chain.from_iterable(map(poses.__getitem__, self._moved)), np.float32)
        self._recording.add_frame(self._table.ticks - self._first_tick, rows.reshape(-1, 7))


def _film(moved: Mapping[Piece, Pose], recording: Recording) -> Film:
    first = np.array([*moved.values()]).reshape(-1, len(_SCALE))
    poses = np.repeat(first[None], len(recording.frames), axis=0)
    for frame, rows in zip(poses, recording.frames, strict=True):
        frame[: len(rows)] = rows
    # q and -q are the same turn, but only neighbours on the same side can be blended.
    flips = np.einsum("tpn,tpn->tp", poses[1:, :, 3:], poses[:-1, :, 3:]) < 0
    poses[1:, :, 3:] *= np.where(flips.cumsum(axis=0) % 2, -1, 1)[..., None]
    has_moved = np.ptp(poses[..., :3], axis=0).max(axis=1, initial=0) > _UNMOVED_MM
    kept = sorted((piece, n) for n, piece in enumerate(moved) if has_moved[n])
    return Film([p for p, _ in kept], recording.ticks, poses[:, [n for _, n in kept]])
