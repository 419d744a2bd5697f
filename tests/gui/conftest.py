import sys
from dataclasses import replace

import pytest

from commands.robot import Robot
from match.settings import Quality, Settings, SettingsFile
from scenes.engine.speaker import Speaker
from scenes.play.destinations import Start
from scenes.play.game_scene import GameScene


@pytest.fixture
def launch(home, request, monkeypatch):
    """`launch("play", "implosion", ...)` opens the real window, and closes the one before."""
    if sys.platform != "linux":
        pytest.skip("the window is driven through X")
    SettingsFile(home).save(Settings(quality=Quality.LOW))
    if not request.node.get_closest_marker("thumbnails"):
        monkeypatch.setattr(GameScene, "_save_picture", lambda _scene: None)
    robots = []

    def open_window(*words, **options):
        if robots:
            robots.pop().close()
        robots.append(Robot(*map(str, words), **options))
        return robots[0]

    yield open_window
    if robots:
        robots.pop().close()


@pytest.fixture
def notes(monkeypatch):
    """Every note that the speaker starts."""
    heard, start = [], Speaker._start
    monkeypatch.setattr(
        Speaker, "_start", lambda self, note: (heard.append(note), start(self, note))
    )
    return heard


@pytest.fixture
def show(launch, home):
    def open_table(match, **settings):
        SettingsFile(home).save(replace(Settings(quality=Quality.LOW), **settings))
        robot = launch()
        robot.app.go(Start(match))
        robot.run(0.2)
        return robot

    return open_table
