"""Refuses saved poses that no table could have had, before they reach Bullet."""

import math
from collections.abc import Callable, Iterable, Sequence

from match.layouts import overlapping
from match.table.clip import Clip
from match.table.moves import Act, Release
from match.table.session import Played
from physics.engine.motion import Moving
from physics.pieces.forms import FULL_POWER_MM_S
from physics.pieces.geometry import axes
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.seats.marks import home_pose
from physics.seats.table import Position
from physics.world import Pose
from rules.errors import BadFileError, translatable
from rules.events import Kind, Piece

_FURTHEST_MM = 3 * TABLE_RADIUS_MM
_FASTEST_MM_S = FULL_POWER_MM_S * 1.01
_FASTEST_RAD_S = 1000.0
_DEEPEST_OVERLAP_MM = 2.5
_FURTHEST_SCREEN_MM = 80.0


def check_move(played: Played, after: Position) -> None:
    move = played.move
    check_motions([move.hand.played, *move.hand.disturbed])
    check_motions(Moving(piece, pose) for piece, pose in move.poses)
    check_motions(Moving(touch.piece, Pose(*touch.point)) for touch in move.hits)
    for piece, pose in move.poses:
        if piece not in after.poses:
            raise BadFileError(
                translatable("{piece} has a pose, but is not on the table"), piece=piece
            )
        if piece.kind is Kind.SCREEN:
            shift_mm = math.dist(pose[:3], home_pose(piece, len(after.columns))[:3])
            if shift_mm > _FURTHEST_SCREEN_MM or axes(pose)[2][2] < 0.999:
                raise BadFileError(translatable("{piece} was not put back"), piece=piece)
    check_poses(after)
    if move.motion:
        check_clip(move.motion, played.first_poses)


def check_clip(clip: Clip, on_the_table: Iterable[Piece]) -> None:
    clip.unpacked()
    if strays := set(clip.pieces).difference(on_the_table):
        raise BadFileError(
            translatable("{piece} is in its motion, but not on the table"), piece=min(strays)
        )


def check_release(release: Release, position: Position, dropped: Sequence[Moving]) -> None:
    """A release that is still to be played out must be something that Bullet can start from."""
    check_motions([release.played, *release.disturbed])
    for moving in release.disturbed:
        if moving.piece not in position.poses:
            raise BadFileError(
                translatable("{piece} moves, but is not on the table"), piece=moving.piece
            )
    joins_table = [release.played] if release.act in (Act.PLACE, Act.FLICK) else []
    motions = [*release.disturbed, *joins_table, *dropped]
    poses = {**position.poses, **{moving.piece: moving.pose for moving in motions}}
    for first, second in overlapping(poses, _DEEPEST_OVERLAP_MM):
        raise BadFileError(translatable("{first} overlaps {second}"), first=first, second=second)


def check_poses(position: Position) -> None:
    for piece in (p for column in position.columns for p in column if p not in position.poses):
        raise BadFileError(translatable("{piece} is in a stack, but has no pose"), piece=piece)


def check_columns(played: Played, after: Position, stands: Callable[[int], bool]) -> None:
    """`stands` is asked about each seat at which anything has changed."""
    moved = {piece.owner for piece, _pose in played.move.poses if piece.kind is not Kind.SCREEN}
    for seat, column in enumerate(after.columns):
        if (seat in moved or column != played.before.columns[seat]) and not stands(seat):
            text = translatable(
                "the pieces of seat {seat}'s stack overlap, or don't rest on each other"
            )
            raise BadFileError(text, seat=seat)


def require(holds: bool, fault: str) -> None:
    """As `assert`, but even under `python -O`."""
    if not holds:
        raise AssertionError(fault)


def check_motions(motions: Iterable[Moving]) -> None:
    # Each test is written so that NaN fails it.
    for piece, pose, velocity, spin in motions:
        if not math.hypot(*pose[:3]) <= _FURTHEST_MM:
            raise BadFileError(translatable("{piece} is nowhere near the table"), piece=piece)
        if not abs(math.hypot(*pose[3:]) - 1) < 0.01:
            raise BadFileError(
                translatable("the rotation of {piece} is not a unit quaternion"), piece=piece
            )
        if not (math.hypot(*velocity) <= _FASTEST_MM_S and math.hypot(*spin) <= _FASTEST_RAD_S):
            raise BadFileError(translatable("{piece} moves faster than any flick"), piece=piece)
