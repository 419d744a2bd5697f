"""The pictures of the toy box and the challenges."""

from pathlib import Path

from commands.robot import Robot
from commands.robot.toybox import drag


def pictures(folder: Path) -> None:
    robot = Robot()
    for control in ("toybox", "starter:castle", "piece:domino", "colour:green"):
        robot.click(control)
    drag(robot, [(-150, -140, 0), (-110, -165, 0), (-60, -175, 0), (40, -170, 0)], lets_go=False)
    robot.run(0.5)
    robot.shot(folder / "toybox.jpg")
    robot.key("Escape")
    robot.release()
    for control in ("tables", "starter:chain", "drawer:machines", "tool:move"):
        robot.click(control)
    robot.run(0.5)
    robot.shot().resize((960, 540)).save(folder / "machine.jpg", quality=88)
    for control in ("pause", "menu", "challenges"):
        robot.click(control)
    robot.run(1)
    robot.shot(folder / "shelf.jpg")
    robot.close()
