"""The sound device. OpenAL stays with the one that it opened, even when that has gone."""

import ctypes
import io
import os
import sys
import time
import wave
from concurrent.futures import Future, ThreadPoolExecutor

from panda3d.core import AudioManager, AudioSound, VirtualFileMountRamdisk, VirtualFileSystem

from match.files.shipped import ASSETS
from scenes.engine.quiet import no_native_messages

VOICES = 12
FOLDER = "/toppletop-sounds"
LOOK_AGAIN_S = 2.0
SILENCE_S = 1.0
ALC_ALL_DEVICES_SPECIFIER = 0x1013


class SoundOutput:
    """Call `update` every frame, and open another in its place once it is stale."""

    def __init__(self) -> None:
        os.environ.setdefault("ALSOFT_CONF", str(ASSETS / "openal.conf"))
        self.notes = _open_manager()
        self.is_open = self.notes.is_valid()
        # The loops have their own, so that no number of knocks can take their voices.
        self.loops = _open_manager() if self.is_open else self.notes
        self._is_lost = not self.is_open
        self._age_s = self._looked_at_s = 0.0
        self._default = default_output() if self.is_open else None
        self._asker = ThreadPoolExecutor(1, "outputs")
        self._answer: Future[bytes | None] | None = None
        self._silence = self.loops.get_sound(sound_file("silence", _silence()))
        self._silence_began_s = -SILENCE_S

    @property
    def is_stale(self) -> bool:
        """Never at once, or a device that always fails would be opened in every frame."""
        return self._is_lost and self._age_s > LOOK_AGAIN_S

    def update(self, dt_s: float) -> None:
        self.notes.update()
        self.loops.update()
        self._age_s += dt_s
        self._is_lost = self._is_lost or self._has_gone() or self._is_no_longer_default()

    def close(self) -> None:
        self._asker.shutdown()
        # This closes the device, which no sound or manager that is still referred to would allow.
        self.notes.shutdown()

    def _has_gone(self) -> bool:
        """A silence is always playing. On a device that has gone, it ends at once."""
        if self._silence.status() == AudioSound.PLAYING:
            return False
        before_s, self._silence_began_s = self._silence_began_s, time.monotonic()
        self._silence.play()
        return self._silence_began_s - before_s < SILENCE_S / 2

    def _is_no_longer_default(self) -> bool:
        """It is asked on another thread, for listing the devices may outlast a frame."""
        if self._default and not self._answer and self._age_s > self._looked_at_s + LOOK_AGAIN_S:
            self._looked_at_s, self._answer = self._age_s, self._asker.submit(default_output)
        if not (self._answer and self._answer.done()):
            return False
        now, self._answer = self._answer.result(), None
        return now != self._default


def default_output() -> bytes | None:
    """Its name, on Windows. Other systems move a sound to a new default by themselves."""
    if sys.platform == "win32":
        get_string = ctypes.CDLL("libp3openal_audio.dll").alcGetString
        get_string.restype = ctypes.c_char_p
        # The default is first in the list, which is made anew.
        name: bytes | None = get_string(None, ALC_ALL_DEVICES_SPECIFIER)
        return name
    return None


def sound_file(name: str, content: bytes) -> str:
    """Panda3D plays only files, so this makes one in memory."""
    files, path = VirtualFileSystem.get_global_ptr(), f"{FOLDER}/{name}.wav"
    if not files.is_directory(FOLDER):
        files.mount(VirtualFileMountRamdisk(), FOLDER, 0)
    files.write_file(path, content, False)
    return path


def _open_manager() -> AudioManager:
    with no_native_messages():
        manager = AudioManager.create_AudioManager()
    manager.set_concurrent_sound_limit(VOICES)
    return manager


def _silence() -> bytes:
    file, rate = io.BytesIO(), 8000
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes(bytes(round(2 * rate * SILENCE_S)))
    return file.getvalue()
