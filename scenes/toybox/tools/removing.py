"""Taking pieces away."""

from panda3d.core import Vec2

from assets.language import _
from assets.sounds import Sound
from match.toybox.survey import Sighted, Survey
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.gesture import Gesture
from scenes.toybox.worker import Worker


class Removing(Gesture):
    """A drag rubs out all that it crosses, as one step, but not what was hidden behind that."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker.scene, worker.controller)
        self._hands, self._gaze = worker.hands, worker.gaze
        self._rubbed_at = Vec2(0, 0)

    def press(self) -> None:
        self._hands.finish_setting()
        self._rubbed_at, self.is_engaged = self._gaze.cursor, True
        self._rub(self._gaze.pointed_at())

    def move(self) -> None:
        hands, gaze = self._hands, self._gaze
        if self.is_engaged and self.has_dragged and gaze.cursor != self._rubbed_at:
            survey = Survey({**hands.box.survey.poses, **(hands.deed.taken if hands.deed else {})})
            for ray in gaze.rays_since(self._rubbed_at):
                self._rub(survey.sighted(ray))
            self._rubbed_at = gaze.cursor

    def release(self) -> None:
        self.is_engaged = False
        self._hands.put_away()

    def cancel(self) -> None:
        super().cancel()
        self._hands.cancel()

    def draw(self, aids: Aids) -> Poses:
        self._gaze.point_out(aids, self._gaze.pointed_at())
        return {}

    def words(self) -> str:
        return _("Click a piece to take it away")

    def _rub(self, seen: Sighted | None) -> None:
        table = self._hands.box.table
        if seen and seen.piece in table.poses and seen.piece not in table.hands:
            self._hands.rub_out(seen.piece)
            self.scene.play(Sound.SLIDE, seen.point)
