"""What is under the pointer, and which target an arrow key leads to."""

from collections.abc import Mapping, Sequence

from panda3d.core import Point2, Vec2, Vec3

from assets.plunder.figures import HERO_HEIGHT_MM, goblin_spots
from assets.plunder.treasure import BAG_HEIGHT_MM, BAG_RADIUS_MM
from physics.plunder.toys import GOBLIN_HEIGHT_MM, GOBLIN_RADIUS_MM, HERO_RADIUS_MM
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.places import BAG, BAG_AT, PEN_MM, SUPPLY, SUPPLY_AT

# A quarter is picked as a column, from its ground up to its roofs, of this many of its radii.
HEIGHTS_MM = (0, 12, 24, 36)
REACH = 1.3


class Picker:
    def __init__(self, board: CityBoard, goblins: Mapping[int, int] | None = None) -> None:
        self._goblins = goblins or {}
        self._board, self._places, self._camera = board, board.places, board.scene.camera

    def pixel_of(self, target: int) -> Point2:
        if target == SUPPLY:
            return self._camera.to_screen(SUPPLY_AT)
        in_bag = BAG_AT + Vec3(0, 0, BAG_HEIGHT_MM / 3)
        return self._camera.to_screen(
            in_bag if target == BAG else self._places.quarter(target, (0, 6))
        )

    def target_at(self, x: float, y: float) -> int | None:
        if self._hits(x, y, BAG_AT, BAG_RADIUS_MM * 1.3, BAG_HEIGHT_MM * 0.7):
            return BAG
        if self._hits(x, y, SUPPLY_AT, PEN_MM[1] / 2, GOBLIN_HEIGHT_MM):
            return SUPPLY
        if (stack := self.stack_at(x, y)) is not None:
            return stack
        if (named := self._board.labels.quarter_at(x, y)) is not None:
            return named
        points = (self._camera.point_at(x, y, z * self._places.scale) for z in HEIGHTS_MM)
        hits = [self._places.layout.nearest((point.x, point.y)) for point in points]
        quarter, radii = min(hits, key=lambda hit: hit[1])
        return quarter if radii < REACH else None

    def stack_at(self, x: float, y: float) -> int | None:
        """The quarter whose goblins are there. A tall stack stands in front of other quarters."""
        scale = self._places.scale
        for quarter, count in self._goblins.items():
            feet = goblin_spots(count)
            reach_mm = max(foot[0] for foot in feet) + 1.6 * GOBLIN_RADIUS_MM
            foot, height_mm = self._places.quarter(quarter, (0, feet[0][1])), feet[-1][2]
            if self._hits(x, y, foot, reach_mm * scale, (height_mm + GOBLIN_HEIGHT_MM) * scale):
                return quarter
        return None

    def is_on_hero(self, x: float, y: float, seat: int) -> bool:
        scale = self._places.scale * self._places.hero_growth
        foot = Vec3(self._board.heroes[seat].get_pos())
        return self._hits(x, y, foot, HERO_RADIUS_MM * 1.1 * scale, HERO_HEIGHT_MM * 0.8 * scale)

    def toward(self, start: int, direction: Vec2, targets: Sequence[int]) -> int:
        """The nearest target that way on the screen or, with none there, the one furthest back."""
        origin = self.pixel_of(start)

        def cost(target: int) -> tuple[bool, float]:
            way = self.pixel_of(target) - origin
            ahead, aside = way.dot(direction), abs(way.x * direction.y - way.y * direction.x)
            return (False, ahead + 2 * aside) if ahead > 1 else (True, ahead)

        return min((target for target in targets if target != start), key=cost, default=start)

    def _hits(self, x: float, y: float, foot: Vec3, radius_mm: float, height_mm: float) -> bool:
        low, high = (self._camera.point_at(x, y, z).xy for z in (0, height_mm))
        along = high - low
        share = (foot.xy - low).dot(along) / max(along.length_squared(), 1e-9)
        return bool((low + along * min(max(share, 0), 1) - foot.xy).length() < radius_mm)
