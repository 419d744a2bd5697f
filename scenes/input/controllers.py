"""A player's controller: a cursor, axes and buttons. A gesture can't tell which device it has."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from panda3d.core import Vec2

from assets.language import _
from match.setup import Colour
from scenes.input.actions import KeyAction, Keymap
from scenes.input.events import Place, Pointer, PointerPhase

FINE_SHARE = 0.25
# These keys take over from the mouse. The others only help whichever is in use.
STEERING = (KeyAction.LEFT, KeyAction.RIGHT, KeyAction.UP, KeyAction.DOWN, KeyAction.CONFIRM)

# What each key of the second set usually means, and what it means to that player.
SECOND_SET = {
    KeyAction.ORBIT_UP: KeyAction.UP,
    KeyAction.ORBIT_LEFT: KeyAction.LEFT,
    KeyAction.ORBIT_DOWN: KeyAction.DOWN,
    KeyAction.ORBIT_RIGHT: KeyAction.RIGHT,
    KeyAction.FIGHT: KeyAction.CONFIRM,
    KeyAction.HIRE: None,
}


class Worked(Protocol):
    """What a controller works: a gesture."""

    is_engaged: bool
    idle_s: float

    @property
    def holds_camera(self) -> bool: ...
    def hint(self) -> str: ...
    def note_cursor(self) -> None: ...
    def button(self, *, down: bool) -> None: ...
    def on_action(self, action: KeyAction) -> None: ...
    def second_button(self) -> None: ...

    def cancel(self) -> None: ...


class Controller:
    def __init__(self) -> None:
        # In pixels. With none, the axes steer.
        self.cursor: Vec2 | None = None
        # To the right and upward, each from -1 to 1; and a third, anticlockwise.
        self.axes = Vec2(0, 0)
        self.twist = 0.0
        self.is_fine = False

    @property
    def fineness(self) -> float:
        return FINE_SHARE if self.is_fine else 1.0

    def rumble(self, strength: float) -> None:
        """From 0 to 1. Only a pad can."""

    def title(self, keymap: Keymap) -> str:
        return _("Mouse")

    def label(self, action: KeyAction, keymap: Keymap) -> str:
        """Of its button for that, for a hint."""
        return keymap.label(action)

    def steering(self, keymap: Keymap) -> str:
        """What works its axes, in the middle of a sentence."""
        return _("the arrow keys")


class Mouse(Controller):
    cursor: Vec2

    def __init__(self) -> None:
        super().__init__()
        self.cursor = Vec2(0, 0)
        self.has_clicked = False

    @property
    def place(self) -> Place:
        return round(self.cursor.x), round(self.cursor.y)

    def work(self, gesture: Worked, event: Pointer) -> None:
        if event.phase is PointerPhase.MOVE:
            gesture.note_cursor()
        elif event.phase is PointerPhase.CANCEL or (event.secondary and gesture.is_engaged):
            gesture.cancel()
        elif not event.secondary:
            gesture.button(down=event.phase is PointerPhase.PRESS)


class Buttons(Controller):
    """A set of keys, or a pad. It has a cursor only while a scene lends it one."""

    def title(self, keymap: Keymap) -> str:
        return _("Arrow keys")

    def work(self, gesture: Worked, action: KeyAction, *, down: bool = True) -> None:
        gesture.idle_s = 0.0
        if action is KeyAction.CONFIRM:
            gesture.button(down=down)
        elif down:
            gesture.on_action(action)

    def note_held(self, actions: Collection[KeyAction | None]) -> None:
        def axis(less: KeyAction, more: KeyAction) -> int:
            return (more in actions) - (less in actions)

        self.axes = Vec2(axis(KeyAction.LEFT, KeyAction.RIGHT), axis(KeyAction.DOWN, KeyAction.UP))
        self.twist = axis(KeyAction.TURN_RIGHT, KeyAction.TURN_LEFT)
        self.is_fine = KeyAction.FINE in actions


class SecondKeys(Buttons):
    """W A S D, with F and G. They have their usual meanings until somebody takes them up."""

    def __init__(self) -> None:
        super().__init__()
        self.is_in_use = False

    def title(self, keymap: Keymap) -> str:
        return " ".join(map(keymap.label, list(SECOND_SET)[:4]))

    def label(self, action: KeyAction, keymap: Keymap) -> str:
        if action in (KeyAction.TIP, KeyAction.NEXT, KeyAction.CANCEL):
            return keymap.label(KeyAction.HIRE)
        return keymap.label(next((k for k in SECOND_SET if SECOND_SET[k] is action), action))

    def steering(self, keymap: Keymap) -> str:
        return self.title(keymap)


class Press(NamedTuple):
    """With no action it is the second button, which does whatever is most wanted."""

    device: Buttons
    # Which of the device's buttons it is.
    name: str
    action: KeyAction | None
    down: bool = True
    repeat: bool = False


class Controllers:
    """Every device's, and whose each is. `shared` is any of those that are `sharing`."""

    def __init__(self) -> None:
        self.mouse, self.keyboard, self.second_keys = Mouse(), Buttons(), SecondKeys()
        self.pads: list[Buttons] = []
        self.shared = _Shared(self)
        # By the colour of a person's seat. The others share the mouse.
        self.claims: dict[Colour, Buttons] = {}
        # Of those that are sharing, the last to steer.
        self.latest: Controller = self.mouse
        # Whose event is being handled.
        self.sender: Controller = self.mouse
        self._sharing: Sequence[Controller] | None = None
        self.share()

    @property
    def with_buttons(self) -> list[Buttons]:
        return [self.keyboard, self.second_keys, *self.pads]

    @property
    def unclaimed(self) -> list[Controller]:
        devices = (self.keyboard, *self.pads)
        return [self.mouse, *(each for each in devices if each not in self.claims.values())]

    @property
    def sharing(self) -> Sequence[Controller]:
        return self._sharing or [self.mouse, *self.with_buttons]

    def share_among(self, devices: Sequence[Controller] | None) -> None:
        """With none, it is all of them."""
        self._sharing = devices
        self.latest = self.latest if self.latest in self.sharing else self.sharing[0]
        self.share()

    def begin_scene(self) -> None:
        self.second_keys.is_in_use = False
        for device in self.with_buttons:
            device.cursor = None
            device.note_held(())
        self.share_among(None)

    def forget(self, pad: Buttons) -> list[Colour]:
        """Gives the seats that it had."""
        colours = [colour for colour, device in self.claims.items() if device is pad]
        self.claims = {c: device for c, device in self.claims.items() if device is not pad}
        self.pads.remove(pad)
        self.share_among([each for each in self._sharing or () if each is not pad])
        return colours

    def note_pointer(self, event: Pointer) -> None:
        self.mouse.cursor, self.sender = Vec2(event.x, event.y), self.mouse
        self.mouse.has_clicked |= event.is_click
        self.note_steering(self.mouse)

    def note_steering(self, device: Controller) -> None:
        self.latest = device if device in self.sharing else self.latest
        self.share()

    def share(self) -> None:
        # A mouse has no button to spare for this.
        self.mouse.is_fine = self.keyboard.is_fine and self.keyboard in self.unclaimed
        shared, sharing = self.shared, self.sharing
        shared.cursor, shared.is_fine = self.latest.cursor, any(each.is_fine for each in sharing)
        shared.axes = max((each.axes for each in sharing), key=Vec2.length)
        shared.twist = max((each.twist for each in sharing), key=abs)


class _Shared(Controller):
    def __init__(self, controllers: Controllers) -> None:
        super().__init__()
        self._controllers = controllers

    def rumble(self, strength: float) -> None:
        self._controllers.latest.rumble(strength)

    def label(self, action: KeyAction, keymap: Keymap) -> str:
        return self._controllers.latest.label(action, keymap)

    def steering(self, keymap: Keymap) -> str:
        return self._controllers.latest.steering(keymap)
