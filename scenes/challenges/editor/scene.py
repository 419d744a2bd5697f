"""The editor: a toy box table, with a goal and the player's pieces to be chosen."""

from functools import partial

from assets.language import _
from assets.toys.pictures import piece_picture
from match.challenge_plan import Goal
from match.challenges.draft import Draft
from match.setup import Colour
from match.toybox.player import ToyPlayer
from physics.world import Vector
from rules.events import Kind
from scenes.challenges import wording
from scenes.challenges.destinations import TakeChallenge
from scenes.challenges.editor import panels
from scenes.challenges.editor.marking import Marking
from scenes.challenges.editor.proving import Proving
from scenes.challenges.playing import views
from scenes.challenges.playing.marks import GoalMarks
from scenes.engine.camera import Margins
from scenes.engine.host import Host
from scenes.play.destinations import MakeChallenge, OpenToyBox
from scenes.play.pause import open_pause
from scenes.table.drawing.aids import Aids
from scenes.toybox.panels import camera_buttons, saving_note
from scenes.toybox.table_scene import ToyTableScene
from scenes.toybox.tray import beside
from scenes.toybox.worker import Worker
from scenes.ui.controls import Button
from scenes.ui.forms import hint_line, undo_buttons
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Column, Widget


class EditorScene(ToyTableScene):
    def __init__(self, app: Host, wanted: MakeChallenge) -> None:
        super().__init__(app)
        self._wanted, self.draft = wanted, Draft(wanted.table)
        self.camera.margins = Margins(panels.WIDTH, 60, panels.WIDTH, 110)
        self._marks = GoalMarks(self)
        worker = Worker(self, app.controllers.shared, ToyPlayer(wanted.table.box), Aids(self))
        worker.gesture = self._marking = Marking(worker, self.draft)
        self.set_out(wanted.table.box, [worker])
        self._rings_seen = self.draft.rings.keys()
        self.show_panels(
            (partial(panels.goals, self.draft), Anchor.TOP_LEFT),
            (self._mark_buttons, Anchor.TOP_LEFT),
            (partial(panels.handed, self.ui, self.draft), Anchor.BOTTOM),
            (self._buttons, Anchor.TOP_RIGHT),
            (partial(camera_buttons, self), Anchor.BOTTOM_RIGHT),
            (lambda: hint_line(self._hint()), Anchor.TOP),
        )

    def update(self, dt_s: float) -> None:
        super().update(dt_s)
        draft = self.draft
        places = [ring for name, ring in draft.rings.items() if name != "ring"]
        self._marks.show_goal(draft.stakes, (), places)
        self._marks.show_pieces(draft.stakes, draft.poses)
        if draft.rings.keys() != self._rings_seen:
            self._rings_seen, view = draft.rings.keys(), self.camera.goal
            self._frame_all(0.5, view.heading_deg, view.pitch_deg)
        if draft.table.file:
            self.app.look_after(draft.table.file)

    def on_close(self) -> None:
        self.worker.hands.leave()

    def on_save(self) -> None:
        self.draft.save()
        if not (self.draft.table.file and self.draft.table.file.is_unsaved):
            self.ui.toast(_("Your table is saved as you go."))

    def on_escape(self) -> None:
        open_pause(self, list, saving_note(self.draft.table))

    def _points_to_show(self) -> list[Vector]:
        return super()._points_to_show() + views.points_of_play(self.draft.to_be_won())

    def _mark_buttons(self) -> Widget | None:
        if self.draft.plan.goal is Goal.BELL:
            return None
        marking = self._marking
        return panels.marks(self.draft, marking.mark_in_use, partial(setattr, marking, "mark"))

    def _hint(self) -> str:
        words = self.hint(_("{confirm} clicks"))
        return words and f"{wording.usual_sentence(self.draft.plan.goal)}\n{words}"

    def _travel(self, *, back: bool) -> None:
        self._marking.cancel()
        self.draft.undo() if back else self.draft.redo()

    def _win_it(self) -> None:
        self._marking.cancel()
        self.box.run_to_rest()
        if lack := self.draft.lack:
            self.ui.refuse(_(lack))
        else:
            self.draft.save()
            self.app.go(TakeChallenge(Proving(self.app, self._wanted, self.draft.to_be_won())))

    def _buttons(self) -> Widget:
        draft = self.draft
        undo, redo = (partial(self._travel, back=back) for back in (True, False))
        build = partial(self.app.go, OpenToyBox(table=draft.table))
        rows = [
            Button("pause", _("Menu"), self.on_escape, points=15),
            undo_buttons(draft.history, undo, redo, panels.WIDTH),
            Button(
                "build", "", build, face=beside(piece_picture(Kind.BRICK, Colour.RED), _("Build"))
            ),
            Button("win", _("Now win it!"), self._win_it, primary=True, points=20),
        ]
        return Column(rows, 0, width=panels.WIDTH)
