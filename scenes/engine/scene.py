"""One thing on show. Its nodes, panels, animations and keys are its own, and go when it goes."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from panda3d.core import NodePath, Vec3
from PIL import Image

from assets.sounds import VOICE_PITCHES, Sound
from match.setup import Colour
from rules.text import is_harmless
from scenes.engine.camera import CameraRig, Position
from scenes.engine.host import Host
from scenes.engine.speaker import Note, impact_note
from scenes.engine.tweens import Tweens
from scenes.input.actions import KeyAction
from scenes.input.clipboard import pasted_text
from scenes.input.controllers import SECOND_SET, STEERING, Buttons, Controller, Press
from scenes.input.events import Event, FocusLost, Key, Paste, Pointer, PointerPhase, Typed
from scenes.input.pad import Pad
from scenes.ui.controls import Button
from scenes.ui.interface import Interface
from scenes.ui.letters import LetterBoard
from scenes.ui.pane_layout import interface_scale

if TYPE_CHECKING:
    from physics.pieces.layout import Layout

ORBIT_DEG_PER_UNIT = 0.3
ORBIT_DEG_PER_S = 90.0
PAN_UNITS_PER_S = 520.0
_MOVES = (KeyAction.PLUNDER, KeyAction.FIGHT, KeyAction.BRIBE, KeyAction.HIRE)
_PLAYING = (*STEERING, KeyAction.TURN_LEFT, KeyAction.TURN_RIGHT, KeyAction.TIP, KeyAction.NEXT)


class Scene:
    """Subclasses override `update` and the `on_` methods, none of which need `super()`."""

    # Whether letting go outside the window ends a gesture, rather than cancelling it.
    releases_outside = False
    # Whether a board hides all of the table's middle.
    covers_table = False

    def __init__(self, app: Host) -> None:
        self.app = app
        self.root: NodePath = NodePath(type(self).__name__)
        self.ui = Interface(self.play, self.interrupt)
        self.camera = CameraRig(app.scenery)
        self.tweens = Tweens()
        self.age_s = 0.0
        # Called after each frame's update, even while a dialog is open.
        self.each_frame: list[Callable[[], None]] = []
        # While players may join, it is offered each press first, and says whether it took it.
        self.joining: Callable[[Press], bool] | None = None
        self._held_keys: dict[tuple[Buttons, str], KeyAction | None] = {}
        # The others play on, while this one moves among the buttons.
        self.at_the_buttons: Controller = app.controllers.mouse
        # The buttons that went down on the table, by whether they are the secondary one.
        self._held_buttons: set[bool] = set()
        # The press that began a drag of the camera, moved along with the pointer.
        self._drag: Pointer | None = None
        self._fit_window()

    def on_open(self) -> None:
        """The scene has taken over."""

    def update(self, dt_s: float) -> None:
        """Each frame. Call `self.app.redraw()` on moving a node, unless a tween moved it."""

    def on_pointer(self, event: Pointer) -> None:
        """Every PRESS is followed by a RELEASE or a CANCEL."""

    def on_action(self, action: KeyAction) -> None:
        """A key went down."""

    def on_action_end(self, action: KeyAction) -> None:
        """That key came up."""

    def on_second_button(self) -> None:
        """Of a pad, or of the second set of keys."""
        self.ui.action(KeyAction.BUTTONS)

    def on_unplugged(self, seats: Sequence[Colour]) -> None:
        """A pad has gone, which those seats had. Whatever was in hand has been put down."""

    def listens_to(self, device: Controller) -> bool:
        """Whether it may play now. Any may pause, and work a dialog."""
        return device in self.app.controllers.sharing

    def on_interrupt(self) -> None:
        """Focus was lost or a dialog opened. Keys that were down get no `on_action_end`."""

    def on_save(self) -> None:
        """Ctrl+S, or Cmd+S, was pressed."""

    def on_shortcut(self, letter: str, *, repeat: bool) -> bool:
        """It was pressed with Ctrl, or Cmd. Says whether that meant anything here."""
        return False

    def point_under(self, x: float, y: float) -> Vec3 | None:
        """Of any piece that is at that pixel, for the camera to zoom in on."""
        return None

    def rescue(self) -> list[str]:
        """After an unexpected error. Gives sentences that say what has been saved, and where."""
        return []

    def on_close(self) -> None:
        """The scene is about to go."""

    @property
    def layout(self) -> "Layout":
        """The pieces that are on its table."""
        return ()

    def held(self, action: KeyAction) -> bool:
        return action in self._held_keys.values()

    def axis(self, negative: KeyAction, positive: KeyAction) -> int:
        return self.held(positive) - self.held(negative)

    def key(self, action: KeyAction) -> str:
        """The name of the action's key, for a hint."""
        return self.app.controllers.shared.label(action, self.app.keymap)

    def play(self, sound: Sound, at: Position | None = None, loudness: float = 0.6) -> None:
        self.app.speaker.play(Note(sound, loudness, pan=self._pan(at)))

    def squeak(self, sound: Sound, colour: Colour, at: Position | None = None) -> None:
        """In the voice of that colour's imp."""
        self.app.speaker.play(Note(sound, 0.4, VOICE_PITCHES[colour], self._pan(at)))

    def play_impact(
        self, speed_mm_s: float, at: Position, pitch: float = 1.0, sound: Sound = Sound.KNOCK
    ) -> None:
        """`pitch` is lower for a larger thing."""
        self.app.speaker.play(impact_note(speed_mm_s, self._pan(at), pitch, sound))

    def photograph(self, tallest_px: float = math.inf) -> Image.Image:
        """The table as it is now, with no panels."""
        self.camera.apply()
        return self.app.window.screenshot(
            bare=True, zoom=min(tallest_px / self.app.window.size[1], 1)
        )

    def handle(self, event: Event | Press) -> None:
        match event:
            case Press():
                self._press(event)
            case Pointer():
                self._pointer(event)
            case Key():
                self._key(event)
            case Typed(letter) if is_harmless(letter):
                self.ui.write(letter)
            case Paste() if self.ui.entry:
                self.ui.write(re.sub(r"\s+", " ", pasted_text().strip(), flags=re.ASCII))
            case FocusLost():
                self.ui.pointer(Pointer(PointerPhase.CANCEL, -1, -1))
                self.interrupt()

    def interrupt(self) -> None:
        """Ends whatever the pointer and the keys were in the middle of."""
        self._held_keys.clear()
        self._note_held()
        if self._drag and not self._drag.secondary:
            # The game never heard that press.
            self._held_buttons.discard(False)
        self._drag = None
        while self._held_buttons:
            self.on_pointer(
                Pointer(
                    PointerPhase.CANCEL, *self.app.controllers.mouse.place, self._held_buttons.pop()
                )
            )
        self.on_interrupt()

    def tick(self, dt_s: float) -> None:
        self.age_s += dt_s
        self._fit_window()
        turn = ORBIT_DEG_PER_S * dt_s
        heading = self.axis(KeyAction.ORBIT_LEFT, KeyAction.ORBIT_RIGHT)
        pitch = self.axis(KeyAction.ORBIT_DOWN, KeyAction.ORBIT_UP)
        zoom = self.axis(KeyAction.ZOOM_OUT, KeyAction.ZOOM_IN)
        if (self.held(KeyAction.PAN) or self.app.shift_down) and (heading or pitch):
            step_px = PAN_UNITS_PER_S * self.ui.scale * dt_s
            self.camera.pan(-heading * step_px, pitch * step_px)
        elif heading or pitch or zoom:
            self.camera.orbit(heading * turn, pitch * turn / 2, 3 ** (zoom * dt_s))
        if self.tweens.busy:
            self.app.redraw()
        self.tweens.update(dt_s * self.pace)
        self.camera.update(dt_s * self.pace)
        self.update(dt_s)
        for follow in self.each_frame:
            follow()
        self.ui.age_toasts(dt_s)

    @property
    def pace(self) -> float:
        """How fast animations and the camera run."""
        return 1.0

    def _fit_window(self) -> None:
        settings, size = self.app.settings, self.app.window.size
        self.ui.scale = interface_scale(size, settings.text_size)
        self.camera.reduced_motion = settings.reduced_motion
        self.camera.fit_window(size, self.ui.scale)

    def _pan(self, at: Position | None) -> float:
        return 0.0 if at is None else 2 * self.camera.to_screen(at).x / self.app.window.size[0] - 1

    def _pointer(self, event: Pointer) -> None:
        width, height = self.app.window.size
        inside = 0 <= event.x < width and 0 <= event.y < height
        if event.phase is PointerPhase.RELEASE and not (inside or self.releases_outside):
            event = replace(event, phase=PointerPhase.CANCEL)
        if not self._held_buttons and self.ui.pointer(event):
            return
        if event.phase is PointerPhase.PRESS:
            self._held_buttons.add(event.secondary)
        elif event.phase in (PointerPhase.RELEASE, PointerPhase.CANCEL):
            if event.secondary not in self._held_buttons:
                return
            self._held_buttons.remove(event.secondary)
        if self._steer_camera(event) or self.ui.dialogs:
            return
        if event.is_click:
            self.tweens.skip()
        self.on_pointer(event)

    def _steer_camera(self, event: Pointer) -> bool:
        """Says whether the camera took the event, so that the game must not hear of it."""
        drag = self._drag
        if event.phase is PointerPhase.WHEEL:
            self.camera.zoom_at(
                event.x, event.y, 1.12**event.wheel, self.point_under(event.x, event.y)
            )
            return True
        if event.phase is PointerPhase.MOVE:
            if drag:
                self._drag_camera(drag, event)
            return drag is not None
        if event.phase is PointerPhase.PRESS:
            wanted = event.secondary or self.held(KeyAction.PAN)
            if wanted and not drag and not self.camera.held:
                self._drag = event
                return not event.secondary
        elif drag and drag.secondary == event.secondary:
            self._drag = None
            return not event.secondary
        return False

    def _drag_camera(self, drag: Pointer, to: Pointer) -> None:
        self._drag = replace(drag, x=to.x, y=to.y)
        right_px, down_px = to.x - drag.x, to.y - drag.y
        if drag.middle or not drag.secondary or self.held(KeyAction.PAN):
            self.camera.pan(right_px, down_px)
        else:
            rate = ORBIT_DEG_PER_UNIT * self.app.settings.pointer_sensitivity / self.ui.scale
            self.camera.orbit(-right_px * rate, down_px * rate)

    def _action_of(self, event: Key) -> KeyAction | None:
        if event.shortcut == "z":
            return KeyAction.REDO if self.app.shift_down else KeyAction.UNDO
        return KeyAction.REDO if event.shortcut == "y" else self.app.keymap.action(event.name)

    def _key(self, event: Key) -> None:
        controllers, action = self.app.controllers, self._action_of(event)
        if not event.down:
            for keys in (controllers.keyboard, controllers.second_keys):
                self._press(Press(keys, event.name, action, down=False))
            return
        is_free = not (self.ui.dialogs or self.ui.entry)
        if event.shortcut and is_free and self.on_shortcut(event.shortcut, repeat=event.repeat):
            return
        if event.shortcut == "a":
            self.ui.select_all()
        elif event.shortcut == "s" and not (event.repeat or self.ui.dialogs):
            self.on_save()
        # In a text box, letters are letters.
        if self.ui.entry and (
            len(event.name) == 1 or event.name == "space" or self.ui.edit(event.name)
        ):
            return
        if action in SECOND_SET and not event.shortcut:
            second = Press(
                controllers.second_keys, event.name, SECOND_SET[action], True, event.repeat
            )
            if controllers.second_keys.is_in_use:
                self._press(second)
                return
            if self._joins(second):
                return
        if action:
            self._press(Press(controllers.keyboard, event.name, action, True, event.repeat))

    def _joins(self, press: Press) -> bool:
        return bool(self.joining and not press.repeat and self.joining(press))

    def _press(self, press: Press) -> None:
        controllers, (device, name, action, down, repeat) = self.app.controllers, press
        controllers.sender = device
        if not down:
            ended = self._held_keys.pop((device, name), None)
            self._note_held()
            if ended and not self.ui.dialogs:
                self.on_action_end(ended)
            return
        if self._joins(press) or not self._may(press):
            return
        if action in STEERING:
            controllers.note_steering(device)
        if self._works_the_buttons(press) or repeat:
            return
        if action is None:
            self.on_second_button()
            return
        if self.app.obey(action) or (self.ui.dialogs and self.ui.dialogs[-1].veiled):
            return
        self._held_keys[device, name] = action
        self._note_held()
        if action is KeyAction.RESET_VIEW:
            self.camera.reset()
        elif action is KeyAction.CONFIRM:
            self.tweens.skip()
        if not self.ui.dialogs:
            self.on_action(action)

    def _may(self, press: Press) -> bool:
        """Out of its turn, the keyboard still has the camera and the buttons."""
        device, action = press.device, press.action
        if self.ui.dialogs or self.listens_to(device) or action is KeyAction.CANCEL:
            return True
        is_at_the_buttons = bool(self.ui.focused) and device is self.at_the_buttons
        return device is self.app.controllers.keyboard and (
            is_at_the_buttons or action not in _PLAYING
        )

    def _works_the_buttons(self, press: Press) -> bool:
        ui, (device, _name, action, _down, repeat) = self.ui, press
        if ui.focused and not (ui.dialogs or ui.entry) and device is not self.at_the_buttons:
            return False
        self.at_the_buttons = device
        if isinstance(device, Pad) and action is KeyAction.CONFIRM and ui.entry:
            LetterBoard(ui, ui.entry)
            return True
        action = action or (KeyAction.CANCEL if ui.has_keyboard else None)
        button = ui.controls.get(ui.focused or "")
        if action is KeyAction.CONFIRM and isinstance(button, Button) and button.action in _MOVES:
            # What follows is chosen on the table.
            ui.focused = None
            return ui.action(button.action, repeat=repeat)
        return bool(action and ui.action(action, backward=self.app.shift_down, repeat=repeat))

    def _note_held(self) -> None:
        controllers, held = self.app.controllers, self._held_keys.items()
        for device in controllers.with_buttons:
            device.note_held([action for (each, _name), action in held if each is device])
        controllers.share()
