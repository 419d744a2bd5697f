"""What a game gives the shell. Each has a `KIT` in `scenes/NAME/kit.py`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from PIL import Image

from match.base import Match
from match.setup import Game, Setup
from scenes.app import App
from scenes.scene import Scene
from scenes.ui.widgets import Widget

if TYPE_CHECKING:
    from scenes.play.game_scene import GameScene


@dataclass(frozen=True)
class RulesPage:
    """The picture is shown at most 400 × 300 units. `rulings` are marked as ours."""

    title: str
    paragraphs: Sequence[str]
    picture: Image.Image | None = None
    rulings: Sequence[str] = ()


@dataclass(frozen=True)
class Span:
    start_s: float
    end_s: float


class Playback(Protocol):
    """A whole game on one clock. It puts its nodes under the scene that it was made with."""

    @property
    def duration_s(self) -> float: ...

    @property
    def marks_s(self) -> Sequence[float]:
        """When each move starts, in order."""

    @property
    def collapses(self) -> Sequence[Span]: ...

    def show(self, time_s: float) -> None:
        """Puts every piece where it was then. Times come in any order."""

    def aim_camera(self, time_s: float, seconds: float) -> None:
        """Frames that move, gliding for `seconds`. Called when the move or collapse changes."""

    def caption(self, time_s: float) -> str: ...

    def scores(self, time_s: float) -> Sequence[float]: ...


class Options(Protocol):
    """A game's own part of the set-up screen."""

    def widget(self) -> Widget | None:
        """Called each frame. About 780 units wide, and at most 200 high."""

    def new_match(self, setup: Setup) -> Match:
        """A ToppletopError is shown to the player."""


@dataclass(frozen=True)
class Practice:
    """`title` is `translatable`. Its button is named `practice:NAME`."""

    name: str
    title: str
    open: Callable[[App], Scene]


@dataclass(frozen=True)
class GameKit:
    scene: "Callable[[App, Any], GameScene[Any]]"
    tutorial: Callable[[App], Scene]
    rules_pages: Callable[[], Sequence[RulesPage]]
    playback: Callable[[Scene, Any], Playback]
    practice: Sequence[Practice] = ()
    options: Callable[[App], Options] | None = None


def kit_for(game: Game) -> GameKit:
    """Imports are late, so that the menu opens without loading either game."""
    if game is Game.IMPLOSION:
        from scenes.implosion.kit import KIT as IMPLOSION

        return IMPLOSION
    from scenes.plunder.kit import KIT as PLUNDER

    return PLUNDER
