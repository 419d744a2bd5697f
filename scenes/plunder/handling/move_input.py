"""A person's turn: what the mouse and the keys do, until they add up to a move."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from panda3d.core import Vec2

from assets.language import explain
from assets.sounds import Sound
from rules.errors import IllegalMoveError
from rules.plunder.moves import Action, Move
from rules.plunder.state import Phase, State
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer, PointerPhase
from scenes.plunder.drawing.carried import Carried, Load
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.places import BAG, SUPPLY
from scenes.plunder.handling.move_builder import MoveBuilder
from scenes.plunder.handling.picking import Picker

DRAG_UNITS = 7
ARROWS = {
    KeyAction.LEFT: Vec2(-1, 0),
    KeyAction.RIGHT: Vec2(1, 0),
    KeyAction.UP: Vec2(0, -1),
    KeyAction.DOWN: Vec2(0, 1),
}


@dataclass(frozen=True)
class _Press:
    at: Pointer
    target: int | None
    # What a drag from there would pick up.
    load: Load | None


class MoveInput:
    def __init__(self, board: CityBoard, state: State, propose: Callable[[Move], None]) -> None:
        self._board, self._scene, self._state = board, board.scene, state
        self._propose = propose
        self._picker = Picker(board, state.goblins)
        self.builder = MoveBuilder(state)
        self.targets = self.builder.targets()
        # What the pointer is over, or the keys have chosen.
        self.cursor: int | None = None
        self.uses_keys = False
        self.carried: Carried | None = None
        self._press: _Press | None = None
        self._advised: int | None = None
        self._refusal = ""

    @property
    def dragging(self) -> bool:
        return self.carried is not None

    @property
    def is_at_the_bag(self) -> bool:
        return self.cursor == BAG or bool(self.carried and self.carried.load is Load.TOKEN)

    @property
    def can_set_out(self) -> bool:
        """Whether any quarter, however far, may be chosen."""
        state = self._state
        return state.phase is Phase.PLAY and not (self.builder.action or state.is_drawing)

    def begin(self, action: Action) -> None:
        """An action's button. Pressed again, it lets go of that action."""
        if self.builder.action is action:
            self.cancel()
        else:
            self._attempt(lambda: self.builder.begin(action))

    def choose(self, target: int) -> None:
        self._attempt(lambda: self.builder.point_at(target))

    def cancel(self) -> bool:
        """Says whether there was anything to cancel."""
        was_busy = self.dragging | self.builder.cancel()
        self._let_go()
        self._list_targets()
        return was_busy

    def take_keys(self) -> None:
        self.uses_keys = True
        if self.cursor not in self.targets:
            self._move_cursor(self.targets[0])

    def advise(self, target: int | None) -> None:
        """Fresh advice brings the keys' cursor to it, so that Confirm follows it."""
        is_fresh, self._advised = target != self._advised, target
        if is_fresh and self.uses_keys and target is not None and target in self.targets:
            self._move_cursor(target)

    def pointer(self, event: Pointer) -> None:
        if event.secondary:
            if event.phase is PointerPhase.PRESS:
                self.cancel()
            return
        self.uses_keys = False
        self.cursor = target = self._picker.target_at(event.x, event.y)
        if event.phase is PointerPhase.PRESS:
            self._press = _Press(event, target, self._load_at(event, target))
        elif event.phase is PointerPhase.MOVE and self._press and self._press.load:
            self._drag(self._press, event)
        elif event.phase is PointerPhase.RELEASE and self._press:
            self._release(self._press, target)
        elif event.phase is PointerPhase.CANCEL:
            self.cancel() if self.dragging else self._let_go()

    def key(self, action: KeyAction) -> None:
        if action not in (*ARROWS, KeyAction.NEXT, KeyAction.CONFIRM) or self._press:
            return
        # Until now the arrow was on the advice, wherever the pointer lay.
        if not self.uses_keys and self._advised in self.targets:
            self.cursor = self._advised
        cursor, far = self.cursor, range(len(self._state.city) * self.can_set_out)
        if cursor is None or not (cursor in self.targets or (self.uses_keys and cursor in far)):
            self.take_keys()
            return
        self.uses_keys = True
        if action is KeyAction.CONFIRM:
            self.choose(cursor)
        elif action is KeyAction.NEXT:
            step = -1 if self._scene.app.shift_down else 1
            now = self.targets.index(cursor) if cursor in self.targets else -step
            self._move_cursor(self.targets[(now + step) % len(self.targets)])
        else:
            self._move_cursor(self._picker.toward(cursor, ARROWS[action], [*self.targets, *far]))

    def _move_cursor(self, target: int) -> None:
        self.cursor = target
        if not self._board.shows_whole_city and target != BAG:
            self._board.aim_camera(target, 0.3)

    def _load_at(self, event: Pointer, target: int | None) -> Load | None:
        state = self._state
        if target == SUPPLY:
            return Load.BAND
        if state.phase is not Phase.PLAY or self.builder.action not in (None, Action.BRIBE):
            return None
        if self.builder.action is None and self._picker.is_on_hero(event.x, event.y, state.turn):
            return Load.HERO
        if self._picker.stack_at(event.x, event.y) is not None:
            return Load.STACK
        return Load.TOKEN if target == BAG else None

    def _drag(self, press: _Press, now: Pointer) -> None:
        gone_px = math.dist((press.at.x, press.at.y), (now.x, now.y))
        if not self.carried and gone_px > DRAG_UNITS * self._scene.ui.scale:
            self._press = None
            self._attempt(lambda: self._pick_up(press))
        if self.carried:
            self.carried.follow(now.x, now.y)

    def _pick_up(self, press: _Press) -> None:
        """Whatever can't be afforded, or isn't allowed, stays where it is and says why."""
        assert press.load
        if press.load is Load.STACK:
            self.builder.take_stack(press.target or 0)
        elif press.load is not Load.HERO:
            # A token is drawn only once it has been let go.
            self.builder.point_at(SUPPLY if press.load is Load.BAND else BAG)
        self.carried = Carried(self._board, self._state, press.load, self.builder.source)
        self._press = press

    def _release(self, press: _Press, target: int | None) -> None:
        state = self._state
        if self.carried:
            self._drop(self.carried.load, target if target != press.target else None)
        elif press.load is Load.HERO and not (
            state.here in state.goblins and state.goblins_stop_heroes
        ):
            # The first click of a click-click move.
            self._scene.play(Sound.TICK)
        elif target is not None and target == press.target:
            self.choose(target)
        self._let_go()

    def _drop(self, load: Load, target: int | None) -> None:
        """What is put back where it came from costs nothing."""
        if load is Load.TOKEN:
            if self.cursor != BAG:
                self.choose(BAG)
        elif target is not None and target >= 0:
            self._attempt(lambda: self.builder.drop_on(target))
        self.cancel()

    def _let_go(self) -> None:
        if self.carried:
            self.carried.put_back()
        self._press = self.carried = None

    def _attempt(self, choose: Callable[[], Move | None]) -> None:
        ui = self._scene.ui
        # An old refusal would cover the city, and seem to be about this choice.
        ui.toasts, self._refusal = [each for each in ui.toasts if each.text != self._refusal], ""
        try:
            move = choose()
        except IllegalMoveError as error:
            self._refusal = explain(error)
            ui.refuse(self._refusal)
            return
        self._list_targets()
        if move is None:
            self._scene.play(Sound.TICK)
        else:
            self._propose(move)

    def _list_targets(self) -> None:
        self.targets = self.builder.targets()
        if self.uses_keys:
            self.take_keys()
