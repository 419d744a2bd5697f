"""Gives a made-up city its ground, in broad stretches, and landmarks that suit it and vary."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from rules.plunder.ground import Ground, ground_for
from rules.plunder.landmarks import Landmark

# Those of one kind look alike from afar, or play the same part, so they are kept apart too.
_KINDS = (
    {Landmark.PENS, Landmark.KENNELS, Landmark.STABLES},
    {Landmark.POND, Landmark.BATHS, Landmark.WELL, Landmark.CRABS},
    {Landmark.HOUSES, Landmark.HALL},
    {Landmark.GATE, Landmark.TOWER},
    {Landmark.TEMPLE, Landmark.THRONE},
)
_ALIKE = {each: {each}.union(*(kind for kind in _KINDS if each in kind)) for each in Landmark}
_DRY = {Landmark.FARM, Landmark.PIT, Landmark.WELL, Landmark.GARDEN, Landmark.FORGE}
_QUARTERS_A_STRETCH = 5

Neighbours = Sequence[Sequence[int]]


class Zone(NamedTuple):
    name: str
    landmark: Landmark
    ground: Ground


def stretches(beside: Neighbours, chance: Random) -> list[Ground]:
    """The ground of each plot. A larger city has more stretches, and each is larger too."""
    count = max(min(len(beside) // _QUARTERS_A_STRETCH, math.isqrt(len(beside))), 1)
    kinds = cycle(chance.sample(list(Ground), len(Ground)))
    grounds: dict[int, Ground] = {}
    fronts: list[list[int]] = []
    for plot in chance.sample(range(len(beside)), len(beside)):
        free = [other for other in beside[plot] if other not in grounds]
        # Each begins as a pair, so none can be hemmed in as a speck.
        if len(fronts) < count and plot not in grounds and len(free) == len(beside[plot]):
            fronts.append([plot, chance.choice(free)])
            grounds |= dict.fromkeys(fronts[-1], next(kinds))
    # They take turns to grow by one plot, from their middles outward.
    while len(grounds) < len(beside):
        for front in fronts:
            around = (other for plot in front for other in beside[plot] if other not in grounds)
            if (fresh := next(around, None)) is not None:
                grounds[fresh] = grounds[front[0]]
                front.append(fresh)
    return [grounds[plot] for plot in range(len(beside))]


def zones(
    grounds: Mapping[int, Ground],
    beside: Neighbours,
    gate: int,
    names: Mapping[str, Landmark],
    chance: Random,
) -> dict[int, Zone]:
    """For each plot that is given a ground. No name is used twice."""
    unused: dict[Landmark, list[str]] = {}
    for name in chance.sample(list(names), len(names)):
        unused.setdefault(names[name], []).append(name)
    zoned = {gate: Zone(unused.pop(Landmark.GATE)[0], Landmark.GATE, grounds[gate])}
    uses = Counter[Landmark]()

    def best_for(plot: int) -> Landmark:
        ground, around = grounds[plot], (far for near in beside[plot] for far in beside[near])
        next_door = {zoned[near].landmark for near in beside[plot] if near in zoned}
        nearby = {zoned[far].landmark for far in around if far in zoned}
        return min(
            (landmark for landmark, left in unused.items() if left),
            key=lambda landmark: (
                not _ALIKE[landmark].isdisjoint(next_door),
                not _can_stand_on(landmark, ground),
                landmark in nearby,
                uses[landmark],
                ground_for(landmark) is not ground,
                chance.random(),
            ),
        )

    # Almost anything suits a meadow, so it takes what the others leave.
    for plot in sorted(grounds, key=lambda plot: grounds[plot] is Ground.MEADOW):
        if plot != gate:
            landmark = best_for(plot)
            zoned[plot] = Zone(unused[landmark].pop(), landmark, grounds[plot])
            uses[landmark] += 1
    return zoned


def _can_stand_on(landmark: Landmark, ground: Ground) -> bool:
    if ground is Ground.WATER:
        return landmark not in _DRY
    return ground_for(landmark) is not Ground.WATER
