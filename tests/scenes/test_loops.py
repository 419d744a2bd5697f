"""Levels of the sounds as they are made, and of the mix as it reaches the sound card."""

import io
import os
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest

from assets.loops import Loop, loop_wave
from assets.sounds import VOICE_PITCHES, Sound, stereo_wave
from assets.synthesis import RATE_HZ
from scenes.engine.speaker import Speaker

# It says how much has been recorded at the start and end of each part, so no clock is trusted.
CONCERT = """
import os, sys, time
from assets.sounds import Sound
from scenes.engine.speaker import Note, Speaker
from scenes.engine.window import configure
configure()
speaker = Speaker()
speaker.update(1)
speaker._waves.result()

def record(each_frame, frames_heard=30000):
    marks = [os.path.getsize(sys.argv[1])]
    for more in (12000, frames_heard):
        while os.path.getsize(sys.argv[1]) < marks[-1] + 4 * more:
            each_frame()
            speaker.update(1)
            time.sleep(0.01)
        marks.append(os.path.getsize(sys.argv[1]))
    print(*marks[1:])

def din():
    speaker.creak(1)
    for sound in (Sound.KNOCK, Sound.CHEER, Sound.TUMBLE):
        speaker.play(Note(sound, 1))

record(lambda: speaker.creak(0.25), 60000)
record(lambda: speaker.creak(1), 60000)
record(lambda: None, 5000)
speaker.music_volume = 1
record(lambda: None)
speaker.play = lambda note: None
record(lambda: speaker.slow_motion(1))
del speaker.play
record(din)
speaker.close()
"""


def read(content):
    with wave.open(io.BytesIO(content)) as file:
        return np.frombuffer(file.readframes(10**8), "<i2") / 32768


def level_db(samples):
    return 10 * np.log10(np.mean(samples**2) + 1e-12)


def middle_hz(samples):
    power = np.abs(np.fft.rfft(samples)) ** 2
    return np.average(np.fft.rfftfreq(len(samples), 1 / RATE_HZ), weights=power)


@pytest.mark.parametrize("sound", Sound)
def test_no_sound_clips_is_faint_or_is_lopsided(sound):
    samples = read(stereo_wave(sound, -1))[::2]
    assert 0.8 < np.abs(samples).max() < 0.95
    assert -26 < level_db(samples) < -5
    assert abs(samples.mean()) < 0.01


@pytest.mark.parametrize("loop", Loop)
def test_a_loop_does_not_clip_and_has_no_seam_or_gap(loop):
    samples = read(loop_wave(loop))
    assert np.abs(samples).max() < 0.95
    assert abs(samples[0] - samples[-1]) < np.quantile(np.abs(np.diff(samples)), 0.999)
    for part in np.array_split(samples, 16):
        assert -24 < level_db(part) < -9


def test_each_imp_has_a_voice_of_its_own():
    pitches = np.sort(list(VOICE_PITCHES.values()))
    assert (pitches[1:] / pitches[:-1] > 1.1).all()


def test_slow_motion_swells_once_each_time(monkeypatch):
    heard, speaker = [], Speaker()
    monkeypatch.setattr(Speaker, "_start", lambda _self, note: heard.append(note.sound))
    monkeypatch.setattr(Speaker, "_fetch_loops", lambda _self: None)
    for share in [0.1] * 20 + [1] * 40 + [float("nan")] * 20 + [0.8] * 20:
        speaker.slow_motion(share)
        speaker.update(1 / 30)
    assert heard == [Sound.SWELL] * 2


@pytest.mark.skipif(sys.platform != "linux", reason="asks OpenAL Soft to write a file")
def test_the_mix_follows_the_creak_and_the_hush_and_never_clips(tmp_path):
    recording, settings = tmp_path / "out.wav", tmp_path / "alsoft.conf"
    settings.write_text(f"sample-type=int16\nchannels=stereo\n[wave]\nfile={recording}\n")
    marks = subprocess.run(
        [sys.executable, "-c", CONCERT, recording],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(settings)},
        capture_output=True,
        check=True,
        timeout=120,
    ).stdout.splitlines()
    data = recording.read_bytes()
    slight, grave, silence, music, hushed, din = (
        np.frombuffer(data[start // 4 * 4 : end // 4 * 4], "<i2")[::2] / 32768
        for start, end in (map(int, line.split()) for line in marks)
    )
    assert level_db(grave) > level_db(slight) + 8 > -45
    assert middle_hz(grave) > 1.4 * middle_hz(slight)
    assert level_db(silence) < -70
    assert -40 < level_db(music) < -22
    assert level_db(hushed) < level_db(music) - 8
    assert level_db(din) > level_db(music) + 8
    assert np.mean(np.abs(din) > 0.999) < 0.001
