"""Makes a show of a collapse in the toy box: the director, the imps' acting and the replay."""

import math
from collections.abc import Iterable

from assets.imps.moods import Mood
from assets.toys.paintwork import FINISHES
from match.setup import Colour
from match.toybox.aftermath import Aftermath, Collapse
from match.toybox.box import ToyBox
from match.toybox.forecast import HIGH_MM, Forecast, forecast
from physics.pieces.forms import RADIUS_MM
from physics.pieces.geometry import bottom_mm, upness
from physics.world import Pose, Vector
from rules.events import Kind, Piece
from scenes.engine.camera import CameraRig, Viewpoint
from scenes.engine.scene import Scene
from scenes.play.modes import Done
from scenes.table.cast import FEELING_S, INCOMING_MM, SQUEAKS, TUMBLE_MM, WINCE_MM
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.renderer import PieceRenderer
from scenes.table.modes.replaying import GLIDE_S, SlowMotion
from scenes.table.pacing import FLIGHT_S, GETTING_THERE_S, Cue, Pacing, is_coming_down

SHARPNESS = 2.2
_WORTH_A_SHOW = 4
_SHOW_PITCH_DEG = 22.0
_ROOM_TO_FALL_MM = 45.0
_NOTICED_MM = 120.0


def points_round(poses: Iterable[tuple[Piece, Pose]], spare_mm: float) -> list[Vector]:
    """What the camera must show, for those pieces and the table under them to be seen."""
    points: list[Vector] = []
    for piece, (x, y, z, *_turn) in poses:
        out_mm = RADIUS_MM[piece.kind] / 2 + spare_mm
        points += [(x + a, y + b, 0) for a in (-out_mm, out_mm) for b in (-out_mm, out_mm)]
        points.append((x, y, z + out_mm))
    return points


class ToyDirector(Pacing):
    """It moves the camera only for a flick. Whoever is building needs it to keep still."""

    def __init__(self, box: ToyBox, aftermath: Aftermath, camera: CameraRig) -> None:
        super().__init__(camera)
        self.aftermath = aftermath
        self._box, first, shot = box, aftermath.first_poses, aftermath.shot
        self._contact_s, self._at_stake = forecast(first, shot) if shot else Forecast()
        # Where the player had the camera, if it has been moved.
        self.view_before: Viewpoint | None = None
        self._falling: list[Piece] = []
        if len(self._at_stake) >= _WORTH_A_SHOW or any(p.kind is Kind.IMP for p in self._at_stake):
            self._begin(FLIGHT_S)

    def _cue(self) -> Cue | None:
        if self._box.aftermath is not self.aftermath:
            return None
        pieces = max(len(self._at_stake), len(self._falling))
        return Cue(self.aftermath.elapsed_s, self._contact_s, pieces, len(self._falling) > 1)

    def _notice_a_surprise(self) -> None:
        first, now = self.aftermath.first_poses, self._box.poses
        self._falling = [
            piece
            for piece in self.aftermath.knocked
            if first[piece].z > HIGH_MM and is_coming_down(first[piece], now.get(piece))
        ]
        if not self.is_a_show and len(self._falling) >= _WORTH_A_SHOW:
            self._at_stake, self._contact_s = tuple(self._falling), 0.0
            self._begin(GETTING_THERE_S)

    def _begin(self, seconds: float) -> None:
        self.is_a_show, camera, first = True, self._camera, self.aftermath.first_poses
        if self.aftermath.shot and not camera.reduced_motion:
            self.view_before = view = camera.goal
            points = points_round(((p, first[p]) for p in self._at_stake), _ROOM_TO_FALL_MM)
            pitch_deg = min(view.pitch_deg, _SHOW_PITCH_DEG)
            camera.frame_points(points, view.heading_deg, pitch_deg, seconds, SHARPNESS)


class ToyCast:
    def __init__(self, scene: Scene, renderer: PieceRenderer) -> None:
        self._scene, self._renderer = scene, renderer
        self._feelings: dict[Piece, Mood] = {}
        self._feelings_left_s = 0.0

    def forget(self) -> None:
        self._feelings = {}

    def follow(
        self, dt_s: float, before: Poses | None, watched: Pose | None, *, is_shot: bool
    ) -> None:
        """Each frame. While anything moves, `before` is where it all began."""
        shown, heard = self._renderer.shown, set[Mood]()
        self._feelings_left_s = FEELING_S if before else self._feelings_left_s - dt_s
        if self._feelings_left_s <= 0:
            self.forget()
        actors = self._renderer.actors
        for piece in (piece for piece in shown if piece.kind is Kind.IMP):
            imp, pose = self._renderer.imp(piece), shown[piece]
            if imp.is_on_its_feet != (upness(pose) < 0):
                imp.stand_up(on_its_feet=upness(pose) < 0)
            if piece not in actors:
                continue
            mood = self._mood(piece, pose, before, watched if is_shot else None)
            if mood is not imp.mood and mood in SQUEAKS and mood not in heard:
                heard.add(mood)
                self._scene.squeak(SQUEAKS[mood], FINISHES[piece.owner] or Colour.WHITE, pose[:3])
            is_near = watched and 0 < math.dist(watched[:3], pose[:3]) < _NOTICED_MM
            looks = is_near and mood in (Mood.CALM, Mood.WATCH)
            imp.act(mood, watched[:3] if watched and looks else None)

    def _mood(self, imp: Piece, pose: Pose, before: Poses | None, missile: Pose | None) -> Mood:
        if not before or imp not in before:
            return self._feelings.get(imp, Mood.WATCH if missile else Mood.CALM)
        moved_mm = math.dist(before[imp][:3], pose[:3])
        if moved_mm > TUMBLE_MM:
            self._feelings[imp] = Mood.SULK
            return Mood.TUMBLE
        if missile:
            # Whoever is left standing has won.
            self._feelings[imp] = Mood.CHEER
        is_incoming = missile and math.dist(missile[:2], pose[:2]) < INCOMING_MM
        return Mood.WINCE if is_incoming or moved_mm > 2 * WINCE_MM else Mood.CALM


class ToyReplay(SlowMotion):
    def __init__(self, scene: Scene, collapse: Collapse, done: Done) -> None:
        first, blow = collapse.first_poses, collapse.blow
        lowest = min(collapse.knocked, key=lambda piece: bottom_mm(piece.kind, first[piece]))
        look = blow.point if blow else first[lowest][:3]
        super().__init__(scene, first, collapse.film, blow, look, done)
        self.collapse = collapse
        self._view_before = scene.camera.goal

    def enter(self) -> None:
        super().enter()
        first, view = self.collapse.first_poses, self._view_before
        points = points_round(((p, first[p]) for p in self.collapse.knocked), _ROOM_TO_FALL_MM)
        self._scene.camera.frame_points(points, view.heading_deg + 35, 20, GLIDE_S, SHARPNESS)

    def exit(self) -> None:
        super().exit()
        self._scene.camera.go_to(self._view_before)
