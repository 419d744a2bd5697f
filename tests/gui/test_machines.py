"""Machines, selections and the hand's reach, in the real window."""

import math
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from commands.robot.toybox import calm, drag, set_down, with_control
from match.challenges.judging import down_among
from match.challenges.shelf import own_challenges
from match.challenges.solution import play_steps
from match.toybox.starters import STARTERS
from physics.pieces.geometry import lies_flat, top_mm
from physics.pieces.layout import Placed
from physics.pieces.track import TURNS_DEG
from physics.world import Pose
from rules.events import Kind
from scenes.play import export
from tests.gui.looking import faults_on_screen

TALL = Path(__file__).parents[1] / "match/toybox/tall.table.json"


@pytest.fixture
def robot(launch):
    return launch("toybox", size=(800, 600))


def kinds(robot):
    return Counter(each["piece"] for each in robot.pieces)


def poses_of_kind(robot, kind):
    return [pose for piece, pose in robot.scene.box.poses.items() if piece.kind is kind]


def go(robot):
    robot.click("go")
    robot.wait(lambda: robot.scene.box.aftermath)
    calm(robot)
    return len(robot.scene.box.table.rung)


def build_a_small_machine(robot):
    robot.click("piece:domino")
    drag(robot, [(-70, 60, 0), (0, 60, 0), (40, 60, 0)])
    for piece, point in (("finger", (-100, 66, 0)), ("bell", (80, 60, 0))):
        if not robot.has(f"piece:{piece}"):
            robot.click("drawer:machines")
        robot.click(f"piece:{piece}")
        set_down(robot, point)


def test_a_machine_is_built_run_copied_and_run_again_after_quitting(launch, robot, notes):
    build_a_small_machine(robot)
    assert go(robot) == 1 and "BELL" in {note.sound.name for note in notes}
    assert faults_on_screen(robot) == []
    robot.click("put-back")
    one = kinds(robot)
    for key in "acv":
        with_control(robot, key)
    set_down(robot, (0, -70, 0))
    assert kinds(robot) == one + one and faults_on_screen(robot) == []
    robot.click("undo")
    assert kinds(robot) == one
    robot.click("redo")
    assert go(robot) == 2
    ends = robot.pieces

    robot = launch(size=(800, 600))
    for control in ("toybox", "own:0"):
        robot.click(control)
    assert go(robot) == 2 and robot.pieces == ends


def test_a_run_of_a_metre_with_two_bends_takes_six_gestures_and_is_filmed(robot, home, monkeypatch):
    monkeypatch.setattr(export, "MOST_FRAMES", 6)
    robot.click("zoom-out")
    robot.click("drawer:machines")
    robot.run(1)
    corners = [(-260, 200, 0), (170, 200, 0), (170, -70, 0), (-170, -70, 0)]
    drag(robot, corners)
    robot.click("piece:bell")
    set_down(robot, (-255, -60, 0))
    turns = [TURNS_DEG[kind] for kind in kinds(robot).elements() if kind in TURNS_DEG]
    assert sum(78.5 if turn else 96 for turn in turns) >= 1000 and sum(turns) == -180
    view = robot.scene.camera.view
    robot.click("go")
    robot.run(2)
    ball, camera = poses_of_kind(robot, Kind.BALL)[0], robot.scene.camera.view
    assert math.dist(camera.target, ball[:3]) < math.dist(view.target, ball[:3])
    calm(robot)
    assert robot.scene.box.table.rung and robot.scene.camera.view == view
    robot.click("gif")
    robot.wait(lambda: robot.shows("Saved as"))
    with Image.open(*(home / "films").iterdir()) as film:
        assert film.n_frames == 6


def test_a_run_that_has_reached_the_table_is_raised_for_a_click_or_a_drag_at_its_end(robot):
    robot.click("drawer:machines")
    drag(robot, [(-130, 70, 0), (-60, 70, 0), (20, 70, 0)])
    robot.click("piece:right-bend")
    set_down(robot, (30, 70, 0))
    assert (kinds(robot)["track"], kinds(robot)["right-bend"], kinds(robot)["ball"]) == (1, 1, 1)
    before = robot.pieces
    drag(robot, [(95, 35, 0), (120, -30, 0), (60, -110, 0)], lets_go=False)
    robot.key("Escape")
    robot.release()
    assert robot.pieces == before
    drag(robot, [(95, 35, 0), (120, -30, 0), (60, -110, 0)])
    assert kinds(robot)["right-bend"] > 1 and kinds(robot)["gate"] == 1
    go(robot)
    assert not poses_of_kind(robot, Kind.BALL), "it rolls on, and off the table"


def test_a_criss_cross_tower_of_14_layers_takes_nine_gestures(robot):
    robot.click("piece:plank")
    set_down(robot, (0, -28, 0), (0, 28, 0))
    robot.click("tool:move")
    drag(robot, [(-70, 70, 0), (70, -70, 0)])
    for control in ("copy", "turn", "turn"):
        robot.click(control)
    drag(robot, [(3, 2, 0), (3, 2, 30), (3, 2, 12.5 * 16 / 3)])
    calm(robot)
    planks = poses_of_kind(robot, Kind.PLANK)
    assert len(planks) == 28 and max(top_mm(Kind.PLANK, at) for at in planks) > 74
    assert all(map(lies_flat, planks))
    robot.click("undo")
    assert len(robot.pieces) == 2


def test_a_selection_is_moved_turned_painted_cut_and_pasted_on_another_table(robot):
    set_down(robot, (-60, 0, 0), (-60, 0, 16), (60, 0, 0))
    robot.click("tool:move")
    drag(robot, [(-110, 40, 30), (-10, -40, 0)])
    drag(robot, [(-60, -8, 24), (-60, -40, 24), (-60, -68, 24)])
    calm(robot)
    robot.key("q", "q")
    robot.click("colour:blue")
    calm(robot)
    moved = [at for piece, at in robot.scene.box.poses.items() if piece.owner]
    assert sorted(round(at.z) for at in moved) == [8, 24]
    assert all(math.dist(at[:2], (-60, -60)) < 8 and abs(at.k) > 0.7 for at in moved)
    with_control(robot, "x")
    assert len(robot.pieces) == 1
    for control in ("tables", "empty", "tool:move", "paste"):
        robot.click(control)
    set_down(robot, (0, 0, 0))
    assert [each["colour"] for each in robot.pieces] == [1, 1]
    robot.key("Delete")
    assert not robot.pieces


def test_a_copy_that_the_table_cannot_hold_is_refused_at_once(robot):
    for control in ("tables", "starter:castle", "tool:move", "select-all", "copy"):
        robot.click(control)
    robot.app.copied *= 3
    with_control(robot, "v")
    assert robot.shows("The table is full") and len(robot.pieces) == len(STARTERS["castle"].layout)


def test_the_hand_turns_a_corner_tucks_an_imp_in_and_leaves_it_as_it_lay(robot):
    drag(robot, [(-100, 100, 0), (100, 100, 0), (100, -10, 0)])
    headings = Counter(
        round(at.rotation.get_hpr().x) % 180 for at in robot.scene.box.poses.values()
    )
    assert headings[0] >= 4 and headings[90] >= 2 and len(headings) == 2
    robot.click("tip")
    set_down(robot, (-28, -30, 0), (28, -30, 0))
    robot.click("piece:plank")
    set_down(robot, (0, -30, 48))
    robot.click("piece:imp")
    set_down(robot, (0, -30, 22))
    (imp,) = poses_of_kind(robot, Kind.IMP)
    assert math.dist(imp[:3], (0, -30, 16)) < 4

    robot.click("undo")
    on_its_back = Pose(50, -90, 7, math.sqrt(0.5), math.sqrt(0.5), 0, 0)
    robot.scene.worker.hands.set_down((Placed(Kind.IMP, on_its_back),))
    calm(robot)
    (lay,) = poses_of_kind(robot, Kind.IMP)
    robot.click("tool:move")
    drag(robot, [lay[:3], (-60, -60, 0), (-90, -80, 0)])
    calm(robot)
    (lies,) = poses_of_kind(robot, Kind.IMP)
    assert lay.z < 8 and lies.x < -60 and abs(lay.rotation.dot(lies.rotation)) > 0.999


def test_the_help_tells_of_throwing_and_turning(robot):
    assert robot.shows("Q E turn")
    robot.key("F1")
    assert robot.shows("throw") and robot.shows("Q and E") and faults_on_screen(robot) == []


def test_a_flicks_arrow_never_swings_round_in_mid_drag(launch):
    robot = launch("toybox")
    robot.click("tool:flick")
    robot.move(350, 450)
    robot.press()
    headings = []
    for pixel in ((320, 465), (220, 540), (250, 565), (280, 590)):
        robot.move(*pixel)
        robot.run(0)
        headings.append(robot.scene.worker.gesture.site.aim.heading_deg)
    assert all(abs(math.remainder(a - headings[0], 360)) < 60 for a in headings)


def test_zooming_keeps_a_tall_towers_top_under_the_pointer(launch):
    robot = launch("toybox", TALL, size=(800, 600))
    top = max(robot.scene.box.poses.values(), key=lambda pose: pose.z)[:3]
    pixel = robot.place_of(top)
    robot.move(*pixel)
    for _ in range(14):
        robot.click(None, 4)
    assert math.dist(robot.place_of(top), pixel) < 40
    for button, sign in (("zoom-in", -1), ("zoom-out", 1)):
        robot.scene.camera.orbit(0, 0, 1000**-sign)
        radius_mm = robot.scene.camera.goal.radius_mm
        robot.click(button)
        assert sign * (robot.scene.camera.goal.radius_mm - radius_mm) >= 0


@pytest.mark.parametrize("name", STARTERS)
def test_a_starting_tables_hint_brings_its_finale(launch, name):
    robot, starter = launch("toybox"), STARTERS[name]
    for control in ("tables", f"starter:{name}"):
        robot.click(control)
    robot.run(0.3)
    before = dict(robot.scene.box.poses)
    if not starter.first_try:
        assert go(robot) == 1
        return
    start, end = starter.first_try
    assert not robot.scene.ui.covers(*robot.place_of(start))
    between = [
        tuple(a + (b - a) * n / 4 for a, b in zip(start, end, strict=True)) for n in range(5)
    ]
    drag(robot, between, lets_go=False)
    robot.run(1.5 * starter.is_for_pulling)
    robot.release()
    robot.run(0.2)
    robot.scene._skip_show()
    calm(robot)
    poses, imps = robot.scene.box.poses, [piece for piece in before if piece.kind is Kind.IMP]
    down = down_among(imps, before, poses)
    if name == "pulling":
        assert not down and len(down_among(before, before, poses)) == 1
    elif name == "temple":
        assert max(pose.z for pose in poses.values()) < 150
    else:
        assert len(down) >= {"dominoes": 2, "skittles": 5}.get(name, 1)


def test_a_puzzle_is_solved_after_a_wrong_try_and_cannot_be_cheated(launch):
    robot = launch(size=(800, 600))
    for control in ("challenges", "page:2", "challenge:little-push"):
        robot.click(control)
    robot.run(0.5)
    attempt = robot.scene.attempt
    first, second = ((step.x, step.y, 0) for step in attempt.challenge.solution)
    assert faults_on_screen(robot) == []
    set_down(robot, first, (second[0], 70, 0))
    robot.click("go")
    robot.wait(lambda: robot.shows("didn’t ring"))
    robot.click("retry")
    robot.run(1)
    assert len(attempt.parts) == 2
    robot.click((second[0], 70, 30))
    # It topples off the edge of the bell.
    bell = attempt.box.poses[attempt.bells[0]]
    set_down(robot, (bell.x - 6, bell.y - 6, 24))
    assert not attempt.scores
    drag(robot, ["part:1", (0, -60, 0), second])
    calm(robot)
    robot.click("go")
    robot.wait(lambda: robot.has("next"))
    assert attempt.stars == 3


def test_the_family_makes_a_puzzle_by_taking_parts_out_of_a_machine(robot, home):
    build_a_small_machine(robot)
    domino = poses_of_kind(robot, Kind.DOMINO)[2]
    robot.click("make")
    robot.click("win")
    assert robot.shows("Click the parts") and faults_on_screen(robot) == []
    robot.click((domino.x, domino.y, 46))
    robot.click("win")
    robot.run(0.5)
    set_down(robot, (domino.x, domino.y, 0))
    robot.click("go")
    robot.wait(lambda: robot.scene.ui.dialogs)
    for control in ("keep", "save"):
        robot.click(control)
    (challenge,) = (each.challenge for each in own_challenges(home, 9))
    assert [each.piece for each in challenge.plan.handed] == [Kind.DOMINO]
    assert play_steps(challenge).stars == 3
