"""The pictures on Imp Siege's rules pages."""

from collections.abc import Sequence

from PIL import Image

from assets.painting import Canvas
from assets.palette import BRICK, GOLD, INK, PAPER_SHADE, Point
from assets.siege.cards import burst, card_face
from assets.toys.pictures import pieces_picture
from match.setup import Colour
from physics.pieces.geometry import resting_pose, top_mm
from physics.siege.hand import broadside_deg
from physics.world import Pose
from rules.events import Kind
from rules.siege.cards import building, flicking
from rules.siege.terms import PLUNDER

_SIZE = (600, 450)
Placed = tuple[Kind, Colour, Pose]


def _tower(colour: Colour, x_mm: float, tiers: Sequence[tuple[Kind, int]]) -> list[Placed]:
    placed = [(Kind.IMP, colour, resting_pose(Kind.IMP, x_mm, 0, 0, 195))]
    for kind, way_up in tiers:
        floor_mm = top_mm(placed[-1][0], placed[-1][2])
        pose = resting_pose(kind, x_mm, 0, floor_mm, broadside_deg(kind, way_up), way_up)
        placed.append((kind, colour, pose))
    return placed


def _page(pieces: Sequence[Placed]) -> Canvas:
    canvas = Canvas(*_SIZE, PAPER_SHADE)
    canvas.paste(pieces_picture(pieces, _SIZE), (0, 0, *_SIZE))
    return canvas


def _points(canvas: Canvas, at: Point, text: str) -> None:
    canvas.text(at, text, 72, GOLD, outline=INK)


def three_cards() -> Image.Image:
    canvas = Canvas(*_SIZE, PAPER_SHADE)
    cards = (building(Kind.BRICK, Kind.DISC), flicking(Kind.DISC), building(*[Kind.CUBE] * 3))
    for place, card in enumerate(cards):
        left, top = 15 + 195 * place, 80 if place == 1 else 120
        canvas.paste(card_face(card, Colour.BLUE), (left, top, left + 180, top + 234))
    return canvas.image()


def towers() -> Image.Image:
    tall = _tower(Colour.RED, -42, [(Kind.BRICK, 1), (Kind.CUBE, 0), (Kind.CUBE, 0)])
    wide = _tower(Colour.BLUE, 42, [(Kind.BRICK, 0), (Kind.STONE, 0)])
    canvas = _page([*tall, *wide])
    _points(canvas, (50, 170), "+5")
    _points(canvas, (440, 130), "+6")
    return canvas.image()


def walls() -> Image.Image:
    tower = _tower(Colour.RED, 55, [(Kind.CUBE, 0), (Kind.DOMINO, 0)])
    wall = [(Kind.BRICK, Colour.RED, resting_pose(Kind.BRICK, -25, 0, z, 70)) for z in (0, 16)]
    canvas = _page([*tower, *wall, (Kind.BALL, Colour.BLUE, resting_pose(Kind.BALL, -72, 0))])
    for y, left in ((240, 14), (262, 4), (284, 16)):
        canvas.line([(left, y), (44, y)], BRICK, 7)
    return canvas.image()


def felling() -> Image.Image:
    canvas = Canvas(*_SIZE, PAPER_SHADE)
    burst(canvas, (300, 345), 80)
    tumbling = [
        (kind, Colour.RED, Pose(x_mm, 0, z_mm, *Pose.level(0, 0, 0, 0).toward(tipped, share)[3:]))
        for kind, x_mm, z_mm, share in (
            (Kind.IMP, 22, 16, 0.4),
            (Kind.BRICK, 10, 58, -0.3),
            (Kind.CUBE, 34, 92, 0.45),
        )
        for tipped in [resting_pose(Kind.BRICK, 0, 0, way_up=1)]
    ]
    stone = (Kind.STONE, Colour.BLUE, resting_pose(Kind.STONE, -22, 0))
    canvas.paste(pieces_picture([*tumbling, stone], _SIZE), (0, 0, *_SIZE))
    for y, left in ((310, 70), (340, 40), (370, 80)):
        canvas.line([(left, y), (160, y)], BRICK, 8)
    _points(canvas, (490, 140), f"+{4 * PLUNDER}")
    return canvas.image()
