"""Pull: press on a piece where it lies, and drag it out from under the others."""

from typing import Protocol

from assets.language import _
from assets.sounds import Sound
from physics.hands.grip import Grip
from physics.pieces.plane import Point
from physics.world import Vector
from rules.events import Piece
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.gaze import Gaze
from scenes.table.gestures.gesture import Gesture


class PullSite(Protocol):
    @property
    def grip(self) -> Grip | None: ...

    def can_pull(self, piece: Piece) -> bool: ...

    def take_hold(self, piece: Piece) -> None:
        """It may raise an IllegalMoveError."""

    def steer(self, point: Point) -> None:
        """Where the piece's middle should be."""

    def let_go(self) -> object: ...
    def cancel(self) -> None: ...


class Pulling(Gesture):
    def __init__(self, gaze: Gaze, site: PullSite) -> None:
        super().__init__(gaze.scene, gaze.controller)
        self.site, self._gaze = site, gaze
        # From the fingers to the piece's middle, and how high they are.
        self._grasp: Vector = (0, 0, 0)

    def press(self) -> None:
        if not self.is_engaged and (seen := self._gaze.pointed_at()):
            self.site.take_hold(seen.piece)
            self.is_engaged = True
            self.scene.play(Sound.TICK, seen.point)
            if grip := self.site.grip:
                x, y, z = seen.point
                self._grasp = (grip.pose.x - x, grip.pose.y - y, z)

    def move(self) -> None:
        if self.is_engaged and self.has_dragged and self.site.grip:
            x, y = self._gaze.ray().at_height(self._grasp[2])
            self.site.steer((x + self._grasp[0], y + self._grasp[1]))

    def release(self) -> None:
        if self.is_engaged:
            self.is_engaged = False
            self.site.let_go()

    def cancel(self) -> None:
        super().cancel()
        self.site.cancel()

    def draw(self, aids: Aids) -> Poses:
        if grip := self.site.grip:
            # There is no room for the glove.
            aids.point_out((grip.piece.kind, grip.pose))
        else:
            seen = self._gaze.pointed_at()
            self._gaze.point_out(aids, seen if seen and self.site.can_pull(seen.piece) else None)
        return {}

    def words(self) -> str:
        if self.site.grip:
            return _("Pull it right out, gently!")
        return _("Drag a piece out from under the others")
