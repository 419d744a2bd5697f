"""A challenge's picture: its table, with its goal drawn on it."""

from functools import lru_cache

from PIL import Image

from assets.mesh import Mesh
from assets.painting import Canvas
from assets.palette import WHITE
from assets.solids import box, tube
from assets.toys.paintwork import FINISHES
from assets.toys.pictures import pieces_picture
from match.challenge_plan import Foul, Goal, Use
from match.challenges.challenge import Challenge
from match.challenges.goals import PLAYER
from match.challenges.judging import Stakes
from match.challenges.seats import moved_screens, opening_position
from match.challenges.shelf import Endless
from match.setup import Colour
from physics.pieces.geometry import resting_pose, top_mm
from physics.pieces.plane import turned
from physics.world import Pose
from rules.events import Kind, Piece
from scenes.challenges import signs
from scenes.challenges.playing.marks import goal_meshes, is_about_stops, piece_signs
from scenes.table.drawing.arrangement import Poses

SMALL_PX, LARGE_PX = (160, 148), (420, 260)
# For the shipped rows, and then for the family's own.
_GROUNDS = (
    (190, 228, 250),
    (214, 200, 246),
    (186, 232, 196),
    (255, 226, 150),
    (255, 196, 190),
    (96, 110, 170),
    (255, 214, 170),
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
    if isinstance(challenge, Endless):
        return pieces_picture(_endless(flicks=challenge.flicks), size, [])
    stakes, plan = Stakes(challenge.plan, challenge.poses), challenge.plan
    draw = (_flicked if plan.has_shots else _stacked) if plan.seats else _built
    pieces, marks = draw(challenge, stakes)
    return pieces_picture(pieces, size, marks)


def _shown(poses: Poses) -> list[Shown]:
    return [(piece.kind, FINISHES[piece.owner], pose) for piece, pose in poses.items()]


def _signs(stakes: Stakes, poses: Poses) -> list[Mesh]:
    return [sign.moved(*at) for sign, at in piece_signs(stakes, poses)]


def _built(challenge: Challenge, stakes: Stakes) -> tuple[list[Shown], list[Mesh]]:
    plan, pieces = challenge.plan, _shown(stakes.opening)
    if len(pieces) < 3:
        for n, handed in enumerate(each for each in plan.handed[:3] if each.use is not Use.PULL):
            x, y = plan.ring.x + 45 * (n - 1), plan.ring.y - plan.ring.radius - 30
            pieces.append((handed.piece, FINISHES[handed.colour], resting_pose(handed.piece, x, y)))
    if plan.goal is Goal.FAR and is_about_stops(stakes):
        # Its rings are as wide as the table, so a stretch of each stands for them.
        stripes, (x, y) = enumerate(signs.STAR_PAINTS), plan.ring.centre
        return pieces, [box((130, 16, 6), paint).moved(x, y + 16 * n, -3) for n, paint in stripes]
    return pieces, _signs(stakes, stakes.opening) + goal_meshes(stakes, challenge.stars)


def _stacked(challenge: Challenge, stakes: Stakes) -> tuple[list[Shown], list[Mesh]]:
    """As the solution builds it, up to the move that fells it."""
    seats = {PLAYER, *(piece.owner for piece in stakes.targets)}
    poses = {
        p: at for p, at in stakes.opening.items() if p.owner in seats and p.kind is not Kind.SCREEN
    }
    pieces, floor_mm = (
        _shown(poses),
        max(top_mm(p.kind, poses[p]) for p in poses if p.owner == PLAYER),
    )
    steps = challenge.solution[: len(challenge.solution) - bool(stakes.targets)]
    for handed, step in zip(challenge.plan.handed, steps, strict=False):
        pose = resting_pose(handed.piece, step.x, step.y, floor_mm, step.yaw)
        pieces.append((handed.piece, Colour.YELLOW, pose))
        floor_mm = top_mm(handed.piece, pose)
    is_ghostly = challenge.plan.goal is Goal.ZIGZAG
    return pieces, _signs(stakes, poses) + (
        [] if is_ghostly else goal_meshes(stakes, challenge.stars)
    )


def _flicked(challenge: Challenge, stakes: Stakes) -> tuple[list[Shown], list[Mesh]]:
    plan, step, opening = challenge.plan, challenge.solution[0], opening_position(challenge)
    screens = moved_screens(opening)
    if Foul.NO_BOUNCE in plan.fouls and not screens:
        screens = [Piece(Kind.SCREEN, piece.owner) for piece in stakes.targets]
    share, poses = _NEARER_WITH_SCREENS if screens else _NEARER, dict[Piece, Pose]()
    towers = [column for column in opening.columns if column[1:]]
    for group in (*towers, *([screen] for screen in screens)):
        x, y = (mm * (share - 1) for mm in opening.poses[group[0]][:2])
        poses |= {piece: _moved(opening.poses[piece], x, y) for piece in group}
    sign = signs.arrow() if plan.goal in (Goal.TOPPLE, Goal.SHAVE) else signs.heart()
    marks = [sign.moved(*poses[top][:2], poses[top].z + 12) for *_under, top in towers]
    x, y = step.x * share, step.y * share
    cube = (Kind.CUBE, Colour.RED, resting_pose(Kind.CUBE, x, y, yaw_deg=step.yaw))
    path = [(*turned((0, mm), step.yaw), 2) for mm in (12, 34, 34.1, 48)]
    marks.append(tube(path, [2, 2, 6, 0.1], WHITE).moved(x, y))
    if plan.goal is Goal.STOP:
        marks += signs.bands((plan.ring.x * share, plan.ring.y * share + 25), [36, 24, 12])
    return [*_shown(poses), cube], marks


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
