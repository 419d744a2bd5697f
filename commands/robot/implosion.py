"""Plays IMPlosion's gestures through a Robot, as a person at the mouse would."""

from commands.robot import Robot
from physics.implosion.aim import Aim
from physics.implosion.layout import STRIP_OFFSET_MM, Point, heading_deg, turned
from physics.implosion.pieces import CUBE_MM
from scenes.implosion.drawing.framing import PULL_MM


def wait_for_go(robot: Robot) -> None:
    """Until a person is handed a piece and the camera is still, or the game is over."""
    scene = robot.scene

    def is_ready() -> bool:
        handed = scene.gesture and not robot.match.release
        return bool(handed or robot.match.is_over) and scene.settled and not scene.camera.gliding

    robot.wait(is_ready, 120)


def hover(robot: Robot, right_mm: float = 0.0, back_mm: float = 0.0) -> None:
    """Points that far from the middle of the top piece, as the camera sees it."""
    wait_for_go(robot)
    hand = robot.match.hand
    x, y = turned((right_mm, back_mm), robot.scene.camera.view.heading_deg)
    robot.move(*robot.place_of((hand.centre[0] + x, hand.centre[1] + y, hand.top.top_mm)))
    robot.run(0.2)


def set_down(robot: Robot, right_mm: float = 0.0, back_mm: float = 0.0) -> None:
    """Returns as the hand opens."""
    hover(robot, right_mm, back_mm)
    robot.press()
    robot.run(0.4)
    robot.release()


def pull_back(robot: Robot, target: Point, power: float, side: int = 1) -> None:
    """Presses on the cube in the right strip (1) or the left (-1), and pulls away from `target`."""
    wait_for_go(robot)
    aim: Aim = robot.match.aim
    robot.move(*robot.place_of((*aim.place.point(side * STRIP_OFFSET_MM, 10), CUBE_MM / 2)))
    robot.press()
    grip = robot.scene.camera.point_at(*robot.app.pointer, CUBE_MM / 2)
    x, y = turned((0, -power * PULL_MM), heading_deg(aim.spot, target))
    robot.move(*robot.place_of((grip.x + x, grip.y + y, CUBE_MM / 2)))
    robot.run(0.1)


def imp_of(robot: Robot, seat: int) -> Point:
    position = robot.match.position
    x, y = position.poses[position.columns[seat][0]][:2]
    return (x, y)
