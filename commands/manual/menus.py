"""The picture of the menu."""

from pathlib import Path

from commands.robot import Robot


def pictures(folder: Path) -> None:
    robot = Robot()
    robot.shot(folder / "menu.jpg")
    robot.close()
