"""Where the camera goes for each thing that happens."""

import math
from collections import Counter
from collections.abc import Iterable

from match.implosion.clip import Film
from match.implosion.moves import Act
from match.implosion.session import BaseSession, Offer, Played
from physics.implosion import layout
from physics.implosion.table import Position
from physics.tabletop import TABLE_RADIUS_MM
from physics.world import Vector
from rules.events import Kind
from scenes.engine.camera import CameraRig

PULL_MM = 150.0
_DEBRIS_MM = 230.0
_FALLING_MM = 6.0
_WIDEST_TURN_DEG = 42
# How far off the camera is, when something of that height fills its view.
_DISTANCES_A_HEIGHT = 2.0


def top_of(position: Position, seat: int) -> Vector:
    return position.poses[position.columns[seat][-1]][:3]


def facing_deg(position: Position, seat: int) -> float:
    """From the table's centre, so that the imp's face and its screen's picture are seen."""
    return position.place(seat).yaw_deg + 180


def frame_table(camera: CameraRig, seconds: float = 0.0) -> None:
    rim = [(*layout.Place(angle, TABLE_RADIUS_MM).point(), 0) for angle in range(0, 360, 30)]
    camera.frame_points(rim, 25, 42, seconds)


def frame_offer(camera: CameraRig, position: Position, offer: Offer, seconds: float) -> None:
    frame = _frame_aiming if offer.act is Act.FLICK else _frame_placing
    frame(camera, position, offer.seat, seconds)


def frame_deck(camera: CameraRig, position: Position, seconds: float) -> None:
    """From behind the deck, with every tower in view, which favours nobody."""
    seats = len(position.columns)
    place = layout.deck_place(seats)
    deck = [(*place.point(x, -50), 0.0) for x in (-90, 90)]
    camera.frame_points([*deck, *_around(position, range(seats), 50)], place.yaw_deg, 30, seconds)


def frame_tower(
    camera: CameraRig, position: Position, seat: int, way_deg: float, seconds: float
) -> None:
    """Whole and large, from low down, and from a side where no other tower is in the way."""
    x, y, z = top_of(position, seat)
    facing, height_mm = facing_deg(position, seat), max(z + 35, 130)
    side_on = _side_on_deg(way_deg, facing)
    others = [position.place(each).point() for each in range(len(position.columns)) if each != seat]

    def merit(turn_deg: float) -> float:
        seen = (layout.turned((ox - x, oy - y), -facing - turn_deg) for ox, oy in others)
        # How far to the side the nearest other tower seems, were it as far off as this one.
        distance_mm = height_mm * _DISTANCES_A_HEIGHT
        asides = [abs(a) * distance_mm / (distance_mm + b) for a, b in seen if -distance_mm < b < 0]
        return min([*asides, 1.2 * height_mm]) - abs(turn_deg - side_on) / 2

    turn_deg = max(range(-_WIDEST_TURN_DEG, _WIDEST_TURN_DEG + 1, 6), key=merit)
    foot = [(x + a, y + b, 0.0) for a in (-50, 50) for b in (-50, 50)]
    camera.frame_points([*foot, (x, y, height_mm)], facing + turn_deg, 15, seconds)


def points_of_towers(position: Position, seats: Iterable[int]) -> list[Vector]:
    return _around(position, seats, 60)


def collapsing(session: BaseSession) -> dict[int, int]:
    """By seat, how many pieces of its stack have begun to come down."""
    start, simulation = session.position.poses, session.table.simulation
    return Counter(
        piece.owner
        for piece in simulation.awake
        if piece in start
        and piece.kind in (Kind.CUBE, Kind.CARD)
        and math.dist(start[piece][:3], simulation.poses[piece][:3]) > _FALLING_MM
    )


def _side_on_deg(way_deg: float, facing: float) -> float:
    """The turn from facing a seat that is as near side-on to that way as the wings allow."""
    return min(max((way_deg - facing) % 180 - 90, -_WIDEST_TURN_DEG), _WIDEST_TURN_DEG)


def _frame_placing(camera: CameraRig, position: Position, seat: int, seconds: float) -> None:
    x, y, z = top_of(position, seat)
    target = (x, y, z + max(15 - z / 8, 3))
    # Low enough to see the imp's face at first, and steeper once depth is all that matters.
    pitch_deg = min(32 + z / 8, 42)
    camera.frame(target, 50 + z / 16, facing_deg(position, seat), pitch_deg, seconds)


def points_for_aiming(position: Position, seat: int) -> list[Vector]:
    """Room for a full pull, and every stack."""
    pull = [(*position.place(seat).point(x, -PULL_MM), 0.0) for x in (-170, 170)]
    return [*pull, *_around(position, range(len(position.columns)), 70)]


def _frame_aiming(camera: CameraRig, position: Position, seat: int, seconds: float) -> None:
    """From behind the player's own screen, a little aside to see past their stack."""
    heading_deg = position.place(seat).yaw_deg + 9
    camera.frame_points(points_for_aiming(position, seat), heading_deg, 40, seconds)


def frame_stacks(
    camera: CameraRig, position: Position, seats: Iterable[int], seconds: float
) -> None:
    """Pulled back, to show whole stacks and where their pieces may land."""
    first, *others = seats
    spread_mm = 60 + top_of(position, first)[2] / 3
    heading = facing_deg(position, first) + (20 if not others else 90)
    camera.frame_points(_around(position, [first, *others], spread_mm), heading, 24, seconds)


def frame_replay(camera: CameraRig, played: Played, film: Film, seconds: float) -> None:
    """From the side, so that the fall or the flick goes across the picture."""
    move, before = played.move, played.before
    seats = [piece.owner for piece in (*move.fell, *(hit.piece for hit in move.hits))]
    seat = seats[0] if seats else move.seat
    mark = before.place(seat).point()
    ends = [(x, y, max(z, 0)) for x, y, z in film.frames[-1, :, :3].tolist()]
    points = _around(before, [seat], 60) + [
        at for at in ends if math.dist(at[:2], mark) < _DEBRIS_MM
    ]
    flicked = move.hand.act is Act.FLICK
    if flicked and not seats:
        points.append(move.hand.played.pose[:3])
    middle = (sum(p[0] for p in points) / len(points), sum(p[1] for p in points) / len(points))
    way_deg = layout.heading_deg(mark, move.hand.played.pose[:2] if flicked else middle)
    facing = facing_deg(before, seat)
    camera.frame_points(points, facing + _side_on_deg(way_deg, facing), 22, seconds)


def _around(position: Position, seats: Iterable[int], spread_mm: float) -> list[Vector]:
    points: list[Vector] = []
    for seat in seats:
        x, y, z = top_of(position, seat)
        place = position.place(seat)
        points.append((x, y, max(z + 45, 85)))
        points += [(*place.point(a * spread_mm, b), 0) for a in (-1, 1) for b in (-45, spread_mm)]
    return points
