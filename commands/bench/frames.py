"""Whether frames come on time: through collapses, whole games and a tour of the screens."""

import math
from random import Random

from commands.bench.buildings import Building, hundreds
from commands.bench.timed_window import TimedWindow, timed_window
from commands.robot.monkey import CLICKS_FROM_MENU
from match.games import new_match
from match.setup import setup_for
from match.toybox.machines import arc, chain_reaction
from match.toybox.plot import Plot
from match.toybox.saved import SavedTable
from match.toybox.shelf import OpenTable
from physics.engine.stepping import TICK_S
from physics.pieces.layout import layout_of
from physics.pieces.plane import turned
from physics.world import Pose
from rules.events import Kind, Piece
from scenes.play.destinations import Menu, OpenToyBox, Start
from scenes.toybox.scene import ToyBoxScene

Size = tuple[int, int]
SCREENS = {"1080p": (1920, 1080), "4k": (3840, 2160)}
_CROWD = 150
_SEEN_MM = 0.5


def collapses(seed: int) -> dict[str, object]:
    """With the director's show, and with a click that skips it."""
    chance, figures = Random(seed), dict[str, object]()
    with timed_window(SCREENS["1080p"]) as window:
        for name, building in hundreds().items():
            aside_mm = chance.uniform(-30, 30)
            figures[name] = _collapse(window, building, aside_mm, is_skipped=False)
            figures[f"{name}_skipped"] = _collapse(window, building, aside_mm, is_skipped=True)
    return figures


def _collapse(
    window: TimedWindow, building: Building, aside_mm: float, *, is_skipped: bool
) -> dict[str, float]:
    """A stone is thrown at its front, at full power."""
    app = window.app
    app.go(OpenToyBox(table=OpenTable(app.home, SavedTable(layout_of(building)))))
    window.frame()
    scene = app.scene
    assert isinstance(scene, ToyBoxScene)
    window.run(10, until=lambda: scene.box.is_settled)
    window.run(1)
    x, y, z = min(building.values(), key=lambda at: math.dist(at[:3], (aside_mm, -140, 40)))[:3]
    aim = scene.worker.hands.aim_new(Kind.STONE, 0, (x, y - 130))
    aim.pull(0, 1)
    aim.point_at((x, y, z))
    stone, start = aim.shot[:2]
    window.start_afresh()
    scene.worker.hands.flick(aim)
    table, unseen_s, table_s, real_s, most_awake = scene.box.table, 0.0, 0.0, 0.0, 0
    is_seen = False
    while not (scene.box.is_calm and table.is_at_rest):
        ticks, frame_s = table.ticks, window.frame()
        if is_skipped and scene.view.director:
            scene.view.director.skip()
        unseen_s += frame_s * (not is_seen)
        is_seen = is_seen or not _is_at(scene, stone, start)
        most_awake = max(most_awake, len(table.awake))
        if len(table.awake) >= _CROWD and scene.view.speed == 1:
            table_s, real_s = table_s + (table.ticks - ticks) * TICK_S, real_s + frame_s
    window.run(0.3)
    clock = {"clock_among_a_crowd": table_s / real_s} if real_s else {}
    return {"most_awake": most_awake, "until_seen_s": unseen_s} | clock | window.figures()


def machines() -> dict[str, object]:
    """Two of over 200 parts. In the second, three rows of dominoes fall at once."""
    marbles, dominoes = Plot(), Plot()
    marbles.run(arc((0, 0), 350, 0, 340))
    chain_reaction(dominoes)
    dominoes.centre, dominoes.turn_deg = (0, 0), 0
    rows = ((marbles, 200, 0, 320), (dominoes, 415, 200, 545), (dominoes, 378, 215, 325))
    for site, radius_mm, first_deg, last_deg in rows:
        site.dominoes(arc((0, 0), radius_mm, first_deg, last_deg))
        x, y = turned((radius_mm, -25), first_deg)
        site.put(Kind.FINGER, 0, x, y, yaw=first_deg + 90)
    return {"marbles": _machine(marbles), "dominoes": _machine(dominoes)}


def _machine(site: Plot) -> dict[str, float]:
    with timed_window(SCREENS["1080p"]) as window:
        app = window.app
        app.go(OpenToyBox(table=OpenTable(app.home, SavedTable(tuple(site.pieces)))))
        window.run(2)
        scene = app.scene
        assert isinstance(scene, ToyBoxScene)
        window.start_afresh()
        scene.worker.hands.go()
        table = scene.box.table
        ticks, most_awake = table.ticks, 0
        while not (table.rung or table.is_at_rest):
            window.frame()
            most_awake = max(most_awake, len(table.awake))
        clock = (table.ticks - ticks) * TICK_S / sum(window.gaps_s)
        counts = {"parts": len(site.pieces), "most_awake": most_awake}
        return counts | {"clock": clock} | window.figures()


def _is_at(scene: ToyBoxScene, piece: Piece, pose: Pose) -> bool:
    return math.dist(scene.view.renderer.shown.get(piece, pose)[:3], pose[:3]) < _SEEN_MM


def game(name: str, size: Size, longest_s: float, seed: int) -> dict[str, float]:
    """Of bots at each level, to its end screen, or for that long."""
    levels = ["bot:hard", "bot:normal", "bot:easy"]
    match = new_match(setup_for(name, levels, seed))
    with timed_window(size) as window:
        window.app.go(Start(match))
        window.run(longest_s, until=lambda: match.is_over)
        window.run(6 * match.is_over)
        return {"moves": match.move_count} | window.figures()


def tour(size: Size) -> dict[str, float]:
    """On each screen the pointer visits the controls, and drags across the table."""
    with timed_window(size) as window:
        app, (width, height) = window.app, size
        for clicks in CLICKS_FROM_MENU:
            app.go(Menu())
            for name in clicks:
                window.run(0.2)
                if box := app.scene.ui.box_of(name):
                    window.drag(box.centre, box.centre)
            window.run(1)
            for name in list(app.scene.ui.controls)[:12]:
                if box := app.scene.ui.box_of(name):
                    window.glide(box.centre, box.centre, 3)
            if not app.scene.ui.covers(*(start := (width // 2, height * 11 // 20))):
                window.drag(start, (width * 11 // 20, height * 13 // 20), 30)
                window.run(1)
        return window.figures()
