"""A person's turn: what the mouse and the keys do, until they add up to a move."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from panda3d.core import Vec2, Vec3

from assets.language import explain
from assets.sounds import Sound
from rules.errors import IllegalMoveError
from rules.plunder.moves import Action, Move
from rules.plunder.state import Phase, State
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer, PointerPhase
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.places import BAG
from scenes.plunder.handling.move_builder import MoveBuilder
from scenes.plunder.handling.picking import Picker

DRAG_UNITS = 7
LIFT_MM = 14.0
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
    on_hero: bool


class MoveInput:
    def __init__(self, board: CityBoard, state: State, propose: Callable[[Move], None]) -> None:
        self._board, self._scene, self._state = board, board.scene, state
        self._propose = propose
        self._picker = Picker(board)
        self.builder = MoveBuilder(state)
        self.targets = self.builder.targets()
        # What the pointer is over, or the keys have chosen.
        self.cursor: int | None = None
        self.uses_keys = False
        self.dragging = False
        self._press: _Press | None = None
        self._advised: int | None = None

    def begin(self, action: Action) -> None:
        """An action's button. Pressed again, it lets go of that action."""
        if self.builder.action is action:
            self.cancel()
        else:
            self._attempt(lambda: self.builder.begin(action))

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
            can_drag = self._state.phase is Phase.PLAY and self.builder.action is None
            on_hero = can_drag and self._picker.is_on_hero(event.x, event.y, self._state.turn)
            self._press = _Press(event, target, on_hero)
        elif event.phase is PointerPhase.MOVE and self._press and self._press.on_hero:
            self._drag(self._press.at, event)
        elif event.phase is PointerPhase.RELEASE and self._press:
            self._release(self._press, target)
        elif event.phase is PointerPhase.CANCEL:
            self._let_go()

    def key(self, action: KeyAction) -> None:
        if action not in (*ARROWS, KeyAction.NEXT, KeyAction.CONFIRM) or self._press:
            return
        # Until now the arrow was on the advice, wherever the pointer lay.
        if not self.uses_keys and self._advised in self.targets:
            self.cursor = self._advised
        cursor = self.cursor
        if cursor is None or cursor not in self.targets:
            self.take_keys()
            return
        self.uses_keys = True
        if action is KeyAction.CONFIRM:
            self._attempt(lambda: self.builder.point_at(cursor))
        elif action is KeyAction.NEXT:
            step = -1 if self._scene.app.shift_down else 1
            self._move_cursor(self.targets[(self.targets.index(cursor) + step) % len(self.targets)])
        else:
            self._move_cursor(self._picker.toward(cursor, ARROWS[action], self.targets))

    def _move_cursor(self, target: int) -> None:
        self.cursor = target
        if not self._board.shows_whole_city and target != BAG:
            self._board.aim_camera(target, 0.3)

    def _drag(self, start: Pointer, now: Pointer) -> None:
        if math.dist((start.x, start.y), (now.x, now.y)) > DRAG_UNITS * self._scene.ui.scale:
            self.dragging = True
        if self.dragging:
            lift_mm = LIFT_MM * self._board.places.scale
            held = self._scene.camera.point_at(now.x, now.y, 2 * lift_mm)
            self._board.heroes[self._state.turn].set_pos(held - Vec3(0, 0, lift_mm))

    def _release(self, press: _Press, target: int | None) -> None:
        state = self._state
        if self.dragging:
            if target is not None and target not in (BAG, state.here):
                self._attempt(lambda: self.builder.point_at(target))
        elif press.on_hero and not (state.here in state.goblins and state.goblins_stop_heroes):
            # The first click of a click-click move.
            self._scene.play(Sound.TICK)
        elif target is not None and target == press.target:
            self._attempt(lambda: self.builder.point_at(target))
        self._let_go()

    def _let_go(self) -> None:
        if self.dragging:
            seat = self._state.turn
            self._board.heroes[seat].set_pos(self._board.places.heroes(self._state)[seat])
        self._press, self.dragging = None, False

    def _attempt(self, choose: Callable[[], Move | None]) -> None:
        try:
            move = choose()
        except IllegalMoveError as error:
            self._scene.ui.refuse(explain(error))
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
