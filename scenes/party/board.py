"""What a round paints on the table, and from where it is seen."""

from collections.abc import Iterator, Sequence

from panda3d.core import NodePath

from assets.mesh import Mesh, merge
from assets.palette import BRICK, GOLD, OAK, PAINTS, PAPER, blend
from assets.solids import box, emblem, quad, ring
from match.party.round import STANCES, Poses, Round, imp_of
from match.party.rounds.castles import IMPS_Y_MM, THROWS_FROM_Y_MM, WALL_Y_MM, Castles
from match.party.rounds.curling import RINGS_MM, SPOTS_MM, Curling
from match.party.rounds.domino_dash import DominoDash
from match.party.rounds.long_reach import LEDGE_MM, LongReach
from match.party.rounds.together import Together
from match.setup import Colour
from physics.party.yards import GLASS_MM, HALF_WIDTH_MM, PITCH_MM, middle_mm
from physics.pieces.forms import height_mm
from physics.pieces.geometry import resting_pose, top_mm
from physics.world import Block, Pose
from rules.events import Kind, Piece
from rules.party.terms import RoundKind
from scenes.engine.camera import CameraRig
from scenes.engine.looks import no_shadow, plain, stain, unlit
from scenes.toybox.show import points_round

_GLASS, _EDGE = (200, 232, 255, 44), (205, 240, 255, 120)
_WATER = (70, 150, 205, 215)
_RING_PAINTS = (GOLD, PAPER, BRICK, PAPER, (70, 150, 205))
# Above the highest piece: the next, and the hand.
_HEADROOM_MM = 38.0
_MAT_MM = 46.0
# What is higher goes up among the words, so that a cube stays large enough to see.
_HIGHEST_MM = 290.0
SHARPNESS = 2.6
# So that the outer yards are seen nearly as square on as the inner.
_LENS = 1.6


def board(round_: Round, colours: Sequence[Colour]) -> NodePath:
    node: NodePath = NodePath("board")
    stain(merge(_markings(round_, colours)).moved(z=0.05).node(node))
    solids = [
        box((GLASS_MM, pane.size_mm[1], 3), OAK).moved(pane.centre_mm[0], 0, 1.5)
        for pane in round_.furniture
    ]
    if solids:
        no_shadow(plain(merge(solids).node(node)))
        stain(merge(map(_pane, round_.furniture)).node(node), 3)
    if isinstance(round_, Together):
        dashes = (box((10, 1, 2), GOLD).moved(x, 9, round_.line_mm) for x in range(-135, 136, 18))
        unlit(merge(dashes).node(node))
    return node


def _pane(pane: Block) -> Mesh:
    """With bright edges, or whatever leans on it would seem to hang in the air."""
    _thick, depth, height = pane.size_mm
    edges = [box((1.2, 1.2, height), _EDGE).moved(y=side * depth / 2) for side in (-1, 1)]
    edges.append(box((1.2, depth, 1.2), _EDGE).moved(z=height / 2))
    return merge([box(pane.size_mm, _GLASS), *edges]).moved(*pane.centre_mm)


def _markings(round_: Round, colours: Sequence[Colour]) -> Iterator[Mesh]:
    if isinstance(round_, Curling):
        for radius_mm, paint in reversed([*zip(RINGS_MM, _RING_PAINTS, strict=True)]):
            yield ring(0, radius_mm, paint, 72)
        for seat, colour in enumerate(colours):
            yield ring(0, 27, (*PAINTS[colour], 170), 40).moved(*round_.spot(seat))
        return
    if isinstance(round_, Together):
        yield quad(2 * round_.footings_mm[-1] + 130, 110, _WATER)
        return
    near_mm, far_mm = _depths_mm(round_)
    for seat, colour in enumerate(colours):
        x, paint = round_.yard(seat).x, PAINTS[colour]
        ground = _WATER if isinstance(round_, LongReach) else blend(paint, PAPER, 0.55)
        yield quad(2 * HALF_WIDTH_MM, far_mm - near_mm, ground).moved(x, (near_mm + far_mm) / 2)
        yield quad(2 * HALF_WIDTH_MM, 9, paint).moved(x, near_mm)
        for side in (-1, 1):
            yield emblem(colour, 10, paint).moved(x + side * 48, near_mm + 19)
        if isinstance(round_, Castles):
            yield quad(2 * HALF_WIDTH_MM, 26, (*paint, 110)).moved(x, WALL_Y_MM)


def _depths_mm(round_: Round) -> tuple[float, float]:
    if isinstance(round_, Castles):
        return THROWS_FROM_Y_MM - 15, IMPS_Y_MM + 30
    if isinstance(round_, DominoDash):
        return -round_.half_length_mm - 14, round_.half_length_mm + 14
    return -_MAT_MM, _MAT_MM


def frame_preparing(camera: CameraRig, round_: Round, seconds: float, *, is_aiming: bool) -> None:
    """Every yard, from its own front."""
    half_mm, (near_mm, far_mm) = round_.seats * PITCH_MM / 2, _depths_mm(round_)
    tallest = (round_.stances(kind)[-1] for kind in round_.handed)
    high_mm, pitch_deg = sum(top_mm(each.kind, each.pose((0, 0))) for each in tallest), 12.0
    high_mm = min(high_mm, _HIGHEST_MM)
    match round_:
        case Curling():
            half_mm, near_mm, far_mm = SPOTS_MM + 50, -SPOTS_MM, SPOTS_MM
            high_mm, pitch_deg = 20, 52
        case DominoDash():
            high_mm, pitch_deg = 60, 48
        case Castles():
            # From high enough to see the imps behind the walls.
            near_mm, high_mm, pitch_deg = (near_mm, 30, 50) if is_aiming else (-10, 165, 24)
        case LongReach():
            half_mm, high_mm = half_mm + 20, LEDGE_MM + 125
        case Together():
            half_mm = abs(round_.start_for(imp_of(round_.seats - 1), {})[0]) + 60
            high_mm = round_.line_mm + 90
    ground = [(x, y, 0.0) for x in (-half_mm, half_mm) for y in (near_mm, far_mm)]
    is_flat = pitch_deg > 30
    top = (0.0, far_mm * is_flat, high_mm + _HEADROOM_MM * bool(high_mm))
    camera.frame_points([*ground, top], 0, pitch_deg, seconds, SHARPNESS, lens=_LENS)


def frame_release(camera: CameraRig, poses: Poses, pitch_deg: float, seconds: float) -> None:
    """Nearer, and a little from the side, but with everybody's still in view."""
    on_the_table = ((piece, pose) for piece, pose in poses.items() if pose.z > 0)
    points = points_round(on_the_table, 30) or [(0.0, 0.0, 0.0)]
    camera.frame_points(points, 11, pitch_deg, seconds, SHARPNESS, lens=_LENS)


def release_pitch_deg(kind: RoundKind) -> float:
    pitches = {
        RoundKind.CURLING: 48,
        RoundKind.DOMINO_DASH: 36,
        RoundKind.CASTLES: 44,
        RoundKind.CHALLENGE: 26,
    }
    return pitches.get(kind, 14)


def standings(scores: Sequence[float]) -> dict[Piece, Pose]:
    """Each imp on a plank for each point. It is a chart, and never on the table."""
    poses, share = {}, min(44 / max(*scores, 1), 1)
    for seat, score in enumerate(scores):
        x, planks = middle_mm(seat, len(scores)) * 0.62, round(score * share)
        for n in range(planks):
            floor_mm = n * height_mm(Kind.PLANK)
            poses[Piece(Kind.PLANK, seat, n)] = resting_pose(
                Kind.PLANK, x, 0, floor_mm, 9 * (-1) ** n
            )
        poses[imp_of(seat)] = STANCES[Kind.IMP][0].pose((x, 0), planks * height_mm(Kind.PLANK))
    return poses
