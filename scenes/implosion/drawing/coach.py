"""The coach's overlay: a dot where the load bears on each layer, and the weakest joint marked."""

from collections.abc import Iterable
from functools import partial

from panda3d.core import NodePath

from assets.language import _
from assets.mesh import merge
from assets.palette import DUSK, GOLD, WHITE, Rgb
from assets.solids import box, sphere
from match.implosion.coach import BUMP_MM, Advice, Coach
from physics.implosion.hand import StackHand
from physics.world import Pose
from scenes.engine.looks import on_top
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.table.drawing.batch import copies
from scenes.table.drawing.guides import FALLING, border, flat
from scenes.ui.controls import Button
from scenes.ui.widgets import MIDDLE, Label, Panel, Tone, Widget

SAFE: Rgb = (120, 240, 190)
WOBBLY_MM = 2.0
_LIFE_SIZE_VIEW_MM = 62.0
_MOST_SIZE = 2.0
# A tower with less than this to spare creaks while a piece is lowered on to it.
_CREAKY_MM = 4.0


def verdict(advice: Advice) -> str:
    return (_("Safe"), _("Wobbly"), _("It will fall!"))[_grade(advice.weakest.margin_mm)]


class Coaching:
    """Follows the piece in hand with the balance of the stack that it is to go on."""

    def __init__(self, scene: Scene, coached: Iterable[int]) -> None:
        # The seats that have the coach on.
        self.coached = set(coached)
        # For the piece in hand. There is none while it is clear of the stack.
        self.advice: Advice | None = None
        self._scene = scene
        self._overlay = CoachOverlay(scene.root)
        self._coach: tuple[StackHand, Coach, Advice] | None = None
        self._shown: object = None

    def follow(self, hand: StackHand | None) -> None:
        """Each frame, with the hand that is being worked."""
        if hand and hand.lowering:
            spare_mm = self._coach_of(hand)[1].weakest.margin_mm
            self._scene.app.speaker.creak(0.6 * (1 - spare_mm / _CREAKY_MM))
        hand = hand if hand and hand.piece.owner in self.coached else None
        radius_mm = self._scene.camera.view.radius_mm
        if (wanted := hand and (hand, hand.pose, radius_mm)) == self._shown:
            return
        self._shown, self.advice, shown = wanted, None, None
        if hand:
            coach, as_it_stands = self._coach_of(hand)
            self.advice = coach.with_piece(hand.piece, hand.pose) if hand.has_landing else None
            shown = self.advice or as_it_stands
        # A bare imp's only joint is the table, whose mark would lie across its face.
        self._overlay.show(shown if shown and len(shown.layers) > 1 else None, radius_mm)
        self._scene.app.redraw()

    def button(self, seat: int) -> Widget:
        toggle, is_on = (
            partial(self.coached.symmetric_difference_update, {seat}),
            seat in self.coached,
        )
        return Button("coach", _("Coach"), toggle, chosen=is_on, action=KeyAction.COACH, points=16)

    def panel(self) -> Widget | None:
        if not self.advice:
            return None
        label = Label(verdict(self.advice), 17, heavy=True, align=MIDDLE, lines=2)
        return Panel(label, Tone.DARK, 6, width=150)

    def _coach_of(self, hand: StackHand) -> tuple[Coach, Advice]:
        if not self._coach or self._coach[0] is not hand:
            coach = Coach(hand.position, hand.piece.owner)
            self._coach = (hand, coach, coach.as_it_stands())
        return self._coach[1:]


class CoachOverlay:
    def __init__(self, parent: NodePath) -> None:
        self._node: NodePath = on_top(parent.attach_new_node("coach"))
        dot = sphere(1, sides=8)
        bar = box((5, 1.1, 1.1))
        cross = merge(bar.turned(h, 0, r) for h in (0, 90) for r in (45, -45))
        # Each has its own size or shape as well as its colour.
        self._rim = dot.scaled(1.55).painted(DUSK)
        self._marks = (
            dot.scaled(1.1).painted(SAFE),
            dot.scaled(2.2).painted(DUSK) + dot.scaled(1.75).painted(GOLD),
            dot.scaled(2.9).painted(WHITE) + cross.painted(FALLING),
        )

    def show(self, advice: Advice | None, view_radius_mm: float = 0.0) -> None:
        """The marks grow with the view, to be read on a tall tower too."""
        size = min(max(view_radius_mm / _LIFE_SIZE_VIEW_MM, 1), _MOST_SIZE)
        self._node.get_children().detach()
        if advice is None:
            return
        weak = advice.weakest
        paint = (SAFE, GOLD, FALLING)[_grade(weak.margin_mm)]
        parts = []
        if weak.patch:
            parts += [
                flat(weak.patch, weak.height_mm, (*paint, 70)),
                border(weak.patch, weak.height_mm, 0.5 * size, paint),
            ]
        spots = [
            (_grade(layer.margin_mm), Pose(*layer.load, layer.height_mm))
            for layer in advice.layers[1:]
        ]
        parts.append(copies(self._rim.scaled(size), [pose for _grade_, pose in spots]))
        for grade in {grade for grade, _pose in spots}:
            parts.append(
                copies(self._marks[grade].scaled(size), [at for its, at in spots if its == grade])
            )
        merge(parts).node(self._node)


def _grade(margin_mm: float) -> int:
    return 2 if margin_mm <= BUMP_MM else 1 if margin_mm < WOBBLY_MM else 0
