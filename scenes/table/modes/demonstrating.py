"""The lesson plays a piece itself, with a drawn pointer that works a person's own gesture."""

from assets.language import _
from scenes.input.events import Pointer, PointerPhase
from scenes.play.modes import Done
from scenes.table.drawing.drag_cue import PRESS_S, RELEASE_S, Drag, DragCue
from scenes.table.handling.gesture import Gesture
from scenes.table.modes.in_hand import InHand


class Demonstrating(InHand):
    """A click or Confirm calls `skip`."""

    is_worked = True

    def __init__(self, gesture: Gesture, cue: DragCue, done: Done, skip: Done) -> None:
        super().__init__(gesture.session, done)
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
            self._drag = self._drag or Drag(*self._gesture.usual_drag())
        if self._drag:
            self._move_pointer(self._drag, dt_s)
        for _tick in self._clock.ticks(dt_s):
            if self._is_held:
                self._session.tick()
        if self._is_held and self._time_s > RELEASE_S + 1:
            # The window was resized under it, say.
            self._skip()

    def _move_pointer(self, drag: Drag, dt_s: float) -> None:
        before_s, self._time_s = self._time_s, self._time_s + dt_s
        x, y = map(round, drag.pointer_at(self._time_s))
        phases = [PointerPhase.MOVE]
        if before_s < PRESS_S <= self._time_s:
            phases.append(PointerPhase.PRESS)
        if before_s < RELEASE_S <= self._time_s:
            needs_click = self._scene.app.settings.click_click and self._session.hand
            phases.append(PointerPhase.PRESS if needs_click else PointerPhase.RELEASE)
        self._gesture.update(dt_s)
        for phase in phases:
            self._gesture.on_pointer(Pointer(phase, x, y))
        self._cue.show(drag, self._time_s, with_path=False)
