"""Where goblins work."""

from assets.mesh import Mesh, merge
from assets.palette import BRICK, GOLD, INK, PAPER, WHITE, Rgb, blend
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
    flame,
    glowing,
    lighter,
    lump,
    patch,
    rock,
    rod,
    spire,
    upright,
    wheel,
    window,
    yard,
)
from assets.plunder.landmarks.model import LandmarkModel, Paintwork, ToyBlock, pile, toy
from assets.plunder.landmarks.props import barrel, boulder, crate, masonry, ripples
from assets.plunder.paints import (
    BONE,
    EARTH,
    FLAME,
    GOBLIN_SKIN,
    IRON,
    PINK,
    PLANK,
    SLATE,
    SOOT,
    STEEL,
    STONE,
    STRAW,
    TIMBER,
    WATER,
)
from assets.solids import cone, lathe, prism, quad, ring, tube


def _stall(awning: Rgb, wares: Rgb) -> list[ToyBlock]:
    fruit = [ball(2.5, wares, 5).moved(x, -5.5, 8.5) for x in (-6, -2, 2, 6)]
    outline = [(-2, -7.5), (0, -9), (2, -7.5), (2, 6), (-2, 6)]
    stripes = merge(cloth(outline, (awning, WHITE)[n % 2]).moved(4 * n - 8) for n in range(5))
    posts = merge(rod((x, y, 0), (x, y, 13.5 + y / 3), 0.7) for x in (-8, 8) for y in (-2, 7))
    canopy = toy(posts, stripes.scaled(1.1, 1, 1).turned(pitch=18).moved(0, 4, 15))
    return [toy(block(19, 17, 7, PLANK), *fruit), canopy]


def market(paints: Paintwork) -> LandmarkModel:
    blocks = []
    stalls = ((-25, 18, 24, GOBLIN_SKIN), (0, 29, 0, GOLD), (25, 18, -24, BRICK))
    for number, (x, y, heading, wares) in enumerate(stalls):
        blocks += pile(x, y, *_stall(paints.cloth((3, 0, 1)[number]), wares), heading=heading)
    pumpkin = toy(lump(8, 8, 6, (244, 136, 30)), rod((0, 0, 5), (0.6, 0, 8), 0.6, GOBLIN_SKIN))
    blocks += [crate(6.5).at(-5, 11, heading=15), pumpkin.at(5, 11)]
    return LandmarkModel([yard(blend(STRAW, PAPER, 0.4))], blocks)


def _anvil() -> ToyBlock:
    steel = blend(STEEL, IRON, 0.45)
    outline = [(-7, 0), (6, 0), (2, 3), (2, 7), (5, 9), (5, 13), (-11, 13), (-11, 10.5), (-3, 7)]
    body = prism([*outline, (-3, 3)], 7, steel).turned(pitch=90).moved(y=3.5)
    horn = cone(3, 11, steel, 6).turned(roll=80).moved(4.6, 0, 10.2)
    face = quad(15.4, 6.4, STEEL).moved(-3, 0, 13 + COAT_MM)
    horseshoe = tube(
        [(-2, -2, 0), (-2.4, 1, 0), (0, 2.6, 0), (2.4, 1, 0), (2, -2, 0)], 0.9, FLAME, 4
    )
    return toy(body, horn, face, glowing(horseshoe).moved(-2, 0, 13.8))


def forge(paints: Paintwork) -> LandmarkModel:
    brick = blend(paints.tiles(), BRICK, 0.4)
    mouth = arch(17, 13, SOOT) + glowing(arch(14, 11, FLAME)).moved(z=COAT_MM)
    fire = [flame(height).moved(x, -11) for x, height in ((-4, 8), (0, 12), (4, 8))]
    furnace = toy(block(25, 19, 15, brick), upright(mouth, 0, -9.5, 0), *fire)
    hood = toy(drum(17, 8, IRON, 8, 4).scaled(1, 0.8, 1).faceted())
    flue = glowing(quad(5, 5, FLAME)).moved(z=3 + COAT_MM)
    stack = [
        masonry(9, 9, 9, brick),
        masonry(8.5, 8.5, 9, brick),
        toy(block(11, 11, 3, IRON), flue),
    ]
    hammer = toy(drum(3.4, 22, PLANK, 1, 5), block(11, 5, 5, IRON).turned(roll=10).moved(z=21))
    blocks = [
        *pile(-14, 26, furnace, hood, *stack),
        *pile(17, 16, toy(drum(9, 4, PLANK)), _anvil().scaled(1.15).at(2, 0), heading=-8),
        hammer.at(9, 35, heading=20),
        boulder(10, SOOT).at(-33, 12),
    ]
    ground = [yard(lighter(STONE)), glowing(patch(-14, 13, 12, 7, blend(FLAME, SLATE, 0.1)))]
    return LandmarkModel(ground, blocks, [(-14, 26, 46)])


def kitchen(paints: Paintwork) -> LandmarkModel:
    soup = (GOBLIN_SKIN, (240, 140, 36), (206, 90, 160), STRAW)[paints.variation % 4]
    belly = [(0, 0), (10, 0), (16, 6), (16.5, 12), (13.5, 18), (15.5, 20), (13, 20), (0, 18.5)]
    bubbles = [
        ball(size, lighter(soup, 0.45), 5).moved(x, y, 20)
        for x, y, size in ((-5, -3, 2.8), (3, -6, 2), (0, 4, 2.2))
    ]
    spoon = rod((5, 2, 19), (15, 7, 35), 1.2, PLANK) + ball(2, PLANK, 5).moved(15, 7, 35)
    handles = both_sides(tube([(15, -4, 15), (20, -2, 15), (20, 2, 15), (15, 4, 15)], 1, SLATE, 4))
    broth = disc(13, soup, 12).turned(15).moved(z=20.1)
    cauldron = toy(lathe(belly, IRON, 12), broth, *bubbles, spoon, handles)
    fire = merge(flame(11).moved(0, -14.5).turned(turn) for turn in (-75, -38, 0, 38, 75, 180))
    pie = lump(9, 9, 4, STRAW) + disc(2, BRICK, 5).moved(z=4.1)
    ham = lump(9, 6, 6, blend(BRICK, PINK, 0.4), 6) + rod((3, 0, 3), (8, 0, 4), 1, BONE)
    cloth_top = quad(11, 14, paints.cloth()).moved(z=7 + COAT_MM)
    blocks = [
        *pile(0, 24, toy(drum(12, 5, TIMBER), fire), cauldron),
        *pile(-29, 16, toy(block(14, 14, 7, PLANK), cloth_top), toy(pie), heading=15),
        *pile(28, 15, barrel(6, 9), toy(ham.moved(-1))),
    ]
    return LandmarkModel([yard(blend(BRICK, PAPER, 0.5))], blocks, [(0, 26, 28)])


def cellars(paints: Paintwork) -> LandmarkModel:
    woods = (PLANK, darker(PLANK, 0.2), blend(PLANK, BRICK, 0.3))
    blocks = [
        barrel(6, 11, woods[(row + n) % 3]).at(7 + 12.4 * n + 6.2 * row, 17, 11 * row)
        for row in range(3)
        for n in range(3 - row)
    ]
    tun = barrel(13, 22, woods[1])
    tap = rod((0, 3, 22), (0, 3, 26), 1.1, GOLD) + rod((0, 2, 25.5), (0, -1, 25.5), 1, GOLD)
    brand = ring(5.5, 7.5, paints.cloth(1), 8).moved(z=22.4)
    solid, trim = (
        mesh.turned(22.5).turned(pitch=90).moved(0, 11, 12.02)
        for mesh in (tun.solid, merge([tun.trim, (tap + brand).turned(-22.5)]))
    )
    bottle = toy(lathe([(0, 0), (2.8, 0), (2.8, 6), (1, 8), (1, 12), (0, 12)], paints.cloth(3), 6))
    blocks += [toy(solid, trim).at(-17, 23, heading=12), bottle.at(-35, 11), crate(9).at(10, 32)]
    return LandmarkModel([yard(SLATE), patch(-14, 9, 8, 3.6, paints.cloth(1))], blocks)


def mill(paints: Paintwork) -> LandmarkModel:
    plaster = lighter(paints.plaster())
    ribs = [quad(7.5, 0.6, TIMBER).moved(4, y, 2 * COAT_MM) for y in (11, 16, 21)]
    canvas = cloth([(0, 6), (8, 6), (8, 26), (0, 26)], WHITE)
    tip = cloth([(0, 21), (8, 21), (8, 26), (0, 26)], paints.cloth()).moved(z=COAT_MM)
    sail = merge([canvas, tip, *ribs, rod((0, 0, 0), (0, 27, 0), 0.9)])
    sails = (all_round(sail.turned(40)) + ball(2.6, paints.cloth())).turned(pitch=56)
    floors = [
        toy(drum(13, 11, STONE, 11.8), upright(arch(7, 9), 0, -12, 0)),
        toy(drum(11.8, 10, plaster, 10.2), all_round(upright(window(3.4), 0, -10.6, 5))),
        toy(drum(10.2, 9, plaster, 9)),
        toy(
            spire(11, 12, paints.tiles()),
            rod((0, 0, 3), (0, -12, 5), 1.2),
            outrigger=sails.moved(0, -12, 5),
        ),
    ]
    sack = toy(lump(8, 8, 9, BONE, 6), drum(0.8, 2.5, BONE, 2.2, 5).moved(z=8.4))
    sheaf = toy(lathe([(0, 0), (5, 0), (2.4, 7), (4.6, 12), (0, 13)], darker(STRAW, 0.1), 6))
    blocks = [*pile(0, 30, *floors), sack.at(-22, 13), sack.at(-31, 15), sheaf.at(29, 14)]
    furrows = [quad(1.2, 20, darker(STRAW)).moved(x, 16, 2 * COAT_MM) for x in range(-28, 29, 7)]
    return LandmarkModel([yard(STRAW), *furrows], blocks)


def pit(paints: Paintwork) -> LandmarkModel:
    depths = [
        patch(-7, 21 - 0.7 * n, 19 - 2.6 * n, 15 - 2.2 * n, darker(EARTH, share), 2 + n)
        for n, share in enumerate((0.45, 0.8))
    ]
    depths.append(patch(-7, 19, 13, 10, (14, 10, 12), 4))
    rungs = [quad(6, 0.9, PLANK).moved(0, y) for y in (-3.5, 0, 3.5)]
    ladder = merge([both_sides(quad(0.9, 13, PLANK).moved(3)), *rungs]).turned(-20)
    post = toy(drum(5, 25, PLANK, 3, 4).faceted())
    hoist = wheel(8, paints.cloth()).turned(pitch=60).moved(0, -3, 7)
    bucket = rod((0, -2, 0), (0, -2, -11), 0.4, BONE) + drum(2.6, 5, STEEL, 3.6, 6).moved(
        0, -2, -16
    )
    nuggets = [rock(6, 5, GOLD).moved(x, y, 9) for x, y in ((-3, 0), (3, 1), (0, -2))]
    wheels = [upright(disc(2.8, INK), x, -5.4, 2.8) for x in (-4, 4)]
    tub = drum(8, 10, IRON, 10, 4).scaled(1.1, 0.75, 1).faceted()
    rails = [quad(1, 22, STEEL).moved(x, 0, 3 * COAT_MM) for x in (-3, 3)]
    blocks = [
        post.at(-26, 27),
        post.at(12, 27),
        toy(block(45, 4.5, 3.5, darker(PLANK)), bucket, outrigger=hoist).at(-7, 27, 25),
        toy(tub, *nuggets, all_round(merge(wheels), 2)).at(26, 14, heading=-10),
        boulder(10).at(25, 28),
        boulder(8, SLATE).at(-33, 11),
        boulder(7, GOLD).at(3, 39),
    ]
    track = merge(rails).turned(80).moved(26, 14)
    ground = [yard(blend(EARTH, STRAW, 0.35)), *depths, ladder.moved(-14, 14, 0.75), track]
    return LandmarkModel(ground, blocks)


def wharf(paints: Paintwork) -> LandmarkModel:
    deck = [(-17, -5), (-8, -7.5), (8, -7.5), (21, 0), (8, 7.5), (-8, 7.5), (-17, 5)]
    hull = prism(deck, 7, paints.tiles(2))
    hull.points[:, :2] *= 0.75 + hull.points[:, 2:] / 28
    boards = cloth(deck, PLANK).scaled(0.84).moved(z=7 + COAT_MM)
    main = cloth([(-1, 3), (-1, 31), (-18, 3)], WHITE)
    stripe = cloth([(-1, 8), (-1, 14), (-11.3, 14), (-15, 8)], paints.cloth()).moved(z=COAT_MM)
    jib = cloth([(1, 3), (18, 2), (1, 27)], paints.cloth())
    rigging = merge([main, stripe, jib, rod((0, 2, 0), (0, 33, 0), 0.9)]).turned(pitch=68)
    mast = toy(
        drum(3.5, 4, TIMBER, 2, 5), flag(6, GOLD).scaled(0.7).moved(0, 12, 30), outrigger=rigging
    )
    seams = [quad(15, 0.5, TIMBER).moved(0, y, 4 + COAT_MM) for y in (-3, 0, 3)]
    piles = both_sides(drum(1.4, 7, TIMBER, sides=5).moved(7.5, -4))
    jetty = toy(block(15, 11, 4, PLANK), *seams, piles)
    blocks = [
        *pile(11, 18, toy(hull, boards), mast, heading=6),
        *pile(-21, 11, jetty, barrel(3.6, 7)),
        *pile(-21, 22.5, jetty, crate(8), crate(6, lighter(PLANK)).at(0, 0, heading=25)),
    ]
    lifebuoy = ring(1.8, 4, WHITE, 8) + all_round(quad(2.2, 2, BRICK).moved(2.9, 0, COAT_MM))
    ground = [
        yard(WATER),
        ripples((0, 7), (27, 8), (-5, 33), (16, 31)),
        lifebuoy.moved(-33, 11, 0.6),
    ]
    return LandmarkModel(ground, blocks)


def _moth(paint: Rgb) -> Mesh:
    fore = cloth([(0, 0), (10, -1), (15, 4), (15, 10), (8, 9)], paint)
    hind = cloth([(0, 0), (3, -7), (8, -8), (10, -1)], darker(paint, 0.15))
    spot = disc(2.6, WHITE, 6) + disc(1.3, INK, 5).moved(z=COAT_MM)
    feeler = rod((0.5, 5, 1), (3.5, 11, 1), 0.4, INK)
    body = tube([(0, y, 1) for y in (-7, -2, 4, 7)], [0, 2, 2.2, 0], BONE, 5)
    return both_sides(merge([fore, hind, spot.moved(10, 4.6, COAT_MM), feeler])) + body


def _spool(thread: Rgb) -> ToyBlock:
    ends = [drum(5, 1.4, PLANK, sides=6).moved(z=z) for z in (0, 7.6)]
    return toy(merge(ends), drum(4, 7, thread, sides=6).moved(z=1))


def loom(paints: Paintwork) -> LandmarkModel:
    bands = [paints.cloth(), WHITE, paints.cloth(3), GOLD, paints.cloth()]
    strip = [(-13, 0), (13, 0), (13, 3.4), (-13, 3.4)]
    woven = merge(cloth(strip, paint).moved(y=3.4 * n - 28) for n, paint in enumerate(bands))
    warp = merge(quad(0.7, 11, WHITE).moved(x, -5.5) for x in range(-12, 13, 3))
    shuttle = tube([(x, -9.5, 1) for x in (-8, -4, 4, 8)], [0, 1.5, 1.5, 0], TIMBER, 4)
    web = merge([woven, warp, shuttle]).turned(pitch=62).moved(0, -2, 1)
    post = toy(drum(5.6, 26, PLANK, 3.6, 4).faceted())
    moth = _moth(lighter(paints.cloth(1), 0.45)).turned(pitch=50).moved(z=9)
    blocks = [
        *(post.at(x, 28) for x in (-18, 18)),
        toy(block(42, 6, 4, darker(PLANK)), outrigger=web).at(0, 28, 26),
        toy(block(6, 5, 3, BONE), outrigger=moth).at(0, 28, 30),
        *pile(-29, 15, _spool(paints.cloth()), _spool(GOLD)),
        *pile(29, 16, _spool(paints.cloth(3)), _spool(paints.cloth(1))),
        toy(lump(8, 8, 7, paints.cloth(2), 6)).at(19, 9.5),
    ]
    return LandmarkModel([yard(blend(paints.cloth(1), PAPER, 0.7))], blocks)
