"""Several pieces at once: selecting them, and carrying them or a copy of them."""

from collections.abc import Sequence

from panda3d.core import Vec2

from assets.language import _
from assets.sounds import Sound
from match.layouts import COLOURS, HIGHEST_REACH_MM
from match.toybox.groups import Group, extent, foot_of
from match.toybox.survey import SAME_LEVEL_MM, Ray, Survey
from physics.pieces.hinged import whole_toys
from physics.pieces.layout import Layout, layout_of
from physics.world import Pose, Vector
from rules.events import Piece
from scenes.input.actions import KeyAction
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.gaze import middle_of_view
from scenes.table.gestures.gesture import Gesture
from scenes.table.gestures.place import turn_deg
from scenes.table.gestures.pointing import on_upright_plane
from scenes.toybox.tools.building import shown
from scenes.toybox.tools.moving import PickingUp
from scenes.toybox.worker import Worker


class Selecting(PickingUp):
    """A drag from the bare table selects all within its box, and a click with Shift one more."""

    def __init__(self, worker: Worker, selected: Sequence[Piece] = ()) -> None:
        super().__init__(worker)
        self._worker, self._selected = worker, list(selected)
        self._corner: Vec2 | None = None

    @property
    def selected(self) -> dict[Piece, Pose]:
        """Those that are still there, and in nobody's hand."""
        table = self._hands.box.table
        pieces = (p for p in self._selected if p in table.poses and p not in table.hands)
        return {piece: table.poses[piece] for piece in pieces}

    @property
    def has_hold(self) -> bool:
        return super().has_hold or bool(self.selected)

    def select(self, pieces: Sequence[Piece]) -> None:
        self._selected = whole_toys(pieces, self._hands.box.poses)

    def press(self) -> None:
        self._hands.finish_setting()
        seen, is_adding = self._gaze.pointed_at(), self.controller.is_fine
        if self._hands.lifted:
            super().press()
        elif not seen:
            self._corner, self.is_engaged = self._gaze.cursor, True
        elif is_adding:
            toy = whole_toys([seen.piece], self._hands.box.poses)
            self._selected = list({*self.selected} ^ {*toy})
            self.scene.play(Sound.TICK, seen.point)
        elif seen.piece in (selected := self.selected) and len(selected) > 1:
            self._hands.lift(list(selected))
            self._worker.gesture = Carrying(self._worker, layout_of(selected), seen.point)
        else:
            self._selected = []
            super().press()

    def release(self) -> None:
        if self._corner is None:
            super().release()
        else:
            self.select(list(self._with_the_box()))
            self._corner, self.is_engaged = None, False

    def cancel(self) -> None:
        super().cancel()
        self._corner, self._selected = None, []

    def on_action(self, action: KeyAction) -> None:
        if not (selected := self.selected):
            super().on_action(action)
        elif action is KeyAction.REMOVE:
            self._hands.lift(list(selected))
            self._hands.put_away()
            self.scene.play(Sound.SLIDE)
        elif action is KeyAction.COLOUR:
            self.paint((next(iter(selected)).owner + 1) % COLOURS)
        elif degrees := turn_deg(action, self.controller):
            self._turn(selected, degrees)

    def paint(self, colour: int) -> None:
        self._selected = self._hands.repaint(list(self.selected), colour)

    def draw(self, aids: Aids) -> Poses:
        if self._corner is None:
            aids.select(self.selected)
        else:
            aids.select(self._with_the_box(), (self._corner, self._gaze.cursor))
        return super().draw(aids)

    def words(self) -> str:
        if self.selected and not self.is_engaged:
            return _("Drag them to move them · {fine} and a click adds one · {cancel} lets go")
        return super().words()

    def _with_the_box(self) -> dict[Piece, Pose]:
        assert self._corner is not None
        corners = zip(self._corner, self._gaze.cursor, strict=True)
        (left, right), (top, bottom) = map(sorted, corners)
        pixels = {
            p: (at, self.scene.camera.to_screen(at[:3]))
            for p, at in self._hands.box.survey.poses.items()
        }
        inside = {
            p: at for p, (at, (x, y)) in pixels.items() if left <= x <= right and top <= y <= bottom
        }
        return (self.selected if self.controller.is_fine else {}) | inside

    def _turn(self, selected: Poses, degrees: float) -> None:
        """On the spot. If anything is then in the way, they are carried instead."""
        hands, layout = self._hands, layout_of(selected)
        group, foot = Group.of(layout).turned(degrees), foot_of(layout)
        hands.lift(list(selected))
        landing = group.landing(hands.box.survey, foot[:2])
        if extent(landing)[0][2] < foot[2] + SAME_LEVEL_MM:
            try:
                self._selected = hands.set_down(landing)
            finally:
                hands.cancel()
        else:
            self._worker.gesture = Carrying(self._worker, layout).turned(degrees)


class Carrying(Gesture):
    """They follow the cursor until they are set down. A drag upward stacks copies."""

    other_action = KeyAction.TURN_LEFT

    def __init__(self, worker: Worker, layout: Layout, grasp: Vector | None = None) -> None:
        """They are a copy, unless the worker has lifted them. `grasp` is where it took hold."""
        super().__init__(worker.scene, worker.controller)
        self._worker, self._hands, self._group = worker, worker.hands, Group.of(layout)
        self._is_a_copy = not worker.hands.lifted
        foot = foot_of(layout)
        x, y, z = (a - b for a, b in zip(foot, grasp or foot, strict=True))
        self._offset = (x, y, z)
        # Where the press put the first of a stack.
        self._first: Layout = ()
        self.is_engaged = self._is_taken_by_this_press = grasp is not None
        self._known: tuple[object, Layout] = (None, ())

    @property
    def has_hold(self) -> bool:
        return True

    def turned(self, degrees: float) -> "Carrying":
        self._group = self._group.turned(degrees)
        return self

    def paint(self, colour: int) -> None:
        self._group = self._group.painted(colour)

    def press(self) -> None:
        self._first, self.is_engaged = self._layout() * self._is_a_copy, True

    def release(self) -> None:
        if not self.is_engaged:
            return
        layout, self._first, self.is_engaged = self._layout(), (), False
        was_taken, self._is_taken_by_this_press = self._is_taken_by_this_press, False
        if self._worker.gaze.is_on_a_panel and was_taken:
            self.on_action(KeyAction.REMOVE)
        elif self.has_dragged or not was_taken:
            self._leave(self._hands.set_down(layout))
            self.scene.play(Sound.KNOCK, layout[0].pose[:3], 0.5)

    def on_action(self, action: KeyAction) -> None:
        if action is KeyAction.REMOVE:
            self._hands.put_away()
            self.scene.play(Sound.SLIDE)
            self._leave()
        elif action is KeyAction.COLOUR:
            self.paint((self._group.layout[0].colour + 1) % COLOURS)
        elif not self._first:
            self.turned(turn_deg(action, self.controller))

    def cancel(self) -> None:
        self._hands.cancel()
        self._leave()

    def draw(self, aids: Aids) -> Poses:
        aids.select({})
        return shown(self._worker, self._layout())

    def words(self) -> str:
        if self._is_a_copy:
            return _("Click to set it down · drag upward to stack more · {left} {right} turn")
        return _("Set them down, or drop them on the tray to put them away")

    def _leave(self, selected: Sequence[Piece] = ()) -> None:
        self._worker.tool, self._worker.gesture = Selecting, Selecting(self._worker, selected)

    def _layout(self) -> Layout:
        gaze, survey = self._worker.gaze, self._hands.box.survey
        pixel = middle_of_view(self.scene) if gaze.is_on_a_panel else gaze.cursor
        ray, count = gaze.ray(pixel), self._count()
        asked = (
            survey,
            self._group,
            self._first,
            count if self._first else ray,
            self.controller.is_fine,
        )
        if self._known[0] != asked:
            self._known = (
                asked,
                self._group.stacked(survey, self._first, count)
                if self._first
                else self._at(survey, ray),
            )
        return self._known[1]

    def _at(self, survey: Survey, ray: Ray) -> Layout:
        """They keep their place in the fingers, unless those are pointed at a building."""
        ray = ray if survey.sighted(ray) else ray.moved(self._offset)
        spot = self._group.spot_for(survey, ray, lines_up=not self.controller.is_fine)
        return self._group.landing(survey, spot)

    def _count(self) -> int:
        """The top of a stack follows the cursor."""
        if not (self._first and self.has_dragged and self._pressed_at is not None):
            return 1
        (x, y, z), group = foot_of(self._first), self._group
        start, now = (
            on_upright_plane(self.scene.camera, (x, y), pixel)[1]
            for pixel in (self._pressed_at, self._worker.gaze.cursor)
        )
        most = min(self._hands.room // len(group.layout), (HIGHEST_REACH_MM - z) // group.height_mm)
        return int(max(min(1 + (now - start) // group.height_mm, most), 1))


def take_copy(worker: Worker, layout: Layout) -> None:
    """Raises an IllegalMoveError if the table can't hold it."""
    worker.take_tool(Selecting)
    worker.hands.check_room(len(layout))
    worker.gesture = Carrying(worker, layout)
