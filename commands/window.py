"""What the commands that open the window share."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from match.files.home import home_folder

if TYPE_CHECKING:
    from scenes.engine.app import App

# A command's `opening` checks its input with no window, and gives what then shows the first scene.
Opening = Callable[["App"], None]


def run_window(opening: Opening) -> int:
    """Opens the window, and runs it until it is closed. Gives the exit status."""
    from scenes.lifetime import run_to_the_end
    from scenes.navigator import open_app

    return run_to_the_end(open_app(home_folder(), size=None), opening)
