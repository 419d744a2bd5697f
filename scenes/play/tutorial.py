"""A lesson: short steps, each of which waits until the player has done it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from assets.language import _
from assets.sounds import Sound
from scenes.engine.host import Host
from scenes.input.actions import KeyAction
from scenes.play.destinations import Menu
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane import Anchor
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Tone, Widget


@dataclass(frozen=True)
class LessonStep:
    """With no `done`, it waits for its button, `lesson-next`. `begin` is called as it starts."""

    text: str
    done: Callable[[], bool] | None = None
    begin: Callable[[], object] | None = None
    # Asked when its turn comes, so that one step's result can decide the next.
    only_if: Callable[[], bool] = lambda: True


@dataclass(frozen=True)
class Farewell:
    """A last piece of advice. `take` follows it, so that the next set-up offers it."""

    advice: str = ""
    take: Callable[[], object] = lambda: None
    # What there was no step for.
    last_rule: str = ""


class Tutorial:
    def __init__(
        self,
        ui: Interface,
        app: Host,
        game: str,
        steps: Sequence[LessonStep],
        farewell: Callable[[], Farewell],
        *,
        has_card: bool = True,
    ) -> None:
        """With no card of its own, the scene must show `text`."""
        self._ui, self._app, self._game, self._steps = ui, app, game, steps
        self._advise = farewell
        self.number = 0
        self.has_card = has_card
        if has_card:
            ui.show(self._card, Anchor.TOP_LEFT)
        self._begin()

    @property
    def finished(self) -> bool:
        return self.number >= len(self._steps)

    @property
    def text(self) -> str:
        return "" if self.finished else self._steps[self.number].text

    @property
    def progress(self) -> str:
        return _("Step {number} of {count}").format(number=self.number + 1, count=len(self._steps))

    @property
    def is_reading(self) -> bool:
        """Whether the step waits only for its button, so that play may wait too."""
        return not self.finished and self._steps[self.number].done is None

    def update(self) -> None:
        if not self.finished and (done := self._steps[self.number].done) and done():
            self._ui.play(Sound.CHIME)
            self._next()

    def _next(self) -> None:
        self.number += 1
        while not self.finished and not self._steps[self.number].only_if():
            self.number += 1
        self._begin()

    def _begin(self) -> None:
        if self.finished:
            self._ui.play(Sound.FANFARE)
            self._advise().take()
            self._ui.open(Dialog(self._farewell, lambda: self._app.go(Menu())))
        elif begin := self._steps[self.number].begin:
            begin()

    def _card(self) -> Widget | None:
        if self.finished:
            return None
        onward = Button(
            "lesson-next", _("Next"), self._next, primary=True, action=KeyAction.CONFIRM
        )
        rows = [
            Label(self.progress, 14, heavy=True),
            Label(self.text, 19),
            onward if self.is_reading else None,
        ]
        return Panel(Column(rows, 4), Tone.GOLD, 10, width=250)

    def _farewell(self) -> Widget:
        app, farewell = self._app, self._advise()
        rows = [
            Label(farewell.last_rule, 19, align=MIDDLE) if farewell.last_rule else None,
            Label(_("That is all you need to know. Have fun!"), 19, align=MIDDLE),
            Label(farewell.advice, 19, heavy=True, align=MIDDLE) if farewell.advice else None,
            Button("play", _("Play a game"), lambda: app.go(Menu(self._game)), primary=True),
            Button("menu", _("Main menu"), lambda: app.go(Menu())),
        ]
        return sheet(_("Well done!"), rows, 420)
