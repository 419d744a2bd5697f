"""IMPlosion's table, on which each stack is one column."""

from collections.abc import Mapping, Sequence
from functools import cache

from physics.implosion.judge import standing_column
from physics.table.rest import RestWatch
from physics.table.seated import TOUCHING_MM, Position, SeatedTable
from physics.table.simulation import Simulation
from physics.world import Block, Pose
from rules.events import Kind, Piece


class Table(SeatedTable):
    def __init__(
        self,
        position: Position,
        furniture: Sequence[Block] = (),
        *,
        merging: bool = True,
        moved_screens: Mapping[Piece, Pose] | None = None,
    ) -> None:
        """`moved_screens` belong at those poses, and not behind their imps."""
        screens = [(Piece(Kind.SCREEN, seat),) for seat in range(len(position.columns))]
        groups = [group for group in (*position.columns, *screens) if group]
        super().__init__(position, Simulation(position.poses, groups, furniture, merging=merging))
        self._moved_screens = moved_screens or {}
        self._watch = RestWatch(self.simulation)

    def awake_columns(self) -> list[tuple[Piece, ...]]:
        return [column for seat in self._awake_seats() if (column := self.standing(seat))]

    def standing(self, seat: int) -> tuple[Piece, ...]:
        mark = self.start.place(seat).point()
        return standing_column(
            self.columns[seat], self.simulation.poses, mark, self._leans_on_screen
        )

    def _offer(self, piece: Piece) -> None:
        self.columns[piece.owner] += (piece,)
        self.simulation.expect_column(self.columns[piece.owner])

    def _set_going(self) -> None:
        super()._set_going()
        self._watch = RestWatch(self.simulation)

    def _move_on(self) -> None:
        self.simulation.tick()
        standing = cache(self.awake_columns)
        if self._watch.at_rest(standing):
            if standing() != [self.columns[seat] for seat in self._awake_seats()]:
                self._let_lie()
            else:
                self._finish()

    def _take_away_the_fallen(self) -> None:
        standing = {seat: self.standing(seat) for seat in self._awake_seats()}
        self._remove_missile()
        for seat, column in standing.items():
            for piece in self.columns[seat]:
                if piece not in column:
                    self._take_away(piece)
            self.columns[seat] = column

    def _home_of(self, screen: Piece) -> Pose:
        return self._moved_screens.get(screen) or super()._home_of(screen)

    def _awake_seats(self) -> list[int]:
        """Those whose column has been disturbed, even if all of it has left the table."""
        asleep = self.simulation.is_asleep
        return [seat for seat, pieces in enumerate(self.columns) if not all(map(asleep, pieces))]

    def _leans_on_screen(self, piece: Piece) -> bool:
        return any(
            self.simulation.overlap_mm(piece, screen) > TOUCHING_MM
            for screen in self.simulation.awake
            if screen.kind is Kind.SCREEN
        )
