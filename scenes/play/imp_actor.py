"""One imp's acting: it eases from mood to mood, looks about and blinks, and then keeps still."""

from panda3d.core import NodePath, Point3, Vec3

from assets.imps.figure import FACE_HEIGHT_MM, imp
from assets.imps.moods import Expression, Mood, expression_of, in_motion
from match.setup import Colour
from physics.pieces.sizes import IMP_MM
from scenes.engine.camera import Position
from scenes.engine.tweens import smooth

EASING_S = 0.16
# A mood is acted out for this long, and then held.
ACTING_S = 2.6
TREMBLING_S = 0.9
# It blinks only for this long after anything has happened, so that an idle game draws nothing.
WAKEFUL_S = 7.0
BLINK_S = 0.13
_FADING_S = 0.5
# Like a puppet's, its poses come fewer than the frames, which leaves time for a collapse.
_POSE_S = 1 / 20
_STRAIN_STEPS = 20
_GAZE_STEPS = 5
_EYES = Vec3(0, IMP_MM[1] / 2, IMP_MM[2] / 2 - FACE_HEIGHT_MM)


class ImpActor:
    """Drawing only. Whoever owns it puts `node` where the imp's body is."""

    def __init__(self, colour: Colour) -> None:
        self.node: NodePath = NodePath("imp")
        # It may leave that place once the game is over.
        self.body = self.node.attach_new_node("body")
        self.is_on_its_feet = False
        self.mood, self.strain = Mood.CALM, 0.0
        self._colour = colour
        self._look_at: Point3 | None = None
        self.expression = self._eased_from = Expression()
        self._figure = imp(colour, self.expression).node(self.body)
        self._time_s = self._posed_s = 0.0
        self._changed_s = self._acts_until_s = self._wakeful_until_s = -EASING_S
        # Each has its own rhythm, so that they never blink together.
        self._blink_every_s = 2.3 + 0.31 * list(Colour).index(colour)

    def act(self, mood: Mood, look_at: Position | None = None, strain: float = 0.0) -> None:
        """Call it as often as you like: only a change starts anything.

        `look_at` is a point of the table's space. `strain`, from 0 to 1, shows in CALM and WATCH.
        """
        self._look_at = None if look_at is None else Point3(*look_at)
        strain = round(min(max(strain, 0), 1) * _STRAIN_STEPS) / _STRAIN_STEPS
        if (mood, strain) == (self.mood, self.strain):
            return
        if mood is not self.mood:
            resting = mood in (Mood.CALM, Mood.WATCH)
            self._acts_until_s = self._time_s + (0 if resting else ACTING_S)
        if strain > self.strain:
            self._acts_until_s = max(self._acts_until_s, self._time_s + TREMBLING_S)
        self.mood, self.strain = mood, strain
        # Timed from the last pose, so that a strain that changes in every frame still shows.
        self._eased_from, self._changed_s = (
            self.expression,
            max(self._posed_s, self._time_s - _POSE_S),
        )
        self.wake()

    def keep_acting(self, seconds: float) -> None:
        self._acts_until_s = self._time_s + seconds

    def stand_up(self, *, on_its_feet: bool) -> None:
        """Says which way up `body` is about to be turned."""
        self.is_on_its_feet = on_its_feet
        self._draw()

    def wake(self) -> None:
        """Something is going on, so it will blink for a while."""
        self._wakeful_until_s = self._time_s + WAKEFUL_S

    @property
    def unposed_s(self) -> float:
        return self._time_s - self._posed_s

    def advance(self, dt_s: float, *, reduced_motion: bool = False, may_pose: bool = True) -> bool:
        """Says whether it now looks different. With reduced motion it only changes its pose."""
        self._time_s += dt_s
        if dt_s > 0 and (self.unposed_s < _POSE_S or not may_pose):
            return False
        self._posed_s = self._time_s
        wanted = self._looking(expression_of(self.mood, self.strain))
        if not reduced_motion:
            wanted = self._alive(wanted)
        if wanted == self.expression:
            return False
        self.expression = wanted
        self._draw()
        return True

    def _draw(self) -> None:
        self._figure.remove_node()
        figure = imp(self._colour, self.expression, on_its_feet=self.is_on_its_feet)
        self._figure = figure.node(self.body)

    def _looking(self, face: Expression) -> Expression:
        if self._look_at is None:
            return face
        way = (
            self.node.get_quat().conjugate().xform(self._look_at - self.node.get_pos()) - _EYES
        ).normalized()
        # Its own up is the body's down. In steps, so that a swaying cube seldom needs a new face.
        across, up = (
            round(min(max(1.5 * v, -1), 1) * _GAZE_STEPS) / _GAZE_STEPS for v in (way.x, -way.z)
        )
        return face._replace(gaze_x=across, gaze_up=up)

    def _alive(self, face: Expression) -> Expression:
        now_s = self._time_s
        if now_s < self._acts_until_s:
            face = in_motion(
                face, self.mood, now_s, min((self._acts_until_s - now_s) / _FADING_S, 1)
            )
        if now_s < self._changed_s + EASING_S:
            return self._eased_from.toward(face, smooth((now_s - self._changed_s) / EASING_S))
        if now_s < self._wakeful_until_s and -now_s % self._blink_every_s < BLINK_S:
            return face._replace(left_eye=0, right_eye=0)
        return face
