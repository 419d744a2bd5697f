"""A flick in Imp Siege, whose missile may be any of four, and may meet a wall."""

from assets.language import _
from scenes.table.handling.flicking import FlickingGesture


class SiegeFlick(FlickingGesture):
    def hint(self) -> str:
        aim = self._aim
        power = aim.power or self.planned_power
        met = self._outlook.end_of_line(aim.heading_deg, power).piece if power else None
        walls = [p for rival in self._outlook.rivals for p in self.session.position.loose[rival]]
        if met in walls and not self.is_tired:
            return _("A wall is in the way! Flick hard, or try the other white ring")
        return super().hint()

    def _where_to_press(self) -> str:
        return _("Press on the piece in the white ring, and drag")

    def _how_to_begin(self) -> str:
        return _("Drag it toward a rival’s imp, or pull it back")
