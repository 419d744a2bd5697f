"""Shortest ways through a city, whose alleys open as its quarters are razed."""

from rules.plunder.state import State

# What it is worth, in steps, to have a quarter to oneself.
RIVAL_IN_IT = 2.0
# And to be a step nearer the treasury, since whoever is in front finds nothing razed.
AHEAD = 0.6
LONGEST_DETOUR = 2


class Routes:
    """Remembers distances for one search, and counts the work, so that a budget covers it."""

    def __init__(self) -> None:
        self.quarters_visited = 0
        self._to_treasury: dict[frozenset[int], list[int]] = {}

    def steps_to_treasury(self, state: State) -> list[int]:
        """From each quarter."""
        steps = self._to_treasury.get(state.razed)
        if steps is None:
            city, razed = state.city, state.razed
            steps = self._to_treasury[razed] = [-1] * len(city.quarters)
            steps[city.treasury] = 0
            queue = [city.treasury]
            for quarter in queue:
                further = steps[quarter] + 1
                for end in (city.neighbours if quarter in razed else city.roads)[quarter]:
                    if steps[end] < 0:
                        steps[end] = further
                        queue.append(end)
            self.quarters_visited += len(queue)
        return steps

    def toward_treasury(self, state: State, quarter: int) -> int:
        return min(state.ways_from(quarter), key=self.steps_to_treasury(state).__getitem__)

    def toward_loot(self, state: State, quarter: int) -> tuple[int, int] | None:
        """The first step to the nearest other quarter that still stands, and how far that is."""
        razed, treasury = state.razed, state.city.treasury
        if len(razed) >= len(state.city.quarters) - 1:
            return None
        first_step = {way: way for way in state.ways_from(quarter)}
        ring, distance = list(first_step), 1
        first_step[quarter] = quarter
        while ring:
            self.quarters_visited += len(ring)
            standing = [place for place in ring if place not in razed and place != treasury]
            if len(standing) > 1:
                standing.sort(key=self.steps_to_treasury(state).__getitem__)
            if standing:
                return first_step[standing[0]], distance
            outer = []
            for place in ring:
                for way in state.ways_from(place):
                    if way not in first_step:
                        first_step[way] = first_step[place]
                        outer.append(way)
            ring, distance = outer, distance + 1
        return None

    def toward_own_loot(self, state: State) -> tuple[int, int] | None:
        """As `toward_loot`, for the acting hero, who goes a little further to be alone or ahead."""
        city, razed, here = state.city, state.razed, state.here
        if len(razed) >= len(city.quarters) - 1:
            return None
        rivals = [place for seat, place in enumerate(state.heroes) if seat != state.turn]
        to_treasury = self.steps_to_treasury(state)
        first_step = {way: way for way in state.ways_from(here)}
        ring, distance = list(first_step), 1
        first_step[here] = here
        best: tuple[float, int, int, int] | None = None
        while ring and (best is None or distance <= best[3] + LONGEST_DETOUR):
            self.quarters_visited += len(ring)
            outer = []
            for place in ring:
                if place not in razed and place != city.treasury:
                    cost = distance + (place in state.goblins) + RIVAL_IN_IT * rivals.count(place)
                    cost += AHEAD * (to_treasury[place] - to_treasury[here])
                    offer = (cost, to_treasury[place], first_step[place], distance)
                    best = min(best or offer, offer)
                for way in state.ways_from(place):
                    if way not in first_step:
                        first_step[way] = first_step[place]
                        outer.append(way)
            ring, distance = outer, distance + 1
        return best and best[2:]
