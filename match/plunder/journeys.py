"""The shortest way for a hero, and the far quarters that the players have set out for."""

from functools import lru_cache

from rules.plunder.city import City
from rules.plunder.moves import Action, Move
from rules.plunder.state import State


def way_to(state: State, end: int | None, seat: int | None = None) -> list[int]:
    """The quarters that a hero would step into, goblins aside. By default, the acting hero."""
    start = state.here if seat is None else state.heroes[seat]
    came_from, way = _explored(state.city, state.razed, start), list[int]()
    while end in came_from and end != start:
        way.append(end)
        end = came_from[end]
    return way[::-1]


@lru_cache(maxsize=8)
def _explored(city: City, razed: frozenset[int], start: int) -> dict[int, int]:
    came_from, queue = {start: start}, [start]
    for quarter in queue:
        for end in (*city.roads[quarter], *razed.intersection(city.alleys[quarter])):
            if end not in came_from:
                came_from[end] = quarter
                queue.append(end)
    return came_from


class Journeys:
    """A hero may plunder or fight on the way. A step in another direction ends the journey."""

    def __init__(self) -> None:
        self._bound_for: dict[int, int] = {}

    def way(self, state: State) -> list[int]:
        """What is left of the acting hero's, unless goblins must be fought first."""
        is_held_up = state.here in state.goblins and state.goblins_stop_heroes
        return [] if is_held_up else self._left(state)

    def _left(self, state: State) -> list[int]:
        return way_to(state, self._bound_for.get(state.turn))

    def note(self, before: State, move: Move, bound_for: int | None) -> None:
        if bound_for is not None:
            self._bound_for[before.turn] = bound_for
        elif move.action is Action.MOVE:
            after = before.copy()
            after.heroes[before.turn] = move.to
            if not 0 < len(self._left(after)) < len(self._left(before)):
                self._bound_for.pop(before.turn, None)
