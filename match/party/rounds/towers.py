"""Sky high and Quake: stack what you are given, and stand your imp on top."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from match.party.round import Round, height_of_imp_mm
from physics.engine.quake import Quake
from physics.table.table import Table
from rules.events import Kind
from rules.party.terms import RoundKind

# Of the three quakes, as shares of gravity.
STRENGTHS = (0.12, 0.15, 0.185)


class SkyHigh(Round):
    kind = RoundKind.SKY_HIGH
    pieces: ClassVar[Sequence[Kind]] = (
        *(Kind.BRICK, Kind.DOMINO, Kind.PLANK, Kind.STONE, Kind.BRICK, Kind.PLANK, Kind.CUBE),
        *(Kind.PLANK, Kind.DOMINO, Kind.PLANK, Kind.STONE, Kind.PLANK, Kind.PLANK, Kind.DISC),
    )

    def marks(self, table: Table) -> list[float]:
        return [height_of_imp_mm(table, seat) for seat in range(self.seats)]


class Earthquake(SkyHigh):
    kind = RoundKind.QUAKE
    pieces = (
        *(Kind.STONE, Kind.BRICK, Kind.PLANK, Kind.PLANK, Kind.STONE, Kind.PLANK),
        *(Kind.DOMINO, Kind.PLANK, Kind.PLANK, Kind.DOMINO, Kind.PLANK, Kind.PLANK),
    )
    quake: Quake

    def __init__(self, seats: int, chance: Random, sharers: int = 1) -> None:
        super().__init__(seats, chance, sharers)
        self.quake = Quake(chance.choice(STRENGTHS))
