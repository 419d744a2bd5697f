"""Works the real window with real X events, for the tests, the soak and the manual's pictures.

The game runs in this process, so its state can be read. Its clock moves only in `run` and `wait`,
and nothing is drawn until a picture is asked for, so a busy machine changes nothing but the wait.
"""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from panda3d.core import ExecutionEnvironment, GraphicsPipe, load_prc_file_data
from PIL import Image

from commands.cli import parse
from match.files.home import home_folder
from match.settings import Settings, SettingsFile
from rules.errors import SetupError
from scenes.engine.camera import Position
from scenes.engine.window import USUAL_SIZE, connect
from scenes.input.events import Event, Key, Pointer, PointerPhase
from scenes.input.virtual_pad import VirtualPad
from scenes.navigator import open_app

FRAME_S = 1 / 30
PATIENCE_S = 30.0
SCREEN = "3900x2200x24"


@cache
def private_display() -> GraphicsPipe:
    """Starts Xvfb. It ends when this process does, since that closes the pipe's connection."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        raise SetupError("this needs Xvfb and xdotool (Debian: apt install xvfb xdotool)")
    read_end, write_end = os.pipe()
    command = ["Xvfb", "-displayfd", str(write_end), "-screen", "0", SCREEN, "-terminate"]
    # No key repeat, which would depend on how busy the machine is.
    command.append("-r")
    quiet = subprocess.DEVNULL
    subprocess.Popen(command, pass_fds=[write_end], stdout=quiet, stderr=quiet)
    os.close(write_end)
    with os.fdopen(read_end) as answer:
        name = f":{answer.readline().strip()}"
    os.environ["DISPLAY"] = name
    # Panda3D copied the environment when it was imported.
    ExecutionEnvironment.set_environment_variable("DISPLAY", name)
    pipe = connect()
    load_prc_file_data("robot", "win-origin 0 0\nsync-video false\naudio-library-name null")
    return pipe


@contextmanager
def scratch_home(settings: Settings) -> Iterator[Path]:
    """Keeps saves and settings away from the player's own for a while."""
    before = os.environ.get("TOPPLETOP_HOME", "")
    with tempfile.TemporaryDirectory() as home:
        SettingsFile(Path(home)).save(settings)
        os.environ["TOPPLETOP_HOME"] = home
        try:
            yield Path(home)
        finally:
            os.environ["TOPPLETOP_HOME"] = before


class Robot:
    """Keys have X's names (`space`, `Left`, `Escape`, `F1`), and places are window pixels."""

    def __init__(self, *words: str, size: tuple[int, int] = USUAL_SIZE) -> None:
        """Opens the window as `toppletop WORDS` would."""
        private_display()
        arguments = parse(words)
        opening = arguments.module.opening(arguments)
        self.app = open_app(home_folder(), size)
        self._pointer = (-1, -1)
        # SDL calls back into each for as long as it is plugged in.
        self._pads: list[VirtualPad] = []
        self._down: set[tuple[str, str]] = set()
        self.xdotool("mousemove", 3899, 2199)
        opening(self.app)
        self.run(0)
        self.move(1, 1)
        self._focus(self.window_id)

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def match(self) -> Any:
        return getattr(self.scene, "attempt", None) or self.scene.match

    @property
    def pieces(self) -> list[dict[str, Any]]:
        """Those now on the table, as a file's layout has them."""
        return [
            {"piece": str(each.piece), "colour": each.colour, "pose": list(each.pose)}
            for each in self.app.scene.layout
        ]

    @property
    def texts(self) -> list[str]:
        """Every line of text on the panels."""
        return [line.text for pane in self.app.scene.ui.panes for line in pane.sheet.writings]

    @property
    def pointer_is_inside(self) -> bool:
        return all(at < side for at, side in zip(self._pointer, self.app.window.size, strict=True))

    def shows(self, words: str) -> bool:
        return words in " ".join(self.texts)

    def has(self, control: str) -> bool:
        return self.app.scene.ui.box_of(control) is not None

    def place_of(self, target: str | Position) -> tuple[int, int]:
        """Where a control (by name) or a point of the world is in the window."""
        if not isinstance(target, str):
            x, y = self.app.scene.camera.to_screen(target)
            return round(x), round(y)
        box = self.app.scene.ui.box_of(target)
        if box is None:
            raise LookupError(f"no {target} among {list(self.app.scene.ui.controls)}")
        return box.centre

    def run(self, seconds: float, frame_s: float = FRAME_S) -> None:
        """Lets that much of the game's time pass, and at least one frame."""
        for _ in range(max(round(seconds / frame_s), 1)):
            self.app.take_events()
            self.app.advance(frame_s)

    def wait(
        self, done: Callable[[], object], seconds: float = 30, frame_s: float = FRAME_S
    ) -> None:
        """Runs until `done`. Fails once both that much game time and some real time have gone."""
        deadline = time.monotonic() + min(seconds, PATIENCE_S)
        while not done():
            if seconds <= 0 and time.monotonic() > deadline:
                raise TimeoutError(f"waited in vain; the screen says {self.texts}")
            self.run(frame_s, frame_s)
            seconds -= frame_s

    def move(self, x: float, y: float) -> None:
        place = (min(max(round(x), 0), 3899), min(max(round(y), 0), 2199))
        if place != self._pointer:
            self._pointer = place
            self.xdotool("mousemove", *place)
            if self.pointer_is_inside or any(command == "mouseup" for command, _ in self._down):
                self._take_events(lambda _: self.app.controllers.mouse.place == place)

    def press(self, button: int = 1) -> None:
        self._down.add(("mouseup", str(button)))
        self.xdotool("mousedown", button)
        self._take_events(lambda events: _has_phase(events, PointerPhase.PRESS, PointerPhase.WHEEL))

    def release(self, button: int = 1) -> None:
        self._down.discard(("mouseup", str(button)))
        self.xdotool("mouseup", button)
        self._take_events(lambda events: button > 3 or _has_phase(events, PointerPhase.RELEASE))

    def click(self, target: str | Position | None = None, button: int = 1) -> None:
        """On a control, on a point of the world, or where the pointer is. 4 and 5 are the wheel."""
        if target is not None:
            self.move(*self.place_of(target))
        self.press(button)
        self.release(button)
        self.run(0)

    def key_down(self, key: str) -> None:
        self._down.add(("keyup", key))
        self.xdotool("keydown", "--delay", 0, key)
        self._take_events(lambda events: _has_key(events, down=True))

    def key_up(self, key: str) -> None:
        self._down.discard(("keyup", key))
        self.xdotool("keyup", "--delay", 0, key)
        self._take_events(lambda events: _has_key(events, down=False))

    def key(self, *keys: str) -> None:
        for key in keys:
            self.key_down(key)
            self.key_up(key)
            self.run(0)

    def plug(self, *name_and_make: Any) -> VirtualPad:
        """A pad, which reaches the game through SDL as a real one does."""
        self.app.start_pads()
        if not self.app.pads:
            raise SetupError("pads are switched off, or SDL can't be started")
        self._pads.append(VirtualPad(self.app.pads.sdl, self.app.take_events, *name_and_make))
        return self._pads[-1]

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowsize", self.window_id, width, height)
        self._take_events(lambda _: self.app.window.size == (width, height))
        self.run(0)

    def lose_focus(self) -> None:
        """As if the player had switched to another window, and back."""
        root = self.xdotool("search", "--maxdepth", 0, "--name", "").strip()
        for window in (self.window_id, int(root), self.window_id):
            self._focus(window)

    def _focus(self, window: int) -> None:
        self.xdotool("windowfocus", window)
        ours, output = window == self.window_id, self.app.window.output
        self._take_events(lambda _: output.get_properties().foreground == ours)

    @property
    def window_id(self) -> int:
        return self.app.window.output.get_window_handle().get_int_handle()

    def shot(self, path: str | Path | None = None) -> Image.Image:
        picture = self.app.window.screenshot()
        if path:
            picture.save(path)
        return picture

    def close(self) -> None:
        for command in self._down:
            self.xdotool(*command)
        self._down.clear()
        self.app.close()

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def _take_events(self, arrived: Callable[[list[Event]], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_S
        events = self.app.take_events()
        while not arrived(events):
            if time.monotonic() > deadline:
                raise TimeoutError(f"the event never reached the window; it got {events[-5:]}")
            time.sleep(0.001)
            events += self.app.take_events()


def _has_phase(events: list[Event], *phases: PointerPhase) -> bool:
    return any(isinstance(event, Pointer) and event.phase in phases for event in events)


def _has_key(events: list[Event], *, down: bool) -> bool:
    return any(isinstance(e, Key) and e.down == down and not e.repeat for e in events)
