"""What an imp can wear. It is only drawn, and keeps clear of the head and the soles."""

import math
from collections.abc import Callable
from functools import cache

from assets.mesh import Mesh, merge
from assets.palette import GOLD, INK, PAPER, WHITE, Rgb
from assets.solids import box, cone, cylinder, emblem, lathe, prism, sphere, tube
from match.setup import Colour
from physics.pieces.sizes import IMP_MM
from rules.errors import translatable

# Each is modelled on an imp that stands on z = 0 and faces +y, with its belly at this height.
_BELLY_MM = 12.6
_NECK_MM = 16.0
_PINK: Rgb = (255, 160, 200)
_SKY: Rgb = (150, 220, 250)
_NIGHT: Rgb = (70, 50, 150)
_ORANGE: Rgb = (255, 140, 40)
_LEAF: Rgb = (120, 200, 70)
_STEEL: Rgb = (205, 212, 224)
_CERISE: Rgb = (236, 40, 140)
_TEAL: Rgb = (0, 140, 140)
_WINE: Rgb = (140, 24, 70)


def _hoop(radius_mm: float, thickness_mm: float, paints: tuple[Rgb, ...]) -> Mesh:
    """In eight stripes."""
    turns = [math.tau * n / 24 for n in range(4)]
    arc = [(radius_mm * math.cos(turn), radius_mm * math.sin(turn), 0) for turn in turns]
    return merge(tube(arc, thickness_mm, paints[n % len(paints)]).turned(45 * n) for n in range(8))


def _bow_tie() -> Mesh:
    wing = cone(4.6, 10, _CERISE, 12).scaled(1, 0.35, 1).moved(z=-10).turned(roll=90)
    bow = merge([wing, wing.turned(180), sphere(2, WHITE, 8)]).moved(0, 6.2, 12.6)
    return bow + _hoop(3.7, 0.6, (INK,)).moved(z=_NECK_MM)


def _cape() -> Mesh:
    outline = [(-15, 3.4), (-7, 5), (0, 3.4), (7, 5), (15, 3.4), (7, 16.6), (-7, 16.6)]
    cloth = prism(outline, 0.5, _NIGHT).turned(pitch=90)
    clasp = sphere(1.1, GOLD, 8).moved(0, 4.6, 15.9)
    lining = cloth.painted(GOLD).scaled(0.94, 1, 0.98).turned(180)
    collar = _hoop(4.1, 0.9, (_NIGHT,)).moved(z=_NECK_MM)
    return merge([cloth.moved(y=-5.3), lining.moved(y=-5.5), collar, clasp])


def _tutu() -> Mesh:
    frill = lathe([(4, 0), (9.4, -0.6), (9.4, 0.1), (4, 2)], _PINK, 14)
    over = frill.painted(WHITE).scaled(0.8, 0.8, 1).turned(13).moved(z=0.7)
    return (frill + over).faceted().moved(z=8)


def _scarf() -> Mesh:
    stripes = (
        box((2.2, 1, 4.2), (PAPER, _TEAL)[n % 2], 0.3)
        .turned(roll=30)
        .moved(3 + 1.85 * n, 5.4, 13.6 - 1.1 * n)
        for n in range(7)
    )
    return merge([_hoop(5, 2, (_TEAL, PAPER)).moved(z=14.8), *stripes])


def _wings() -> Mesh:
    upper = sphere(1, _SKY, 12).scaled(5.6, 0.4, 2.8).turned(roll=-14).moved(8.6, -4.6, 13.9)
    lower = sphere(1, _PINK, 12).scaled(4.2, 0.4, 2.2).turned(roll=28).moved(6.8, -4.8, 9.2)
    wing = merge([upper, lower, sphere(1, WHITE, 8).scaled(1.3, 0.6, 1.3).moved(10.8, -4.6, 14.4)])
    return wing + wing.scaled(-1, 1, 1)


def _swim_ring() -> Mesh:
    duck = [
        sphere(2.8, GOLD, 10),
        cone(1.3, 3, _ORANGE, 8).turned(roll=90).moved(2.2),
        sphere(0.6, INK, 6).moved(0.9, 2.4, 0.8),
    ]
    ring = _hoop(7.4, 2.8, (WHITE, _ORANGE))
    return (ring + merge(duck).moved(9.5, 3.5, 4)).moved(z=_BELLY_MM - 4)


def _medal() -> Mesh:
    ribbon = tube([(-3.4, 3, 16.6), (0, 6, 13), (3.4, 3, 16.6)], 0.8, _SKY)
    disc = (
        cylinder(5.4, 0.7, INK)
        + cylinder(4.8, 1, GOLD)
        + emblem(Colour.YELLOW, 3.6, _ORANGE).moved(z=1.1)
    ).turned(pitch=-90)
    return merge([_hoop(3.9, 0.7, (_SKY,)).moved(z=16.4), ribbon, disc.moved(0, 6.2, 9.6)])


def _garland() -> Mesh:
    petals = merge(sphere(0.9, WHITE, 6).moved(1.1).turned(72 * n) for n in range(5))
    flowers = (
        (petals.painted(paint) + sphere(0.8, GOLD, 6).moved(z=0.4))
        .scaled(1.7)
        .turned(pitch=-65)
        .moved(y=7.4)
        for paint in (_PINK, WHITE, _ORANGE) * 3
    )
    return merge(each.turned(40 * n) for n, each in enumerate(flowers)).moved(z=13.2)


def _dragon() -> Mesh:
    path = [(0, -4, 9), (3, -8, 6), (8, -8, 5.4), (12, -5, 7.5), (13.4, -3, 11.5)]
    spikes = (cone(1.2, 2.8, _ORANGE, 6).moved(x, y, z + 1) for x, y, z in path[1:])
    outline = [(3, 12), (6, 10.4), (7.6, 12.2), (10.6, 11.6), (11, 14), (14, 15), (8, 17.2)]
    wing = prism(outline, 0.5, _LEAF).turned(pitch=90).moved(y=-4.6)
    tail = tube(path, [2.6, 2.3, 1.9, 1.4, 0.7], _LEAF)
    return merge([tail, *spikes, wing, wing.scaled(-1, 1, 1)])


def _armour() -> Mesh:
    shield = [(0, -5), (3.8, -1.6), (3.8, 4), (-3.8, 4), (-3.8, -1.6)]
    cross = box((1.3, 7.4, 1.2), _ORANGE) + box((6.6, 1.3, 1.2), _ORANGE).moved(y=1)
    face = (prism(shield, 0.8, _STEEL) + cross.moved(z=0.6)).turned(pitch=90).turned(165)
    blade = [box((1.3, 0.5, 9), _STEEL).moved(z=5), box((4, 1, 0.9), GOLD), sphere(0.9, GOLD, 6)]
    sword = merge(blade).turned(roll=-28).moved(-7.4, 4, 8.5)
    return merge([face.moved(4.4, 6.4, 10.4), sword, _hoop(4.2, 1, (_STEEL,)).moved(z=15.8)])


def _rockets() -> Mesh:
    parts = [
        cylinder(2.2, 6, _STEEL, 10),
        cone(2.2, 3.2, _ORANGE, 10).moved(z=6),
        cone(1.7, 4.4, GOLD, 8).turned(roll=180),
    ]
    rocket = merge(parts).scaled(1.5, 1.5, 1).moved(11.4, -3, 8)
    return merge([rocket, rocket.scaled(-1, 1, 1), _hoop(5.6, 0.8, (INK,)).moved(z=11)])


def _robe() -> Mesh:
    fur = _hoop(4.9, 1.7, (WHITE, WHITE, WHITE, INK)).moved(z=15.4)
    cloth = lathe([(9.2, 4.6), (7.2, 10), (5.2, 15)], _WINE, 16)
    hem = _hoop(9.2, 1.1, (WHITE,)).moved(z=4.8)
    buttons = (sphere(1, GOLD, 8).moved(0, y, z) for y, z in ((6.3, 12.6), (7.5, 9.8), (8.5, 7.2)))
    return merge([cloth, fur, hem, *buttons])


_MAKERS: dict[str, tuple[str, Callable[[], Mesh]]] = {
    "cape": (translatable("Cape"), _cape),
    "tutu": (translatable("Tutu"), _tutu),
    "bow-tie": (translatable("Bow tie"), _bow_tie),
    "wings": (translatable("Wings"), _wings),
    "scarf": (translatable("Scarf"), _scarf),
    "swim-ring": (translatable("Swim ring"), _swim_ring),
    "medal": (translatable("Medal"), _medal),
    "garland": (translatable("Flowers"), _garland),
    "armour": (translatable("Knight"), _armour),
    "dragon": (translatable("Dragon"), _dragon),
    "rockets": (translatable("Rockets"), _rockets),
    "robe": (translatable("Royal robe"), _robe),
}
# The others are everybody's.
STARS_TO_WIN = {"medal": 5, "garland": 15, "armour": 30, "dragon": 50, "rockets": 75, "robe": 100}
# Their titles, by the name that is saved.
OUTFITS = {name: title for name, (title, _make) in _MAKERS.items()}


def outfits_for(stars: int) -> list[str]:
    return [name for name in OUTFITS if STARS_TO_WIN.get(name, 0) <= stars]


@cache
def outfit(name: str) -> Mesh | None:
    """On an imp that stands on its head, as the figure does. An unknown one isn't worn."""
    if name not in _MAKERS:
        return None
    return _MAKERS[name][1]().moved(z=-IMP_MM[2] / 2).turned(roll=180)
