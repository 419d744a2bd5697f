"""Points and convex outlines seen from above, in plain floats: these run many times a tick."""

import math
from collections.abc import Iterable, Sequence

Point = tuple[float, float]
# Anticlockwise.
Outline = Sequence[Point]


def turned(point: Point, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return (point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos)


def moved(point: Point, way: Point, distance_mm: float) -> Point:
    """Along a unit vector."""
    return point[0] + way[0] * distance_mm, point[1] + way[1] * distance_mm


def heading_deg(start: Point, end: Point) -> float:
    """Panda3D's heading: 0 is along +y, and positive turns to the left."""
    return math.degrees(math.atan2(start[0] - end[0], end[1] - start[1]))


def overlap(first: Outline, second: Outline) -> Outline:
    """The part that two convex outlines share; empty if they share none."""
    kept = list(first)
    x0, y0 = second[-1] if second else (0.0, 0.0)
    for x1, y1 in second:
        along_x, along_y = x1 - x0, y1 - y0
        inside = [along_x * (y - y0) - along_y * (x - x0) for x, y in kept]
        x0, y0 = x1, y1
        if not inside or max(inside) < 0:
            return []
        if min(inside) >= 0:
            continue
        points, kept = kept, []
        for n, (x, y) in enumerate(points):
            before, now = inside[n - 1], inside[n]
            if (before < 0) != (now < 0):
                (px, py), part = points[n - 1], before / (before - now)
                kept.append((px + (x - px) * part, py + (y - py) * part))
            if now >= 0:
                kept.append((x, y))
    return kept


def depth_inside(outline: Outline, point: Point) -> tuple[float, Point]:
    """How far inside the nearest edge a point lies (negative: outside), and the way out there."""
    least, way_out = math.inf, (0.0, 0.0)
    for index, (x1, y1) in enumerate(outline):
        x0, y0 = outline[index - 1]
        length = math.hypot(x1 - x0, y1 - y0)
        # Clipping leaves specks of edges whose direction is only rounding error.
        if length > 1e-3:
            out_x, out_y = (y1 - y0) / length, (x0 - x1) / length
            depth = (x0 - point[0]) * out_x + (y0 - point[1]) * out_y
            if depth < least:
                least, way_out = depth, (out_x, out_y)
    return (least if math.isfinite(least) else -math.inf), way_out


def outline_round(points: Iterable[Point]) -> Outline:
    """The convex hull."""
    ordered = sorted(set(points))
    outline: list[Point] = []
    for side in (ordered, ordered[::-1]):
        chain: list[Point] = []
        for x, y in side:
            while len(chain) > 1:
                (x0, y0), (x1, y1) = chain[-2:]
                if (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) > 1e-6:
                    break
                chain.pop()
            chain.append((x, y))
        outline += chain[:-1]
    return outline or ordered


def within_circle(point: Point, centre: Point, radius_mm: float) -> Point:
    """That point, or the nearest that lies within the circle."""
    share = radius_mm / max(math.dist(point, centre), radius_mm)
    return centre[0] + (point[0] - centre[0]) * share, centre[1] + (point[1] - centre[1]) * share
