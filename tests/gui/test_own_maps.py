"""Maps from the player's folder, in the window."""

import json
import shutil
from random import Random

import pytest

from assets.plunder import parchment
from match.plunder.maps import SHIPPED, city_document
from rules.plunder.generator import generate_city
from scenes.engine import progress
from scenes.menus.menu import MenuScene
from tests.match.test_typed_files import MAP, TYPED


def show_own_map(launch):
    robot = launch(size=(900, 650))
    robot.click("play:plunder")
    for _shipped in SHIPPED:
        robot.click("next-map")
    return robot


def test_a_txt_map_is_offered_and_rich_text_is_listed_with_the_reason(launch, home):
    (home / "maps").mkdir()
    shutil.copy(TYPED / "rich-text.json", home / "maps/town.rtf")
    shutil.copy(TYPED / "hamlet.json.txt", home / "maps")
    robot = show_own_map(launch)
    robot.click("next-map")
    assert robot.shows("town.rtf") and robot.shows("save it as plain text")
    robot.click("previous-map")
    robot.click("start")
    assert robot.match.city.name == "Hamlet"


def test_a_near_miss_is_shown_before_and_as_the_game_starts(launch, home):
    (home / "maps").mkdir()
    (home / "maps/hamlet.json").write_text(MAP.replace("yellow", "yelow"))
    robot = show_own_map(launch)
    assert robot.shows("did you mean 'yellow'?")
    robot.click("start")
    assert robot.match.city.name == "Hamlet" and robot.shows("'yelow' is ignored")


@pytest.fixture
def dense_city(launch, home):
    """The set-up screen, on a map with random lines."""
    document, chance = city_document(generate_city(40, Random(1))), Random(1)
    ids = [quarter["id"] for quarter in document["quarters"]]
    document["yellow"] = [chance.sample(ids, 2) for _ in range(110)]
    (home / "maps").mkdir()
    (home / "maps/dense.json").write_text(json.dumps(document))
    return show_own_map(launch)


@pytest.fixture
def bars(monkeypatch, dense_city):
    """What each frame of the bar showed. It appears at once, however quick the machine."""
    shown, report = [], progress.ProgressBar.report
    monkeypatch.setattr(progress, "FIRST_AFTER_S", 0)
    parchment.recent_sheets.clear()

    def watched(bar, share):
        report(bar, share)
        shown.append((share, [line.text for line in bar.pane.sheet.writings]))

    monkeypatch.setattr(progress.ProgressBar, "report", watched)
    return shown


def test_a_slow_city_has_a_progress_bar(dense_city, bars):
    dense_city.click("start")
    assert len(dense_city.match.city) == 40
    assert bars[0][0] == 0 and bars[-1][0] > 0.99 and "Drawing the city…" in bars[0][1]


def test_escape_stops_the_waiting(dense_city, bars, monkeypatch):
    monkeypatch.setattr(progress, "FRAME_S", 0)
    draw, keys = dense_city.app.window.draw, ["Escape"]
    monkeypatch.setattr(
        dense_city.app.window,
        "draw",
        lambda: (draw(), keys and dense_city.xdotool("key", keys.pop())),
    )
    dense_city.click("start")
    assert isinstance(dense_city.scene, MenuScene) and bars[-1][0] < 0.99
