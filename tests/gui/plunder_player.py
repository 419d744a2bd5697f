"""Makes moves of Race for Plunder as a person would, by X events alone."""

from assets.plunder.figures import HERO_HEIGHT_MM
from rules.plunder.moves import NONE, Action
from scenes.plunder.choosing import BAG
from scenes.plunder.picking import Picker


def wait_for_turn(robot):
    robot.wait(lambda: robot.scene.hand and robot.scene.settled and not robot.scene.camera.gliding)
    robot.run(0.1)


def point_at(robot, target):
    robot.move(*Picker(robot.scene.table).pixel_of(target))


def click_on(robot, target):
    point_at(robot, target)
    robot.click()


def pick_up_hero(robot):
    table = robot.scene.table
    x, y, z = table.heroes[robot.match.actor].get_pos()
    robot.move(*robot.place_of((x, y, z + HERO_HEIGHT_MM / 2 * table.places.scale)))
    robot.press()


def drag_hero(robot, quarter):
    pick_up_hero(robot)
    point_at(robot, quarter)
    robot.run(0)
    robot.release()
    robot.run(0)


def click_hoard(robot):
    robot.click(robot.scene.table.places.hoard())


def throw_dice(robot):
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
            assert not dice.waits_for_person


def make_by_mouse(robot, move, drag=False):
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


def choose_by_keys(robot, target):
    for _ in range(len(robot.scene.hand.targets) + 1):
        if robot.scene.hand.cursor == target:
            robot.key("space")
            return
        robot.key("Tab")
    raise AssertionError(f"Tab never reached {target}")
