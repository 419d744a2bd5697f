"""The lesson plays a piece itself, with a drawn pointer that works a person's own gesture."""

from assets.language import _
from match.table.session import TableSession
from scenes.play.modes import Done
from scenes.table.drawing.drag_cue import PRESS_S, RELEASE_S, Drag, DragCue
from scenes.table.gestures.flick import Flicking
from scenes.table.gestures.place import Placing
from scenes.table.gestures.pointing import whole
from scenes.table.modes.in_hand import InHand


class Demonstrating(InHand):
    """A click or Confirm calls `skip`."""

    is_worked = True

    def __init__(
        self,
        session: TableSession,
        gesture: Placing | Flicking,
        cue: DragCue,
        done: Done,
        skip: Done,
    ) -> None:
        """The gesture must have a controller of its own."""
        super().__init__(session, done)
        self._scene = gesture.scene
        self._gesture, self._cue, self._skip = gesture, cue, skip
        self._drag: Drag | None = None
        self._time_s = 0.0

    @property
    def holds_camera(self) -> bool:
        return self._drag is not None

    def exit(self) -> None:
        self._gesture.cancel()
        self._cue.show(None)
        self._drag, self._time_s = None, 0.0

    def on_click(self) -> None:
        self._skip()

    def hint(self) -> str:
        return _("Watch first, then it is your turn")

    def _work(self, dt_s: float) -> None:
        scene = self._scene
        if not (scene.camera.gliding or scene.tweens.busy):
            self._drag = self._drag or Drag(*self._gesture.site.usual_drag())
        if self._drag:
            self._move_pointer(self._drag, dt_s)
        if self._is_held:
            self._run_clock(dt_s)
        if self._is_held and self._time_s > RELEASE_S + 1:
            # The window was resized under it, say.
            self._skip()

    def _move_pointer(self, drag: Drag, dt_s: float) -> None:
        before_s, self._time_s = self._time_s, self._time_s + dt_s
        gesture = self._gesture
        gesture.controller.cursor = whole(drag.pointer_at(self._time_s))
        gesture.note_cursor()
        gesture.advance(dt_s)
        if before_s < PRESS_S <= self._time_s:
            gesture.button(down=True)
        if before_s < RELEASE_S <= self._time_s:
            gesture.button(down=self._scene.app.settings.click_click)
        self._cue.show(drag, self._time_s, with_path=False)
