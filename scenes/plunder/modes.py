"""What a table of Race for Plunder can be doing. The last move may still be shown meanwhile."""

from collections.abc import Callable

from assets.language import _
from match.plunder.game import PlunderMatch
from match.setup import Level
from rules.plunder.moves import Move
from rules.plunder.state import Phase
from scenes.engine.scene import Scene
from scenes.engine.tweens import Tweens
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer
from scenes.play.modes import Mode
from scenes.plunder import words
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.labels import quarter_name
from scenes.plunder.handling.dice_tray import DiceTray
from scenes.plunder.handling.move_input import MoveInput
from scenes.plunder.thinker import Thinker
from scenes.table.gestures.gesture import naming_keys

BOT_PAUSE_S = 0.3

Make = Callable[[Move], None]


class Choosing(Mode):
    """A person's turn."""

    def __init__(self, scene: Scene, match: PlunderMatch, move_input: MoveInput) -> None:
        super().__init__(match.actor)
        self.move_input = move_input
        self._scene, self._match = scene, match
        self._adviser: Thinker | None = None

    @property
    def holds_camera(self) -> bool:
        return self.move_input.dragging

    @property
    def advised_move(self) -> Move | None:
        return self._adviser.move if self._adviser else None

    def ask_for_hint(self) -> None:
        self.move_input.cancel()
        self._adviser = self._adviser or Thinker(self._match, Level.HARD)

    def exit(self) -> None:
        self.move_input.cancel()

    def advance(self, dt_s: float) -> None:
        if self._adviser:
            self._adviser.advance(busy=self._scene.tweens.busy)

    def on_pointer(self, event: Pointer) -> None:
        self.move_input.pointer(event)

    def on_action(self, action: KeyAction) -> None:
        self.move_input.key(action)

    def cancel(self) -> bool:
        return self.move_input.cancel()

    def hint(self) -> str:
        builder, cursor = self.move_input.builder, self.move_input.cursor
        state, advised, key = self._match.state, self.advised_move, self._scene.key
        if self._scene.tweens.busy:
            return ""
        if advised and builder.can_lead_to(advised):
            return words.advice(state, advised, self._match.setup.seats)
        if self._adviser and not advised:
            return _("Thinking…")
        if not builder.action and (warning := words.last_guard_warning(state)):
            return warning
        if not self.move_input.uses_keys:
            return words.prompt(state, builder)
        place = quarter_name(state, max(cursor or 0, 0))
        text = words.key_prompt(state, builder, cursor)
        more = _("Arrows: choose. {bribe}: bribe. {hire}: hire.")
        if state.phase is Phase.GARRISON or builder.action:
            more = _("Arrows: choose.")
        if state.is_drawing:
            more = _("{stop}: stop.")
        if self._scene.app.controllers.latest is not self._scene.app.controllers.keyboard:
            more = naming_keys(self._scene, _("Choose with {steering}. {cancel}: the buttons."))
        return "  ".join(
            [
                text.format(key=key(KeyAction.CONFIRM), place=place),
                more.format(
                    bribe=key(KeyAction.BRIBE), hire=key(KeyAction.HIRE), stop=key(KeyAction.SKIP)
                ),
            ]
        )


class BotThinking(Mode):
    """`think` gives the move once it is chosen."""

    def __init__(
        self, seat: int, tweens: Tweens, think: Callable[[], Move | None], make: Make
    ) -> None:
        super().__init__(seat)
        self._tweens, self._think, self._make = tweens, think, make
        self._waited_s = 0.0

    def advance(self, dt_s: float) -> None:
        move = self._think()
        self._waited_s += 0 if self._tweens.busy else dt_s
        if move and (self.hurry or self._waited_s >= BOT_PAUSE_S):
            self._make(move)


class ThrowingDice(Mode):
    def __init__(self, board: CityBoard, match: PlunderMatch, make: Make) -> None:
        super().__init__(0)
        self._board, self._match = board, match
        self.tray = DiceTray(board.scene, match.setup, make)

    def enter(self) -> None:
        self._board.labels.visible = False

    def exit(self) -> None:
        self.tray.close()
        self._board.labels.visible = True
        self._board.aim_camera(self._match.state.here)

    def advance(self, dt_s: float) -> None:
        self.seat = self.tray.roll.seat
        if not self._match.is_bot(self.seat):
            self.hurry = 0
        elif self.hurry:
            self.tray.hurry()
        self.tray.advance(dt_s)

    def on_pointer(self, event: Pointer) -> None:
        self.tray.pointer(event)

    def on_action(self, action: KeyAction) -> None:
        if action is KeyAction.CONFIRM:
            self.tray.toss() if self.tray.waits_for_person else self.tray.hurry()

    def cancel(self) -> bool:
        return self.tray.put_down()

    def hint(self) -> str:
        text = _("Swing the die and let go, or press {key}. The highest starts.")
        key = self._board.scene.key(KeyAction.CONFIRM)
        return text.format(key=key) if self.tray.waits_for_person else ""
