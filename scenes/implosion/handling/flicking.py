"""Flicking: choose the spot, press on the cube, pull back and let go."""

import math

from panda3d.core import Vec2

from assets.language import _
from match.implosion.session import WEAKEST_FLICK, BaseSession
from physics.implosion.aim import Aim
from physics.implosion.layout import Point, heading_deg, nearest_flick_spot
from physics.implosion.pieces import CUBE_MM
from scenes.engine.scene import Scene
from scenes.implosion.drawing.framing import PULL_MM
from scenes.implosion.handling.gesture import Gesture
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer, PointerPhase

_GRAB_MM = 45.0
_KEY_DEG_S = 30.0
_KEY_POWER_S = 0.45
_KEY_SLIDE_MM_S = 40.0
_FIRST_KEY_POWER = 0.6
# Confirm also turns the card, so a tap too many mustn't use up the flick.
_SHORTEST_KEY_PULL_S = 0.25
_AT_A_MATE_DEG = 10.0


class FlickingGesture(Gesture):
    """A click on the cube, a move and a second click do the same as a drag.

    The keys aim slowly, so they plan the flick first, and only holding Confirm pulls back.
    """

    def __init__(self, scene: Scene, session: BaseSession, aim: Aim, *, by_keys: bool) -> None:
        super().__init__(scene, session)
        self.by_keys = by_keys
        self._aim = aim
        self._pointer = Vec2(0, 0)
        self._pull = Vec2(0, 0)
        self._latched = False
        self._pulled_s = 0.0

    def on_pointer(self, event: Pointer) -> None:
        if event.secondary or event.phase is PointerPhase.CANCEL:
            if event.phase is not PointerPhase.MOVE:
                self.cancel()
            return
        point = self.scene.camera.point_at(event.x, event.y, CUBE_MM / 2).xy
        moved, self._pointer = point - self._pointer, Vec2(point)
        if self.is_engaged and not self.by_keys:
            self._drag(event.phase, Vec2(moved))
        elif self._is_at_strip((point.x, point.y)) and not (
            self.planned_power and event.phase is PointerPhase.MOVE
        ):
            self._aim.move_to((point.x, point.y))
            if event.phase is PointerPhase.PRESS:
                self.cancel()
                self.planned_power = 0.0
                self.is_engaged, self.by_keys, self._pull = True, False, Vec2(0, 0)
        elif event.phase is PointerPhase.PRESS:
            self.scene.ui.refuse(_("Press on the cube in the white ring, and pull it back"))

    def on_action(self, action: KeyAction) -> None:
        aim = self._aim
        if action is KeyAction.NEXT:
            x, y = aim.place.local(aim.spot)
            aim.move_to(aim.place.point(-x, y))
            self._take_up_keys()
            aim.pull(2 * aim.place.yaw_deg - aim.heading_deg, aim.power)
        elif action is KeyAction.CONFIRM and self.is_engaged:
            self._flick()
        elif action is KeyAction.CONFIRM and self.planned_power:
            self.is_engaged, aim.power, self._pulled_s = True, self.planned_power, 0.0
        elif action is KeyAction.CONFIRM:
            self._take_up_keys()

    def on_action_end(self, action: KeyAction) -> None:
        holds = self.is_engaged and self.by_keys and not self.scene.app.settings.click_click
        if action is KeyAction.CONFIRM and holds:
            self._flick()

    def update(self, dt_s: float) -> bool:
        scene, aim, step_s = self.scene, self._aim, dt_s * self.fineness
        self._pulled_s += dt_s
        turn, more = (
            scene.axis(KeyAction.RIGHT, KeyAction.LEFT),
            scene.axis(KeyAction.DOWN, KeyAction.UP),
        )
        slide = scene.axis(KeyAction.TURN_LEFT, KeyAction.TURN_RIGHT)
        if not (turn or more or slide):
            return False
        self._take_up_keys()
        x, y = aim.place.local(aim.spot)
        aim.move_to(aim.place.point(x, y + slide * _KEY_SLIDE_MM_S * step_s))
        power = self.planned_power + more * _KEY_POWER_S * step_s
        self.planned_power = min(max(power, WEAKEST_FLICK), 1)
        aim.pull(aim.heading_deg + turn * _KEY_DEG_S * step_s, self.planned_power * self.is_engaged)
        return True

    def cancel(self) -> None:
        self.is_engaged = self._latched = False
        self._aim.power = 0.0

    def hint(self) -> str:
        key = self.scene.key
        if (self._aim.power or self.planned_power) and self._points_at_a_mate():
            return _("That is your team-mate! Aim at an imp in a gold ring")
        if self.is_engaged and self.is_tired:
            return _("Your hand is tiring, and sways more. Let go soon!")
        if self.by_keys and not self.is_engaged:
            words = _(
                "Arrows aim and set the power · {next} changes side · hold {confirm} to pull back"
            )
        elif self.is_engaged and self.aims_freely:
            words = self._free_aim_hint()
        elif self.by_keys and self.scene.app.settings.click_click:
            words = _("Press {confirm} as the arrow points at an imp")
        elif not self.is_engaged:
            words = _("Press on the cube in the white ring, and pull it back")
        elif self._latched:
            words = _("Pull back, then click as the arrow points at an imp · {cancel} cancels")
        else:
            words = _("Pull back, then let go as the arrow points at an imp · {cancel} cancels")
        return words.format(
            next=key(KeyAction.NEXT), confirm=key(KeyAction.CONFIRM), cancel=key(KeyAction.CANCEL)
        )

    def _free_aim_hint(self) -> str:
        if self.by_keys and self.scene.app.settings.click_click:
            return _("Press {confirm} when the arrow is just right")
        if self._latched:
            return _("Pull back, then click when the arrow is just right · {cancel} cancels")
        return _("Pull back, then let go when the arrow is just right · {cancel} cancels")

    def _flick(self) -> None:
        if self.by_keys and self._pulled_s < _SHORTEST_KEY_PULL_S:
            self.cancel()
            self.scene.ui.refuse(_("Nothing is lost. Pull back for a moment before you let go"))
        elif not self.session.let_go():
            self.cancel()

    def _points_at_a_mate(self) -> bool:
        aim, position, seat = self._aim, self.session.position, self.session.actor
        mates = set() if seat is None else set(self.session.team_of(seat)) - {seat}
        imps = (position.poses[position.columns[mate][0]][:2] for mate in mates)
        turns = (math.remainder(heading_deg(aim.spot, imp) - aim.heading_deg, 360) for imp in imps)
        return any(abs(turn) < _AT_A_MATE_DEG for turn in turns)

    def _is_at_strip(self, point: Point) -> bool:
        return math.dist(point, nearest_flick_spot(self._aim.place, point)) < _GRAB_MM

    def _drag(self, phase: PointerPhase, moved: Vec2) -> None:
        # Measured on the table, so that neither window size nor frame rate changes the power.
        self._pull += moved * self.fineness
        power = self._pull.length() * self.scene.app.settings.pointer_sensitivity / PULL_MM
        self._aim.pull(heading_deg((self._pull.x, self._pull.y), (0, 0)), power)
        if phase is PointerPhase.RELEASE and not self._latched and power < WEAKEST_FLICK:
            self._latched = True
        elif phase is PointerPhase.RELEASE:
            self._flick()

    def _take_up_keys(self) -> None:
        self.by_keys = True
        self.planned_power = self._aim.power or self.planned_power or _FIRST_KEY_POWER
