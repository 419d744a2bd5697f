"""Films a stretch of a replay, a frame at a time, and writes it as an animated GIF."""

import io
import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from PIL import Image, ImageOps

from assets.language import _
from match.files.storage import unused_path, write_atomically
from scenes.engine.camera import Margins
from scenes.engine.scene import Scene
from scenes.play.kit import Span
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.pane import Anchor
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Label, Tone, Widget

FRAME_MS = 40
MOST_FRAMES = 150
LAST_FRAME_MS = 1000
SLOW_MOTION = 0.5
LONGEST_SIDE = 640


def encode_film(frames: Sequence[Image.Image]) -> bytes:
    # One palette for all the frames, so that what stands still doesn't shimmer.
    width, height = frames[0].size
    samples = Image.new("RGB", (width, 3 * height))
    for row, frame in enumerate((frames[0], frames[len(frames) // 2], frames[-1])):
        samples.paste(frame, (0, row * height))
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    file = io.BytesIO()
    durations = [FRAME_MS] * (len(frames) - 1) + [LAST_FRAME_MS]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()


class Export:
    """`photograph` shows the table at a time, and gives its picture."""

    def __init__(self, span: Span, path: Path, photograph: Callable[[float], Image.Image]) -> None:
        self.path = path
        self._photograph = photograph
        length_s = span.end_s - span.start_s
        steps = min(max(math.ceil(length_s / SLOW_MOTION * 1000 / FRAME_MS), 1), MOST_FRAMES - 1)
        self._times_s = [span.start_s + length_s * n / steps for n in range(steps + 1)]
        self._frames: list[Image.Image] = []
        self._writing: Future[object] | None = None

    @property
    def progress(self) -> float:
        return len(self._frames) / (len(self._times_s) + 1)

    def work(self) -> bool:
        """Does a little, so that the window keeps answering. True when done. Raises OSError."""
        if len(self._frames) < len(self._times_s):
            picture = self._photograph(self._times_s[len(self._frames)])
            # The window may be resized half way through.
            size = self._frames[0].size if self._frames else _reduced(picture.size)
            self._frames.append(ImageOps.fit(picture, size))
        elif self._writing is None:
            writer = ThreadPoolExecutor(1, "export")
            self._writing = writer.submit(self._write)
            writer.shutdown(wait=False)
        elif self._writing.done():
            self._writing.result()
            return True
        return False

    def _write(self) -> object:
        return write_atomically(self.path, encode_film(self._frames))


def _reduced(size: tuple[int, int]) -> tuple[int, int]:
    zoom = min(LONGEST_SIDE / max(size), 1)
    return max(round(size[0] * zoom), 1), max(round(size[1] * zoom), 1)


class Filming:
    """An export under its dialog. The camera has the whole window meanwhile."""

    def __init__(
        self,
        scene: Scene,
        name: str,
        span: Span,
        photograph: Callable[[float], Image.Image],
        done: Callable[[], None],
    ) -> None:
        path = unused_path(
            scene.app.home / "films", f"{name}-{datetime.now():%Y-%m-%d-%H%M}", ".gif"
        )
        self._scene, self._export, self._done = scene, Export(span, path, photograph), done
        self._margins, scene.camera.margins = scene.camera.margins, Margins()
        scene.camera.skip()
        scene.ui.open(Dialog(self._build, self._end, Anchor.BOTTOM_RIGHT))

    def work(self) -> None:
        """Each frame."""
        ui = self._scene.ui
        try:
            if self._export.work():
                self._end()
                ui.toast(_("Saved as {path}").format(path=self._export.path), Tone.GOLD, 12)
        except OSError as error:
            self._end()
            ui.refuse(_("The film can't be saved: {cause}").format(cause=error.strerror))

    def _build(self) -> Widget:
        done = Label(f"{self._export.progress:.0%}", 22, align=MIDDLE)
        return sheet(_("Filming…"), [done, Button("cancel", _("Cancel"), self._end)], 300)

    def _end(self) -> None:
        self._scene.camera.margins = self._margins
        self._scene.ui.close()
        self._done()
