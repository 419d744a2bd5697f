"""Water, greenery and waste ground."""

from assets.mesh import merge
from assets.palette import BRICK, GOLD, INK, PAPER, WHITE, Rgb, blend
from assets.plunder.carving import (
    ARCH,
    COAT_MM,
    all_round,
    ball,
    block,
    both_sides,
    darker,
    disc,
    drum,
    gable,
    lighter,
    lump,
    patch,
    rock,
    rod,
    upright,
    wheel,
    yard,
)
from assets.plunder.landmarks.model import LandmarkModel, Paintwork, ToyBlock, pile, toy
from assets.plunder.landmarks.props import barrel, bone, boulder, crate, duck, lamp_post, ripples
from assets.plunder.paints import (
    BONE,
    EARTH,
    GRASS,
    IRON,
    LEAF,
    PINK,
    PLANK,
    SLATE,
    STEEL,
    STONE,
    STRAW,
    TIMBER,
    WATER,
)
from assets.solids import cone, lathe, polygon, prism, quad, ring, tube


def _toad(skin: Rgb) -> ToyBlock:
    eye = (
        ball(3.4, skin)
        + ball(2.6, WHITE).moved(0, -1.4, 0.7)
        + ball(1.3, INK, 4).moved(0, -3.2, 1.7)
    )
    haunch = lump(7, 11, 7, darker(skin, 0.15), 6).moved(9, 1)
    foot = lump(6, 6, 2.2, darker(skin, 0.15), 5).moved(6, -8)
    smile = [
        (-6.4, -5.4, 9.4),
        (-3.4, -7.6, 7.8),
        (0, -8.6, 7.4),
        (3.4, -7.6, 7.8),
        (6.4, -5.4, 9.4),
    ]
    limbs = both_sides(merge([eye.moved(4.6, -2.5, 13.5), haunch, foot]))
    return toy(lump(19, 17, 14, skin), limbs, tube(smile, 0.6, INK, 3))


def _bulrushes() -> ToyBlock:
    stems = []
    for x, y, height in ((-3, 0, 16), (0.5, 1, 21), (4, -1, 14)):
        stems.append(rod((x / 3, 0, 2), (x, y, height), 0.5, LEAF))
        stems.append(tube([(x, y, height + z) for z in (-1, 0, 4, 5)], [0, 1.4, 1.4, 0], TIMBER, 4))
    return toy(drum(4.5, 5, LEAF, 2, 5), *stems)


def pond(paints: Paintwork) -> LandmarkModel:
    skin = ((84, 170, 70), (226, 140, 50), (150, 110, 190), (200, 90, 70))[paints.variation % 4]
    lily = disc(4.4, LEAF, 7) + disc(1.8, PINK, 5).moved(z=COAT_MM)
    ground = [yard(GRASS), patch(0, 20, 34, 15.5, STRAW), patch(0, 20, 32, 14, WATER, 3)]
    ground += [lily.moved(x, y, 0.6) for x, y in ((-22, 15), (-12, 10.5))]
    blocks = [
        *pile(-2, 25, toy(drum(10, 5, SLATE, 9, 7).faceted()), _toad(skin).scaled(1.25)),
        duck().at(21, 15),
        _bulrushes().at(-26, 27),
        _bulrushes().at(23, 29, heading=160),
        boulder(8).at(-36, 11),
        boulder(8).at(36, 12),
    ]
    return LandmarkModel([*ground, ripples((8, 10), (22, 22))], blocks)


def _headstone(paint: Rgb) -> ToyBlock:
    slab = prism(ARCH, 4.5, paint).scaled(11, 16, 1).turned(pitch=90).moved(y=2.25)
    lines = [upright(quad(width, 1, INK), 0, -2.25, z) for width, z in ((4, 11), (6, 8), (6, 5))]
    return toy(slab, *lines)


def bone_yard(paints: Paintwork) -> LandmarkModel:
    socket = ball(4.2, INK).scaled(1, 0.5, 1.1).turned(-22, -32).moved(5.4, -9.6, 11.5)
    nose = cone(2.2, 4.5, INK, 3).turned(-90).turned(pitch=-12).moved(0, -11.6, 4)
    teeth = [upright(quad(0.7, 6, INK), x, -10, 3) for x in (-4.5, -1.5, 1.5, 4.5)]
    jaw = toy(block(15, 17, 6, darker(BONE, 0.06)).moved(y=-1.5), *teeth)
    skull = toy(lump(27, 24, 21, BONE, 10), both_sides(socket), nose)
    stone = blend(STONE, paints.cloth(3), 0.12)
    blocks = [
        *pile(0, 26, jaw, skull),
        _headstone(stone).at(-23, 27, heading=15),
        _headstone(lighter(stone)).at(23, 27, heading=-18),
        _headstone(stone).scaled(0.75).at(34, 16, heading=-30),
        bone(15).at(-25, 13, heading=62),
        bone(14).at(15, 10.5, heading=-80),
    ]
    graves = [patch(x, 20, 4.5, 6.5, darker(EARTH)) for x in (-21, 21)]
    return LandmarkModel([yard(blend(SLATE, paints.cloth(1), 0.3)), *graves], blocks)


def _mushroom(radius: float, height: float, paint: Rgb) -> list[ToyBlock]:
    dome = [(0, 0), (1, 0), (1, 0), (0.86, 0.36), (0.48, 0.64), (0, 0.72)]
    rim = disc(0.15, WHITE, 6).turned(roll=36).moved(0.68, 0, 0.52)
    spots = all_round(rim, 5) + disc(0.17, WHITE, 6).moved(z=0.73)
    cap = toy(lathe(dome, paint, 10), spots.turned(18)).scaled(radius)
    return [toy(drum(radius * 0.42, height, BONE, radius * 0.33, 6)), cap]


def farm(paints: Paintwork) -> LandmarkModel:
    crop = ((-2, 28, 15, 22, 0), (-26, 18, 11, 12, 2), (25, 20, 12, 14, 0), (9, 11, 6, 6, 1))
    blocks = [
        part
        for x, y, radius, height, colour in (*crop, (-9, 10.5, 5.5, 5, 0))
        for part in pile(x, y, *_mushroom(radius, height, paints.cloth(colour)))
    ]
    furrows = [
        quad(width, 2, darker(EARTH)).moved(0, y, 2 * COAT_MM)
        for y, width in ((8, 74), (14, 70), (20, 64), (26, 55), (32, 40))
    ]
    return LandmarkModel([yard(EARTH), *furrows], blocks)


def _bridge_span(outline: list[tuple[float, float]], paint: Rgb, rail: Rgb) -> ToyBlock:
    """The outline is seen from the front, and its last two corners are the ends of its top."""
    (right, high), (left, low) = outline[-2:]
    posts = [((x, 0, z), (x, 0, z + 5)) for x, z in ((right - 1, high), (left + 1, low))]
    lines = [*posts, ((right, 0, high + 5), (left, 0, low + 5))]
    railing = merge(rod(start, end, 1.1, rail) for start, end in lines)
    span = prism(outline, 15, paint).turned(pitch=90).moved(y=7.5)
    return toy(span, railing.moved(y=-6.5), railing.moved(y=6.5))


def bridge(paints: Paintwork) -> LandmarkModel:
    stone, rail = lighter(STONE, 0.35), paints.cloth()
    ramp = _bridge_span([(-35, 0), (-18, 0), (-18, 12), (-35, 1.5)], stone, rail)
    curve = [(-18, 0), (-13, 0), (-9, 3.5), (0, 5), (9, 3.5), (13, 0), (18, 0), (18, 1)]
    crown = _bridge_span([*curve, (9, 8), (-9, 8)], stone, rail)
    shoulder = [rod((9, y, 13), (18, y, 6), 1.1, rail) for y in (-6.5, 6.5)]
    cheek = prism([(-18, 0), (-9, 8), (-18, 1)], 15, stone).turned(pitch=90).moved(y=7.5)
    pier = toy(block(6, 15, 11, darker(stone, 0.15)))
    blocks = [toy(crown.solid + cheek, crown.trim, both_sides(merge(shoulder))).at(0, 21, 11)]
    for side in (-1, 1):
        blocks += [ramp.at(0.2 * -side, 21, heading=90 - 90 * side), pier.at(15 * side, 21)]
    blocks += [lamp_post().at(-20, 34), boulder(7).at(22, 9), _bulrushes().at(19, 35)]
    banks = [(-17, 4.5), (14, 4.5), (11, 20), (13, 37), (0, 39.5), (-10, 38), (-12, 20)]
    river = polygon(banks, WATER).moved(z=2 * COAT_MM)
    return LandmarkModel([yard(GRASS), river, ripples((-7, 7), (4, 10), (-3, 13), (2, 35))], blocks)


def _apple_tree(size: float, leaves: Rgb, fruit: Rgb) -> list[ToyBlock]:
    spots = ((-5, -7, 11), (4, -8.4, 8), (7, -2, 13.5), (-1, -2.6, 16.6), (-7, 2, 13.5), (2, 7, 13))
    apples = [ball(1.8, fruit, 4).moved(*spot) for spot in spots]
    parts = [toy(drum(5.2, 11, TIMBER, 4.4, 6)), toy(lump(21, 20, 17, leaves), *apples)]
    return [part.scaled(size) for part in parts]


def _flower(paint: Rgb, height: float) -> ToyBlock:
    petals = all_round(disc(2, paint, 5).moved(2.6), 5) + disc(1.7, GOLD, 6).moved(z=COAT_MM)
    bloom = (petals + petals.inside_out()).turned(pitch=25).moved(z=height + 1.5)
    return toy(drum(3, height, LEAF, 0.5, 4), bloom)


def garden(paints: Paintwork) -> LandmarkModel:
    blocks = [
        *pile(-14, 29, *_apple_tree(1.15, LEAF, paints.cloth())),
        *pile(15, 29, *_apple_tree(0.95, lighter(PINK, 0.2), WHITE)),
    ]
    beds = ((-32, 13), (-21, 11), (-10, 10), (10, 10), (21, 12), (32, 14))
    petals = (paints.cloth(), WHITE, paints.cloth(1))
    blocks += [_flower(petals[n % 3], 7 + n % 2 * 3).at(x, y) for n, (x, y) in enumerate(beds)]
    path = [patch(x, y, 3.4, 2.4, BONE) for x, y in ((0, 8), (1, 14), (-1, 20))]
    return LandmarkModel([yard(GRASS), *path], blocks)


def well(paints: Paintwork) -> LandmarkModel:
    joints = all_round(quad(4.4, 0.6, darker(STONE)).moved(12.6, 0, 5 + COAT_MM), 10)
    water = disc(10.5, darker(WATER, 0.55), 10) + disc(8, WATER, 10).moved(0, -1, COAT_MM)
    courses = [
        toy(drum(15, 5, darker(STONE, 0.15), sides=10).faceted()),
        toy(drum(15, 5, lighter(STONE), sides=10).faceted(), joints, water.moved(z=5 + COAT_MM)),
    ]
    post = toy(block(4.5, 7, 30, PLANK))
    crank = tube([(20, 0, -7), (25, 0, -7), (25, -2, -13), (29, -2, -13)], 0.9, IRON, 4)
    windlass = rod((-15, 0, -7), (15, 0, -7), 1.6) + rod((-4, 0, -7), (4, 0, -7), 2.4, STRAW)
    pail = drum(2.8, 5, STEEL, 3.8, 6) + disc(3, WATER, 6).moved(z=5 + COAT_MM)
    rope = rod((0, -2, -7), (0, -2, -13), 0.5, STRAW)
    roof = toy(
        gable(43, 15, 9, paints.cloth(), 3),
        crank,
        rope,
        outrigger=windlass + pail.moved(0, -2, -18),
    )
    blocks = [*pile(0, 20, *courses), post.at(-17.8, 25), post.at(17.8, 25), roof.at(0, 25, 30)]
    blocks += [toy(pail.scaled(1.3)).at(27, 12), toy(lump(12, 11, 9, LEAF)).at(-30, 15)]
    return LandmarkModel([yard(GRASS), patch(0, 20, 22, 16, blend(STONE, PAPER, 0.5))], blocks)


def _boot(leather: Rgb) -> ToyBlock:
    outline = [(-9, 0), (13, 0), (14, 4), (11, 7.5), (2, 9), (1.5, 20), (-9, 20)]
    upper = prism(outline, 10, leather).turned(pitch=90).moved(y=5)
    sole = block(24.5, 11, 2, BONE).moved(2.5, 0, -0.2)
    cuff = block(12, 11.4, 3, lighter(leather)).moved(-3.7, 0, 17.5)
    laces = [rod((2.2, -4, z), (2.2, 4, z + 1), 0.6, WHITE) for z in (10, 12.5, 15)]
    buckle = upright(ring(1.2, 2.6, GOLD, 4).turned(45), -3.5, -5, 11)
    return toy(upper, sole, cuff, quad(9, 8, INK).moved(-3.7, 0, 20.7), buckle, *laces)


def heap(paints: Paintwork) -> LandmarkModel:
    muck = blend(EARTH, SLATE, 0.3)
    scraps = [
        block(6, 4, 3, (BONE, paints.cloth(n), STEEL)[n % 3])
        .turned(n * 50, 30, n * 20)
        .moved(0, -14.5 + n % 2 * 2.5, 2 + n % 2 * 3.5)
        .turned(n * 40)
        for n in range(9)
    ]
    base = toy(drum(18, 8, muck, 13, 7).faceted(), *scraps)
    ribs = [quad(0.8, 6 - abs(x) / 2, BONE).moved(x) for x in (-3, 0, 3)]
    head = polygon([(5, -3), (10, 0), (5, 3)], BONE)
    fish = merge([quad(12, 0.9, BONE), *ribs, head, head.scaled(0.8).moved(-14)])
    cartwheel = wheel(8, PLANK).turned(pitch=50).moved(0, -4, 7)
    blocks = [
        *pile(0, 23, base, toy(drum(12.5, 6, darker(muck, 0.15), 10, 6).faceted())),
        _boot(blend(paints.cloth(), BRICK, 0.3)).at(-1, 23, 14, -12),
        toy(rock(11, 8, muck), cartwheel).at(-26, 22, heading=20),
        *pile(26, 22, crate(10), barrel(4, 7, paints.cloth(3)), heading=25),
        toy(drum(3, 6, STEEL, sides=6)).at(34, 10),
    ]
    return LandmarkModel([yard(blend(EARTH, STRAW, 0.3)), fish.moved(-26, 9, 0.4)], blocks)
