"""Race for Plunder's own panels: the actions, the odds, the log, the dice and a warning."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from assets.language import _
from assets.names import join_names
from rules.plunder.moves import Action as Deed
from rules.plunder.pieces import BRIBE_PRICE, HIRE_PRICE, HOARD
from rules.plunder.referee import objection_to_action
from rules.plunder.state import Phase
from scenes.actions import Action
from scenes.plunder import words
from scenes.ui.board import Dialog
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.layer import Anchor
from scenes.ui.widgets import MIDDLE, Badge, Column, Gap, Label, Panel, Row, Tone, Widget

if TYPE_CHECKING:
    from scenes.plunder.scene import PlunderScene

WIDTH = 204
HALF = WIDTH / 2
# In a window with fewer units across than this, the corners would cover the city.
ROOMY_UNITS = 1150
LOG_LINES = 4
FULL_LOG_LINES = 12


class Hud:
    def __init__(self, scene: "PlunderScene") -> None:
        self._scene = scene
        scene.ui.show(self._log, Anchor.BOTTOM_LEFT)
        scene.ui.show(self._odds, Anchor.BOTTOM_RIGHT)
        scene.ui.show(self._actions, Anchor.BOTTOM_RIGHT)
        scene.ui.show(self._standoff, Anchor.BOTTOM_RIGHT)
        scene.ui.show(self._dice, Anchor.BOTTOM_RIGHT)

    def warn_of_losing(self, take: Callable[[], None]) -> None:
        scene, state = self._scene, self._scene.match.state
        after = state.copy()
        after.worth[state.turn] += HOARD
        leaders = after.leaders()
        text = _(
            "The hoard ends the game. You would have {yours}, and lose to {names} on {theirs}."
        )
        text = text.format(
            yours=after.worth[state.turn],
            names=join_names([scene.name_of(seat) for seat in leaders]),
            theirs=after.worth[leaders[0]],
        )

        def take_anyway() -> None:
            scene.ui.close()
            take()

        buttons = [
            Button("take-hoard", _("Take it anyway"), take_anyway, grow=True),
            Button("leave-hoard", _("Leave it"), scene.ui.close, primary=True, grow=True),
        ]
        rows = [Label(text, 19, align=MIDDLE), Row(buttons)]
        scene.ui.open(Dialog(lambda: sheet(_("You would lose!"), rows, 480)))

    def _actions(self) -> Widget | None:
        scene, hand, state = self._scene, self._scene.hand, self._scene.match.state
        if hand is None:
            return None
        small = partial(Button, points=15, width=HALF)
        advised = scene.advised_move()
        urged = advised.action if advised and hand.choosing.needs_button(advised) else None

        def button(deed: Deed, text: str, key: Action) -> Button:
            reason = objection_to_action(state, deed)
            return small(
                deed,
                text,
                partial(scene.begin, deed),
                reason and _(reason),
                primary=deed is urged,
                chosen=deed is hand.choosing.action,
                action=key,
            )

        ask = small("hint", _("Hint"), scene.ask_for_hint, action=Action.HINT)
        hint = ask if scene.offers_hints else None
        if state.phase is Phase.GARRISON:
            return hint
        loot = _("Hoard") if state.here == state.city.treasury else _("Plunder")
        free = [
            button(Deed.PLUNDER, loot, Action.PLUNDER),
            button(Deed.FIGHT, _("Fight"), Action.FIGHT),
        ]
        paid = [
            button(Deed.BRIBE, _("Bribe −{price}").format(price=BRIBE_PRICE), Action.BRIBE),
            button(Deed.HIRE, _("Hire −{price}").format(price=HIRE_PRICE), Action.HIRE),
        ]
        cancel = small("cancel", _("Cancel"), hand.cancel) if hand.choosing.action else None
        return Column([Row([cancel, hint], 0, align=1), Row(free, 0), Row(paid, 0)], 0)

    def _odds(self) -> Widget | None:
        state = self._scene.match.state
        if state.phase is not Phase.PLAY:
            return None
        cells = [
            Label(f"{worth}: {count / sum(state.bag):.0%}", 14, heavy=True, grow=True, align=MIDDLE)
            for worth, count in enumerate(state.bag)
        ]
        title = Label(_("Odds of the next draw"), 13, align=MIDDLE, lines=1)
        return Panel(Column([title, Row(cells, 0)], 0), Tone.DARK, 4, width=WIDTH)

    def _standoff(self) -> Widget | None:
        text = words.standoff_warning(self._scene.match.state)
        return Panel(Label(text, 15, heavy=True), Tone.WARNING, 6, width=WIDTH) if text else None

    def _log(self) -> Widget | None:
        scene = self._scene
        if not scene.log:
            return None
        roomy = scene.app.window.size[0] / scene.ui.scale >= ROOMY_UNITS
        lines = self._log_rows(LOG_LINES if roomy else 2, 13)
        return Button("log", "", self._open_log, face=Column(lines, 2), width=WIDTH + 11 * roomy)

    def _log_rows(self, count: int, points: float, skipped: int = 0) -> list[Widget]:
        log, seats = self._scene.log, self._scene.match.setup.seats
        end = len(log) - skipped
        return [
            Row([Badge(seats[seat].colour, points + 3), Label(text, points, lines=5)], 5, level=0)
            for seat, text in log[max(end - count, 0) : end]
        ]

    def _open_log(self) -> None:
        scene, skipped = self._scene, 0

        def turn(pages: int) -> None:
            nonlocal skipped
            if 0 <= skipped + pages * FULL_LOG_LINES < len(scene.log):
                skipped += pages * FULL_LOG_LINES

        def build() -> Widget:
            buttons = [
                Button("earlier", _("Earlier"), partial(turn, 1), grow=True),
                Button("later", _("Later"), partial(turn, -1), grow=True),
                Button("back", _("Close"), scene.ui.close, primary=True, grow=True),
            ]
            lines = Column(self._log_rows(FULL_LOG_LINES, 17, skipped), 4, grow=True)
            return sheet(
                _("The game so far"), [Row([Gap(320), lines], 0, level=0), Row(buttons)], 620
            )

        scene.ui.open(Dialog(build))

    def _dice(self) -> Widget | None:
        scene, dice = self._scene, self._scene.dice
        if dice is None:
            return None
        rows: list[Widget] = [Label(_("Or agree who starts:"), 15, heavy=True)]
        for number, seat in enumerate(scene.match.setup.seats):
            face = Label(str(dice.roll.faces.get(number, "")), 21, heavy=True)
            name = Label(scene.name_of(number), 15, lines=1, grow=True)
            row = Row([Badge(seat.colour, 24), name, face], 6)
            rows.append(Button(f"first:{number}", "", partial(scene.start_with, number), face=row))
        return Panel(Column(rows, 0), Tone.PAPER, 6, width=WIDTH)
