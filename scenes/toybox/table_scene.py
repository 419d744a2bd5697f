"""A table of any pieces, in the window: it hands each controller to its worker, and draws."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from panda3d.core import Vec2, Vec3
from PIL import Image

from assets.sounds import Sound
from assets.toys.paintwork import FINISHES
from match.setup import Colour
from match.table.forecast import Forecast, forecast_flick
from match.toybox.aftermath import Aftermath
from match.toybox.box import ToyBox
from physics.pieces.layout import MOST_PIECES, Layout, layout_of
from physics.world import Vector
from rules.events import Piece
from scenes.engine.camera import HIGHEST_TARGET_MM, Margins, Viewpoint, zoomed_mm
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import STEERING, Buttons, Controller, Press
from scenes.input.events import Event, Pointer, PointerPhase
from scenes.input.pad import Pad
from scenes.play.export import Filming
from scenes.play.kit import Span
from scenes.table.cast import Happening
from scenes.table.director import Director
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.renderer import PieceRenderer
from scenes.table.gestures.dot import Dot
from scenes.table.gestures.flick import Flicking
from scenes.table.gestures.gesture import naming_keys
from scenes.table.modes.replaying import SlowMotion
from scenes.table.view import TableView
from scenes.toybox.show import SHARPNESS, Tracker, frame_collapse, points_round, replay_of
from scenes.toybox.tray import SIDE_WIDTH
from scenes.toybox.worker import Worker
from scenes.ui.pane import Anchor, Build
from scenes.ui.widgets import Widget

_PITCH_DEG, _BARE_PITCH_DEG = 30.0, 21.0
_EMPTY_MM = 120.0
_ROOM_MM = 40.0
_FILMED_AFTER_S = 0.2
# So that two hands' pieces, which are only shown, are never taken for each other.
_NUMBERS_A_WORKER = 2 * MOST_PIECES


class ToyTableScene(Scene):
    """It has no buttons and no file. `set_out` must be called before its first frame."""

    releases_outside = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.camera.margins = Margins(SIDE_WIDTH, 50, SIDE_WIDTH, 90)
        self.view = TableView(self, PieceRenderer(self.root, self.colour_of))
        self.view.cast.judges_for_itself = True
        self.replay: SlowMotion | None = None
        self.workers: list[Worker] = []
        self._dots: dict[Buttons, Dot] = {}
        self._directed: Aftermath | None = None
        # Where the player had the camera, if the director has moved it.
        self._view_before: Viewpoint | None = None
        self._tracker: Tracker | None = None
        # A piece is being dragged out of the tray.
        self._from_tray = False
        self.filming: Filming | None = None

    def set_out(self, box: ToyBox, workers: list[Worker]) -> None:
        self.end_replay()
        self.box, self.workers, self._view_before = box, workers, None
        self.view.forget()
        self._frame_all(0, 0, self._pitch_deg)

    def colour_of(self, piece: Piece) -> Colour | None:
        return FINISHES[piece.owner]

    @property
    def worker(self) -> Worker:
        """Whose the buttons and the hint are."""
        return self.workers[0]

    @property
    def layout(self) -> Layout:
        return layout_of(self.box.poses)

    def on_escape(self) -> None:
        """There was nothing to cancel."""

    # What the buttons and the keys do.

    def go_back(self, step: Callable[[], object]) -> None:
        """Undo, redo or Put back."""
        self.end_replay()
        step()
        self.on_interrupt()
        self._end_show()
        self.view.forget()
        self.play(Sound.SLIDE)

    def see_it_again(self) -> None:
        self.on_interrupt()
        self._end_show(0)
        if collapse := self.box.latest_collapse:
            self._view_before = self.camera.goal
            self.replay = replay_of(self, collapse, self.end_replay)
            self.replay.enter()
            self._tracker = (
                Tracker(self.camera, collapse.first_poses) if collapse.is_a_run else None
            )

    def film_it(self) -> None:
        """As a GIF."""
        self.see_it_again()
        if not (replay := self.replay) or not (collapse := self.box.latest_collapse):
            return
        span, shown_s = Span(0, collapse.film().action_s + _FILMED_AFTER_S), 0.0

        def photograph(time_s: float) -> Image.Image:
            nonlocal shown_s
            replay.seek(time_s)
            self._draw(time_s - shown_s)
            shown_s = time_s
            return self.photograph()

        self.filming = Filming(self, "toybox", span, photograph, self.end_replay)

    def end_replay(self) -> None:
        replay, self.replay, self.filming = self.replay, None, None
        if replay:
            replay.exit()
            self._end_show()

    def look_round(self, turn_deg: float, zoom: float = 1.0) -> None:
        view = self.camera.goal
        self._stop_tracking()
        radius_mm = zoomed_mm(view.radius_mm, zoom)
        self.camera.go_to(
            replace(view, heading_deg=view.heading_deg + turn_deg, radius_mm=radius_mm)
        )

    def point_under(self, x: float, y: float) -> Vec3 | None:
        seen = self.box.survey.sighted(self.worker.gaze.ray(Vec2(x, y)))
        return Vec3(*seen.point) if seen else None

    def hint(self, keys: str) -> str:
        """The gesture's, and those words about the keys for whoever is using the dot."""
        if self.replay or self.ui.toasts:
            return self.replay.hint() if self.replay else ""
        controllers, gesture = self.app.controllers, self.worker.gesture
        device = next((each for each in controllers.with_buttons if each.cursor is not None), None)
        is_shown = device and not gesture.is_engaged
        lines = (gesture.hint(), naming_keys(self, keys, device) if is_shown else "")
        return "\n".join(lines) if all(lines) else lines[0]

    def show_panels(self, *panels: tuple[Build, Anchor]) -> None:
        """They make way for a replay."""

        def unless_replaying(build: Build) -> Widget | None:
            return None if self.replay else build()

        for build, anchor in panels:
            self.ui.show(partial(unless_replaying, build), anchor)

    # The controllers.

    def worker_at(self, device: Controller) -> Worker | None:
        """It is being used. Unless players share the table, any device does for the one worker."""
        return self.worker

    def worker_with(self, device: Controller) -> Worker | None:
        """Whom its other buttons are for. The keyboard helps the mouse, until it has a hand."""
        controllers = self.app.controllers
        owners = (
            device,
            controllers.shared,
            controllers.mouse if device is controllers.keyboard else None,
        )
        return next((w for each in owners for w in self.workers if w.controller is each), None)

    def colour_of_dot(self, device: Buttons) -> Colour | None:
        return None

    def handle(self, event: Event | Press) -> None:
        super().handle(event)
        if isinstance(event, Pointer) and not event.secondary:
            self._drag_from_tray(event)
        for worker in self.workers:
            worker.has_worked |= worker.gesture.is_engaged
        self.camera.held = any(worker.gesture.holds_camera for worker in self.workers)

    def on_pointer(self, event: Pointer) -> None:
        mouse = self.app.controllers.mouse
        if self.replay:
            self.replay.on_pointer(event)
        elif self.listens_to(mouse) and not (event.is_click and self.ui.covers(event.x, event.y)):
            if event.is_click:
                self._skip_show()
            if worker := self.worker_at(mouse):
                mouse.work(worker.gesture, event)

    def on_action(self, action: KeyAction) -> None:
        device = self.app.controllers.sender
        assert isinstance(device, Buttons)
        worker = self.worker_with(device)
        if self.replay:
            self.replay.cancel() if action is KeyAction.CANCEL else self.replay.on_action(action)
        elif action is KeyAction.CANCEL:
            near = [worker, self.worker_with(self.app.controllers.mouse)] * (
                not isinstance(device, Pad)
            )
            busy = [w for w in near if w and w.is_busy]
            busy[0].gesture.cancel() if busy else self.on_escape()
        elif action is KeyAction.RESET_VIEW:
            self._frame_all(0.5, 0, self._pitch_deg)
        elif action in STEERING and (worker := self.worker_at(device)):
            self._dot_of(device).lend(is_wanted=worker.gesture.needs_cursor)
            if action is KeyAction.CONFIRM:
                self._skip_show()
            device.work(worker.gesture, action)
        elif worker:
            worker.attempt(partial(device.work, worker.gesture, action))

    def on_action_end(self, action: KeyAction) -> None:
        device = self.app.controllers.sender
        worker = self.worker_with(device)
        is_its_own = worker and worker.controller is not self.app.controllers.mouse
        if isinstance(device, Buttons) and worker and is_its_own and not self.replay:
            device.work(worker.gesture, action, down=False)

    def on_second_button(self) -> None:
        if self.replay:
            self.replay.cancel()
        elif worker := self.worker_with(self.app.controllers.sender):
            worker.gesture.second_button()

    def on_unplugged(self, seats: Sequence[Colour]) -> None:
        if not self.ui.dialogs:
            self.on_escape()

    def _in_the_tray(self) -> dict[str, Callable[[], None]]:
        """For each button that a piece can be dragged from, what takes that piece."""
        return {}

    def _after_dropping(self) -> None:
        pass

    def _drag_from_tray(self, event: Pointer) -> None:
        worker = self.worker
        if event.is_click:
            boxes = ((self.ui.box_of(name), take) for name, take in self._in_the_tray().items())
            take = next((take for box, take in boxes if box and box.holds(event.x, event.y)), None)
            self._from_tray = take is not None
            if take:
                take()
        elif event.phase is PointerPhase.RELEASE and self._from_tray:
            self._from_tray, (width, height) = False, self.app.window.size
            if not worker.gaze.is_on_a_panel and 0 <= event.x < width and 0 <= event.y < height:
                worker.gesture.button(down=True)
                worker.gesture.button(down=self.app.settings.click_click)
                self._after_dropping()

    def on_interrupt(self) -> None:
        self._from_tray = False
        for worker in self.workers:
            worker.gesture.cancel()

    # Each frame.

    def update(self, dt_s: float) -> None:
        self._move_dots(dt_s)
        if self.filming:
            self.filming.work()
            return
        if self.replay and not self.ui.dialogs:
            self.replay.advance(dt_s)
        elif not self.ui.dialogs:
            for worker in self.workers:
                worker.gesture.advance(dt_s)
            self._run_clock(dt_s)
        self.camera.held = any(worker.gesture.holds_camera for worker in self.workers)
        self._draw(dt_s)

    def _dot_of(self, device: Buttons) -> Dot:
        if device not in self._dots:
            self._dots[device] = Dot(self, device, self.colour_of_dot(device))
        return self._dots[device]

    def _move_dots(self, dt_s: float) -> None:
        controllers = self.app.controllers
        gestures = {
            controllers.latest if w.controller is controllers.shared else w.controller: w.gesture
            for w in self.workers
        }
        for device in {*self._dots, *(each for each in gestures if isinstance(each, Buttons))}:
            dot, gesture = self._dot_of(device), gestures.get(device)
            dot.lend(is_wanted=bool(gesture and gesture.needs_cursor))
            is_free = not (self.ui.dialogs or (self.ui.focused and device is self.at_the_buttons))
            if dot.advance(dt_s * is_free) and gesture and is_free:
                gesture.note_cursor()

    def _run_clock(self, dt_s: float) -> None:
        def tick() -> bool:
            self._tick()
            return not self._is_idle

        box = self.box
        if box.aftermath is not self._directed:
            self._end_show()
            if aftermath := box.aftermath:
                shot = aftermath.shot
                forecast = forecast_flick(aftermath.first_poses, shot) if shot else Forecast()
                self._directed = aftermath
                self.view.director = Director(box.table, forecast, self.camera, self._frame_show)
                if aftermath.is_a_run and len(self.workers) == 1:
                    self._view_before = self.camera.goal
                    self._tracker = Tracker(self.camera, box.poses)
        if not self._is_idle:
            hurry = self._is_hurried
            self.view.run(dt_s, lambda: box.table, tick, hurry=hurry, prepare=self._prepare_tick)

    def _prepare_tick(self) -> None:
        """Whatever steers a hand in each tick."""

    def _tick(self) -> None:
        self.box.tick()

    @property
    def _is_idle(self) -> bool:
        return self.box.is_settled and self.box.is_calm

    @property
    def _is_hurried(self) -> bool:
        return False

    def _frame_show(self, director: Director, seconds: float) -> None:
        """Only for a flick, and only if nobody else is at work. Builders need it to keep still."""
        is_free = len(self.workers) == 1 and not self.camera.reduced_motion
        if director.is_a_show and is_free and self._directed and self._directed.shot:
            self._view_before = self._view_before or self.camera.goal
            frame_collapse(self.camera, director, seconds)

    def _skip_show(self) -> None:
        if self.view.director:
            self.view.director.skip()
        self._stop_tracking()

    def _stop_tracking(self) -> None:
        """The camera stays where it is, for whoever has taken over."""
        if self._tracker:
            self._tracker = self._view_before = None

    def _end_show(self, seconds: float = 0.7) -> None:
        view, self._view_before = self._view_before, None
        self.view.director = self._directed = self._tracker = None
        if view:
            self.camera.go_to(view, seconds)

    def _shown_by(self, worker: Worker) -> Poses:
        return worker.gesture.draw(worker.aids)

    def _poses_to_draw(self) -> Poses:
        return self.view.smoothed(self.box.poses)

    def _draw(self, dt_s: float) -> None:
        box, replay, view = self.box, self.replay, self.view
        poses = dict(replay.poses if replay else self._poses_to_draw())
        if self._tracker:
            self._tracker.follow(poses, dt_s)
        is_a_show = view.speed < 1 or bool(self._tracker)
        for index, worker in enumerate(self.workers):
            # A hand keeps out of a show, until it is wanted.
            if replay or self.ui.dialogs or (is_a_show and not worker.hands.deed):
                worker.aids.point_out(None)
                worker.aids.select({})
            else:
                for piece, pose in self._shown_by(worker).items():
                    poses[piece._replace(number=piece.number - index * _NUMBERS_A_WORKER)] = pose
        if view.renderer.show(poses):
            view.renderer.stand_imps_either_way()
            top_mm = max((pose.z for pose in poses.values()), default=0)
            self.camera.highest_mm = max(2 * top_mm, HIGHEST_TARGET_MM)
            self.app.redraw()
        impacts = replay.take_impacts() if replay else box.table.take_impacts()
        view.follow(dt_s, self._happening(), impacts)
        view.advance(dt_s, [worker.aids for worker in self.workers])

    def _happening(self) -> Happening:
        event = self.box.latest_collapse if self.replay else self.box.aftermath
        missile = event.shot.piece if event and event.shot else None
        flying = self.view.renderer.shown.get(missile) if missile else None
        gesture = self.worker.gesture
        return Happening(
            event.first_poses if event else self.box.survey.poses,
            bool(event),
            flying or self.worker.aids.watched,
            bool(flying) or (isinstance(gesture, Flicking) and gesture.is_engaged),
            missile,
        )

    def _frame_all(self, seconds: float, heading_deg: float, pitch_deg: float) -> None:
        self.camera.frame_points(self._points_to_show(), heading_deg, pitch_deg, seconds, SHARPNESS)

    @property
    def _pitch_deg(self) -> float:
        """A bare table is seen from lower down, with the playroom behind it."""
        return _PITCH_DEG if self.box.poses else _BARE_PITCH_DEG

    def _points_to_show(self) -> list[Vector]:
        """With room to build beside it, and to flick from in front of it."""
        empty = [(x, y, 0.0) for x in (-_EMPTY_MM, _EMPTY_MM) for y in (-_EMPTY_MM, _EMPTY_MM)]
        knockdowns = self.box.knockdowns
        standing = knockdowns.all[-1].stood if knockdowns.is_ruined else self.box
        points = [
            *empty,
            (0.0, _EMPTY_MM / 2, _EMPTY_MM),
            *points_round(standing.poses.items(), _ROOM_MM),
        ]
        # In front of it.
        points.append((0.0, min(y for _x, y, _z in points[len(empty) :]) - _ROOM_MM, 0.0))
        return points
