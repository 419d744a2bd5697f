"""Refuses saved stacks that don't stand as the save says."""

from match.table.session import Played
from physics.implosion.judge import standing_column
from physics.seats.table import Position
from rules.errors import BadFileError, translatable


def check_stacks(played: Played, after: Position) -> None:
    move, before = played.move, played.before
    for seat, column in enumerate(after.columns):
        changed = column != before.columns[seat] or any(p in column for p, _ in move.poses)
        if changed and standing_column(column, after.poses, after.place(seat).point()) != column:
            raise BadFileError(
                translatable(
                    "the pieces of seat {seat}'s stack overlap, or don't rest on each other"
                ),
                seat=seat,
            )
