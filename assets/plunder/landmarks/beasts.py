"""Where goblins keep their animals."""

import math

from assets.mesh import Mesh, merge
from assets.palette import GOLD, INK, PAPER, WHITE, Rgb, blend
from assets.plunder.carving import (
    COAT_MM,
    all_round,
    arch,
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
    rod,
    upright,
    yard,
)
from assets.plunder.landmarks.model import LandmarkModel, Paintwork, ToyBlock, pile, toy
from assets.plunder.landmarks.props import bone, ripples
from assets.plunder.paints import (
    BONE,
    EARTH,
    GRASS,
    PINK,
    PLANK,
    SLATE,
    STONE,
    STRAW,
    TIMBER,
    WATER,
)
from assets.solids import cone, lathe, polygon, quad, tube
from physics.world import Vector

WOLF_FUR: Rgb = (128, 138, 160)
SNAIL_SKIN: Rgb = (240, 214, 150)
CRAB_SHELL: Rgb = (236, 84, 48)


def _boar(hide: Rgb) -> ToyBlock:
    snout = drum(2.6, 2.5, darker(PINK, 0.15), sides=6) + both_sides(
        disc(0.6, INK, 4).moved(1, 0, 2.7)
    )
    ear = cone(2, 4.5, darker(hide, 0.15), 4).turned(roll=30).moved(2.6, -4.5, 9)
    eye = ball(0.9, INK, 4).moved(2.3, -6.8, 8)
    tusk = cone(0.8, 4, WHITE, 3).turned(roll=25).moved(2.8, -8, 4)
    tail = tube([(0, 7, 7), (1.5, 10, 9), (-1, 10, 11)], 0.6, hide, 3)
    face = snout.turned(pitch=75).moved(0, -7.6, 5.2) + both_sides(merge([ear, eye, tusk]))
    return toy(lump(12, 17, 11.5, hide), face, tail)


def _fence(length: float) -> ToyBlock:
    posts = both_sides(block(2.4, 3.4, 10, lighter(PLANK)).moved(length / 2 - 1.2))
    return toy(posts, *(rod((-length / 2, 0, z), (length / 2, 0, z), 1.1, BONE) for z in (4, 8)))


def pens(paints: Paintwork) -> LandmarkModel:
    hide = (PINK, blend(SLATE, PAPER, 0.3), lighter(EARTH), PINK)[paints.variation % 4]
    sty = toy(block(17, 13, 11, paints.cloth()), upright(arch(9, 9.5, INK), 0, -6.5, 0))
    roof = toy(gable(15, 21, 8, darker(STRAW, 0.1)).turned(90))
    blocks = [
        *pile(0, 35, sty, roof),
        _boar(hide).scaled(1.15).at(-14, 19, heading=40),
        _boar(PINK).at(17, 20, heading=-45),
        _boar(PINK).scaled(0.6).at(3, 15, heading=-10),
    ]
    for side in (-1, 1):
        runs = ((35, 17, 18, -68), (21, 32, 18, -27), (23, 6.5, 22, 0))
        blocks += [_fence(long).at(x * side, y, heading=turn * side) for x, y, long, turn in runs]
    return LandmarkModel([yard(blend(STRAW, EARTH, 0.3)), patch(0, 18, 25, 10, EARTH)], blocks)


def _wolf(fur: Rgb, nose_up_deg: float) -> ToyBlock:
    """Sitting."""
    body = lathe([(0, 0), (7, 0), (7, 5), (4.2, 15), (0, 19)], fur, 6)
    bib = lump(6.5, 5, 10, WHITE, 5).moved(0, -3.6, 5.5)
    leg = rod((2.8, -4, 9), (3, -6.4, 0.5), 1.6, fur) + lump(3.8, 5, 2.4, WHITE, 4).moved(3, -7)
    tail = tube([(3, 4, 2), (9, 6, 4), (12, 6, 9)], [1.2, 2.8, 2.2], darker(fur, 0.15), 4)
    tip = cone(2.2, 5, WHITE, 4).turned(roll=24).moved(12, 6, 9)
    muzzle = cone(3.1, 7, lighter(fur, 0.7), 5, 1.5) + ball(1.6, INK, 4).moved(z=7.3)
    ear = cone(2.4, 6.4, darker(fur, 0.3), 4).turned(roll=14).moved(2.8, 1, 3.2)
    eye = ball(1.4, GOLD, 4) + ball(0.8, INK, 4).moved(0.2, -0.7, 0.3)
    face = both_sides(ear + eye.moved(2.4, -3.4, 2.4)) + muzzle.turned(pitch=90).moved(0, -3, -0.8)
    head = (ball(5.4, fur) + face).turned(pitch=-nose_up_deg).moved(0, -1, 18)
    return toy(body, bib, both_sides(leg), tail, tip, head)


def _kennel(roof: Rgb) -> list[ToyBlock]:
    walls = toy(block(16, 14, 12, PLANK), upright(arch(9, 10.5, INK), 0, -7, 0))
    knuckles = all_round(both_sides(disc(1.1, WHITE, 5).moved(3, 0.8)), 2)
    sign = upright(quad(6, 1.5, WHITE) + knuckles, 0, -8, 3)
    return [walls, toy(gable(16, 21, 9, roof).turned(90), sign)]


def kennels(paints: Paintwork) -> LandmarkModel:
    meat = disc(3.2, PINK, 6).moved(z=3 + COAT_MM)
    blocks = [
        *pile(-25, 22, *_kennel(paints.cloth()), heading=18),
        *pile(25, 22, *_kennel(paints.cloth(3)), heading=-18),
        toy(drum(11.5, 6, STONE, 10, 6).faceted()).at(0, 28),
        _wolf(WOLF_FUR, 38).scaled(1.3).at(0, 28, 6, -48),
        _wolf(lighter(WOLF_FUR, 0.2), 12).scaled(0.8).at(9, 11.5, heading=-10),
        toy(drum(4, 3, paints.cloth(2), 3.8, 6), meat).at(-20, 8.6),
        bone(11).at(-8, 10, heading=80),
    ]
    return LandmarkModel([yard(blend(GRASS, STRAW, 0.35))], blocks)


def _stalk_eye(foot: Vector, top: Vector, skin: Rgb) -> Mesh:
    eye = ball(2.2, WHITE, 5) + ball(1.1, INK, 4).moved(0, -1.4, 0.7)
    return rod(foot, top, 0.8, skin) + eye.moved(*top)


def _snail(shell: Rgb, saddle: Rgb | None) -> ToyBlock:
    """Seen from the side, on its way to the left."""
    foot = lump(28, 11, 5, SNAIL_SKIN, 6)
    whorl = lathe([(0, -4.5), (6.5, -4), (9, 0), (6.5, 4), (0, 4.5)], shell, 8)
    coil = [(n * 0.55 * math.cos(n), n * 0.55 * math.sin(n), 4.6) for n in range(1, 13)]
    house = whorl + tube(coil, 0.7, lighter(shell, 0.75), 3)
    neck = tube(
        [(-9, 0, 2), (-12, 0, 8), (-12.5, 0, 12), (-12.5, 0, 14)], [4, 3, 3, 0], SNAIL_SKIN, 5
    )
    eyes = (_stalk_eye((-12.5, 0, 12), (x, 0, 19), SNAIL_SKIN) for x in (-16, -10.5))
    tack = (
        [block(8, 8, 2, saddle).moved(2, 0, 19.4), rod((0, -3, 21), (-12, -3, 10), 0.5)]
        if saddle
        else []
    )
    return toy(
        foot,
        neck,
        *eyes,
        *tack,
        outrigger=house.turned(pitch=90).moved(2, 0, 11.5),
    )


def stables(paints: Paintwork) -> LandmarkModel:
    hatch = quad(11, 18, INK) + quad(11, 9, paints.cloth()).moved(0, -4.5, COAT_MM)
    stall = toy(block(17, 10, 22, PLANK), upright(hatch, 0, -5, 9))
    bale = toy(block(9, 8, 6, STRAW), both_sides(block(0.8, 8.4, 6.2, TIMBER).moved(2.2)))
    blocks = [
        *(stall.at(x, 33) for x in (-8.7, 8.7)),
        toy(gable(40, 14, 9, paints.tiles(), 3)).at(0, 33, 22),
        _snail(paints.cloth(1), TIMBER).scaled(1.15).at(-12, 17),
        _snail(paints.cloth(2), None).scaled(0.75).at(23, 12, heading=-8),
        *pile(27, 25, bale, bale.at(0, 0, heading=25), heading=-20),
        toy(lump(8, 8, 6, GRASS, 6)).at(-34, 10),
    ]
    return LandmarkModel([yard(blend(STRAW, EARTH, 0.45))], blocks)


def _crab(shell: Rgb) -> ToyBlock:
    pincer = polygon([(0, -1), (4, 1), (4.6, 6), (2, 10), (1, 4), (-2.6, 8), (-4, 3)], shell)
    claw = (pincer + pincer.inside_out()).turned(pitch=60).moved(13, -5, 9)
    arm = tube([(7, -2, 4), (13, -4, 5), (13, -5, 9.5)], 1.5, shell, 4)
    legs = [
        tube(
            [(8, y, 4), (13, 1.5 * y, 5), (15.5, 1.8 * y, 0)], [1.1, 1, 0.3], darker(shell, 0.15), 3
        )
        for y in (0, 2.4, 4.6)
    ]
    side = merge([claw, arm, *legs, _stalk_eye((3, -3, 7), (3.6, -4, 13), shell)])
    smile = tube([(-3.4, -6.8, 5.6), (0, -7.9, 4), (3.4, -6.8, 5.6)], 0.5, INK, 3)
    return toy(lump(21, 15, 9, shell), both_sides(side), smile)


def _crab_pot(paint: Rgb) -> ToyBlock:
    bars = merge(quad(0.8, 8, BONE).moved(x) for x in (-4, 0, 4)) + quad(12, 0.8, BONE)
    return toy(block(13, 9, 8, paint), upright(bars, 0, -4.5, 4), bars.moved(z=8 + COAT_MM))


def crabs(paints: Paintwork) -> LandmarkModel:
    pots = [_crab_pot(paint) for paint in (TIMBER, paints.cloth(3), paints.cloth(1))]
    arms = [(5 * math.cos(n * math.pi / 5), 5 * math.sin(n * math.pi / 5)) for n in range(10)]
    star = polygon([(x / (1 + n % 2), y / (1 + n % 2)) for n, (x, y) in enumerate(arms)], PINK)
    blocks = [
        toy(drum(12, 7, SLATE, 10.5, 6).faceted()).at(-6, 26),
        _crab(CRAB_SHELL).scaled(1.3).at(-6, 26, 7),
        _crab(lighter(CRAB_SHELL, 0.2)).scaled(0.6).at(12, 10.5, heading=-10),
        *pile(26, 23, pots[0], pots[1].at(0, 0, heading=14), pots[2], heading=-25),
        _fence(17).at(-33, 17, heading=65),
    ]
    ground = [yard(lighter(STRAW)), patch(-5, 22, 25, 14, WATER), star.moved(-21, 9.5, 0.6)]
    return LandmarkModel([*ground, ripples((-8, 12), (12, 20))], blocks)
