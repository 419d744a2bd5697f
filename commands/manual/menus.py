"""The picture of a table being set up."""

from pathlib import Path

from commands.robot import Robot

NAMES = ("Ann", "Bo", "Cy")


def pictures(folder: Path) -> None:
    robot = Robot()
    robot.click("play:implosion")
    for seat, name in enumerate(NAMES):
        robot.click(f"seat:{seat}" if robot.has(f"seat:{seat}") else "add-player")
        for _ in range(1 + seat * 3 // 2):
            robot.click(f"outfit:{seat}")
        robot.click(f"name:{seat}")
        robot.scene.ui.write(name)
    for control in ("add-player", "kind:3:1", "seat:1", "age:1:1"):
        robot.click(control)
    robot.move(2, 2)
    robot.run(1)
    robot.shot(folder / "set-up.jpg")
    robot.close()
