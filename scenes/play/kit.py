"""What a game gives the window. Each has a `KIT` in `scenes/NAME/kit.py`."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Protocol

from PIL import Image

from match.autosave import Autosave
from match.catalogue import Declaration
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.play.destinations import EditMap
from scenes.ui.interface import Interface
from scenes.ui.widgets import Widget


@dataclass(frozen=True)
class RulesPage:
    """The picture is shown at most 400 × 300 units. `rulings` are marked as ours."""

    title: str
    paragraphs: Sequence[str]
    # One that is slow to draw comes as a cached function, which is called as its page is shown.
    picture: Image.Image | Callable[[], Image.Image] | None = None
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


class MapChooser(Protocol):
    """The part of the set-up screen where a map is chosen."""

    @property
    def map_name(self) -> str:
        """The chosen one, as `--map` would take it."""

    def widget(self) -> Widget:
        """Called each frame. About 480 units wide, and at most 134 high."""


@dataclass(frozen=True)
class GameKit:
    """Its texts are `translatable`. Each scene that it makes is handed the kit."""

    game: Declaration
    blurb: str
    table: Callable[[Host, "GameKit", Any, Autosave], Scene]
    # Takes the keys of the house rules that are on.
    rules_pages: Callable[[Collection[str]], Sequence[RulesPage]]
    playback: Callable[[Scene, Any], Playback]
    lesson: Callable[[Host, "GameKit"], Scene] | None = None
    map_chooser: Callable[[Interface, Host], MapChooser] | None = None
    map_editor: Callable[[Host, "GameKit", EditMap], Scene] | None = None
    # A square one, for the menu.
    picture: Callable[[], Image.Image] | None = None


@dataclass(frozen=True)
class Late:
    """`module:name`, imported only when it is called, so that the menu opens without Bullet."""

    address: str

    def __call__(self, *arguments: object) -> Any:
        return resolve_name(self.address)(*arguments)
