"""The director, the big words, the imps' acting, and turning the card."""

from dataclasses import replace

import numpy as np
import pytest

from assets.imps.moods import Mood
from assets.sounds import Sound
from commands.bench.show import watch_collapse
from commands.robot.implosion import imp_of, pull_back, set_down, wait_for_go
from match.table.forecast import Foreseen
from physics.pieces.plane import heading_deg
from physics.seats.marks import STRIP_OFFSET_MM
from physics.seats.piles import card_heap_pose
from scenes.implosion.at_the_deck import TURNS_ITSELF_S, AtTheDeck
from scenes.play.destinations import Start
from scenes.table.celebration import DANCE_S
from scenes.table.modes.falling import Falling
from scenes.table.modes.replaying import Replaying
from tests.gui.implosion_table import sit_down
from tests.match.implosion.playing import (
    flick,
    graze_screen,
    imp_at,
    new_game,
    place,
    tied_game,
    with_bot,
)


def facing_fourteen():
    match = new_game((1, 6), (1, 5), (1, 3), (0, 1), (0, 2))
    for _ in range(14):
        place(match)
    return match


def shoot(robot, aside_mm=0):
    match, (x, y) = robot.match, imp_of(robot, 1)
    match.aim.move_to(match.aim.place.point(STRIP_OFFSET_MM))
    match.aim.pull(heading_deg(match.aim.spot, (x + aside_mm, y)), 0.85)
    match.let_go()


def test_a_tall_tower_is_seen_large_and_falling_and_the_result_is_the_same_unseen(launch, notes):
    unseen = facing_fourteen()
    flick(unseen, imp_at(unseen, 1), 0.85)
    robot = sit_down(launch, facing_fourteen())
    shoot(robot)
    seen = watch_collapse(robot.app, robot.match, 1)
    assert seen.share_of_window_height >= 0.5 and seen.top_seen_falling_s >= 1
    assert robot.match.moves == unseen.moves
    assert robot.scene.commentary.callouts.texts == ["−14"]
    assert [imp.mood for imp in robot.scene.renderer.imps] == [Mood.GLOAT, Mood.SULK]
    assert {Sound.SWELL, Sound.TUMBLE} <= {note.sound for note in notes}
    robot.run(0.4)
    assert 0 < robot.scene.shown_scores[1] < 14
    robot.run(0.6)
    assert robot.scene.shown_scores == [0, 0]

    robot = sit_down(launch, facing_fourteen())
    shoot(robot)
    robot.run(0.5)
    director = robot.scene.mode.director
    assert director.speed < 0.5
    robot.click()
    assert director.speed == 1
    robot.wait(lambda: not robot.match.release)
    assert robot.match.moves == unseen.moves


@pytest.mark.parametrize("reduced", [False, True])
def test_a_near_miss_gets_a_show_which_reduced_motion_tones_down(launch, reduced):
    robot, speeds = sit_down(launch, facing_fourteen()), []
    robot.app.change_settings(replace(robot.app.settings, reduced_motion=reduced))
    shoot(robot, 26)
    robot.run(0)
    director = robot.scene.mode.director
    assert (
        director.forecast.foreseen is Foreseen.NEAR_MISS and robot.scene.camera.gliding != reduced
    )
    robot.wait(lambda: speeds.append(director.speed) or not robot.match.release)
    assert (min(speeds) >= 0.5) == reduced
    assert robot.scene.commentary.callouts.texts == ["So close!"]


def test_one_lost_cube_gets_no_ceremony_and_a_centred_one_a_reward(launch, notes):
    robot = sit_down(launch, new_game((0, 3)))
    set_down(robot)
    robot.wait(lambda: robot.scene.commentary.callouts.texts == ["Perfect!"])
    assert Sound.REWARD in {note.sound for note in notes}
    set_down(robot, 11)
    view, said = robot.scene.camera.view, set()
    robot.wait(lambda: isinstance(robot.scene.mode, Falling))
    while robot.match.release:
        assert (robot.scene.mode.director.speed, robot.scene.camera.view) == (1, view)
        robot.run(0)
        said |= set(robot.scene.commentary.callouts.texts)
    assert "Oops!" in said and "−1" not in said
    wait_for_go(robot)
    assert not robot.has("again")
    assert not robot.scene.kit.playback(robot.scene, robot.match).collapses


@pytest.mark.parametrize(("right_mm", "callout"), [(0, "Phew!"), (7, "−15")])
def test_a_leaning_tower_gets_a_show_whether_it_stays_or_topples(launch, right_mm, callout):
    match = new_game((1, 6), (1, 5), (1, 3), (1, 2))
    for _ in range(14):
        place(match, 0.85)
    robot = sit_down(launch, match)
    set_down(robot, right_mm)
    robot.run(0.3)
    assert robot.scene.mode.director.is_a_show and robot.scene.mode.director.speed < 1
    robot.wait(lambda: robot.scene.commentary.callouts.texts)
    assert robot.scene.commentary.callouts.texts == [callout]


def test_taking_the_lead_is_cheered(launch):
    match = new_game((1, 2), (0, 4))
    for _ in range(4):
        place(match)
    robot = sit_down(launch, match)
    set_down(robot, 3)
    robot.wait(lambda: robot.scene.commentary.callouts.texts == ["In the lead: P0!"])


def at_the_deck(launch, match):
    robot = launch(size=(640, 400))
    robot.app.go(Start(match))
    robot.run(2)
    return robot


def test_nothing_gives_the_card_away_before_it_is_turned(launch):
    def look(*first):
        robot = at_the_deck(launch, new_game(*first))
        assert isinstance(robot.scene.mode, AtTheDeck)
        return np.asarray(robot.shot())

    assert (look((0, 1), (1, 5)) == look((1, 5), (0, 1))).all()


def test_the_card_is_turned_by_a_click_by_time_or_at_once(launch):
    robot = at_the_deck(launch, new_game((1, 1)))
    assert [len(robot.scene.score_marks(seat)) for seat in (0, 1)] == [1, 1]
    robot.click(card_heap_pose(2, 0, discard=False)[:3])
    robot.run(0.6)
    assert robot.shows("P1’s go")
    assert [len(robot.scene.score_marks(seat)) for seat in (0, 1)] == [1, 0]
    robot = at_the_deck(launch, new_game((1, 1)))
    robot.run(TURNS_ITSELF_S - 2)
    assert robot.shows("Turn the card")
    robot.run(1.2)
    assert robot.shows("P1’s go")
    # With one person at the table, the mouse never passes.
    assert at_the_deck(launch, with_bot(new_game((0, 2)), 1)).shows("P0’s go")
    robot = launch()
    for control in ("settings", "turn-cards"):
        robot.click(control)
    assert at_the_deck(launch, new_game((1, 1))).shows("P1’s go")


def test_the_winning_shot_can_be_seen_again_from_the_end_screen(launch):
    stacking = [(seat, number) for seat in (0, 1) for number in range(2, 7)]
    match = new_game((1, 1), *stacking, (0, 1))
    graze_screen(match)
    while match.hand:
        place(match, 11 * (match.scores[match.actor] >= 4 + match.actor))
    robot = sit_down(launch, match)
    pull_back(robot, imp_of(robot, 1), 0.7)
    robot.release()
    robot.wait(lambda: robot.shows("wins!"))
    robot.click("again")
    assert (
        isinstance(robot.scene.mode, Replaying)
        and robot.scene.mode.replayed.move is match.moves[-1]
    )
    robot.wait(lambda: robot.has("rematch"))


def test_the_end_screen_shows_every_winners_tower_whole(launch):
    match = tied_game(seats=3, cubes=12)
    while not match.is_over:
        place(match, 13)
    robot = sit_down(launch, match)
    robot.wait(lambda: robot.has("rematch"))
    robot.run(2)
    panel, (width, height) = robot.scene.ui.box_of("rematch"), robot.app.window.size
    assert match.winners == (0, 1, 2)
    for piece in (piece for column in match.position.columns for piece in column):
        x, y = robot.place_of(match.position.poses[piece][:3])
        assert panel.x + panel.width < x < width and 10 < y < height


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_every_rivals_imp_can_be_seen_while_aiming(launch, seats):
    match = new_game((0, 6), (0, 5), (0, 4), (0, 1), seats=seats)
    while match.hand:
        place(match)
    robot = sit_down(launch, match)
    wait_for_go(robot)
    assert not any(
        robot.scene.ui.covers(*robot.place_of((*imp_of(robot, n), 16))) for n in range(1, seats)
    )
    with_imps = np.asarray(robot.shot(), dtype=int)
    for imp in robot.scene.renderer.imps:
        imp.node.hide()
    differs = np.abs(np.asarray(robot.shot(), dtype=int) - with_imps).max(axis=2) > 12
    for seat in range(1, seats):
        x, y = robot.place_of((*imp_of(robot, seat), 12))
        assert differs[y - 5 : y + 5, x - 4 : x + 4].mean() > 0.7, seat


def test_the_winners_imp_dances_beside_its_tower_until_the_end_is_undone(launch):
    match = tied_game()
    place(match)
    place(match, 13)
    robot = sit_down(launch, match)
    winner, loser = robot.scene.renderer.imps
    robot.wait(lambda: robot.has("rematch"))
    robot.run(DANCE_S + 0.2, 0.1)
    low, high = winner.body.get_tight_bounds(robot.scene.root)
    assert abs(low.z) < 0.5 and high.z > 64 and winner.mood is Mood.CHEER
    assert winner.body.get_quat(robot.scene.root).get_up().z < -0.99
    assert loser.body.get_transform().is_identity()
    robot.click("undo")
    robot.click("take-back")
    assert winner.body.get_transform().is_identity() and not robot.scene.celebration.seats


def test_no_panel_covers_the_big_words(launch):
    robot = sit_down(launch, new_game((0, 2), seats=6), size=(860, 600))
    callouts, ui = robot.scene.commentary.callouts, robot.scene.ui
    ui.toast("A long verdict. " * 12)
    robot.run(0)
    for slot, at in enumerate([None, (0, -250, -900), (300, -250, 900), (-300, -250, 900)]):
        callouts.show(slot, "In the lead!", (255, 200, 74), at, 90, 2)
    for node in ui.root.find_all_matches("callout"):
        (x, _, y), (half_x, _, half_y) = node.get_pos(), node.get_scale()
        corners = [(x + a * half_x, y + b * half_y * 0.7) for a in (-1, 0, 1) for b in (-1, 1)]
        assert not any(ui.covers((1 + a) * 430, (1 - b) * 300) for a, b in corners)
    assert len(callouts.texts) == len(ui.root.find_all_matches("callout")) == 4
