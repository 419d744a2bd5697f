"""What the player has picked up, and is dragging over the city."""

from enum import Enum, auto

from panda3d.core import Vec3

from assets.plunder import figures, treasure
from rules.plunder.pieces import BAND, BRIBE_PRICE, HIRE_PRICE
from rules.plunder.state import Phase, State
from scenes.plunder.drawing.city_board import CityBoard

LIFT_MM = 14.0


class Load(Enum):
    HERO = auto()
    TOKEN = auto()
    STACK = auto()
    # From the supply.
    BAND = auto()


class Carried:
    def __init__(self, board: CityBoard, state: State, load: Load, source: int) -> None:
        """`source` is the quarter that a stack was in."""
        self._board, self._state, self.load = board, state, load
        left = state.copy()
        if load is Load.BAND:
            left.supply -= BAND
            mesh = figures.goblin_stack(BAND)
        elif load is Load.STACK:
            mesh = figures.goblin_stack(left.goblins.pop(source))
        else:
            mesh = treasure.hidden_token().turned(pitch=35).scaled(1.5)
        board.show(left)
        self._node = board.heroes[state.turn] if load is Load.HERO else mesh.node(board.root)
        self._node.set_scale(board.places.scale)

    @property
    def place(self) -> Vec3:
        return Vec3(self._node.get_pos())

    @property
    def price_tag(self) -> tuple[str, Vec3] | None:
        price = {Load.STACK: BRIBE_PRICE, Load.BAND: HIRE_PRICE}.get(self.load)
        if not price or self._state.phase is Phase.GARRISON:
            return None
        return f"−{price}", self.place + Vec3(-34, 0, 20) * self._board.places.scale

    def follow(self, x: float, y: float) -> None:
        lift_mm = LIFT_MM * self._board.places.scale
        held = self._board.scene.camera.point_at(x, y, 2 * lift_mm)
        self._node.set_pos(held - Vec3(0, 0, lift_mm * (self.load is not Load.TOKEN)))

    def put_back(self) -> None:
        if self.load is not Load.HERO:
            self._node.remove_node()
        self._board.show(self._state)
