"""Mouse and keyboard events, in the order and at the places that they happened."""

from dataclasses import dataclass, field
from enum import Enum, auto

Place = tuple[int, int]


class PointerPhase(Enum):
    MOVE = auto()
    PRESS = auto()
    RELEASE = auto()
    # In place of RELEASE: let go outside the window, focus lost, or a dialog opened.
    CANCEL = auto()
    WHEEL = auto()


@dataclass(frozen=True)
class Pointer:
    """Pixels from the window's top left. In a drag they may lie outside it."""

    phase: PointerPhase
    x: int
    y: int
    secondary: bool = False
    # Notches, positive away from the player. A touchpad gives parts of one.
    wheel: float = 0
    # The middle button is a secondary one too.
    middle: bool = False

    @property
    def is_click(self) -> bool:
        """Whether the main button has just gone down."""
        return self.phase is PointerPhase.PRESS and not self.secondary


@dataclass(frozen=True)
class Key:
    """A key with a letter on it is named by its place, as on a U.S. keyboard."""

    name: str
    down: bool
    repeat: bool = False
    # The letter that is printed on it, if Ctrl or Cmd is down.
    shortcut: str = field(default="", compare=False)


@dataclass(frozen=True)
class Typed:
    letter: str


@dataclass(frozen=True)
class Paste:
    """Ctrl+V, Cmd+V or Shift+Insert."""


@dataclass(frozen=True)
class FocusLost:
    pass


Event = Pointer | Key | Typed | Paste | FocusLost


def join_repeat(before: list[Event], after: list[Event]) -> list[Event]:
    """`before` ends with a key coming up. If it goes straight down again, it never came up."""
    up, down = before[-1], next((event for event in after if isinstance(event, Key)), None)
    if isinstance(up, Key) and down == Key(up.name, down=True):
        repeated = Key(up.name, down=True, repeat=True, shortcut=down.shortcut if down else "")
        return before[:-1] + [repeated if event is down else event for event in after]
    return before + after
