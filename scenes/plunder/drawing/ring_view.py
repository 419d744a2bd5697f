"""The ring of Flick to fight, chalked in the hero's quarter, and the flick that is made in it."""

import math
from functools import cache
from random import Random

from panda3d.core import Vec3

from assets.language import _, ngettext
from assets.mesh import Mesh, merge
from assets.painting import to_texture
from assets.palette import BRICK, GOLD, WHITE, blend
from assets.plunder import figures
from assets.plunder.paints import PLAZA, STAIN
from assets.solids import quad, ring
from assets.toys.paintwork import paint_sheet
from assets.toys.pieces import piece_mesh
from match.plunder.ring_fight import RingFight
from physics.plunder.ring import RING_MM, RUN_UP_MM
from physics.plunder.toys import GOBLIN_HEIGHT_MM, standing_goblins
from physics.world import Pose
from rules.events import Kind
from rules.plunder.state import State
from scenes.engine.looks import decal, lacquered, no_shadow, plain
from scenes.play.callouts import Callouts
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.motion import put
from scenes.plunder.drawing.move_animation import MoveAnimation
from scenes.table.drawing.aids import Aids

# The fight is drawn this much smaller than the quarter's figures, so that it fits on the cobbles.
_SIZE = 0.3
_RING_AT_MM = (0.0, -4.0)
_PAVED_MM, _LANE_MM, _COBBLE_MM = 112.0, 62.0, 17.0
_SEEN_WITHIN_MM = 260.0
# In quarter radii, from the middle of the stone's run.
_IN_THE_WAY = 3.4
_SLOWNESS, _WATCHED_S, _READING_S, _GETTING_BACK_S = 2.0, 0.75, 0.7, 0.5


class RingView:
    def __init__(self, board: CityBoard, fight: RingFight, state: State) -> None:
        self.board, self.fight, self._state = board, fight, state
        scene, places = board.scene, board.places
        self._root = scene.root.attach_new_node("ring")
        self._root.set_pos(places.quarter(state.here, _RING_AT_MM, 0.3))
        self._root.set_scale(_SIZE * places.scale)
        plain(lacquered(no_shadow(_paving().node(self._root)), 0)).set_depth_offset(1)
        hero = figures.hero_of(fight.player, state.turn).turned(40).moved(-62, -RUN_UP_MM * 0.55)
        plain(hero.node(self._root))
        chalk = ring(0, RING_MM, (*WHITE, 40), 64) + ring(RING_MM - 1.4, RING_MM + 1.4, BRICK, 64)
        decal(chalk.moved(z=0.3).node(self._root), 2)
        goblin = figures.frightened_goblin().moved(z=-GOBLIN_HEIGHT_MM / 2)
        self._pieces = [goblin.node(self._root) for _ in range(fight.goblins)]
        self._pieces.append(
            piece_mesh(Kind.STONE, None).node(self._root, to_texture(paint_sheet()))
        )
        self.aids = Aids(scene, self._root)
        self.aids.colour = fight.player.colour
        self.show([*(each.pose for each in standing_goblins(fight.goblins)), fight.aim.shot.pose])
        self._clear_the_stage()
        corners = [(x, y, 0.0) for x in (-90, 90) for y in (-RUN_UP_MM - 45, 45)]
        corners.append((0, 0, fight.goblins * GOBLIN_HEIGHT_MM + 25))
        points = [self.point(Vec3(*each)) for each in corners]
        scene.camera.frame_points(points, 0, 32, 0.5, 3, lens=1.5)

    def point(self, in_the_ring: Vec3) -> Vec3:
        """Where that is on the table."""
        return Vec3(self._root.get_pos() + in_the_ring * self._root.get_sx())

    def show(self, poses: list[Pose]) -> None:
        for node, pose in zip(self._pieces, poses, strict=True):
            put(node, pose)
            node.show() if math.hypot(pose.x, pose.y) < _SEEN_WITHIN_MM else node.hide()

    def strike(self) -> None:
        """The city's own figures come back, and the camera stays at the quarter."""
        if self._root.has_parent():
            self._root.detach_node()
            board = self.board
            board.city_view.cleared = frozenset()
            for node in (*board.heroes, board.city_view.outskirts):
                node.show()
            if not self.fight.tumble:
                board.show(self._state)
            board.scene.camera.go_to(board.close_up(self._state.here), _GETTING_BACK_S)

    def close(self) -> None:
        """The camera goes back to the city."""
        self.strike()
        if not self.board.labels.visible:
            self.board.labels.visible = True
            self.board.aim_camera(self._state.here, _GETTING_BACK_S)

    def _clear_the_stage(self) -> None:
        board, bare, here = self.board, self._state.copy(), self._state.here
        layout, middle = board.places.layout, self.point(Vec3(0, -RUN_UP_MM, 0))
        in_front = frozenset(
            quarter
            for quarter, (x, y) in enumerate(layout.centres_mm.tolist())
            if y < middle.y and math.dist((x, y), middle.xy) < _IN_THE_WAY * layout.radius_mm
        )
        bare.goblins = {at: n for at, n in bare.goblins.items() if at not in {here, *in_front}}
        board.labels.visible, board.city_view.cleared = False, in_front
        board.show(bare)
        # A wall or a tree could stand across the stone's way.
        board.city_view.outskirts.hide()
        for hero, quarter in zip(board.heroes, bare.heroes, strict=True):
            if quarter in {here, *in_front}:
                hero.hide()


@cache
def _paving() -> Mesh:
    """The map's own picture would be a blur from so near."""
    chance, steps = Random(0), range(-15, 8)
    lane = quad(2 * _LANE_MM, RUN_UP_MM + 40, STAIN).moved(y=-RUN_UP_MM / 2 - 20)
    spots = ((_COBBLE_MM * (a + b % 2 / 2), _COBBLE_MM * b * 0.9) for a in steps for b in steps)
    cobbles = (
        ring(
            0, _COBBLE_MM * chance.uniform(0.4, 0.47), blend(PLAZA, WHITE, chance.random() / 3), 12
        ).moved(x, y, 0.1)
        for x, y in spots
        if math.hypot(x, y) < _PAVED_MM - 9 or (abs(x) < _LANE_MM - 8 and -RUN_UP_MM - 32 < y < 0)
    )
    return merge([ring(0, _PAVED_MM, STAIN), lane, *cobbles])


class RingShow:
    """The flick, and then the move that it decided."""

    def __init__(self, view: RingView, callouts: Callouts, animation: MoveAnimation) -> None:
        self._view, self._callouts, self._animation = view, callouts, animation
        self._rolled_s = _WATCHED_S * _SLOWNESS
        self._ring_s = self._rolled_s + _READING_S
        self.duration_s = self._ring_s + 2 * _GETTING_BACK_S + animation.duration_s
        self._heard_s = 0.0
        animation.root.hide()

    def play(self, time_s: float) -> None:
        view, tumble = self._view, self._view.fight.tumble
        assert tumble
        if time_s < self._ring_s:
            view.show(tumble.poses_at(_tumble_s(time_s)))
            knock_mm_s = tumble.knock_between(_tumble_s(self._heard_s), _tumble_s(time_s))
            view.board.scene.play_impact(knock_mm_s, view.point(Vec3()))
            if self._heard_s < self._rolled_s <= time_s:
                self._callouts.show("ring", self._verdict(), GOLD, None, 40, _READING_S + 0.6)
        else:
            view.strike() if time_s < self.duration_s - _GETTING_BACK_S else view.close()
        self._heard_s = time_s
        if time_s >= self._ring_s:
            self._animation.root.show()
            acted_s = max(time_s - self._ring_s - _GETTING_BACK_S, 0)
            self._animation.play(min(acted_s, self._animation.duration_s))

    def _verdict(self) -> str:
        fight = self._view.fight
        if fight.stone_is_out and fight.knocked_out:
            return _("The stone is out! Your hero beats just one.")
        if not fight.is_a_hit:
            return _("A miss! Your hero beats just one.")
        return ngettext("{count} beaten!", "{count} beaten!", fight.beaten).format(
            count=fight.beaten
        )


def _tumble_s(time_s: float) -> float:
    """Slowed at first. Whatever still rolls after that is hurried to its end."""
    rolled_s = _WATCHED_S * _SLOWNESS
    return min(time_s, rolled_s) / _SLOWNESS + 2 * max(time_s - rolled_s, 0)
