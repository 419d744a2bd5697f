"""Flick: press on the piece, drag it the way it should go or pull it back, and let go."""

import math
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import NamedTuple

from panda3d.core import Vec2, Vec3

from assets.language import _
from assets.sounds import Sound
from match.table.session import WEAKEST_FLICK
from physics.hands.aim import Aim
from physics.pieces.plane import heading_deg, turned
from physics.world import Vector
from rules.errors import IllegalMoveError
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import Controller
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.gesture import TIRED, Gesture
from scenes.table.gestures.pointing import whole
from scenes.ui.widgets import Tone

# Of the window's shorter side.
FULL_PULL_SHARE = 0.23
# The first part of a drag is gentle enough for a domino.
POWER_CURVE = 1.5
# By this share of a full drag, it is measured from the piece's middle and no longer from the press.
_CENTRED_SHARE = 0.4
# Within this of straight down the window, a drag at nothing is a pull back.
_PULL_BACK_DEG = 55.0
# In the units that widgets use.
_NEW_DRAG, _ANY_WAY = 30, 24
_AXES_DEG_S, _AXES_POWER_S, _AXES_SLIDE_MM_S = 30.0, 0.45, 40.0
_FIRST_PLANNED_POWER = 0.6
# Confirm also turns the card, so a tap too many mustn't use up the flick.
_SHORTEST_PLANNED_PULL_S = 0.25
# A wasted flick goes if it is made again, as nearly as this.
_SAME_WAY_DEG = 15.0
_ARROW_SEEN_MM = (0, 90, 170)


class Taken(NamedTuple):
    """The point of the piece that a drag is measured from."""

    point: Vector
    # The press was nowhere near it, and so is already the end of a drag.
    is_afar: bool = False


class FlickSite(ABC):
    """What may be flicked, from where, and at what."""

    # The piece that has been handed out, or taken hold of.
    aim: Aim | None = None
    needs_cursor = False
    # Every flick goes away from the camera, whichever way the drag does.
    faces_away = False
    # Otherwise the aim is the puzzle, and neither hints nor arrows may give it away.
    aims_at_imps = False
    # A point and a power: a forward drag as far as the one gives the other, if that is gentler.
    mark: tuple[Vector, float] | None = None

    @abstractmethod
    def take(self, cursor: Vec2) -> Taken | None:
        """At a press. It may raise an IllegalMoveError."""

    @abstractmethod
    def let_fly(self) -> bool:
        """False if it was only a slip, and nothing is lost."""

    @abstractmethod
    def draw(self, aids: Aids, planned_power: float = 0.0) -> Poses: ...

    @abstractmethod
    def how_to_begin(self) -> str: ...

    def begin(self) -> None:  # noqa: B027
        """A person is to play."""

    def put_down(self) -> None:
        if self.aim:
            self.aim.power = 0.0

    def full_drag_px(self, scene: Scene) -> float:
        return FULL_PULL_SHARE * min(scene.app.window.size)

    def meant(self, drag: Vec2) -> Vec2:
        """The drag along the table that this one stands for."""
        return drag

    def is_at_nothing(self, heading_deg: float) -> bool:
        return True

    def refine(self, aim: Aim, cursor: Vec2) -> None:  # noqa: B027
        """After each step of a drag."""

    def plan(self, aim: Aim) -> None:  # noqa: B027
        """The axes are about to aim it for the first time."""

    def slide(self, aim: Aim, distance_mm: float) -> None:
        """To the left of its way."""
        x, y = turned((-distance_mm, 0), aim.heading_deg)
        aim.move_to((aim.spot[0] + x, aim.spot[1] + y))

    def on_action(self, action: KeyAction) -> bool:
        """Says whether that moved the piece."""
        return False

    def follow(self, gesture: "Flicking") -> None:  # noqa: B027
        """Each frame."""

    def warning(self, power: float) -> str:
        """Why that flick would be wasted, if it would."""
        return ""

    def advice(self, power: float) -> str:
        return self.warning(power)

    def usual_drag(self) -> tuple[Vec2, Vec2]:
        """The pixels between which a lesson shows how to play the piece."""
        raise NotImplementedError


def along_the_arrow(aim: Aim, gesture: Gesture | None) -> list[Vec3]:
    """The piece, and if it has an arrow some points of that, which no screen may hide."""
    has_arrow = aim.power or (isinstance(gesture, Flicking) and gesture.planned_power)
    ways = (turned((0, mm), aim.heading_deg) for mm in (_ARROW_SEEN_MM if has_arrow else [0]))
    return [aim.shot.pose.position + Vec3(*way, 0) for way in ways]


class Flicking(Gesture):
    """A click on the piece, a move and a second click do the same as a drag.

    Axes aim slowly, so they plan the flick first, and only holding the button pulls back.
    """

    other_action = KeyAction.NEXT

    def __init__(self, scene: Scene, controller: Controller, site: FlickSite) -> None:
        super().__init__(scene, controller)
        self.site, self.needs_cursor = site, site.needs_cursor
        self.planned_power = 0.0
        # While a cursor drags it. Then, in pixels: from the piece to the press, and from there on.
        self._taken: Taken | None = None
        self._grip = self._drag = self._last_cursor = Vec2(0, 0)
        # A click has taken the piece, and the next will flick it.
        self.is_latched = False
        # After a click has taken a piece, a press that turns into a drag is a new flick.
        self._pressed_again_at: Vec2 | None = None
        self._pulled_s = 0.0
        # It is decided near where the piece was taken, so that the arrow never swings round later.
        self._is_pulled_back: bool | None = None
        self._taken_at: Vec2 | None = None
        self._warned_of: tuple[str, float] | None = None
        site.begin()

    def press(self) -> None:
        cursor = self.controller.cursor
        if self.is_engaged:
            self._pressed_again_at = cursor
        elif cursor is not None:
            self._take(cursor)
        elif aim := self.site.aim:
            # Where the aim is the puzzle, the first press only shows the arrow.
            pulls = bool(self.planned_power) or self.site.aims_at_imps
            self._plan(aim)
            if pulls:
                self.scene.ui.drop_toasts(Tone.WARNING)
                self.is_engaged, aim.power, self._pulled_s = True, self.planned_power, 0.0

    def move(self) -> None:
        cursor, again = self.controller.cursor, self._pressed_again_at
        if again is not None and self.is_further_than(_NEW_DRAG, again):
            self.cancel()
            with suppress(IllegalMoveError):
                self._take(again)
        if cursor is not None and self._taken and (aim := self.site.aim):
            self._drag = Vec2(self._drag + (cursor - self._last_cursor) * self.controller.fineness)
            self._last_cursor = cursor
            if self.has_dragged or self._taken.is_afar:
                self._draw_back(aim, self._taken.point)
                self.site.refine(aim, cursor)

    def release(self) -> None:
        if not self.is_engaged:
            return
        if self._taken and not (self.has_dragged or self.is_latched):
            self.is_latched = True
        elif not self._taken and self._pulled_s < _SHORTEST_PLANNED_PULL_S:
            self.cancel()
            self.scene.ui.refuse(_("Nothing is lost. Pull back for a moment before you let go"))
        elif (aim := self.site.aim) and not self._is_held_back(aim) and self.site.let_fly():
            self.scene.play(Sound.KNOCK, aim.shot.pose[:3], 0.3 + 0.5 * aim.power)
            self.controller.rumble(0.2 + 0.3 * aim.power)
            self._let_go()
        else:
            self.cancel()

    def on_action(self, action: KeyAction) -> None:
        if (aim := self.site.aim) and not self._taken and self.site.on_action(action):
            self._plan(aim)

    def advance(self, dt_s: float) -> None:
        super().advance(dt_s)
        controller, aim = self.controller, self.site.aim
        self._pulled_s += dt_s
        self.site.follow(self)
        (right, up), twist, seconds = controller.axes, controller.twist, dt_s * controller.fineness
        if aim and (right or up or twist) and not (self._taken or self.needs_cursor):
            self._plan(aim)
            self.site.slide(aim, twist * _AXES_SLIDE_MM_S * seconds)
            power = self.planned_power + up * _AXES_POWER_S * seconds
            self.planned_power = power = min(max(power, WEAKEST_FLICK), 1)
            aim.pull(aim.heading_deg - right * _AXES_DEG_S * seconds, power * self.is_engaged)

    def cancel(self) -> None:
        self._let_go()
        self.site.put_down()

    def draw(self, aids: Aids) -> Poses:
        return self.site.draw(aids, self.planned_power)

    def words(self) -> str:
        site, aim = self.site, self.site.aim
        power = aim.power or self.planned_power if aim else 0.0
        if self.is_engaged and aim and aim.sway.strain > TIRED and not site.warning(power):
            return _("Your hand is tiring, and sways more. Let go soon!")
        if power >= WEAKEST_FLICK and (advice := site.advice(power)):
            return advice
        if self.is_engaged:
            return self._words_while_pulling()
        if self.needs_cursor or (self.controller.cursor is not None and not self.planned_power):
            return site.how_to_begin()
        if site.aims_at_imps:
            return _(
                "Aim and set the power with {steering} · {next} changes side · "
                "hold {confirm} to pull back"
            )
        return _("Aim and set the power with {steering} · hold {confirm} to pull back")

    def end_of_drag(self, start: Vec2, point: Vector, way_deg: float, power: float) -> Vec2:
        """Of the one from that pixel which flicks the piece at `point` so."""
        scene, share = self.scene, power ** (1 / POWER_CURVE) * self._stretch(point)
        length_px = share * self.site.full_drag_px(scene) / scene.app.settings.pointer_sensitivity
        x, y = turned((0, 20), way_deg)
        middle = Vec2(scene.camera.to_screen(point))
        way = Vec2(scene.camera.to_screen((point[0] + x, point[1] + y, point[2])) - middle)
        way.normalize()
        grip = (start - whole(middle)) * min(share / _CENTRED_SHARE, 1)
        aside_px = grip.x * way.y - grip.y * way.x
        along_px = grip.dot(way) + math.sqrt(max(length_px**2 - aside_px**2, 0))
        return whole(Vec2(start + way * along_px - grip))

    def _words_while_pulling(self) -> str:
        clicks = self.is_latched or self.scene.app.settings.click_click
        if self.site.aims_at_imps:
            if clicks and not self._taken:
                return _("Press {confirm} as the arrow points at an imp")
            if clicks:
                return _("Click as the arrow points at an imp · {cancel} cancels")
            return _("Let go as the arrow points at an imp · {cancel} cancels")
        if clicks and not self._taken:
            return _("Press {confirm} when the arrow is just right")
        if clicks:
            return _("Click when the arrow is just right · {cancel} cancels")
        return _("Let go when the arrow is just right · {cancel} cancels")

    def _take(self, cursor: Vec2) -> None:
        if taken := self.site.take(cursor):
            self.scene.ui.drop_toasts(Tone.WARNING)
            self.is_engaged, self._taken, self.planned_power = True, taken, 0.0
            off = Vec2(cursor - whole(Vec2(self.scene.camera.to_screen(taken.point))))
            self._grip, self._drag = (Vec2(0, 0), off) if taken.is_afar else (off, Vec2(0, 0))
            self._last_cursor, self._taken_at, self._is_pulled_back = cursor, cursor, None
            if taken.is_afar:
                self._taken_at = Vec2(cursor - off)
            if self.scene.app.settings.click_click:
                self.is_latched = True
            self.move()

    def _let_go(self) -> None:
        self.is_engaged = self.is_latched = False
        self._taken = self._pressed_again_at = None

    def _plan(self, aim: Aim) -> None:
        if not (self.planned_power or aim.power):
            self.site.plan(aim)
        self.planned_power = aim.power or self.planned_power or _FIRST_PLANNED_POWER

    def _draw_back(self, aim: Aim, point: Vector) -> None:
        scene, site = self.scene, self.site
        share = self._drag.length() * scene.app.settings.pointer_sensitivity
        share /= site.full_drag_px(scene)
        drag = Vec2(self._drag + self._grip * min(share / _CENTRED_SHARE, 1))
        if not (share and drag.length()):
            aim.power = 0.0
            return
        if self._is_pulled_back is None or not self.is_further_than(_ANY_WAY, self._taken_at):
            is_downward = drag.y > drag.length() * math.cos(math.radians(_PULL_BACK_DEG))
            is_at_nothing = is_downward and site.is_at_nothing(self._way(point, drag))
            self._is_pulled_back = is_at_nothing or (site.faces_away and drag.y > 0)
        if self._is_pulled_back:
            drag = Vec2(-drag)
        if site.faces_away:
            drag.y = min(drag.y, -1e-3)
        share /= 1 if self._is_pulled_back else self._stretch(point)
        aim.pull(self._way(point, site.meant(drag)), min(share, 1) ** POWER_CURVE)

    def _stretch(self, point: Vector) -> float:
        if not self.site.mark:
            return 1.0
        (mark, power), to_screen = self.site.mark, self.scene.camera.to_screen
        usual_px = power ** (1 / POWER_CURVE) * self.site.full_drag_px(self.scene)
        return max((to_screen(mark) - to_screen(point)).length() / usual_px, 1)

    def _way(self, point: Vector, drag: Vec2) -> float:
        # A short step, since a long one may pass the horizon.
        step = Vec2(self.scene.camera.to_screen(point)) + drag.normalized() * 8
        ahead = self.scene.camera.point_at(step.x, step.y, point[2])
        return heading_deg(point[:2], (ahead.x, ahead.y))

    def _is_held_back(self, aim: Aim) -> bool:
        warned = self._warned_of
        if aim.power < WEAKEST_FLICK or not (warning := self.site.warning(aim.power)):
            return False
        self._warned_of = (warning, aim.heading_deg)
        turn_deg = math.remainder(aim.heading_deg - warned[1], 360) if warned else 0
        if warned and warned[0] == warning and abs(turn_deg) < _SAME_WAY_DEG:
            return False
        words = _("{warning} Nothing is lost. If you meant it, do it again.")
        self.scene.ui.refuse(words.format(warning=warning))
        return True
