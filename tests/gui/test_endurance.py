import sys
import threading
import weakref

import pytest
from panda3d.core import SceneGraphAnalyzer

from commands.robot.monkey import send_random_events
from match.catalogue import Game
from match.games import new_match
from match.setup import setup_for
from scenes.play.destinations import Menu, Start


def leftovers(app):
    nodes = SceneGraphAnalyzer()
    for root in (app.scenery.root, app.window.overlay):
        nodes.add_node(root.node())
    regions = app.window.output.get_num_display_regions()
    return nodes.get_num_nodes(), regions, threading.active_count()


@pytest.mark.thumbnails
@pytest.mark.parametrize(
    ("warming", "games"), [(4, 10), pytest.param(10, 50, marks=pytest.mark.soak)]
)
def test_games_one_after_another_leave_nothing_behind(launch, warming, games):
    robot = launch(size=(320, 240))
    app, scenes, blocks, textures = robot.app, [], [], []
    before = leftovers(app)
    for number in range(games):
        app.go(Start(new_match(setup_for(list(Game)[number % 2], ["Ann", "Bo"], 1))))
        robot.run(0.1)
        scenes.append(weakref.ref(app.scene))
        if number + 1 in (warming, games):
            # A drawn frame holds on to its textures until the one after next.
            for _ in range(3):
                robot.run(0)
                app.window.draw()
            blocks.append(sys.getallocatedblocks())
            textures.append(
                app.window.output.get_gsg().prepared_objects.get_num_prepared_textures()
            )
    app.go(Menu())
    robot.run(0)
    assert leftovers(app) == before
    assert not any(scene() for scene in scenes)
    assert blocks[1] < 1.02 * blocks[0] and textures[1] <= textures[0]


@pytest.mark.soak
def test_random_events_break_nothing(launch):
    screens = send_random_events(420, seed=1)
    assert screens.total() == 420
    tables = {"ImplosionScene", "PlunderScene", "SiegeScene", "ToyBoxScene", "ChallengeScene"}
    assert tables | {"ViewerScene", "MenuScene/Seating"} <= set(screens)
    assert "ImplosionScene/EndScreen" in screens
