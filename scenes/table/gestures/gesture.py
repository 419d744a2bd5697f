"""What every gesture has: a controller, a press that may become a drag, and a hint."""

from functools import partial

from panda3d.core import Vec2

from assets.language import explain
from rules.errors import IllegalMoveError
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import Controller
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses

# With nobody at the controller a swaying hand rests, and so does the processor.
DOZE_AFTER_S = 6.0
# A press that moves less than this, in the units that widgets use, is a tap and not a drag.
_SHORTEST_DRAG = 14
TIRED = 0.3


class Gesture:
    """By itself, it does nothing. `press` and `release` may raise an IllegalMoveError."""

    # Otherwise a controller with no cursor steers it by its axes.
    needs_cursor = True
    other_action = KeyAction.TIP

    def __init__(self, scene: Scene, controller: Controller) -> None:
        self.scene, self.controller = scene, controller
        # The player is in the middle of it: the camera keeps still, and Esc cancels.
        self.is_engaged = False
        self.has_dragged = False
        self.idle_s = 0.0
        self._pressed_at = controller.cursor

    @property
    def holds_camera(self) -> bool:
        return self.is_engaged and self.controller.cursor is not None

    @property
    def has_hold(self) -> bool:
        """Whether there is anything for Esc to let go of."""
        return self.is_engaged

    def note_cursor(self) -> None:
        self.idle_s = 0.0
        self.has_dragged |= self.is_further_than(_SHORTEST_DRAG, self._pressed_at)
        self.move()

    def button(self, *, down: bool) -> None:
        """With two clicks in place of a hold, the second one lets go."""
        self.note_cursor()
        if self.scene.app.settings.click_click:
            if not down:
                return
            down = not self.is_engaged
        if down and not self.is_engaged:
            self._pressed_at, self.has_dragged = self.controller.cursor, False
        try:
            self.press() if down else self.release()
        except IllegalMoveError as error:
            self.scene.ui.refuse(explain(error))

    def advance(self, dt_s: float) -> None:
        # A committed hand never rests: that would hold its sway still to be aimed by.
        is_busy = self.is_engaged or self.controller.axes.length() or self.controller.twist
        self.idle_s = 0.0 if is_busy else self.idle_s + dt_s

    def is_further_than(self, units: float, start: Vec2 | None) -> bool:
        """Whether the cursor is that far from a pixel, in the units that widgets use."""
        cursor = self.controller.cursor
        if cursor is None or start is None:
            return False
        return (cursor - start).length() > units * self.scene.ui.scale

    def press(self) -> None:
        pass

    def move(self) -> None:
        """The cursor may have moved."""

    def release(self) -> None:
        pass

    def on_action(self, action: KeyAction) -> None:
        """One of the controller's other buttons."""

    def second_button(self) -> None:
        """So that a stick and two buttons can do all that is needed."""
        self.cancel() if self.is_engaged else self.on_action(self.other_action)

    def cancel(self) -> None:
        self.is_engaged = False

    def draw(self, aids: Aids) -> Poses:
        """Gives the pieces to be shown that aren't on the table."""
        aids.point_out(None)
        return {}

    def words(self) -> str:
        """The hint, with the keys still to be named."""
        return ""

    def hint(self) -> str:
        return naming_keys(self.scene, self.words(), self.controller)


def naming_keys(scene: Scene, words: str, controller: Controller | None = None) -> str:
    controller = controller or scene.app.controllers.shared
    key = partial(controller.label, keymap=scene.app.keymap)
    return words.format(
        cancel=key(KeyAction.CANCEL),
        confirm=key(KeyAction.CONFIRM),
        next=key(KeyAction.NEXT),
        left=key(KeyAction.TURN_LEFT),
        right=key(KeyAction.TURN_RIGHT),
        tip=key(KeyAction.TIP),
        go=key(KeyAction.GO),
        fine=key(KeyAction.FINE),
        steering=controller.steering(scene.app.keymap),
    )
