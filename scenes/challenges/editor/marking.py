"""A click marks a piece, and a drag moves a ring or makes it larger."""

import math
from collections.abc import Callable
from dataclasses import replace

from assets.language import _
from assets.sounds import Sound
from match.challenge_plan import LEAST_RADIUS_MM, Goal, Ring
from match.challenges.draft import Draft, Mark
from physics.pieces.plane import Point
from physics.pieces.sizes import TABLE_RADIUS_MM
from rules.events import Piece
from scenes.input.actions import KeyAction
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.gesture import Gesture
from scenes.toybox.worker import Worker

_RIM_MM = 9.0
_WHOLE_TABLE = Ring(0, 0, TABLE_RADIUS_MM - 20)


class Marking(Gesture):
    def __init__(self, worker: Worker, draft: Draft) -> None:
        super().__init__(worker.scene, worker.controller)
        self._draft, self._gaze = draft, worker.gaze
        self.mark = Mark.TARGET
        self._follow: Callable[[], None] | None = None

    @property
    def mark_in_use(self) -> Mark:
        return self.mark if self.mark in self._draft.marks else self._draft.marks[0]

    def press(self) -> None:
        draft, point = self._draft, self._gaze.ray().at_height(0)
        near = [
            (ring.radius, name)
            for name, ring in draft.rings.items()
            if math.dist(point, ring.centre) < ring.radius + _RIM_MM
        ]
        if seen := self._gaze.pointed_at():
            self._paint_from(seen.piece)
        elif near:
            self._drag_ring(min(near)[1], point)
        self.is_engaged = bool(self._follow)
        self.move()

    def _paint_from(self, first: Piece) -> None:
        draft, mark = self._draft, self.mark_in_use
        is_wanted = first not in draft.marked(mark)

        gaze = self._gaze
        painted_to = gaze.cursor

        def paint() -> None:
            nonlocal painted_to
            crossed = map(draft.table.box.survey.sighted, gaze.rays_since(painted_to))
            for seen in (*crossed, self._gaze.pointed_at()):
                if seen and (seen.piece in draft.marked(mark)) != is_wanted:
                    draft.try_out(draft.with_mark(seen.piece, mark if is_wanted else None))
                    self.scene.play(Sound.TICK, seen.point)
            painted_to = gaze.cursor

        self._follow = paint

    def _drag_ring(self, name: str, start: Point) -> None:
        draft, ring = self._draft, self._draft.rings[name]
        is_by_its_rim = math.dist(start, ring.centre) > ring.radius - min(_RIM_MM, ring.radius / 3)

        def drag() -> None:
            x, y = self._gaze.ray().at_height(0)
            if is_by_its_rim:
                radius = (
                    ring.radius + math.dist((x, y), ring.centre) - math.dist(start, ring.centre)
                )
                now = replace(
                    ring, radius=round(min(max(radius, LEAST_RADIUS_MM), TABLE_RADIUS_MM))
                )
            else:
                x, y = _WHOLE_TABLE.nearest((ring.x + x - start[0], ring.y + y - start[1]))
                now = Ring(round(x), round(y), ring.radius)
            draft.try_out(draft.with_ring(name, now))

        self._follow = drag

    def move(self) -> None:
        if self._follow:
            self._follow()

    def release(self) -> None:
        self._follow, self.is_engaged = None, False
        self._draft.change(self._draft.plan)

    def cancel(self) -> None:
        self._follow, self.is_engaged = None, False
        self._draft.cancel()

    def draw(self, aids: Aids) -> Poses:
        self._gaze.point_out(aids, self._gaze.pointed_at())
        return {}

    def on_action(self, action: KeyAction) -> None:
        if action is KeyAction.REMOVE and not self.is_engaged and (seen := self._gaze.pointed_at()):
            self._draft.change(self._draft.with_mark(seen.piece, None))

    def words(self) -> str:
        if self._draft.plan.goal is Goal.BELL:
            return _("Click the parts that the player must add.")
        if self.mark_in_use is Mark.KEEP:
            return _("Click what must stay up · drag a ring, or its edge")
        return _("Click a piece to mark it · drag a ring, or its edge")
