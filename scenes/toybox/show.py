"""Where the camera goes for a collapse among any pieces, for a machine, and for a replay."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np
from panda3d.core import Vec3

from match.toybox.aftermath import Collapse
from physics.pieces.forms import RADIUS_MM
from physics.pieces.geometry import bottom_mm
from physics.world import Pose, Vector
from rules.events import Piece
from scenes.engine.camera import CameraRig
from scenes.engine.scene import Scene
from scenes.play.modes import Done
from scenes.table.director import Director
from scenes.table.modes.replaying import GLIDE_S, SlowMotion

SHARPNESS = 2.2
_SHOW_PITCH_DEG = 22.0
_ROOM_TO_FALL_MM = 45.0
# What is slower is not worth a look, and what is faster is no more so.
_WATCHED_MM_S = (25.0, 500.0)
_NEAREST_MM, _LAG_S = 150.0, 0.28


def points_round(poses: Iterable[tuple[Piece, Pose]], spare_mm: float) -> list[Vector]:
    """What the camera must show, for those pieces and the table under them to be seen."""
    points: list[Vector] = []
    for piece, (x, y, z, *_turn) in poses:
        out_mm = RADIUS_MM[piece.kind] / 2 + spare_mm
        points += [(x + a, y + b, 0) for a in (-out_mm, out_mm) for b in (-out_mm, out_mm)]
        points.append((x, y, z + out_mm))
    return points


def frame_collapse(camera: CameraRig, director: Director, seconds: float) -> None:
    first, view, at_stake = director.first_poses, camera.goal, director.forecast.at_stake
    points = points_round(((piece, first[piece]) for piece in at_stake), _ROOM_TO_FALL_MM)
    pitch_deg = min(view.pitch_deg, _SHOW_PITCH_DEG)
    camera.frame_points(points, view.heading_deg, pitch_deg, seconds, SHARPNESS)


def replay_of(scene: Scene, collapse: Collapse, done: Done) -> SlowMotion:
    """The camera sets off for it, and goes a little round to the side."""
    first, blow, camera = collapse.first_poses, collapse.blow, scene.camera
    if collapse.is_a_run:
        return SlowMotion(scene, first, collapse.film(), None, None, done, speed=1)
    points = points_round(((piece, first[piece]) for piece in collapse.knocked), _ROOM_TO_FALL_MM)
    camera.frame_points(points, camera.goal.heading_deg + 35, 20, GLIDE_S, SHARPNESS)
    lowest = min(collapse.knocked, key=lambda piece: bottom_mm(piece.kind, first[piece]))
    look = blow.point if blow else first[lowest][:3]
    return SlowMotion(scene, first, collapse.film(), blow, look, done)


class Tracker:
    """Keeps the camera on whatever has lately begun to move, all along a machine."""

    def __init__(self, camera: CameraRig, poses: Mapping[Piece, Pose]) -> None:
        self._camera, self._before = camera, dict(poses)
        self._widest_mm = camera.goal.radius_mm
        self._ages_s: dict[Piece, float] = {}
        self._goal = camera.goal
        camera.is_steered = False

    def follow(self, poses: Mapping[Piece, Pose], dt_s: float) -> None:
        """It leaves the camera to a player who takes it."""
        camera, before = self._camera, self._before
        if not dt_s or camera.is_steered or camera.reduced_motion:
            return
        self._before, weights = dict(poses), {}
        for piece, pose in poses.items():
            if pose != before.get(piece, pose) and pose.z > 0:
                speed_mm_s = math.dist(pose[:3], before[piece][:3]) / dt_s
                if speed_mm_s > _WATCHED_MM_S[0]:
                    age_s = self._ages_s[piece] = self._ages_s.get(piece, 0) + dt_s
                    weights[piece] = min(speed_mm_s, _WATCHED_MM_S[1]) / (1 + age_s) ** 2
        if weights:
            points, shares = np.array([poses[p][:3] for p in weights]), [*weights.values()]
            middle = np.average(points, axis=0, weights=shares)
            spread_mm = np.average(np.linalg.norm(points - middle, axis=1), weights=shares)
            radius_mm = min(_NEAREST_MM + 1.5 * float(spread_mm), self._widest_mm)
            self._goal = replace(self._goal, target=Vec3(*middle), radius_mm=radius_mm)
        camera.go_to(camera.view.toward(self._goal, 1 - math.exp(-dt_s / _LAG_S)), 0)
