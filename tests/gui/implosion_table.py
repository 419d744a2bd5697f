from commands.robot.implosion import wait_for_go
from scenes.play.destinations import Start


def sit_down(launch, match, **options):
    """Opens the window on a match that was dealt for the test."""
    robot = launch(**options)
    robot.app.go(Start(match))
    robot.run(0)
    wait_for_go(robot)
    return robot
