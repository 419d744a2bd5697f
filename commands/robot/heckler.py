"""Bursts of random keys and clicks at tables of people and bots. After each, play must go on."""

from collections import Counter
from random import Random

from commands.robot import FRAME_S, Robot, scratch_home
from commands.robot.going_on import check_play_goes_on
from commands.robot.monkey import Monkey
from match.catalogue import Game
from match.games import new_match
from match.party.game import ROUNDS
from match.settings import Quality, Settings
from match.setup import setup_for
from scenes.play.destinations import Start

TABLES = [
    (Game.IMPLOSION, ["Ann", "bot:easy"]),
    (Game.PLUNDER, ["Ann", "bot:easy", "bot:normal"]),
    (Game.IMPLOSION, ["bot:easy", "Bo", "bot:easy"]),
    (Game.IMPLOSION, ["Ann", "Bo", "bot:easy"]),
    (Game.PLUNDER, ["bot:easy", "Bo", "Cy"]),
    (Game.SIEGE, ["Ann", "bot:easy", "Cy"]),
    (Game.SIEGE, ["bot:normal", "Bo"]),
    (Game.PARTY, ["Ann", "bot:easy"]),
]
BURSTS_AT_A_TABLE = 3
_STRIKES_IN_A_BURST = 6
_LONGEST_LULL_S = 4.0
_SIZE = (800, 600)
# These leave the table, which the monkey does often enough.
_WAYS_OUT = ("menu", "quit", "rematch", "watch", "settings")


def heckle(bursts: int, seed: int) -> Counter[str]:
    """Raises on any fault. Gives how many bursts each game had. The player's files are safe."""
    chance, played = Random(seed), Counter[str]()
    with scratch_home(Settings(quality=Quality.LOW)):
        robot = Robot(size=_SIZE)
        try:
            monkey = Monkey(robot, seed)
            for number in range(bursts):
                game, names = TABLES[number // BURSTS_AT_A_TABLE % len(TABLES)]
                if number % BURSTS_AT_A_TABLE == 0 or robot.match.is_over:
                    setup = setup_for(game, names, chance.getrandbits(32))
                    rounds = chance.sample(list(ROUNDS), 2) if game is Game.PARTY else ()
                    robot.app.controllers.claims = {}
                    robot.app.go(Start(new_match(setup, rounds=rounds)))
                    robot.run(0)
                try:
                    _burst(robot, monkey, chance)
                    check_play_goes_on(robot)
                except Exception as error:
                    error.add_note(f"in burst {number + 1} of seed {seed}, at {robot.match.setup}")
                    raise
                played[game] += 1
        finally:
            robot.close()
    return played


def _burst(robot: Robot, monkey: Monkey, chance: Random) -> None:
    for _ in range(_STRIKES_IN_A_BURST):
        _wait_for_a_change(robot)
        ui = robot.scene.ui
        if ui.dialogs or ui.focused:
            return
        controls = [name for name in ui.controls if name not in _WAYS_OUT]
        if chance.random() < 0.7:
            robot.click(chance.choice(controls))
        else:
            monkey.fidget(chance.randint(1, 4))
        if robot.scene.ui.dialogs and not robot.match.is_over:
            robot.key("Escape")


def _wait_for_a_change(robot: Robot) -> None:
    """Faults hide where one thing gives way to the next, so that is when to strike."""
    before = robot.texts
    for _ in range(round(_LONGEST_LULL_S / FRAME_S)):
        robot.run(FRAME_S)
        if robot.texts != before:
            return
