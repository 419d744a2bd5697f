"""Setting pieces down anywhere: one at a time, in a row, or as a marble run."""

import math
from contextlib import suppress
from functools import lru_cache

from panda3d.core import Vec2

from assets.language import _
from assets.sounds import Sound
from match.toybox.fitting import fitted, laid_between
from match.toybox.rows import row_along
from match.toybox.runs import Growth, free_end, run_along
from match.toybox.survey import Ray, Survey
from physics.hands.hand import HOVER_MM, Hand
from physics.pieces.geometry import bottom_mm, lies_flat
from physics.pieces.kit import BUILDS, HINGES
from physics.pieces.layout import Layout, Placed
from physics.pieces.plane import Point, within_circle
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.pieces.track import TURNS_DEG
from physics.world import Vector
from rules.errors import IllegalMoveError, translatable
from rules.events import Kind, Piece
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.gaze import middle_of_view
from scenes.table.gestures.gesture import Gesture
from scenes.table.gestures.place import Placing, PlacingSite
from scenes.toybox.tray import Tray
from scenes.toybox.words import use_of
from scenes.toybox.worker import Worker

# What is let go without the hand's lowering it is shown this far above its place.
_HOVERS_MM = 2.0
_MOST_LIT_FOR = 8


def shown(worker: Worker, layout: Layout, gap_mm: float = _HOVERS_MM) -> Poses:
    """Draws the hand with them, and gives them as they are to be drawn."""
    survey = worker.hands.box.survey
    lowest = sorted(layout, key=lambda each: each.pose.z)[:_MOST_LIT_FOR]
    under = _under(survey, tuple(lowest))
    pieces = {
        Piece(each.piece, each.colour, -n): each.pose._replace(z=each.pose.z + gap_mm)
        for n, each in enumerate(layout)
    }
    worker.aids.offer(pieces, gap_mm, under)
    return pieces


@lru_cache(maxsize=6)
def _under(survey: Survey, layout: Layout) -> Poses:
    return {p: survey.poses[p] for each in layout for p in survey.under(each.piece, each.pose)}


class OpenSite(PlacingSite):
    """The piece is only shown under the cursor, until a press brings the hand."""

    is_scored = False
    needs_cursor = True

    def __init__(self, worker: Worker, tray: Tray) -> None:
        self._worker, self._hands, self._tray = worker, worker.hands, tray
        # From the line of sight to the one that places it.
        self.offset: Vector = (0, 0, 0)
        self._known: tuple[object, Layout] | None = None
        # It is to be let go just where it is shown.
        self._is_fitting = False

    @property
    def hand(self) -> Hand | None:
        return self._hands.hand

    def offered(self) -> Layout:
        """While the cursor is at the buttons, the piece waits in the middle, to be seen."""
        worker, tray, survey = self._worker, self._tray, self._hands.box.survey
        pixel = middle_of_view(worker.scene) if worker.gaze.is_on_a_panel else None
        ray = worker.gaze.ray(pixel).moved(self.offset)
        asked = (survey, tray.stance, tray.colour, ray, worker.controller.is_fine)
        if not self._known or self._known[0] != asked:
            self._known = (asked, self._fitted(survey, ray))
        return self._known[1]

    def _fitted(self, survey: Survey, ray: Ray) -> Layout:
        tray, lines_up = self._tray, not self._worker.controller.is_fine
        return fitted(survey, tray.stance, tray.colour, ray, lines_up=lines_up)

    @property
    def _comes_straight_down(self) -> bool:
        first, stance = self.offered()[0], self._tray.stance
        is_plain = not (stance.kind in BUILDS or stance.lies)
        return is_plain and first.pose == self._hands.box.survey.landing(stance, first.pose[:2])

    def lower(self) -> bool:
        self._hands.finish_setting()
        self._is_fitting = not self._comes_straight_down
        if not self._is_fitting:
            self._hands.lower(self._tray.stance, self._tray.colour, self.offered()[0].pose[:2])
        return True

    def let_go(self) -> None:
        was_fitting, self._is_fitting = self._is_fitting, False
        self._set_down(self.offered()) if was_fitting else self._hands.open_hand()

    def _set_down(self, layout: Layout) -> None:
        if self._hands.set_down(layout):
            self._worker.scene.play(Sound.KNOCK, layout[-1].pose[:3], 0.4)

    def lift(self) -> None:
        self._is_fitting = False
        self._hands.cancel()

    def turn(self, degrees: float) -> None:
        self._tray.stance = self._tray.stance.turned(degrees)

    def tip(self) -> None:
        self._tray.stance = self._tray.stance.tipped()

    def draw(self, aids: Aids) -> Poses:
        if self.hand:
            return super().draw(aids)
        gap_mm = HOVER_MM if self._comes_straight_down else _HOVERS_MM
        return shown(self._worker, self.offered(), gap_mm)


class _RowSite(OpenSite):
    """A drag lays a row, a wall, a run of track, or one plank from level to level."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker, worker.tray)
        self._path: list[Point] = []
        self._row: Layout = ()
        # From under the cursor to where the row begins.
        self._shift: Vector = (0, 0, 0)
        self._pressed: Vector = (0, 0, 0)
        # If that is at an end of a run.
        self._growth: Growth | None = None

    def lower(self) -> bool:
        self._hands.finish_setting()
        kind, survey, ray = self._tray.kind, self._hands.box.survey, self._worker.gaze.ray()
        first = next(each.pose for each in self.offered() if each.piece is kind)
        super().lower()
        lines_up = kind in TURNS_DEG and not self._worker.controller.is_fine
        end = free_end(survey, ray) if lines_up else None
        self._growth = Growth(survey, end) if end else None
        start = (end.heading.at.real, end.heading.at.imag) if end else first[:2]
        x, y = ray.at_height(z := end.base_mm if end else bottom_mm(kind, first))
        self._path, self._row, self._shift = [start], (), (start[0] - x, start[1] - y, z)
        self._pressed = self._pointed()
        return True

    def follow(self, gesture: Placing, cursor: Vec2) -> None:
        kind = self._tray.kind
        if not (gesture.is_engaged and gesture.has_dragged) or kind in HINGES.keys() - TURNS_DEG:
            return
        under = self._worker.gaze.ray().at_height(self._shift[2])
        x, y = within_circle(under, (0, 0), TABLE_RADIUS_MM)
        point = (x + self._shift[0], y + self._shift[1])
        if math.dist(point, self._path[-1]) > (6 if kind in TURNS_DEG else 1):
            self._path.append(point)
            self._take_up_the_run()
            row = self._row_along_path()
            if len(row) > max(len(self._row), 1):
                gesture.scene.play(Sound.TICK, row[-1].pose[:3], 0.4)
            if self._row or row[1:] or (row and (self._growth or not lies_flat(row[0].pose))):
                if self.hand:
                    self._hands.cancel()
                self._row = row or self._row

    def let_go(self) -> None:
        hands, tray, was_dragged, self._row = self._hands, self._tray, bool(self._row), ()
        if not (was_dragged or self._growth):
            super().let_go()
            return
        self._is_fitting = False
        try:
            self._take_up_the_run()
            if self._growth and not was_dragged:
                layout = self._growth.by_one(hands.box.survey, tray.colour, tray.kind, hands.room)
            else:
                # Something may have rolled into its way.
                layout = self._row_along_path()
            if len(layout) <= len(hands.lifted) and self._growth:
                raise IllegalMoveError(translatable("There is no room for it there."))
            self._set_down(layout)
        finally:
            hands.cancel()

    def _take_up_the_run(self) -> None:
        hands, taken = self._hands, self._growth.taken if self._growth else []
        if not hands.lifted and (pieces := [p for p in taken if p in hands.box.survey.poses]):
            with suppress(IllegalMoveError):
                hands.lift(pieces)

    def lift(self) -> None:
        super().lift()
        self._row = ()

    def draw(self, aids: Aids) -> Poses:
        return shown(self._worker, self._row) if self._row else super().draw(aids)

    def words(self, gesture: Placing) -> str:
        if self._row:
            return _("Let go to lay them · {cancel} cancels")
        return f"{use_of(self._tray.kind)} · {_('{left} {right} turn')}"

    def _pointed(self) -> Vector:
        return self._hands.box.survey.pointed(self._worker.gaze.ray())

    def _row_along_path(self) -> Layout:
        survey, room = self._hands.box.survey, self._hands.room
        stance, colour = self._tray.stance, self._tray.colour
        if self._growth:
            return self._growth.along(survey, colour, self._path, room)
        if stance.kind in TURNS_DEG:
            return run_along(survey, stance.kind, colour, self._path, room)
        start, end = self._pressed, self._pointed()
        is_sloping = stance.kind is Kind.PLANK and abs(start[2] - end[2]) > _HOVERS_MM
        plank = laid_between(survey, stance, (start[:2], end[:2])) if is_sloping else None
        poses = [plank] if plank else row_along(survey, stance, self._path, room)
        return tuple(Placed(stance.kind, pose, colour=colour) for pose in poses)


def building(worker: Worker) -> Gesture:
    return Placing(worker.scene, worker.controller, _RowSite(worker))
