"""What a press, a drag and letting go do with the piece that a challenge hands out."""

import math

from panda3d.core import Vec2

from assets.language import _
from assets.sounds import Sound
from match.challenges.attempt import BuiltAttempt
from match.toybox.forecast import obstacles_for
from match.toybox.plan import Use
from match.toybox.survey import Sighted, Stance
from match.toybox.throw import Throw
from physics.pieces.geometry import bottom_mm
from physics.pieces.plane import Point, heading_deg
from rules.events import Kind, Piece
from scenes.table.drawing.arrangement import Poses
from scenes.toybox.aids import Aids
from scenes.toybox.tools.flicking import Flicking, Taken
from scenes.toybox.tools.tool import Tool, Workplace

USUAL_THROW = 0.6
# Whoever drags to a piece means to hit it, however near it is.
_LEAST_KNOCK = 0.1
# A pointer this near the ring brings the piece to it.
_REACH_MM = 14.0


class Watching(Tool):
    """Draws the hand of a bot, or of the stored solution. A press does nothing."""

    def __init__(self, at: Workplace, attempt: BuiltAttempt) -> None:
        super().__init__(at)
        self._attempt = attempt

    def cancel(self) -> None:
        pass

    def draw(self, aids: Aids) -> Poses:
        box, aim = self._at.box, self._attempt.aim
        if aim:
            obstacles = obstacles_for(box.poses, aim.piece, aim.shot.pose)
            aids.aim(aim, obstacles.end_of_line(aim.spot, aim.swayed_heading_deg))
            return {aim.piece: aim.shot.pose}
        if box.hand:
            return self._draw_held(aids)
        aids.point_out((box.grip.piece.kind, box.grip.pose) if box.grip else None)
        return {}


class Setting(Watching):
    """Press to lower the piece, drag to nudge it, and let go."""

    def __init__(self, at: Workplace, attempt: BuiltAttempt) -> None:
        super().__init__(at, attempt)
        self._level_mm = 0.0
        # From under the pointer to the piece.
        self._shift: Point = (0.0, 0.0)

    @property
    def holds_a_piece(self) -> bool:
        return bool(self._attempt.offer)

    def press(self) -> None:
        at = self._at
        if self._attempt.offer:
            landing = at.landing()
            self._level_mm = bottom_mm(at.tray.kind, landing)
            x, y = at.cursor.ray().at_height(self._level_mm)
            self._shift, self.is_engaged = (landing.x - x, landing.y - y), True
            self._attempt.lower(at.tray.stance, landing[:2])

    def move(self) -> None:
        if self.is_engaged and self._at.cursor.has_dragged:
            x, y = self._at.cursor.ray().at_height(self._level_mm)
            self._attempt.steer((x + self._shift[0], y + self._shift[1]))

    def release(self) -> None:
        if self.is_engaged:
            self.is_engaged = False
            self._attempt.let_go()

    def cancel(self) -> None:
        self.is_engaged = False
        self._attempt.cancel()

    def draw(self, aids: Aids) -> Poses:
        return self._draw_held(aids) if self._attempt.offer else super().draw(aids)

    def hint(self) -> str:
        if self.is_engaged:
            return _("Let go when it is just right · {cancel} cancels")
        return _("Click to set it down") if self._attempt.offer else ""


class Pulling(Setting):
    @property
    def holds_a_piece(self) -> bool:
        return False

    def press(self) -> None:
        at = self._at
        if self._attempt.offer and (seen := at.pointed_at()):
            (x, y, self._level_mm), pose = seen.point, at.box.poses[seen.piece]
            self._attempt.take_hold(seen.piece)
            self._shift, self.is_engaged = (pose.x - x, pose.y - y), True
            at.scene.play(Sound.TICK, seen.point)

    def draw(self, aids: Aids) -> Poses:
        seen = self._attempt.offer and self._at.pointed_at()
        if seen and self._attempt.can_pull(seen.piece):
            aids.point_out((seen.piece.kind, self._at.box.poses[seen.piece]))
            return {}
        return Watching.draw(self, aids)

    def hint(self) -> str:
        if self._at.box.grip:
            return _("Pull it right out, gently!")
        return _("Drag a piece out from under the others") if self._attempt.offer else ""


class Shooting(Flicking):
    """The piece waits in its ring. Drag it, or point at where it should go."""

    def __init__(self, at: Workplace, attempt: BuiltAttempt) -> None:
        super().__init__(at)
        self._attempt, self._ring = attempt, attempt.challenge.plan.flick_from
        self.spot = self._ring.centre
        # The pointer says what a throw is aimed at, so it can't also say how hard.
        self.throw_power = USUAL_THROW
        self._was_pressed_afar = False

    @property
    def _pointed_spot(self) -> Point | None:
        """The ring may be on top of something, and the piece is tall."""
        at, ring = self._at, self._ring
        if at.cursor.is_on_a_panel or self._seen_outside:
            return None
        floor_mm = at.box.survey.floor_mm(Stance(Kind.CUBE).outline(ring.centre))
        for z_mm in (floor_mm, floor_mm + _REACH_MM, 0):
            point = at.cursor.ray().at_height(z_mm)
            if math.dist(point, ring.centre) < ring.radius + _REACH_MM:
                return ring.nearest(point)
        return None

    @property
    def _seen_outside(self) -> Sighted | None:
        """The piece that is pointed at, unless it is in the ring."""
        box = self._at.box
        seen = box.survey.sighted(self._at.cursor.ray())
        return seen if seen and not self._ring.holds(box.poses[seen.piece][:2]) else None

    def press(self) -> None:
        if self.aim or not self._attempt.offer:
            return
        at, pointed = self._at, self._pointed_spot
        aim = self._attempt.take_aim(pointed or self.spot)
        self.spot, self._was_pressed_afar = aim.spot, not pointed
        x, y, z = aim.shot.pose[:3]
        start = at.cursor.pixel if pointed else Vec2(at.scene.camera.to_screen((x, y, z)))
        self._begin(Taken(aim, start, z))

    def move(self) -> None:
        if self.aim and (self._was_pressed_afar or self._at.cursor.has_dragged):
            self._draw_back(self.aim)
            if self.aim.target and self.aim.power:
                self.aim.power = self.throw_power
            elif self.aim.power and (seen := self._seen_outside):
                heading = heading_deg(self.aim.spot, seen.point[:2])
                self.aim.pull(heading, max(self.aim.power, _LEAST_KNOCK))

    def _let_fly(self, aim: Throw) -> bool:
        return self._attempt.let_go()

    def cancel(self) -> None:
        self.aim, self.is_engaged = None, False
        self._attempt.cancel()

    def draw(self, aids: Aids) -> Poses:
        if self.aim:
            return super().draw(aids)
        aids.point_out(None)
        if not (offer := self._attempt.offer):
            return {}
        pose = self._at.box.survey.landing(Stance(offer.piece), self._pointed_spot or self.spot)
        return {Piece(offer.piece, offer.colour, 0): pose}

    def hint(self) -> str:
        if self.aim or not (offer := self._attempt.offer):
            return super().hint() if self.aim else ""
        if offer.use is Use.THROW:
            return _("Drag from the ring to what you want to hit")
        return _("Drag from the ring, the way it should go")
