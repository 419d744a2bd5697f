"""A fight, acted out: the stack tumbles, the beaten are buried, and the rest get up and run."""

import math
from random import Random

from panda3d.core import NodePath, Vec3

from assets.plunder import figures
from assets.sounds import Sound
from physics.plunder.toys import BRAWL_S, GOBLIN_HEIGHT_MM, brawl, standing_goblins
from physics.world import Pose
from rules.plunder.moves import NONE, Move
from rules.plunder.state import State
from scenes.engine.tweens import smooth
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.motion import arc, put, share_of
from scenes.plunder.drawing.places import GRAVEYARD_AT

BLOW_S = 0.2
SLOWNESS = 1.3
_GET_UP_S, _RUN_S, _LAST_TO_RUN_S = 0.16, 0.38, 0.1
_STRIDES = 4
_MIDDLE = Vec3(0, 0, GOBLIN_HEIGHT_MM / 2)


def _down_s(*, has_tumbled: bool) -> float:
    """After a flick that hit, they have tumbled already, in the ring."""
    return 0.0 if has_tumbled else BLOW_S + BRAWL_S * SLOWNESS


def duration_s(*, has_tumbled: bool) -> float:
    return _down_s(has_tumbled=has_tumbled) + _GET_UP_S + _RUN_S + _LAST_TO_RUN_S


class Brawl:
    def __init__(
        self,
        board: CityBoard,
        root: NodePath,
        before: State,
        move: Move,
        chance: Random,
        *,
        has_tumbled: bool,
    ) -> None:
        places, here, count = board.places, before.here, before.goblins[before.here]
        self._root, self._scale, self._down_s = root, places.scale, _down_s(has_tumbled=has_tumbled)
        self.tumble = brawl(count, chance) if self._down_s else None
        self._standing = [each.pose for each in standing_goblins(count)]
        ground = places.fit_node(root.attach_new_node("brawl"), here)
        ground.set_pos(places.quarter(here, (0, figures.GOBLINS_LINE_MM)))
        goblin = figures.frightened_goblin().moved(*-_MIDDLE)
        self._goblins = [goblin.node(ground) for _ in range(count)]
        beaten = max(move.beaten, 1)
        self._graves = [
            GRAVEYARD_AT + Vec3(*figures.pen_spot(sum(before.kills) + n), 8) for n in range(beaten)
        ]
        flees = move.to != NONE
        self._way = places.way(here, move.to) if flees else [places.quarter(here)] * 2
        already_there = before.goblins.get(move.to, 0) if flees else 0
        self._ends = figures.goblin_spots(already_there + count - beaten)[already_there:]
        self._hero = board.heroes[before.turn]
        self._lunge = (ground.get_pos() - places.heroes(before)[before.turn]) * 0.45
        self.sounds = [(BLOW_S, Sound.KNOCK)] * bool(self.tumble)
        self.sounds += [(self._down_s + 0.01, Sound.TUMBLE)] * (flees and count > beaten)

    def show(self, time_s: float) -> None:
        poses = self._standing
        if self.tumble:
            poses = self.tumble.poses_at((min(time_s, self._down_s) - BLOW_S) / SLOWNESS)
            lunge = math.sin(math.pi * share_of(time_s, 2 * BLOW_S))
            self._hero.set_pos(self._hero.get_pos() + self._lunge * lunge)
        for goblin, pose in zip(self._goblins, poses, strict=True):
            put(goblin, pose)
        after_s, beaten = time_s - self._down_s, len(self._graves)
        for goblin, grave in zip(self._goblins, self._graves, strict=False):
            lies_at = Vec3(goblin.get_pos(self._root))
            goblin.set_pos(self._root, arc(lies_at, grave, after_s / _RUN_S, 50))
        for number, pose in enumerate(poses[beaten:]):
            self._run(number, pose, after_s)

    def _run(self, number: int, fallen: Pose, time_s: float) -> None:
        """Along the way to their new quarter, where they climb onto any who are there."""
        goblin, way = self._goblins[len(self._graves) + number], self._way
        upright = Pose(fallen.x, fallen.y, max(fallen.z, _MIDDLE.z))
        put(goblin, fallen.toward(upright, share_of(time_s, _GET_UP_S)))
        late_s = _GET_UP_S + _LAST_TO_RUN_S * number / len(self._ends)
        if share := share_of(time_s - late_s, _RUN_S):
            start = upright.position + Vec3(0, figures.GOBLINS_LINE_MM, 0)
            spot = start + (Vec3(*self._ends[number]) + _MIDDLE - start) * share
            stride = math.sin(math.pi * _STRIDES * share)
            spot.z += 6 * abs(stride)
            goblin.set_pos(self._root, _along(way, smooth(share)) + spot * self._scale)
            goblin.set_hpr(0, 0, 16 * stride)


def _along(way: list[Vec3], share: float) -> Vec3:
    number = min(int(share * (len(way) - 1)), len(way) - 2)
    return way[number] + (way[number + 1] - way[number]) * (share * (len(way) - 1) - number)
