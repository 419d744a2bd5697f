"""Offers to keep the map that came inside somebody else's game."""

from collections.abc import Callable

from assets.language import _
from match.plunder.game import PlunderMatch
from match.plunder.own_maps import is_at_hand, keep_map
from scenes.engine.scene import Scene
from scenes.ui.controls import Button
from scenes.ui.widgets import Tone, Widget


def keeping_button(scene: Scene, match: PlunderMatch) -> Callable[[], Widget | None]:
    is_new = not is_at_hand(match.city)

    def keep() -> None:
        nonlocal is_new
        try:
            path = keep_map(scene.app.home, match.city)
        except OSError as error:
            scene.ui.refuse(_("Your map can't be saved: {cause}").format(cause=error.strerror))
        else:
            is_new = False
            scene.ui.toast(_("Saved as {path}").format(path=path.name), Tone.GOLD)

    return lambda: Button("keep-map", _("Keep this map"), keep, points=15) if is_new else None
