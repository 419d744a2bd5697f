"""A challenge's picture: its table, with its goal drawn on it."""

from functools import lru_cache
from itertools import repeat

from PIL import Image

from assets.mesh import Mesh
from assets.painting import Canvas
from assets.palette import WHITE
from assets.solids import box, tube
from assets.toys.paintwork import FINISHES
from assets.toys.pictures import pieces_picture
from match.challenges.built import BuiltChallenge
from match.challenges.files import Challenge
from match.challenges.judging import Judge
from match.challenges.shelf import Endless
from match.implosion.challenges.challenge import Foul, Measure, SeatedChallenge
from match.implosion.practice import PLAYER
from match.setup import Colour
from match.toybox.plan import Use
from physics.implosion.trial import Spot, with_stack
from physics.pieces.geometry import resting_pose
from physics.pieces.layout import poses_of
from physics.pieces.plane import turned
from physics.world import Pose
from rules.events import Kind, Piece
from scenes.challenges import signs
from scenes.challenges.built import marks as built_marks
from scenes.challenges.seated import marks as seated_marks

SMALL_PX, LARGE_PX = (160, 148), (420, 260)
# For the shipped rows, and then for the family's own.
_GROUNDS = (
    (190, 228, 250),
    (214, 200, 246),
    (186, 232, 196),
    (255, 226, 150),
    (255, 196, 190),
    (96, 110, 170),
    (176, 228, 222),
)
# A table with seats is mostly empty, so all on it is drawn nearer together.
_NEARER, _NEARER_WITH_SCREENS = 0.16, 0.34

Shown = tuple[Kind, Colour | None, Pose]


@lru_cache(maxsize=96)
def tile_picture(challenge: Challenge | Endless | None, row: int) -> Image.Image:
    """On its row's colour."""
    canvas, (width, height) = Canvas(*SMALL_PX, (*WHITE, 0)), SMALL_PX
    canvas.box((0, 0, width, height), _GROUNDS[row], 12)
    picture = canvas.image().convert("RGBA")
    if challenge:
        picture.alpha_composite(challenge_picture(challenge, (width - 6, height - 6)), (3, 3))
    return picture


@lru_cache(maxsize=4)
def challenge_picture(challenge: Challenge | Endless, size: tuple[int, int]) -> Image.Image:
    if isinstance(challenge, BuiltChallenge):
        pieces, marks = _built(challenge)
    elif isinstance(challenge, Endless):
        pieces, marks = _endless(flicks=challenge.flicks), []
    else:
        pieces, marks = _flicked(challenge) if challenge.flicks else _stacked(challenge)
    return pieces_picture(pieces, size, marks)


def _built(challenge: BuiltChallenge) -> tuple[list[Shown], list[Mesh]]:
    plan, poses = challenge.plan, poses_of(challenge.layout)
    pieces: list[Shown] = [(each.kind, FINISHES[each.owner], pose) for each, pose in poses.items()]
    marks = [sign.moved(*at) for sign, at in built_marks.piece_signs(Judge(plan, poses), poses)]
    if len(pieces) < 3:
        for n, handed in enumerate(each for each in plan.handed[:3] if each.use is not Use.PULL):
            x, y = plan.ring.x + 45 * (n - 1), plan.ring.y - plan.ring.radius - 30
            pieces.append((handed.piece, FINISHES[handed.colour], resting_pose(handed.piece, x, y)))
    return pieces, marks + built_marks.goal_meshes(plan, challenge.stars)


def _stacked(challenge: SeatedChallenge) -> tuple[list[Shown], list[Mesh]]:
    """As the solution builds it, up to the move that fells it."""
    moves = zip(challenge.pieces, challenge.solution, strict=False)
    spots = [Spot(each.kind, move.x, move.y, move.yaw) for each, move in moves]
    opening = challenge.opening()
    position = with_stack(opening, PLAYER, spots[: len(spots) - bool(challenge.targets)])
    pieces: list[Shown] = [
        (piece.kind, list(Colour)[seat] if piece in opening.poses else Colour.YELLOW, pose)
        for seat in {PLAYER, *challenge.targets}
        for piece in position.columns[seat]
        for pose in [position.poses[piece]]
    ]
    is_ghostly = challenge.measure is Measure.ZIGZAG
    marks = [] if is_ghostly else seated_marks.goal_meshes(challenge)
    return pieces, marks + seated_marks.arrows(challenge, position)


def _flicked(challenge: SeatedChallenge) -> tuple[list[Shown], list[Mesh]]:
    opening, move = challenge.opening(), challenge.solution[0]
    screens, measure = dict(challenge.moved_screens), challenge.measure
    if Foul.NO_BOUNCE in challenge.fouls and not screens:
        own = (Piece(Kind.SCREEN, seat) for seat in challenge.targets)
        screens = {screen: opening.poses[screen] for screen in own}
    share = _NEARER_WITH_SCREENS if screens else _NEARER
    pieces: list[Shown] = []
    marks: list[Mesh] = []
    for seat in (n for n, each in enumerate(challenge.seats) if each.stack):
        x, y = (mm * (share - 1) for mm in opening.imp_pose(seat)[:2])
        column = [_moved(opening.poses[piece], x, y) for piece in opening.columns[seat]]
        kinds = (piece.kind for piece in opening.columns[seat])
        pieces += zip(kinds, repeat(list(Colour)[seat]), column)
        sign = signs.arrow() if seated_marks.arrows(challenge, opening) else signs.heart()
        marks.append(sign.moved(*column[-1][:2], column[-1].z + 12))
    for screen, pose in screens.items():
        x, y = (mm * (share - 1) for mm in pose[:2])
        pieces.append((Kind.SCREEN, list(Colour)[screen.owner], _moved(pose, x, y)))
    x, y = (mm * share for mm in opening.place(PLAYER).point(move.x, move.y))
    pieces.append((Kind.CUBE, Colour.RED, resting_pose(Kind.CUBE, x, y, yaw_deg=move.yaw)))
    path = [(*turned((0, mm), move.yaw), 2) for mm in (12, 34, 34.1, 48)]
    marks.append(tube(path, [2, 2, 6, 0.1], WHITE).moved(x, y))
    if measure is Measure.FROM_SPOT:
        spot_x, spot_y = (mm * share for mm in challenge.spot)
        marks += signs.bands((spot_x, spot_y + 25), [36, 24, 12])
    elif measure is Measure.FROM_EDGE:
        stripes = enumerate(signs.STAR_PAINTS)
        marks += [box((110, 12, 6), paint).moved(x, y + 70 + 12 * n, -3) for n, paint in stripes]
    return pieces, marks


def _endless(*, flicks: bool) -> list[Shown]:
    pieces: list[Shown] = [(Kind.CUBE, Colour.RED, resting_pose(Kind.CUBE, 0, -70))] * flicks
    towers = [(-50, 3), (0, 6), (50, 4)] if flicks else [(0, 9)]
    for (x, cubes), colour in zip(towers, list(Colour)[1:], strict=False):
        pieces.append((Kind.IMP, colour, resting_pose(Kind.IMP, x, 0)))
        for n in range(cubes):
            pose = resting_pose(Kind.CUBE, x + n % 3 - 1, 0, 32 + 16 * n, 9 * n)
            pieces.append((Kind.CUBE, colour if flicks else list(Colour)[n % 5], pose))
    return pieces


def _moved(pose: Pose, x: float, y: float) -> Pose:
    return pose._replace(x=pose.x + x, y=pose.y + y)
