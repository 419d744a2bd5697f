"""Reading the race, and handling its toys, in the real window."""

from dataclasses import replace

from commands.robot.toybox import with_control
from match.plunder.journeys import way_to
from match.setup import Steadiness
from rules.plunder.moves import Action, Move, write_move
from scenes.plunder.drawing.marks import Marks
from scenes.plunder.drawing.places import BAG, SUPPLY
from tests.gui.plunder_player import click_on, point_at, wait_for_turn


def in_the_city(launch, *more, garrisons=("Q25", "Q25")):
    words = ("--players", "Ann,Bo", "--seed", 3, "--map", "new-goblinopolis", *more)
    robot = launch("play", "plunder", *words)
    match, ids = robot.match, robot.match.city.index
    for each in garrisons:
        match.play(Move(Action.GARRISON, ids[each]))
    match.play(Move(Action.FIRST, seat=0))
    robot.scene.change_match()
    wait_for_turn(robot)
    return robot, ids


def last_move(robot):
    return write_move(robot.match.moves[-1], robot.match.city)


def carry(robot, start, end):
    robot.run(0.5)
    if start >= 0:
        robot.move(*robot.place_of(robot.scene.board.places.quarter(start, (0, -5), 25)))
    else:
        point_at(robot, start)
    robot.press()
    point_at(robot, end)
    robot.run(0.1)


def tag(robot):
    return (robot.scene.board.labels.tag or [None])[0]


def test_the_way_is_shown_set_out_on_and_offered_again(launch):
    robot, ids = in_the_city(launch, garrisons=("Q7", "Q7"))
    assert robot.shows("Steps to the treasury") and not (
        robot.shows("Odds") or robot.shows("kills")
    )
    point_at(robot, BAG)
    robot.run(0.1)
    assert robot.shows("Odds of the next draw")
    point_at(robot, ids["T"])
    robot.run(0.1)
    assert tag(robot) == "19 steps"
    robot.click()
    wait_for_turn(robot)
    assert last_move(robot) == "move Q2" and not robot.has("go-on")
    click_on(robot, ids["Q5"])
    wait_for_turn(robot)
    assert robot.shows("On to Treasury") and robot.shows("18 steps")
    robot.click("go-on")
    assert last_move(robot) == "move Q25"
    for quarter in ("Q1", "Q2", "Q5"):
        wait_for_turn(robot)
        robot.run(0.5)
        click_on(robot, ids[quarter])
    wait_for_turn(robot)
    assert not robot.has("go-on")


def test_the_keys_reach_a_far_quarter_and_go_on_to_it(launch):
    robot, ids = in_the_city(launch, garrisons=("Q7", "Q7"))
    robot.key("Tab", "Tab", "Right", "Right")
    far = robot.scene.move_input.cursor
    assert far not in robot.scene.move_input.targets and robot.shows("set out for")
    for _turn in range(2 * len(way_to(robot.match.state, far)) - 1):
        robot.key("space")
        wait_for_turn(robot)
    assert robot.match.state.heroes[0] == far != ids["Q1"]


def test_a_token_a_stack_and_a_band_are_dragged_and_cost_nothing_if_put_back(launch):
    robot, ids = in_the_city(launch)
    carry(robot, SUPPLY, ids["Q13"])
    robot.release()
    assert robot.shows("Hiring costs 2") and robot.match.move_count == 3
    robot.match.state.worth[:] = [5, 5]
    robot.scene.change_match()
    wait_for_turn(robot)
    carry(robot, BAG, ids["Q9"])
    point_at(robot, BAG)
    robot.release()
    carry(robot, ids["Q25"], ids["Q24"])
    assert tag(robot) == "−1"
    robot.key("Escape")
    robot.release()
    assert robot.match.move_count == 3 and not robot.scene.move_input.builder.action
    for start, end, price, move in (
        (ids["Q25"], ids["Q24"], "−1", "bribe Q25 Q24"),
        (SUPPLY, ids["Q13"], "−2", "hire Q13"),
        (BAG, ids["Q9"], None, "plunder"),
    ):
        carry(robot, start, end)
        assert tag(robot) == price
        robot.release()
        wait_for_turn(robot)
        assert last_move(robot).startswith(move)


def test_a_flick_decides_a_fight_by_mouse_or_keys_and_cannot_be_undone(launch):
    robot, ids = in_the_city(launch, "--house-rule", "flick_to_fight", garrisons=("Q1", "Q2"))
    match = robot.match
    seats = [replace(seat, hand=Steadiness.STEADY) for seat in match.setup.seats]
    match.setup = replace(match.setup, seats=tuple(seats))
    for gives_up in (True, False):
        robot.click("fight")
        click_on(robot, ids["Q3"])
        robot.run(0.8)
        if gives_up:
            robot.click("cancel")
            wait_for_turn(robot)
    stone, stack = robot.scene.mode.gesture.site.usual_drag()
    robot.move(*stone)
    robot.press()
    robot.move(*stack)
    robot.release()
    assert last_move(robot) == "fight Q3 beats 2"
    wait_for_turn(robot)
    with_control(robot, "z")
    assert robot.shows("can't be taken back")
    for _hero in range(2):
        robot.run(0.5)
        click_on(robot, ids["Q2"])
        wait_for_turn(robot)
    robot.key("f", "Tab", "space")
    robot.key_down("Up")
    robot.run(2.5)
    robot.key_up("Up")
    robot.key_down("space")
    robot.run(0.3)
    robot.key_up("space")
    robot.wait(lambda: robot.scene.settled)
    assert last_move(robot).endswith("beats 1") and robot.scene.board.labels.visible


def test_the_next_step_toward_the_treasury_is_marked_unasked(launch, monkeypatch):
    robot, ids = in_the_city(launch)
    trails = []
    monkeypatch.setattr(Marks, "trail", lambda _marks, way: trails.append(way))
    robot.move(2, 2)
    robot.run(0.1)
    assert trails[-1] == [robot.match.state.here, ids["Q2"]]
