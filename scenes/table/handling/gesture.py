"""What placing and flicking have in common: how mouse and keys reach the piece on offer."""

from abc import ABC, abstractmethod

from panda3d.core import Vec2

from match.table.session import TableSession
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer

FINE_SHARE = 0.25
_TIRED = 0.3


class Gesture(ABC):
    """One is made each time that a person is handed a piece, so no earlier press can count."""

    can_be_coached = False

    def __init__(self, scene: Scene, session: TableSession) -> None:
        self.scene = scene
        self.session = session
        # The player is in the middle of it: the camera keeps still.
        self.is_engaged = False
        self.by_keys = False
        # What the keys have chosen for a flick that isn't pulled back yet.
        self.planned_power = 0.0
        # The goal may be elsewhere than an imp or a stack's middle, so hints mustn't name those.
        self.aims_freely = False

    @property
    def fineness(self) -> float:
        return FINE_SHARE if self.scene.held(KeyAction.FINE) else 1.0

    @property
    def is_tired(self) -> bool:
        sway = self.session.sway
        return sway is not None and sway.strain > _TIRED

    @abstractmethod
    def on_pointer(self, event: Pointer) -> None: ...

    @abstractmethod
    def on_action(self, action: KeyAction) -> None: ...

    def on_action_end(self, action: KeyAction) -> None:  # noqa: B027
        """A key came up."""

    @abstractmethod
    def update(self, dt_s: float) -> bool:
        """Follows the keys that are down, and says whether any is."""

    @abstractmethod
    def cancel(self) -> None: ...

    @abstractmethod
    def usual_drag(self) -> tuple[Vec2, Vec2]:
        """The pixels between which a lesson shows how to play the piece."""

    @abstractmethod
    def hint(self) -> str: ...
