"""Picking a piece up again, or pulling it out."""

from panda3d.core import Vec2, Vec3

from assets.language import _
from assets.sounds import Sound
from match.toybox.survey import Stance
from physics.hands.grip import Grip
from physics.pieces.geometry import bottom_mm
from physics.pieces.hinged import frames_by_arm
from physics.pieces.plane import Point
from rules.events import Piece
from scenes.input.actions import KeyAction
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.place import turn_or_tip
from scenes.table.gestures.pull import Pulling
from scenes.toybox.tools.building import OpenSite
from scenes.toybox.worker import Worker

# In the units that widgets use.
_SETTLES_IN_HAND = 110


class _AnyPiece:
    """A site for pulling, where whatever is free comes straight up."""

    def __init__(self, worker: Worker) -> None:
        self._worker, self._hands = worker, worker.hands

    @property
    def grip(self) -> Grip | None:
        return self._hands.grip

    def can_pull(self, piece: Piece) -> bool:
        return True

    def take_hold(self, piece: Piece) -> None:
        carried, poses = self._worker.carried, self._hands.box.poses
        piece = frames_by_arm(poses).get(piece, piece)
        stance = Stance.nearest(piece.kind, poses[piece])
        self._hands.take_hold(piece)
        carried.stance, carried.colour = stance, piece.owner

    def steer(self, point: Point) -> None:
        if self.grip:
            self.grip.steer(point)

    def let_go(self) -> None:
        self._hands.release_grip()

    def cancel(self) -> None:
        self._hands.cancel()


class PickingUp(Pulling):
    """Drag a piece, or click it and click again. Once it is free, it is set down like any other."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker.gaze, _AnyPiece(worker))
        self._hands, self._landing = worker.hands, OpenSite(worker, worker.carried)
        # From the fingers to the piece's underside, so that it doesn't jump when it is taken.
        self._taken: tuple[Vec2, Vec3] = (Vec2(0, 0), Vec3(0))

    def press(self) -> None:
        hands = self._hands
        hands.finish_setting()
        if hands.lifted:
            self.is_engaged = self._landing.lower()
        elif seen := self._gaze.pointed_at():
            pose = hands.box.poses[seen.piece]
            underside = Vec3(pose.x, pose.y, bottom_mm(seen.piece.kind, pose))
            self._taken = (self._gaze.cursor, underside - Vec3(*seen.point))
            super().press()
            self.move()

    def move(self) -> None:
        """The grasp dies away as the piece is carried off, so that it goes where it is pointed."""
        super().move()
        gone = (self._gaze.cursor - self._taken[0]).length() / self.scene.ui.scale
        x, y, z = self._taken[1] * max(1 - gone / _SETTLES_IN_HAND, 0)
        self._landing.offset = (x, y, z)

    def release(self) -> None:
        hands = self._hands
        if not self.is_engaged:
            return
        if hands.grip and not self.has_dragged:
            self.cancel()
            self.scene.ui.toast(_("Something lies on it. Hold on, and drag it out!"))
        super().release()
        if hands.lifted and self._gaze.is_on_a_panel and not hands.hand:
            self.on_action(KeyAction.REMOVE)
        elif hands.lifted and self.has_dragged and not hands.hand:
            self._landing.lower()
        self._landing.let_go()

    def on_action(self, action: KeyAction) -> None:
        if self._hands.lifted and action is KeyAction.REMOVE:
            self._hands.put_away()
            self.scene.play(Sound.SLIDE)
            self.is_engaged = False
        elif self._hands.lifted:
            turn_or_tip(self._landing, action, self.controller)

    def draw(self, aids: Aids) -> Poses:
        return self._landing.draw(aids) if self._hands.lifted else super().draw(aids)

    def words(self) -> str:
        if self._hands.grip:
            return _("Pull it out, gently! · {cancel} cancels")
        if self._hands.lifted:
            return _("Set it down, or drop it on the tray to put it away")
        return _("Drag a piece to move it · drag round several to select them")
