"""One player at a table of any pieces: a controller, a hand, a tray and the gesture in use."""

from collections.abc import Callable
from functools import partial

from assets.language import explain
from match.toybox.player import ToyPlayer
from rules.errors import IllegalMoveError
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import Controller
from scenes.table.drawing.aids import Aids
from scenes.table.gestures.gaze import Gaze
from scenes.table.gestures.gesture import Gesture
from scenes.table.gestures.place import Placing
from scenes.table.gestures.pull import Pulling
from scenes.toybox.tray import Tray
from scenes.ui.widgets import Widget

Tool = Callable[["Worker"], Gesture]


class Worker:
    def __init__(self, scene: Scene, controller: Controller, hands: ToyPlayer, aids: Aids) -> None:
        self.scene, self.controller, self.hands, self.aids = scene, controller, hands, aids
        self.gaze = Gaze(scene, controller, lambda: hands.box.survey)
        # What is picked up has a tray of its own, so that it doesn't repaint the player's.
        self.tray, self.carried = Tray(), Tray()
        self.tool: Tool | None = None
        self.has_worked = False
        self.gesture = Gesture(scene, controller)

    @property
    def in_hand(self) -> Tray | None:
        """Of the piece that it holds, which can be turned, tipped and painted."""
        gesture = self.gesture
        if self.hands.lifted and isinstance(gesture, Pulling):
            return self.carried
        return self.tray if isinstance(gesture, Placing) and gesture.needs_cursor else None

    @property
    def is_busy(self) -> bool:
        return self.gesture.has_hold or bool(self.hands.lifted)

    def take_tool(self, tool: Tool) -> None:
        self.gesture.cancel()
        self.aids.select({})
        self.tool, self.gesture = tool, tool(self)

    def attempt(self, deed: Callable[[], object]) -> None:
        """If it can't be done, the player is told why."""
        try:
            deed()
        except IllegalMoveError as error:
            self.scene.ui.refuse(explain(error))

    def handles(self) -> Widget | None:
        turn, tip = (
            partial(self.gesture.on_action, a) for a in (KeyAction.TURN_LEFT, KeyAction.TIP)
        )
        return self.in_hand.handles(turn, tip) if self.in_hand else None
