"""The four heroes. Each faces -y, and wears its colour on top, where the camera sees it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from assets.imps.outfits import outfit
from assets.mesh import Mesh, merge
from assets.palette import BRICK, GOLD, INK, PAINTS, WHITE, Rgb, ink_on
from assets.plunder.carving import ball, both_sides, cloth, darker, disc, lighter, lump, rod
from assets.plunder.fewer_triangles import pared
from assets.plunder.paints import BONE, PINK, PLANK, SKIN, STEEL, TIMBER
from assets.solids import box, cone, cylinder, emblem, lathe, prism, tube
from match.setup import Colour
from physics.pieces.sizes import IMP_MM
from physics.plunder.toys import HERO_RADIUS_MM

HEAD_MM = 25.5
SHOULDER_MM = (4.6, 0.0, 18.5)
HAND_MM, RAISED_HAND_MM = (8.0, -3.0, 14.5), (10.5, -2.0, 26.0)
# An imp's clothes, let out to fit.
OUTFIT_GROWTH = (1.25, 1.25, 1.22)
ARMOUR: Rgb = (150, 162, 182)
GINGER: Rgb = (214, 104, 40)
TANNED: Rgb = (206, 146, 100)
BROWN_SKIN: Rgb = (160, 106, 70)


class Calling(Enum):
    KNIGHT = auto()
    WIZARD = auto()
    ARCHER = auto()
    BARBARIAN = auto()


class _Parts(NamedTuple):
    skin: Rgb
    sleeve: Rgb
    body: Mesh
    # About the middle of the head, and about each hand, as seen from the front.
    headgear: Mesh
    on_the_left: Mesh
    on_the_right: Mesh


def carved(calling: Calling, colour: Colour, outfit_name: str, *, cheering: bool) -> Mesh:
    parts = _CARVERS[calling](colour)
    rim = [(HERO_RADIUS_MM, 0), (HERO_RADIUS_MM - 0.8, 2.4), (HERO_RADIUS_MM - 0.8, 2.4), (0, 2.4)]
    base = lathe(rim, darker(PAINTS[colour], 0.2), 16)
    head = (_face(parts.skin, cheering) + parts.headgear).turned(pitch=-20).moved(z=HEAD_MM)
    x, y, z = hand = RAISED_HAND_MM if cheering else HAND_MM
    arm = tube([SHOULDER_MM, hand], [2.2, 1.6], parts.sleeve, 5) + ball(2, parts.skin).moved(*hand)
    # Raised, a shield would hide the face unless it were held further out.
    held = parts.on_the_left.moved(-x, y, z) + parts.on_the_right.moved(x + 2 * cheering, y, z)
    return pared(merge([base, parts.body, head, both_sides(arm), held, _worn(outfit_name)]))


def _worn(outfit_name: str) -> Mesh:
    clothes = outfit(outfit_name)
    if clothes is None:
        return merge([])
    upright = clothes.turned(roll=180).moved(z=IMP_MM[2] / 2)
    return upright.turned(180).scaled(*OUTFIT_GROWTH)


def _face(skin: Rgb, cheering: bool) -> Mesh:
    def painted_on(flat: Mesh, round_deg: float, up_deg: float) -> Mesh:
        return flat.moved(z=5.85).turned(pitch=90 - up_deg).turned(round_deg)

    glint = disc(0.32, WHITE, 4).moved(-0.3, 0.35, 0.1)
    pupil = (disc(0.95, INK, 10) + glint).moved(0, -0.1, 0.1)
    eye = disc(1.45, WHITE, 12).scaled(1, 1.15, 1) + pupil
    smile = cloth([(-1.7, 0.4), (-1, -0.5), (0, -0.8), (1, -0.5), (1.7, 0.4), (0, 0)], INK)
    grin = cloth([(-2.3, 1), (-1.7, -0.5), (0, -1.3), (1.7, -0.5), (2.3, 1), (0, 0.7)], INK)
    laugh = grin + disc(0.9, PINK, 6).scaled(1.2, 0.6, 1).moved(0, -0.6, 0.1)
    side = painted_on(eye, 22, 6) + painted_on(disc(1, PINK, 8), 42, -16)
    nose = ball(0.9, darker(skin, 0.1), 4).moved(0, -5.8, -0.7)
    mouth = painted_on(laugh if cheering else smile, 0, -27)
    return merge([ball(5.8, skin, 12), both_sides(side), nose, mouth])


def _badge(colour: Colour, radius: float) -> Mesh:
    """Flat and facing up."""
    paint = PAINTS[colour]
    rim = disc(radius, ink_on(paint), 20).moved(z=0.8)
    layers = [rim, rim.scaled(1, 1, -1).moved(z=1.5), disc(radius * 0.87, paint, 20).moved(z=0.9)]
    return merge([*layers, emblem(colour, radius * 0.66).moved(z=1.05)])


def _on_the_chest(colour: Colour) -> Mesh:
    return _badge(colour, 4.7).turned(pitch=66).moved(0, -6.3, 13.2)


def _legs(paint: Rgb, boots: Rgb) -> Mesh:
    leg = rod((2.8, 0, 3), (2.6, 0, 10), 2.2, paint)
    return both_sides(leg + lump(4.8, 7.4, 3.6, boots, 6).moved(3, -1.4, 2.4))


def _tunic(paint: Rgb) -> Mesh:
    return lathe([(7.2, 7.5), (5.8, 11.5), (6, 16), (5, 19.5), (2, 21.5)], paint, 10)


def _kilt(paint: Rgb) -> Mesh:
    return lathe([(7.8, 6.5), (6, 12)], paint, 10)


def _knight(colour: Colour) -> _Parts:
    paint = PAINTS[colour]
    helmet = lathe([(6.7, 1.9), (6.3, 4), (4.4, 6.6), (0, 7.6)], ARMOUR, 10)
    # Raised, and pointed like a beak.
    visor = cone(5.6, 5, STEEL, 4).scaled(1.1, 0.45, 1).faceted().turned(pitch=66).moved(0, -3.8, 4)
    mail = ball(6.5, ARMOUR, 8).moved(0, 1.7, -0.6)
    rivets = both_sides(ball(1.3, GOLD, 4).moved(6.4, -0.6, 2.8))
    arc = [(0, -2.5, 6), (0, -1.5, 10), (0, 2.5, 11.4), (0, 7, 9.4), (0, 9, 4)]
    plume = tube(arc, [1, 2.8, 3.6, 3, 0], paint, 6)
    blade = prism([(-1.4, 0), (1.4, 0), (1.4, 15), (0, 18), (-1.4, 15)], 0.9, STEEL)
    sword = blade.turned(pitch=90).moved(0, 0.4, 2) + box((6, 1.6, 1.3), GOLD).moved(z=2.2)
    breastplate = lathe([(6.1, 11.5), (6.6, 16), (5.3, 19.7), (2, 21.7)], ARMOUR, 10)
    pauldrons = both_sides(lump(6, 6.4, 3.8, paint, 6).moved(5.2, 0, 17.6))
    return _Parts(
        SKIN,
        ARMOUR,
        merge([_legs(ARMOUR, darker(ARMOUR)), _kilt(paint), breastplate, pauldrons]),
        merge([helmet, visor, mail, rivets, plume]),
        sword.turned(roll=-9),
        _badge(colour, 7).turned(pitch=58).turned(12).moved(-1.6, -4.4, -2),
    )


def _wizard(colour: Colour) -> _Parts:
    paint = PAINTS[colour]
    robe = lathe([(8.4, 2.4), (8, 4), (6, 12), (5.6, 18), (2, 21.5)], paint, 10)
    hem = lathe([(8.6, 2.4), (8.2, 4.2)], GOLD, 10)
    brim = lathe([(0, 3), (9.4, 2.6), (9.4, 2.6), (5, 4.6)], paint, 12)
    peak = [(0, 0, 4), (0, 0, 8), (0.4, 0, 11.5), (2.6, 0, 14), (5.4, 0, 13.4)]
    band = lathe([(5.5, 4.3), (4.8, 6)], GOLD, 8)
    hat = merge([brim, tube(peak, [5.2, 3.7, 2.2, 1.1, 0], paint, 8), band])
    beard = cone(4, 6.5, WHITE, 6).scaled(1, 0.6, 1).turned(pitch=172).moved(0, -3.9, -3.6)
    hair = both_sides(lump(3.6, 7, 7, WHITE, 6).moved(4.8, 0.6, -4.4))
    orb = ball(2.9, lighter(paint, 0.45)).moved(z=18.4) + cone(0.9, 2.4, GOLD, 5, 2.2).moved(z=14.4)
    staff = (rod((0, 0, -11), (0, 0, 15), 0.9, TIMBER) + orb).turned(roll=-9)
    badge = _badge(colour, 4.7).turned(pitch=66).moved(0, -7.4, 9.6)
    headgear = merge([hat.turned(pitch=-10).moved(z=0.5), beard, hair])
    return _Parts(SKIN, paint, merge([robe, hem, badge]), headgear, staff, merge([]))


def _archer(colour: Colour) -> _Parts:
    paint = PAINTS[colour]
    cap = lathe([(0, 0), (6.6, 0), (6.6, 0), (5, 2.6), (0, 6.4)], paint, 6).turned(90)
    quill = [(3, 0, 2), (5.4, 1, 6), (8.4, 2.4, 9.6)]
    cap.points[:, 1] += cap.points[:, 2] * 0.6
    hat = cap.scaled(0.92, 1.35, 0.9) + tube(quill, [0.5, 1.6, 0], BONE, 4)
    plait = merge(ball(2.1 - n * 0.3, INK, 5).moved(5.6 + n * 0.3, -n, -n * 2.8) for n in range(3))
    hair = ball(6.1, INK, 8).moved(0, 1.3, 0.5) + both_sides(plait)
    bend = [(2.8 - 5.2 * (z / 12) ** 2, 0, z) for z in range(-12, 1, 3)]
    limb = tube(bend, [0.6, 0.9, 1, 1.1, 1.1], PLANK, 4)
    bow = merge([limb, limb.scaled(1, 1, -1), rod((-2.4, 0, -12), (-2.4, 0, 12), 0.3, BONE)])
    arrow = merge([rod((0, 0, -5), (0, 0, 9), 0.5, PLANK), cone(1.6, 4, STEEL, 4).moved(z=9)])
    flights = merge(cone(0.4, 4, BRICK, 4, 1.4).moved(x, 0, 13) for x in (-1.2, 1.2))
    quiver = (cylinder(2.2, 13, TIMBER, 6) + flights).turned(roll=-32).moved(2, 6.4, 10)
    return _Parts(
        BROWN_SKIN,
        paint,
        merge([_legs(BONE, TIMBER), _tunic(paint), _on_the_chest(colour), quiver]),
        hair + hat.turned(pitch=-10).moved(0, 0.4, 3.7),
        arrow.turned(roll=-16),
        bow.turned(pitch=-24).moved(1, -1, 1.5),
    )


def _barbarian(colour: Colour) -> _Parts:
    paint = PAINTS[colour]
    chest = lathe([(5.6, 11), (6.8, 16), (6, 19.5), (2, 21.5)], TANNED, 10).scaled(1.12, 0.9, 1)
    mantle = both_sides(lump(7.6, 8.6, 4.6, paint, 6).moved(5.4, 0.6, 17.4))
    helmet = lathe([(6.3, 3.4), (4.8, 6.2), (0, 7.6)], paint, 10)
    rim = lathe([(6.4, 2.3), (6.7, 3), (6.2, 3.9)], GOLD, 10)
    horn = tube([(4.6, 0, 4.4), (8.4, 0, 5.6), (10, 0, 9), (9, 0, 13)], [2, 1.8, 1.2, 0], BONE, 5)
    whiskers = [(0.3, -5.8, -1.5), (3, -5.2, -2), (4.2, -4.4, -4.6), (4, -4.4, -7.4)]
    mane = ball(6.1, GINGER, 8).moved(0, 1.5, -0.3)
    sides = both_sides(horn + tube(whiskers, [0.7, 1.2, 1.1, 0], GINGER, 4))
    bit = prism([(0, -1.3), (4, -4), (5.4, 0), (4, 4), (0, 1.3)], 1, STEEL).turned(pitch=90)
    axe = rod((0, 0, -6), (0, 0, 13), 1, TIMBER) + both_sides(bit).moved(0, 0.5, 9)
    return _Parts(
        TANNED,
        TANNED,
        merge([_legs(TANNED, TIMBER), chest, _kilt(paint), mantle, _on_the_chest(colour)]),
        merge([mane, helmet, rim, sides]),
        axe.turned(pitch=14, roll=-22),
        merge([]),
    )


_CARVERS: dict[Calling, Callable[[Colour], _Parts]] = {
    Calling.KNIGHT: _knight,
    Calling.WIZARD: _wizard,
    Calling.ARCHER: _archer,
    Calling.BARBARIAN: _barbarian,
}
