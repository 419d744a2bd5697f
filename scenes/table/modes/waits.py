"""The table's clock stands still, while pieces are carried or the camera moves."""

from match.table.session import Played
from scenes.engine.tweens import Tweens
from scenes.play.modes import Done, Waiting
from scenes.table.modes.table_mode import TableMode


class Pausing(Waiting, TableMode):
    is_passing = True


class TurningCard(Pausing):
    """Until its face can be seen, this shows nobody's go."""

    turns_card = True


class Showing(Pausing):
    """A move has been judged, and its pieces are carried home."""

    def __init__(self, played: Played, tweens: Tweens, done: Done) -> None:
        super().__init__(played.move.seat, tweens, done)
        self.judged = played
