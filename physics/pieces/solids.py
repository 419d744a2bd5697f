"""Each piece as convex solids, about its centre of mass."""

from functools import cache

from physics.pieces.convex import Solid, ball, box, circle, joined
from physics.pieces.forms import BLOCKS, FORMS, Shape
from rules.events import Kind

_ROUND_SIDES = 24


@cache
def solids(kind: Kind) -> tuple[Solid, ...]:
    form = FORMS[kind]
    shape, (width, depth, height) = form.shape, form.size_mm
    if form.build:
        return tuple(part.solid.moved(form.build.origin_mm) for part in form.build.parts)
    if shape is Shape.CYLINDER:
        return (joined([circle(width / 2, z, _ROUND_SIDES) for z in (-height / 2, height / 2)]),)
    if shape is Shape.SPHERE:
        return (ball(width / 2),)
    if shape is Shape.PRISM:
        gable = ((-depth / 2, -height / 3), (depth / 2, -height / 3), (0.0, 2 * height / 3))
        return (joined([[(x, y, z) for y, z in gable] for x in (-width / 2, width / 2)]),)
    return tuple(map(box, BLOCKS[kind]))
