"""What a controller's cursor is pointing at, among any pieces."""

from collections.abc import Callable

from panda3d.core import Vec2

from match.toybox.survey import Ray, Sighted, Survey
from scenes.engine.scene import Scene
from scenes.input.controllers import Controller
from scenes.table.drawing.aids import Aids

# A press that misses a small piece by this much, in the units that widgets use, still takes it.
_NEAR_MISSES = [Vec2(0, 0), Vec2(0, 9), Vec2(9, 0), Vec2(-9, 0), Vec2(0, -9)]
_SWEEP_PX = 3


def middle_of_view(scene: Scene) -> Vec2:
    return Vec2(scene.camera.to_screen(scene.camera.view.target))


class Gaze:
    def __init__(self, scene: Scene, controller: Controller, survey: Callable[[], Survey]) -> None:
        self.scene, self.controller, self._survey = scene, controller, survey

    @property
    def cursor(self) -> Vec2:
        cursor = self.controller.cursor
        return middle_of_view(self.scene) if cursor is None else cursor

    @property
    def is_on_a_panel(self) -> bool:
        return self.scene.ui.covers(*self.cursor)

    def ray(self, pixel: Vec2 | None = None) -> Ray:
        start, way = self.scene.camera.ray(*(self.cursor if pixel is None else pixel))
        return Ray((start.x, start.y, start.z), (way.x, way.y, way.z))

    def rays_since(self, start: Vec2) -> list[Ray]:
        """All along the way from that pixel, however quickly the cursor came."""
        way = self.cursor - start
        steps = int(way.length() / _SWEEP_PX) + 1
        return [self.ray(Vec2(start + way * (step / steps))) for step in range(1, steps + 1)]

    def pointed_at(self, pixel: Vec2 | None = None) -> Sighted | None:
        if self.is_on_a_panel:
            return None
        survey, at = self._survey(), self.cursor if pixel is None else pixel
        rays = (self.ray(Vec2(at + miss * self.scene.ui.scale)) for miss in _NEAR_MISSES)
        return next(filter(None, map(survey.sighted, rays)), None)

    def point_out(self, aids: Aids, seen: Sighted | None) -> None:
        aids.point_out(seen and (seen.piece.kind, self._survey().poses[seen.piece]))
