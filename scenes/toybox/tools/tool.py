"""What every tool has: the table, the pointer and the tray."""

from dataclasses import dataclass

from panda3d.core import Vec2

from assets.sounds import Sound
from match.toybox.box import ToyBox
from match.toybox.plan import Ring
from match.toybox.survey import Sighted
from physics.hands.hand import HOVER_MM
from physics.world import Pose, Vector
from rules.events import Piece
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.table.drawing.arrangement import Poses
from scenes.toybox.aids import Aids
from scenes.toybox.cursor import Cursor
from scenes.toybox.tray import Tray

_NOWHERE = Pose(0, 0, 0)
# A press that misses a small piece by this much, in the units that widgets use, still takes it.
_NEAR_MISSES = [Vec2(0, 0), Vec2(0, 9), Vec2(9, 0), Vec2(-9, 0), Vec2(0, -9)]


@dataclass
class Workplace:
    """What every tool works with."""

    scene: Scene
    box: ToyBox
    cursor: Cursor
    tray: Tray
    # Where a piece may be set down, if not anywhere.
    within: Ring | None = None
    _asked: object = None
    _landing: Pose = _NOWHERE

    def pointed_at(self) -> Sighted | None:
        if self.cursor.is_on_a_panel:
            return None
        survey, scale = self.box.survey, self.scene.ui.scale
        seen = (survey.sighted(self.cursor.ray(Vec2(miss * scale))) for miss in _NEAR_MISSES)
        return next(filter(None, seen), None)

    def landing(self, offset: Vector = (0, 0, 0)) -> Pose:
        """Where the piece in hand would be set down."""
        ray, is_fine = (
            self.cursor.ray_to_hold_along().moved(offset),
            self.scene.held(KeyAction.FINE),
        )
        survey, stance = self.box.survey, self.tray.stance
        if (asked := (survey, stance, ray, is_fine, self.within)) != self._asked:
            spot = survey.spot_for(stance, ray, lines_up=not is_fine)
            spot = self.within.nearest(spot) if self.within else spot
            self._asked, self._landing = asked, survey.landing(stance, spot)
        return self._landing


class Tool:
    """By itself, it does nothing. Any of these may raise an IllegalMoveError."""

    def __init__(self, at: Workplace) -> None:
        self._at = at
        # In the middle of a gesture: the camera keeps still, and Esc cancels.
        self.is_engaged = False

    @property
    def tray(self) -> Tray:
        """Which has the stance and the colour of the piece that it holds."""
        return self._at.tray

    @property
    def holds_a_piece(self) -> bool:
        """One that can be turned, tipped and painted."""
        return False

    def press(self) -> None:
        pass

    def move(self) -> None:
        """The pointer may have moved."""

    def release(self) -> None:
        pass

    def cancel(self) -> None:
        self.is_engaged = False
        self._at.box.cancel()

    def remove(self) -> None:
        """The key that takes away the piece that is held, or pointed at."""
        if not self.is_engaged and (seen := self._at.pointed_at()):
            self._at.box.take_away(seen.piece)
            self._at.scene.play(Sound.SLIDE, seen.point)

    def draw(self, aids: Aids) -> Poses:
        """Gives the pieces to be shown that aren't on the table."""
        seen = self._at.pointed_at()
        aids.point_out(seen and (seen.piece.kind, self._at.box.poses[seen.piece]))
        return {}

    def hint(self) -> str:
        return ""

    def _draw_held(self, aids: Aids, offset: Vector = (0, 0, 0)) -> Poses:
        at = self._at
        if hand := at.box.hand:
            aids.hold(hand.piece, hand.pose, hand.gap_mm, is_down=hand.can_let_go)
            return {}
        landing = at.landing(offset)
        piece, pose = (
            Piece(at.tray.kind, at.tray.colour, 0),
            landing._replace(z=landing.z + HOVER_MM),
        )
        aids.hold(piece, pose, HOVER_MM, is_down=False)
        return {piece: pose}
