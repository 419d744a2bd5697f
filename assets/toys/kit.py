"""The meshes of the machine kit, made from the same parts as its colliders."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from assets.mesh import Mesh, floats, merge
from assets.palette import WHITE
from assets.solids import UP, box, lathe, polygon, sphere, tube
from assets.toys.paintwork import Metal, Print, metal_spot, on_sheet
from match.setup import Colour
from physics.pieces.builds import Part, Stuff
from physics.pieces.kit import BELL_PROFILE, BUILDS, HINGES
from physics.pieces.track import TURNS_DEG
from rules.events import Kind

_BEVEL_MM = 0.6
_GRAIN_MM = 110.0


def kit_mesh(kind: Kind, colour: Colour | None) -> Mesh:
    build = BUILDS[kind]
    parts = (_bell(colour),) if kind is Kind.BELL else _parts(kind, colour)
    return merge([*parts, *_fittings(kind)]).moved(*build.origin_mm)


def steel_ball(radius_mm: float) -> Mesh:
    """It mirrors a bright room above and a dark table below."""
    mesh = sphere(radius_mm, WHITE, 20)
    return _of_metal(mesh.shaded(0.8 + 0.3 * np.cos(3 * mesh.normals[:, 2])), Metal.STEEL)


def _parts(kind: Kind, colour: Colour | None) -> Iterator[Mesh]:
    for number, part in enumerate(BUILDS[kind].parts):
        if part.stuff is Stuff.SOLE:
            continue
        mesh = _shape(part)
        # It is left bare, so that a ball shows on it.
        is_floor = kind in TURNS_DEG and not part.block and number % 3 == 0
        if part.stuff is Stuff.STEEL and kind is not Kind.GATE_ARM:
            yield _of_metal(mesh, Metal.STEEL)
        elif part.ball or kind is Kind.GATE_ARM:
            yield _of_metal(mesh, Metal.ENAMEL)
        else:
            yield _of_wood(mesh, None if is_floor else colour)


def _shape(part: Part) -> Mesh:
    if part.ball:
        return sphere(part.ball[1], WHITE, 16).moved(*part.ball[0])
    if block := part.block:
        bevel_mm = min(_BEVEL_MM, min(block.size_mm) / 4)
        return box(block.size_mm, WHITE, bevel_mm).turned(block.yaw_deg).moved(*block.centre_mm)
    rings = (ring for _normal, _offset, ring in part.solid.sides)
    fans = [(ring[0], ring[n], ring[n + 1]) for ring in rings for n in range(1, len(ring) - 1)]
    return Mesh.of(part.solid.corners, UP, fans, WHITE).faceted()


def _bell(colour: Colour | None) -> Mesh:
    (radius, _), (_, waist), *_, (knob, top) = BELL_PROFILE
    foot = lathe([(0, 0), (radius, 0), (radius, 0), (radius, 4), (radius, 4), (0, 4)], WHITE, 24)
    turns = np.linspace(0, np.pi / 2, 8)
    dome = [(radius * np.cos(turn), waist + (top - waist - 3) * np.sin(turn)) for turn in turns]
    brass = lathe([(radius - 2, 4), (radius, 6), *dome], WHITE, 24)
    button = sphere(knob, WHITE, 10).moved(z=top - knob)
    return merge([_of_wood(foot, colour), _of_metal(brass, Metal.BRASS), _of_wood(button, colour)])


def _fittings(kind: Kind) -> Iterator[Mesh]:
    """A frame's axle; and a popper's spring, and the arrow that shows which way it throws."""
    if hinge := HINGES.get(kind):
        half_mm = {Kind.GATE: 9.0, Kind.FINGER: 10.0, Kind.SWING: 28.0}.get(kind, 19.0)
        pivot, axis = floats(hinge.pivot_mm), floats(hinge.axis)
        ends = [pivot - axis * half_mm, pivot + axis * half_mm * (0.3 if kind is Kind.GATE else 1)]
        caps = (sphere(1.9, WHITE, 8).moved(*end) for end in ends)
        yield _of_metal(merge([tube(ends, 1.3), *caps]), Metal.BRASS)
    if kind is Kind.POPPER_ARM:
        arrow = [(-3, -3), (8, -3), (8, -9), (22, 0), (8, 9), (8, 3), (-3, 3)]
        yield _of_metal(polygon(arrow).moved(z=7.1), Metal.ENAMEL)
    if kind is Kind.POPPER:
        turns = np.linspace(-6, 6, 73) * np.pi
        coil = np.column_stack([30.5 + 3 * np.cos(turns), turns * 0.62, 6.5 + 3 * np.sin(turns)])
        yield _of_metal(tube(coil, 0.8, WHITE, 4), Metal.BRASS)


def _of_metal(mesh: Mesh, metal: Metal) -> Mesh:
    return replace(mesh, uvs=np.broadcast_to(floats(metal_spot(metal)), mesh.uvs.shape))


def _of_wood(mesh: Mesh, colour: Colour | None) -> Mesh:
    x, y, z = mesh.points.T
    uvs = np.clip(np.column_stack([x, 2 * y + z]) / _GRAIN_MM + 0.5, 0, 1)
    return replace(mesh, uvs=on_sheet(floats(uvs), Print.GRAIN, colour))
