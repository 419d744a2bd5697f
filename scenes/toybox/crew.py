"""The toy box's hands. Each device has one, which comes when it is used."""

from assets.sounds import Sound
from assets.toys.paintwork import FINISHES
from match.setup import Colour
from match.toybox.box import ToyBox
from match.toybox.player import ToyPlayer
from rules.events import Kind
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import Controller
from scenes.table.drawing.aids import Aids
from scenes.table.gestures.flick import Flicking
from scenes.table.gestures.place import Placing
from scenes.toybox.tools.building import building
from scenes.toybox.tools.flicking import flicking
from scenes.toybox.tools.removing import Removing
from scenes.toybox.tools.selecting import Selecting
from scenes.toybox.tray import KINDS, Tray
from scenes.toybox.worker import Tool, Worker

TOOLS: tuple[Tool, ...] = (Selecting, flicking, Removing)
# A hand that is left alone goes away if the other is in use: soon, unless it has done something.
_LEAVES_AFTER_S = {False: 5.0, True: 20.0}


MOST_HANDS = 6
# For each hand but the mouse's, in the order that they come.
_COLOURS = (Colour.YELLOW, Colour.GREEN, Colour.PURPLE, Colour.BLUE, Colour.WHITE, Colour.RED)


class Crew:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._controllers = scene, scene.app.controllers
        self._aids: dict[Controller, Aids] = {}
        # The mouse's is first.
        self.workers: list[Worker] = []

    def begin(self, box: ToyBox, tool: Tool) -> None:
        tray = self.workers[0].tray if self.workers else Tray()
        for worker in list(self.workers):
            self._dismiss(worker)
        self._box = box
        self._away: dict[Controller, Worker] = {}
        first, keys = self._controllers.latest, self._controllers.second_keys
        self._take_on(self._controllers.mouse if first is keys else first, tray, tool)

    def aids_of(self, device: Controller) -> Aids:
        if device not in self._aids:
            taken = [self._aids[worker.controller].colour for worker in self.workers]
            self._aids[device] = aids = Aids(self._scene)
            if device is not self._controllers.mouse:
                aids.colour = next((each for each in _COLOURS if each not in taken), None)
        return self._aids[device]

    def worker_at(self, device: Controller) -> Worker | None:
        """One that is new begins with what the first has, and one that has worked with its own."""
        if worker := next((each for each in self.workers if each.controller is device), None):
            return worker
        if len(self.workers) == MOST_HANDS:
            return None
        other = self._away.get(device) or self.workers[0]
        worker = self._take_on(device, other.tray.copied(), other.tool or building)
        worker.has_worked = device in self._away
        is_a_guest = device not in (self._controllers.mouse, self._controllers.keyboard)
        if is_a_guest and not worker.has_worked:
            worker.tray.colour = FINISHES.index(worker.aids.colour)
        return worker

    def let_the_idle_go(self) -> None:
        """And those whose pad has gone."""
        controllers = self._controllers
        for worker in sorted(self.workers, key=lambda each: -each.gesture.idle_s):
            is_idle = worker.gesture.idle_s > _LEAVES_AFTER_S[worker.has_worked]
            is_gone = worker.controller not in (controllers.mouse, *controllers.with_buttons)
            if is_gone and not self.workers[1:]:
                self.worker_at(controllers.mouse)
            if self.workers[1:] and (is_gone or (is_idle and not worker.hands.deed)):
                self._dismiss(worker)
                if worker.has_worked:
                    self._away[worker.controller] = worker

    def _take_on(self, device: Controller, tray: Tray, tool: Tool) -> Worker:
        worker = Worker(self._scene, device, ToyPlayer(self._box, device), self.aids_of(device))
        worker.tray = tray
        worker.take_tool(tool)
        self.workers.insert(0 if device is self._controllers.mouse else len(self.workers), worker)
        self._controllers.second_keys.is_in_use |= device is self._controllers.second_keys
        return worker

    def _dismiss(self, worker: Worker) -> None:
        self.workers.remove(worker)
        worker.hands.leave()
        worker.aids.put_away()
        self._controllers.second_keys.is_in_use &= (
            worker.controller is not self._controllers.second_keys
        )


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
    if worker.is_busy and not isinstance(worker.gesture, Placing | Flicking):
        worker.gesture.on_action(KeyAction.REMOVE)
    elif seen and seen.piece not in worker.hands.box.table.hands:
        worker.hands.take_away(seen.piece)
        worker.scene.play(Sound.SLIDE, seen.point)
