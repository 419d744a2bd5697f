"""Every screen, with six long names: nothing overlaps, is cut off, or is hard to read."""

import gettext
import re
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from assets.language import LANGUAGES, use_language
from assets.names import IMP_NAMES
from match.catalogue import Game
from match.games import new_match
from match.saves.folder import games_folder
from match.settings import SettingsFile
from match.setup import Colour, Seat, setup_for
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
    yield visit("shelf", "back", "back", "challenges", seconds=1)
    yield visit("who", "player")
    yield visit("own-shelf", "done", "page:3")
    yield visit("round", "turns")
    visit("", "back", "challenges")
    for page, name in ((1, "tower"), (0, "range"), (1, "bank-shot"), (0, "wake-the-king")):
        yield visit(name, f"page:{page}", f"challenge:{name}", seconds=1)
        visit("", "pause", "challenges")
    robot.click("back")
    for game in Game:
        if robot.has(f"learn:{game}"):
            yield visit(f"{game}-lesson", f"learn:{game}", seconds=1)
            visit("", "pause", "menu")
        visit("", f"play:{game}", "rules")
        pages = []
        while robot.texts not in pages:
            pages.append(robot.texts)
            yield visit(f"{game}-rules-{len(pages)}")
            robot.click("next")
        yield visit(f"{game}-set-up", "back")
        yield visit(f"{game}-seat", "seat:1", "outfit:1")
        if robot.has("details:1"):
            yield visit("hand", "details:1")
            robot.click("back")
        yield visit(f"{game}-house-rules", "house-rules")
        robot.click("back")
        yield visit(f"{game}-series", "series", "length:2")
        yield visit(f"{game}-start", "back", "start", seconds=2)
        if robot.has("card:0"):
            yield visit("siege-piece", "card:0", seconds=1)
        if game is Game.PARTY:
            yield visit("party-preparing", (0, 0, 0), seconds=2)
        yield visit(f"{game}-pause", "pause")
        yield visit(f"{game}-players", "players", "kind:1:2")
        yield visit(f"{game}-standings", "back", "standings")
        robot.click("back")
        robot.click("menu")
        robot.app.change_settings(replace(robot.app.settings, last_seats=seats))
    yield visit("menu")
    yield visit("saved", "saved")
    yield visit("people", "player")
    yield visit("rename", "back", "more:0")
    yield visit("delete", "back", "delete:2")
    yield visit("import", "keep", "import")
    visit("", "back", "back", "record")
    robot.wait(lambda: robot.scene.ui.panes[0].box.width > robot.scene.ui.scale * 600)
    yield visit("record")
    yield visit("person", "name:0")
    yield visit("new-map", "back", "back", "play:plunder", "edit-map")
    yield visit("editor", "blank", (0, 0, 0), (0, 200, 0), "tool:alley")
    yield visit("landmarks", "landmark")
    yield visit("unsaved-map", "back", "leave")
    for game in Game:
        robot = launch("resume", games_folder(home) / f"{game}.json", size=size)
        robot.wait(lambda: robot.has("rematch"))  # noqa: B023
        yield visit(f"{game}-end", seconds=1)
        yield visit(f"{game}-points", "notes:1")
        yield visit(f"{game}-story", "notes:2")
        yield visit(f"{game}-viewer", "watch", "time", seconds=1)


@pytest.mark.parametrize(
    ("sizes", "settings"),
    [
        pytest.param([(900, 1400), (1920, 1080)], {}, marks=pytest.mark.soak),
        ([(800, 600)], {"language": "es", "text_size": 1.5}),
    ],
)
def test_every_screen_can_be_read(launch, home, sizes, settings):
    faults = {}
    for name, robot in tour(launch, home, sizes[0], **settings):
        # Beginning with the size that it already has.
        for size in sorted(sizes, key=lambda size: size != robot.app.window.size):
            robot.resize(*size)
            faults[name, size] = faults_on_screen(robot)
        robot.scene.ui.load_textures()
    assert len(faults) > 20 * len(sizes)
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("game", Game)
def test_a_window_too_small_to_use_and_odd_text_break_nothing(launch, game):
    robot = launch("play", game, "--players", "Ann,Bo", size=(800, 600))
    robot.app.warn("A path: /tmp/\udcff\x00\x01\t{0}/" + "x" * 300)
    for dialog in ("F1", "Escape", "Escape"):
        robot.key(dialog)
        for size in ((1, 1), (700, 12), (30, 500), (800, 600)):
            robot.resize(*size)
            assert robot.shot().size == size
    assert robot.shows("Paused")


@pytest.mark.parametrize("game", Game)
def test_a_game_with_no_moves_can_be_watched(launch, home, game):
    path = save_as_people(new_match(setup_for(game, ["a", "b"])), home / "a.json", ["a", "b"])
    robot = launch("replay", path)
    for control in ("play", "next", "previous", "time", "gif"):
        robot.click(control)
    assert robot.shows("Move 0 of 0") and robot.shows("Nothing fell down")


class PseudoLanguage(gettext.NullTranslations):
    """Turns every letter of a marked text into Cyrillic, so any Latin that is left is unmarked."""

    def gettext(self, message):
        return re.sub(
            r"\{[^}]*\}|[A-Za-z]", lambda found: "ж" if found[0].isalpha() else found[0], message
        )

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def test_no_screen_has_text_that_translators_never_see(launch, home, monkeypatch):
    pseudo = SimpleNamespace(translation=lambda *_arguments, **_options: PseudoLanguage())
    monkeypatch.setattr("assets.language.gettext", pseudo)
    names = " ".join(
        [
            *LONG_NAMES,
            *LANGUAGES.values(),
            *IMP_NAMES.values(),
            "Toppletop IMPlosion Race for Plunder",
        ]
    )
    keys = "Esc Tab Ctrl GIF"
    unmarked, signs = {}, 0
    try:
        for screen, robot in tour(launch, home, (1280, 720)):
            texts = robot.texts
            if board := getattr(robot.scene, "board", None):
                on_table = [*board.labels.names.values(), *board.labels.counts]
                texts += [sign.text for sign, _box in on_table]
                signs += len(on_table)
            words = re.findall("[A-Za-z]{2,}", " ".join(texts))
            unmarked |= {word: screen for word in words if word not in names + keys}
    finally:
        monkeypatch.undo()
        use_language("en")
    assert unmarked == {} and signs > 10
