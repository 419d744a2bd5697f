"""The running program: its loop, and one scene at a time."""

import gc
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from pathlib import Path

from panda3d.core import RenderState, TransformState

from assets.language import explain
from match.files.storage import tidy_up
from rules.errors import ToppletopError
from scenes.background import Queue, start, use_spare_time
from scenes.engine.frame_pace import STILL_S, FramePace
from scenes.engine.host import Destination, Host
from scenes.engine.placement import keep_area
from scenes.engine.progress import AbandonedError
from scenes.engine.scene import Scene
from scenes.input.controllers import Press
from scenes.input.events import Event, FocusLost, Key, Pointer, PointerPhase
from scenes.input.pads import Pads, Unplugged
from scenes.input.sdl import load_sdl

# After a stall, time goes on from where it was rather than jumping.
LONGEST_FRAME_S = 0.1
# The screen sets the pace, if the driver lets it. A limit near its rate would make frames miss it.
SHORTEST_FRAME_S = 1 / 400
IDLE_FRAME_S = 1 / 50
MINIMISED_FRAME_S = 0.2
# Nothing tells us when another window has rubbed ours out.
REFRESH_S = 4.0
SAVE_AGAIN_S = 3.0


class App(Host):
    def __init__(
        self,
        home: Path,
        size: tuple[int, int] | None,
        build_scene: Callable[[Host, Destination], Scene],
    ) -> None:
        tidy_up(home)
        super().__init__(home, size)
        self.scene = Scene(self)
        self._build_scene = build_scene
        self._next_scene: Scene | None = None
        self._pace = FramePace()
        self._keeps_area = size is None
        self.window.before_drawing = lambda: self.scene.ui.load_textures()
        self._save_again_in_s = SAVE_AGAIN_S
        self.pads: Pads | None = None
        self._sdl: Future[object] | None = None
        self._lacks_sdl = False

    @property
    def has_opened(self) -> bool:
        """Whether a first scene has been shown."""
        return type(self.scene) is not Scene

    @property
    def is_leaving(self) -> bool:
        return self._next_scene is not None

    def go(self, destination: Destination) -> None:
        try:
            self.show(self._build_scene(self, destination))
        except AbandonedError:
            if not self.has_opened:
                self.quit()
        except ToppletopError as error:
            if not self.has_opened:
                raise
            self.scene.ui.refuse(explain(error))

    def show(self, scene: Scene) -> None:
        """The scene takes over before the next event or frame."""
        if self._next_scene is not None:
            self._next_scene.on_close()
        self._next_scene = scene

    def run(self) -> None:
        before = time.perf_counter()
        while self.running:
            began = time.perf_counter()
            self.take_events()
            if self.window.is_minimised:
                self.speaker.pause()
                time.sleep(MINIMISED_FRAME_S)
                before = time.perf_counter()
                continue
            self.advance(min(began - before, LONGEST_FRAME_S))
            frame_s = SHORTEST_FRAME_S if self.draw_if_due() else IDLE_FRAME_S
            # Importing SDL takes several frames' time.
            self._sdl = self._sdl or (
                start(Queue.THOUGHTS, load_sdl) if self.settings.pads else None
            )
            if self._sdl and self._sdl.done():
                self.start_pads()
            time.sleep(max(began + frame_s - time.perf_counter(), 0))
            before = began

    def start_pads(self) -> None:
        """If they are wanted. Without SDL everything else works, and the doctor says why."""
        if self.settings.pads and not (self.pads or self._lacks_sdl):
            try:
                self.pads = Pads(self.controllers)
            except (ImportError, RuntimeError):
                self._lacks_sdl = True

    def take_events(self) -> list[Event]:
        self._change_scene()
        events = self.window.poll()
        if self.window.is_closed or self.window.close_requested:
            self.quit()
            return []
        if self.keymap.layout is not self.window.reader.layout:
            self._map_keys()
        for event in events:
            self.handle(event)
        if self.pads:
            self._hear(self.pads.poll(has_focus=self.window.has_focus))
        if self.pads and not self.settings.pads:
            pads, self.pads = self.pads, None
            self._hear(pads.close())
        return events

    def _hear(self, events: Iterable[Press | Unplugged]) -> None:
        for event in events:
            if isinstance(event, Press):
                self.handle(event)
                continue
            controllers = self.controllers
            was_in_use = event.pad is controllers.latest or event.pad.cursor is not None
            if (seats := controllers.forget(event.pad)) or was_in_use:
                self.scene.interrupt()
                self.scene.on_unplugged(seats)

    def advance(self, dt_s: float) -> None:
        self._change_scene()
        self._draw_in_s -= dt_s
        self._hear(self.pads.advance(dt_s) if self.pads else ())
        self.scene.tick(dt_s)
        self._change_scene()
        self._save_again_in_s -= dt_s
        if self._save_again_in_s <= 0:
            self._save_again_in_s = SAVE_AGAIN_S
            self.try_saving_again()
        while self._notices:
            self.scene.ui.toast(*self._notices.pop(0))
        self._refresh()
        self.speaker.update(dt_s)
        # Panda3D's own task loop would do this housekeeping.
        TransformState.garbage_collect()
        RenderState.garbage_collect()
        use_spare_time()

    def handle(self, event: Event | Press) -> None:
        if isinstance(event, Pointer):
            self.controllers.note_pointer(event)
            if event.phase is PointerPhase.PRESS:
                self.key_catcher = None
        elif isinstance(event, FocusLost):
            self.shift_down = False
        elif isinstance(event, Key) and event.name == "shift":
            self.shift_down = event.down
        if isinstance(event, Key) and event.down and self.key_catcher:
            catcher, self.key_catcher = self.key_catcher, None
            catcher(event.name)
        else:
            self.scene.handle(event)
        # The next event must meet the screen that this one led to. A move leads to none.
        if not (isinstance(event, Pointer) and event.phase is PointerPhase.MOVE):
            self._change_scene()
            self._refresh()
        self.redraw()

    def draw_if_due(self) -> bool:
        due = self.running and (self._draw_in_s <= 0 or self.window.exposed)
        if due:
            self.lower_quality_if_failed()
            began_s = time.perf_counter()
            smooth = self._pace.can_be_smooth(began_s)
            self.scenery.set_smooth(smooth)
            self.window.draw()
            self.scenery.set_smooth(True)
            self._pace.note_frame(began_s, time.perf_counter(), smooth=smooth)
            self._draw_in_s = REFRESH_S if smooth else 2 * STILL_S
        return due

    def close(self) -> None:
        self.running = False
        self.show(Scene(self))
        try:
            self._change_scene()
        finally:
            self.try_saving_again()
            if self._keeps_area:
                keep_area(self.home, self.window.area)
            self.speaker.close()
            if self.pads:
                self.pads.close()
                self.pads = None
            self.window.close()

    def _refresh(self) -> None:
        if self.scene.camera.apply() | self.scene.ui.refresh(self.window.size):
            self.redraw()

    def _change_scene(self) -> None:
        if self._next_scene is None:
            return
        old, new, self._next_scene = self.scene, self._next_scene, None
        try:
            old.on_close()
        finally:
            old.root.detach_node()
            old.ui.root.detach_node()
            self.scene, self.key_catcher = new, None
            self.controllers.begin_scene()
            new.root.reparent_to(self.scenery.root)
            self.scenery.room.show_middle(not new.covers_table)
            new.ui.root.reparent_to(self.window.overlay)
        # A scene and its panels refer to each other, and would keep their textures for long.
        del old
        gc.unfreeze()
        gc.collect()
        new.on_open()
        self.redraw()
        self._refresh()
        # Searching all that stays until the next scene would cost some frame 30 ms.
        gc.freeze()
