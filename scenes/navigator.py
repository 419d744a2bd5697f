"""The only place that knows every screen, and every game's kit."""

from pathlib import Path

from match.autosave import Autosave
from match.base import Match
from match.record import read_match
from scenes.engine.app import App
from scenes.engine.host import Destination, Host
from scenes.engine.scene import Scene
from scenes.engine.window import USUAL_SIZE
from scenes.implosion import kit as implosion
from scenes.menus.menu import MenuScene
from scenes.menus.saved_games import ListOfGames
from scenes.party import kit as party
from scenes.play.destinations import (
    AmongChallenges,
    EditMap,
    Learn,
    Menu,
    OpenToyBox,
    Play,
    Podium,
    Resume,
    Start,
    Watch,
)
from scenes.play.kit import GameKit
from scenes.play.podium import SeriesPodium
from scenes.plunder import kit as plunder
from scenes.siege import kit as siege
from scenes.viewer.scene import ViewerScene

KITS = {kit.game.name: kit for kit in (implosion.KIT, plunder.KIT, siege.KIT, party.KIT)}


def add_kit(kit: GameKit) -> None:
    KITS[kit.game.name] = kit


def open_app(home: Path, size: tuple[int, int] | None = USUAL_SIZE) -> App:
    """With no `size`, the window is where the player left it."""
    return App(home, size, build_scene)


def build_scene(app: Host, destination: Destination) -> Scene:
    """Raises a ToppletopError if a file that it needs can't be read."""
    match destination:
        case Menu():
            return MenuScene(app, KITS, destination)
        case ListOfGames():
            return MenuScene(app, KITS, games=destination)
        case Start(match):
            return build_scene(app, Play(Autosave.begin(match, app.home)))
        case Resume(path):
            return build_scene(app, Play(Autosave.resume(path, app.home)))
        case Play(autosave):
            kit = KITS[autosave.match.setup.game]
            _tell_warnings(app, autosave.match)
            return kit.table(app, kit, autosave.match, autosave)
        case Watch(game, from_move, back_to):
            match = read_match(game) if isinstance(game, Path) else game
            _tell_warnings(app, match)
            return ViewerScene(app, KITS[match.setup.game], match, from_move, back_to)
        case Podium():
            return SeriesPodium(app, destination)
        case Learn(name) if lesson := KITS[name].lesson:
            return lesson(app, KITS[name])
        case EditMap(name) if editor := KITS[name].map_editor:
            return editor(app, KITS[name], destination)
        # These two are imported late, so that the menu opens without Bullet.
        case OpenToyBox():
            from scenes.toybox.scene import ToyBoxScene

            return ToyBoxScene(app, destination)
        case AmongChallenges():
            from scenes.challenges.navigator import build_challenge_scene

            return build_challenge_scene(app, destination)
    raise LookupError(f"there is no scene for {destination}")


def _tell_warnings(app: Host, match: Match) -> None:
    app.warn_of(*match.warnings)
    match.warnings = ()
