"""Where the camera goes for each thing that happens."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from panda3d.core import Vec3

from match.table.clip import Film
from match.table.moves import Act
from match.table.session import Played, TableSession
from physics.hands.aim import StripAim
from physics.pieces.forms import CUBE_MM
from physics.pieces.geometry import top_mm
from physics.pieces.plane import Point, heading_deg, turned
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.seats.marks import STRIP_OFFSET_MM, Place
from physics.seats.piles import deck_place
from physics.seats.table import Position
from physics.world import Vector
from rules.events import Kind, Piece
from scenes.engine.camera import CameraRig, Margins

# The scores are on the left, and the cards on the right.
PANELS = Margins(left=230, right=140)
_PLACING_PITCH_DEG = 16
# From lower down, a card would be only its edge.
_CARD_PITCH_DEG = 27
# Room for what is said of the last move.
_UNDER_THE_DECK_MM = 30.0
# A little from the side, so that cubes look solid, and a lean in depth shows.
_PLACING_TURN_DEG = 14
# The held piece and the hand.
_HEADROOM_MM = 63.0
_AIMING_PITCH_DEG = 18
# More of a rival's tower than this would make its imp too small to aim at.
_AIMED_HEIGHT_MM = (130.0, 190.0)
# Both the cube and its target must be in focus.
_AIMING_SHARPNESS = 2.2
# Below the cube in the picture, for a pull.
_PULL_ROOM_MM = 52.0
# The eye is best this far to the cube's side of the seat, with towers seen this far apart.
_EYE_ASIDE_MM = 175.0
_CLEAR_DEG = 4.0
_LONG_LENS, _ALONG_PITCH_DEG = 2.2, 13
_DEBRIS_MM = 230.0
_WIDEST_TURN_DEG = 42
# How far off the camera is, when something of that height fills its view.
_DISTANCES_A_HEIGHT = 2.0


def top_of(position: Position, seat: int) -> Vector:
    """The middle of the top piece, or near the upper end of a tall one."""
    x, y, z = (pose := position.top_pose(seat))[:3]
    return (x, y, max(z, top_mm(position.columns[seat][-1].kind, pose) - CUBE_MM))


def facing_deg(position: Position, seat: int) -> float:
    """From the table's centre, so that the imp's face and its screen's picture are seen."""
    return position.place(seat).yaw_deg + 180


def frame_table(camera: CameraRig, seconds: float = 0.0) -> None:
    rim = [(*Place(angle, TABLE_RADIUS_MM).point(), 0) for angle in range(0, 360, 30)]
    camera.frame_points(rim, 25, 27, seconds)


def frame_offer(camera: CameraRig, session: TableSession, seconds: float) -> None:
    if (seat := session.actor) is None:
        return
    if session.aim:
        frame_aiming(camera, session.position, session.aim, session.rivals_of(seat), seconds)
    elif session.hand:
        # Of five, a rival stands just where a turned camera would be.
        turn_deg = 0 if len(session.screens) == 5 else _PLACING_TURN_DEG
        frame_placing(camera, session.position, session.hand.piece, turn_deg, seconds)
    else:
        frame_stacks(camera, session.position, [seat], seconds)


def frame_deck(camera: CameraRig, position: Position, seconds: float) -> None:
    """From behind the deck, with every tower in view, which favours nobody."""
    seats = len(position.columns)
    place = deck_place(seats)
    points = [(*place.point(x, -40), -_UNDER_THE_DECK_MM) for x in (-60, 60)]
    points += _around(position, range(seats), 30)
    camera.frame_points(points, place.yaw_deg, 23, seconds, 2, PANELS._replace(right=0))


def frame_tower(
    camera: CameraRig, position: Position, seat: int, way_deg: float, seconds: float
) -> None:
    """Whole and large, from low down, and from a side where no other tower is in the way."""
    x, y, z = top_of(position, seat)
    facing, height_mm = facing_deg(position, seat), max(z + 35, 130)
    side_on = _side_on_deg(way_deg, facing)
    others = [position.place(each).point() for each in range(len(position.columns)) if each != seat]

    def merit(turn_deg: float) -> float:
        seen = (turned((ox - x, oy - y), -facing - turn_deg) for ox, oy in others)
        # How far to the side the nearest other tower seems, were it as far off as this one.
        distance_mm = height_mm * _DISTANCES_A_HEIGHT
        asides = [abs(a) * distance_mm / (distance_mm + b) for a, b in seen if -distance_mm < b < 0]
        return min([*asides, 1.2 * height_mm]) - abs(turn_deg - side_on) / 2

    turn_deg = max(range(-_WIDEST_TURN_DEG, _WIDEST_TURN_DEG + 1, 6), key=merit)
    foot = [(x + a, y + b, 0.0) for a in (-50, 50) for b in (-50, 50)]
    foot += [position.poses[wall][:3] for wall in position.loose[seat]]
    camera.frame_points([*foot, (x, y, height_mm)], facing + turn_deg, 15, seconds)


def points_of_towers(position: Position, seats: Iterable[int]) -> list[Vector]:
    return _around(position, seats, 60)


def _side_on_deg(way_deg: float, facing: float) -> float:
    """The turn from facing a seat that is as near side-on to that way as the wings allow."""
    return min(max((way_deg - facing) % 180 - 90, -_WIDEST_TURN_DEG), _WIDEST_TURN_DEG)


def frame_placing(
    camera: CameraRig,
    position: Position,
    piece: Piece,
    turn_deg: float,
    seconds: float,
    up_to_mm: float = 0,
) -> None:
    """The whole tower, from its imp up to the hand, or as high as it is asked."""
    seat, pitch_deg = (
        piece.owner,
        _CARD_PITCH_DEG if piece.kind is Kind.CARD else _PLACING_PITCH_DEG,
    )
    x, y, z = top_of(position, seat)
    heading = facing_deg(position, seat) + turn_deg
    aside = (turned((across_mm, -14), heading) for across_mm in (-45, 45))
    points = [
        *((x + a, y + b, 0.0) for a, b in aside),
        (x, y, max(z + _HEADROOM_MM, 100, up_to_mm)),
    ]
    camera.frame_points(points, heading, pitch_deg, seconds)


def frame_aiming(
    camera: CameraRig, position: Position, aim: StripAim, rivals: Sequence[int], seconds: float
) -> None:
    """Low behind the cube, from where the player's own tower hides no rival's imp."""
    place, (least_mm, most_mm) = aim.place, _AIMED_HEIGHT_MM
    imps = [position.imp_pose(seat)[:2] for seat in rivals] or [(0.0, 0.0)]
    height_mm = max([least_mm, *(top_of(position, seat)[2] + 20 for seat in rivals)])
    cube = place.point(aim.side * STRIP_OFFSET_MM)
    points: list[Vector] = [(x, y, min(height_mm, most_mm)) for x, y in imps]
    points += [(*cube, -_PULL_ROOM_MM), (*place.point(-aim.side * STRIP_OFFSET_MM), 0)]
    points += [(x + a, y + b, 0) for x, y in imps for a in (-20, 20) for b in (-20, 20)]

    def merit(turn_deg: float) -> float:
        eye = camera.eye_for(points, place.yaw_deg + turn_deg, _AIMING_PITCH_DEG, PANELS)
        ways = sorted(heading_deg((0, 0), _seen(place, eye, at)) for at in (*imps, place.point()))
        apart_deg = min(b - a for a, b in pairwise(ways))
        behind_mm = abs(place.local((eye.x, eye.y))[0] - aim.side * _EYE_ASIDE_MM)
        return min(apart_deg, _CLEAR_DEG) * 40 - behind_mm

    turn_deg = max(range(-20, 21, 2), key=merit)
    camera.frame_points(
        points, place.yaw_deg + turn_deg, _AIMING_PITCH_DEG, seconds, _AIMING_SHARPNESS, PANELS
    )


def frame_one_target(
    camera: CameraRig, position: Position, aim: StripAim, rival: int, seconds: float
) -> None:
    """Along the line of the flick, through a lens that keeps the target large."""
    x, y, z = top_of(position, rival)
    cube = aim.place.point(aim.side * STRIP_OFFSET_MM)
    points = [(*cube, -_PULL_ROOM_MM * 0.7), (x, y, min(z + 36, _AIMED_HEIGHT_MM[1]))]
    heading = heading_deg(cube, (x, y))
    camera.frame_points(points, heading, _ALONG_PITCH_DEG, seconds, 4, lens=_LONG_LENS)


def _seen(place: Place, eye: Vec3, point: Point) -> Point:
    return turned((point[0] - eye.x, point[1] - eye.y), -place.yaw_deg)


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
    way_deg = heading_deg(mark, move.hand.played.pose[:2] if flicked else middle)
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
