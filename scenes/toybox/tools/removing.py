"""Taking pieces away."""

from panda3d.core import Vec2

from assets.language import _
from assets.sounds import Sound
from match.toybox.survey import Sighted, Survey
from scenes.toybox.tools.tool import Tool, Workplace


class Removing(Tool):
    """A drag rubs out all that it crosses, as one step, but not what was hidden behind that."""

    def __init__(self, at: Workplace) -> None:
        super().__init__(at)
        self._rubbed_at = Vec2(0, 0)

    def press(self) -> None:
        self._at.box.finish_setting()
        self._rubbed_at, self.is_engaged = self._at.cursor.pixel, True
        self._rub(self._at.pointed_at())

    def move(self) -> None:
        box, cursor = self._at.box, self._at.cursor
        if self.is_engaged and cursor.has_dragged and cursor.pixel != self._rubbed_at:
            survey = Survey({**box.poses, **box.rubbed})
            for ray in cursor.rays_since(self._rubbed_at):
                self._rub(survey.sighted(ray))
            self._rubbed_at = cursor.pixel

    def release(self) -> None:
        self.move()
        self.is_engaged = False
        self._at.box.stop_rubbing()

    def hint(self) -> str:
        return _("Click a piece to take it away")

    def _rub(self, seen: Sighted | None) -> None:
        if seen and seen.piece in self._at.box.poses:
            self._at.box.rub_out(seen.piece)
            self._at.scene.play(Sound.SLIDE, seen.point)
