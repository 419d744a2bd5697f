"""What the table reports to the rules. This is all of `rules` that `physics` may import."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    CUBE = "cube"
    CARD = "card"
    IMP = "imp"
    SCREEN = "screen"
    BRICK = "brick"
    PLANK = "plank"
    DOMINO = "domino"
    DISC = "disc"
    ROOF = "roof"
    BALL = "ball"
    STONE = "stone"
    WEDGE = "wedge"
    TRACK = "track"
    LEFT_BEND = "left-bend"
    RIGHT_BEND = "right-bend"
    STEEL_BALL = "steel-ball"
    BELL = "bell"
    # Each of these is a frame, and the arm that is hinged to it.
    GATE = "gate"
    GATE_ARM = "gate-arm"
    FINGER = "finger"
    FINGER_ARM = "finger-arm"
    SEE_SAW = "see-saw"
    SEE_SAW_ARM = "see-saw-arm"
    SWING = "swing"
    SWING_ARM = "swing-arm"
    POPPER = "popper"
    POPPER_ARM = "popper-arm"


class Piece(NamedTuple):
    kind: Kind
    owner: int
    number: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.number} of seat {self.owner}"


# For each seat, what its imp carries, bottom first.
Stacks = tuple[tuple[Piece, ...], ...]


@dataclass(frozen=True)
class Hit:
    """The flicked cube touched this piece."""

    piece: Piece


@dataclass(frozen=True)
class Fell:
    """This piece was in a stack, or was offered to one, and was taken away or stood up again."""

    piece: Piece


@dataclass(frozen=True)
class Settled:
    """The table is at rest, with these stacks. Always the last event of a move."""

    stacks: Stacks


Event = Hit | Fell | Settled
