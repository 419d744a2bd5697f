"""Makes Race for Plunder's moves through a Robot, as a person would."""

from assets.plunder.figures import HERO_HEIGHT_MM
from commands.robot import Robot
from rules.plunder.moves import NONE, Action, Move
from scenes.plunder.drawing.places import BAG
from scenes.plunder.handling.picking import Picker


def wait_for_turn(robot: Robot) -> None:
    robot.wait(
        lambda: robot.scene.move_input and robot.scene.settled and not robot.scene.camera.gliding
    )
    robot.run(0.1)


def point_at(robot: Robot, target: int) -> None:
    robot.move(*Picker(robot.scene.board).pixel_of(target))


def click_on(robot: Robot, target: int) -> None:
    point_at(robot, target)
    robot.click()


def pick_up_hero(robot: Robot) -> None:
    board = robot.scene.board
    x, y, z = board.heroes[robot.match.actor].get_pos()
    robot.move(*robot.place_of((x, y, z + HERO_HEIGHT_MM / 2 * board.places.scale)))
    robot.press()


def drag_hero(robot: Robot, quarter: int) -> None:
    pick_up_hero(robot)
    point_at(robot, quarter)
    robot.run(0)
    robot.release()
    robot.run(0)


def click_hoard(robot: Robot) -> None:
    robot.click(robot.scene.board.places.hoard())


def throw_dice(robot: Robot) -> None:
    """Swings each person's die across the tray, until somebody starts."""
    robot.wait(lambda: robot.scene.dice)
    while dice := robot.scene.dice:
        robot.wait(lambda: not robot.scene.dice or dice.waits_for_person)
        if robot.scene.dice:
            robot.move(560, 430)
            robot.press()
            robot.run(0.05)
            robot.move(680, 330)
            robot.release()
            if dice.waits_for_person:
                raise AssertionError("the die was not thrown")


def make_by_mouse(robot: Robot, move: Move, drag: bool = False) -> None:
    state = robot.match.state
    if move.action is Action.PLUNDER:
        click_hoard(robot) if state.here == state.city.treasury else click_on(robot, BAG)
    elif move.action is Action.MOVE and drag:
        drag_hero(robot, move.to)
    else:
        if move.action is Action.FIGHT:
            click_on(robot, state.here)
        elif move.action in (Action.BRIBE, Action.HIRE):
            robot.click(move.action.value)
        for quarter in (move.source, move.to):
            if quarter != NONE:
                click_on(robot, quarter)


def choose_by_keys(robot: Robot, target: int) -> None:
    for _ in range(len(robot.scene.move_input.targets) + 1):
        if robot.scene.move_input.cursor == target:
            robot.key("space")
            return
        robot.key("Tab")
    raise AssertionError(f"Tab never reached {target}")
