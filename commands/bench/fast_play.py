"""Tables that a model child has left, by doing things without waiting: do they open at rest?"""

import math
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from match.toybox.box import ToyBox
from match.toybox.player import ToyPlayer
from match.toybox.rows import row_along
from match.toybox.saved import SavedTable
from match.toybox.survey import Stance
from physics.pieces.forms import FORMS
from physics.pieces.geometry import way_mm
from physics.pieces.plane import Point, turned
from rules.errors import IllegalMoveError
from rules.events import Kind

_KINDS = [kind for kind in FORMS if kind not in (Kind.CARD, Kind.SCREEN)]
_DEEDS = 24
# Small enough that most pieces land on others.
_PLAY_MM = 70.0


@dataclass(frozen=True)
class Reopened:
    tables: int
    moved_1_mm: int
    furthest_mm: float


def played(seed: int) -> ToyBox:
    chance = Random(seed)
    player = ToyPlayer(box := ToyBox())
    for _ in range(_DEEDS):
        with suppress(IllegalMoveError):
            _do_something(player, chance)
        for _ in range(chance.choice((1, 5, 15, 40))):
            box.tick()
    box.run_to_rest()
    return box


def furthest_on_opening_mm(table: SavedTable) -> float:
    """Of any part of any piece."""
    box = table.opened()
    before = dict(box.poses)
    box.run_to_rest()
    after = box.table.cleared | box.table.poses
    return max((way_mm(p.kind, pose, after[p]) for p, pose in before.items()), default=0)


def reopen(count: int, seed: int) -> Reopened:
    boxes = map(played, range(seed, seed + count))
    tables = (SavedTable.of(box.poses, box.knockdowns, "") for box in boxes)
    moves_mm = list(map(furthest_on_opening_mm, tables))
    return Reopened(count, sum(mm >= 1 for mm in moves_mm), max(moves_mm))


def _do_something(player: ToyPlayer, chance: Random) -> None:
    def somewhere() -> Point:
        return turned((_PLAY_MM * math.sqrt(chance.random()), 0), chance.uniform(0, 360))

    player.finish_setting()
    box, roll = player.box, chance.random()
    stance = Stance(chance.choice(_KINDS), chance.uniform(0, 360), chance.choice((0, 0, 1, 2)))
    if roll < 0.65 or not box.poses:
        player.lower(stance, 0, somewhere())
        player.open_hand()
    elif roll < 0.78:
        row = row_along(box.survey, stance, [somewhere(), somewhere()], player.room)
        player.lay_row(stance.kind, 0, row)
    elif roll < 0.9:
        aim = player.aim(chance.choice(list(box.poses)))
        aim.pull(chance.uniform(0, 360), chance.uniform(0.1, 0.6))
        player.flick(aim)
    else:
        player.take_away(chance.choice(list(box.poses)))
