from commands.implosion_robot import wait_for_go
from scenes.routes import start_game


def sit_down(launch, match, **options):
    """Opens the window on a match that was dealt for the test."""
    robot = launch(**options)
    start_game(robot.app, match)
    robot.run(0)
    wait_for_go(robot)
    return robot
