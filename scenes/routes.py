"""The ways from one scene to another. Imports are late, because the scenes lead to each other."""

from collections.abc import Callable
from pathlib import Path

from assets.language import explain
from match.autosave import Autosave
from match.base import Match
from match.record import load_match
from match.setup import Game
from rules.errors import ToppletopError
from scenes.app import App
from scenes.kit import kit_for


def open_menu(app: App, set_up: Game | None = None) -> None:
    """With a game, it goes straight on to that game's set-up."""
    from scenes.menus.menu import MenuScene

    app.show(MenuScene(app, set_up))


def open_game(app: App, autosave: Autosave) -> None:
    scene = kit_for(autosave.match.setup.game).scene(app, autosave.match)
    scene.autosave = autosave
    app.show(scene)


def start_game(app: App, match: Match) -> None:
    open_game(app, Autosave.begin(match, app.home))


def open_viewer(app: App, match: Match) -> None:
    from scenes.viewer.scene import ViewerScene

    app.show(ViewerScene(app, match))


def resume_file(app: App, path: Path) -> None:
    attempt(app, lambda: open_game(app, Autosave.resume(path, app.home)))


def watch_file(app: App, path: Path) -> None:
    attempt(app, lambda: open_viewer(app, load_match(path)))


def attempt(app: App, work: Callable[[], object]) -> None:
    """A mistake in it is told to the player, and the scene stays."""
    try:
        work()
    except ToppletopError as error:
        app.scene.ui.refuse(explain(error))
