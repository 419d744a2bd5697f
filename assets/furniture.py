"""What stands and hangs in the playroom. Each is at the origin, and faces -y.

They are seen from far off and only from the table's side, so they have few faces, and flat fronts.
"""

import math
import random
from collections.abc import Sequence

from assets.mesh import Mesh, merge
from assets.palette import DUSK, GOLD, MAPLE, OAK, PAPER, Point, Rgb, blend, shape_outline
from assets.solids import box, cone, cylinder, lathe, polygon, quad, ring, sphere
from match.setup import Colour

CORAL: Rgb = (226, 96, 78)
MUSTARD: Rgb = (232, 178, 66)
SEA: Rgb = (62, 158, 156)
SKY: Rgb = (104, 156, 214)
PLUM: Rgb = (146, 92, 156)
LEAF: Rgb = (92, 160, 92)
BRIGHTS = (CORAL, MUSTARD, SEA, PAPER, SKY, PLUM, LEAF)
FUR: Rgb = (196, 134, 78)


def panel(x: float, z: float, width: float, height: float, paint: Rgb, out: float = 0) -> Mesh:
    """Upright, with the middle of its foot at x and z, `out` mm toward the table."""
    corners = [(x + side * width / 2, -out, z + up * height) for up in (0, 1) for side in (-1, 1)]
    return Mesh.of(corners, (0, -1, 0), [0, 1, 3, 0, 3, 2], paint)


def cut_out(outline: Sequence[Point], paint: Rgb, out: float = 0) -> Mesh:
    return polygon(outline, paint).turned(pitch=90).moved(y=-out)


def sticker(shape: Colour, radius: float, paint: Rgb) -> Mesh:
    return cut_out(shape_outline(shape), paint).scaled(radius)


def _disc(x: float, z: float, radius: float, paint: Rgb, out: float) -> Mesh:
    return ring(0, radius, paint, 10).turned(pitch=90).moved(x, -out, z)


def _block(width: float, depth: float, height: float, paint: Rgb) -> Mesh:
    return box((width, depth, height), paint).moved(z=height / 2)


def bookcase(seed: int) -> Mesh:
    chance, width, shelf = random.Random(seed), 820, 290
    parts = [_block(width + 60, 240, 3 * shelf + 50, blend(OAK, MAPLE, 0.45))]
    for z in range(40, 3 * shelf, shelf):
        parts.append(panel(0, z, width, shelf - 30, blend(OAK, DUSK, 0.7), 122))
        x, end = -width / 2 + 8, width / 2 - chance.choice((60, 230))
        while x < end:
            thick, tall = chance.uniform(36, 66), chance.uniform(160, 235)
            paint = chance.choice(BRIGHTS)
            parts.append(panel(x + thick / 2, z, thick - 5, tall, paint, 125))
            if chance.random() < 0.5:
                parts.append(panel(x + thick / 2, z + tall * 0.7, thick - 5, 18, MAPLE, 128))
            x += thick
        if end < width / 2 - 100:
            parts.append(sticker(Colour.YELLOW, 80, GOLD).moved(width / 2 - 95, -125, z + 76))
    return merge(parts)


def window_frame() -> Mesh:
    """With its curtains and a seat. `night_sky` goes in it."""
    parts = [panel(0, 380, 900, 940, PAPER, 8), _block(1000, 150, 34, PAPER).moved(0, -40, 366)]
    parts += [panel(0, 410, 26, 880, PAPER, 34), panel(0, 860, 840, 24, PAPER, 34)]
    for side in (-1, 1):
        for fold in range(4):
            top, tie = 330 + fold * 70, 470 + fold * 32
            left = [(top, 1400), (tie, 560), (tie - 24, 160)]
            right = [(tie + 22, 160), (tie + 32, 560), (top + 70, 1400)]
            paint = blend(CORAL, DUSK, 0.22 * (fold % 2))
            parts.append(cut_out([*left, *right], paint, 130).scaled(side, 1, 1))
        parts.append(panel(side * 534, 545, 140, 36, MUSTARD, 136))
    return merge(parts)


def night_sky(*, moon: bool) -> Mesh:
    chance = random.Random(moon)
    sky = panel(0, 410, 820, 870, (92, 128, 212), 14)
    parts = [sky.tinted([(1.2, 1.1, 1)] * 2 + [(0.25, 0.3, 0.55)] * 2)]
    star = sticker(Colour.YELLOW, 1, (255, 244, 200))
    for n in range(12):
        place = (-370 + n * 67, -18, chance.uniform(680, 1240))
        parts.append(star.scaled(chance.uniform(11, 22)).moved(*place))
    for x in range(-342, 400, 137):
        eaves = chance.uniform(490, 580)
        house = [(-68, 410), (68, 410), (68, eaves), (0, eaves + 62), (-68, eaves)]
        parts.append(cut_out(house, (30, 38, 84), 20).moved(x))
        parts.append(panel(x + chance.uniform(-25, 25), eaves - 56, 30, 38, GOLD, 24))
    if moon:
        parts.append(sticker(Colour.PURPLE, 100, (255, 244, 200)).moved(-190, -24, 750))
    return merge(parts)


def toy_chest() -> Mesh:
    parts = [_block(700, 340, 340, SEA), _block(740, 370, 56, MUSTARD).moved(z=340)]
    parts += [panel(x, 0, 46, 340, MUSTARD, 173) for x in (-290, 290)]
    return merge([*parts, sticker(Colour.YELLOW, 110, PAPER).moved(0, -173, 180)])


def teddy() -> Mesh:
    ball, pale = sphere(1, FUR, 10), blend(FUR, PAPER, 0.65)
    small = sphere(1, FUR, 7)
    half = [
        small.scaled(52, 30, 52).moved(100, 0, 520),
        _disc(100, 524, 27, pale, 32),
        small.scaled(54, 60, 100).turned(roll=-32).moved(160, -40, 230),
        small.scaled(68, 125, 66).turned(22).moved(120, -140, 64),
        _disc(158, 66, 40, pale, 258),
        _disc(48, 452, 14, DUSK, 112),
        cut_out([(0, 306), (78, 266), (78, 342)], CORAL, 128),
    ]
    side = merge(half)
    body = [ball.scaled(150, 130, 175).moved(z=170), ball.scaled(135, 118, 118).moved(z=420)]
    muzzle = [small.painted(pale).scaled(56, 46, 44).moved(0, -100, 390)]
    return merge([side, side.scaled(-1, 1, 1), *body, *muzzle, _disc(0, 404, 19, DUSK, 148)])


def tent() -> Mesh:
    radii, heights = (430, 340, 300, 200, 160, 20), (0, 240, 345, 610, 715, 1090)
    stripes = [
        lathe([(radii[n], heights[n]), (radii[n + 1], heights[n + 1])], paint, 6).faceted()
        for n, paint in enumerate((PAPER, CORAL, PAPER, SEA, PAPER))
    ]
    flag = cut_out([(0, 1130), (150, 1180), (0, 1230)], MUSTARD) + panel(0, 1080, 14, 150, OAK, 2)
    return merge([*stripes, flag])


def tent_door() -> Mesh:
    """Somebody has left a torch on inside."""
    corners = [(-160, -378, 0), (160, -378, 0), (0, -184, 600)]
    door = Mesh.of(corners, (0, -1, 0), [0, 1, 2], (255, 206, 110))
    return door.tinted([(1, 1, 1), (1, 1, 1), (0.8, 0.5, 0.3)])


def rocking_horse() -> Mesh:
    arc = [(x, 20 + x * x / 1100) for x in range(-360, 361, 90)]
    rocker = [*arc, *((x, z + 40) for x, z in reversed(arc))]
    legs = [(-250, 90), (-195, 75), (-110, 300), (110, 300), (195, 75), (250, 90), (190, 400)]
    head = [(235, 560), (330, 510), (365, 570), (240, 690), (215, 750), (170, 680), (80, 470)]
    horse = [*legs, *head, (-170, 470), (-215, 400)]
    mane = [(60, 470), (100, 470), (190, 690), (130, 690), (70, 590)]
    tail = [(-190, 450), (-290, 440), (-330, 260), (-250, 370)]
    return merge(
        [
            cut_out(horse, blend(PAPER, DUSK, 0.35), -40),
            cut_out(rocker, blend(CORAL, DUSK, 0.3), -90),
            cut_out(horse, PAPER),
            cut_out(rocker, CORAL, 50),
            cut_out(mane, MUSTARD, 6),
            cut_out(tail, MUSTARD, 6),
            cut_out([(-90, 480), (-70, 350), (40, 350), (60, 480)], SEA, 6),
            _disc(250, 620, 14, DUSK, 6),
        ]
    )


def dolls_house() -> Mesh:
    roof = cut_out([(-370, 520), (370, 520), (0, 800)], CORAL, 164)
    door = panel(0, 0, 120, 210, SEA, 163)
    return merge([_block(620, 320, 540, blend(MUSTARD, PAPER, 0.5)), roof, door])


def dolls_house_lights() -> Mesh:
    places = [(-190, 90), (190, 90), (-190, 330), (0, 330), (190, 330)]
    frames = [panel(x, z - 10, 122, 140, OAK, 163) for x, z in places]
    panes = [panel(x + a, z, 46, 120, (255, 232, 150), 166) for x, z in places for a in (-27, 27)]
    return merge([*frames, *panes, _disc(0, 630, 48, (255, 232, 150), 168)])


def drawers() -> Mesh:
    parts = [_block(640, 320, 520, PAPER)]
    for n, paint in enumerate((SKY, MUSTARD, CORAL)):
        parts.append(panel(0, 36 + 158 * n, 580, 140, paint, 163))
        parts += [_disc(x, 106 + 158 * n, 20, PAPER, 167) for x in (-150, 150)]
    return merge([*parts, cone(70, 130, SEA, 8, 18).moved(z=520)])


def toadstool_lamp() -> Mesh:
    """It stands on the `drawers`."""
    shade = lathe([(190, 0), (160, 80), (90, 140), (0, 160)], (255, 196, 104), 10)
    return shade.shaded(1.12 - shade.points[:, 2] / 500).moved(z=640)


def picture(shape: Colour, paint: Rgb) -> Mesh:
    frame = panel(0, 0, 300, 340, MAPLE, 10) + panel(0, 24, 252, 292, PAPER, 14)
    return frame + sticker(shape, 96, paint).moved(0, -18, 170)


def bunting(width: float) -> Mesh:
    flag, count = cut_out([(-52, 0), (0, -120), (52, 0)], PAPER, 190), 13
    flags = []
    for n in range(count):
        along = 2 * (n + 0.5) / count - 1
        hung = flag.painted(BRIGHTS[n % len(BRIGHTS)]).turned(roll=-along * 19)
        flags.append(hung.moved(along * width / 2, 0, 150 * along**2))
    return merge(flags)


def fairy_lights(width: float) -> Mesh:
    bulb, count = ring(0, 13, (255, 236, 170), 6).turned(pitch=90), 14
    return merge(
        bulb.moved(width * ((n + 0.5) / count - 0.5), -7, -70 * math.sin(n % 7 / 7 * math.pi + 0.2))
        for n in range(count)
    )


def ball() -> Mesh:
    whole = sphere(115, PAPER, 12).faceted()
    middles = whole.points.reshape(-1, 3, 3).mean(axis=1)
    gores = [int((math.atan2(y, x) + math.pi) / math.tau * 6) % 6 for x, y, _ in middles.tolist()]
    paints = (CORAL, PAPER, SKY, PAPER, MUSTARD, PAPER)
    tints = [[level / 255 for level in paints[gore]] for gore in gores for _ in range(3)]
    return whole.tinted(tints).turned(20, 50).moved(z=115)


def blocks(seed: int) -> Mesh:
    chance, parts = random.Random(seed), []
    for x, y, z in ((-62, 0, 0), (62, 10, 0), (0, 0, 110), (230, -70, 0)):
        mark = sticker(chance.choice((Colour.YELLOW, Colour.GREEN, Colour.WHITE)), 36, PAPER)
        block = _block(110, 110, 110, chance.choice((CORAL, SEA, MUSTARD, SKY, LEAF)))
        parts.append(
            (block + mark.moved(0, -57, 55)).turned(chance.uniform(-25, 25)).moved(x, y, z)
        )
    return merge(parts)


def stacking_rings() -> Mesh:
    return merge(
        lathe([(r - 14, 0), (r, 24), (r - 14, 48), (0, 48)], paint, 9).moved(z=48 * n)
        for n, (r, paint) in enumerate(zip((110, 90, 70, 48), BRIGHTS, strict=False))
    )


def drum() -> Mesh:
    hoops = [cylinder(128, 26, MUSTARD, 10), cylinder(128, 26, MUSTARD, 10).moved(z=130)]
    return merge([*hoops, cylinder(120, 150, CORAL, 10), ring(0, 112, PAPER, 10).moved(z=159)])


def drawing(shape: Colour, paint: Rgb) -> Mesh:
    """A sheet of paper on the floor, and the crayons that were used on it."""
    crayon = box((130, 20, 20)) + cone(11, 30, PAPER, 4).turned(roll=90).moved(65)
    crayons = [
        crayon.painted(each).turned(50 + 38 * n).moved(190 + 55 * n, 30 * (-1) ** n, 22)
        for n, each in enumerate((paint, MUSTARD, SKY))
    ]
    mark = polygon(shape_outline(shape), paint).scaled(66).moved(z=19)
    return merge([*crayons, mark, quad(270, 200, PAPER).moved(z=16)])


def train() -> list[Mesh]:
    """The engine, heading along +x, and then its wagons."""
    wheels = merge(_disc(x, 36, 36, DUSK, 56) + _disc(x, 36, 20, MUSTARD, 59) for x in (-56, 56))
    engine = [
        _block(200, 104, 36, CORAL).moved(z=30),
        cylinder(44, 125, SEA, 8).turned(roll=90).moved(-25, 0, 104),
        _block(76, 100, 124, CORAL).moved(-62, 0, 66),
        panel(-62, 125, 44, 44, GOLD, 53),
        _block(100, 116, 14, MUSTARD).moved(-62, 0, 190),
        cone(13, 62, MUSTARD, 6, 26).moved(62, 0, 140),
    ]
    wagons = [
        merge([wheels, _block(190, 104, 76, paint).moved(z=30), load.moved(z=106)])
        for paint, load in (
            (SKY, _block(80, 70, 70, MUSTARD).turned(20)),
            (LEAF, sphere(48, CORAL, 7).moved(z=16)),
            (MUSTARD, cone(58, 90, PLUM, 4).faceted()),
        )
    ]
    return [merge([wheels, *engine]), *wagons]
