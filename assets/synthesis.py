"""The few ways of making a noise from which every sound is built, and writing it as a file."""

import io
import math
import wave
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE_HZ = 44100
# Of 32767, which leaves room for resampling to overshoot.
PEAK = 30000
Samples = NDArray[np.float64]


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE_HZ), dtype=np.float64) / RATE_HZ


def contour(seconds: float, *levels: float) -> Samples:
    """A line through those levels, evenly spaced in time."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(levels)), levels)


def struck(seconds: float, modes: Sequence[tuple[float, float, float]]) -> Samples:
    """A struck thing rings in a few modes: each has its hertz, loudness and seconds to fade."""
    t = times(seconds)
    ringing = [size * np.sin(math.tau * hz * t) * np.exp(-t / fade) for hz, size, fade in modes]
    return np.asarray(np.sum(ringing, axis=0))


def hiss(seconds: float, middle_hz: float) -> Samples:
    count = len(times(seconds))
    spectrum = np.fft.rfft(np.random.default_rng(1).standard_normal(count))
    octaves = np.log2(np.fft.rfftfreq(count, 1 / RATE_HZ).clip(1) / middle_hz)
    return np.fft.irfft(spectrum * np.exp(-(octaves**2)), count)


def voice(seconds: float, tune_hz: Sequence[float], vowel_hz: float, warble: float = 0) -> Samples:
    """A small throat, gliding through the tune. Harmonics near `vowel_hz` are the loudest."""
    t = times(seconds)
    hz = contour(seconds, *tune_hz) * (1 + warble * np.sin(math.tau * 11 * t))
    phase = math.tau * np.cumsum(hz) / RATE_HZ
    sung = sum(
        np.sin(n * phase) * (0.5 / n**2 + 0.7 / (1 + ((n * hz - vowel_hz) / 420) ** 2) / n)
        for n in range(1, 6)
    )
    return np.asarray(sung * np.minimum(t / 0.012, 1) * np.minimum((1 - t / seconds) / 0.4, 1))


def in_turn(*parts: tuple[float, Samples]) -> Samples:
    """Mixes sounds, each from its own second."""
    starts = [round(start_s * RATE_HZ) for start_s, _ in parts]
    mixed = np.zeros(max(start + len(part) for start, (_, part) in zip(starts, parts, strict=True)))
    for start, (_, part) in zip(starts, parts, strict=True):
        mixed[start : start + len(part)] += part
    return mixed


def looped(seconds: float, parts: Iterable[tuple[float, Samples]]) -> Samples:
    """As `in_turn`, but what rings on past the end is heard over the beginning."""
    mixed = np.zeros(round(seconds * RATE_HZ))
    for start_s, part in parts:
        start = round(start_s * RATE_HZ)
        fits = min(len(part), len(mixed) - start)
        mixed[start : start + fits] += part[:fits]
        mixed[: len(part) - fits] += part[fits:]
    return mixed


def wave_file(samples: Samples, gains: Sequence[float] = (1.0,)) -> bytes:
    """A WAV file with a channel for each gain. A gain of 1 is as loud as is safe."""
    scale = PEAK / max(samples.max(), -samples.min())
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((len(gains), 2, RATE_HZ, 0, "NONE", ""))
        # A second at a time, so that the music never needs much memory.
        for start in range(0, len(samples), RATE_HZ):
            channels = np.outer(samples[start : start + RATE_HZ] * scale, gains)
            writer.writeframes(channels.astype("<i2").tobytes())
    return file.getvalue()
