"""Quitting, resuming, undoing and watching again, in the real window."""

import errno
import os

import pytest
from PIL import Image

from match.catalogue import Game
from match.record import read_match
from match.saves import folder as library
from scenes import lifetime
from scenes.engine.app import App
from scenes.play import export
from tests.gui.looking import played_by_bots, save_as_people


def make_a_move(robot):
    """By keyboard, in Race for Plunder's opening."""
    before = robot.match.move_count
    robot.run(1)
    robot.key("Tab", "space")
    robot.wait(lambda: robot.match.move_count == before + 1)


@pytest.mark.thumbnails
def test_play_quit_resume_undo_and_watch(launch, home, tmp_path):
    record = tmp_path / "record.json"
    robot = launch("play", "plunder", "--players", "Ann,Bo,Cy", "--record", record)
    make_a_move(robot)
    make_a_move(robot)
    moves = list(robot.match.moves)
    robot.click("pause")
    robot.click("quit")
    assert not robot.app.running

    robot = launch()
    assert read_match(record).moves == moves
    assert robot.shows("Ann, Bo and Cy")
    robot.click("continue")
    assert robot.match.moves == moves
    robot.scene.ui.toast("A verdict")
    robot.click("pause")
    robot.click("undo")
    robot.click("take-back")
    assert robot.match.moves == moves[:1] and not robot.shows("A verdict")
    robot.click("redo")
    assert robot.match.moves == moves
    robot.key("u")
    robot.click("take-back")

    robot = launch("resume")
    assert robot.match.moves == moves[:1]
    for control in ("pause", "menu", "saved", "watch:0"):
        robot.click(control)
    robot.wait(lambda: not robot.scene.timeline.playing)
    assert robot.shows("Move 1 of 1")
    (path,) = library.saved_games(home)
    assert len(Image.open(library.picture_path(path)).getcolors(10**6)) > 1000


def test_a_full_disk_is_told_and_play_goes_on(launch, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    robot = launch("play", "plunder", "--players", "Ann,Bo")
    robot.scene.autosave.flush()
    monkeypatch.setattr(os, "fsync", full)
    make_a_move(robot)
    robot.wait(lambda: robot.shows("No space left on device"))
    make_a_move(robot)
    assert read_match(robot.scene.autosave.path).move_count == 0


def test_the_list_shows_a_damaged_save_and_deletes_only_when_asked_twice(launch, home):
    folder = library.games_folder(home)
    save_as_people(played_by_bots(Game.PLUNDER), folder / "good.json", ["Ann", "Bo"])
    os.utime(folder / "good.json", (1e9, 1e9))
    (folder / "bad.json").write_text("{")
    robot = launch()
    assert not robot.has("continue")
    robot.click("saved")
    assert robot.shows("cut off") and robot.shows("Finished") and robot.has("watch:1")
    for answer, left in (("keep", 2), ("delete", 1)):
        robot.click("delete:0")
        robot.click(answer)
        assert len(library.saved_games(home)) == left
    assert (folder / "good.json").exists()


@pytest.mark.parametrize("game", Game)
def test_the_viewer_steps_scrubs_and_films_a_collapse(launch, home, monkeypatch, game):
    monkeypatch.setattr(export, "MOST_FRAMES", 8)
    match = next(filter(has_collapse, (played_by_bots(game, seed=seed) for seed in range(9))))
    robot = launch("replay", save_as_people(match, home / "a.json", ["Ann", "Bo"]), size=(800, 600))
    timeline = robot.scene.timeline
    robot.click("next")
    robot.key("Right")
    assert (timeline.move, timeline.playing) == (3, False)
    robot.click("speed:4")
    robot.key("space")
    start_s = timeline.time_s
    robot.run(0.5)
    assert timeline.time_s - start_s == pytest.approx(2)

    robot.move(*robot.place_of("time"))
    robot.press()
    robot.move(799, 300)
    robot.release()
    robot.run(0)
    assert list(robot.scene.playback.scores(timeline.time_s)) == list(match.scores)

    robot.click("free-camera")
    robot.run(2)
    view = robot.scene.camera.view
    robot.click("collapse")
    assert timeline.collapse is not None and robot.scene.camera.view == view
    robot.click("free-camera")
    robot.click("gif")
    robot.wait(lambda: robot.scene.export is None)
    (path,) = (home / "films").iterdir()
    with Image.open(path) as film:
        assert (film.format, film.size) == ("GIF", (640, 480)) and film.n_frames > 3
    assert robot.shows("Saved as")


def has_collapse(match):
    figures = match.statistics()
    return figures.get("falls") or figures.get("razed") or match.setup.game == Game.PARTY


def test_the_end_screen_names_the_winner_and_offers_a_rematch(launch, home):
    match = played_by_bots(Game.PLUNDER)
    robot = launch("resume", save_as_people(match, home / "a.json", ["Ann", "Bo"]))
    robot.wait(lambda: robot.has("rematch"))
    assert robot.shows(["Ann wins!", "Bo wins!"][match.winners[0]])
    robot.key("Return")
    assert robot.match.move_count == 0 and robot.match.setup.seed != match.setup.seed
    assert [seat.name for seat in robot.match.setup.seats] == ["Ann", "Bo"]


def test_an_unexpected_error_keeps_the_game_writes_a_log_and_says_where(launch, home, capsys):
    robot = launch("play", "plunder", "--players", "Ann,Bo")
    make_a_move(robot)
    app, saved, told = robot.app, robot.scene.autosave.path, []
    robot.scene.each_frame.append(lambda: 1 / 0)

    def read_and_quit():
        if isinstance(app.scene, lifetime.ErrorScene):
            told.extend(app.scene.report)
            app.quit()
        return App.draw_if_due(app)

    app.draw_if_due = read_and_quit
    assert lifetime.run_to_the_end(app, lambda _: None) == 1
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert read_match(saved).move_count == 1
    for report in (" ".join(told), capsys.readouterr().err):
        assert str(saved) in report and str(log) in report and "Traceback" not in report
