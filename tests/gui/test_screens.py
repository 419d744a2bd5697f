"""Every screen, with six long names: nothing overlaps, is cut off, or is hard to read."""

from dataclasses import replace
from functools import cache

import pytest

from match.library import games_folder
from match.settings import SettingsFile
from match.setup import Colour, Game, Seat
from tests.gui.looking import LONG_NAMES, faults_on_screen, played_by_bots, save_as_people


@cache
def finished(game):
    return played_by_bots(game, seats=6)


def tour(launch, home, size, **settings):
    """Gives each screen's name while it is on show."""
    seats = tuple(map(Seat, LONG_NAMES, Colour))
    file = SettingsFile(home)
    file.save(replace(file.settings, last_seats=seats, **settings))
    for game in Game:
        save_as_people(finished(game), games_folder(home) / f"{game}.json", LONG_NAMES)
    robot = launch(size=size)

    def visit(name, *controls, seconds=0):
        for control in controls:
            robot.click(control)
        robot.run(seconds)
        return name, robot

    yield visit("settings", "settings")
    yield visit("keys", "keys")
    yield visit("practice", "back", "back", "practice")
    for control in [name for name in robot.scene.ui.controls if name != "back"]:
        yield visit(control.replace(":", "-"), control, seconds=1)
        visit("", "pause", "menu", "practice")
    robot.click("back")
    for game in Game:
        yield visit(f"{game}-lesson", f"learn:{game}", seconds=1)
        visit("", "pause", "menu", f"rules:{game}")
        pages = []
        while robot.texts not in pages:
            pages.append(robot.texts)
            yield visit(f"{game}-rules-{len(pages)}")
            robot.click("next")
        yield visit(f"{game}-set-up", "back", f"play:{game}")
        yield visit(f"{game}-start", "start", seconds=2)
        yield visit(f"{game}-pause", "pause")
        robot.click("menu")
        robot.app.change_settings(replace(robot.app.settings, last_seats=seats))
    yield visit("menu")
    yield visit("saved", "saved")
    for game in Game:
        robot = launch("resume", games_folder(home) / f"{game}.json", size=size)
        robot.wait(lambda: robot.has("rematch"))  # noqa: B023
        yield visit(f"{game}-end", seconds=1)
        yield visit(f"{game}-viewer", "watch", "time", seconds=1)


@pytest.mark.parametrize(
    ("size", "settings"),
    [
        ((900, 1400), {}),
        ((800, 600), {"language": "es", "text_size": 1.5}),
        ((1920, 1080), {}),
    ],
)
def test_every_screen_can_be_read(launch, home, size, settings):
    screens = tour(launch, home, size, **settings)
    faults = {name: faults_on_screen(robot) for name, robot in screens}
    assert len(faults) > 20
    assert {name: found for name, found in faults.items() if found} == {}
