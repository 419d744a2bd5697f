"""The map editor: it joins the pencil, the board and the panels, and saves, tests and plays."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from assets.language import _, explain
from assets.plunder.land import SHEET_RADIUS_MM
from assets.sounds import Sound
from bots.plunder.map_check import MapCheck
from match.catalogue import PLUNDER
from match.plunder.editor.drafting import Drafting, drafts
from match.plunder.editor.sketch import Problem, Sketch
from physics.pieces.plane import turned
from rules.errors import SetupError, translatable
from rules.plunder.ground import Ground
from scenes.engine.camera import Margins
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import STEERING
from scenes.input.events import Pointer, PointerPhase
from scenes.play.destinations import EditMap, Menu
from scenes.play.kit import GameKit
from scenes.plunder.editor import panels
from scenes.plunder.editor.board import Highlights, SketchBoard
from scenes.plunder.editor.opening import Opener, drafting_of
from scenes.plunder.editor.pencil import Pencil, Tool
from scenes.plunder.editor.plan import Plan
from scenes.plunder.editor.trial import GoOnDrawing, TrialScene, TryMap
from scenes.ui.controls import Button
from scenes.ui.forms import hint_line, sheet, undo_buttons
from scenes.ui.pane import Anchor
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Label, Row, Tone, Widget

PITCH_DEG = 64.0
CURSOR_MM_S = 260.0
CHECK_SLICE_S = 0.02
# How high up a building can be pointed at, in quarter radii.
PICKING_HEIGHTS = (0.0, 0.4, 0.8)


class EditorScene(Scene):
    releases_outside = True

    def __init__(self, app: Host, wanted: EditMap) -> None:
        super().__init__(app)
        file = wanted.file
        self._board = SketchBoard(self)
        self._uses_keys = False
        if isinstance(wanted, GoOnDrawing):
            self._begin(wanted.drafting)
        else:
            self._begin(drafting_of(app.home, file) if file else Drafting(app.home, Sketch()))
        self.camera.margins = Margins(panels.WIDTH + 14, 10, panels.WIDTH + 14, 50)
        turns = [math.tau * n / 16 for n in range(16)]
        edge = [(SHEET_RADIUS_MM * math.cos(t), SHEET_RADIUS_MM * math.sin(t), 0.0) for t in turns]
        self.camera.frame_points(edge, 0, PITCH_DEG, seconds=0)
        self.ui.show(lambda: panels.tools(self.pencil), Anchor.TOP_LEFT)
        self.ui.show(lambda: panels.quarter_card(self.ui, self.pencil), Anchor.TOP_LEFT)
        self.ui.show(self._buttons, Anchor.TOP_RIGHT)
        self.ui.show(self._status, Anchor.BOTTOM_RIGHT)
        self.ui.show(lambda: hint_line(self._hint()), Anchor.BOTTOM)
        if file is None and not isinstance(wanted, GoOnDrawing):
            Opener(self, wanted.suggestion, self._begin, self._go_back)
        elif file and drafts(app.home):
            self.ui.toast(_("You have a map that was never saved. Press Open to go on with it."))

    @property
    def drafting(self) -> Drafting:
        return self.pencil.drafting

    def _begin(self, drafting: Drafting) -> None:
        self.pencil = Pencil(drafting, self.play)
        self._check: tuple[MapCheck, Iterator[None]] | None = None
        self._examined: Plan | None = None
        self._problems: list[Problem] = []
        # The quarters that the last test was about.
        self._doubted: list[str] = []

    def update(self, dt_s: float) -> None:
        pencil = self.pencil
        self._move_cursor(dt_s)
        self._examine()
        self._go_on_checking()
        self.camera.held = pencil.is_gripping and not self._uses_keys
        if not pencil.is_dragging:
            self._keep_draft()
            self._board.show_land(pencil.plan)
        self._board.show(pencil.plan, self._highlights())

    def on_save(self) -> None:
        self._save()

    def on_close(self) -> None:
        self._keep_draft()

    # The pointer and the keys.

    def on_pointer(self, event: Pointer) -> None:
        pencil = self.pencil
        if event.secondary or event.phase is PointerPhase.CANCEL:
            pencil.cancel()
            return
        if event.is_click and self.ui.covers(event.x, event.y):
            return
        if self._uses_keys:
            pencil.cancel()
        self._uses_keys = False
        self._point(event)
        if event.phase is PointerPhase.PRESS:
            self._attempt(pencil.press)
        elif event.phase is PointerPhase.RELEASE:
            self._attempt(pencil.release)

    def _point(self, event: Pointer) -> None:
        pencil, plan = self.pencil, self.pencil.plan
        heights = PICKING_HEIGHTS[:1] if pencil.tool is Tool.QUARTER else PICKING_HEIGHTS
        points = (self.camera.point_at(event.x, event.y, z * plan.radius_mm) for z in heights)
        spots = [(point.x, point.y) for point in points]
        pencil.move(next(filter(plan.quarter_at, spots), spots[0]))

    def on_action(self, action: KeyAction) -> None:
        pencil, tools = self.pencil, list(Tool)
        if action is KeyAction.CANCEL:
            if self._check:
                self._stop_checking()
            elif not (pencil.cancel() or pencil.choose_nothing()):
                self._leave()
        elif action is KeyAction.COLOUR:
            grounds = list(Ground)
            pencil.take_ground(grounds[(grounds.index(pencil.ground) + 1) % len(grounds)])
        elif action is KeyAction.REMOVE:
            pencil.remove()
        elif action in (KeyAction.TURN_LEFT, KeyAction.TURN_RIGHT):
            step = 1 if action is KeyAction.TURN_RIGHT else -1
            pencil.take(tools[(tools.index(pencil.tool) + step) % len(tools)])
        elif action in (*STEERING, KeyAction.NEXT):
            self._uses_keys = True
            spot = pencil.spot_mm
            pencil.move(spot if spot and pencil.plan.is_on_sheet(spot) else (0, 0))
            if action is KeyAction.NEXT:
                self._go_to_next_quarter()
            elif action is KeyAction.CONFIRM:
                self._attempt(pencil.release if pencil.is_gripping else pencil.press)

    def on_interrupt(self) -> None:
        self.pencil.cancel()

    def _go_to_next_quarter(self) -> None:
        pencil, ids = self.pencil, list(self.pencil.plan.spots_mm)
        if pencil.tool is Tool.QUARTER:
            pencil.cancel()
        if ids:
            step, here = -1 if self.app.shift_down else 1, pencil.under or pencil.chosen
            pencil.choose(ids[(ids.index(here) + step) % len(ids) if here else 0])

    def _move_cursor(self, dt_s: float) -> None:
        keyboard, spot = self.app.controllers.shared, self.pencil.spot_mm
        if spot and self._uses_keys and keyboard.axes.length():
            step = keyboard.axes * CURSOR_MM_S * dt_s * keyboard.fineness
            x, y = turned((step.x, step.y), self.camera.view.heading_deg)
            self.pencil.move(self.pencil.plan.inside_walls((spot[0] + x, spot[1] + y)))

    def _attempt(self, act: Callable[[], None]) -> None:
        try:
            act()
        except SetupError as error:
            self.ui.refuse(explain(error))

    # What is seen.

    def _examine(self) -> None:
        plan = self.pencil.plan
        if plan is self._examined:
            return
        self._examined, self._check, self._doubted = plan, None, []
        self._problems = plan.sketch.problems()
        if plan.crowded:
            text = translatable("The orange quarters are close, so the game will move them apart.")
            self._problems.append(Problem(text, plan.crowded, fatal=False))

    def _highlights(self) -> Highlights:
        pencil, problems = self.pencil, self._problems
        start, spot = pencil.line_from, pencil.spot_mm
        in_sight = self._uses_keys or not self.ui.covers(*self.app.controllers.mouse.place)
        thread = None
        if start and spot:
            thread = (pencil.plan.spots_mm[start], spot, pencil.tool is Tool.ALLEY)
        return Highlights(
            pencil.chosen,
            [each for problem in problems if problem.fatal for each in problem.quarters],
            [*self._doubted, *(each for problem in problems for each in problem.quarters)],
            pencil.doomed if in_sight else None,
            thread,
            pencil.free_spot if in_sight else None,
            spot if self._uses_keys else None,
        )

    def _hint(self) -> str:
        tool, key = self.pencil.tool, self.key
        if not self._uses_keys:
            is_half_drawn = self.pencil.line_from and not self.pencil.is_gripping
            return _("Now click where it leads.") if is_half_drawn else _(panels.MOUSE_HINTS[tool])
        more = _("Arrows or {next}: point. {left} and {right}: tool. {buttons}: buttons.")
        return f"{_(panels.KEY_HINTS[tool])} {more}".format(
            confirm=key(KeyAction.CONFIRM),
            next=key(KeyAction.NEXT),
            left=key(KeyAction.TURN_LEFT),
            right=key(KeyAction.TURN_RIGHT),
            colour=key(KeyAction.COLOUR),
            buttons=key(KeyAction.BUTTONS),
        )

    def _status(self) -> Widget:
        if self._check:
            return panels.progress(self._check[0], self._stop_checking)
        return panels.problem_list(self._problems)

    def _buttons(self) -> Widget:
        drafting, half = self.drafting, partial(Button, points=15, width=panels.WIDTH / 2)
        unready = next((_(problem.text) for problem in self._problems if problem.fatal), None)
        is_saved = drafting.path is not None and not drafting.is_unsaved
        undo, redo = (partial(self._travel, step) for step in (drafting.undo, drafting.redo))
        rows = [
            Button("play", _("Play it"), self._play, unready, primary=True, points=22),
            Button("test", _("Test this map"), self._start_checking, unready, points=16),
            undo_buttons(drafting.history, undo, redo, panels.WIDTH),
            Row(
                [
                    half("save", _("Saved") if is_saved else _("Save"), self._save),
                    half("open", _("Open"), partial(self._before_leaving, self._open)),
                ],
                0,
            ),
            Button("leave", _("Back"), self._leave, points=15),
        ]
        return Column(rows, 0, width=panels.WIDTH)

    # The buttons.

    def _travel(self, step: Callable[[], None]) -> None:
        was_dragging = self.pencil.is_dragging
        self.pencil.cancel()
        if not was_dragging:
            step()

    def _start_checking(self) -> None:
        check = MapCheck(self.drafting.sketch.city())
        self._check = check, check.run()

    def _stop_checking(self) -> None:
        self._check = None

    def _go_on_checking(self) -> None:
        if self._check is None or self.ui.dialogs:
            return
        (check, slices), until_s = self._check, time.perf_counter() + CHECK_SLICE_S
        for _slice in slices:
            if time.perf_counter() > until_s:
                return
        self._check, quarters = None, check.city.quarters
        self._doubted = [quarters[n].id for each in check.warnings() for n in each.quarters]
        self.play(Sound.CHIME)
        panels.open_verdict(self.ui, check)

    def _keep_draft(self) -> None:
        self.drafting.keep_draft()
        self.app.look_after(self.drafting.draft)

    def _save(self) -> Path | None:
        is_renamed = self.drafting.is_renamed
        before = None if is_renamed else self.drafting.path
        try:
            path = self.drafting.save(as_new=is_renamed)
        except OSError as error:
            self.ui.refuse(_("Your map can't be saved: {cause}").format(cause=error.strerror))
            return None
        if before and path != before:
            text = _("Another program has changed {name}, so your map is saved apart from it.")
            self.app.warn(text.format(name=before.name))
        self.ui.toast(_("Saved as {path}").format(path=path.name), Tone.GOLD)
        settings = self.app.settings
        tables = {PLUNDER.name: replace(settings.last_table(PLUNDER), map=str(path))}
        self.app.change_settings(replace(settings, last_tables=settings.last_tables | tables))
        return path

    def _play(self) -> None:
        self.app.go(TryMap(PLUNDER.name, drafting=self.drafting))

    def _open(self) -> None:
        Opener(self, None, self._begin, self.ui.close)

    def _go_back(self) -> None:
        self.app.go(Menu(PLUNDER.name))

    def _leave(self) -> None:
        self._before_leaving(self._go_back)

    def _before_leaving(self, go: Callable[[], None]) -> None:
        ui = self.ui
        if not self.drafting.is_unsaved:
            go()
            return

        def save() -> None:
            ui.close()
            if self._save():
                go()

        def throw_away() -> None:
            ui.close()
            self.drafting.throw_changes_away()
            go()

        def build() -> Widget:
            buttons = [
                Button("stay", _("Go on drawing"), ui.close),
                Button("discard", _("Throw them away"), throw_away),
                Button("save", _("Save"), save, primary=True, grow=True),
            ]
            note = Label(_("This map has changes that aren't saved."), align=MIDDLE)
            return sheet(_("Save your map?"), [note, Row(buttons)], 620)

        ui.open(Dialog(build))


def editor_scene(app: Host, kit: GameKit, wanted: EditMap) -> Scene:
    return (
        TrialScene(app, kit, wanted.drafting)
        if isinstance(wanted, TryMap)
        else EditorScene(app, wanted)
    )
