"""A move as it is saved: what the hand did, and beside it what the table did."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from match.table.clip import Clip
from physics.engine.motion import Moving
from physics.engine.touches import Touch
from physics.seats.table import Position, SeatedTable
from physics.world import Pose
from rules.events import Event, Fell, Hit, Kind, Piece, Settled, Stacks


class Act(StrEnum):
    PLACE = "place"
    FLICK = "flick"
    COMMIT = "commit"
    KNOCK = "knock"
    LIFT = "lift"


class Release(Struct, frozen=True, omit_defaults=True):
    """The moment that the hand is done. With the position before, it decides all that follows."""

    act: Act
    played: Moving
    # Whatever the hand had already pushed.
    disturbed: tuple[Moving, ...] = ()

    @property
    def piece(self) -> Piece:
        return self.played.piece


class Move(Struct, frozen=True, omit_defaults=True):
    seat: int
    hand: Release
    stacks: Stacks
    # Only the pieces that rest somewhere new.
    poses: tuple[tuple[Piece, Pose], ...]
    hits: tuple[Touch, ...] = ()
    fell: tuple[Piece, ...] = ()
    motion: Clip | None = None

    @property
    def events(self) -> tuple[Event, ...]:
        hits = (Hit(touch.piece) for touch in self.hits)
        return (*hits, *map(Fell, self.fell), Settled(self.stacks))

    @property
    def is_slip(self) -> bool:
        """Whether the piece that was tried fell off, and nothing else."""
        return self.fell == (self.hand.piece,)

    @property
    def is_collapse(self) -> bool:
        return len(self.fell) > 1

    @property
    def hit_a_rivals_stack(self) -> bool:
        touched = (hit.piece for hit in self.hits)
        return any(piece.owner != self.seat and piece.kind is not Kind.SCREEN for piece in touched)

    def lost(self, seat: int, kind: Kind) -> int:
        return sum(piece.owner == seat and piece.kind is kind for piece in self.fell)

    def position_after(self, before: Position) -> Position:
        poses = {**before.poses, **dict(self.poses)}
        columns = tuple((Piece(Kind.IMP, seat), *stack) for seat, stack in enumerate(self.stacks))
        placed = [self.hand.piece] if self.hand.act is Act.PLACE else []
        gone = {*self.fell, *(piece for column in before.columns for piece in column)}
        # Screens, and whatever else stands on the bare table.
        apart = [piece for piece in (*before.poses, *placed) if piece not in gone]
        stacked = [piece for column in columns for piece in column]
        present = [*(piece for piece in apart if piece not in stacked), *stacked]
        return Position({piece: poses[piece] for piece in present if piece in poses}, columns)


def start_table(table: SeatedTable, release: Release, dropped: Sequence[Moving] = ()) -> None:
    """Sets a new table going. `dropped` are the hanging cubes that are let go in the same step."""
    falling = [*dropped, release.played] if release.act is Act.PLACE else list(dropped)
    table.let_go(
        [*release.disturbed, *falling],
        offered=[moving.piece for moving in falling],
        shot=release.played if release.act is Act.FLICK else None,
        withdrawn=release.piece if release.act is Act.KNOCK else None,
    )
    if release.act is Act.LIFT:
        table.lift(release.piece)


def finished_move(seat: int, release: Release, table: SeatedTable, motion: Clip | None) -> Move:
    before, after = table.start.poses, table.position
    return Move(
        seat,
        release,
        after.stacks,
        rounded_poses({p: pose for p, pose in after.poses.items() if pose != before.get(p)}),
        tuple(table.touches),
        tuple(table.fallen),
        motion,
    )


def rounded_poses(poses: Mapping[Piece, Pose]) -> tuple[tuple[Piece, Pose], ...]:
    return tuple((piece, _rounded(pose)) for piece, pose in poses.items())


def _rounded(pose: Pose) -> Pose:
    return Pose(*(round(mm, 4) for mm in pose[:3]), *(round(part, 7) for part in pose[3:]))
