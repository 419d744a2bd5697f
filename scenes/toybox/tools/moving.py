"""Picking a piece up again, or pulling it out."""

from dataclasses import replace

from panda3d.core import Vec2

from assets.language import _
from assets.sounds import Sound
from match.toybox.survey import Stance
from physics.pieces.geometry import bottom_mm
from physics.world import Vector
from scenes.table.drawing.arrangement import Poses
from scenes.toybox.aids import Aids
from scenes.toybox.tools.tool import Tool, Workplace
from scenes.toybox.tray import Tray

# In the units that widgets use.
_SETTLES_IN_HAND = 110


class Moving(Tool):
    """Drag a piece, or click it and click again. One that lies under others is pulled out first."""

    def __init__(self, at: Workplace) -> None:
        # What it picks up mustn't repaint the player's own tray.
        super().__init__(replace(at, tray=Tray()))
        # From the fingers to the piece's underside, so that it doesn't jump when it is taken.
        self._grasp: Vector = (0, 0, 0)
        self._grip_mm = 0.0
        self._taken_at = Vec2(0, 0)

    @property
    def holds_a_piece(self) -> bool:
        return self._at.box.lifted is not None

    def press(self) -> None:
        at = self._at
        at.box.finish_setting()
        if at.box.lifted:
            self._lower()
            self.is_engaged = True
        elif seen := at.pointed_at():
            piece, pose = seen.piece, at.box.poses[seen.piece]
            at.tray.stance, at.tray.colour = Stance.nearest(piece.kind, pose), piece.owner
            x, y, z = seen.point
            self._grasp = (pose.x - x, pose.y - y, bottom_mm(piece.kind, pose) - z)
            self._grip_mm, self._taken_at, self.is_engaged = seen.point[2], at.cursor.pixel, True
            at.box.take_hold(*seen)
            at.scene.play(Sound.TICK, seen.point)

    def move(self) -> None:
        if (grip := self._at.box.grip) and self._at.cursor.has_dragged:
            grip.steer((*self._at.cursor.ray().at_height(self._grip_mm), self._grip_mm))

    def release(self) -> None:
        at, was_engaged, self.is_engaged = self._at, self.is_engaged, False
        if not was_engaged:
            return
        if at.box.grip and not at.cursor.has_dragged:
            at.box.cancel()
            at.scene.ui.toast(_("Something lies on it. Hold on, and drag it out!"))
        elif at.box.lifted and at.cursor.is_on_a_panel:
            self.remove()
        elif at.box.lifted and at.cursor.has_dragged and not at.box.hand:
            self._lower()
        at.box.release_grip()
        at.box.open_hand()

    def remove(self) -> None:
        if self._at.box.lifted:
            self._at.box.put_away()
            self._at.scene.play(Sound.SLIDE)
            self.is_engaged = False
        else:
            super().remove()

    def draw(self, aids: Aids) -> Poses:
        box = self._at.box
        if box.grip:
            aids.pull(box.grip.piece, box.grip.pose)
            return {}
        return self._draw_held(aids, self._offset) if box.lifted else super().draw(aids)

    def hint(self) -> str:
        if self._at.box.grip:
            return _("Pull it out, gently! · {cancel} cancels")
        if self._at.box.lifted:
            return _("Set it down, or drop it on the tray to put it away")
        return _("Drag a piece to move it, or to pull it out")

    @property
    def _offset(self) -> Vector:
        """It dies away as the piece is carried off, so that it goes where it is pointed."""
        gone = (self._at.cursor.pixel - self._taken_at).length() / self._at.scene.ui.scale
        x, y, z = (mm * max(1 - gone / _SETTLES_IN_HAND, 0) for mm in self._grasp)
        return x, y, z

    def _lower(self) -> None:
        at = self._at
        at.box.lower(at.tray.stance, at.tray.colour, at.landing(self._offset)[:2])
