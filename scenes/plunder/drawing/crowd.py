"""The goblins in the city. They look about and hop, and tremble when a hero is among them."""

import math
from functools import partial

from panda3d.core import NodePath

from assets.plunder import figures
from rules.plunder.state import State
from scenes.plunder.drawing.places import Places
from scenes.plunder.drawing.slots import Slots

HOP_EVERY_S = 3.7
HOP_S = 0.36
HOP_MM = 4.5


class Crowd:
    def __init__(self, root: NodePath, places: Places) -> None:
        self._places, self._slots = places, Slots(root)
        self._models = {False: figures.goblin().node(), True: figures.frightened_goblin().node()}
        self._stacks: dict[int, list[NodePath]] = {}
        self._frightened: set[int] = set()

    def show(self, state: State) -> None:
        # The treasury's guards are made of sterner stuff.
        self._frightened = set(state.heroes) - {state.city.treasury}
        for quarter in self._stacks.keys() | state.goblins.keys():
            count = state.goblins.get(quarter, 0)
            content = count and (count, quarter in self._frightened)
            self._slots.fill(quarter, content, partial(self._stack, quarter, count))
            if not count:
                del self._stacks[quarter]

    def fidget(self, time_s: float) -> None:
        for quarter, goblins in self._stacks.items():
            spots = figures.goblin_spots(len(goblins))
            for number, (goblin, (x, y, z)) in enumerate(zip(goblins, spots, strict=True)):
                own_s = time_s + 1.37 * number + 0.83 * quarter
                if quarter in self._frightened:
                    goblin.set_pos_hpr(x, y, z, 0, 0, 4 * math.sin(21 * own_s))
                    continue
                # It turns its head quickly, and then stares for a while.
                glance_deg = 26 * math.tanh(3 * math.sin(1.3 * own_s)) * math.sin(0.47 * own_s)
                carries = any(other[0] == x and other[2] > z for other in spots)
                hop = 0 if carries else math.sin(math.pi * min(own_s % HOP_EVERY_S / HOP_S, 1))
                goblin.set_pos_hpr(x, y, z + HOP_MM * hop, glance_deg, 0, 3 * math.sin(2.3 * own_s))

    def _stack(self, quarter: int, count: int) -> NodePath:
        stack, model = NodePath("goblins"), self._models[quarter in self._frightened]
        self._stacks[quarter] = [model.copy_to(stack) for _ in figures.goblin_spots(count)]
        return self._places.fit_node(stack, quarter)
