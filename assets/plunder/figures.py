"""Heroes and goblins, and where they stand. They face the front, which is -y."""

from functools import cache

from assets.mesh import Mesh, merge
from assets.palette import BRICK, INK, WHITE, Point, Rgb
from assets.plunder.carving import both_sides, darker, lump, rod
from assets.plunder.fewer_triangles import pared
from assets.plunder.heroes import Calling, carved
from assets.plunder.paints import GOBLIN_SKIN, PLANK, STONE
from assets.solids import box, cone, lathe, sphere
from match.setup import Colour, Seat
from physics.plunder.toys import GOBLIN_HEIGHT_MM, GOBLIN_PITCH_MM, goblin_feet

HERO_HEIGHT_MM = 40.0
# Behind where a 0 token falls, and in front of the rubble.
GOBLINS_LINE_MM = -6.0
PEN_COLUMNS = 4
GOBLIN_TUNIC: Rgb = (132, 70, 52)
HERO_SPOTS_MM: list[Point] = [(-32, -12), (-18, -27), (18, -27), (32, -12)]
# By how many heroes share the quarter. Beside goblins or a token they keep to the sides.
SPOTS_TAKEN = {1: (0,), 2: (0, 3), 3: (0, 1, 3), 4: (0, 1, 2, 3)}


def hero_spots(count: int, *, aside: bool) -> list[Point]:
    if not aside and count <= 3:
        return [((n - (count - 1) / 2) * 22, -17) for n in range(count)]
    return [HERO_SPOTS_MM[spot] for spot in SPOTS_TAKEN[count]]


def goblin_spots(count: int) -> list[tuple[float, float, float]]:
    return [(x, y + GOBLINS_LINE_MM, z) for x, y, z in goblin_feet(count)]


def pen_spot(number: int) -> Point:
    """In the supply or the graveyard, which fill from the back."""
    row, column = divmod(number, PEN_COLUMNS)
    return (column - (PEN_COLUMNS - 1) / 2) * GOBLIN_PITCH_MM, 32 - row * 16


@cache
def hero(
    colour: Colour, calling: Calling = Calling.KNIGHT, outfit: str = "", *, cheering: bool = False
) -> Mesh:
    return carved(calling, colour, outfit, cheering=cheering)


def hero_of(seat: Seat, number: int, *, cheering: bool = False) -> Mesh:
    """Each of the four seats has a figure of its own, which wears what the seat's imp does."""
    return hero(seat.colour, list(Calling)[number], seat.outfit, cheering=cheering)


@cache
def goblin() -> Mesh:
    arm = rod((3, 0, 7), (5.6, -1.6, 4.4), 1.1, GOBLIN_SKIN)
    club = cone(0.8, 8, PLANK, 5, 1.8).turned(roll=14).moved(5.4, -1.8, 3.4)
    grin = box((5, 1, 1.2), BRICK).moved(0, -4.5, -2.8)
    fangs = both_sides(cone(0.6, 1.8, WHITE, 3).moved(1.7, -5.1, -3))
    return pared(_goblin(_head(grin + fangs, eye_mm=1.8, ears_deg=52)) + both_sides(arm) + club)


@cache
def frightened_goblin() -> Mesh:
    """Wide-eyed, with its ears down and its hands in the air."""
    scream = sphere(2, INK, 6).scaled(1, 0.5, 1).moved(0, -4.4, -3)
    arm = rod((3, 0, 6), (7, -4.5, 12), 1.1, GOBLIN_SKIN)
    hand = sphere(1.8, GOBLIN_SKIN, 4).moved(7.1, -4.6, 12.5)
    return pared(_goblin(_head(scream, eye_mm=2.5, ears_deg=80)) + both_sides(arm + hand))


def _goblin(head: Mesh) -> Mesh:
    """It has no base, and leans forward, so that in a stack each face shows under the next."""
    foot = lump(3.4, 6, 2, darker(GOBLIN_SKIN), 5).turned(28).moved(2.8, 0.4)
    tunic = lathe([(0, 1.2), (4.4, 1.2), (4.2, 4.5), (2, 9)], GOBLIN_TUNIC, 7).moved(y=1.8)
    return merge([both_sides(foot), tunic, head.moved(0, -1.2, GOBLIN_HEIGHT_MM - 5.4)])


def _head(mouth: Mesh, eye_mm: float, ears_deg: float) -> Mesh:
    skull = sphere(1, GOBLIN_SKIN, 10).scaled(5.9, 5.4, 5.6)
    nose = cone(1.5, 4.6, darker(GOBLIN_SKIN, 0.15), 5).turned(pitch=100).moved(y=-4.4)
    ear = cone(2.5, 6.4, GOBLIN_SKIN, 5).scaled(1, 0.5, 1).turned(roll=ears_deg).moved(3.9, 0, 1.6)
    eye = sphere(eye_mm, (255, 248, 200), 6) + sphere(0.9, INK, 4).moved(y=0.5 - eye_mm)
    head = merge([skull, nose, mouth, both_sides(ear + eye.moved(2.3, -4.1, 1.7))])
    return head.turned(pitch=-20)


@cache
def goblin_stack(count: int) -> Mesh:
    spots = enumerate(goblin_spots(count))
    return merge(goblin().turned(n * 13 % 24 - 12).moved(*spot) for n, spot in spots)


def supply(count: int) -> Mesh:
    return merge(goblin().moved(*pen_spot(n), 2) for n in range(count))


def fallen_goblin() -> Mesh:
    """On its back, and small enough for a grave."""
    lying = goblin().moved(z=-GOBLIN_HEIGHT_MM / 2).turned(pitch=-78)
    return lying.scaled(0.85).shaded(0.85).moved(z=6.5)


def graveyard(count: int) -> Mesh:
    slab = box((9, 2.6, 12), STONE, 1.2) + box((1.2, 0.4, 6), INK).moved(0, -1.3, 1)
    slab += box((4, 0.4, 1.2), INK).moved(0, -1.3, 2)
    stones = [slab.turned(0, -12, n * 7 % 15 - 9).moved(n * 16 - 24, 43, 7) for n in range(4)]
    fallen = fallen_goblin()
    return merge([*stones, *(fallen.moved(*pen_spot(n)) for n in range(count))])
