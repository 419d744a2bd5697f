"""Imp Siege in the real window, by X events alone."""

from dataclasses import replace

from commands.robot.implosion import imp_of, pull_back
from commands.robot.siege import build, flick_at, lower, point_at_tower, take, wait_for_turn
from match.record import read_match
from match.siege.lesson import PLAYER
from physics.siege.hand import Use
from rules.events import Kind
from rules.siege.cards import building, flicking
from scenes.play.destinations import Start, Watch
from scenes.siege.building import USUAL_WALL
from scenes.siege.points import FLIGHT_S
from tests.match.siege import playing
from tests.match.siege.playing import BRICK, CUBES, new_game
from tests.match.siege.test_game import RELEASED


def point_at_yard(robot, spot=USUAL_WALL):
    """`spot` is from the player's mark: to their right, and toward the table's centre."""
    wait_for_turn(robot)
    x, y = robot.match.hand.place.point(*spot)
    robot.move(*robot.place_of((x, y, 0)))
    robot.run(0.6)


def sit_down(launch, match, **settings):
    robot = launch()
    robot.app.change_settings(replace(robot.app.settings, **settings))
    robot.app.go(Start(match))
    robot.run(0)
    wait_for_turn(robot)
    return robot


def finish_move(robot):
    robot.wait(lambda: not robot.match.release)


def hold(robot, key, seconds):
    robot.key_down(key)
    robot.run(seconds)
    robot.key_up(key)


def test_a_whole_game_from_the_menu_to_the_winner_by_mouse(launch, monkeypatch):
    monkeypatch.setattr("scenes.menus.set_up.new_seed", lambda: 5)
    robot = launch()
    robot.click("play:siege")
    robot.click("seat:2")
    robot.click("remove:2")
    for seat in range(2):
        robot.click(f"seat:{seat}")
        robot.click(f"age:{seat}:0")
    robot.click("start")
    match = robot.match
    assert [seat.bot for seat in match.setup.seats] == [None, None]
    wait_for_turn(robot)
    while not match.is_over:
        state = match.state
        if not state.turn:
            # The first player flicks whenever there is something to fell. The second never does.
            wants_flick = match.actor == 0 and bool(state.towers[1])
            take(robot, max(range(3), key=lambda n: state.market[n].flick == wants_flick))
        elif match.aim:
            flick_at(robot, 1 - match.actor)
        elif match.actor == 0 and state.round == 1:
            point_at_yard(robot, (30 * len(state.turn.left) - 60, 100))
            lower(robot)
        else:
            build(robot)
        finish_move(robot)
        wait_for_turn(robot)
    robot.wait(lambda: robot.has("rematch"))
    counts = match.statistics()
    assert counts["wall_pieces"] and counts["turns"] == 2 * match.state.terms.rounds
    assert min(match.state.built) > 0 and robot.shows("win")
    assert read_match(robot.scene.autosave.path_to_resume).summary() == match.summary()
    robot.click("rematch")
    assert (robot.match.move_count, robot.match.is_over) == (0, False)


def test_a_broad_piece_shows_both_parts_of_its_sum(launch):
    robot = sit_down(launch, new_game(BRICK, for_breadth=2))
    take(robot, 0)
    robot.click("tip")
    point_at_tower(robot)
    assert robot.shows("1 for height + 4 for width = 5")


def test_a_held_piece_says_what_it_would_be_and_its_points_fly_to_the_score(launch):
    robot = sit_down(launch, new_game(BRICK))
    scene = robot.scene
    take(robot, 0)
    assert robot.match.hand.use is Use.NOTHING and scene.siege_aids.sign_text == ""
    point_at_yard(robot)
    assert scene.siege_aids.sign_text == "Wall"
    point_at_tower(robot)
    assert scene.siege_aids.sign_text == "+3" and robot.shows("would score 3")
    point_at_tower(robot, 11)
    assert scene.siege_aids.sign_text == "!" and robot.shows("would fall off")
    robot.click("tip")
    point_at_tower(robot)
    assert scene.siege_aids.sign_text == "+1"
    lower(robot)
    finish_move(robot)
    assert robot.match.scores[0] == 1 and scene.shown_scores[0] == 0
    robot.run(FLIGHT_S + 0.1)
    assert scene.shown_scores[0] == 1


def test_a_shaky_double_click_on_a_card_costs_nothing_and_a_drag_from_the_yard_builds(launch):
    robot = sit_down(launch, new_game(CUBES))
    x, y = robot.place_of("card:1")
    robot.click("card:1")
    robot.press()
    robot.move(x + 20, y - 10)
    robot.release()
    robot.run(3)
    assert robot.match.move_count == 0 and robot.match.hand.use is Use.NOTHING
    for built in (1, 2):
        point_at_yard(robot)
        robot.press()
        robot.run(0.5)
        robot.move(*robot.scene.gesture.site.usual_drag()[1])
        robot.release()
        robot.wait(lambda: robot.match.release, 3)
        finish_move(robot)
        assert robot.match.state.heights[0] == built


def test_a_card_can_be_changed_and_undo_goes_back_to_the_choice(launch):
    robot = sit_down(launch, new_game(building(Kind.BRICK, Kind.DISC)))
    take(robot, 1)
    take(robot, 0)
    robot.click("swap")
    assert robot.match.hand.piece.kind is Kind.DISC
    build(robot)
    finish_move(robot)
    wait_for_turn(robot)
    assert not robot.has("card:1")
    robot.click("undo")
    wait_for_turn(robot)
    assert robot.shows("Take a card") and robot.match.move_count == 0


def test_a_roof_comes_off_at_once_but_a_good_top_only_at_the_second_asking(launch):
    match = new_game(building(Kind.ROOF), CUBES, BRICK, BRICK)
    playing.build(match)
    playing.build(match)
    robot = sit_down(launch, match)
    take(robot, 0)
    point_at_tower(robot)
    assert robot.shows("take the top off first")
    robot.click("lift")
    finish_move(robot)
    build(robot)
    finish_move(robot)
    take(robot, 0)
    robot.click("lift")
    assert robot.shows("Nothing is lost") and match.state.heights == (3, 2)
    robot.key("Delete")
    finish_move(robot)
    assert match.state.heights == (3, 1)


def test_a_wall_is_warned_of_and_a_hit_scores_for_each_piece(launch):
    match = new_game(CUBES, building(Kind.CUBE, Kind.CUBE, Kind.STONE), flicking(Kind.BALL))
    playing.build(match)
    for spot in (None, None, (-22, 105)):
        playing.place(match, spot)
    robot = sit_down(launch, match)
    take(robot, 0)
    pull_back(robot, imp_of(robot, 1), 0.7)
    assert robot.shows("A wall is in the way")
    robot.key("Escape")
    robot.release()
    robot.key("Tab")
    robot.run(1)
    pull_back(robot, imp_of(robot, 1), 0.8, side=-1)
    robot.release()
    robot.wait(lambda: robot.shows("P1 lost 2 pieces."))
    wait_for_turn(robot)
    assert robot.scene.shown_scores[0] == 2 + 4 + 2


def test_the_keyboard_alone_plays_a_wall_and_a_tower_in_spanish_with_reduced_motion(launch):
    match = new_game(building(Kind.BRICK, Kind.CUBE), CUBES, BRICK)
    robot = sit_down(launch, match, language="es", reduced_motion=True)
    assert robot.shows("Coge una carta")
    robot.key("Left", "space")
    wait_for_turn(robot)
    robot.key("i")
    hold(robot, "Down", 1.3)
    robot.run(0.5)
    hold(robot, "space", 0.5)
    finish_move(robot)
    wait_for_turn(robot)
    hold(robot, "Down", 1)
    hold(robot, "Up", 2)
    robot.key_down("Left")
    robot.wait(lambda: abs(match.hand.place.local(match.hand.target)[0]) < 1)
    robot.key_up("Left")
    hold(robot, "space", 0.6)
    finish_move(robot)
    assert [len(each[0]) for each in (match.state.walls, match.state.towers)] == [1, 1]
    assert match.position.poses[match.state.walls[0][0]].z < 9


def test_the_lesson_is_passed_by_copying_its_drags(launch):
    robot = launch()
    robot.click("learn:siege")
    scene = robot.scene
    take(robot, 0)
    for turn in range(3):
        wait_for_turn(robot)
        assert robot.match.move_count == sum(m.seat != PLAYER for m in robot.match.moves) + turn
        if turn == 1:
            assert scene.tutorial.text == "Tip it over"
            robot.click("tip")
            robot.run(0.5)
        start, end = scene.gesture.site.usual_drag()
        robot.move(*start)
        robot.press()
        robot.move(*end)
        robot.run(0.2)
        robot.release()
        robot.wait(lambda: robot.match.release)
        finish_move(robot)
    robot.wait(lambda: robot.shows("Well done!"))
    state = robot.match.state
    assert state.towers[PLAYER] and state.walls[PLAYER] and state.looted[PLAYER]


def test_a_replay_tells_of_each_kind_of_move(launch):
    robot = launch()
    robot.app.go(Watch(read_match(RELEASED)))
    robot.run(0)
    playback = robot.scene.playback
    captions = {playback.caption(mark + late) for mark in playback.marks_s for late in (0.1, 2.6)}
    assert {"P0 takes the top off", "P1 builds a wall", "P1 flicks"} <= captions
    playback.show(playback.duration_s)
    assert list(playback.scores(playback.duration_s)) == [11, 13]
