"""Every sound, made from sine waves and noise."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

import numpy as np

from assets.synthesis import (
    RATE_HZ,
    Samples,
    contour,
    hiss,
    in_turn,
    struck,
    times,
    voice,
    wave_file,
)
from match.setup import Colour

# Each imp has a voice of its own, two semitones from the next.
VOICE_PITCHES = {colour: 2 ** ((2 * n - 5) / 12) for n, colour in enumerate(Colour)}


class Sound(Enum):
    KNOCK = auto()
    CLACK = auto()
    CLICK = auto()
    TOCK = auto()
    THUD = auto()
    CLANK = auto()
    BELL = auto()
    SPRING = auto()
    SLIDE = auto()
    CARD = auto()
    COIN = auto()
    FANFARE = auto()
    TICK = auto()
    CHIME = auto()
    REFUSAL = auto()
    REWARD = auto()
    CHEER = auto()
    SWELL = auto()
    WINCE = auto()
    TUMBLE = auto()
    GLOAT = auto()
    SULK = auto()


def _marimba(hz: float, seconds: float = 0.5) -> Samples:
    return struck(seconds, [(hz, 1, seconds / 5), (hz * 2, 0.3, seconds / 8), (hz * 4, 0.3, 0.03)])


def _knock(seconds: float, modes: Sequence[tuple[float, float, float]], snap_hz: float) -> Samples:
    return struck(seconds, modes) + 2 * hiss(seconds, snap_hz) * np.exp(-times(seconds) / 0.002)


def _swish(seconds: float, middle_hz: float, peak: float) -> Samples:
    swell = np.interp(times(seconds) / seconds, (0, peak, 1), (0, 1, 0))
    return hiss(seconds, middle_hz) * swell**2


def _cheer() -> Samples:
    """A handful of imps, not quite together, and their clapping."""
    chance, parts = np.random.default_rng(2), []
    for hz in (392, 494, 587, 659, 784):
        start_s = chance.uniform(0, 0.09)
        parts.append((start_s, 0.7 * voice(0.15, (hz * 0.8, hz * 0.86), 800)))
        tune = [hz * step for step in (0.9, 1.26, 1.33, 1.3, 1.15)]
        parts.append((start_s + 0.17, voice(chance.uniform(0.65, 0.85), tune, 1700, 0.015)))
    clap = hiss(0.05, 1800) * np.exp(-times(0.05) / 0.008)
    parts += [(at_s, clap * 2.2 * (1.6 - at_s)) for at_s in chance.uniform(0.25, 1.4, 34)]
    return in_turn(*parts)


def _swell() -> Samples:
    """A held breath: a low chord and a rush of air, which grow and then give way."""
    seconds = 1.6
    phase = math.tau * np.cumsum(contour(seconds, 110, 116, 131)) / RATE_HZ
    chord = sum(np.sin(phase * step) / step for step in (1, 1.5, 2, 2.01, 3, 4.02))
    return (chord + 5 * hiss(seconds, 700)) * contour(seconds, 0, 0.3, 0.6, 0.85, 1, 0.5, 0) ** 2


@cache
def samples_of(sound: Sound) -> Samples:
    match sound:
        case Sound.KNOCK:
            modes = [(310, 0.5, 0.014), (1180, 1, 0.009), (2050, 0.7, 0.006), (3420, 0.5, 0.003)]
            return _knock(0.09, modes, 3000)
        case Sound.CLACK:
            # A thin bar rings on, at 1, 2.76 and 5.4 times its lowest note.
            return _knock(0.14, [(930, 1, 0.024), (2570, 0.7, 0.012), (5020, 0.35, 0.005)], 3800)
        case Sound.CLICK:
            return _knock(0.06, [(520, 0.3, 0.008), (2350, 1, 0.006), (4100, 0.8, 0.004)], 5200)
        case Sound.TOCK:
            return _knock(0.1, [(640, 1, 0.018), (1520, 0.45, 0.008)], 1800)
        case Sound.THUD:
            return _knock(0.16, [(125, 1, 0.032), (290, 0.7, 0.018), (5600, 0.3, 0.004)], 1100)
        case Sound.CLANK:
            return _knock(0.2, [(170, 1, 0.03), (3900, 0.5, 0.03), (6400, 0.3, 0.02)], 4500)
        case Sound.BELL:
            # Two of its modes are a little apart, and so they beat.
            modes = [(1760, 1, 0.45), (1766, 0.6, 0.45), (4650, 0.45, 0.16), (8400, 0.2, 0.05)]
            return _knock(1.6, modes, 6000)
        case Sound.SPRING:
            twang = voice(0.3, (150, 420, 330, 380), 900, 0.2) * np.exp(-times(0.3) / 0.09)
            return in_turn((0, samples_of(Sound.CLACK)), (0.005, 2 * twang))
        case Sound.SLIDE:
            return _swish(0.4, 900, 0.08)
        case Sound.CARD:
            return in_turn((0, _swish(0.16, 4000, 0.7)), (0.13, _swish(0.04, 1500, 0.1) * 3))
        case Sound.COIN:
            clink = struck(0.4, [(2640, 1, 0.07), (4230, 0.6, 0.06), (6100, 0.4, 0.03)])
            return in_turn((0, clink), (0.07, clink * 0.6), (0.12, clink * 0.3))
        case Sound.FANFARE:
            run = [(0.0, 392.0), (0.13, 523.3), (0.26, 659.3), (0.39, 784.0), (0.62, 659.3)]
            chord = [(0.76, _marimba(hz, 1.3)) for hz in (261.6, 523.3, 784.0, 1046.5)]
            return in_turn(*((start, _marimba(hz)) for start, hz in run), *chord)
        case Sound.TICK:
            return struck(0.05, [(820, 1, 0.007), (1900, 0.4, 0.004)])
        case Sound.CHIME:
            return in_turn((0, _marimba(659.3)), (0.1, _marimba(987.8)))
        case Sound.REFUSAL:
            return in_turn((0, _marimba(220, 0.2)), (0.1, _marimba(174.6, 0.3)))
        case Sound.REWARD:
            bells = [
                struck(0.45, [(hz, 1, 0.08), (3 * hz, 0.15, 0.03)]) for hz in (1047, 1319, 2093)
            ]
            return in_turn(*((0.06 * n, bell) for n, bell in enumerate(bells)))
        case Sound.CHEER:
            return _cheer()
        case Sound.SWELL:
            return _swell()
        case Sound.WINCE:
            return voice(0.2, (760, 1180, 1240, 1100), 2600, 0.02)
        case Sound.TUMBLE:
            return voice(0.7, (700, 1150, 1020, 820, 620, 430), 1300, 0.06)
        case Sound.GLOAT:
            laughs = [voice(0.1, (hz, hz * 1.1, hz * 0.9), 2100) for hz in (900, 850, 790, 720)]
            return in_turn(*((0.125 * n, laugh) for n, laugh in enumerate(laughs)))
        case Sound.SULK:
            return in_turn(
                (0, voice(0.2, (520, 540, 490), 800)),
                (0.23, voice(0.5, (460, 400, 330), 700, 0.03)),
            )


def stereo_wave(sound: Sound, pan: float) -> bytes:
    """A WAV file. `pan` runs from -1, all left, to 1, all right."""
    angle = (pan + 1) * math.pi / 4
    return wave_file(samples_of(sound), (math.cos(angle), math.sin(angle)))
