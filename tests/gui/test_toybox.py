"""The toy box, in the real window."""

from dataclasses import replace

import pytest

from commands.robot.toybox import calm, drag, set_down, with_control
from match.settings import SettingsFile
from match.toybox.saved import read_table
from match.toybox.shelf import own_tables
from match.toybox.starters import STARTERS
from rules.events import Kind
from tests.gui.looking import faults_on_screen

LEFT, RIGHT, LINTEL = (-28, 0, 0), (28, 0, 0), (0, 0, 48)


@pytest.fixture
def robot(launch):
    return launch("toybox", size=(800, 600))


def heights(robot):
    return sorted((piece.kind, round(pose.z)) for piece, pose in robot.scene.box.poses.items())


def build_gate(robot):
    robot.click("tip")
    set_down(robot, LEFT, RIGHT)
    drag(robot, ["piece:plank", (60, -60, 0), LINTEL])
    calm(robot)
    robot.click("piece:imp")
    robot.click("colour:green")
    set_down(robot, (0, 0, 53))
    return heights(robot)


def test_a_gate_is_built_knocked_down_put_back_and_found_again(launch, notes):
    robot = launch(size=(800, 600))
    robot.click("toybox")
    robot.click("empty")
    gate = build_gate(robot)
    assert gate == [("brick", 24), ("brick", 24), ("imp", 69), ("plank", 51)]
    robot.click("tool:flick")
    drag(robot, [(-40, -110, 0), (-28, -8, 30)])
    robot.wait(lambda: robot.scene.view.director.speed < 0.5, 2)
    calm(robot)
    assert max(z for _kind, z in heights(robot)) < 40
    assert {"THUD", "TUMBLE"} <= {note.sound.name for note in notes}

    ruins = heights(robot)
    robot.key("r")
    assert (
        robot.shows("Slow motion")
        and max(at.z for at in robot.scene.view.renderer.shown.values()) > 68
    )
    robot.wait(lambda: not robot.scene.replay)
    assert heights(robot) == ruins
    robot.key("t")
    assert heights(robot) == gate
    robot.key("Escape")
    robot.click("quit")

    robot = launch(size=(800, 600))
    robot.click("toybox")
    robot.click("own:0")
    calm(robot)
    assert heights(robot) == gate


def test_no_drag_sticks_and_one_that_is_cancelled_costs_nothing(robot):
    row = [(-100, -60, 0), (100, -60, 0)]
    for interruption in (lambda: robot.key("Escape"), robot.lose_focus):
        drag(robot, row, lets_go=False)
        assert len(robot.scene.view.renderer.shown) == 5
        interruption()
        robot.release()
        calm(robot)
        assert not heights(robot) and not robot.scene.ui.dialogs and not robot.scene.box.can_undo
    drag(robot, row, lets_go=False)
    robot.key("Shift_L")
    robot.move(1500, robot.place_of(row[1])[1])
    robot.release()
    calm(robot)
    assert len(heights(robot)) > 5 and not robot.scene.worker.gesture.is_engaged


def test_a_piece_that_is_let_go_in_a_fast_sweep_is_set_down_and_not_thrown(robot):
    set_down(robot, (-100, 0, 0))
    robot.click("tool:move")
    robot.move(*robot.place_of((-100, 0, 16)))
    robot.press()
    robot.move(*robot.place_of((100, 0, 0)))
    robot.release()
    calm(robot)
    (pose,) = robot.scene.box.poses.values()
    assert pose[:3] == pytest.approx((100, 0, 8), abs=3)
    drag(robot, [(100, 0, 16), "piece:ball"])
    assert not heights(robot)


def test_a_drag_after_a_stray_click_is_a_new_flick_and_a_drag_rubs_out_a_row(robot):
    drag(robot, [(-100, 0, 0), (100, 0, 0)])
    calm(robot)
    robot.click("tool:flick")
    robot.click((-100, 0, 16))
    drag(robot, [(0, -120, 0), (0, -8, 8)])
    assert robot.scene.box.aftermath.shot.piece.kind is Kind.STONE
    robot.key("t")
    robot.click("tool:remove")
    calm(robot)
    drag(robot, [(x, 0, 16) for x in (-100, -50, 0)])
    assert len(heights(robot)) == 2


def test_the_camera_keeps_the_top_of_a_growing_tower_in_view(robot):
    robot.click("tip")
    for level in range(5):
        set_down(robot, (0, 0, 48 * level))
        assert robot.place_of((0, 0, 48 * (level + 2)))[1] > 0
    assert heights(robot)[-1] == ("brick", 216)


def test_pulling_from_the_tower_saves_no_copy_and_leaves_the_tray_alone(launch, home):
    robot = launch(size=(800, 600))
    robot.click("toybox")
    robot.click("starter:pulling")
    drag(robot, STARTERS["pulling"].first_try, lets_go=False)
    robot.wait(lambda: robot.scene.worker.hands.lifted, 3)
    robot.release()
    calm(robot)
    assert robot.scene.box.can_undo and not robot.scene.box.can_put_back
    assert not own_tables(home) and robot.scene.worker.tray.colour == 0


def test_the_keys_of_any_editor_work(robot, home):
    set_down(robot, LEFT, (60, 0, 0))
    with_control(robot, "z")
    assert len(heights(robot)) == 1
    with_control(robot, "y")
    robot.move(*robot.place_of((60, 0, 16)))
    robot.key("Delete")
    with_control(robot, "s")
    assert robot.shows("saved as you go") and len(heights(robot)) == 1

    robot.click("this-table")
    robot.key("a", "apostrophe", "s", "Return")
    robot.click("this-table")
    with_control(robot, "a")
    robot.key("b", "Return")
    set_down(robot, (60, 0, 0))
    tables = [read_table(path).value for path in own_tables(home)]
    assert [(table.name, len(table.layout)) for table in tables] == [("b", 2), ("a's", 1)]


def test_the_keyboard_alone_builds_and_flicks(robot):
    def hold(key, seconds):
        robot.key_down(key)
        robot.run(seconds)
        robot.key_up(key)

    hold("Down", 0.6)
    robot.key("i", "o", "space")
    calm(robot)
    ((brick, pose),) = robot.scene.box.poses.items()
    assert (brick.kind, brick.owner, round(pose.z)) == (Kind.BRICK, 1, 24)
    robot.key_down("Shift_L")
    robot.key("Tab", "Tab", "Tab")
    robot.key_up("Shift_L")
    robot.key("space")
    hold("Right", 0.5)
    robot.key("space")
    calm(robot)
    assert robot.scene.box.poses[brick].x > pose.x + 20


def test_a_table_is_sent_deleted_and_imported_with_its_picture(robot, home, monkeypatch):
    monkeypatch.setattr("scenes.engine.folders._show", lambda _folder: None)
    set_down(robot, LEFT)
    for control in ("this-table", "send", "this-table", "delete", "delete"):
        robot.click(control)
    assert sorted(path.suffix for path in (home / "exported").iterdir()) == [".json", ".png"]
    assert not own_tables(home) and not heights(robot)
    for control in ("tables", "import", "file:0", "own:0"):
        robot.click(control)
    assert heights(robot) == [("brick", 8)]


def test_a_fall_ends_the_same_at_any_frame_rate_and_after_a_stall(robot):
    build_gate(robot)
    robot.click("tool:flick")
    box, ends = robot.scene.box, []
    for frame_s in (1 / 30, 1 / 15, 1 / 240, 2):
        robot.key("c")
        calm(robot)
        drag(robot, [(-40, -110, 0), (-28, -8, 30)])
        robot.wait(lambda: box.is_settled, 200, frame_s)
        ends.append(sorted(box.poses.values()))
        robot.key("t")
    # The first starts from the table that it was built on, and the rest from one that was put back.
    assert ends[1] == ends[2] == ends[3]


@pytest.mark.parametrize(
    ("size", "language"),
    [
        ((800, 600), "es"),
        *(pytest.param(size, "en", marks=pytest.mark.soak) for size in ((2100, 900), (700, 1100))),
    ],
)
def test_every_panel_fits_and_the_pointer_picks_what_is_under_it(launch, home, size, language):
    file = SettingsFile(home)
    file.save(replace(file.settings, language=language, text_size=1.3))
    robot = launch("toybox", size=size)
    set_down(robot, (40, -30, 0))
    assert next(iter(robot.scene.box.poses.values()))[:2] == pytest.approx((40, -30), abs=2)
    for control in ("piece:domino", "tool:flick", "this-table", "back", "tables", "back", "pause"):
        robot.click(control)
        assert not faults_on_screen(robot), control


def test_one_drag_of_take_away_is_one_step_and_touches_all_that_it_crosses(robot):
    robot.click("piece:cube")
    drag(robot, [(-82, 0, 0), (82, 0, 0)])
    calm(robot)
    row, sweep = robot.pieces, [(-110, 0, 16), (110, 0, 16)]
    assert len(row) == 11
    robot.click("tool:remove")
    drag(robot, sweep, lets_go=False)
    assert not robot.pieces
    robot.key("Escape")
    robot.release()
    assert robot.pieces == row and not robot.scene.ui.dialogs
    drag(robot, sweep)
    assert not robot.pieces
    robot.key("u")
    assert robot.pieces == row


def test_put_back_shows_a_clash_and_keeps_both_and_tables_keep_their_names(robot, home):
    set_down(robot, LEFT)
    robot.click("tool:flick")
    drag(robot, [(-28, 0, 16), (-28, 90, 16)])
    calm(robot)
    robot.click("piece:cube")
    set_down(robot, LEFT)
    built = heights(robot)
    robot.click("put-back")
    assert robot.shows("in the way") and not faults_on_screen(robot)
    robot.key("Escape")
    assert heights(robot) == built
    robot.click("put-back")
    robot.click("keep-both")
    assert heights(robot) == [("brick", 8)]
    robot.click("tables")
    assert [text for text in robot.texts if "My table" in text][-2:] == ["My table (2)", "My table"]
    robot.click("own:1")
    assert heights(robot) == built
    set_down(robot, (100, 0, 0))
    robot.click("tables")
    assert [text for text in robot.texts if "My table" in text][-2:] == ["My table", "My table (2)"]


def test_the_mouse_and_the_keyboard_each_carry_a_piece_at_once(robot):
    robot.click("piece:cube")
    robot.move(*robot.place_of((0, 0, 0)))
    robot.key_down("Right")
    robot.run(0.7)
    robot.key_up("Right")
    robot.key("Tab", "o")
    robot.move(*robot.place_of((-80, 0, 0)))
    robot.press()
    robot.key_down("space")
    robot.run(0.2)
    held = robot.scene.box.table.hands
    assert sorted((piece.kind, piece.owner) for piece in held) == [("brick", 1), ("cube", 0)]
    robot.key("Escape")
    robot.key_up("space")
    assert [piece.kind for piece in held] == ["cube"] and not robot.scene.ui.dialogs
    robot.key("space")
    robot.release()
    calm(robot)
    (brick, cube) = sorted(robot.pieces, key=lambda each: each["piece"])
    assert cube["pose"][:3] == pytest.approx([-80, 0, 8], abs=2) and brick["pose"][0] > 30
    for step in range(6):
        robot.move(*robot.place_of((-80, -60 + step, 0)))
        robot.run(4, 0.5)
    assert len(robot.scene.workers) == 1 and len(robot.scene.view.renderer.shown) == 3
    robot.click("tool:remove")
    robot.key("space")
    calm(robot)
    assert heights(robot) == [("brick", 8), ("brick", 24), ("cube", 8)]
