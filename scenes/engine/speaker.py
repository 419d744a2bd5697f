"""Plays sounds. With no sound device it does the same work, and nothing is heard."""

import math
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache

from panda3d.core import AudioManager, AudioSound

from assets.loops import Loop, loop_wave
from assets.sounds import Sound, samples_of, stereo_wave
from scenes.engine.sound_output import VOICES, SoundOutput, sound_file

QUIETEST_MM_S = 15.0
LOUDEST_MM_S = 3000.0
MOST_IN_A_FRAME = 3
# OpenAL has no balance control, so each sound is made for a few places from left to right.
PAN_STEPS = 3
# The loops are made on another thread, once the first screen has had this long to appear.
FIRST_QUIET_S = 0.5
MUSIC_LOUDNESS = 0.3
CREAK_LOUDNESS = 0.4
CREAK_PITCH_RANGE = (0.7, 1.6)
# In full slow motion: what is left of the music, and the pitch of it and of everything else.
HUSHED_MUSIC = 0.15
HUSHED_MUSIC_PITCH = 0.84
HUSHED_PITCH = 0.66
# Slow motion starts a swell as it deepens past this share.
SWELL_FROM = 0.3
# The seconds in which a level can go from nothing to full, or back. A jump would click.
CREAK_FADE_S, HUSH_FADE_S, MUSIC_FADE_S = 0.12, 0.25, 0.8


@dataclass(frozen=True)
class Note:
    sound: Sound
    loudness: float = 0.7
    pitch: float = 1.0
    pan: float = 0.0


def impact_note(
    speed_mm_s: float, pan: float = 0.0, pitch: float = 1.0, sound: Sound = Sound.KNOCK
) -> Note | None:
    """Harder is louder and brighter. What creeps or rests is silent."""
    if not speed_mm_s >= QUIETEST_MM_S:
        return None
    force = min(math.log(speed_mm_s / QUIETEST_MM_S) / math.log(LOUDEST_MM_S / QUIETEST_MM_S), 1)
    return Note(sound, 0.1 + 0.9 * force**2, pitch * (0.85 + 0.35 * force), pan)


def _nearer(level: float, wanted: float, most: float) -> float:
    return min(max(wanted, level - most), level + most)


def _share(value: float) -> float:
    return min(value, 1) if value > 0 else 0


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        # A share of `volume`.
        self.music_volume = 0.0
        self._waiting: list[Note] = []
        self._voices: deque[AudioSound] = deque(maxlen=VOICES)
        self._output: SoundOutput | None = None
        self._loops: dict[Loop, AudioSound] = {}
        self._waves: Future[dict[Loop, bytes]] | None = None
        self._age_s = 0.0
        self._asked_creak = self._asked_hush = 0.0
        self._creak = self._hush = self._music = 0.0

    def play(self, note: Note | None) -> None:
        if note is not None and self.volume > 0:
            self._waiting.append(note)

    def creak(self, level: float) -> None:
        """From 0 to 1: louder and higher. Ask in every frame, for it dies away otherwise."""
        self._asked_creak = max(self._asked_creak, _share(level))

    def slow_motion(self, share: float) -> None:
        """From 0, at full speed, to 1. Ask in every frame, for the hush lifts otherwise."""
        self._asked_hush = max(self._asked_hush, _share(share))

    def update(self, dt_s: float = 0.0) -> None:
        """Starts this frame's loudest few sounds. More at once would be only a buzz."""
        if self._output and self._output.is_stale:
            self.close()
        self._follow_levels(dt_s)
        self._waiting.sort(key=lambda note: -note.loudness)
        for note in self._waiting[:MOST_IN_A_FRAME]:
            self._start(note)
        self._waiting.clear()
        self._age_s += dt_s
        if self._age_s > FIRST_QUIET_S and self.volume > 0:
            self._fetch_loops()
        self._tune_loops()
        if self._output:
            self._output.update(dt_s)

    def pause(self) -> None:
        """Until the next `update`."""
        for voice in self._loops.values():
            voice.stop()

    def close(self) -> None:
        """The next sound opens whichever device is then the default."""
        self._voices.clear()
        self._loops.clear()
        if self._output:
            self._output.close()
        self._output = None

    def _follow_levels(self, dt_s: float) -> None:
        before = self._hush
        self._hush = _nearer(before, self._asked_hush, dt_s / HUSH_FADE_S)
        self._creak = _nearer(self._creak, self._asked_creak, dt_s / CREAK_FADE_S)
        self._music = _nearer(
            self._music, self.music_volume * bool(self._loops), dt_s / MUSIC_FADE_S
        )
        self._asked_creak = self._asked_hush = 0.0
        if before < SWELL_FROM <= self._hush:
            self.play(Note(Sound.SWELL, 0.5))

    def _hushed(self, fully: float) -> float:
        return 1 + (fully - 1) * self._hush

    def _opened(self) -> SoundOutput:
        self._output = self._output or SoundOutput()
        return self._output

    def _start(self, note: Note) -> None:
        if (output := self._opened()).is_open:
            step = round(min(max(note.pan, -1), 1) * PAN_STEPS)
            voice = output.notes.get_sound(_note_file(note.sound, step))
            voice.set_volume(note.loudness * self.volume)
            voice.set_play_rate(note.pitch * self._hushed(HUSHED_PITCH))
            voice.play()
            self._voices.append(voice)

    def _fetch_loops(self) -> None:
        if self._loops or not (output := self._opened()).is_open:
            return
        if self._waves is None:
            maker = ThreadPoolExecutor(1, "sounds")
            self._waves = maker.submit(_make_sounds)
            maker.shutdown(wait=False)
        elif self._waves.done():
            for loop, content in self._waves.result().items():
                # Whole, for a streamed one would stutter in a slow frame.
                name = sound_file(loop.name, content)
                self._loops[loop] = output.loops.get_sound(name, False, AudioManager.SM_sample)
                self._loops[loop].set_loop(True)

    def _tune_loops(self) -> None:
        low, high = CREAK_PITCH_RANGE
        for loop, voice in self._loops.items():
            if loop is Loop.MUSIC:
                loudness = MUSIC_LOUDNESS * self._music * self._hushed(HUSHED_MUSIC)
                pitch = self._hushed(HUSHED_MUSIC_PITCH)
            else:
                loudness = CREAK_LOUDNESS * self._creak
                pitch = (low + (high - low) * self._creak) * self._hushed(HUSHED_PITCH)
            voice.set_volume(loudness * self.volume)
            voice.set_play_rate(pitch)
            wanted, playing = loudness * self.volume > 0, voice.status() == AudioSound.PLAYING
            if wanted and not playing:
                voice.play()
            elif playing and not wanted:
                voice.stop()


def _make_sounds() -> dict[Loop, bytes]:
    """The short ones are kept where they are made, so that no frame has to wait for one."""
    for sound in Sound:
        samples_of(sound)
    return {loop: loop_wave(loop) for loop in Loop}


@cache
def _note_file(sound: Sound, pan_step: int) -> str:
    return sound_file(f"{sound.name}{pan_step}", stereo_wave(sound, 0.8 * pan_step / PAN_STEPS))
