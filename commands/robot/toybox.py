"""Builds in the toy box with the mouse. Places are points of the world, to be pointed at."""

from collections.abc import Sequence

from commands.robot import Robot
from scenes.engine.camera import Position


def calm(robot: Robot) -> None:
    """Until there is no more to see, and the camera is still."""
    scene = robot.scene
    robot.run(0)
    robot.wait(lambda: scene.box.is_calm and not (scene.view.director or scene.camera.gliding), 60)


def set_down(robot: Robot, *points: Position) -> None:
    for point in points:
        robot.click(point)
        calm(robot)


def drag(robot: Robot, path: Sequence[Position | str], *, lets_go: bool = True) -> None:
    robot.move(*robot.place_of(path[0]))
    robot.press()
    for point in path[1:]:
        robot.run(0.1)
        robot.move(*robot.place_of(point))
    robot.run(0.1)
    if lets_go:
        robot.release()
        robot.run(0)


def with_control(robot: Robot, key: str) -> None:
    robot.key_down("Control_L")
    robot.key(key)
    robot.key_up("Control_L")
