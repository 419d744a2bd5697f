"""The doctor's checks. Each imports what it needs, so that a broken library is a finding."""

import gettext
import importlib
import io
import platform
import statistics
import tempfile
import time
import traceback
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from assets.language import DOMAIN, LANGUAGES, LOCALES, system_language
from commands.version import VERSION
from match.catalogue import GAMES
from match.files.home import home_folder
from match.files.shipped import IS_FROZEN
from match.settings import Quality

if TYPE_CHECKING:
    from scenes.engine.app import App

LIBRARIES = ("panda3d", "numpy", "PIL", "msgspec", "platformdirs", "chardet")
NAMES = {"utf-8": "哥哥, Töölö, Ñoño, №2", "utf-16": "Даша", "cp1252": "Zoë, Begoña"}
FRAME_S = 1 / 20
LONGEST_MOVE_S = 120
TIMED_FRAMES = 5
FEWEST_COLOURS = 500
# Of the window's pixels. Panels cover the rest.
LEAST_TABLE_SHARE = 0.3


class FindingError(Exception):
    """Something doesn't work, though nothing crashed."""


@dataclass(frozen=True)
class Finding:
    name: str
    ok: bool
    detail: str
    traceback: str | None = None


class Examination:
    def __init__(self) -> None:
        self._findings: list[Finding] = []
        self._versions = {"toppletop": VERSION, "python": platform.python_version()}
        self._graphics: dict[str, str] = {}
        self._frames_ms: dict[str, float] = {}
        self._app: App | None = None

    @property
    def ok(self) -> bool:
        return all(finding.ok for finding in self._findings)

    def run(self) -> None:
        self._check("libraries", self._libraries)
        self._check("translations", _translations)
        self._check("pictures", _pictures)
        self._check("physics", _physics)
        self._check("pads", _pads)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            self._check("text", partial(_text, Path(scratch, "names.txt")))
            self._check("window", partial(self._window, Path(scratch)))
            if app := self._app:
                self._check("presets", partial(_presets, app))
                for game in GAMES:
                    self._check(str(game), partial(self._game, app, game))
                self._check("sound", _sound)
                app.close()

    def report(self) -> dict[str, object]:
        return {
            "ok": self.ok,
            "versions": self._versions,
            "system": platform.platform(),
            "frozen": IS_FROZEN,
            "language": system_language(),
            "home": str(home_folder()),
            "graphics": self._graphics,
            "frame_ms": max(self._frames_ms.values(), default=None),
            "checks": list(map(asdict, self._findings)),
        }

    def in_words(self) -> list[str]:
        lines = [f"{'ok' if f.ok else 'FAILED':7}{f.name}: {f.detail}" for f in self._findings]
        verdict = "Everything works." if self.ok else "Something doesn't work."
        return [f"Toppletop {VERSION} on {platform.platform()}", *lines, verdict]

    def _check(self, name: str, attempt: Callable[[], str]) -> None:
        try:
            finding = Finding(name, True, attempt())
        except Exception as error:
            finding = Finding(name, False, str(error) or repr(error), traceback.format_exc())
        self._findings.append(finding)

    def _libraries(self) -> str:
        for name in LIBRARIES:
            self._versions[name] = importlib.import_module(name).__version__
        return ", ".join(f"{name} {version}" for name, version in self._versions.items())

    def _window(self, scratch: Path) -> str:
        from scenes.navigator import open_app
        from scenes.play.destinations import Menu

        app = self._app = open_app(scratch)
        app.go(Menu())
        app.advance(0)
        self._look(app, "menu")
        driver = app.window.output.get_gsg()
        self._graphics = {
            "vendor": driver.driver_vendor,
            "renderer": driver.driver_renderer,
            "version": driver.driver_version,
        }
        return "{} x {}, drawn by {renderer}, OpenGL {version}".format(
            *app.window.size, **self._graphics
        )

    def _game(self, app: "App", game: str) -> str:
        from match.autosave import Autosave
        from match.games import new_match
        from match.record import read_match
        from match.setup import setup_for
        from scenes.play.destinations import Menu, Play

        setup = setup_for(game, ["bot:easy"] * GAMES[game].player_counts[0], seed=1)
        match = new_match(setup, rounds=GAMES[game].quick_rounds)
        autosave = Autosave.begin(match, app.home)
        app.go(Play(autosave))
        deadline = time.monotonic() + LONGEST_MOVE_S
        while not match.move_count:
            app.window.poll()
            app.advance(FRAME_S)
            if time.monotonic() > deadline:
                raise FindingError("the bot made no move")
        self._look(app, game)
        app.go(Menu())
        app.advance(0)
        loaded = read_match(autosave.path)
        if (loaded.move_count, loaded.summary()) != (match.move_count, match.summary()):
            raise FindingError("the saved game differs from the one that was played")
        return f"a move was played, saved and loaded; a frame takes {self._frames_ms[game]} ms"

    def _look(self, app: "App", name: str) -> None:
        import numpy as np

        app.lower_quality_if_failed()
        table, whole = app.scene.photograph(), app.window.screenshot()
        if table.getcolors(FEWEST_COLOURS):
            raise FindingError("the picture is blank")
        differences = np.abs(np.asarray(table, int) - np.asarray(whole, int)).max(axis=2)
        if np.mean(differences < 8) < LEAST_TABLE_SHARE:
            raise FindingError("the window doesn't show the table")
        frame_s = statistics.median(app.window.buffers.time_frames(TIMED_FRAMES))
        self._frames_ms[name] = round(1000 * frame_s, 1)


def _presets(app: "App") -> str:
    from assets.names import quality_name

    failed = []
    for quality in Quality:
        app.scenery.set_quality(quality)
        if not app.scenery.can_draw():
            failed.append(quality)
    app.scenery.set_quality(app.settings.quality or Quality.NORMAL)
    if failed:
        raise FindingError(f"the graphics driver can't draw {', '.join(map(quality_name, failed))}")
    return f"the table is drawn on {', '.join(map(quality_name, Quality))}"


def _text(path: Path) -> str:
    from match.files.decoding import read_text

    for encoding, names in NAMES.items():
        path.write_text(text := f'{{"players": "{names}"}}', encoding)
        if (found := read_text(path, 1000, [])) != text:
            raise FindingError(f"{encoding} is misread: {text} became {found}")
    return f"{', '.join(NAMES)} can be read"


def _translations() -> str:
    for code in LANGUAGES.keys() - {"en"}:
        gettext.translation(DOMAIN, LOCALES, [code])
    return ", ".join(LANGUAGES)


def _physics() -> str:
    from physics.engine.motion import Moving
    from physics.engine.worker import WORKER
    from physics.pieces.geometry import resting_pose
    from physics.table.table import Table
    from rules.events import Kind, Piece

    table, cube = Table({}), Piece(Kind.CUBE, 0)
    table.open_line = WORKER.open_line
    table.launch(Moving(cube, resting_pose(Kind.CUBE, 0, 0, 50)))
    table.run_to_rest()
    if abs(table.poses[cube].z - resting_pose(Kind.CUBE, 0, 0).z) > 0.1:
        raise FindingError("a cube that was dropped doesn't lie on the table")
    return "a cube was dropped, in the second process"


def _pads() -> str:
    from scenes.input.controllers import Controllers, Press
    from scenes.input.pads import Pads, Unplugged
    from scenes.input.virtual_pad import VirtualPad

    pads, heard = Pads(Controllers()), list[Press | Unplugged]()
    try:
        pads.poll(has_focus=True)
        real = [pad.name for pad in pads.all]
        virtual = VirtualPad(pads.sdl, lambda: heard.extend(pads.poll(has_focus=True)))
        virtual.tap("a")
        virtual.unplug()
    finally:
        pads.close()
    if [each.down for each in heard if isinstance(each, Press) and each.name == "a"] != [
        True,
        False,
    ]:
        raise FindingError("a virtual pad's button wasn't heard")
    return f"a virtual one works; plugged in: {', '.join(real) or 'none'}"


def _pictures() -> str:
    from PIL import Image

    kinds = ("JPEG", "GIF")
    for kind in kinds:
        file = io.BytesIO()
        Image.new("RGB", (8, 8)).save(file, kind)
        Image.open(file).load()
    return f"{', '.join(kinds)} can be saved"


def _sound() -> str:
    from scenes.engine.sound_output import SoundOutput

    output = SoundOutput()
    output.close()
    return "a device was found" if output.is_open else "there is no device, so play is silent"
