"""A table of any pieces: it hands the pointer to a tool, runs the table's clock, and draws."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assets.language import explain
from assets.palette import MAPLE, PAINTS
from assets.sounds import Sound
from assets.toys.paintwork import FINISHES
from match.toybox.box import ToyBox
from physics.pieces.layout import Layout, layout_of
from physics.world import Pose, Vector
from rules.errors import IllegalMoveError
from scenes.engine.camera import Margins
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.events import Event, Pointer, PointerPhase
from scenes.table.clatter import clatter
from scenes.table.clock import TableClock
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.blows import Blows
from scenes.table.drawing.renderer import PieceRenderer
from scenes.toybox.aids import Aids
from scenes.toybox.cursor import Cursor
from scenes.toybox.show import SHARPNESS, ToyCast, ToyDirector, ToyReplay, points_round
from scenes.toybox.tools.flicking import Flicking
from scenes.toybox.tools.tool import Tool, Workplace
from scenes.toybox.tray import SIDE_WIDTH, Tray
from scenes.ui.pane import Anchor, Build
from scenes.ui.widgets import Widget

_PITCH_DEG = 30.0
_EMPTY_MM = 120.0
_ROOM_MM = 40.0
_TURN_DEG, _FINE_TURN_DEG = 45.0, 5.0
_SLOWEST_DUST = 0.6


class Workbench(Scene):
    """It has no buttons and no file. `set_out` must be called before its first frame."""

    releases_outside = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.camera.margins = Margins(SIDE_WIDTH, 50, SIDE_WIDTH, 90)
        self.renderer = PieceRenderer(self.root, lambda piece: FINISHES[piece.owner])
        self.tray, self.cursor, self.aids = Tray(), Cursor(self), Aids(self)
        self.blows, self._cast = Blows(self.root, self.camera), ToyCast(self, self.renderer)
        self._clock = TableClock()
        self.director: ToyDirector | None = None
        self.replay: ToyReplay | None = None
        self._tick_before: Poses = {}

    def set_out(self, box: ToyBox, tool: Callable[[Workplace], Tool]) -> None:
        self.end_replay()
        self.box, self.director = box, None
        self._at = Workplace(self, box, self.cursor, self.tray)
        self.tool = tool(self._at)
        self._frame_all(0, 0, self._pitch_deg)

    @property
    def layout(self) -> Layout:
        return layout_of(self.box.poses)

    def on_escape(self) -> None:
        """There was nothing to cancel."""

    # What the buttons and the keys do.

    def take_tool(self, tool: Callable[[Workplace], Tool]) -> None:
        self.tool.cancel()
        self.tool = tool(self._at)

    def turn(self, way: int = 1) -> None:
        step_deg = _FINE_TURN_DEG if self.held(KeyAction.FINE) else _TURN_DEG
        self.tool.tray.stance = self.tool.tray.stance.turned(way * step_deg)

    def tip(self) -> None:
        self.tool.tray.stance = self.tool.tray.stance.tipped()

    def go_back(self, step: Callable[[], None]) -> None:
        """Undo, redo or Put back."""
        self.end_replay()
        step()
        self.tool.cancel()
        self._end_show()
        self._cast.forget()
        self.blows.clear()
        self.play(Sound.SLIDE)

    def see_it_again(self) -> None:
        self.tool.cancel()
        self._end_show(0)
        if collapse := self.box.latest_collapse:
            self.replay = ToyReplay(self, collapse, self.end_replay)
            self.replay.enter()

    def end_replay(self) -> None:
        replay, self.replay = self.replay, None
        if replay:
            replay.exit()

    def look_round(self, turn_deg: float, zoom: float = 1.0) -> None:
        view = self.camera.goal
        radius_mm = min(max(view.radius_mm / zoom, 40), 600)
        self.camera.go_to(
            replace(view, heading_deg=view.heading_deg + turn_deg, radius_mm=radius_mm)
        )

    def hint(self, keys: str) -> str:
        """The tool's, and those words about the keys for whoever is using them."""
        if self.replay or self.ui.toasts:
            return self.replay.hint() if self.replay else ""
        words, key = self.tool.hint(), self.key
        if self.cursor.by_keys and not self.tool.is_engaged:
            words = f"{words}\n{keys}"
        return words.format(
            cancel=key(KeyAction.CANCEL),
            confirm=key(KeyAction.CONFIRM),
            next=key(KeyAction.NEXT),
            left=key(KeyAction.TURN_LEFT),
            right=key(KeyAction.TURN_RIGHT),
            tip=key(KeyAction.TIP),
        )

    def show_panels(self, *panels: tuple[Build, Anchor]) -> None:
        """They make way for a replay."""

        def unless_replaying(build: Build) -> Widget | None:
            return None if self.replay else build()

        for build, anchor in panels:
            self.ui.show(partial(unless_replaying, build), anchor)

    # The pointer and the keys.

    def handle(self, event: Event) -> None:
        if isinstance(event, Pointer):
            self.cursor.by_keys = False
            self.cursor.note_move()
        super().handle(event)
        self.camera.held = self.tool.is_engaged

    def on_pointer(self, event: Pointer) -> None:
        if self.replay:
            self.replay.on_pointer(event)
        elif event.phase is PointerPhase.MOVE:
            self.tool.move()
        elif event.phase is PointerPhase.CANCEL or (event.secondary and self.tool.is_engaged):
            self.tool.cancel()
        elif not (event.secondary or (event.is_click and self.cursor.is_on_a_panel)):
            self._button(down=event.phase is PointerPhase.PRESS)

    def on_action(self, action: KeyAction) -> None:
        if self.replay:
            self.replay.cancel() if action is KeyAction.CANCEL else self.replay.on_action(action)
        elif action is KeyAction.CONFIRM:
            self.cursor.take_up_keys()
            self._button(down=True)
        elif action is KeyAction.CANCEL and (self.tool.is_engaged or self.box.lifted):
            self.tool.cancel()
        elif action is KeyAction.CANCEL:
            self.on_escape()
        elif action in (KeyAction.TURN_LEFT, KeyAction.TURN_RIGHT) and self.tool.holds_a_piece:
            self.turn(1 if action is KeyAction.TURN_LEFT else -1)
        elif action is KeyAction.TIP and self.tool.holds_a_piece:
            self.tip()
        elif action is KeyAction.RESET_VIEW:
            self._frame_all(0.5, 0, self._pitch_deg)

    def on_action_end(self, action: KeyAction) -> None:
        if action is KeyAction.CONFIRM and not self.replay:
            self._button(down=False)

    def on_interrupt(self) -> None:
        self.tool.cancel()

    def _button(self, *, down: bool) -> None:
        tool = self.tool
        if self.app.settings.click_click and not down:
            return
        if self.app.settings.click_click and tool.is_engaged:
            down = False
        if down and not tool.is_engaged:
            self.cursor.note_press()
            if self.director:
                self.director.skip()
        self._work(tool.press if down else tool.release)

    def _work(self, act: Callable[[], None]) -> None:
        try:
            act()
        except IllegalMoveError as error:
            self.ui.refuse(explain(error))

    # Each frame.

    def update(self, dt_s: float) -> None:
        self.cursor.advance(dt_s)
        if self.replay and not self.ui.dialogs:
            self.replay.advance(dt_s)
        elif not self.ui.dialogs:
            self.tool.move()
            self._run_clock(dt_s)
        self.camera.held = self.tool.is_engaged
        self._draw(dt_s)

    def _run_clock(self, dt_s: float) -> None:
        box, director = self.box, self.director
        if box.aftermath is not (director and director.aftermath):
            self._end_show()
            if box.aftermath:
                self.director = ToyDirector(box, box.aftermath, self.camera)
        if self._is_idle:
            return
        table_s = self.director.advance(dt_s) if self.director else dt_s
        for _tick in self._clock.ticks(table_s, hurry=self._is_hurried):
            if self._clock_speed < 1:
                self._tick_before = dict(box.poses)
            self._tick()
            if self._is_idle:
                break
        if self._clock_speed == 1:
            self._tick_before = dict(box.poses)

    def _tick(self) -> None:
        self.box.tick()

    @property
    def _is_idle(self) -> bool:
        return self.box.is_settled and self.box.is_calm

    @property
    def _is_hurried(self) -> bool:
        return False

    @property
    def _clock_speed(self) -> float:
        return self.director.speed if self.director else 1.0

    def _end_show(self, seconds: float = 0.7) -> None:
        director, self.director = self.director, None
        if director and director.view_before:
            self.camera.go_to(director.view_before, seconds)

    def _draw(self, dt_s: float) -> None:
        box, replay, speed = self.box, self.replay, self._clock_speed
        in_play = box.poses if speed == 1 else self._clock.between(self._tick_before, box.poses)
        poses = dict(replay.poses if replay else in_play)
        # The hand keeps out of a show, until it is wanted.
        if replay or self.ui.dialogs or (speed < 1 and not box.is_handling):
            self.aids.point_out(None)
        else:
            poses |= self.tool.draw(self.aids)
        moved = self.renderer.show(poses)
        self._show_blows(dt_s)
        changes = (
            self.aids.hand.advance(dt_s),
            self.blows.advance(dt_s * max(speed, _SLOWEST_DUST)),
            self.renderer.advance(dt_s, reduced_motion=self.app.settings.reduced_motion),
        )
        if moved or any(changes):
            self.app.redraw()
        if speed < 1 and not replay:
            self.app.speaker.slow_motion(1.4 * (1 - speed))

    def _show_blows(self, dt_s: float) -> None:
        replay, aftermath = self.replay, self.box.aftermath
        impacts = clatter(self, replay.take_impacts() if replay else self.box.table.take_impacts())
        event = replay.collapse if replay else aftermath
        missile = event.shot.piece if event and event.shot else None
        flying: Pose | None = self.renderer.shown.get(missile) if missile else None
        self.blows.strike(impacts, missile)
        if missile and flying:
            colour = FINISHES[missile.owner]
            self.blows.follow(flying.position, PAINTS[colour] if colour else MAPLE)
        is_shot = bool(flying) or (isinstance(self.tool, Flicking) and self.tool.is_engaged)
        before = event.first_poses if event else None
        self._cast.follow(dt_s, before, flying or self.aids.watched, is_shot=is_shot)

    def _frame_all(self, seconds: float, heading_deg: float, pitch_deg: float) -> None:
        self.camera.frame_points(self._points_to_show(), heading_deg, pitch_deg, seconds, SHARPNESS)

    @property
    def _pitch_deg(self) -> float:
        return _PITCH_DEG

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
