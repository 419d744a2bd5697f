"""Pictures of pieces and of whole buildings, for trays, cards and lists. They need no window."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from PIL import Image, ImageFilter

from assets.imps.figure import imp
from assets.imps.moods import Expression
from assets.imps.outfits import outfit
from assets.mesh import Mesh, floats, merge, unit
from assets.palette import INK, WHITE
from assets.toys import cards, screens
from assets.toys.paintwork import FINISHES, paint_sheet
from assets.toys.pieces import piece_mesh
from match.setup import Colour
from match.toybox.groups import whole_toy
from physics.pieces.geometry import resting_pose, upness
from physics.pieces.track import TURNS_DEG
from physics.world import Pose
from rules.events import Kind

SIDE_PX = 128
_ZOOM = 2
_OUTLINE_PX = 2
MARGIN_PX = 2 * _OUTLINE_PX
# Small pieces are drawn no larger than this, so that they look smaller than the long ones.
_MOST_PX_A_MM = 3.5
_TURN_DEG, _TILT_DEG = -24, 27
_YAWS_DEG = {Kind.IMP: 195, Kind.SCREEN: 195, Kind.DOMINO: 80} | dict.fromkeys(TURNS_DEG, -35)
_TO_LAMP = unit((-0.45, -0.55, 0.7))
_OUTLINED = [min(level * 8, 255) for level in range(256)]
_PIXELS_AT_ONCE = 500_000

Model = tuple[Mesh, Image.Image | None]


@lru_cache(maxsize=128)
def piece_picture(kind: Kind, colour: Colour | None, way_up: int = 0) -> Image.Image:
    """Square, on a clear ground. The same arguments give the very same image."""
    yaw_deg = _YAWS_DEG.get(kind, -8)
    toy = whole_toy(kind, FINISHES.index(colour), resting_pose(kind, 0, 0, 0, yaw_deg, way_up))
    return pieces_picture((each.piece, FINISHES[each.colour], each.pose) for each in toy)


@lru_cache(maxsize=32)
def dressed_imp_picture(colour: Colour, outfit_name: str) -> Image.Image:
    pose, clothes = resting_pose(Kind.IMP, 0, 0, 0, 195, 1), outfit(outfit_name)
    worn = [clothes.rotated(pose.rotation).moved(*pose[:3])] if clothes else []
    return pieces_picture([(Kind.IMP, colour, pose)], beside=worn)


def pieces_picture(
    pieces: Iterable[tuple[Kind, Colour | None, Pose]],
    size: tuple[int, int] = (SIDE_PX, SIDE_PX),
    beside: Iterable[Mesh] = (),
) -> Image.Image:
    models: list[Model] = [(mesh, None) for mesh in beside]
    for kind, colour, pose in pieces:
        mesh, texture = _model(kind, colour, upness(pose) < 0)
        models.append((mesh.rotated(pose.rotation).moved(*pose[:3]), texture))
    return picture_of(models, size)


def picture_of(
    models: Sequence[Model],
    size: tuple[int, int] = (SIDE_PX, SIDE_PX),
    view_deg: tuple[float, float] = (_TURN_DEG, _TILT_DEG),
) -> Image.Image:
    """With an inked outline. The usual view is a little from the right and from above."""
    if not models:
        return Image.new("RGBA", size, (*INK, 0))
    seen = merge(mesh for mesh, _ in models).turned(view_deg[0]).turned(pitch=view_deg[1])
    flat, large = seen.points[:, (0, 2)] * floats((1, -1)), np.multiply(size, _ZOOM)
    low, high = flat.min(axis=0), flat.max(axis=0)
    px_a_mm = min(*(np.subtract(size, 2 * MARGIN_PX) / (high - low)), _MOST_PX_A_MM) * _ZOOM
    pixels, triangles, shares = _nearest(
        (flat - (low + high) / 2) * px_a_mm + large / 2, seen, large
    )
    values = np.hstack([seen.normals, seen.colours[:, :3], seen.uvs])[seen.triangles[triangles]]
    normals, paint, uvs = np.split(np.einsum("pc,pcv->pv", shares, values), (3, 6), axis=1)
    textures = {id(texture): texture for _, texture in models if texture}
    wearing = np.repeat([id(each) for _, each in models], [len(m.triangles) for m, _ in models])
    for key, texture in textures.items():
        wears = wearing[triangles] == key
        paint[wears] *= _looked_up(texture, uvs[wears])
    light = 0.62 + 0.48 * np.maximum(unit(normals) @ _TO_LAMP, 0)
    painted = np.tile(np.array((*INK, 0), np.uint8), (large.prod(), 1))
    painted[pixels, :3] = np.clip(paint * light[:, None] * WHITE, 0, 255)
    painted[pixels, 3] = 255
    picture = Image.fromarray(painted.reshape(large[1], large[0], 4))
    spread = picture.getchannel("A").filter(ImageFilter.BoxBlur(_OUTLINE_PX * _ZOOM * 0.75))
    picture.putalpha(spread.point(_OUTLINED))
    return picture.reduce(_ZOOM)


@lru_cache(maxsize=64)
def _model(kind: Kind, colour: Colour | None, is_upside_down: bool) -> Model:
    own = colour or Colour.WHITE
    if kind is Kind.IMP:
        return imp(own, Expression(), on_its_feet=is_upside_down), None
    if kind is Kind.CARD:
        return cards.card(), cards.both_sides(cards.plain_face(own))
    if kind is Kind.SCREEN:
        return screens.screen(), screens.screen_print(list(Colour).index(own), own)
    return piece_mesh(kind, colour), paint_sheet()


def _looked_up(texture: Image.Image, uvs: np.ndarray) -> np.ndarray:
    places = (uvs * (1, -1) + (0, 1)) * texture.size
    columns, rows = np.clip(places.astype(int), 0, np.subtract(texture.size, 1)).T
    return floats(np.asarray(texture.convert("RGB"))[rows, columns] / 255)


def _nearest(
    points_px: np.ndarray, mesh: Mesh, size: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each pixel that is covered, its nearest triangle, and its share of that one's corners."""
    corners = np.column_stack([points_px, np.ones(len(points_px))])[mesh.triangles]
    facing = np.flatnonzero(np.linalg.det(corners) < -0.01)
    inverses = np.zeros(corners.shape, np.float32)
    inverses[facing] = np.linalg.inv(corners[facing])
    first = np.ceil(corners[:, :, :2].min(axis=1) - 0.5).astype(int)
    spans = np.floor(corners[:, :, :2].max(axis=1) + 0.5).astype(int) - first
    areas = spans.prod(axis=1)

    def shares_at(triangles: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        centres = floats(np.column_stack([x + 0.5, y + 0.5, np.ones(len(x))]))
        return floats(np.einsum("pc,pcs->ps", centres, inverses[triangles]))

    depths, nearest = np.full(size.prod(), np.inf, np.float32), np.full(size.prod(), -1)
    for batch in np.array_split(facing, areas[facing].sum() // _PIXELS_AT_ONCE + 1):
        # Every pixel in the box round every triangle, as one long list.
        each = np.repeat(batch, areas[batch])
        place = np.arange(len(each)) - np.repeat(areas[batch].cumsum() - areas[batch], areas[batch])
        y, x = np.divmod(place, spans[each, 0]) + first[each, ::-1].T
        shares = shares_at(each, x, y)
        inside = shares.min(axis=1) > -1e-3
        each, pixels = each[inside], (y * size[0] + x)[inside]
        depth = (shares[inside] * mesh.points[mesh.triangles[each], 1]).sum(axis=1)
        np.minimum.at(depths, pixels, depth)
        in_front = depth == depths[pixels]
        nearest[pixels[in_front]] = each[in_front]
    covered = np.flatnonzero(nearest >= 0)
    y, x = np.divmod(covered, size[0])
    return covered, nearest[covered], shares_at(nearest[covered], x, y)
