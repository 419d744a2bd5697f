"""A picture of every tower side by side, each with its true lean."""

from collections.abc import Sequence

from PIL import Image

from assets.imps.figure import SKINS
from assets.painting import Canvas
from assets.palette import DUSK, GOLD, OAK, PAINTS, PAPER, WALNUT, WHITE, blend
from match.setup import Colour
from physics.pieces.forms import CUBE_MM, SIZE_MM
from physics.seats.table import Position
from physics.world import Pose
from rules.events import Kind

SIZE = (248, 300)
_FLOOR = 10
_LOWEST_MM = 110.0
_GROUND = blend(WALNUT, PAPER, 0.2)


def line_up(
    position: Position, colours: Sequence[Colour], seat: int, goal_mm: float
) -> Image.Image:
    """That seat's is lit, and a bar is drawn at `goal_mm` unless that is 0."""
    (width, height), seats = SIZE, range(len(position.columns))
    tallest_mm = max(_LOWEST_MM, goal_mm, *(position.top_pose(each).z + CUBE_MM for each in seats))
    pitch = width / len(seats)
    zoom = min((height - 2 * _FLOOR) / tallest_mm, pitch / (1.5 * CUBE_MM))
    canvas, floor = Canvas(width, height, (*WALNUT, 0)), height - _FLOOR
    canvas.box((pitch * seat, 0, pitch * (seat + 1), height), _GROUND, 12)
    canvas.box((0, floor, width, height), OAK, 5)
    if goal_mm:
        canvas.line([(4, floor - goal_mm * zoom), (width - 4, floor - goal_mm * zoom)], GOLD, 5)
    for each in seats:
        place, colour = position.place(each), colours[each]
        foot_mm = place.local(position.imp_pose(each)[:2])[0]
        for piece in position.columns[each]:
            pose: Pose = position.poses[piece]
            # As it is seen from the middle of the table.
            x = pitch * (each + 0.5) - (place.local(pose[:2])[0] - foot_mm) * zoom
            y, half = floor - pose.z * zoom, CUBE_MM / 2 * zoom
            if piece.kind is Kind.IMP:
                _draw_imp(canvas, x, floor, zoom, colour)
            elif piece.kind is Kind.CARD:
                half = min(SIZE_MM[Kind.CARD][0] * zoom, pitch) / 2 - 2
                canvas.line([(x - half, y), (x + half, y)], PAPER, 4)
            else:
                edge = blend(PAINTS[colour], WHITE if colour is Colour.PURPLE else DUSK, 0.5)
                canvas.box((x - half, y - half, x + half, y + half), PAINTS[colour], 2, edge, 1.5)
                canvas.shape(colour, (x, y), half * 0.55)
    return canvas.image()


def _draw_imp(canvas: Canvas, x: float, floor: float, zoom: float, colour: Colour) -> None:
    def box(
        left: float, low: float, right: float, high: float
    ) -> tuple[float, float, float, float]:
        return (x + left * zoom, floor - high * zoom, x + right * zoom, floor - low * zoom)

    for side in (-1, 1):
        canvas.box(box(side * 3.5 - 1.6, 22, side * 3.5 + 1.6, 31), SKINS[colour])
        canvas.box(box(side * 3.9 - 3.1, 29, side * 3.9 + 3.1, 32), SKINS[colour], zoom)
    canvas.ellipse(box(-5.5, 13, 5.5, 25), PAINTS[colour])
    canvas.box(box(-8, 0, 8, 14.6), SKINS[colour], 2 * zoom)
    for side in (-1, 1):
        canvas.circle((x + side * 3.2 * zoom, floor - 5.8 * zoom), 2.7 * zoom, WHITE)
        canvas.circle((x + side * 3.0 * zoom, floor - 6.2 * zoom), 1.5 * zoom, DUSK)
