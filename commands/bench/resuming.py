"""Whether tall, leaning stacks come through a save as they were."""

import math
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

from bots.implosion.driver import play_move
from match.catalogue import Game
from match.implosion.game import ImplosionMatch
from match.record import encode, read_match, to_document
from match.setup import Level, setup_for
from physics.implosion.judge import STACKS
from physics.seats.table import SeatedTable

_TALL = 12


@dataclass
class Resumed:
    positions: int
    scores_changed: int = 0
    fell: int = 0
    furthest_mm: float = 0.0


def resume_tall_stacks(positions: int, seed: int) -> Resumed:
    """A resumed stack is asleep and can't move, so each is woken and left to settle again."""
    figures = Resumed(positions)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        for match in islice(_tall_positions(seed), positions):
            path.write_bytes(encode(to_document(match)))
            resumed = read_match(path)
            assert isinstance(resumed, ImplosionMatch)
            table = SeatedTable(resumed.position, STACKS)
            for column in table.columns:
                table.wake([column[0]])
            table.let_go()
            table.run_to_rest()
            before, after = match.position.poses, table.position.poses
            figures.scores_changed += resumed.scores != match.scores
            figures.fell += bool(table.fallen)
            moves_mm = (math.dist(pose[:3], before[piece][:3]) for piece, pose in after.items())
            figures.furthest_mm = max(figures.furthest_mm, *moves_mm)
    return figures


def _tall_positions(seed: int) -> Iterator[ImplosionMatch]:
    for game_seed in count(seed):
        match = ImplosionMatch(setup_for(Game.IMPLOSION, ["bot:normal"] * 2, game_seed))
        while not match.is_over:
            play_move(match, Level.NORMAL)
            if len(match.moves[-1].stacks[match.moves[-1].seat]) >= _TALL:
                yield match
