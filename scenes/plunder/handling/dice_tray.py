"""The tray in which dice decide who starts."""

from collections import deque
from collections.abc import Callable

from panda3d.core import NodePath, Point3, Vec3

from assets.language import _
from assets.names import display_name
from assets.plunder.treasure import dice_tray, die
from match.plunder.dice_roll import DiceRoll
from match.setup import Setup
from physics.plunder.dice import HAND_HEIGHT_MM, TRAY_MM, within_reach
from physics.plunder.tumble import Tumble
from rules.plunder.moves import Move
from scenes.engine.scene import Scene
from scenes.input.events import Pointer, PointerPhase
from scenes.plunder.drawing.motion import put
from scenes.ui.widgets import Tone

# It is held over the city, clear of the roofs.
TRAY_AT = Vec3(0, -60, 100)
HAND_AT = Vec3(0, -55, HAND_HEIGHT_MM)
SWING_S = 0.12
BOT_WAIT_S = 0.5
READING_S = 0.8


class DiceTray:
    """Shows a DiceRoll, and lets a person swing the die. `done` gets the move that it decides."""

    def __init__(self, scene: Scene, setup: Setup, done: Callable[[Move], None]) -> None:
        self._scene, self._seats, self._done = scene, setup.seats, done
        self.roll = DiceRoll(setup)
        self._root = dice_tray().node(scene.root)
        self._root.set_pos(TRAY_AT)
        self._die: NodePath = NodePath("die")
        self._clock_s = self._waited_s = 0.0
        # Where the held die has been, and when.
        self._trail: deque[tuple[float, Vec3]] = deque(maxlen=40)
        self._offer_die()
        scene.camera.frame(TRAY_AT, TRAY_MM[0] * 0.54, 0, 62)

    @property
    def waits_for_person(self) -> bool:
        return self.roll.thrown is None and self._seats[self.roll.seat].bot is None

    def advance(self, dt_s: float) -> None:
        self._clock_s += dt_s
        self._waited_s += dt_s
        if self.roll.thrown is None:
            if not self.waits_for_person and self._waited_s > BOT_WAIT_S:
                self.toss()
        elif not self.roll.has_landed:
            self._roll(self.roll.thrown, dt_s)
        elif self._waited_s > READING_S:
            self._go_on()

    def toss(self, swing_mm_s: tuple[float, float] = (0, 0)) -> None:
        at = self._die.get_pos()
        self.roll.throw((at.x, at.y), swing_mm_s)
        self._trail.clear()
        self._scene.ui.drop_toasts(Tone.DARK)

    def hurry(self) -> None:
        """Takes a die that has been thrown straight to its result."""
        if self.roll.thrown is not None:
            self.roll.hurry()
            self._waited_s = READING_S

    def pointer(self, event: Pointer) -> None:
        if not self.waits_for_person:
            if event.phase is PointerPhase.PRESS:
                self.hurry()
        elif event.phase is PointerPhase.CANCEL or event.secondary:
            self.put_down()
        elif event.phase is PointerPhase.PRESS or self._trail:
            self._hold(self._scene.camera.point_at(event.x, event.y, TRAY_AT.z + HAND_HEIGHT_MM))
            if event.phase is PointerPhase.RELEASE:
                self.toss(self._swing_mm_s())

    def put_down(self) -> bool:
        was_held = bool(self._trail)
        if was_held:
            self._trail.clear()
            self._die.set_pos(HAND_AT)
        return was_held

    def close(self) -> None:
        self._root.remove_node()

    def _hold(self, point: Point3) -> None:
        at = Vec3(*within_reach(point.x - TRAY_AT.x, point.y - TRAY_AT.y), HAND_HEIGHT_MM)
        self._trail.append((self._clock_s, at))
        self._die.set_pos(at)
        self._die.set_hpr(30, 35 - 2 * at.y, 20 + 2 * at.x)

    def _swing_mm_s(self) -> tuple[float, float]:
        recent = [at for time_s, at in self._trail if self._clock_s - time_s <= SWING_S]
        swing = (recent[-1] - recent[0]) / SWING_S
        return swing.x, swing.y

    def _roll(self, thrown: Tumble, dt_s: float) -> None:
        knock_mm_s, pose = self.roll.advance(dt_s), thrown.poses[0]
        self._scene.play_impact(knock_mm_s, TRAY_AT + pose.position, 1.2)
        put(self._die, pose)
        self._scene.app.redraw()
        self._waited_s = 0.0
        if self.roll.is_cocked:
            self._scene.ui.toast(_("That die isn’t lying flat in the tray: throw again"))

    def _go_on(self) -> None:
        roll_off = self.roll.roll_off
        ends_round = roll_off.thrower is None
        if move := self.roll.pass_the_die():
            self._done(move)
            return
        if ends_round:
            names = ", ".join(display_name(self._seats[seat]) for seat in roll_off.contenders)
            self._scene.ui.toast(_("A tie! These throw again: {names}").format(names=names))
        self._offer_die()

    def _offer_die(self) -> None:
        self._die.remove_node()
        self._die = die(self._seats[self.roll.seat].colour).node(self._root)
        self._die.set_pos_hpr(HAND_AT, Vec3(30, 35, 20))
        self._waited_s = 0.0
        self._scene.app.redraw()
