"""Every colour of the art direction, and the shape that goes with each player's colour."""

import math

from match.setup import Colour

Rgb = tuple[int, int, int]
Rgba = tuple[int, int, int, int]
Paint = Rgb | Rgba
Point = tuple[float, float]

PAPER: Rgb = (251, 241, 216)
PAPER_SHADE: Rgb = (238, 221, 184)
INK: Rgb = (56, 34, 24)
SOFT_INK: Rgb = (104, 74, 52)
WALNUT: Rgb = (58, 36, 27)
OAK: Rgb = (150, 100, 56)
MAPLE: Rgb = (240, 204, 142)
BIRCH: Rgb = (255, 232, 184)
GOLD: Rgb = (255, 200, 74)
BRICK: Rgb = (170, 46, 34)
MOSS: Rgb = (38, 106, 72)
WHITE: Rgb = (255, 255, 255)
DUSK: Rgb = (30, 20, 20)

# They differ in lightness as well as hue, so that they stay apart for colour-blind eyes.
PAINTS: dict[Colour, Rgb] = {
    Colour.RED: (224, 34, 30),
    Colour.BLUE: (52, 128, 232),
    Colour.YELLOW: (252, 204, 40),
    Colour.GREEN: (62, 178, 132),
    Colour.PURPLE: (92, 42, 130),
    Colour.WHITE: (244, 241, 234),
}


def blend(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def as_floats(paint: Paint) -> tuple[float, float, float, float]:
    """For Panda3D, which counts from 0 to 1."""
    red, green, blue, alpha = (*paint, 255)[:4]
    return red / 255, green / 255, blue / 255, alpha / 255


def luminance(paint: Rgb) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in as_floats(paint)[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first: Rgb, second: Rgb) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(paint: Rgb) -> Rgb:
    """The colour of a mark or of text that reads best on that paint."""
    return max(WHITE, DUSK, key=lambda ink: contrast(ink, paint))


def _arc(x: float, radius: float, from_deg: float, to_deg: float, count: int) -> list[Point]:
    angles = (math.radians(from_deg + (to_deg - from_deg) * n / count) for n in range(count))
    return [(x + radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def shape_outline(colour: Colour) -> list[Point]:
    """That colour's shape: anticlockwise, y up, about 1 from the middle to its edge."""
    match colour:
        case Colour.RED:  # heart
            turns = [-math.tau * n / 40 for n in range(40)]
            waves = ((1, 13), (2, -5), (3, -2), (4, -1))
            return [
                (math.sin(t) ** 3, 0.12 + sum(size * math.cos(n * t) for n, size in waves) / 16)
                for t in turns
            ]
        case Colour.BLUE:  # circle
            return _arc(0, 0.85, 0, 360, 40)
        case Colour.YELLOW:  # star
            tips, dips = _arc(0, 1.08, 90, 450, 5), _arc(0, 0.48, 126, 486, 5)
            return [(x, y - 0.08) for pair in zip(tips, dips, strict=True) for x, y in pair]
        case Colour.GREEN:  # triangle
            return [(x, y - 0.2) for x, y in _arc(0, 1.1, 90, 450, 3)]
        case Colour.PURPLE:  # moon
            return _arc(0.15, 0.95, 55, 305, 26) + _arc(0.695, 0.778, 270, 90, 18)
        case Colour.WHITE:  # cross
            arm = [(0.9, -0.32), (0.9, 0.32), (0.32, 0.32)]
            turned = [(-y, x) for x, y in arm]
            return [(sign * x, sign * y) for sign in (1, -1) for x, y in arm + turned]
