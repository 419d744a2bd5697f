"""A person's gestures in a party. Building and aiming are both: point, hold, and let go."""

import math

from panda3d.core import Vec2

from assets.language import _
from match.party.aims import Lob
from match.party.player import Player
from physics.hands.hand import Hand
from physics.pieces.forms import height_mm
from physics.pieces.plane import Point
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import Controller
from scenes.party.stage import Stage
from scenes.table.gestures.gesture import Gesture
from scenes.table.gestures.place import Placing, PlacingSite
from scenes.table.gestures.pointing import on_upright_plane

# A mark that is nearer than this to its piece was only a click on the piece.
_NEAREST_MARK_MM = 60.0


class PlayerSite(PlacingSite):
    # Whoever only taps gets whatever the sway gives.
    is_scored = False

    def __init__(self, scene: Scene, player: Player) -> None:
        self._scene, self._player = scene, player

    @property
    def hand(self) -> Hand | None:
        return self._player.hand

    def is_pointed_at(self, cursor: Vec2) -> bool:
        hand = self._player.hand
        return bool(hand and abs(self._point(cursor)[0] - hand.yard.x) < hand.yard.half_width_mm)

    def follow(self, gesture: Placing, cursor: Vec2) -> None:
        if gesture.is_engaged or not self._scene.ui.covers(*cursor):
            self._player.steer(self._point(cursor))

    def nudge(self, axes: Vec2, seconds: float) -> None:
        self._player.push_stick(axes.x, axes.y, seconds)

    def lower(self) -> bool:
        return self._player.lower()

    def lift(self) -> None:
        self._player.lift()

    def let_go(self) -> None:
        aim = self._player.aim
        if aim and math.dist(aim.spot, aim.marked_point[:2]) < _NEAREST_MARK_MM:
            self.lift()
            self._scene.ui.toast(_("Point at where it should go. Hold, and let go"), seconds=2.5)
        else:
            self._player.let_go()

    def turn(self, degrees: float) -> None:
        self.tip()

    def tip(self) -> None:
        self._player.tip()

    def _point(self, cursor: Vec2) -> Point:
        camera, hand, aim = self._scene.camera, self._player.hand, self._player.aim
        if isinstance(aim, Lob):
            return on_upright_plane(camera, (0, aim.at.y), cursor)
        if hand and not hand.yard.half_depth_mm:
            return on_upright_plane(camera, (0, hand.yard.y), cursor)[0], hand.yard.y
        x, y, _z = camera.point_at(
            cursor.x, cursor.y, height_mm(hand.piece.kind) / 2 if hand else 0
        )
        return x, y


class Idling(Gesture):
    """With nothing in hand, the imp can pull faces; and whoever is ready can change their mind."""

    def __init__(self, scene: Scene, controller: Controller, player: Player, stage: Stage) -> None:
        super().__init__(scene, controller)
        self._player, self._stage = player, stage

    def press(self) -> None:
        if self._player.is_ready:
            self._stage.pull_a_face(self._player.seat)

    def on_action(self, action: KeyAction) -> None:
        if action in (KeyAction.TIP, KeyAction.TURN_LEFT, KeyAction.TURN_RIGHT):
            self._player.change_mind()
