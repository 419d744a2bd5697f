"""Plays Imp Siege's gestures through a Robot, as a person at the mouse would."""

from commands.robot import Robot
from commands.robot.implosion import flick_regardless, imp_of
from physics.siege.judge import summit
from scenes.siege.choosing import PersonChoosing
from scenes.table.gestures.pointing import pixel_right_of


def wait_for_turn(robot: Robot) -> None:
    """Until a person is to take a card or play a piece, or the game is over, and all is still."""
    scene = robot.scene

    def is_ready() -> bool:
        handed = scene.gesture and not robot.match.release
        waits = handed or isinstance(scene.mode, PersonChoosing) or robot.match.is_over
        return waits and scene.settled and not scene.camera.gliding

    robot.wait(is_ready, 240)


def take(robot: Robot, place: int) -> None:
    wait_for_turn(robot)
    robot.click(f"card:{place}")
    wait_for_turn(robot)


def point_at_tower(robot: Robot, right_mm: float = 0.0) -> None:
    wait_for_turn(robot)
    top = summit(robot.match.position, robot.match.actor)
    robot.move(*pixel_right_of(robot.scene.camera, top, right_mm))
    robot.run(0.5)


def lower(robot: Robot) -> None:
    """Returns as the hand opens."""
    robot.press()
    robot.wait(lambda: robot.match.release or robot.match.hand.can_let_go, 5)
    robot.release()


def build(robot: Robot) -> None:
    """On the tower. Returns as the hand opens."""
    point_at_tower(robot)
    lower(robot)


def flick_at(robot: Robot, seat: int, power: float = 0.6) -> None:
    flick_regardless(robot, imp_of(robot, seat), power)
