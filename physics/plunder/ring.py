"""The ring in which a stone is flicked at a stack of goblins. Its middle is the origin."""

import math

from physics.engine.motion import Moving
from physics.hands.aim import Aim
from physics.hands.sway import Sway
from physics.pieces.forms import FORMS
from physics.pieces.geometry import resting_pose
from physics.plunder.toys import standing_goblins
from physics.plunder.tumble import Thrown, Tumble
from rules.events import Kind, Piece

RING_MM = 35.0
RUN_UP_MM = 190.0
# A game's full power would send the stone three metres, and leave no room for judgement.
_POWER_SHARE = 0.5
LONGEST_S = 1.5
# What a practised player gives it: the stone then stops in the far half of the ring.
JUST_RIGHT = 0.6


class RingAim(Aim):
    def __init__(self, sway: Sway) -> None:
        super().__init__(Piece(Kind.STONE, 0), resting_pose(Kind.STONE, 0, -RUN_UP_MM), sway)

    @property
    def shot(self) -> Moving:
        shot = super().shot
        x, y, z = (_POWER_SHARE * speed for speed in shot.velocity_mm_s)
        return shot._replace(velocity_mm_s=(x, y, z))


def flick_at(goblins: int, shot: Moving) -> Tumble:
    """The goblins in their order, and last the stone."""
    stone = Thrown(FORMS[Kind.STONE], shot.pose, shot.velocity_mm_s)
    return Tumble([*standing_goblins(goblins), stone], longest_s=LONGEST_S)


def outside(tumble: Tumble) -> list[bool]:
    """For each piece, whether its middle ends outside the ring."""
    return [math.hypot(pose.x, pose.y) > RING_MM for pose in tumble.finish()]
