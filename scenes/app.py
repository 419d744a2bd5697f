"""The running program: one window, one stage, and one scene at a time."""

import gc
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from panda3d.core import RenderState, TransformState
from PIL import Image

from assets.language import _, explain, system_language, use_language
from match.settings import Quality, Settings, SettingsFile
from scenes.actions import Action, Keymap
from scenes.events import Event, FocusLost, Key, Phase, Place, Pointer
from scenes.frame_pace import STILL_S, FramePace
from scenes.scene import Scene
from scenes.speaker import Speaker
from scenes.stage import Stage
from scenes.ui.widgets import Tone
from scenes.window import USUAL_SIZE, Window

# After a stall, time goes on from where it was rather than jumping.
LONGEST_FRAME_S = 0.1
SHORTEST_FRAME_S = 1 / 120
IDLE_FRAME_S = 1 / 50
# Nothing tells us when another window has rubbed ours out.
REFRESH_S = 4.0


class App:
    def __init__(self, home: Path, size: tuple[int, int] = USUAL_SIZE) -> None:
        self.home = home
        self.window = Window(size)
        self.stage = Stage(self.window)
        self.speaker = Speaker()
        self.keymap = Keymap({})
        self.running = True
        self.shift_down = False
        self.pointer: Place = (0, 0)
        # If set, it takes the next key that goes down, in place of the scene.
        self.key_catcher: Callable[[str], None] | None = None
        self._settings_file = SettingsFile(home)
        self._next_scene: Scene | None = None
        self._draw_in_s = 0.0
        self._pace = FramePace()
        self._warnings: list[str] = []
        self._apply_settings(None)
        self.scene = Scene(self)
        if self._settings_file.trouble:
            self.warn(explain(self._settings_file.trouble))

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    def change_settings(self, settings: Settings) -> None:
        before = self.settings
        if settings != before:
            try:
                self._settings_file.save(settings)
            except OSError as error:
                self.warn(_("Your settings can't be saved: {cause}").format(cause=error.strerror))
            self._apply_settings(before)

    def record_best(self, name: str, value: float) -> bool:
        """Keeps a personal best in `settings.bests`, and says whether it is a new one."""
        better = value > self.settings.bests.get(name, 0)
        if better:
            self.change_settings(replace(self.settings, bests=self.settings.bests | {name: value}))
        return better

    def show(self, scene: Scene) -> None:
        """The scene takes over before the next event or frame."""
        if self._next_scene is not None:
            self._next_scene.on_close()
        self._next_scene = scene

    def warn(self, text: str) -> None:
        """Tells the player, whichever scene is on show."""
        self._warnings.append(text)

    def redraw(self, within_s: float = 0.0) -> None:
        """Frames are drawn only when asked for. A gentle pulse can ask for few of them."""
        self._draw_in_s = min(self._draw_in_s, within_s)

    def obey(self, action: Action) -> bool:
        """The keys that work everywhere. Says whether it was one."""
        if action is Action.MUTE:
            self.change_settings(replace(self.settings, muted=not self.settings.muted))
            self.scene.ui.toast(_("Sound is off") if self.settings.muted else _("Sound is on"))
        elif action is Action.FULL_SCREEN:
            self.change_settings(replace(self.settings, full_screen=not self.settings.full_screen))
        return action in (Action.MUTE, Action.FULL_SCREEN)

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        before = time.perf_counter()
        while self.running:
            start = time.perf_counter()
            self.take_events()
            self.advance(min(start - before, LONGEST_FRAME_S))
            frame_s = SHORTEST_FRAME_S if self.draw_if_due() else IDLE_FRAME_S
            time.sleep(max(start + frame_s - time.perf_counter(), 0))
            before = start

    def take_events(self) -> list[Event]:
        self._change_scene()
        events = self.window.poll()
        if self.window.is_closed or self.window.close_requested:
            self.quit()
            return []
        for event in events:
            self.handle(event)
        return events

    def advance(self, dt_s: float) -> None:
        self._change_scene()
        self._draw_in_s -= dt_s
        self.scene.tick(dt_s)
        self._change_scene()
        while self._warnings:
            self.scene.ui.toast(self._warnings.pop(0), Tone.WARNING)
        self._refresh()
        self.speaker.update()
        # Panda3D's own task loop would do this housekeeping.
        TransformState.garbage_collect()
        RenderState.garbage_collect()

    def handle(self, event: Event) -> None:
        if isinstance(event, Pointer):
            self.pointer = (event.x, event.y)
            if event.phase is Phase.PRESS:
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
        # The next event must meet the screen that this one led to.
        self._change_scene()
        self._refresh()
        self.redraw()

    def draw_if_due(self) -> bool:
        due = self.running and (self._draw_in_s <= 0 or self.window.exposed)
        if due:
            began_s = time.perf_counter()
            smooth = self._pace.can_be_smooth(began_s)
            self.stage.set_smooth(smooth)
            self.window.draw()
            self.stage.set_smooth(True)
            self._pace.note_frame(began_s, time.perf_counter(), smooth=smooth)
            self._draw_in_s = REFRESH_S if smooth else 2 * STILL_S
        return due

    def photograph(self) -> Image.Image:
        """The table as it is now, with no panels."""
        self.scene.camera.apply()
        return self.window.screenshot(bare=True)

    def close(self) -> None:
        self.running = False
        self.show(Scene(self))
        try:
            self._change_scene()
        finally:
            self.speaker.close()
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
            new.root.reparent_to(self.stage.root)
            new.ui.root.reparent_to(self.window.overlay)
        # A scene and its panels refer to each other, and would keep their textures for long.
        del old
        gc.collect()
        self.redraw()
        self._refresh()

    def _apply_settings(self, before: Settings | None) -> None:
        settings = self.settings
        use_language(settings.language or system_language())
        self.keymap = Keymap(settings.keys)
        self.speaker.volume = 0 if settings.muted else settings.volume
        if before is None or settings.quality != before.quality:
            self.stage.set_quality(settings.quality or Quality.NORMAL)
        if before is None or settings.full_screen != before.full_screen:
            self.window.set_full_screen(settings.full_screen)
        self.redraw()
