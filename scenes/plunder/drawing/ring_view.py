"""The ring of Flick to fight, which is held over the city, and the flick that is made in it."""

import math

from panda3d.core import Vec3

from assets.language import _, ngettext
from assets.mesh import merge
from assets.painting import to_texture
from assets.palette import GOLD, WALNUT, WHITE
from assets.plunder import figures
from assets.plunder.paints import FELT
from assets.solids import cylinder, ring
from assets.toys.paintwork import paint_sheet
from assets.toys.pieces import piece_mesh
from match.plunder.ring_fight import RingFight
from physics.plunder.ring import RING_MM, RUN_UP_MM
from physics.plunder.toys import GOBLIN_HEIGHT_MM, standing_goblins
from physics.world import Pose
from rules.events import Kind
from scenes.engine.looks import decal, lacquered
from scenes.play.callouts import Callouts
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.motion import put
from scenes.plunder.drawing.move_animation import MoveAnimation
from scenes.table.drawing.aids import Aids

# Clear of the roofs.
RING_AT = Vec3(0, -40, 130)
MAT_MM = 250.0
_SLOWNESS, _WATCHED_S, _READING_S, _GETTING_BACK_S = 2.0, 0.75, 0.7, 0.5


class RingView:
    def __init__(self, board: CityBoard, fight: RingFight) -> None:
        self.board, self.fight, scene = board, fight, board.scene
        self._root = scene.root.attach_new_node("ring")
        self._root.set_pos(RING_AT)
        mat = [cylinder(MAT_MM + 7, 7, WALNUT, 64).moved(z=-7.5), cylinder(MAT_MM, 1, FELT, 64)]
        lacquered(merge([mat[0], mat[1].moved(z=-1)]).node(self._root), 0)
        chalk = ring(0, RING_MM, (*WHITE, 40), 64) + ring(RING_MM - 1.2, RING_MM + 1.2, WHITE, 64)
        decal(chalk.moved(z=0.1).node(self._root), 2)
        goblin = figures.frightened_goblin().moved(z=-GOBLIN_HEIGHT_MM / 2)
        self._pieces = [goblin.node(self._root) for _ in range(fight.goblins)]
        self._pieces.append(
            piece_mesh(Kind.STONE, None).node(self._root, to_texture(paint_sheet()))
        )
        self.aids = Aids(scene, self._root)
        self.aids.colour = fight.player.colour
        self.show([*(each.pose for each in standing_goblins(fight.goblins)), fight.aim.shot.pose])
        board.labels.visible = False
        corners = [(x, y, 0) for x in (-90, 90) for y in (-RUN_UP_MM - 45, 70)] + [(0, 0, 85)]
        scene.camera.frame_points([RING_AT + Vec3(*each) for each in corners], 0, 33, 0.5)

    def show(self, poses: list[Pose]) -> None:
        for node, pose in zip(self._pieces, poses, strict=True):
            put(node, pose)
            node.show() if math.hypot(pose.x, pose.y) < MAT_MM else node.hide()

    def close(self, quarter: int) -> None:
        """The camera goes back to the city, at that quarter."""
        if self._root.has_parent():
            self._root.detach_node()
            self.board.labels.visible = True
            self.board.aim_camera(quarter, _GETTING_BACK_S)


class RingShow:
    """The flick, and then the move that it decided."""

    def __init__(self, view: RingView, callouts: Callouts, animation: MoveAnimation) -> None:
        self._view, self._callouts, self._animation = view, callouts, animation
        self._rolled_s = _WATCHED_S * _SLOWNESS
        self._ring_s = self._rolled_s + _READING_S
        self.duration_s = self._ring_s + _GETTING_BACK_S + animation.duration_s
        self._heard_s = 0.0

    def play(self, time_s: float) -> None:
        view, tumble = self._view, self._view.fight.tumble
        assert tumble
        if time_s < self._ring_s:
            view.show(tumble.poses_at(_tumble_s(time_s)))
            knock_mm_s = tumble.knock_between(_tumble_s(self._heard_s), _tumble_s(time_s))
            view.board.scene.play_impact(knock_mm_s, RING_AT)
            if self._heard_s < self._rolled_s <= time_s:
                self._callouts.show("ring", self._verdict(), GOLD, None, 52, _READING_S + 0.6)
        else:
            view.close(self._animation.quarter)
        self._heard_s = time_s
        self._animation.play(max(time_s - self._ring_s - _GETTING_BACK_S, 0))

    def _verdict(self) -> str:
        fight = self._view.fight
        if fight.stone_is_out:
            return _("The stone is out: 1 beaten")
        return ngettext("{count} beaten!", "{count} beaten!", fight.beaten).format(
            count=fight.beaten
        )


def _tumble_s(time_s: float) -> float:
    """Slowed at first. Whatever still rolls after that is hurried to its end."""
    rolled_s = _WATCHED_S * _SLOWNESS
    return min(time_s, rolled_s) / _SLOWNESS + 2 * max(time_s - rolled_s, 0)
