"""What the running program offers a scene: the window, sound, settings, and ways to leave."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from assets.language import _, explain, system_language, use_language
from assets.names import quality_name
from match.files.kept_file import KeptFile
from match.settings import Quality, Settings, SettingsFile
from rules.errors import ToppletopError
from scenes.engine.placement import kept_area
from scenes.engine.scenery import Scenery
from scenes.engine.speaker import Speaker
from scenes.engine.window import Window
from scenes.input.actions import KeyAction, Keymap
from scenes.input.controllers import Controllers
from scenes.ui.widgets import Tone

if TYPE_CHECKING:
    from physics.pieces.layout import Layout

K = TypeVar("K", bound=KeptFile[Any])


class Destination:
    """A small value that says where a scene wants to go. The navigator builds what is there."""


class Host(ABC):
    def __init__(self, home: Path, size: tuple[int, int] | None) -> None:
        """With no `size`, the window is where the player left it."""
        self.home = home
        self.window = Window(size, None if size else kept_area(home))
        self.scenery = Scenery(self.window)
        self.speaker = Speaker()
        self.keymap = Keymap({})
        self.running = True
        self.shift_down = False
        self.controllers = Controllers()
        # Pieces that can be pasted on any table.
        self.copied: Layout = ()
        # If set, it takes the next key that goes down, in place of the scene.
        self.key_catcher: Callable[[str], None] | None = None
        self._settings_file = SettingsFile(home)
        self._unsaved: set[KeptFile[Any]] = set()
        self._draw_in_s = 0.0
        self._can_draw = True
        self._notices: list[tuple[str, Tone]] = []
        self._apply_settings(None)
        self.look_after(self._settings_file)

    @abstractmethod
    def go(self, destination: Destination) -> None:
        """If it can't be reached, the player is told why, and the scene stays."""

    @property
    @abstractmethod
    def is_leaving(self) -> bool:
        """Whether another scene is about to take over."""

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    def change_settings(self, settings: Settings) -> None:
        before = self.settings
        if settings != before:
            self._settings_file.keep(settings)
            self._apply_settings(before)
            self.look_after(self._settings_file)

    def reload_settings(self) -> None:
        before, self._settings_file = self.settings, self.kept(SettingsFile)
        self._apply_settings(before)

    def kept(self, kind: Callable[[Path], K]) -> K:
        """Opens that file of the player's, unless it is open with changes still to be saved."""
        file = kind(self.home)
        file = next((each for each in self._unsaved if isinstance(each, type(file))), file)
        self.look_after(file)
        return file

    def look_after(self, file: KeptFile[Any]) -> None:
        """After any change to it. Tells its warnings, and goes on trying if it isn't saved."""
        self.warn_of(*file.warnings)
        file.warnings.clear()
        (self._unsaved.add if file.is_unsaved else self._unsaved.discard)(file)

    def try_saving_again(self) -> None:
        before = self.settings
        for file in list(self._unsaved):
            file.try_saving()
            self.look_after(file)
        if self.settings != before and self.running:
            self._apply_settings(before)

    def record_best(self, name: str, value: float) -> bool:
        """Keeps a personal best in `settings.bests`, and says whether it is a new one."""
        better = value > self.settings.bests.get(name, 0)
        if better:
            self.change_settings(replace(self.settings, bests=self.settings.bests | {name: value}))
        return better

    def warn(self, text: str) -> None:
        """Tells the player, whichever scene is on show."""
        self._notices.append((text, Tone.WARNING))

    def warn_of(self, *troubles: ToppletopError) -> None:
        for trouble in troubles:
            self.warn(explain(trouble))

    def redraw(self, within_s: float = 0.0) -> None:
        """Frames are drawn only when asked for. A gentle pulse can ask for few of them."""
        self._draw_in_s = min(self._draw_in_s, within_s)

    def obey(self, action: KeyAction) -> bool:
        """The keys that work everywhere. Says whether it was one."""
        if action is KeyAction.MUTE:
            self.change_settings(replace(self.settings, muted=not self.settings.muted))
            text = _("Sound is off") if self.settings.muted else _("Sound is on")
            self._notices.append((text, Tone.DARK))
        elif action is KeyAction.FULL_SCREEN:
            self.change_settings(replace(self.settings, full_screen=not self.settings.full_screen))
        return action in (KeyAction.MUTE, KeyAction.FULL_SCREEN)

    def lower_quality_if_failed(self) -> None:
        """The choice is saved, so that the player is told once, and the settings show the truth."""
        wanted = self.settings.quality or Quality.NORMAL
        lower = list(Quality)[: list(Quality).index(wanted)]
        while lower and not self.scenery.can_draw():
            self.change_settings(replace(self.settings, quality=lower.pop()))
        quality = self.settings.quality or wanted
        could_draw, self._can_draw = self._can_draw, self.scenery.can_draw()
        if could_draw and not self._can_draw:
            self.warn(_("This computer can't draw the table. A newer graphics driver may help."))
        elif quality is not wanted:
            text = _("This computer can't draw that picture, so it is now set to “{name}”.")
            self.warn(text.format(name=quality_name(quality)))

    def quit(self) -> None:
        self.running = False

    def _map_keys(self) -> None:
        self.keymap = Keymap(self.settings.keys, self.window.reader.layout)

    def _apply_settings(self, before: Settings | None) -> None:
        settings = self.settings
        use_language(settings.language or system_language())
        self._map_keys()
        self.speaker.volume = 0 if settings.muted else settings.volume
        self.speaker.music_volume = settings.music_volume
        if before is None or settings.quality != before.quality:
            self.scenery.set_quality(settings.quality or Quality.NORMAL)
        if before is None or settings.full_screen != before.full_screen:
            self.window.set_full_screen(settings.full_screen)
        self.redraw()
