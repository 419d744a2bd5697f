"""Where a wall piece would shield a tower best."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from bots.siege.view import View
from match.siege.lines import Line, Wall, lines_between
from physics.pieces.geometry import resting_pose
from physics.pieces.plane import Point, heading_deg, overlap
from physics.seats.marks import Place
from physics.siege.hand import broadside_deg, with_elbow_room
from physics.siege.yard import nearest_in_yard, reaches_a_strip
from physics.world import Pose
from rules.events import Kind

# A wall that is near the imp is only a second missile.
_DISTANCES_MM = (112.0, 88.0, 66.0)
_INSIDE_YARD_MM = 9.0
SLANT_DEG = 35.0
# Long, and as high as a missile.
_WAY_UP = {Kind.PLANK: 1, Kind.DOMINO: 1}


@dataclass(frozen=True)
class WallPlan:
    spot: Point
    yaw_deg: float
    way_up: int
    # The share of the flicks that get through now which it should stop.
    shielding: float


def defences(view: View) -> "Defences":
    position = view.position
    lines = tuple(tuple(lines_between(position, rival, view.seat)) for rival in view.rivals)
    walls = tuple((piece.kind, position.poses[piece]) for piece in position.loose[view.seat])
    return _known(position.place(view.seat), lines, walls)


class Defences:
    def __init__(
        self, place: Place, pairs: Sequence[Sequence[Line]], walls: Sequence[tuple[Kind, Pose]]
    ) -> None:
        """`pairs` has the two lines from each rival."""
        self._place, self._pairs = place, pairs
        self._walls = [Wall.of(*wall) for wall in walls]
        lines = [line for pair in self._pairs for line in pair]
        # A short line is used more, and hits more often.
        total = sum(line.range_mm**-2 for line in lines)
        self._open = {
            line: line.range_mm**-2 / total * line.gets_through(self._walls) for line in lines
        }
        self.plan = cache(self._plan)

    @property
    def exposure(self) -> float:
        """The share of flicks that get through."""
        return sum(self._open.values())

    def _plan(self, kind: Kind, *, slants: bool, way_up: int | None = None) -> WallPlan | None:
        """None if the yard has no room left."""
        way_up = _WAY_UP.get(kind, 0) if way_up is None else way_up
        plans = (plan for line in self._across() if (plan := self._on(line, kind, way_up, slants)))
        return max(plans, key=lambda plan: plan.shielding, default=None)

    def _across(self) -> Iterator[Line]:
        """Each line, and the one between a rival's two, from which a long piece reaches both."""
        for near, far in self._pairs:
            (x, y), (far_x, far_y) = near.short_of_imp(100), far.short_of_imp(100)
            yield from (near, far, Line(((x + far_x) / 2, (y + far_y) / 2), near.imp))

    def _on(self, line: Line, kind: Kind, way_up: int, slants: bool) -> WallPlan | None:
        place = self._place
        yaw_deg = heading_deg(line.spot, line.imp) + broadside_deg(kind, way_up)
        yaw_deg += SLANT_DEG * slants * (1 if place.local(line.spot)[0] > 0 else -1)
        for distance_mm in _DISTANCES_MM:
            spot = nearest_in_yard(place, line.short_of_imp(distance_mm), _INSIDE_YARD_MM)
            wall = Wall.of(kind, resting_pose(kind, *spot, 0, yaw_deg, way_up))
            room = with_elbow_room(wall.outline)
            if not (
                reaches_a_strip(place, room) or any(overlap(room, w.outline) for w in self._walls)
            ):
                stopped = sum(n * (1 - each.gets_through([wall])) for each, n in self._open.items())
                far_share = distance_mm / _DISTANCES_MM[0]
                return WallPlan(spot, yaw_deg, way_up, far_share * stopped / self.exposure)
        return None


# A yard is often the same from one turn to the next.
_known = lru_cache(maxsize=32)(Defences)
