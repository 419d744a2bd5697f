"""What a mode tells the table's scene, which so never has to ask which mode it is in."""

from panda3d.core import Vec3

from match.table.session import Played, Stock
from physics.engine.motion import Impact
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer
from scenes.play.modes import Mode
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.flick import Flicking
from scenes.table.gestures.place import Placing


class TableMode(Mode):
    """By itself, it shows the table at rest, and leaves the words to the scene."""

    # How a person is working the piece on offer.
    gesture: Placing | Flicking | None = None
    # The move that is being shown again.
    replayed: Played | None = None
    # The move that has just been judged, while its pieces are carried home.
    judged: Played | None = None
    # Whether the piece on offer is seen, and whether somebody is working it.
    shows_offer = False
    is_worked = False
    # Whether it will end by itself, as soon as something has been shown.
    is_passing = False
    # Whether the next card lies on the deck, to be turned; and whether it is on its way up.
    awaits_card = False
    turns_card = False

    @property
    def poses(self) -> Poses | None:
        """Of the pieces in play, unless they are at rest."""
        return None

    @property
    def stock(self) -> Stock | None:
        """Unless it is the match's own."""
        return self.replayed.stock if self.replayed else None

    def sights(self) -> list[Vec3]:
        """What no screen may hide, if not simply what the camera looks at."""
        return []

    def take_impacts(self) -> list[Impact]:
        """Blows that it has shown since it was last asked, and that the match knows nothing of."""
        return []

    def on_pointer(self, event: Pointer) -> None:
        if event.is_click:
            self.on_click()

    def on_action(self, action: KeyAction) -> None:
        if action is KeyAction.CONFIRM:
            self.on_click()

    def on_click(self) -> None:
        """Anywhere on the table, or Confirm in its place."""

    def headline(self) -> str | None:
        return None

    def detail(self) -> str | None:
        return None
