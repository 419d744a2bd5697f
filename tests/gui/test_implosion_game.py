"""IMPlosion in the real window, by X events alone."""

from commands.robot.implosion import (
    flick_regardless,
    hover,
    imp_of,
    pull_back,
    set_down,
    wait_for_go,
)
from rules.implosion.state import Task
from scenes.table.modes.replaying import Replaying
from tests.gui.implosion_table import sit_down
from tests.match.implosion.playing import new_game, place, tied_game


def test_a_whole_game_from_the_menu_to_the_winner_by_mouse(launch):
    robot = launch()
    robot.click("play:implosion")
    for seat in range(2):
        robot.click(f"seat:{seat}")
        robot.click(f"age:{seat}:0")
    robot.click("start")
    match, said = robot.match, []
    assert [seat.bot for seat in match.setup.seats] == [None, None]
    wait_for_go(robot)
    while not match.is_over:
        if match.aim:
            pull_back(robot, match.position.place(1 - match.actor).point(-70, -15), 0.5)
            robot.release()
        else:
            # The second player leans further with every cube, so their stack keeps falling.
            set_down(robot, 4 * match.actor)
        robot.wait(lambda: not match.release)
        robot.run(0.1)
        said += robot.texts
        wait_for_go(robot)
    robot.wait(lambda: robot.has("rematch"))
    assert match.winners == (0,)
    assert match.scores[0] >= 20
    assert any(text.startswith("Blue lost") and "cubes" in text for text in said)
    assert robot.shows("Red wins")
    robot.click("rematch")
    assert (robot.match.move_count, robot.match.is_over) == (0, False)


def test_a_hit_is_announced_and_can_be_seen_again(launch):
    match = new_game((1, 4), (0, 1), (0, 2))
    for _ in range(4):
        place(match)
    robot = sit_down(launch, match)
    pull_back(robot, imp_of(robot, 1), 0.8)
    robot.release()
    robot.wait(lambda: robot.shows("A hit on P1! P1 lost 4 cubes."))
    wait_for_go(robot)
    top = match.played(4).before.columns[1][-1]
    robot.click("again")
    assert robot.scene.renderer.shown[top].z > 80
    robot.wait(lambda: robot.scene.renderer.shown[top].z < 30)
    robot.click()
    assert not isinstance(robot.scene.mode, Replaying)
    assert (match.scores, match.move_count) == ((0, 0), 5)


def test_a_miss_lays_its_card(launch):
    robot = sit_down(launch, new_game((0, 1), (1, 2)))
    robot.click((0, 100, 0))
    assert robot.shows("Press on the piece in the white ring")
    flick_regardless(robot, (0, 0), 0.2)
    robot.wait(lambda: robot.shows("A miss!"))
    wait_for_go(robot)
    assert robot.match.state.task is Task.LAY_CARD
    set_down(robot)
    assert not robot.shows("A miss!")
    wait_for_go(robot)
    assert robot.match.scores == (0.5, 0)
    assert "½" in robot.texts


def test_sudden_death_with_one_mouse(launch):
    robot = sit_down(launch, tied_game())
    assert robot.shows("Sudden death: round 1")
    set_down(robot)
    hover(robot)
    assert [cube.owner for cube in robot.match.hanging] == [0]
    set_down(robot, 11)
    robot.wait(lambda: robot.has("rematch"))
    assert (robot.match.winners, robot.match.scores) == ((0,), (3, 3))


def test_the_coach_warns_and_then_says_why(launch):
    robot = sit_down(launch, new_game((0, 4)))
    robot.click("coach")
    set_down(robot)
    set_down(robot, -6)
    hover(robot, 3)
    assert robot.shows("Safe")
    hover(robot, -7.5)
    assert robot.shows("It will fall!")
    set_down(robot, -7.5)
    robot.wait(lambda: robot.shows("It leaned too far left."))


def test_a_bot_plays_in_view_and_can_be_skipped_to_the_same_result(launch):
    def first_card(skip):
        robot = launch("play", "implosion", "--players", "bot:normal,bot:hard", "--seed", 4)
        if skip:
            robot.click("skip")
        robot.wait(lambda: robot.match.move_count >= 2)
        return robot.match.moves[:2]

    assert first_card(skip=False) == first_card(skip=True)


def test_the_endless_tower_keeps_a_personal_best_and_the_range_is_rebuilt(launch):
    robot = launch()
    robot.click("challenges")
    robot.click("page:1")
    robot.click("challenge:tower")
    while not robot.shows("Steady"):
        robot.click("hand")
    for right_mm in (0, 5, 7.5, 0):
        set_down(robot, right_mm)
    wait_for_go(robot)
    cubes = robot.match.scores[0]
    robot.click("hand")
    assert robot.match.scores[0] == cubes > 0 and robot.shows("Start again before")
    assert robot.shows("Best, Steady 2") and not robot.has("undo")
    robot = launch()
    assert robot.app.settings.bests == {"tower-steady": 2}
    robot.click("challenges")
    robot.click("page:0")
    robot.click("challenge:range")
    while not robot.shows("Steady"):
        robot.click("hand")
    pull_back(robot, imp_of(robot, 2), 0.8)
    robot.release()
    robot.wait(lambda: robot.shows("lost 12 cubes"))
    assert (robot.match.scores[2], robot.app.settings.bests["range-steady"]) == (12, 1)


def test_the_lab_shows_its_trials(launch, tmp_path):
    path = tmp_path / "lab.json"
    trials = '[{"stack": [{"piece": "cube"}, {"piece": "cube", "x": 9}]}, {"base": "table"}]'
    path.write_text(f'{{"format": "toppletop-lab", "version": 1, "trials": {trials}}}')
    robot = launch("lab", path)
    robot.wait(lambda: robot.shows("cubes: 1"))
    robot.click("next")
    robot.wait(lambda: robot.shows("cubes: 0"))
    assert robot.shows("Trial 2 of 2")
