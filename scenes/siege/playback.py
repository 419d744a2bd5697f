"""A whole game of Imp Siege, for the replay viewer."""

from assets.language import _
from match.siege.game import SiegeMatch
from match.siege.moves import SiegeMove
from match.table.moves import Act
from scenes.engine.scene import Scene
from scenes.siege import words
from scenes.siege.aids import draw_yards
from scenes.table.playback import TablePlayback


class SiegePlayback(TablePlayback):
    _match: SiegeMatch

    def __init__(self, scene: Scene, match: SiegeMatch) -> None:
        def verdict(move: SiegeMove) -> str:
            return words.verdict(match, match.moves.index(move))

        super().__init__(scene, match, verdict)
        draw_yards(scene.root, match)

    def _doing(self, index: int) -> str:
        move, after = self._match.moves[index], self._match.moments[index + 1].state
        if move.hand.act is Act.LIFT:
            return _("{name} takes the top off")
        is_wall = move.hand.piece in after.walls[move.seat]
        return _("{name} builds a wall") if is_wall else super()._doing(index)
