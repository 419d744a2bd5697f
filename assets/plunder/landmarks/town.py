"""Where goblins live and meet."""

from assets.mesh import Mesh, merge
from assets.palette import GOLD, INK, PAPER, WHITE, Rgb, blend
from assets.plunder.carving import (
    COAT_MM,
    all_round,
    arch,
    ball,
    block,
    both_sides,
    cloth,
    darker,
    disc,
    drum,
    flag,
    gable,
    glowing,
    lighter,
    lump,
    patch,
    rod,
    spire,
    upright,
    window,
    yard,
)
from assets.plunder.figures import goblin
from assets.plunder.landmarks.model import LandmarkModel, Paintwork, ToyBlock, pile, toy
from assets.plunder.landmarks.props import (
    barrel,
    boulder,
    brazier,
    duck,
    lamp_post,
    log_fire,
    masonry,
    storey,
)
from assets.plunder.paints import (
    BONE,
    EARTH,
    GRASS,
    IRON,
    LAMPLIGHT,
    LEAF,
    PLANK,
    SLATE,
    STONE,
    STRAW,
    TIMBER,
    WATER,
)
from assets.solids import cone, lathe, polygon, quad, ring, tube


def houses(paints: Paintwork) -> LandmarkModel:
    blocks = []
    plots = ((-26, 17, 20, 1), (0, 29, -4, 2), (26, 17, -22, 1))
    for number, (x, y, heading, upper_floors) in enumerate(plots):
        plaster = paints.plaster(number)
        floors = [storey(16, 13, 9, blend(plaster, STONE, 0.6), 2, door=True)]
        # Goblins build each floor wider than the last, and never quite straight.
        floors += [
            storey(17.5 + n, 14 + n, 9, plaster, 2).at(0, 0, heading=7 - 15 * n)
            for n in range(upper_floors)
        ]
        chimney = block(3.4, 3.4, 9, darker(STONE)) + quad(2, 2, INK).moved(z=9 + COAT_MM)
        roof = toy(gable(21, 16, 11, paints.tiles(number), 2.5), chimney.moved(5, 2, 4))
        blocks += pile(x, y, *floors, roof, heading=heading)
    return LandmarkModel([yard(blend(STONE, PAPER, 0.4))], blocks, [(5, 31, 41)])


def _merlons(width: float, depth: float, count: int) -> Mesh:
    merlon = block(width / (2 * count - 1), 2.4, 3, lighter(STONE, 0.2))
    steps = (2 * n * width / (2 * count - 1) for n in range(count))
    row = merge(
        merlon.moved(x - width / 2 + width / (4 * count - 2), 1.2 - depth / 2) for x in steps
    )
    return all_round(row, 2)


def gate(paints: Paintwork) -> LandmarkModel:
    blocks = []
    for side in (-1, 1):
        blocks += pile(18 * side, 23, masonry(13, 14, 12), masonry(13, 14, 12))
        turret = toy(drum(6.5, 8, STONE), upright(window(3), 0, -6, 4))
        roof = toy(spire(9, 13, paints.cloth()), flag(9, GOLD).moved(z=11))
        blocks += pile(18 * side, 23, turret, roof, z=31)
        wall = toy(masonry(13, 8, 12).solid, _merlons(13, 8, 2).moved(z=12))
        blocks.append(wall.at(33 * side, 17, heading=-22 * side))
    shield = polygon([(-4, 3), (-4, -2), (0, -6), (4, -2), (4, 3)], paints.cloth())
    crest = upright(shield + disc(1.8, GOLD).moved(0, -0.5, COAT_MM), 0, -7, 3.5)
    corners = both_sides(upright(polygon([(5, 0), (11.5, -7), (11.5, 0)], STONE), 0, -6.8, 0))
    lintel = toy(block(49, 14, 7, STONE), _merlons(20, 14, 3).moved(z=7), crest, corners)
    bars = [quad(1.3, 22, IRON).moved(x) for x in (-7.5, -2.5, 2.5, 7.5)]
    bars += [quad(21, 1.3, IRON).moved(y=y) for y in (-6, 0, 6)]
    grille = all_round(upright(merge(bars), 0, -2, 11), 2)
    blocks += [lintel.at(0, 23, 24), toy(block(21, 4, 22, PLANK), grille).at(0, 19)]
    planks = [quad(20, 2.4, PLANK).moved(0, y, 2 * COAT_MM) for y in (6, 9, 12, 15)]
    return LandmarkModel([yard(GRASS), quad(22, 35, TIMBER).moved(0, 21.5, 0.22), *planks], blocks)


def _bat() -> Mesh:
    wing = cloth([(0, -1), (2.5, 0), (4, -1.4), (5.2, 0), (7.5, -0.6), (4.5, 3), (0, 1.4)], IRON)
    return (both_sides(wing) + ball(1.7, IRON, 4)).turned(pitch=35)


def tower(paints: Paintwork) -> LandmarkModel:
    stone = lighter(STONE, 0.2)
    floors = [toy(drum(13, 11, darker(stone, 0.1), 12), upright(arch(7, 9), 0, -12, 0))]
    for number, radius in enumerate((11.5, 10.8)):
        light = upright(window(4), 0, -radius * 0.93, 5.5)
        floors.append(toy(drum(radius, 11, darker(stone, 0.12 * number)), all_round(light)))
    merlons = all_round(block(5, 2.4, 3.5, stone).moved(0, -12, 6), 8)
    floors.append(toy(drum(11, 6, stone, 14.5), merlons))
    roof = toy(spire(10.5, 20, paints.cloth(1)), flag(10, GOLD).moved(z=18))
    bat = rod((0, 0, 8), (0, 0, 21), 0.4, IRON) + _bat().moved(z=21)
    turret = toy(drum(6.5, 13, stone), upright(window(3), 0, -6, 8))
    blocks = [
        *pile(0, 22, *floors, roof),
        *pile(-23, 17, turret, toy(spire(8.5, 11, paints.cloth(1)), bat)),
        boulder(13, SLATE).at(23, 16),
        boulder(8).at(33, 12),
        toy(lump(11, 11, 9, LEAF)).at(21, 29),
    ]
    return LandmarkModel([yard(GRASS)], blocks)


def hall(paints: Paintwork) -> LandmarkModel:
    plaster, tiles = paints.plaster(), paints.tiles()
    blocks = []
    for side in (-1, 1):
        floors = [storey(20, 17, 9, blend(plaster, STONE, 0.6), 2), storey(20, 18, 9, plaster, 2)]
        blocks += pile(20.3 * side, 21, *floors, toy(gable(20, 23, 12, tiles)))
        blocks.append(barrel(3.6, 7).at(36.5 * side, 13))
    hands = quad(0.9, 4, INK).moved(y=1.6) + quad(3, 0.9, INK).moved(1.3)
    dial = merge([disc(6.2, GOLD, 12), disc(5, WHITE, 12).moved(z=0.15), hands.moved(z=0.3)])
    clock = toy(block(15, 15, 13, plaster), dial.turned(pitch=68).moved(0, -10, 6.5))
    floors = [storey(20, 22, 11, STONE, 1, door=True), storey(20, 22, 10, plaster, 2), clock]
    roof = toy(spire(11.5, 13, darker(tiles, 0.1), 4), ball(1.8, GOLD).moved(z=13))
    blocks += pile(0, 21, *floors, roof)
    carpet = quad(8, 7, paints.cloth()).moved(0, 7, 2 * COAT_MM)
    return LandmarkModel([yard(blend(STONE, PAPER, 0.4)), carpet], blocks, [(24, 25, 28)])


def _totem_head(paint: Rgb) -> ToyBlock:
    eye = disc(1.7, WHITE, 6) + disc(0.8, INK, 4).moved(z=COAT_MM)
    face = both_sides(eye.moved(2, 1.4)) + quad(5, 1.4, INK).moved(y=-2)
    return toy(block(8.5, 8, 8.5, paint), upright(face, 0, -4, 4.2))


def hut(paints: Paintwork) -> LandmarkModel:
    doorway = arch(9, 11, INK) + glowing(arch(6, 9, LAMPLIGHT)).moved(z=COAT_MM)
    walls = toy(drum(14, 12, blend(EARTH, PAPER, 0.35)), upright(doorway, 0, -13, 0))
    band = lathe([(15.3, 2.2), (13.6, 4.6)], paints.cloth(), 10).turned(18 - 90)
    poles = all_round(rod((1.5, 0, 9), (-4, 0, 19), 0.7), 3)
    thatch = [
        toy(drum(16.5, 8, darker(STRAW, 0.12), 11, 10).faceted(), band),
        toy(spire(12.5, 13, STRAW, 10), poles),
    ]
    heads = [_totem_head(paints.cloth(n)) for n in (3, 0, 2)]
    wings = both_sides(cloth([(4, -2), (11, 1), (12, 5), (4, 3)], BONE)).turned(pitch=55)
    heads[-1] = toy(heads[-1].solid, heads[-1].trim, wings.moved(z=5))
    fire = toy(drum(5.5, 1.5, SLATE, sides=6), log_fire(7).moved(z=1))
    blocks = [*pile(-1, 25, walls, *thatch), *pile(27, 16, *heads, heading=-12), fire.at(-27, 14)]
    return LandmarkModel([yard(blend(GRASS, EARTH, 0.3))], blocks, [(-27, 14, 12)])


def temple(paints: Paintwork) -> LandmarkModel:
    marble = lighter(BONE)
    column = toy(drum(3, 16, marble, sides=6))
    steps = block(22, 3, 2, marble).moved(y=-14.5)
    carpet = quad(8, 13, paints.cloth()).moved(0, -6.5, 4 + COAT_MM)
    blocks = [toy(block(46, 26, 4, darker(marble, 0.12)), steps, carpet).at(0, 21)]
    blocks += [column.at(x, 12, 4) for x in (-19, -8, 8, 19)]
    shrine = toy(block(36, 11, 16, STONE), upright(glowing(arch(9, 13, LAMPLIGHT)), 0, -5.5, 0))
    pediment = upright(cloth([(-22, 0), (22, 0), (0, 8)], marble), 0, -11.5, 3)
    sun = upright(disc(2.4, GOLD), 0, -11.8, 6)
    tiles = quad(41, 20, paints.cloth(3)).moved(z=3 + COAT_MM)
    curve = [(0, 0), (10, 0), (10, 0), (12, 5), (10, 11), (4, 16), (0, 19)]
    dome = toy(lathe(curve, GOLD, 10), rod((0, 0, 18), (0, 0, 24), 0.6, GOLD))
    blocks += [
        shrine.at(0, 27, 4),
        toy(block(44, 23, 3, marble), pediment, sun, tiles).at(0, 21, 20),
    ]
    blocks += [dome.at(0, 23, 23), brazier(9).at(-31, 13), brazier(9).at(31, 13)]
    return LandmarkModel([yard(blend(paints.cloth(3), PAPER, 0.6))], blocks)


def square(paints: Paintwork) -> LandmarkModel:
    flagstones = [
        quad(7, 7, lighter(paints.cloth(), 0.3)).moved(7 * column, 8.5 + 7 * row, 2 * COAT_MM)
        for row in range(4)
        for column in range(-4, 5)
        if (row + column) % 2 and abs(column) + row * 0.7 < 5
    ]
    pool = disc(13.5, WATER, 10) + ring(8, 9, lighter(WATER, 0.6), 10).moved(z=COAT_MM)
    basin = toy(drum(16, 4, lighter(STONE), sides=10), pool.moved(z=4 + COAT_MM))
    spout = [(4, 0, 7), (7, 0, 9), (9.5, 0, 6.5), (10.5, 0, 0)]
    jets = all_round(tube(spout, 0.8, lighter(WATER, 0.6), 3).turned(45))
    plinth = toy(drum(5, 10, STONE, 7, 6), jets)
    statue = goblin().scaled(1.12)
    gilded = statue.painted(GOLD).shaded(0.62 + 0.38 * statue.colours[:, 1].clip(0, 0.73) / 0.73)
    blocks = pile(0, 22, basin, plinth, toy(drum(6, 20, GOLD, 1, 5).scaled(0.8, 0.8, 1), gilded))
    for side in (-1, 1):
        bench = toy(block(11, 4.5, 3.5, PLANK), block(11, 1, 4, darker(PLANK)).moved(0, 1.8, 3.5))
        blocks += [lamp_post().at(24 * side, 25), bench.at(28 * side, 12, heading=-25 * side)]
    return LandmarkModel([yard(BONE), *flagstones, patch(0, 22, 17.5, 17.5, SLATE, 3)], blocks)


def baths(paints: Paintwork) -> LandmarkModel:
    enamel = [(0, 0), (9, 0), (12, 4), (12.6, 11), (13.8, 12), (12, 12.4)]
    water = disc(12.2, WATER, 10).turned(18).moved(z=12)
    suds = ((-14, 2, 4), (-9, -5, 3), (-3, 5, 3.4), (3, -7, 2.4), (15, 3, 3))
    foam = [ball(size, WHITE, 5).moved(x, y, 12.5) for x, y, size in suds]
    rubber_duck = duck().mesh.scaled(1.8).moved(0, -1, 10.5)
    tub = toy(
        lathe(enamel, WHITE, 10).scaled(1.5, 0.95, 1),
        water.scaled(1.5, 0.95, 1),
        *foam,
        rubber_duck,
    )
    copper = blend(paints.tiles(), GOLD, 0.35)
    stove = toy(drum(6.5, 10, IRON), upright(glowing(arch(4.4, 7, LAMPLIGHT)), 0, -6, 1))
    pipe = tube([(0, 0, 10), (0, 0, 19), (-12, -3, 21), (-17, -4, 17)], 1.2, GOLD, 4)
    rose = drum(4, 3, GOLD, 1.2, 6).moved(-17, -4, 14.4)
    drops = [rod((x - 17, -4, 13), (1.8 * x - 17, -4, 5), 0.4, WATER) for x in (-2.5, 0, 2.5)]
    boiler = toy(drum(6.5, 12, copper, 5), pipe, rose, *drops)
    towels = [toy(block(10, 8, 3.4, paints.cloth(n))).at(0, 0, heading=12 * n) for n in range(3)]
    blocks = [
        *(toy(block(8, 15, 4, GOLD)).at(x, 21) for x in (-11, 5)),
        tub.at(-3, 21, 4),
        *pile(26, 25, stove, boiler),
        *pile(-32, 12, *towels),
    ]
    tiles = [
        quad(6, 6, lighter(WATER, 0.35)).moved(6 * column, 9 + 6 * row, 2 * COAT_MM)
        for row in range(2)
        for column in range(-5, 6)
        if (row + column) % 2
    ]
    return LandmarkModel([yard(lighter(WATER, 0.75)), *tiles], blocks, [(26, 25, 24)])


def throne(paints: Paintwork) -> LandmarkModel:
    velvet, marble = paints.cloth(), lighter(STONE, 0.5)
    blocks = []
    for level, (width, depth) in enumerate(((46, 29), (36, 23), (26, 17))):
        carpet = block(11, depth + 0.4, 4.2, velvet)
        stair = toy(block(width, depth, 4, darker(marble, 0.14 - 0.07 * level)), carpet)
        blocks.append(stair.at(0, 36 - depth / 2, 4 * level))
    arms = both_sides(
        block(3, 10, 4, GOLD).moved(7.5, 0, 6) + ball(2, GOLD, 5).moved(7.5, -4.5, 10.5)
    )
    seat = toy(block(18, 10, 6, GOLD), arms, lump(12, 10, 3, velvet, 6).moved(z=6))
    back = toy(block(18, 6, 22, GOLD), upright(arch(13, 14, velvet), 0, -3, 6.5))
    points = all_round(cone(2.2, 6, GOLD, 4).turned(roll=14).moved(5, 0, 3.6), 5)
    jewel = ball(1.6, paints.cloth(3), 4).moved(0, -5.4, 2.2)
    crown = toy(drum(5, 4, GOLD, 6, 6), points, jewel, lump(8, 8, 5, velvet, 5).moved(z=3))
    blocks += [seat.at(0, 24.4, 12), back.at(0, 32.6, 12), crown.at(0, 32.6, 34)]
    for side in (-1, 1):
        blocks += pile(31 * side, 16, masonry(9, 9, 9, marble), brazier(7))
    runner = quad(11, 4, velvet).moved(0, 6, 2 * COAT_MM)
    return LandmarkModel([yard(blend(paints.cloth(1), PAPER, 0.5)), runner], blocks)
