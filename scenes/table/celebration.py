"""A winner's imp leaves a golden stand under its tower, lands on its feet and dances."""

import math
from collections.abc import Sequence

from panda3d.core import NodePath

from assets.imps.moods import Mood
from assets.mesh import Mesh, merge
from assets.palette import GOLD
from assets.solids import blob, cone, lathe
from match.table.session import TableSession
from physics.pieces.geometry import distance_mm
from physics.pieces.plane import Point, turned
from physics.pieces.sizes import IMP_MM
from physics.world import Vector
from scenes.engine.looks import plain, stain
from scenes.engine.tweens import hop_height, smooth
from scenes.play.imp_actor import ImpActor

DANCE_S = 7.0
_LEAP_S = 0.7
_HOP_S = 0.45
_HOPS_A_SPIN = 4
# It grows to this share of its tower's height, so that it is large when that is seen whole.
_LEAST_SIZE, _MOST_SIZE, _SHARE_OF_TOWER = 2.3, 3.6, 0.45
_HALF_MM = IMP_MM[2] / 2
# From its place under the tower: to one side, and toward the middle of the table, at life size.
_LANDS_AT_MM = (-17.0, 22.0)
_ROOM_MM = (14.0, 44.0)


class Celebration:
    """The game is over, so this is drawing only. With reduced motion the imps just stand there."""

    def __init__(self, session: TableSession, imps: Sequence[ImpActor]) -> None:
        self._session = session
        self.seats: tuple[int, ...] = ()
        self._imps = imps
        self._props: list[NodePath] = []
        self._time_s = 0.0

    def advance(self, dt_s: float, seats: Sequence[int], camera_deg: float, *, still: bool) -> bool:
        """Call it each frame, with no seats until there are winners. Says whether any moved."""
        changed = tuple(seats) != self.seats
        if changed:
            self._begin(tuple(seats))
        dances = bool(seats) and not still and self._time_s < DANCE_S
        self._time_s = self._time_s + dt_s if dances else DANCE_S
        for seat in seats:
            self._pose(seat, camera_deg)
        return changed or dances

    def points_of(self, seat: int) -> list[Vector]:
        """What the camera must show of that seat's dance."""
        (x, y), (aside_mm, up_mm), size = self._landing(seat), _ROOM_MM, self._size(seat)
        place = self._session.position.place(seat)
        return [
            (*place.point(x + a * size, y + aside_mm * size), z * size)
            for a in (-aside_mm, aside_mm)
            for z in (0, up_mm)
        ]

    def _size(self, seat: int) -> float:
        size = self._session.position.top_pose(seat).z * _SHARE_OF_TOWER / IMP_MM[2]
        return min(max(size, _LEAST_SIZE), _MOST_SIZE)

    def _landing(self, seat: int) -> Point:
        """The nearest spot where it is in no wall, and under no overhang."""
        position, size = self._session.position, self._size(seat)
        place, room_mm = position.place(seat), _ROOM_MM[0] * size
        pieces = [
            (p.kind, position.poses[p]) for p in (*position.loose[seat], *position.stacks[seat])
        ]
        spots = [
            (side * _LANDS_AT_MM[0] * size, _LANDS_AT_MM[1] * size + further_mm)
            for further_mm in range(0, 160, 20)
            for side in (1, -1)
        ]

        def is_clear(spot: Point) -> bool:
            x, y = place.point(*spot)
            return all(distance_mm(kind, at, (x, y, at.z)) > room_mm for kind, at in pieces)

        return next(filter(is_clear, spots), spots[-1])

    def _from_imp(self, seat: int) -> Point:
        """To where it lands, in its own frame: a blow may have turned it round."""
        position = self._session.position
        (x, y), imp = position.place(seat).point(*self._landing(seat)), position.imp_pose(seat)
        return turned((x - imp.x, y - imp.y), -imp.rotation.get_hpr().x)

    def _begin(self, seats: tuple[int, ...]) -> None:
        for prop in self._props:
            prop.remove_node()
        for seat in self.seats:
            self._imps[seat].body.clear_transform()
            self._imps[seat].stand_up(on_its_feet=False)
        self.seats, self._props, self._time_s = seats, [], 0.0
        for seat in seats:
            imp = self._imps[seat]
            imp.stand_up(on_its_feet=True)
            imp.act(Mood.CHEER)
            imp.keep_acting(DANCE_S)
            shadow = blob(13 * self._size(seat)).moved(*self._from_imp(seat), 0.15 - _HALF_MM)
            self._props += [
                plain(_stand().node(imp.node)),
                plain(_crown().node(imp.body)),
                stain(shadow.node(imp.node), 1),
            ]

    def _pose(self, seat: int, camera_deg: float) -> None:
        imp, leapt = self._imps[seat], min(self._time_s / _LEAP_S, 1)
        share, dancing_s = smooth(leapt), max(self._time_s - _LEAP_S, 0)
        hops, part = divmod(dancing_s / _HOP_S if self._time_s < DANCE_S else 0, 1)
        spins = hops % _HOPS_A_SPIN == _HOPS_A_SPIN - 1
        size = 1 + (self._size(seat) - 1) * share
        up_mm = hop_height(leapt, 50) + hop_height(part, 11 if spins else 5) * size
        x, y = self._from_imp(seat)
        imp.body.set_pos(x * share, y * share, _HALF_MM * (size - 1) + up_mm)
        to_camera_deg = math.remainder(camera_deg + 180 - imp.node.get_h(), 360)
        lean_deg = 0 if spins else 9 * math.sin(math.pi * part) * (1 if hops % 2 else -1)
        spin_deg = 360 * smooth(part) * spins
        imp.body.set_hpr(to_camera_deg * share + spin_deg, 0, 180 * share + lean_deg)
        imp.body.set_scale(size)


def _stand() -> Mesh:
    profile = [(0, 0), (11, 0), (11, 0), (11, 3), (4, 7), (2.6, 13), (4.4, 16), (2.6, 19), (8, 26)]
    return lathe([*profile, (9.5, 32), (9.5, 32), (0, 32)], GOLD).moved(z=-_HALF_MM)


def _crown() -> Mesh:
    """On the crown of its head, which in its own frame is downward."""
    band = lathe([(4.2, 0), (4.8, 2.6), (0, 2.6)], GOLD, 10)
    points = (cone(1.5, 3.6, GOLD, 4).moved(3.9, 0, 2).turned(72 * n + 18) for n in range(5))
    return merge([band, *points]).moved(z=_HALF_MM).turned(roll=180)
