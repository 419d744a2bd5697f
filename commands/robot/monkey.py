"""The window's half of the soak: seeded random mouse and key events, through every screen."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from unittest.mock import patch

from bots.drivers import play_out
from commands.robot import Robot, scratch_home
from match.catalogue import Game, declared
from match.games import new_match
from match.record import encode, to_document
from match.settings import Quality, Settings
from match.setup import setup_for
from scenes.engine import folders
from scenes.input.actions import KeyAction
from scenes.input.virtual_pad import VirtualPad
from scenes.navigator import KITS
from scenes.play.destinations import Resume, Watch
from scenes.play.game_scene import GameScene

KEYS = [
    *("space", "Return", "Escape", "Tab", "BackSpace", "Shift_L", "F1", "F2", "Tab", "Return"),
    *("Left", "Right", "Up", "Down", "space", "space"),
    *"qewasdzxcuyrthkvnpfbgm1io",
    "Delete",
]
PAD_BUTTONS = (*"aaaabbxy", "start", "back", "leftshoulder", "dpleft", "dpdown")
MOST_PADS = 4
SIZES = [(800, 600), (1280, 720), (1260, 540), (600, 900), (1000, 700), (320, 240)]
EVENTS_BETWEEN_DRAWINGS = 40
# Chance alone would seldom find some screens, so now and then it is taken to the next of these.
LONGEST_VISIT = 250
CLICKS_FROM_MENU = [
    *((f"play:{game}", "start") for game in Game),
    *((f"learn:{game}",) for game in Game if KITS[game].lesson),
    *((f"play:{game}",) for game in Game),
    ("challenges", "page:1", "challenge:tower"),
    ("challenges", "page:0", "challenge:range"),
    ("challenges", "page:0", "challenge:knock-it-down"),
    ("challenges", "page:0", "challenge:wake-the-king"),
    ("challenges", "page:0", "challenge:mind-the-gap"),
    ("challenges", "turns", "start"),
    ("toybox", "starter:pulling", "make"),
    ("play:plunder", "edit-map", "random"),
    ("toybox", "empty"),
    ("toybox", "starter:temple"),
    ("saved",),
    ("record",),
    ("settings", "keys"),
]
WAYS_OUT = ("menu", "pause", "back", "keep", "discard", "leave", "use-mouse", "done")


class Monkey:
    def __init__(self, robot: Robot, seed: int) -> None:
        self._robot = robot
        self._chance = random.Random(seed)
        self._buttons: set[int] = set()
        self._keys: set[str] = set()
        self._pads: list[VirtualPad] = []
        self._clicks: Counter[str] = Counter()
        self.screens: Counter[str] = Counter()

    def act(self, number: int) -> None:
        robot, chance = self._robot, self._chance
        acts = {
            self._move: 28,
            self._work_button: 20,
            self._work_key: 32,
            self._click_control: 14,
            self._work_pad: 14,
            self._turn_wheel: 3,
            lambda: robot.resize(*chance.choice(SIZES)): 0.5,
            self._switch_windows: 0.5,
        }
        chance.choices(list(acts), list(acts.values()))[0]()
        self._leave_full_screen()
        robot.run(chance.choice((0, 0, 0, 0.1, 0.1, 0.5)))
        self.screens[self._screen()] += 1
        if number % EVENTS_BETWEEN_DRAWINGS == 0:
            robot.app.window.draw()
            self._check_match()

    def fidget(self, count: int) -> None:
        """A few keys and buttons, all let go afterwards. It stops if a menu gets the keys."""
        for _ in range(count):
            if not self._robot.scene.ui.has_keyboard:
                self._chance.choice((self._move, self._work_button, self._work_key))()
                self._robot.run(self._chance.choice((0, 0.1, 0.5)))
        self._let_go()

    def visits(self, finished_games: Sequence[Path]) -> list[Callable[[], None]]:
        app = self._robot.app
        return [
            *(partial(self._click_from_menu, clicks) for clicks in CLICKS_FROM_MENU),
            *(partial(app.go, Resume(path)) for path in finished_games),
            *(partial(app.go, Watch(path)) for path in finished_games),
        ]

    def _click_from_menu(self, clicks: Sequence[str]) -> None:
        for name in clicks:
            self._robot.click(name)

    def _leave_full_screen(self) -> None:
        robot = self._robot
        if robot.app.settings.full_screen:
            robot.wait(lambda: robot.app.window.size[0] > max(SIZES)[0])
            robot.app.obey(KeyAction.FULL_SCREEN)
            robot.wait(lambda: robot.app.window.size in SIZES)

    def _screen(self) -> str:
        scene = self._robot.app.scene
        builds = (getattr(dialog.build, "func", dialog.build) for dialog in scene.ui.dialogs)
        dialogs = [build.__qualname__.split(".")[0] for build in builds]
        return "/".join([type(scene).__name__, *dialogs[-1:]])

    def _check_match(self) -> None:
        scene = self._robot.app.scene
        if isinstance(scene, GameScene) and scene.autosave:
            scene.match.check_invariants()
            scene.autosave.flush()
            if scene.autosave.is_failing:
                raise AssertionError(f"{scene.autosave.path} could not be saved")

    def _move(self, beyond: float = 1.0) -> None:
        width, height = self._robot.app.window.size
        if self._buttons and self._chance.random() < 0.1:
            beyond = 1.5
        spread = self._chance.choice((0.02, 0.1, 0.5))
        x, y = (min(max(self._chance.gauss(0.5, spread * beyond), 0), 0.99 * beyond) for _ in "xy")
        self._robot.move(x * width, y * height)

    def _come_inside(self) -> None:
        if not self._buttons and not self._robot.pointer_is_inside:
            self._move()

    def _work_button(self) -> None:
        button = self._chance.choice((1, 1, 1, 3))
        if button in self._buttons:
            self._robot.release(button)
        else:
            self._come_inside()
            self._robot.press(button)
        self._buttons ^= {button}

    def _turn_wheel(self) -> None:
        self._come_inside()
        self._robot.click(button=self._chance.choice((4, 5)))

    def _work_key(self) -> None:
        if self._keys and self._chance.random() < 0.6:
            key = self._chance.choice(sorted(self._keys))
        else:
            key = self._chance.choice(KEYS)
        (self._robot.key_up if key in self._keys else self._robot.key_down)(key)
        self._keys ^= {key}

    def _work_pad(self) -> None:
        robot, chance, roll = self._robot, self._chance, self._chance.random()
        if not robot.app.settings.pads:
            return
        if not self._pads or (roll < 0.05 and len(self._pads) < MOST_PADS):
            self._pads.append(robot.plug())
        elif roll < 0.09:
            self._pads.pop(chance.randrange(len(self._pads))).unplug()
        elif roll < 0.4:
            x, y = (chance.choice((0, 0, chance.uniform(-1, 1))) for _ in "xy")
            chance.choice(self._pads).stick(x, y, chance.choice(("left", "left", "right")))
        else:
            pad = chance.choice(self._pads)
            chance.choice((pad.down, pad.up, pad.tap))(chance.choice(PAD_BUTTONS))

    def _let_go(self) -> None:
        for pad in self._pads:
            pad.let_go()
        while self._keys:
            self._robot.key_up(self._keys.pop())
        while self._buttons:
            self._robot.release(self._buttons.pop())

    def _switch_windows(self) -> None:
        self._robot.lose_focus()
        self._let_go()

    def _click_control(self) -> None:
        """Those that it has seldom clicked are likelier."""
        self._let_go()
        names = list(self._robot.scene.ui.controls)
        in_play = isinstance(self._robot.scene, GameScene) and not self._robot.scene.ui.dialogs
        if names and (not in_play or self._chance.random() < 0.15):
            screen = self._screen()
            odds = [1 / (1 + self._clicks[screen + name]) for name in names]
            name = self._chance.choices(names, odds)[0]
            self._clicks[screen + name] += 1
            self._robot.click(name)

    def go_to_menu(self) -> None:
        self._let_go()
        # The button may have been let go on that very switch.
        self._robot.run(0)
        self._leave_full_screen()
        self._robot.resize(*SIZES[0])
        # Its next clicks are the mouse's, whoever had joined.
        self._robot.app.controllers.claims = {}
        for _ in range(10):
            if self._robot.has("saved"):
                return
            ways = [name for name in WAYS_OUT if self._robot.has(name)]
            if ways:
                self._robot.click(ways[0])
            else:
                self._robot.key("Escape")
        raise AssertionError(f"no way back to the menu from {self._screen()}: {self._robot.texts}")


def _finished_game(game: Game, seed: int, home: Path) -> Path:
    match = new_match(setup_for(game, ["bot:easy"] * 2, seed), rounds=declared(game).quick_rounds)
    play_out(match)
    path = home / f"{game}.json"
    path.write_bytes(encode(to_document(match) | {"players": ["Ann", "Bo"]}))
    return path


def send_random_events(count: int, seed: int) -> Counter[str]:
    """Raises on any fault. Gives how many events each screen got. The player's files are safe."""
    # A click on Folder must not open a file manager on the player's own desktop.
    with scratch_home(Settings(quality=Quality.LOW)) as home, patch.object(folders, "_show"):
        finished = [_finished_game(game, seed, home) for game in Game]
        robot = Robot(size=SIZES[0])
        try:
            monkey = Monkey(robot, seed)
            visits = monkey.visits(finished)
            length = max(min(count // len(visits), LONGEST_VISIT), 1)
            for number in range(count):
                if number % length == 0:
                    monkey.go_to_menu()
                    visits[number // length % len(visits)]()
                    robot.run(0.5)
                # It clicks Quit like any other button, but has more to do.
                robot.app.running = True
                monkey.act(number)
        finally:
            robot.close()
    return monkey.screens
