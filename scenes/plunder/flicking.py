"""The mode in which a person or a bot flicks the stone at a stack of goblins."""

import math
from collections.abc import Callable

from panda3d.core import Vec2

from assets.language import _
from bots.plunder.driver import flick
from match.plunder.game import PlunderMatch
from physics.pieces.plane import heading_deg
from rules.plunder.moves import Move
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer, PointerPhase
from scenes.play.game_scene import GameScene
from scenes.play.modes import Done, Mode
from scenes.plunder.drawing.ring_view import RING_AT, RingView
from scenes.table.clock import TableClock
from scenes.table.drawing.drag_cue import Drag, DragCue
from scenes.ui.controls import Button
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Widget

# A drag from the stone to the stack gives about this much power.
_POWER_TO_THE_STACK = 0.6
_LEAST_DRAG = 14
_TURN_DEG_S, _POWER_S = 14.0, 0.45


class FlickingInTheRing(Mode):
    def __init__(
        self,
        scene: GameScene[PlunderMatch],
        view: RingView,
        make: Callable[[Move, RingView], None],
        give_up: Done,
    ) -> None:
        super().__init__(scene.match.actor)
        self._scene, self._view, self._make, self._give_up = scene, view, make, give_up
        self.fight, self._quarter = view.fight, scene.match.state.here
        level = self.fight.player.bot
        self._bot = flick(self.fight, level) if level else None
        self._clock, self._cue = TableClock(), DragCue(scene)
        self._from: Vec2 | None = None
        self._is_latched = False
        self._pane = scene.ui.show(self._cancel_button, Anchor.BOTTOM_RIGHT)

    @property
    def holds_camera(self) -> bool:
        return self._from is not None

    def exit(self) -> None:
        self._cue.root.remove_node()
        self._scene.ui.take_down(self._pane)
        if not self.fight.tumble:
            self._view.close(self._quarter)

    def advance(self, dt_s: float) -> None:
        scene, aim = self._scene, self.fight.aim
        turn = scene.axis(KeyAction.RIGHT, KeyAction.LEFT)
        harder = scene.axis(KeyAction.DOWN, KeyAction.UP)
        if (turn or harder) and not self._bot:
            aim.pull(
                aim.heading_deg + turn * _TURN_DEG_S * dt_s, aim.power + harder * _POWER_S * dt_s
            )
        for _tick in self._clock.ticks(dt_s, hurry=bool(self.hurry)):
            if self._bot and next(self._bot, True):
                self._let_go()
                return
            aim.tick()
        if aim.power:
            self._view.show_aim(dt_s)
        waits = not (self._bot or aim.power or self._from or scene.camera.gliding)
        self._cue.invite(Drag(*self._stone_and_stack()) if waits else None, dt_s)

    def on_pointer(self, event: Pointer) -> None:
        if self._bot:
            return
        if event.phase is PointerPhase.CANCEL or event.secondary:
            self._slacken()
        elif event.phase is PointerPhase.PRESS and self._from is None:
            self._scene.camera.skip()
            self._from = Vec2(event.x, event.y)
        elif self._from is not None:
            self._draw_back(self._from, Vec2(event.x, event.y))
            if event.phase is PointerPhase.RELEASE and (self.fight.aim.power or self._is_latched):
                self._let_go()
            elif event.phase is PointerPhase.RELEASE:
                # A click: the arrow now follows the pointer from the stone, until the next one.
                self._from, self._is_latched = self._stone_and_stack()[0], True
                self._draw_back(self._from, Vec2(event.x, event.y))

    def on_action(self, action: KeyAction) -> None:
        if action is KeyAction.CONFIRM and not self._bot:
            self._let_go() if self.fight.aim.power else self.fight.aim.pull(0, 0.3)

    def on_interrupt(self) -> None:
        if not self._bot:
            self._slacken()

    def cancel(self) -> bool:
        """With no arrow to let go of, the player goes back to choosing."""
        if self._bot:
            return False
        self._slacken() if self.fight.aim.power or self._from else self._give_up()
        return True

    def hint(self) -> str:
        if self._bot:
            return ""
        if self._is_latched:
            words = _("Click when the arrow is just right · {cancel} cancels")
            return words.format(cancel=self._scene.key(KeyAction.CANCEL))
        keys = _("Drag the stone at them, or aim with the arrows and press {key}.")
        goal = _("Knock the goblins out of the ring, and stop the stone inside it.")
        return f"{goal}\n{keys.format(key=self._scene.key(KeyAction.CONFIRM))}"

    def _cancel_button(self) -> Widget | None:
        return None if self._bot else Button("cancel", _("Cancel"), self._give_up, points=15)

    def _stone_and_stack(self) -> tuple[Vec2, Vec2]:
        to_screen = self._scene.camera.to_screen
        return Vec2(to_screen(RING_AT + self.fight.aim.shot.pose.position)), Vec2(
            to_screen(RING_AT)
        )

    def _draw_back(self, start: Vec2, now: Vec2) -> None:
        """Toward the stack, or back from it, as in the other games."""
        scene, drag = self._scene, now - start
        stone, stack = self._stone_and_stack()
        if drag.length() < _LEAST_DRAG * scene.ui.scale:
            self.fight.aim.pull(0, 0)
            return
        pixels = (stone, stone + drag.normalized() * math.copysign(8, -drag.y))
        here, ahead = (scene.camera.point_at(x, y, RING_AT.z) for x, y in pixels)
        power = _POWER_TO_THE_STACK * drag.length() / (stack - stone).length()
        self.fight.aim.pull(heading_deg((here.x, here.y), (ahead.x, ahead.y)), power)

    def _slacken(self) -> None:
        self._from, self._is_latched = None, False
        self.fight.aim.pull(0, 0)
        self._view.show_aim()

    def _let_go(self) -> None:
        if move := self.fight.let_go():
            self._make(move, self._view)
        else:
            self._slacken()
