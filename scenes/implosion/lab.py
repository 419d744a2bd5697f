"""A lab file's trials, one after another, in the window."""

from collections.abc import Sequence

from assets.language import _
from assets.toys.paintwork import FINISHES
from match.implosion import lab
from match.setup import Colour
from physics.implosion.trial import TrialRun
from physics.seats.table import Position
from rules.events import Kind, Piece
from scenes.engine.camera import Margins
from scenes.engine.host import Host
from scenes.engine.looks import stain
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.table.clock import TableClock
from scenes.table.drawing import framing
from scenes.table.drawing.markings import markings
from scenes.table.drawing.renderer import PieceRenderer
from scenes.ui.controls import Button
from scenes.ui.forms import banner
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Row, Widget

_FIRST_LOOK_S = 0.8


class LabScene(Scene):
    def __init__(self, app: Host, trials: Sequence[lab.AnyTrial]) -> None:
        super().__init__(app)
        self._trials = trials
        self._renderer = PieceRenderer(self.root, lambda piece: FINISHES[piece.owner])
        self._markings = stain(markings([Colour.RED]).node(self.root))
        self._clock = TableClock()
        self.camera.margins = Margins(top=80, bottom=60)
        self.ui.show(self._caption, Anchor.TOP)
        self.ui.show(self._buttons, Anchor.BOTTOM)
        self._start(0)

    def update(self, dt_s: float) -> None:
        if not self.tweens.busy:
            for _tick in self._clock.ticks(dt_s, lambda: self.run.table):
                if not self.run.is_over:
                    self.run.tick()
        if self._renderer.show(self.run.poses):
            self.app.redraw()

    def _start(self, number: int) -> None:
        self.number = number % len(self._trials)
        self.run = lab.start(self._trials[self.number])
        if isinstance(self.run, TrialRun):
            self._markings.show()
            column = self.run.start.columns[0] or (Piece(Kind.SCREEN, 0),)
            framing.frame_stacks(self.camera, Position(self.run.start.poses, (column,)), [0], 0.5)
        else:
            self._markings.hide()
            centres = [pose[:3] for pose in self.run.start.values()] or [(0, 0, 0)]
            around = [(x + n, y + n, max(z + n, 0)) for x, y, z in centres for n in (-70, 70)]
            self.camera.frame_points(around, 20, 24, 0.5)
        self.tweens.add(_FIRST_LOOK_S)

    def _caption(self) -> Widget | None:
        title = _("Trial {number} of {count}").format(
            number=self.number + 1, count=len(self._trials)
        )
        if not self.run.is_over:
            return banner(None, title)
        figures = (
            f"{key}: {value}"
            for key, value in lab.result(self.run).items()
            if value is not None and key != "poses"
        )
        return banner(None, title, " · ".join(figures))

    def _buttons(self) -> Widget:
        return Row(
            [
                Button(
                    "back", _("Back"), lambda: self._start(self.number - 1), action=KeyAction.LEFT
                ),
                Button(
                    "again",
                    _("See it again"),
                    lambda: self._start(self.number),
                    action=KeyAction.REPLAY,
                ),
                Button(
                    "next", _("Next"), lambda: self._start(self.number + 1), action=KeyAction.RIGHT
                ),
                Button("quit", _("Quit"), self.app.quit, action=KeyAction.CANCEL),
            ]
        )
