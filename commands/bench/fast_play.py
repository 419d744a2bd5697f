"""Tables that a model child has left, by doing things without waiting: do they open at rest?"""

import math
import tempfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from match.toybox.box import ToyBox
from match.toybox.player import ToyPlayer
from match.toybox.rows import row_along
from match.toybox.saved import SavedTable, encode_table, read_table
from match.toybox.survey import Stance
from physics.pieces.forms import FORMS
from physics.pieces.geometry import way_mm
from physics.pieces.kit import BUILDS
from physics.pieces.layout import Placed
from physics.pieces.plane import Point, turned
from rules.errors import IllegalMoveError
from rules.events import Kind

_KINDS = [kind for kind in FORMS if kind not in (Kind.CARD, Kind.SCREEN, Kind.STEEL_BALL, *BUILDS)]
_DEEDS = 24
# Small enough that most pieces land on others.
_PLAY_MM = 70.0


@dataclass(frozen=True)
class Reopened:
    """A table opens asleep, as it was left. It is also tried as one that was typed in would be."""

    tables: int
    furthest_mm: float
    tried_moved_1_mm: int
    tried_furthest_mm: float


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
    opened_mm, tried_mm = [], []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.json")
        for box in map(played, range(seed, seed + count)):
            path.write_bytes(encode_table(SavedTable.of(box.poses, box.knockdowns, "")))
            table = read_table(path).value
            opened_mm.append(furthest_on_opening_mm(table))
            tried_mm.append(furthest_on_opening_mm(replace(table, at_rest=None)))
    return Reopened(count, max(opened_mm), sum(mm >= 1 for mm in tried_mm), max(tried_mm))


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
        player.set_down(tuple(Placed(stance.kind, pose) for pose in row))
    elif roll < 0.9:
        aim = player.aim(chance.choice(list(box.poses)))
        aim.pull(chance.uniform(0, 360), chance.uniform(0.1, 0.6))
        player.flick(aim)
    else:
        player.take_away(chance.choice(list(box.poses)))
