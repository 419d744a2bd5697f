"""A workbench with the whole tray: any piece, any colour, and every tool."""

from dataclasses import replace

from panda3d.core import Vec3

from match.toybox.forecast import HIGH_MM
from rules.events import Kind
from scenes.engine.host import Host
from scenes.input.actions import KeyAction
from scenes.input.events import Event, Pointer, PointerPhase
from scenes.toybox.tools.building import Building
from scenes.toybox.tools.flicking import Flicking
from scenes.toybox.tools.moving import Moving
from scenes.toybox.tools.removing import Removing
from scenes.toybox.tools.tool import Tool
from scenes.toybox.tray import KINDS
from scenes.toybox.workbench import Workbench

TOOLS = (Moving, Flicking, Removing)
# Above the last piece, for the next one and the hand.
_HEADROOM_MM = 75.0


class Builder(Workbench):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        # A piece is being dragged out of the tray.
        self._from_tray = False
        self._framed_changes = 0

    def take_piece(self, kind: Kind) -> None:
        """Going back to the tray with a piece that was lifted puts it away."""
        self.box.finish_setting()
        self.box.put_away()
        self.take_tool(Building)
        self.tray.kind = kind

    def take_colour(self, colour: int) -> None:
        self.tool.tray.colour = colour

    def handle(self, event: Event) -> None:
        super().handle(event)
        if isinstance(event, Pointer) and not event.secondary:
            self._drag_from_tray(event)

    def on_action(self, action: KeyAction) -> None:
        if self.replay or action not in (KeyAction.NEXT, KeyAction.REMOVE, KeyAction.COLOUR):
            super().on_action(action)
        elif action is KeyAction.NEXT:
            self._next_in_tray(-1 if self.app.shift_down else 1)
        elif action is KeyAction.REMOVE:
            self.tool.remove()
        else:
            self.tool.tray.next_colour()

    def on_interrupt(self) -> None:
        self._from_tray = False
        super().on_interrupt()

    def update(self, dt_s: float) -> None:
        super().update(dt_s)
        if self.box.is_calm and self._framed_changes != self.box.changes:
            self._framed_changes = self.box.changes
            self._keep_the_top_in_view()

    def _drag_from_tray(self, event: Pointer) -> None:
        if event.is_click:
            boxes = ((kind, self.ui.box_of(f"piece:{kind}")) for kind in KINDS)
            kind = next((kind for kind, box in boxes if box and box.holds(event.x, event.y)), None)
            self._from_tray = kind is not None
            if kind:
                self.take_piece(kind)
        elif event.phase is PointerPhase.RELEASE and self._from_tray:
            self._from_tray, (width, height) = False, self.app.window.size
            if not self.cursor.is_on_a_panel and 0 <= event.x < width and 0 <= event.y < height:
                self._work(self.tool.press)
                self._work(self.tool.release)
                # One piece was taken, so the hand is now empty.
                self.tool = Moving(self._at)

    def _next_in_tray(self, step: int) -> None:
        choices: list[Kind | type[Tool]] = [*KINDS, *TOOLS]
        now = self.tray.kind if isinstance(self.tool, Building) else type(self.tool)
        chosen = choices[(choices.index(now) + step) % len(choices)]
        self.tool.cancel()
        self.take_piece(chosen) if isinstance(chosen, Kind) else self.take_tool(chosen)

    def _keep_the_top_in_view(self) -> None:
        """The camera draws back from a tower that has grown out of the picture."""
        if (
            not (isinstance(self.tool, Building | Moving) and self.box.poses)
            or self.box.knockdowns.is_ruined
        ):
            return
        x, y, z = next(reversed(dict(self.box.poses).values()))[:3]
        view = self.camera.goal
        if z > HIGH_MM and self.camera.to_screen((x, y, z + _HEADROOM_MM)).y < 0:
            target = view.target + Vec3(0, 0, view.radius_mm * 0.35)
            self.camera.go_to(replace(view, target=target, radius_mm=view.radius_mm * 1.3))
