"""Setting new pieces down, one at a time or in a row."""

import math

from assets.language import _
from assets.sounds import Sound
from match.toybox.rows import row_along
from physics.pieces.geometry import bottom_mm
from physics.pieces.plane import Point
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import Pose
from rules.events import Kind, Piece
from scenes.table.drawing.arrangement import Poses
from scenes.toybox.aids import Aids
from scenes.toybox.tools.tool import Tool, Workplace

_ROW_HOVERS_MM = 2.0


class Building(Tool):
    """Press to lower a piece, and let go. A drag lays a row."""

    def __init__(self, at: Workplace) -> None:
        super().__init__(at)
        self._path: list[Point] = []
        self._row: list[Pose] = []
        self._level_mm = 0.0
        # From under the pointer to where the first piece went.
        self._shift: Point = (0.0, 0.0)

    @property
    def holds_a_piece(self) -> bool:
        return True

    def press(self) -> None:
        at = self._at
        at.box.finish_setting()
        x, y = spot = at.landing()[:2]
        self._level_mm = bottom_mm(at.tray.kind, at.landing())
        at.box.lower(at.tray.stance, at.tray.colour, spot)
        under_x, under_y = at.cursor.ray().at_height(self._level_mm)
        self._path, self._row, self._shift = [spot], [], (x - under_x, y - under_y)
        self.is_engaged = True

    def move(self) -> None:
        at = self._at
        if not (self.is_engaged and at.cursor.has_dragged):
            return
        x, y = at.cursor.ray().at_height(self._level_mm)
        scale = TABLE_RADIUS_MM / max(math.hypot(x, y), TABLE_RADIUS_MM)
        point = (x * scale + self._shift[0], y * scale + self._shift[1])
        if math.dist(point, self._path[-1]) > 1:
            self._path.append(point)
            row = row_along(at.box.survey, at.tray.stance, self._path, at.box.room)
            if len(row) > max(len(self._row), 1):
                at.scene.play(Sound.TICK, row[-1][:3], 0.4)
            if self._row or len(row) > 1:
                at.box.cancel()
                self._row = row or self._row

    def release(self) -> None:
        at, row = self._at, self._row
        if row:
            # Something may have rolled into its way.
            row = row_along(at.box.survey, at.tray.stance, self._path, at.box.room)
        self.is_engaged, self._row = False, []
        at.box.open_hand()
        at.box.lay_row(at.tray.kind, at.tray.colour, row)
        if row:
            at.scene.play(Sound.KNOCK, row[-1][:3], 0.4)

    def cancel(self) -> None:
        super().cancel()
        self._row = []

    def draw(self, aids: Aids) -> Poses:
        if not self._row:
            return self._draw_held(aids)
        tray = self._at.tray
        row = {
            Piece(tray.kind, tray.colour, -number): pose._replace(z=pose.z + _ROW_HOVERS_MM)
            for number, pose in enumerate(self._row)
        }
        aids.hold(*next(reversed(row.items())), _ROW_HOVERS_MM, is_down=True)
        return row

    def hint(self) -> str:
        if self._row:
            return _("Let go to lay them · {cancel} cancels")
        if self._at.tray.kind is Kind.DOMINO:
            return _("Click to set it down · drag to lay a winding row")
        return _("Click to set it down · drag to lay a row")
