"""A player's controller: a cursor, axes and buttons. A gesture can't tell which device it has."""

from collections.abc import Collection
from typing import Protocol

from panda3d.core import Vec2

from scenes.input.actions import KeyAction
from scenes.input.events import Place, Pointer, PointerPhase

FINE_SHARE = 0.25
# These keys take over from the mouse. The others only help whichever is in use.
STEERING = (KeyAction.LEFT, KeyAction.RIGHT, KeyAction.UP, KeyAction.DOWN, KeyAction.CONFIRM)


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


class Mouse(Controller):
    cursor: Vec2

    def __init__(self) -> None:
        super().__init__()
        self.cursor = Vec2(0, 0)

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


class Keyboard(Controller):
    """It has a cursor only while a scene lends it one."""

    def work(self, gesture: Worked, action: KeyAction, *, down: bool = True) -> None:
        gesture.idle_s = 0.0
        if action is KeyAction.CONFIRM:
            gesture.button(down=down)
        elif down:
            gesture.on_action(action)


class Controllers:
    """Every device's. Where people take turns, whoever's go it is has `shared`: any of them."""

    def __init__(self) -> None:
        self.mouse, self.keyboard, self.shared = Mouse(), Keyboard(), Controller()
        self.latest: Controller = self.mouse
        self.share()

    def note_pointer(self, event: Pointer) -> None:
        self.mouse.cursor, self.latest = Vec2(event.x, event.y), self.mouse
        self.share()

    def note_key(self, action: KeyAction | None) -> None:
        if action in STEERING:
            self.latest = self.keyboard
            self.share()

    def note_held(self, actions: Collection[KeyAction]) -> None:
        def axis(less: KeyAction, more: KeyAction) -> int:
            return (more in actions) - (less in actions)

        keyboard = self.keyboard
        keyboard.axes = Vec2(
            axis(KeyAction.LEFT, KeyAction.RIGHT), axis(KeyAction.DOWN, KeyAction.UP)
        )
        keyboard.twist = axis(KeyAction.TURN_RIGHT, KeyAction.TURN_LEFT)
        # A mouse has no button to spare for this.
        keyboard.is_fine = self.mouse.is_fine = KeyAction.FINE in actions
        self.share()

    def share(self) -> None:
        shared, keyboard = self.shared, self.keyboard
        shared.cursor = self.latest.cursor
        shared.axes, shared.twist, shared.is_fine = keyboard.axes, keyboard.twist, keyboard.is_fine
