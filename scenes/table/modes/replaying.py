"""A collapse or a hit, shown again in slow motion from the recorded poses."""

import math

from panda3d.core import NodePath

from assets.language import _
from assets.palette import DUSK, GOLD
from assets.solids import ring
from match.table.clip import Film
from match.table.session import Played
from physics.engine.motion import Impact
from physics.pieces.forms import height_mm
from physics.world import Vector
from scenes.engine.looks import on_top
from scenes.engine.scene import Scene
from scenes.play.modes import Done
from scenes.table.drawing import framing
from scenes.table.drawing.arrangement import Poses
from scenes.table.modes.table_mode import TableMode

_SPEED = 0.3
# A flicked cube crosses the table in a blink.
_FLIGHT_SPEED = 0.1
_IMPACT_S = 0.04
_BEFORE_S = 0.7
_AFTER_S = 0.7
GLIDE_S = _BEFORE_S * 0.8


def first_contact(played: Played) -> Vector:
    """Where the flicked cube first touched, or where the piece met the stack."""
    if played.move.hits:
        return played.move.hits[0].point
    piece, pose = played.move.hand.played[:2]
    return (pose.x, pose.y, pose.z - height_mm(piece.kind) / 2)


class SlowMotion(TableMode):
    """`blow` is a flicked piece's first, if it made one. A ring shows where to `look`."""

    is_passing = True
    can_hurry = False

    def __init__(
        self,
        scene: Scene,
        first: Poses,
        film: Film,
        blow: Impact | None,
        look: Vector | None,
        done: Done,
        speed: float = _SPEED,
    ) -> None:
        super().__init__()
        self._speed = speed
        self._scene, self._done = scene, done
        self._first, self._film = first, film
        self._flight_s = film.time_nearest_s(blow.piece, blow.point) + _IMPACT_S if blow else 0
        self._time_s = 0.0
        self._blows = [blow] if blow else []
        self._waiting_s = _BEFORE_S
        rings = ring(21.4, 24.6, DUSK) + ring(22, 24, GOLD)
        self._marker: NodePath = on_top(rings.turned(pitch=90).node())
        self._marker.set_billboard_point_eye()
        self._marker.set_pos(*look) if look else self._marker.hide()

    def enter(self) -> None:
        self._marker.reparent_to(self._scene.root)

    def exit(self) -> None:
        self._marker.detach_node()

    @property
    def poses(self) -> Poses:
        return {**self._first, **self._film.poses_at(self._time_s)}

    def advance(self, dt_s: float) -> None:
        self._waiting_s -= dt_s
        if self._waiting_s <= 0:
            in_flight = self._time_s < self._flight_s
            self._time_s += dt_s * (_FLIGHT_SPEED if in_flight else self._speed)
        if self._time_s > max(self._flight_s - 2 * _IMPACT_S, 0):
            # It has shown where to look, and must not hide what happens there.
            self._marker.hide()
        if self._time_s > self._film.action_s + _AFTER_S * self._speed:
            self._done()

    def seek(self, time_s: float) -> None:
        self._time_s = time_s
        self._marker.hide()

    def take_impacts(self) -> list[Impact]:
        if self._time_s <= max(self._flight_s - _IMPACT_S, 0):
            return []
        blows, self._blows = self._blows, []
        return blows

    def on_click(self) -> None:
        self._done()

    def cancel(self) -> bool:
        self._done()
        return True

    def detail(self) -> str:
        return ""

    def hint(self) -> str:
        return _("Slow motion · click to go on") if self._speed < 1 else _("Click to go on")


class Replaying(SlowMotion):
    """A move of a game."""

    replayed: Played

    def __init__(self, scene: Scene, played: Played, done: Done) -> None:
        move, look = played.move, first_contact(played)
        assert move.motion
        speed_mm_s = math.hypot(*move.hand.played.velocity_mm_s)
        blow = Impact(move.hand.piece, look, speed_mm_s) if move.hits else None
        super().__init__(scene, played.first_poses, Film.of(move.motion), blow, look, done)
        self.seat, self.replayed = move.seat, played

    def enter(self) -> None:
        super().enter()
        framing.frame_replay(self._scene.camera, self.replayed, self._film, GLIDE_S)
