"""The end of a game: the chest comes down from the keep, and the winners cheer on top of it."""

import math

from panda3d.core import NodePath, Vec3

from assets.plunder import figures, treasure
from rules.plunder.state import State
from scenes.engine.tweens import smooth
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.motion import arc, share_of
from scenes.plunder.drawing.places import SUPPLY_AT, Places

# When each begins. Until the chest moves, the camera is on its way.
MAKE_ROOM_S, CHEST_S, LEAP_S, CHEER_S, TRIUMPH_S = 0.1, 0.6, 0.75, 1.6, 2.8
FLIGHT_S = 0.6
HOPS, HOP_MM = 3, 8.0
WINNERS_PITCH_MM = 21.0
LEAST_GROWTH = 1.7
# Heroes are enlarged to be seen from afar. This close, they must fit on the chest and beside it.
WINNERS_SIZE, ONLOOKERS_SIZE = 1.1, 0.9
# The chest's lid leans back as far as this, just short of the keep.
LID_LINE_MM = 9.0


def _growth(winners: int) -> float:
    """The chest grows until all who share the win have room on it."""
    return max(LEAST_GROWTH, WINNERS_PITCH_MM * winners / treasure.CHEST_MM[0])


def _eased(start: float, end: float, share: float) -> float:
    return start + (end - start) * smooth(share)


def triumph_points(places: Places, winners: int) -> list[Vec3]:
    """What the camera must show."""
    growth = _growth(winners)
    across, front, top = 30 + 12 * growth, -16 - 19 * growth, 66 + 14 * growth
    corners = [((x, y), z) for x in (-across, across) for y, z in ((front, 0), (20, top))]
    return [places.quarter(places.city.treasury, *corner) for corner in corners]


class Triumph:
    """Like a move it can be shown at any moment, so play and replay share it."""

    def __init__(self, board: CityBoard, state: State) -> None:
        self._board, self._places, self._winners = board, board.places, state.winners()
        self._treasury = treasury = state.city.treasury
        self._growth = _growth(len(self._winners))
        self._line_mm = LID_LINE_MM - treasure.LID_REACH_MM * self._growth
        self._starts = self._places.heroes(state)
        here = (seat for seat, quarter in enumerate(state.heroes) if quarter == treasury)
        self._onlookers = [seat for seat in here if seat not in self._winners]
        self._root = board.root.attach_new_node("triumph")
        self._chest = treasure.hoard().node(self._holder("chest"))
        self._cheering = [
            figures.hero_of(board.seats[seat], seat, cheering=True).node(self._holder("winner"))
            for seat in self._winners
        ]
        unguarded = state.copy()
        guards = figures.goblin_stack(unguarded.goblins.pop(treasury, 0))
        self._guards = guards.node(self._holder("guards"))
        # Names and pins would lie across their faces.
        board.labels.visible = False
        board.show(unguarded, falling=treasury)
        for seat in self._winners:
            board.heroes[seat].hide()

    def show(self, time_s: float) -> None:
        places, growth = self._places, self._growth
        cleared = share_of(time_s - MAKE_ROOM_S, FLIGHT_S)
        self._fly(self._guards, places.quarter(self._treasury), SUPPLY_AT, cleared, 70)
        self._guards.show() if cleared < 1 else self._guards.hide()
        for number, seat in enumerate(self._onlookers):
            row, side = divmod(number, 2)
            x = (treasure.CHEST_MM[0] * growth / 2 + 14) * (2 * side - 1)
            aside = self._spot(x, self._line_mm - 4 - 20 * row)
            hero = self._board.heroes[seat]
            self._fly(hero, self._starts[seat], aside, cleared, 10)
            hero.set_scale(places.scale * _eased(1, ONLOOKERS_SIZE / places.hero_growth, cleared))
        landed = share_of(time_s - CHEST_S, FLIGHT_S)
        self._fly(self._chest, places.hoard(), self._spot(0, self._line_mm), landed, 24)
        self._chest.set_scale(_eased(1, growth, landed))
        leapt = share_of(time_s - LEAP_S, CHEER_S - LEAP_S)
        hop = abs(math.sin(HOPS * math.pi * share_of(time_s - CHEER_S, TRIUMPH_S - CHEER_S)))
        for number, (seat, hero) in enumerate(zip(self._winners, self._cheering, strict=True)):
            x = (number - (len(self._winners) - 1) / 2) * WINNERS_PITCH_MM
            z = treasure.gold_height_mm(x / growth) * growth + HOP_MM * hop
            self._fly(hero, self._starts[seat], self._spot(x, self._line_mm, z), leapt, 50)
            hero.set_scale(_eased(places.hero_growth, WINNERS_SIZE, leapt))

    def close(self) -> None:
        self._root.remove_node()
        self._board.labels.visible = True
        for hero in self._board.heroes:
            hero.show()
            hero.set_scale(self._places.scale)

    def _holder(self, name: str) -> NodePath:
        return self._places.fit_node(self._root.attach_new_node(name), self._treasury)

    def _spot(self, x: float, y: float, z: float = 0) -> Vec3:
        return self._places.quarter(self._treasury, (x, y), z)

    def _fly(self, node: NodePath, start: Vec3, end: Vec3, share: float, hop_mm: float) -> None:
        node.set_pos(self._root, arc(start, end, share, hop_mm * self._places.scale))
