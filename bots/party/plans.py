"""Where a bot means to put its piece or its aim, in each round. Each has a safe way and a bold."""

import math
from itertools import chain, pairwise
from random import Random
from typing import NamedTuple

from bots.table.skill import Skill
from match.party.round import FIRST_MISSILE, Poses, Round
from match.party.rounds.castles import IMPS_MM, Castles
from match.party.rounds.curling import RINK_MM, SPOTS_MM, Curling
from match.party.rounds.domino_dash import DominoDash
from match.party.rounds.long_reach import LongReach
from match.party.rounds.together import Together
from match.toybox.survey import Survey, reach_mm
from physics.pieces.forms import GRAMS, SIZE_MM
from physics.pieces.geometry import top_mm
from physics.pieces.plane import Point, outline_round
from physics.world import Pose
from rules.events import Kind, Piece

_MOST_CORRECTION_MM = 4.0
# For a safe and a bold player: what a reach keeps in hand, and how wide a line goes of the pillar.
_MARGINS_MM, _BERTHS_MM = (4.0, 1.0), (33.0, 26.0)
_ELBOW_MM = 3.0
_DISC_MM, _PUSH_MM = SIZE_MM[Kind.DISC][0], 60.0


class Sight(NamedTuple):
    """What anybody can see, and what kind of player is looking."""

    piece: Piece
    # Of all that isn't in a hand.
    poses: Poses
    skill: Skill
    is_bold: bool
    chance: Random

    @property
    def own(self) -> dict[Piece, Pose]:
        return {
            piece: pose for piece, pose in self.poses.items() if piece.owner == self.piece.owner
        }


class Intent(NamedTuple):
    point: Point
    on_end: bool = False


def intent(round_: Round, sight: Sight) -> Intent:
    match round_:
        case LongReach():
            return _reach(round_, sight)
        case Castles():
            return (
                _wall(round_, sight)
                if sight.piece.number < FIRST_MISSILE
                else _throw(round_, sight)
            )
        case Curling():
            return _curl(round_, sight)
        case DominoDash():
            return _domino(round_, sight)
        case Together():
            return _share(round_, sight)
    return _tower(round_, sight)


def _top_of(poses: Poses) -> Piece | None:
    return max(poses, key=lambda piece: top_mm(piece.kind, poses[piece]), default=None)


def _upright_x(column: Poses, sight: Sight) -> float:
    """From the middle of the top piece, part of the way back to over the foot."""
    top, foot = column[_top_of(column) or sight.piece], min(column.values(), key=lambda at: at.z)
    back_mm = min(max(foot.x - top.x, -_MOST_CORRECTION_MM), _MOST_CORRECTION_MM)
    return top.x + sight.skill.lean_correction * back_mm


def _tower(round_: Round, sight: Sight) -> Intent:
    own, yard = sight.own, round_.yard(sight.piece.owner)
    if not (top := _top_of(own)):
        return Intent((yard.x, yard.y), sight.is_bold)
    column = {piece: pose for piece, pose in own.items() if abs(pose.x - own[top].x) < 16}
    return Intent((_upright_x(column, sight), yard.y), sight.is_bold)


def _reach(round_: LongReach, sight: Sight) -> Intent:
    """Weights go on the tail of a plank, and all else as far out as every plank below allows."""
    own, kind, edge_mm = sight.own, sight.piece.kind, round_.edge_mm(sight.piece.owner)
    planks = sorted((pose for p, pose in own.items() if p.kind is Kind.PLANK), key=lambda at: at.z)
    half_mm, margin_mm = SIZE_MM[Kind.PLANK][0] / 2, _MARGINS_MM[sight.is_bold]
    if kind not in (Kind.PLANK, Kind.IMP):
        tail_mm = planks[-(kind is Kind.STONE)].x - half_mm if planks else edge_mm - 30
        return Intent((tail_mm + SIZE_MM[Kind.STONE][0] / 2 + 1, 0))
    furthest_mm = planks[-1].x + half_mm - margin_mm if planks else edge_mm - margin_mm
    for pivot_mm, plank in zip((edge_mm, *(at.x + half_mm for at in planks)), planks, strict=False):
        load = (p for p, at in own.items() if at.z >= plank.z and at.x > plank.x - half_mm)
        spare = sum(GRAMS[p.kind] * (pivot_mm - margin_mm - own[p].x) for p in load)
        furthest_mm = min(furthest_mm, pivot_mm - margin_mm + spare / GRAMS[kind])
    return Intent((furthest_mm, 0))


def _wall(round_: Castles, sight: Sight) -> Intent:
    """As low as it will surely stand, and best of all in front of an imp."""
    yard, survey = round_.yard(sight.piece.owner), Survey(sight.own)
    stance = round_.stances(sight.piece.kind)[-1 if sight.is_bold else 0]
    reach = int(yard.half_width_mm - reach_mm(stance.outline((0, 0)), (1, 0))) - 2

    def floor_mm(x: float) -> float:
        sides = (stance.outline((yard.x + x + side, yard.y)) for side in (-_ELBOW_MM, _ELBOW_MM))
        return survey.floor_mm(outline_round(chain(*sides)))

    def cost(x: float) -> float:
        return floor_mm(x) + min(abs(x - imp_x) for imp_x in IMPS_MM)

    for x in (xs := sorted(range(-reach, reach + 1, 6), key=cost)):
        poses = (stance.pose((yard.x + x + side, yard.y), floor_mm(x)) for side in (-3, 3))
        if not floor_mm(x) or all(survey.carriers(stance.kind, pose) for pose in poses):
            return Intent((yard.x + x, yard.y), sight.is_bold)
    return Intent((yard.x + xs[0], yard.y), sight.is_bold)


def _throw(round_: Castles, sight: Sight) -> Intent:
    """Straight at an imp's head; or at the wall between two, to bring it down on both."""
    victim = round_.victim(sight.piece.owner, sight.piece.number - FIRST_MISSILE)
    xs = sorted(sight.poses[imp].x for imp in round_.standing(sight.poses, victim))
    pairs = [(a + b) / 2 for a, b in pairwise(xs) if b - a < 50 and sight.is_bold]
    return Intent((sight.chance.choice(pairs or xs or [round_.yard(victim).x]), 24))


def _curl(round_: Curling, sight: Sight) -> Intent:
    """To the middle, allowing for what it must push; or as hard as it can at the best rival."""
    spot = complex(*round_.spot(sight.piece.owner))
    discs = {p: complex(at.x, at.y) for p, at in sight.poses.items() if p.kind is Kind.DISC}
    rivals = [at for piece, at in discs.items() if piece.owner != sight.piece.owner]
    if sight.is_bold and rivals:
        way = min(rivals, key=abs) - spot
        mark = spot + way / abs(way) * (SPOTS_MM + RINK_MM)
    else:
        seen = (at / spot * SPOTS_MM for at in discs.values())
        in_the_way = sum(at.real > 0 and abs(at.imag) < _DISC_MM for at in seen)
        mark = -spot / SPOTS_MM * _PUSH_MM * in_the_way
    return Intent((mark.real, mark.imag))


def _domino(round_: DominoDash, sight: Sight) -> Intent:
    """Evenly, along a bow."""
    along = 2 * sight.piece.number / (len(round_.handed) + 1) - 1
    bow_mm = round_.pillar_x_mm - math.copysign(_BERTHS_MM[sight.is_bold], round_.pillar_x_mm)
    x = round_.yard(sight.piece.owner).x + bow_mm * math.cos(along * math.pi / 2)
    return Intent((x, along * (round_.half_length_mm - 2) - 2))


def _share(round_: Together, sight: Sight) -> Intent:
    """Two to a footing. Whoever has one alone is helped, once the others' are up to the line."""
    seat, footings_mm = sight.piece.owner, round_.footings_mm
    columns = [
        {
            p: pose
            for p, pose in sight.poses.items()
            if abs(pose.x - x) < 22 and p.kind is not Kind.IMP
        }
        for x in footings_mm
    ]
    tops_mm = [max((top_mm(p.kind, at) for p, at in each.items()), default=0) for each in columns]
    place = seat // 2
    if sight.piece.kind is not Kind.IMP and tops_mm[place] >= round_.line_mm:
        place = tops_mm.index(min(tops_mm))
    x = _upright_x(columns[place], sight) if columns[place] else footings_mm[place]
    return Intent((x + (11 * (-1) ** (seat + 1) if sight.piece.kind is Kind.IMP else 0), 0))
