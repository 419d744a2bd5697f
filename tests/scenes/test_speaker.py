import io
import os
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest

from assets.sounds import Sound, stereo_wave
from scenes.engine.speaker import impact_note

KNOCK = """
import sys, time
from scenes.engine.speaker import Speaker, impact_note
from scenes.engine.window import configure
configure()
speaker, started = Speaker(), 0
for speed, pan in ((60, -1), (2500, 1)):
    speaker.play(impact_note(speed, pan))
    speaker.update()
    started += 1 - len(speaker._waiting)
    while any(voice.status() == voice.PLAYING for voice in speaker._voices):
        time.sleep(0.01)
        speaker.update()
time.sleep(0.2)
speaker.close()
print(started)
"""


def knock_softly_left_and_hard_right(**environment):
    return subprocess.run(
        [sys.executable, "-c", KNOCK],
        cwd=Path(__file__).parents[2],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )


def test_a_harder_impact_is_louder_and_higher_and_rest_is_silent():
    notes = [impact_note(speed) for speed in (30, 150, 800, 2900)]
    assert np.all(np.diff([[note.loudness, note.pitch] for note in notes], axis=0) > 0)
    assert impact_note(1e9).loudness == 1
    assert [impact_note(speed) for speed in (0, 5, float("nan"))] == [None] * 3


@pytest.mark.parametrize("sound", Sound)
def test_each_sound_is_placed_in_stereo_and_dies_away(sound):
    with wave.open(io.BytesIO(stereo_wave(sound, -0.8))) as file:
        samples = np.frombuffer(file.readframes(10**6), "<i2").reshape(-1, 2).astype(int)
    left, right = np.abs(samples).max(axis=0)
    assert 32767 > left > 4 * right > 0
    assert np.abs(samples[-20:]).max() < left / 50


@pytest.mark.skipif(sys.platform != "linux", reason="asks OpenAL Soft to write a file")
def test_what_reaches_the_sound_card_is_louder_for_the_harder_knock(tmp_path):
    recording, settings = tmp_path / "out.wav", tmp_path / "alsoft.conf"
    settings.write_text(f"sample-type=int16\nchannels=stereo\n[wave]\nfile={recording}\n")
    knock_softly_left_and_hard_right(ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(settings))
    data = recording.read_bytes().split(b"data", 1)[1][4:]
    samples = np.abs(np.frombuffer(data[: len(data) // 4 * 4], "<i2").reshape(-1, 2).astype(int))
    first = np.flatnonzero(samples.max(axis=1) > 100)[0]
    soft_left, soft_right = samples[first : first + 500].max(axis=0)
    assert soft_left > 3 * soft_right
    assert samples[:, 1].max() > 3 * soft_left


def test_with_no_sound_device_play_is_silent_and_nothing_is_printed():
    result = knock_softly_left_and_hard_right(ALSOFT_DRIVERS="none-at-all")
    assert (result.returncode, result.stdout, result.stderr) == (0, "2\n", "")
