"""One view of any table: its clock, its drawing, its sound, its imps and its director."""

from collections.abc import Callable, Iterable, Sequence

from physics.engine.motion import Impact
from physics.engine.worker import WORKER
from physics.table.table import Table
from scenes.background import is_real_time
from scenes.engine.scene import Scene
from scenes.input.controllers import Controller
from scenes.table.cast import Cast, Happening
from scenes.table.clatter import clatter
from scenes.table.clock import TableClock
from scenes.table.director import Director
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.effects import Effects
from scenes.table.drawing.renderer import PieceRenderer

_SLOWEST_DUST = 0.6
_FELT_MM_S, _HARDEST_FELT_MM_S = 250.0, 2500.0


class TableView:
    def __init__(self, scene: Scene, renderer: PieceRenderer) -> None:
        self.renderer = renderer
        self.effects, self.cast = Effects(scene.root, scene.camera), Cast(scene, renderer)
        self.director: Director | None = None
        self._scene, self._clock = scene, TableClock()
        self._tick_before: Poses = {}

    @property
    def speed(self) -> float:
        return self.director.speed if self.director else 1.0

    def run(
        self,
        dt_s: float,
        table: Callable[[], Table],
        tick: Callable[[], bool],
        *,
        hurry: bool = False,
        prepare: Callable[[], object] = lambda: None,
    ) -> None:
        """The ticks that are due in this frame, for as long as `tick` says to go on."""
        if self.director:
            self.director.advance(dt_s)
        if table().awake and not (self._tick_before or table().hands):
            self._clock.start_at_once()
        for _due in self._clock.ticks(dt_s, table, speed=self.speed, hurry=hurry, prepare=prepare):
            before = dict(table().awake)
            goes_on = tick()
            loose = before.keys() & table().awake.keys() - table().hands.keys()
            self._tick_before = {piece: before[piece].pose for piece in loose if goes_on}
            if not goes_on:
                break

    def smoothed(self, poses: Poses) -> Poses:
        """Frames don't fall on ticks, so what is loose is shown between the last two."""
        return self._clock.between(self._tick_before, poses)

    def follow(self, dt_s: float, now: Happening, impacts: Iterable[Impact]) -> None:
        """Each frame, once the pieces have been drawn."""
        hardest = clatter(self._scene, impacts)
        self._rumble(hardest)
        if now.is_moving:
            self.effects.strike(hardest, now.missile)
        if now.missile and (pose := self.renderer.shown.get(now.missile)):
            self.effects.follow(pose.position, self.renderer.paint(now.missile))
        self.cast.follow(dt_s, now)
        if self.speed < 1:
            self._scene.app.speaker.slow_motion(1.4 * (1 - self.speed))

    def _rumble(self, hardest: Sequence[Impact]) -> None:
        """A pad feels the blows to its own seat's pieces. One that is shared feels the rest."""
        controllers, felt = self._scene.app.controllers, set[Controller]()
        free = controllers.latest if controllers.latest in controllers.unclaimed else None
        for piece, _point, speed_mm_s in hardest if controllers.pads else ():
            device = controllers.claims.get(self.renderer.colour(piece), free)
            if device and device not in felt and speed_mm_s > _FELT_MM_S:
                felt.add(device)
                device.rumble(0.3 + speed_mm_s / _HARDEST_FELT_MM_S)

    def advance(self, dt_s: float, aids: Iterable[Aids]) -> None:
        """Each frame, even while the game is paused."""
        scene = self._scene
        if is_real_time():
            # It takes half a second, which nobody should have to wait for.
            WORKER.start()
        changes = (
            *(each.hand.advance(dt_s * scene.pace) for each in aids),
            self.effects.advance(dt_s * scene.pace * max(self.speed, _SLOWEST_DUST)),
            self.renderer.advance(dt_s, reduced_motion=scene.app.settings.reduced_motion),
        )
        if any(changes):
            scene.app.redraw()

    def forget(self) -> None:
        """The table has been changed, as by an undo."""
        self.director, self._tick_before = None, {}
        self.cast.feel({})
        self.effects.clear()
