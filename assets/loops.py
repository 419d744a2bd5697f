"""The sounds that go round and round: a tower's creak, and a music box's waltz."""

from collections.abc import Iterator
from enum import Enum, auto

import numpy as np

from assets.synthesis import Samples, contour, looped, struck, wave_file

CREAK_S = 2.4
BEAT_S = 0.62
_BEATS_A_BAR = 3
# A bar each: its chord, bass first, and its tune by half-beats. Semitones from middle C; "." rests.
_WALTZ = (
    ("-12 4 7", "16 . . 14 12 ."),
    ("-15 0 4", "9 . 12 . 16 ."),
    ("-19 0 5", "17 . . 16 14 12"),
    ("-17 -1 2", "14 . . . 7 ."),
    ("-12 4 7", "16 . 19 . 16 14"),
    ("-15 0 4", "12 . . 11 9 ."),
    ("-10 5 9", "14 . 9 . 11 12"),
    ("-17 -1 5", "14 . . . . ."),
    ("-19 0 9", "21 . . 19 17 ."),
    ("-20 0 7", "19 . 16 . 12 ."),
    ("-10 5 9", "17 . . 16 14 ."),
    ("-15 0 4", "16 . 15 16 . ."),
    ("-19 0 9", "12 . 17 . 21 ."),
    ("-16 0 5", "20 . . 17 14 ."),
    ("-17 -1 5", "16 . 14 . 11 ."),
    ("-12 4 7", "12 . . . . ."),
)


class Loop(Enum):
    CREAK = auto()
    MUSIC = auto()


def _creak() -> Samples:
    """Wood that sticks and slips: a train of tiny knocks, whose rate and force wander."""
    chance = np.random.default_rng(3)
    slip = struck(
        0.04, [(420, 0.8, 0.007), (760, 1, 0.005), (1310, 0.6, 0.004), (2350, 0.2, 0.002)]
    )
    slips, at_s = [], 0.0
    while at_s < CREAK_S:
        turn = 2 * np.pi * at_s / CREAK_S
        effort = 0.6 + 0.25 * np.sin(2 * turn) + 0.15 * np.sin(5 * turn + 1)
        slips.append((at_s, slip * effort * chance.uniform(0.75, 1)))
        at_s += chance.uniform(0.93, 1.07) / (18 + 62 * effort)
    # Rounding off the peaks makes a groan of what would be a rattle.
    return np.tanh(looped(CREAK_S, slips))


def _tine(semitone: int) -> Samples:
    hz = 261.63 * 2 ** (semitone / 12)
    ringing = struck(1.8, [(hz, 1, 0.55), (2 * hz, 0.22, 0.25), (4.02 * hz, 0.08, 0.06)])
    ringing[:200] *= np.linspace(0, 1, 200)
    return ringing * contour(1.8, 1, 1, 1, 0)


def _waltz_notes() -> Iterator[tuple[float, Samples]]:
    for bar, (chord, tune) in enumerate(_WALTZ):
        start_s = bar * _BEATS_A_BAR * BEAT_S
        for beat, word in enumerate(chord.split()):
            yield start_s + beat * BEAT_S, (0.36 if beat else 0.7) * _tine(int(word))
        for step, word in enumerate(tune.split()):
            if word != ".":
                yield start_s + step * BEAT_S / 2, (0.5 if step else 0.62) * _tine(int(word))


def _music() -> Samples:
    return looped(len(_WALTZ) * _BEATS_A_BAR * BEAT_S, _waltz_notes())


def loop_wave(loop: Loop) -> bytes:
    return wave_file(_creak() if loop is Loop.CREAK else _music())
