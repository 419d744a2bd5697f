"""IMPlosion's moves are those of any table."""

from match.table.moves import Act, Move, Release, finished_move, start_table

__all__ = ["Act", "Move", "Release", "finished_move", "start_table"]
