"""A round as it is saved: who did how well, and its releases, to be seen again."""

from typing import Annotated

from msgspec import Meta, Struct

from match.challenge_plan import PLAIN_WOOD
from match.layouts import COLOURS
from match.party.play import Shot
from match.table.checks import check_clip, check_motions
from physics.engine.motion import Moving
from rules.errors import BadFileError, translatable
from rules.party.terms import RoundKind

_MOST_SHOTS = 12


class RoundMove(Struct, frozen=True, omit_defaults=True):
    """One that has only been chosen has no marks. A challenge gets them a seat at a time."""

    round: RoundKind
    marks: Annotated[tuple[Annotated[float, Meta(ge=0, le=1e6)], ...], Meta(max_length=6)] = ()
    shots: Annotated[tuple[Shot, ...], Meta(max_length=_MOST_SHOTS)] = ()
    # Its key on the shelf.
    challenge: Annotated[str, Meta(max_length=40)] = ""
    # The most players who shared one controller.
    sharers: Annotated[int, Meta(ge=1, le=6)] = 1

    def check(self, seats: int) -> None:
        owners = (
            range(COLOURS) if self.round is RoundKind.CHALLENGE else (*range(seats), PLAIN_WOOD)
        )
        for shot in self.shots:
            check_motions(Moving(piece, pose) for piece, pose in shot.poses)
            for piece in (piece for piece, _pose in shot.poses if piece.owner not in owners):
                raise BadFileError(translatable("{piece} belongs to nobody"), piece=piece)
            if shot.motion:
                check_clip(shot.motion, dict(shot.poses))
