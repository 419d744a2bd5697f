"""What is under the pointer, and which target an arrow key leads to."""

from collections.abc import Sequence

from panda3d.core import Point2, Vec2, Vec3

from assets.plunder.figures import HERO_HEIGHT_MM
from assets.plunder.treasure import BAG_HEIGHT_MM, BAG_RADIUS_MM
from physics.plunder.toys import HERO_RADIUS_MM
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.places import BAG, BAG_AT

# A quarter is picked as a column, from its ground up to its roofs, of this many of its radii.
HEIGHTS_MM = (0, 12, 24, 36)
REACH = 1.3


class Picker:
    def __init__(self, board: CityBoard) -> None:
        self._board, self._places, self._camera = board, board.places, board.scene.camera

    def pixel_of(self, target: int) -> Point2:
        in_bag = BAG_AT + Vec3(0, 0, BAG_HEIGHT_MM / 3)
        return self._camera.to_screen(
            in_bag if target == BAG else self._places.quarter(target, (0, 6))
        )

    def target_at(self, x: float, y: float) -> int | None:
        if self._hits(x, y, BAG_AT, BAG_RADIUS_MM * 1.3, BAG_HEIGHT_MM * 0.7):
            return BAG
        if (named := self._board.labels.quarter_at(x, y)) is not None:
            return named
        points = (self._camera.point_at(x, y, z * self._places.scale) for z in HEIGHTS_MM)
        hits = [self._places.layout.nearest((point.x, point.y)) for point in points]
        quarter, radii = min(hits, key=lambda hit: hit[1])
        return quarter if radii < REACH else None

    def is_on_hero(self, x: float, y: float, seat: int) -> bool:
        scale, foot = self._places.scale, Vec3(self._board.heroes[seat].get_pos())
        return self._hits(x, y, foot, HERO_RADIUS_MM * 1.25 * scale, HERO_HEIGHT_MM * 0.8 * scale)

    def toward(self, start: int, direction: Vec2, targets: Sequence[int]) -> int:
        """The nearest target that way on the screen or, with none there, the one furthest back."""
        origin = self.pixel_of(start)

        def cost(target: int) -> tuple[bool, float]:
            way = self.pixel_of(target) - origin
            ahead, aside = way.dot(direction), abs(way.x * direction.y - way.y * direction.x)
            return (False, ahead + 2 * aside) if ahead > 1 else (True, ahead)

        return min((target for target in targets if target != start), key=cost, default=start)

    def _hits(self, x: float, y: float, foot: Vec3, radius_mm: float, height_mm: float) -> bool:
        levels = (self._camera.point_at(x, y, height_mm * n / 4) for n in range(5))
        return any((level - foot).get_xy().length() < radius_mm for level in levels)
