"""What comes in the box, what things cost, and the options that a table may agree on."""

from dataclasses import dataclass
from enum import StrEnum

GOBLINS = 20
GUARDS = 3
# Goblins in a garrison, and in a hired stack.
BAND = 2
# How many tokens the bag holds of worth 0, 1 and 2.
FULL_BAG = (40, 50, 10)
HOARD = 5
BRIBE_PRICE = 1
HIRE_PRICE = 2
# With `flick_to_fight`, in one fight.
MOST_GUARDS_BEATEN = 2
STANDOFF_WARNING_ROUNDS = 3


class Blocking(StrEnum):
    ALL = "all"
    PLUNDER = "plunder"


@dataclass(frozen=True)
class Options:
    goblins_block: Blocking = Blocking.ALL
    guards_flee: bool = False
    kills_count: bool = False
    keep_drawing: bool = False
    flick_to_fight: bool = False


USUAL_OPTIONS = Options()
