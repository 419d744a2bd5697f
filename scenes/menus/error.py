"""The screen after an unexpected error."""

from functools import partial

from assets.language import _
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.play.destinations import Menu
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Label, Row, Widget


class ErrorScene(Scene):
    def __init__(self, app: Host, report: list[str]) -> None:
        super().__init__(app)
        self.report = report
        self._leave = partial(app.go, Menu())
        self.ui.open(Dialog(self._build, self._leave))

    def _build(self) -> Widget:
        menu = Button("menu", _("Main menu"), self._leave, primary=True)
        buttons = Row([Button("quit", _("Quit"), self.app.quit), menu], align=1)
        rows = [*(Label(line, 17) for line in self.report), buttons]
        return sheet(_("Sorry, something went wrong"), rows, 720)
