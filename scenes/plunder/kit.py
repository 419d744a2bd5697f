"""What Race for Plunder gives the window. Imports are late, so that the menu opens sooner."""

from collections.abc import Collection, Sequence
from typing import Any

from assets.plunder.emblem import chest_picture
from match.autosave import Autosave
from match.catalogue import PLUNDER
from rules.errors import translatable
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.play.destinations import EditMap
from scenes.play.kit import GameKit, MapChooser, Playback, RulesPage
from scenes.ui.interface import Interface


def _table(app: Host, kit: GameKit, match: Any, autosave: Autosave) -> Scene:
    from scenes.plunder.scene import PlunderScene

    return PlunderScene(app, kit, match, autosave)


def _rules_pages(house_rules: Collection[str]) -> Sequence[RulesPage]:
    from scenes.plunder.teaching.rules_pages import rules_pages

    return rules_pages(house_rules)


def _playback(scene: Scene, match: Any) -> Playback:
    from scenes.plunder.playback import PlunderPlayback

    return PlunderPlayback(scene, match)


def _lesson(app: Host, kit: GameKit) -> Scene:
    from scenes.plunder.teaching.lesson import PlunderLesson

    return PlunderLesson(app, kit)


def _map_chooser(ui: Interface, app: Host) -> MapChooser:
    from scenes.plunder.map_chooser import CityChooser

    return CityChooser(ui, app)


def _map_editor(app: Host, kit: GameKit, wanted: EditMap) -> Scene:
    from scenes.plunder.editor.scene import EditorScene
    from scenes.plunder.editor.trial import TrialScene, TryMap

    if isinstance(wanted, TryMap):
        return TrialScene(app, kit, wanted.drafting)
    return EditorScene(app, wanted)


KIT = GameKit(
    PLUNDER,
    translatable("Rob the goblins’ city, and race for the hoard."),
    _table,
    _rules_pages,
    _playback,
    _lesson,
    map_chooser=_map_chooser,
    map_editor=_map_editor,
    picture=chest_picture,
)
