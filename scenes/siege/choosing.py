"""The three cards lie face up, and a person or a bot is to take one."""

from collections.abc import Callable
from concurrent.futures import Future

from assets.language import _
from assets.sounds import Sound
from rules.siege.terms import CARDS_SHOWING
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer
from scenes.table.gestures.gesture import naming_keys
from scenes.table.modes.table_mode import TableMode

_LOOKING_S, _POINTING_S = 0.7, 0.6
_STEPS = {
    KeyAction.LEFT: -1,
    KeyAction.RIGHT: 1,
    KeyAction.NEXT: 1,
    KeyAction.UP: -1,
    KeyAction.DOWN: 1,
}


class Choosing(TableMode):
    # The place of the card that stands out.
    marked: int | None = None

    def detail(self) -> str:
        return _("Take a card")


class PersonChoosing(Choosing):
    """A click on a card is its button's. The keys mark one first, so none is taken unseen."""

    def __init__(self, scene: Scene, seat: int, take: Callable[[int], object]) -> None:
        super().__init__(seat)
        self._scene, self._take = scene, take

    def on_pointer(self, event: Pointer) -> None:
        if event.is_click:
            self._scene.ui.toast(_("Click one of the three cards"), seconds=2)

    def on_action(self, action: KeyAction) -> None:
        if action is KeyAction.CONFIRM and self.marked is not None:
            self._take(self.marked)
        elif action is KeyAction.CONFIRM or action in _STEPS:
            step = _STEPS.get(action, 0)
            self.marked = ((1 if self.marked is None else self.marked) + step) % CARDS_SHOWING
            self._scene.play(Sound.TICK)

    def hint(self) -> str:
        if self.marked is None:
            return ""
        return naming_keys(self._scene, _("Choose with {steering} · {confirm} takes it"))


class BotChoosing(Choosing):
    """It is seen to look, and then to point."""

    def __init__(self, seat: int, choice: Future[int], take: Callable[[int], object]) -> None:
        super().__init__(seat)
        self._choice, self._take = choice, take
        self._time_s = 0.0

    def advance(self, dt_s: float) -> None:
        self._time_s += dt_s
        if self._choice.done() and (self.hurry or self._time_s >= _LOOKING_S):
            self.marked = self._choice.result()
        if self.marked is not None and (self.hurry or self._time_s >= _LOOKING_S + _POINTING_S):
            self._take(self.marked)
