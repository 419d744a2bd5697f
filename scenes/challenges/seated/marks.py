"""Draws the goal of a challenge at an IMPlosion table, and where each flicked cube stopped."""

from panda3d.core import NodePath

from assets.mesh import Mesh, merge
from assets.palette import DUSK, GOLD, WHITE
from assets.solids import box, cylinder, ring
from match.implosion.challenges.attempt import Attempt
from match.implosion.challenges.challenge import Handed, Measure, SeatedChallenge
from match.implosion.practice import PLAYER
from physics.pieces.forms import CUBE_MM
from physics.pieces.geometry import top_mm
from physics.pieces.sizes import IMP_MM, TABLE_RADIUS_MM
from physics.seats.table import Position
from physics.world import Vector
from scenes.challenges import signs
from scenes.engine.looks import decal

_ABOVE_MM = 8.0
_TO_FELL = (Measure.MOVES, Measure.TOWERS, Measure.FELLED, Measure.LEFT_STANDING)


class SeatedMarks:
    def __init__(self, parent: NodePath, challenge: SeatedChallenge) -> None:
        if meshes := goal_meshes(challenge):
            decal(merge(meshes).node(parent), 2)
        self._changing = decal(parent.attach_new_node("marks"), 3)

    def follow(self, attempt: Attempt) -> None:
        challenge = attempt.challenge
        self._changing.get_children().detach()
        meshes = [*map(signs.outlined, arrows(challenge, attempt.position))]
        if challenge.measure in (Measure.FROM_SPOT, Measure.FROM_EDGE):
            dot = ring(0, 7, DUSK) + ring(0, 5, WHITE)
            meshes += [dot.moved(x, y, 0.2) for x, y in attempt.stops]
        if meshes:
            merge(meshes).node(self._changing)


def arrows(challenge: SeatedChallenge, position: Position) -> list[Mesh]:
    """Over each tower that has still to come down."""
    seats = challenge.targets if challenge.measure in _TO_FELL else []
    tops = (_top(position, seat) for seat in seats if position.stacks[seat])
    return [signs.arrow().moved(x, y, z + _ABOVE_MM) for x, y, z in tops]


def goal_meshes(challenge: SeatedChallenge) -> list[Mesh]:
    opening, marks = challenge.opening(), challenge.stars
    x, y, z = _top(opening, PLAYER)
    imp, cubes = opening.imp_pose(PLAYER)[:2], challenge.pieces.count(Handed.CUBE)
    painted = zip(marks, signs.STAR_PAINTS, strict=True)
    match challenge.measure:
        case Measure.FROM_SPOT:
            return signs.bands(challenge.spot, marks)
        case Measure.FROM_EDGE:
            radii = [TABLE_RADIUS_MM - mark for mark in marks]
            return signs.bands((0, 0), radii, TABLE_RADIUS_MM)
        case Measure.STACKED:
            heights = [z + (min(mark, cubes) - 0.25) * CUBE_MM for mark in marks]
            return signs.height_lines((x, y), 1.6 * CUBE_MM, heights)
        case Measure.OFF_CENTRE | Measure.BALANCE:
            return [cylinder(0.35, (cubes + 1) * CUBE_MM, GOLD, 6).moved(*imp, z)]
        case Measure.ZIGZAG:
            ghost = box((CUBE_MM,) * 3, (*WHITE, 46))
            steps = [(n % 2 * marks[0], z + (n + 0.5) * CUBE_MM) for n in range(1, cubes + 1)]
            return [ghost.moved(x + aside, y, height - CUBE_MM) for aside, height in steps]
        case Measure.OVERHANG:
            # A cube's side reaches the line when its middle is far enough out.
            wire = cylinder(0.3, (cubes + 1) * CUBE_MM, WHITE, 6)
            return [
                wire.painted(paint).moved(imp[0] + side * (mark + CUBE_MM / 2), imp[1], z)
                for mark, paint in painted
                for side in (-1, 1)
            ]
        case Measure.PUSHED:
            feet = [opening.imp_pose(seat)[:2] for seat in challenge.targets]
            return [
                signs.hoop(foot, IMP_MM[0] / 2 + mark, 0.3, paint, 0.5)
                for mark, paint in painted
                for foot in feet
            ]
    return []


def _top(position: Position, seat: int) -> Vector:
    piece = position.columns[seat][-1]
    pose = position.poses[piece]
    return pose.x, pose.y, top_mm(piece.kind, pose)
