"""The challenges that a party can have as a round, a player at a time."""

from collections.abc import Iterable
from dataclasses import replace

from match.challenge_plan import Goal
from match.challenges.attempt import Attempt
from match.challenges.shelf import Endless, Listed
from match.party.play import Shot
from match.table.moves import rounded_poses

# By the number of players: the most pieces in a go. Nobody then waits over a minute.
_MOST_PIECES = {2: 4, 3: 3, 4: 3, 5: 2, 6: 1}
# A bigger collapse is left out of the save, which then shows only how it ended.
_LARGEST_CLIP_BYTES = 40_000


def fitting(shelf: Iterable[Listed], seats: int) -> dict[str, Listed]:
    """By key. Each can be won with that few pieces, and hands out no more."""
    most, found = _MOST_PIECES[seats], {}
    for listed in shelf:
        challenge = listed.challenge
        # A machine is thought about, and tried again, for longer than the others can wait.
        if isinstance(challenge, Endless) or challenge.plan.goal is Goal.BELL:
            continue
        if 0 < len(challenge.solution) <= most:
            plan = replace(challenge.plan, handed=challenge.plan.handed[:most])
            found[listed.key] = replace(listed, challenge=replace(challenge, plan=plan))
    return found


def shot_of(attempt: Attempt) -> Shot:
    """Its last collapse, or else the table as it was left."""
    collapse = attempt.box.latest_collapse
    clip = collapse.film().packed() if collapse else None
    if collapse and clip and len(clip.data) < _LARGEST_CLIP_BYTES:
        return Shot(rounded_poses(collapse.first_poses), clip)
    return Shot(rounded_poses(attempt.box.poses))
