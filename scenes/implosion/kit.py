"""What IMPlosion gives the window. Imports are late, so that the menu opens without Bullet."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from assets.imps.moods import Mood
from assets.imps.portrait import imp_portrait
from match.autosave import Autosave
from match.catalogue import IMPLOSION
from match.setup import Colour
from rules.errors import translatable
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.play.kit import GameKit, Playback, RulesPage


def _table(app: Host, kit: GameKit, match: Any, autosave: Autosave) -> Scene:
    from scenes.implosion.game import ImplosionScene

    return ImplosionScene(app, kit, match, autosave)


def _rules_pages(_house_rules: Collection[str]) -> Sequence[RulesPage]:
    from scenes.implosion.teaching.rules_pages import rules_pages

    return rules_pages()


def _playback(scene: Scene, match: Any) -> Playback:
    from scenes.implosion.playback import implosion_playback

    return implosion_playback(scene, match)


def _lesson(app: Host, kit: GameKit) -> Scene:
    from scenes.implosion.teaching.lesson import ImplosionLesson

    return ImplosionLesson(app, kit)


KIT = GameKit(
    IMPLOSION,
    translatable("Stack cubes on your imp. Flick the others down!"),
    _table,
    _rules_pages,
    _playback,
    _lesson,
    picture=partial(imp_portrait, Colour.RED, Mood.GLOAT),
)
