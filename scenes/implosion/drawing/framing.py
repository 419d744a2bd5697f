"""Where the camera goes for each thing that happens."""

import math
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


def collapsing_seat(session: BaseSession) -> int | None:
    """Whose stack has begun to come down, if anybody's has."""
    simulation, release = session.table.simulation, session.release
    if release is None:
        return None
    start = {**session.position.poses, release.piece: release.played.pose}
    for piece in simulation.awake:
        stacked = piece in start and piece != simulation.missile and piece.kind is not Kind.SCREEN
        if stacked and math.dist(start[piece][:3], simulation.poses[piece][:3]) > _FALLING_MM:
            return piece.owner
    return None


def _frame_placing(camera: CameraRig, position: Position, seat: int, seconds: float) -> None:
    x, y, z = top_of(position, seat)
    target = (x, y, z + max(15 - z / 8, 3))
    # Low enough to see the imp's face at first, and steeper once depth is all that matters.
    pitch_deg = min(32 + z / 8, 42)
    camera.frame(target, 50 + z / 16, facing_deg(position, seat), pitch_deg, seconds)


def _frame_aiming(camera: CameraRig, position: Position, seat: int, seconds: float) -> None:
    """From behind the player's own screen, a little aside to see past their stack."""
    place = position.place(seat)
    points = [(*place.point(x, -PULL_MM), 0.0) for x in (-170, 170)]
    points += _around(position, range(len(position.columns)), 70)
    camera.frame_points(points, place.yaw_deg + 9, 40, seconds)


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
    # As near side-on as the screen's wings allow.
    turn = (way_deg + 90 - facing + 90) % 180 - 90
    camera.frame_points(points, facing + min(max(turn, -42), 42), 22, seconds)


def _around(position: Position, seats: Iterable[int], spread_mm: float) -> list[Vector]:
    points: list[Vector] = []
    for seat in seats:
        x, y, z = top_of(position, seat)
        place = position.place(seat)
        points.append((x, y, max(z + 45, 85)))
        points += [(*place.point(a * spread_mm, b), 0) for a in (-1, 1) for b in (-45, spread_mm)]
    return points
