"""A table is in exactly one mode. What a mode holds, it lets go of in `exit`."""

from collections.abc import Callable

from scenes.engine.tweens import Tweens
from scenes.input.actions import KeyAction
from scenes.input.controllers import Controller, Worked
from scenes.input.events import Pointer

Done = Callable[[], object]


class Mode:
    """By itself, it does nothing. `seat` is the one whose go it shows, if anybody's."""

    # Whether a bot in this mode can be sped up and skipped.
    can_hurry = True
    # Whether every device may play, whoever's go it is.
    is_for_all = False

    def __init__(self, seat: int | None = None) -> None:
        self.seat = seat
        # For how many more seats' goes the bots are being skipped, this one included.
        self.hurry = 0

    @property
    def worked(self) -> Worked | None:
        """A gesture, which then gets the pointer and the keys in its place."""
        return None

    def worked_by(self, device: Controller) -> Worked | None:
        """Where several play at once, each device has its own."""
        return self.worked

    @property
    def holds_camera(self) -> bool:
        """While it does, the camera keeps still, so that a gesture means the same throughout."""
        return bool(self.worked and self.worked.holds_camera)

    def enter(self) -> None:
        """It may be entered again, after another mode has interrupted it."""

    def exit(self) -> None:
        pass

    def advance(self, dt_s: float) -> None:
        """Each frame that isn't paused."""

    def on_pointer(self, event: Pointer) -> None:
        pass

    def on_action(self, action: KeyAction) -> None:
        pass

    def on_interrupt(self) -> None:
        """Focus was lost, or a dialog opened."""
        if self.worked:
            self.worked.cancel()

    def cancel(self) -> bool:
        """Esc was pressed. If there was nothing to cancel, say so, and the game pauses."""
        is_engaged = bool(self.worked and self.worked.is_engaged)
        if is_engaged:
            self.on_interrupt()
        return is_engaged

    def hint(self) -> str:
        return self.worked.hint() if self.worked else ""


class Waiting(Mode):
    """Until the animations are over. The click that skips them ends here, and does no more."""

    def __init__(self, seat: int | None, tweens: Tweens, done: Done) -> None:
        super().__init__(seat)
        self._tweens, self._done = tweens, done

    def advance(self, dt_s: float) -> None:
        if not self._tweens.busy:
            self._done()


class GameOver(Mode):
    """Opens the end screen, once all that happened has been shown. `open` gives its closer."""

    def __init__(self, tweens: Tweens, open_ending: Callable[[], Done]) -> None:
        super().__init__()
        self._tweens, self._open = tweens, open_ending
        self._close: Done | None = None

    def advance(self, dt_s: float) -> None:
        if not (self._tweens.busy or self._close):
            self._close = self._open()

    def exit(self) -> None:
        if self._close:
            self._close()
            self._close = None
