"""A collapse or a hit, shown again in slow motion from the recorded poses."""

from collections.abc import Callable

from panda3d.core import NodePath

from assets.language import _
from assets.palette import DUSK, GOLD
from assets.solids import ring
from match.implosion.clip import Film
from match.implosion.session import Played, Session
from physics.implosion.pieces import height_mm
from physics.world import Vector
from scenes.actions import Action
from scenes.implosion import framing
from scenes.implosion.arrangement import Poses
from scenes.looks import on_top
from scenes.scene import Scene
from scenes.ui.controls import Button
from scenes.ui.layer import Anchor
from scenes.ui.widgets import Widget

_SPEED = 0.3
# A flicked cube crosses the table in a blink.
_FLIGHT_SPEED = 0.1
_IMPACT_S = 0.04
_BEFORE_S = 0.7
_AFTER_S = 0.7


def first_contact(played: Played) -> Vector:
    """Where the flicked cube first touched, or where the piece met the stack."""
    if played.move.hits:
        return played.move.hits[0].point
    piece, pose = played.move.hand.played[:2]
    return (pose.x, pose.y, pose.z - height_mm(piece.kind) / 2)


class InstantReplay:
    def __init__(self, scene: Scene, played: Played, film: Film) -> None:
        self.played = played
        self._film = film
        self._first = played.first_poses
        hits, missile = played.move.hits, played.move.hand.piece
        self._flight_s = film.time_nearest_s(missile, hits[0].point) + _IMPACT_S if hits else 0
        self._time_s = 0.0
        self._waiting_s = _BEFORE_S
        rings = ring(6.2, 9.8, DUSK) + ring(7, 9, GOLD) + ring(0, 1.6, GOLD)
        self._marker: NodePath = on_top(rings.turned(pitch=90).node(scene.root))
        self._marker.set_billboard_point_eye()
        self._marker.set_pos(*first_contact(played))
        framing.frame_replay(scene.camera, played, film, _BEFORE_S * 0.8)

    @property
    def is_over(self) -> bool:
        return self._time_s > self._film.action_s + _AFTER_S * _SPEED

    @property
    def poses(self) -> Poses:
        return {**self._first, **self._film.poses_at(self._time_s)}

    def advance(self, dt_s: float) -> None:
        self._waiting_s -= dt_s
        if self._waiting_s <= 0:
            in_flight = self._time_s < self._flight_s
            self._time_s += dt_s * (_FLIGHT_SPEED if in_flight else _SPEED)

    def close(self) -> None:
        self._marker.remove_node()


class InstantReplays:
    """Keeps the latest collapse or hit, and offers it on a button."""

    def __init__(self, scene: Scene, session: Session, on_stop: Callable[[], None]) -> None:
        self.showing: InstantReplay | None = None
        self.seen = 0
        self._scene, self._session, self._on_stop = scene, session, on_stop
        self._kept: Played | None = None
        scene.ui.show(self._button, Anchor.BOTTOM_RIGHT)

    def keep(self, played: Played) -> None:
        if played.move.fell or played.move.hits:
            self._kept = played

    def forget(self) -> None:
        self.stop()
        self._kept = None

    def advance(self, dt_s: float) -> None:
        if self.showing:
            self.showing.advance(dt_s)
            if self.showing.is_over:
                self.stop()

    def stop(self) -> None:
        if self.showing:
            self.showing.close()
            self.showing = None
            self.seen += 1
            self._on_stop()

    def _start(self) -> None:
        scene, played = self._scene, self._kept
        if played and played.move.motion and not self.showing:
            scene.interrupt()
            while scene.tweens.busy:
                scene.tweens.skip()
            scene.camera.held = False
            self.showing = InstantReplay(scene, played, Film(played.move.motion))

    def _button(self) -> Widget | None:
        if not self._kept or self.showing or self._session.release:
            return None
        return Button("again", _("See it again"), self._start, action=Action.REPLAY, points=16)
