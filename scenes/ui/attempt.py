"""Tries a change to the player's files from a dialog."""

from collections.abc import Callable

from assets.language import _, explain
from rules.errors import ToppletopError
from scenes.ui.interface import Interface


def attempt(ui: Interface, change: Callable[[], object], after: Callable[[], None]) -> None:
    """Closes the dialog if it works."""
    try:
        change()
    except ToppletopError as error:
        ui.refuse(explain(error))
    except OSError as error:
        ui.refuse(_("That didn't work: {cause}").format(cause=error.strerror or error))
    else:
        ui.close()
    after()
