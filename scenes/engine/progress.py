"""Keeps the window alive, with a bar, while something slow is made."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from assets.language import _
from scenes.engine.host import Host
from scenes.input.events import Key
from scenes.ui.forms import progress_sheet
from scenes.ui.pane import Anchor, Pane
from scenes.ui.pane_layout import interface_scale
from scenes.ui.sheet import Attention

# Work that is over by then shows no bar.
FIRST_AFTER_S = 0.5
FRAME_S = 0.15
IN_FRONT = 1000


class AbandonedError(Exception):
    """The player pressed Esc, or closed the window, rather than wait."""


class ProgressBar:
    def __init__(self, app: Host, title: str) -> None:
        self._app, self._share = app, 0.0
        self._due_s = time.monotonic() + FIRST_AFTER_S
        self.pane = Pane(
            app.window.overlay,
            lambda: progress_sheet(title, self._share, _("Press Esc to stop waiting.")),
            Anchor.CENTRE,
            IN_FRONT,
        )

    def report(self, share: float) -> None:
        """Call it often, with how much is done. Raises AbandonedError."""
        if time.monotonic() < self._due_s:
            return
        window, pane, self._share = self._app.window, self.pane, share
        if Key("escape", down=True) in window.poll_while_busy() or window.close_requested:
            raise AbandonedError
        size = window.size
        pane.rebuild()
        pane.paint(interface_scale(size, self._app.settings.text_size), size, Attention())
        pane.load_texture()
        width, height = pane.sheet.size
        pane.place((size[0] - width) // 2, (size[1] - height) // 2, size)
        window.draw()
        self._due_s = time.monotonic() + FRAME_S


@contextmanager
def progress_bar(app: Host, title: str) -> Iterator[ProgressBar]:
    bar = ProgressBar(app, title)
    try:
        yield bar
    finally:
        bar.pane.node.remove_node()
        app.redraw()
