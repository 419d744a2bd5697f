"""Where the camera goes for a collapse among any pieces, and for its replay."""

from collections.abc import Iterable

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
    points = points_round(((piece, first[piece]) for piece in collapse.knocked), _ROOM_TO_FALL_MM)
    camera.frame_points(points, camera.goal.heading_deg + 35, 20, GLIDE_S, SHARPNESS)
    lowest = min(collapse.knocked, key=lambda piece: bottom_mm(piece.kind, first[piece]))
    look = blow.point if blow else first[lowest][:3]
    return SlowMotion(scene, first, collapse.film(), blow, look, done)
