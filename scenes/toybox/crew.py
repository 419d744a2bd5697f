"""The toy box's hands. The mouse and the keyboard each have one, which comes when it is used."""

from assets.sounds import Sound
from match.setup import Colour
from match.toybox.box import ToyBox
from match.toybox.player import ToyPlayer
from rules.events import Kind
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import Controller
from scenes.table.drawing.aids import Aids
from scenes.toybox.tools.building import building
from scenes.toybox.tools.flicking import flicking
from scenes.toybox.tools.moving import PickingUp
from scenes.toybox.tools.removing import Removing
from scenes.toybox.tray import KINDS, Tray
from scenes.toybox.worker import Tool, Worker

TOOLS: tuple[Tool, ...] = (PickingUp, flicking, Removing)
# A hand that is left alone goes away if the other is in use: soon, unless it has done something.
_LEAVES_AFTER_S = {False: 5.0, True: 20.0}


class Crew:
    def __init__(self, scene: Scene) -> None:
        self._scene, controllers = scene, scene.app.controllers
        self._aids = {controllers.mouse: Aids(scene), controllers.keyboard: Aids(scene)}
        self._aids[controllers.keyboard].colour = Colour.YELLOW
        # The mouse's is first.
        self.workers: list[Worker] = []

    def begin(self, box: ToyBox, tool: Tool) -> None:
        tray = self.workers[0].tray if self.workers else Tray()
        for worker in list(self.workers):
            self._dismiss(worker)
        self._box = box
        self._away: dict[Controller, Worker] = {}
        self._take_on(self._scene.app.controllers.latest, tray, tool)

    def worker_at(self, device: Controller) -> Worker:
        """One that is new begins with what the other has, and one that has worked with its own."""
        if worker := next((each for each in self.workers if each.controller is device), None):
            return worker
        other = self._away.get(device) or self.workers[0]
        worker = self._take_on(device, other.tray.copied(), other.tool or building)
        worker.has_worked = device in self._away
        self.let_the_idle_go()
        return worker

    def let_the_idle_go(self) -> None:
        idlest = max(self.workers, key=lambda worker: worker.gesture.idle_s)
        is_idle = idlest.gesture.idle_s > _LEAVES_AFTER_S[idlest.has_worked]
        if self.workers[1:] and is_idle and not idlest.hands.deed:
            self._dismiss(idlest)
            if idlest.has_worked:
                self._away[idlest.controller] = idlest

    def _take_on(self, device: Controller, tray: Tray, tool: Tool) -> Worker:
        worker = Worker(self._scene, device, ToyPlayer(self._box), self._aids[device])
        worker.tray = tray
        worker.take_tool(tool)
        self.workers.insert(list(self._aids).index(device), worker)
        return worker

    def _dismiss(self, worker: Worker) -> None:
        self.workers.remove(worker)
        worker.hands.leave()
        worker.aids.put_away()


def take_piece(worker: Worker, kind: Kind) -> None:
    """Going back to the tray with a piece that was lifted puts it away."""
    worker.hands.finish_setting()
    worker.hands.put_away()
    worker.take_tool(building)
    worker.tray.kind = kind


def take_next(worker: Worker, step: int) -> None:
    """The next piece in the tray, or after those the next tool."""
    choices: list[Kind | Tool | None] = [*KINDS, *TOOLS]
    now = worker.tray.kind if worker.tool is building else worker.tool
    chosen = choices[(choices.index(now) + step) % len(choices)]
    worker.gesture.cancel()
    take_piece(worker, chosen) if isinstance(chosen, Kind) else worker.take_tool(chosen or building)


def take_away(worker: Worker) -> None:
    """The piece that is held, or pointed at."""
    seen = None if worker.gesture.is_engaged else worker.gaze.pointed_at()
    if worker.hands.lifted:
        worker.gesture.on_action(KeyAction.REMOVE)
    elif seen and seen.piece not in worker.hands.box.table.hands:
        worker.hands.take_away(seen.piece)
        worker.scene.play(Sound.SLIDE, seen.point)
