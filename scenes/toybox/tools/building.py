"""Setting pieces down anywhere: one at a time, or in a row."""

import math

from panda3d.core import Vec2

from assets.language import _
from assets.sounds import Sound
from match.challenge_plan import Ring
from match.toybox.rows import row_along
from physics.hands.hand import HOVER_MM, Hand
from physics.pieces.geometry import bottom_mm
from physics.pieces.plane import Point, within_circle
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import Pose, Vector
from rules.events import Kind, Piece
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.gaze import middle_of_view
from scenes.table.gestures.gesture import Gesture
from scenes.table.gestures.place import Placing, PlacingSite
from scenes.toybox.tray import Tray
from scenes.toybox.worker import Worker

_ROW_HOVERS_MM = 2.0


class OpenSite(PlacingSite):
    """The piece is only shown under the cursor, until a press brings the hand."""

    is_scored = False
    needs_cursor = True

    def __init__(self, worker: Worker, tray: Tray, within: Ring | None = None) -> None:
        self._worker, self._hands, self._tray, self._within = worker, worker.hands, tray, within
        # From the line of sight to the one that places it.
        self.offset: Vector = (0, 0, 0)
        self._known: tuple[object, Pose] | None = None

    @property
    def hand(self) -> Hand | None:
        return self._hands.hand

    def landing(self) -> Pose:
        """While the cursor is at the buttons, the piece waits in the middle, to be seen."""
        worker, survey, stance = self._worker, self._hands.box.survey, self._tray.stance
        pixel = middle_of_view(worker.scene) if worker.gaze.is_on_a_panel else None
        ray = worker.gaze.ray(pixel).moved(self.offset)
        lines_up = not (self.is_scored or worker.controller.is_fine)
        if not self._known or self._known[0] != (survey, stance, ray, lines_up):
            spot = survey.spot_for(stance, ray, lines_up=lines_up)
            pose = survey.landing(stance, self._within.nearest(spot) if self._within else spot)
            self._known = ((survey, stance, ray, lines_up), pose)
        return self._known[1]

    def lower(self) -> bool:
        self._hands.finish_setting()
        self._hands.lower(self._tray.stance, self._tray.colour, self.landing()[:2])
        return True

    def let_go(self) -> None:
        self._hands.open_hand()

    def lift(self) -> None:
        self._hands.cancel()

    def turn(self, degrees: float) -> None:
        self._tray.stance = self._tray.stance.turned(degrees)

    def tip(self) -> None:
        self._tray.stance = self._tray.stance.tipped()

    def draw(self, aids: Aids) -> Poses:
        if self.hand:
            return super().draw(aids)
        landing, piece = self.landing(), Piece(self._tray.kind, self._tray.colour, 0)
        pose = landing._replace(z=landing.z + HOVER_MM)
        aids.hover(piece, pose, HOVER_MM, is_down=False)
        return {piece: pose}


class _RowSite(OpenSite):
    """A drag lays a row."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker, worker.tray)
        self._path: list[Point] = []
        self._row: list[Pose] = []
        # From under the cursor to the underside of the first piece.
        self._shift: Vector = (0, 0, 0)

    def lower(self) -> bool:
        self._hands.finish_setting()
        landing = self.landing()
        super().lower()
        x, y = self._worker.gaze.ray().at_height(z := bottom_mm(self._tray.kind, landing))
        self._path, self._row, self._shift = [landing[:2]], [], (landing.x - x, landing.y - y, z)
        return True

    def follow(self, gesture: Placing, cursor: Vec2) -> None:
        if not (gesture.is_engaged and gesture.has_dragged):
            return
        under = self._worker.gaze.ray().at_height(self._shift[2])
        x, y = within_circle(under, (0, 0), TABLE_RADIUS_MM)
        point = (x + self._shift[0], y + self._shift[1])
        if math.dist(point, self._path[-1]) > 1:
            self._path.append(point)
            row = self._row_along_path()
            if len(row) > max(len(self._row), 1):
                gesture.scene.play(Sound.TICK, row[-1][:3], 0.4)
            if self._row or len(row) > 1:
                self._hands.cancel()
                self._row = row or self._row

    def let_go(self) -> None:
        # Something may have rolled into its way.
        row, self._row = self._row and self._row_along_path(), []
        super().let_go()
        self._hands.lay_row(self._tray.kind, self._tray.colour, row)
        if row:
            self._worker.scene.play(Sound.KNOCK, row[-1][:3], 0.4)

    def lift(self) -> None:
        super().lift()
        self._row = []

    def draw(self, aids: Aids) -> Poses:
        if not self._row:
            return super().draw(aids)
        row = {
            Piece(self._tray.kind, self._tray.colour, -n): pose._replace(z=pose.z + _ROW_HOVERS_MM)
            for n, pose in enumerate(self._row)
        }
        aids.hover(*next(reversed(row.items())), _ROW_HOVERS_MM, is_down=True)
        return row

    def words(self, gesture: Placing) -> str:
        if self._row:
            return _("Let go to lay them · {cancel} cancels")
        if self._tray.kind is Kind.DOMINO:
            return _("Click to set it down · drag to lay a winding row")
        return _("Click to set it down · drag to lay a row")

    def _row_along_path(self) -> list[Pose]:
        return row_along(self._hands.box.survey, self._tray.stance, self._path, self._hands.room)


def building(worker: Worker) -> Gesture:
    return Placing(worker.scene, worker.controller, _RowSite(worker))
