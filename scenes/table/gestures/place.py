"""Place: point, hold and let go; or drag the piece there, and drop it."""

from abc import ABC, abstractmethod

from panda3d.core import Vec2

from assets.language import _
from physics.hands.hand import Hand
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import Controller
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.gesture import TIRED, Gesture

TURN_DEG, _FINE_TURN_DEG = 45.0, 5.0
_TURNS = {KeyAction.TURN_LEFT: 1, KeyAction.TURN_RIGHT: -1}
_LONGEST_DROP_S = 1.5
_LANDING_RUMBLE = 0.25
# A cursor that has moved less than this, in the units that widgets use, was left lying there.
_JIGGLE = 40


class PlacingSite(ABC):
    """Where a piece may be set down, and what the cursor and the axes mean there."""

    # Where skill is scored, nothing is lined up and a tap never places.
    is_scored = True
    needs_cursor = False
    # Whether the place to let go is the middle of a stack.
    wants_middle = False

    @property
    @abstractmethod
    def hand(self) -> Hand | None:
        """Where skill is scored, there is one at least from `lower` on."""

    @property
    def is_aimed(self) -> bool:
        """Whether the piece can come down where it is asked to be."""
        return True

    def follow(self, gesture: "Placing", cursor: Vec2) -> None:  # noqa: B027
        """Takes the piece to where the cursor asks for it."""

    @abstractmethod
    def let_go(self) -> None: ...

    def words(self, gesture: "Placing") -> str:
        """The hint, unless the gesture's own will do."""
        return ""

    def is_pointed_at(self, cursor: Vec2) -> bool:
        """Whether a cursor that was left lying there is taken to ask for something."""
        return self.needs_cursor

    def begin(self) -> None:  # noqa: B027
        """A person is to play."""

    def nudge(self, axes: Vec2, seconds: float) -> None:  # noqa: B027
        """To the right and away, as the camera sees it."""

    def lower(self) -> bool:
        """Says whether it may begin."""
        assert self.hand
        self.hand.lowering = True
        return True

    def lift(self) -> None:
        if self.hand:
            self.hand.lowering = False

    def turn(self, degrees: float) -> None:
        if self.hand:
            self.hand.yaw_deg += degrees

    def tip(self) -> None:  # noqa: B027
        pass

    def draw(self, aids: Aids) -> Poses:
        aids.hold(self.hand) if self.hand else aids.point_out(None)
        return {}

    def usual_drag(self) -> tuple[Vec2, Vec2]:
        """The pixels between which a lesson shows how to play the piece."""
        raise NotImplementedError


def turn_deg(action: KeyAction, controller: Controller) -> float:
    """None at all for any other action."""
    return _TURNS.get(action, 0) * (_FINE_TURN_DEG if controller.is_fine else TURN_DEG)


def turn_or_tip(site: PlacingSite, action: KeyAction, controller: Controller) -> None:
    if degrees := turn_deg(action, controller):
        site.turn(degrees)
    elif action is KeyAction.TIP:
        site.tip()


class Placing(Gesture):
    def __init__(self, scene: Scene, controller: Controller, site: PlacingSite) -> None:
        super().__init__(scene, controller)
        self.site, self.needs_cursor = site, site.needs_cursor
        # The last try was let go too soon, or in the wrong place.
        self.has_slipped = False
        self._slipped_at: Vec2 | None = None
        self._lay_at, self._is_in_use = controller.cursor, controller.cursor is None
        # While a piece that was dropped early is still on its way down.
        self._dropping_s: float | None = None
        site.begin()

    @property
    def follows(self) -> bool:
        cursor = self.controller.cursor
        return cursor is not None and (self._is_in_use or self.site.is_pointed_at(cursor))

    def press(self) -> None:
        if not self.is_engaged and self.site.lower():
            self.is_engaged = self._is_in_use = True
            self.move()

    def move(self) -> None:
        self._is_in_use |= self.is_further_than(_JIGGLE, self._lay_at)
        self.has_slipped &= not self.is_further_than(_JIGGLE, self._slipped_at)
        cursor = self.controller.cursor
        if cursor is not None and self.follows and self._dropping_s is None:
            self.site.follow(self, cursor)

    def release(self) -> None:
        if self.is_engaged and self._dropping_s is None:
            hand = self.site.hand
            is_early = self.site.is_scored and hand and not hand.can_let_go
            if is_early and self.has_dragged and self.site.is_aimed:
                self._dropping_s = 0.0
            else:
                self._let_go()

    def on_action(self, action: KeyAction) -> None:
        turn_or_tip(self.site, action, self.controller)

    def advance(self, dt_s: float) -> None:
        super().advance(dt_s)
        controller, hand = self.controller, self.site.hand
        if self._dropping_s is not None:
            self._dropping_s += dt_s
            if not hand or hand.is_right_down or self._dropping_s > _LONGEST_DROP_S:
                self._let_go()
        elif controller.cursor is None:
            seconds = dt_s * controller.fineness * self.scene.app.settings.pointer_sensitivity
            self.site.nudge(controller.axes, seconds)
        else:
            self.move()

    def cancel(self) -> None:
        self.is_engaged, self._dropping_s = False, None
        self.site.lift()

    def draw(self, aids: Aids) -> Poses:
        return self.site.draw(aids)

    def words(self) -> str:
        hand = self.site.hand
        if own := self.site.words(self):
            return own
        if self.is_engaged and hand:
            return self._words_while_lowering(hand)
        if self.has_slipped:
            return _("Nothing is lost. Hold until it is right down")
        if self.controller.cursor is None:
            words = _("Move it with {steering} · hold {confirm} to lower it")
            return f"{words} · {_('{left} {right} turn · {fine} slows')}"
        is_clicked = self.scene.app.settings.click_click
        return _("Click to lower it") if is_clicked else _("Hold to lower it, and let go")

    def _words_while_lowering(self, hand: Hand) -> str:
        if hand.sway.strain > TIRED:
            return _("Your hand is tiring, and sways more. Let go soon!")
        if self.scene.app.settings.click_click:
            return _("Click again to set it down")
        if not hand.sway.strength:
            return _("Let go to set it down")
        if self.site.wants_middle:
            return _("Let go as it swings to the middle")
        return _("Let go as it swings to where you want it")

    def _let_go(self) -> None:
        hand, self.is_engaged, self._dropping_s = self.site.hand, False, None
        self.has_slipped = bool(self.site.is_scored and hand and not hand.can_let_go)
        self._slipped_at = self.controller.cursor
        self.site.lift() if self.has_slipped else self.site.let_go()
        if not self.has_slipped:
            self.controller.rumble(_LANDING_RUMBLE)
