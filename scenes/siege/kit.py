"""What Imp Siege gives the window. Imports are late, so that the menu opens without Bullet."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from assets.imps.moods import Mood
from assets.imps.portrait import imp_portrait
from match.autosave import Autosave
from match.catalogue import SIEGE
from match.setup import Colour
from rules.errors import translatable
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.play.kit import GameKit, Playback, RulesPage


def _table(app: Host, kit: GameKit, match: Any, autosave: Autosave) -> Scene:
    from scenes.siege.scene import SiegeScene

    return SiegeScene(app, kit, match, autosave)


def _rules_pages(_house_rules: Collection[str]) -> Sequence[RulesPage]:
    from scenes.siege.rules_pages import rules_pages

    return rules_pages()


def _playback(scene: Scene, match: Any) -> Playback:
    from scenes.siege.playback import SiegePlayback

    return SiegePlayback(scene, match)


def _lesson(app: Host, kit: GameKit) -> Scene:
    from scenes.siege.lesson import SiegeLesson

    return SiegeLesson(app, kit)


KIT = GameKit(
    SIEGE,
    translatable("Pick a card. Build a tower, wall it in, or flick!"),
    _table,
    _rules_pages,
    _playback,
    _lesson,
    picture=partial(imp_portrait, Colour.BLUE, Mood.CHEER),
)
