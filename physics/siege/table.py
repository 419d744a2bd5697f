"""Imp Siege's table, on which towers and walls are buildings of any pieces."""

from physics.siege.judge import to_be_cleared
from physics.table.geometry import bottom_mm, footprint, top_mm, top_within_mm
from physics.table.hand import LET_GO_MM
from physics.table.plane import turned
from physics.table.seated import Position, SeatedTable
from physics.table.seats import AREA_RADIUS_MM
from physics.table.tabletop import Tabletop
from physics.world import Pose
from rules.events import Piece

_SCREEN_STEP_MM = 8.0


class SiegeTable(SeatedTable):
    def __init__(self, position: Position) -> None:
        self.top = Tabletop(position.poses)
        super().__init__(position, self.top.simulation)
        self.cleared = self.top.cleared
        self._walls = [piece for wall in position.loose for piece in wall]
        # Whatever is to be cleared next.
        self._lying: list[Piece] = []

    @property
    def is_disturbed(self) -> bool:
        """Whether anything that was at rest has moved."""
        return any(self.top.poses.get(piece) != pose for piece, pose in self.start.poses.items())

    def standing(self, seat: int) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.columns[seat] if piece not in self._lying)

    def _offer(self, piece: Piece) -> None:
        """One that is let go on the tower is never a wall, wherever it then falls."""
        poses = self.top.poses
        outline, low_mm = footprint(piece.kind, poses[piece]), bottom_mm(piece.kind, poses[piece])
        under = (top_within_mm(p.kind, poses[p], outline) for p in self.columns[piece.owner])
        if any(abs(low_mm - floor_mm) < 2 * LET_GO_MM for floor_mm in under):
            self.columns[piece.owner] += (piece,)
        else:
            self._walls.append(piece)

    def _move_on(self) -> None:
        self.top.tick()
        if not self.top.is_at_rest:
            return
        poses = {p: pose for p, pose in self.top.poses.items() if p != self.simulation.missile}
        self._lying = to_be_cleared(Position(poses, tuple(self.columns)))
        if self._lying:
            self._let_lie()
        else:
            self._finish()

    def _take_away_the_fallen(self) -> None:
        self._remove_missile()
        for piece in self._lying:
            self._take_away(piece)
        self.columns = [self.standing(seat) for seat in range(len(self.columns))]
        self._lying = []

    def _home_of(self, screen: Piece) -> Pose:
        """It draws back as far as its imp was pushed, or no wide piece could be set down."""
        home, column, place = (
            super()._home_of(screen),
            self.columns[screen.owner],
            self.start.place(screen.owner),
        )
        # Its imp may have gone over the edge, and not be judged yet.
        imp = self.top.poses.get(column[0]) if column else None
        pushed_mm = min(-place.local(imp[:2])[1], AREA_RADIUS_MM) if imp else 0.0
        if pushed_mm < _SCREEN_STEP_MM:
            return home
        x, y = turned((0, -_SCREEN_STEP_MM * (pushed_mm // _SCREEN_STEP_MM)), place.yaw_deg)
        return home._replace(x=home.x + x, y=home.y + y)

    def _finish(self) -> None:
        poses = self.top.poses
        # These have gone over the table's edge.
        self.fallen += [p for p in self._walls if p not in poses and p not in self.fallen]
        self.columns = [
            (*column[:1], *sorted(column[1:], key=lambda piece: top_mm(piece.kind, poses[piece])))
            for column in self.columns
        ]
        super()._finish()
