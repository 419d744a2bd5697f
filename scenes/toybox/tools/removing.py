"""Taking pieces away."""

from panda3d.core import Vec2

from assets.language import _
from scenes.toybox.tools.tool import Tool, Workplace

# In the units that widgets use.
_RUBBING = 16


class Removing(Tool):
    """A drag rubs out what it passes over."""

    def __init__(self, at: Workplace) -> None:
        super().__init__(at)
        self._rubbed_at = Vec2(0, 0)

    def press(self) -> None:
        self._rubbed_at, self.is_engaged = self._at.cursor.pixel, False
        self.remove()
        self.is_engaged = True

    def move(self) -> None:
        gone_px = (self._at.cursor.pixel - self._rubbed_at).length()
        if self.is_engaged and gone_px > _RUBBING * self._at.scene.ui.scale:
            self.press()

    def release(self) -> None:
        self.is_engaged = False

    def hint(self) -> str:
        return _("Click a piece to take it away")
