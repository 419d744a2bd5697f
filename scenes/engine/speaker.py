"""Plays sounds. With no sound device it does the same work, and nothing is heard."""

import math
from collections import deque
from dataclasses import dataclass

from panda3d.core import AudioManager, AudioSound, VirtualFileMountRamdisk, VirtualFileSystem

from assets.sounds import Sound, stereo_wave
from scenes.engine.quiet import no_native_messages

QUIETEST_MM_S = 15.0
LOUDEST_MM_S = 3000.0
VOICES = 12
MOST_IN_A_FRAME = 3
# OpenAL has no balance control, so each sound is made for a few places from left to right.
PAN_STEPS = 3
FOLDER = "/toppletop-sounds"


@dataclass(frozen=True)
class Note:
    sound: Sound
    loudness: float = 0.7
    pitch: float = 1.0
    pan: float = 0.0


def impact_note(speed_mm_s: float, pan: float = 0.0, pitch: float = 1.0) -> Note | None:
    """Harder is louder and brighter. What creeps or rests is silent."""
    if not speed_mm_s >= QUIETEST_MM_S:
        return None
    force = min(math.log(speed_mm_s / QUIETEST_MM_S) / math.log(LOUDEST_MM_S / QUIETEST_MM_S), 1)
    return Note(Sound.KNOCK, 0.1 + 0.9 * force**2, pitch * (0.85 + 0.35 * force), pan)


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self._waiting: list[Note] = []
        self._voices: deque[AudioSound] = deque(maxlen=VOICES)
        self._manager: AudioManager | None = None

    def play(self, note: Note | None) -> None:
        if note is not None and self.volume > 0:
            self._waiting.append(note)

    def update(self) -> None:
        """Starts this frame's loudest few sounds. More at once would be only a buzz."""
        self._waiting.sort(key=lambda note: -note.loudness)
        for note in self._waiting[:MOST_IN_A_FRAME]:
            self._start(note)
        self._waiting.clear()
        if self._manager is not None:
            self._manager.update()

    def close(self) -> None:
        if self._manager is not None:
            self._manager.stop_all_sounds()
        self._voices.clear()
        self._manager = None

    def _start(self, note: Note) -> None:
        if self._manager is None:
            self._manager = _open_device()
        if self._manager.is_valid():
            voice = self._manager.get_sound(_wave_file(note))
            voice.set_volume(note.loudness * self.volume)
            voice.set_play_rate(note.pitch)
            voice.play()
            self._voices.append(voice)


def _open_device() -> AudioManager:
    with no_native_messages():
        manager = AudioManager.create_AudioManager()
    manager.set_concurrent_sound_limit(VOICES)
    return manager


def _wave_file(note: Note) -> str:
    files = VirtualFileSystem.get_global_ptr()
    if not files.is_directory(FOLDER):
        files.mount(VirtualFileMountRamdisk(), FOLDER, 0)
    step = round(min(max(note.pan, -1), 1) * PAN_STEPS)
    name = f"{FOLDER}/{note.sound.name}{step}.wav"
    if not files.exists(name):
        files.write_file(name, stereo_wave(note.sound, 0.8 * step / PAN_STEPS), False)
    return name
