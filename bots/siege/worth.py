"""What a tower is worth from here to the end of the game, on rough chances."""

from functools import lru_cache

from bots.siege.view import View

# The cubes that a turn of building adds to a tower with room on top.
GROWTH = 4.0
_DANGER = 0.22
_LEADERS_DANGER = 1.3


@lru_cache(maxsize=1 << 14)
def tower_worth(cubes: float, turns: int, line: int, danger: float, growth: float) -> float:
    """The points of a tower that scores now, and in `turns` - 1 more, while it grows to the line.

    `danger` is the chance that it is felled in a round. It is then begun again.
    """
    if turns <= 0:
        return 0.0
    spared = tower_worth(min(cubes + growth, max(line, cubes)), turns - 1, line, danger, growth)
    felled = tower_worth(GROWTH, turns - 1, line, danger, GROWTH)
    return min(cubes, line) + (1 - danger) * spared + danger * felled


def danger_to(view: View) -> float:
    """The chance in a round that a tower with no wall is felled. The leader's draws the flicks."""
    standings = view.state.standings
    leads = standings[view.seat] >= max(standings[rival] for rival in view.rivals)
    return _DANGER * (_LEADERS_DANGER if leads and view.rivals[1:] else 1)
