"""Every sound, made from sine waves and noise."""

import io
import math
import wave
from collections.abc import Sequence
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

RATE_HZ = 44100
Samples = NDArray[np.float64]


class Sound(Enum):
    KNOCK = auto()
    SLIDE = auto()
    CARD = auto()
    COIN = auto()
    FANFARE = auto()
    TICK = auto()
    CHIME = auto()
    REFUSAL = auto()


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE_HZ), dtype=np.float64) / RATE_HZ


def _struck(seconds: float, modes: Sequence[tuple[float, float, float]]) -> Samples:
    """A struck thing rings in a few modes: each has its hertz, loudness and seconds to fade."""
    t = _times(seconds)
    ringing = [size * np.sin(math.tau * hz * t) * np.exp(-t / fade) for hz, size, fade in modes]
    return np.asarray(np.sum(ringing, axis=0))


def _hiss(seconds: float, middle_hz: float) -> Samples:
    count = len(_times(seconds))
    spectrum = np.fft.rfft(np.random.default_rng(1).standard_normal(count))
    octaves = np.log2(np.fft.rfftfreq(count, 1 / RATE_HZ).clip(1) / middle_hz)
    return np.fft.irfft(spectrum * np.exp(-(octaves**2)), count)


def _in_turn(*parts: tuple[float, Samples]) -> Samples:
    starts = [round(start_s * RATE_HZ) for start_s, _ in parts]
    mixed = np.zeros(max(start + len(part) for start, (_, part) in zip(starts, parts, strict=True)))
    for start, (_, part) in zip(starts, parts, strict=True):
        mixed[start : start + len(part)] += part
    return mixed


def _marimba(hz: float, seconds: float = 0.5) -> Samples:
    return _struck(seconds, [(hz, 1, seconds / 5), (hz * 2, 0.3, seconds / 8), (hz * 4, 0.3, 0.03)])


def _swish(seconds: float, middle_hz: float, peak: float) -> Samples:
    swell = np.interp(_times(seconds) / seconds, (0, peak, 1), (0, 1, 0))
    return _hiss(seconds, middle_hz) * swell**2


def _recipe(sound: Sound) -> Samples:
    match sound:
        case Sound.KNOCK:
            modes = [(310, 0.5, 0.014), (1180, 1, 0.009), (2050, 0.7, 0.006), (3420, 0.5, 0.003)]
            return _struck(0.09, modes) + 2 * _hiss(0.09, 3000) * np.exp(-_times(0.09) / 0.002)
        case Sound.SLIDE:
            return _swish(0.4, 900, 0.08)
        case Sound.CARD:
            return _in_turn((0, _swish(0.16, 4000, 0.7)), (0.13, _swish(0.04, 1500, 0.1) * 3))
        case Sound.COIN:
            clink = _struck(0.4, [(2640, 1, 0.07), (4230, 0.6, 0.06), (6100, 0.4, 0.03)])
            return _in_turn((0, clink), (0.07, clink * 0.6), (0.12, clink * 0.3))
        case Sound.FANFARE:
            run = [(0.0, 392.0), (0.13, 523.3), (0.26, 659.3), (0.39, 784.0), (0.62, 659.3)]
            chord = [(0.76, _marimba(hz, 1.3)) for hz in (261.6, 523.3, 784.0, 1046.5)]
            return _in_turn(*((start, _marimba(hz)) for start, hz in run), *chord)
        case Sound.TICK:
            return _struck(0.05, [(820, 1, 0.007), (1900, 0.4, 0.004)])
        case Sound.CHIME:
            return _in_turn((0, _marimba(659.3)), (0.1, _marimba(987.8)))
        case Sound.REFUSAL:
            return _in_turn((0, _marimba(220, 0.2)), (0.1, _marimba(174.6, 0.3)))


def stereo_wave(sound: Sound, pan: float) -> bytes:
    """A WAV file. `pan` runs from -1, all left, to 1, all right."""
    samples = _recipe(sound)
    angle = (pan + 1) * math.pi / 4
    channels = np.outer(samples / np.abs(samples).max(), (math.cos(angle), math.sin(angle)))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((2, 2, RATE_HZ, 0, "NONE", ""))
        writer.writeframes((channels * 30000).astype("<i2").tobytes())
    return file.getvalue()
