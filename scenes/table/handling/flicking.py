"""Flicking: press on the cube, pull back or drag forward, and let go."""

import math

from panda3d.core import Vec2

from assets.language import _
from match.table.flick_outlook import FlickOutlook, Prospect
from match.table.session import WEAKEST_FLICK, TableSession
from physics.hands.aim import StripAim
from physics.pieces.forms import CUBE_MM
from physics.pieces.plane import Point, heading_deg
from physics.seats.marks import STRIP_MM, STRIP_OFFSET_MM, nearest_flick_spot
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer, PointerPhase
from scenes.play.modes import Done
from scenes.table.handling.gesture import Gesture
from scenes.table.handling.pointing import FULL_PULL_SHARE, cube_pixel, heading_of_drag, whole
from scenes.ui.widgets import Tone

# A press this near a strip takes the cube: on the table, or as a share of a full pull.
_GRAB_MM = 45.0
_GRAB_SHARE = 0.42
# Seen from low down, the cube covers this much of the strip.
_ON_THE_CUBE_MM = 26.0
# By this power, a drag is measured from the cube's middle and no longer from the press.
_CENTRED_POWER = 0.4
_KEY_DEG_S = 30.0
_KEY_POWER_S = 0.45
_KEY_SLIDE_MM_S = 40.0
_FIRST_KEY_POWER = 0.6
# Confirm also turns the card, so a tap too many mustn't use up the flick.
_SHORTEST_KEY_PULL_S = 0.25
# A wasted flick goes if it is made again, as nearly as this.
_SAME_WAY_DEG = 15.0


class FlickingGesture(Gesture):
    """A click on the cube, a move and a second click do the same as a drag.

    The keys aim slowly, so they plan the flick first, and only holding Confirm pulls back.
    """

    def __init__(
        self, scene: Scene, session: TableSession, aim: StripAim, reframe: Done, *, by_keys: bool
    ) -> None:
        """`reframe` brings the camera behind the cube, when that has changed sides."""
        super().__init__(scene, session)
        self.by_keys = by_keys
        self._aim, self._reframe = aim, reframe
        aim.move_to(self._front_of_strip(aim.side))
        self._outlook = FlickOutlook(session, aim)
        self._framed_side = aim.side
        self._pointer = Vec2(0, 0)
        # In pixels: from the cube's middle to the press, and from there on.
        self._grip, self._drag = Vec2(0, 0), Vec2(0, 0)
        self._latched = False
        self._pulled_s = 0.0
        self._warned_of: tuple[Prospect, float] | None = None

    def on_pointer(self, event: Pointer) -> None:
        if event.secondary or event.phase is PointerPhase.CANCEL:
            if event.phase is not PointerPhase.MOVE:
                self.cancel()
            return
        aim, pixel = self._aim, Vec2(event.x, event.y)
        moved, self._pointer = pixel - self._pointer, pixel
        if self.is_engaged and not self.by_keys:
            self._drag_on(event.phase, Vec2(moved))
            return
        if event.phase is not PointerPhase.PRESS:
            return
        if spot := self._spot_under(pixel):
            self.cancel()
            self.scene.ui.drop_toasts(Tone.WARNING)
            aim.move_to(spot)
            self.is_engaged, self.by_keys, self.planned_power = True, False, 0.0
            self._grip = Vec2(pixel - whole(cube_pixel(self.scene.camera, aim.spot)))
            self._drag = Vec2(0, 0)
        else:
            self.scene.ui.refuse(self._where_to_press())

    def on_action(self, action: KeyAction) -> None:
        aim = self._aim
        if action is KeyAction.NEXT:
            x, y = aim.place.local(aim.spot)
            self._take_up_keys()
            aim.move_to(aim.place.point(-x, y))
            aim.pull(2 * aim.place.yaw_deg - aim.heading_deg, aim.power)
        elif action is KeyAction.CONFIRM and self.is_engaged:
            self._flick()
        elif action is KeyAction.CONFIRM:
            # Where the aim is the puzzle, the first press only shows the arrow.
            pulls = bool(self.planned_power) or not self.aims_freely
            self._take_up_keys()
            if pulls:
                self.scene.ui.drop_toasts(Tone.WARNING)
                self.is_engaged, aim.power, self._pulled_s = True, self.planned_power, 0.0

    def on_action_end(self, action: KeyAction) -> None:
        holds = self.is_engaged and self.by_keys and not self.scene.app.settings.click_click
        if action is KeyAction.CONFIRM and holds:
            self._flick()

    def update(self, dt_s: float) -> bool:
        scene, aim, step_s = self.scene, self._aim, dt_s * self.fineness
        self._pulled_s += dt_s
        if aim.side != self._framed_side and not self.is_engaged:
            self._framed_side = aim.side
            self._reframe()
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

    def usual_drag(self) -> tuple[Vec2, Vec2]:
        camera, imp = self.scene.camera, self.session.position.imp_pose(self._outlook.rivals[0])
        return cube_pixel(camera, self._aim.spot), cube_pixel(camera, imp[:2])

    def hint(self) -> str:
        key = self.scene.key
        power = self._aim.power or self.planned_power
        if power >= WEAKEST_FLICK and (warning := _warning(self._prospect(power))):
            return warning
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
            words = self._how_to_begin()
        elif self._latched:
            words = _("Click as the arrow points at an imp · {cancel} cancels")
        else:
            words = _("Let go as the arrow points at an imp · {cancel} cancels")
        return words.format(
            next=key(KeyAction.NEXT), confirm=key(KeyAction.CONFIRM), cancel=key(KeyAction.CANCEL)
        )

    def _where_to_press(self) -> str:
        return _("Press on the cube in the white ring, and drag")

    def _how_to_begin(self) -> str:
        return _("Drag the cube toward a rival, or pull it back")

    def _free_aim_hint(self) -> str:
        if self.by_keys and self.scene.app.settings.click_click:
            return _("Press {confirm} when the arrow is just right")
        if self._latched:
            return _("Click when the arrow is just right · {cancel} cancels")
        return _("Let go when the arrow is just right · {cancel} cancels")

    def _flick(self) -> None:
        if self.by_keys and self._pulled_s < _SHORTEST_KEY_PULL_S:
            self.cancel()
            self.scene.ui.refuse(_("Nothing is lost. Pull back for a moment before you let go"))
        elif self._is_held_back() or not self.session.let_go():
            self.cancel()

    def _prospect(self, power: float) -> Prospect:
        return Prospect.RIVAL if self.aims_freely else self._outlook.prospect(power)

    def _is_held_back(self) -> bool:
        aim, warned = self._aim, self._warned_of
        prospect = self._prospect(aim.power)
        if prospect is Prospect.RIVAL or aim.power < WEAKEST_FLICK:
            return False
        self._warned_of = (prospect, aim.heading_deg)
        turn_deg = math.remainder(aim.heading_deg - warned[1], 360) if warned else 0
        if warned and warned[0] is prospect and abs(turn_deg) < _SAME_WAY_DEG:
            return False
        words = _("{warning} Nothing is lost. If you meant it, do it again.")
        self.scene.ui.refuse(words.format(warning=_warning(prospect)))
        return True

    def _spot_under(self, pixel: Vec2) -> Point | None:
        """Where a press wants the cube: further back in its strip, in the other, or where it is."""
        camera, aim = self.scene.camera, self._aim
        x, y, _z = camera.point_at(pixel.x, pixel.y, CUBE_MM / 2)
        spot = nearest_flick_spot(self._aim.place, (x, y))
        off_px = (pixel - cube_pixel(camera, spot)).length()
        is_near = math.dist((x, y), spot) < _GRAB_MM or off_px < _GRAB_SHARE * self._full_pull_px
        side = 1 if aim.place.local(spot)[0] > 0 else -1
        if not is_near:
            return None
        if side != aim.side:
            return self._front_of_strip(side)
        is_on_strip = math.dist((x, y), spot) < CUBE_MM / 2
        return spot if is_on_strip and math.dist(spot, aim.spot) > _ON_THE_CUBE_MM else aim.spot

    def _front_of_strip(self, side: int) -> Point:
        """From there, the player's own screen is least in the way."""
        return self._aim.place.point(side * STRIP_OFFSET_MM, STRIP_MM[1] / 2)

    @property
    def _full_pull_px(self) -> float:
        return FULL_PULL_SHARE * min(self.scene.app.window.size)

    def _drag_on(self, phase: PointerPhase, moved: Vec2) -> None:
        aim, camera, position = self._aim, self.scene.camera, self.session.position
        self._drag += moved * self.fineness
        power = self._drag.length() * self.scene.app.settings.pointer_sensitivity
        power /= self._full_pull_px
        if power:
            drag = Vec2(self._drag + self._grip * min(power / _CENTRED_POWER, 1))
            targets = () if self.aims_freely else self._outlook.rivals
            aim.pull(heading_of_drag(camera, aim.spot, drag, position, targets), power)
        else:
            aim.power = 0.0
        if phase is not PointerPhase.RELEASE:
            return
        if self._latched or power >= WEAKEST_FLICK:
            self._flick()
        elif aim.side == self._framed_side:
            self._latched = True
        else:
            # That click only chose the other strip.
            self.cancel()

    def _take_up_keys(self) -> None:
        """The arrow begins at the rival who is most nearly ahead."""
        aim = self._aim
        if not (self.planned_power or aim.power or self.aims_freely):
            imps = map(self.session.position.imp_pose, self._outlook.rivals)
            turns = (
                math.remainder(heading_deg(aim.spot, at[:2]) - aim.heading_deg, 360) for at in imps
            )
            aim.pull(aim.heading_deg + min(turns, key=abs, default=0), 0)
        self.by_keys = True
        self.planned_power = self._aim.power or self.planned_power or _FIRST_KEY_POWER


def _warning(prospect: Prospect) -> str:
    return {
        Prospect.RIVAL: "",
        Prospect.TOO_WEAK: _("That won’t get there: it needs more power!"),
        Prospect.NOTHING: _("That would hit nobody!"),
        Prospect.OWN: _("That would hit your own things! Try the other white ring."),
        Prospect.TEAM_MATE: _("That is your team-mate!"),
    }[prospect]
