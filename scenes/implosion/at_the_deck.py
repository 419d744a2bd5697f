"""The next card lies face down, for somebody to turn. It is nobody's go yet."""

from panda3d.core import NodePath

from assets.language import _
from assets.mesh import Mesh
from assets.palette import DUSK, GOLD, Paint
from assets.solids import quad
from physics.pieces.forms import CARD_MM
from physics.seats.piles import card_heap_pose
from scenes.engine.looks import decal
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.play.modes import Done
from scenes.table.modes.table_mode import TableMode

TURNS_ITSELF_S = 4.0


def _outline(width_mm: float, paint: Paint) -> Mesh:
    return quad(CARD_MM[0] + 2 * width_mm, CARD_MM[1] + 2 * width_mm, paint)


class AtTheDeck(TableMode):
    """Any click on the table will do, so that a child needn't hit the deck itself."""

    awaits_card = True

    def __init__(self, scene: Scene, seats: int, turn: Done, *, is_last: bool) -> None:
        super().__init__()
        self._is_last = is_last
        self._scene, self._turn = scene, turn
        self._left_s = TURNS_ITSELF_S
        at = card_heap_pose(seats, 0, discard=False)
        glow = _outline(5, (*DUSK, 150)) + _outline(3.5, GOLD)
        self._ring: NodePath = decal(glow.rotated(at.rotation).moved(at.x, at.y, 0.15).node(), 2)

    def enter(self) -> None:
        self._ring.reparent_to(self._scene.root)

    def exit(self) -> None:
        self._ring.detach_node()

    def advance(self, dt_s: float) -> None:
        self._left_s -= dt_s
        if self._left_s <= 0:
            self._turn()

    def on_click(self) -> None:
        self._turn()

    def headline(self) -> str:
        return _("Turn the last card!") if self._is_last else _("Who is next? Turn the card!")

    def detail(self) -> str:
        return ""

    def hint(self) -> str:
        text = _("Click the deck, or press {key}")
        return text.format(key=self._scene.key(KeyAction.CONFIRM))
