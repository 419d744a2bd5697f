"""What is a tower, what is a wall, and what must be cleared from a table that is at rest."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations, starmap

from physics.hands.hand import LET_GO_MM
from physics.pieces.boxes import Boxes, joined_to
from physics.pieces.geometry import bottom_mm, bounds, footprint, top_mm, top_within_mm, upness
from physics.pieces.plane import turned
from physics.seats.marks import AREA_RADIUS_MM, Place, home_pose
from physics.seats.table import Judge, Position, SeatedTable
from physics.siege.yard import is_in_yard, reaches_a_strip
from physics.table.table import Table
from physics.world import Pose, Vector
from rules.events import Kind, Piece

_RESTING_GAP_MM = 1.0
_SCREEN_STEP_MM = 8.0
_LEVEL_COSINE = math.cos(math.radians(4))
# An imp that leans less than this on a wall may come upright again without it.
_PROPPED_COSINE = math.cos(math.radians(20))


def summit(position: Position, seat: int) -> Vector:
    """Over the middle of the top piece, at its highest point."""
    piece, pose = position.columns[seat][-1], position.top_pose(seat)
    return (pose.x, pose.y, top_mm(piece.kind, pose))


def breadth_mm(kind: Kind, pose: Pose) -> float:
    """From corner to corner, seen from above."""
    return max(starmap(math.dist, combinations(footprint(kind, pose), 2)))


def height_above_imp_mm(position: Position, seat: int) -> float:
    tops_mm = [top_mm(piece.kind, position.poses[piece]) for piece in position.columns[seat]]
    return max(tops_mm) - tops_mm[0]


def held_up(
    column: Sequence[Piece],
    poses: Mapping[Piece, Pose],
    place: Place,
    least_upness: float = _LEVEL_COSINE,
) -> list[Piece]:
    """The imp, if it stands in its ring, and the pieces that are off the ground and joined to it.

    Some may yet be propped up by others. That shows once those have been cleared.
    """
    imp, *others = column
    boxes = {piece: bounds(piece.kind, poses[piece]) for piece in column if piece in poses}
    if not (
        imp in boxes
        and upness(poses[imp]) > least_upness
        and abs(boxes[imp][2]) < _RESTING_GAP_MM
        and math.dist(poses[imp][:2], place.point()) <= AREA_RADIUS_MM
    ):
        return []
    aloft = {p: boxes[p] for p in others if p in boxes and boxes[p][2] > _RESTING_GAP_MM}
    return joined_to([imp], Boxes({imp: boxes[imp], **aloft}).neighbours(_RESTING_GAP_MM))


def to_be_cleared(position: Position) -> list[Piece]:
    """A wall that touches a tower goes first, and the tower is judged without it.

    A column's pieces may have left the table, and a column is empty once its imp has been cleared.
    """
    poses, table = position.poses, Table(position.poses)
    towers = [(column, position.place(n)) for n, column in enumerate(position.columns) if column]
    walls = [piece for wall in position.loose for piece in wall]
    upright = [p for tower, place in towers for p in held_up(tower, poses, place, _PROPPED_COSINE)]
    touching = {piece: table.touching(piece) for piece in upright}
    if props := [wall for wall in walls if any(wall in near for near in touching.values())]:
        return props
    leaning = [
        piece
        for piece, near in touching.items()
        if piece.kind is not Kind.IMP and any(other.kind is Kind.SCREEN for other in near)
    ]
    fallen = []
    for column, place in towers:
        standing = held_up([piece for piece in column if piece not in leaning], poses, place)
        fallen += [piece for piece in column if piece not in standing]
    return [*fallen, *_strays(position, walls, table, fallen)]


def _strays(
    position: Position, walls: Sequence[Piece], table: Table, fallen: Sequence[Piece]
) -> list[Piece]:
    """Wall pieces that have left their yard, or are where something else belongs."""
    poses, seats = position.poses, len(position.columns)
    imps = [Piece(Kind.IMP, seat) for seat in range(seats)]
    put_back = [Piece(Kind.SCREEN, seat) for seat in range(seats)]
    put_back += [imp for imp in imps if imp in fallen or imp not in poses]
    tidied = Table({**poses, **{piece: home_pose(piece, seats) for piece in put_back}})

    def has_strayed(piece: Piece) -> bool:
        place, pose = position.place(piece.owner), poses[piece]
        return (
            not is_in_yard(place, pose[:2])
            or reaches_a_strip(place, footprint(piece.kind, pose))
            or any(other in put_back for other in tidied.touching(piece))
            or any(other.kind is Kind.SCREEN for other in table.touching(piece))
        )

    return list(filter(has_strayed, walls))


def _lands_on_the_tower(table: SeatedTable, piece: Piece) -> bool:
    """One that is let go on the tower is never a wall, wherever it then falls."""
    poses = table.poses
    outline, low_mm = footprint(piece.kind, poses[piece]), bottom_mm(piece.kind, poses[piece])
    under = (top_within_mm(p.kind, poses[p], outline) for p in table.columns[piece.owner])
    return any(abs(low_mm - floor_mm) < 2 * LET_GO_MM for floor_mm in under)


def _screen_pose(table: SeatedTable, screen: Piece) -> Pose:
    """It draws back as far as its imp was pushed, or no wide piece could be set down."""
    column, place = table.columns[screen.owner], table.start.place(screen.owner)
    home = home_pose(screen, len(table.columns))
    # Its imp may have gone over the edge, and not be judged yet.
    imp = table.poses.get(column[0]) if column else None
    pushed_mm = min(-place.local(imp[:2])[1], AREA_RADIUS_MM) if imp else 0.0
    if pushed_mm < _SCREEN_STEP_MM:
        return home
    x, y = turned((0, -_SCREEN_STEP_MM * (pushed_mm // _SCREEN_STEP_MM)), place.yaw_deg)
    return home._replace(x=home.x + x, y=home.y + y)


TOWERS_AND_WALLS = Judge(
    lambda table: to_be_cleared(table.position), _lands_on_the_tower, _screen_pose
)
