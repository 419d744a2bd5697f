"""The picture of Imp Party. It is played by the mouse and by bots."""

from pathlib import Path

from commands.manual.menus import NAMES
from commands.robot import Robot
from commands.robot.party import MouseHand, prepare, say_ready


def pictures(folder: Path) -> None:
    players = ",".join([NAMES[0], *["bot:hard"] * 3])
    robot = Robot("play", "party", "--players", players, "--round", "sky-high", "--seed", "3")
    say_ready(robot, hands := [MouseHand(robot)])
    player = robot.scene.round_play.players[0]
    prepare(robot, hands, lambda: len(player.left) < 4 and player.hand and player.hand.ticks > 50)
    robot.shot().resize((960, 540)).save(folder / "party.jpg", quality=88)
    robot.close()
