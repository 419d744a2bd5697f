"""The mode in which a person or a bot flicks the stone at a stack of goblins."""

import math
from collections.abc import Callable

from panda3d.core import Vec2, Vec3

from assets.language import _
from bots.plunder.driver import flick
from match.plunder.game import PlunderMatch
from physics.hands.aim import Aim
from physics.pieces.line_of_flick import LineEnd
from physics.plunder.ring import RING_MM, RUN_UP_MM
from rules.plunder.moves import Move
from scenes.engine.scene import Scene
from scenes.input.controllers import Controller
from scenes.play.game_scene import GameScene
from scenes.play.modes import Done, Mode
from scenes.plunder.drawing.ring_view import RingView
from scenes.table.clock import TableClock
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.drag_cue import Drag, DragCue
from scenes.table.gestures.flick import POWER_CURVE, Flicking, FlickSite, Taken
from scenes.ui.controls import Button
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Widget

# A drag from the stone to the stack gives about this much power.
_POWER_TO_THE_STACK = 0.6


class _RingSite(FlickSite):
    aim: Aim
    faces_away = True

    def __init__(self, scene: Scene, view: RingView, let_go: Callable[[], bool]) -> None:
        self.aim, self._scene, self._view, self._let_go = view.fight.aim, scene, view, let_go

    def take(self, cursor: Vec2) -> Taken:
        self._scene.camera.skip()
        stone, stack = self.usual_drag()
        x, y, z = self._view.point(Vec3(self.aim.shot.pose.position))
        return Taken((x, y, z), (cursor - stone).length() > (stack - stone).length() / 4)

    def let_fly(self) -> bool:
        return self._let_go()

    def full_drag_px(self, scene: Scene) -> float:
        stone, stack = self.usual_drag()
        return (stack - stone).length() / math.pow(_POWER_TO_THE_STACK, 1 / POWER_CURVE)

    def usual_drag(self) -> tuple[Vec2, Vec2]:
        stone, stack = map(self._view.point, (Vec3(self.aim.shot.pose.position), Vec3()))
        return Vec2(self._scene.camera.to_screen(stone)), Vec2(self._scene.camera.to_screen(stack))

    def draw(self, aids: Aids, planned_power: float = 0.0) -> Poses:
        if not (power := self.aim.power or planned_power):
            aids.put_away()
        elif aids.aim(self.aim, planned_power):
            aids.guides.show_flick(self.aim, power, LineEnd(RUN_UP_MM + 2 * RING_MM))
        return {}

    def how_to_begin(self) -> str:
        goal = _("Knock the goblins out of the ring, and stop the stone inside it.")
        return f"{goal}\n{_('Drag the stone at them, or aim with the arrows.')}"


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
        self.fight = view.fight
        level = self.fight.player.bot
        self._bot = flick(self.fight, level) if level else None
        site = _RingSite(scene, view, self._let_go)
        self.gesture = Flicking(
            scene, Controller() if level else scene.app.controllers.shared, site
        )
        self._clock, self._cue = TableClock(), DragCue(scene)
        self._pane = scene.ui.show(self._cancel_button, Anchor.BOTTOM_RIGHT)

    @property
    def worked(self) -> Flicking | None:
        return None if self._bot else self.gesture

    def exit(self) -> None:
        self._cue.root.remove_node()
        self._view.aids.put_away()
        self._scene.ui.take_down(self._pane)
        if not self.fight.tumble:
            self._view.close()

    def advance(self, dt_s: float) -> None:
        gesture, aids = self.gesture, self._view.aids
        gesture.advance(dt_s)
        for _tick in self._clock.ticks(dt_s, hurry=bool(self.hurry)):
            if self._bot and next(self._bot, True):
                self._let_go()
                return
            self.fight.aim.tick()
        gesture.draw(aids)
        if aids.hand.advance(dt_s):
            self._scene.app.redraw()
        is_busy = self._bot or gesture.is_engaged or gesture.planned_power
        waits = not (is_busy or self._scene.camera.gliding)
        self._cue.invite(Drag(*gesture.site.usual_drag()) if waits else None, dt_s)

    def cancel(self) -> bool:
        """With no arrow to let go of, the player goes back to choosing."""
        if not (self._bot or super().cancel()):
            self._give_up()
        return not self._bot

    def _cancel_button(self) -> Widget | None:
        return None if self._bot else Button("cancel", _("Cancel"), self._give_up, points=15)

    def _let_go(self) -> bool:
        if move := self.fight.let_go():
            self._make(move, self._view)
        return bool(move)
