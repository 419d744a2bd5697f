"""Race for Plunder's own panels: the actions, the odds, the dice and two warnings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from assets.language import _
from assets.names import display_name, join_names
from assets.plunder.illustrations import ICON_SIZE, action_picture
from match.setup import Seat
from rules.plunder.moves import Action, Move
from rules.plunder.pieces import BRIBE_PRICE, HIRE_PRICE
from rules.plunder.referee import objection_to_action
from rules.plunder.state import Phase, State
from scenes.engine.camera import CameraRig
from scenes.input.actions import KeyAction
from scenes.plunder import words
from scenes.plunder.handling.move_input import MoveInput
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Column, Label, Panel, Row, Tone, Widget, slow_picture

WIDTH = 204


def warn_of_losing(
    ui: Interface, defeat: State, taker: int, seats: Sequence[Seat], take: Callable[[], None]
) -> None:
    winners = defeat.winners()
    text = _("The hoard ends the game. You would have {yours}, and lose to {names} on {theirs}.")
    text = text.format(
        yours=defeat.worth[taker],
        names=join_names([display_name(seats[seat]) for seat in winners]),
        theirs=defeat.worth[winners[0]],
    )

    def take_anyway() -> None:
        ui.close()
        take()

    buttons = [
        Button("take-hoard", _("Take it anyway"), take_anyway, grow=True),
        Button("leave-hoard", _("Leave it"), ui.close, primary=True, grow=True),
    ]
    rows = [Label(text, 19, align=MIDDLE), Row(buttons)]
    ui.open(Dialog(lambda: sheet(_("You would lose!"), rows, 480)))


def actions(
    state: State,
    move_input: MoveInput,
    advised: Move | None,
    begin: Callable[[Action], None],
    ask_for_hint: Callable[[], None] | None,
) -> Widget | None:
    small, builder = partial(Button, points=15, width=WIDTH / 2), move_input.builder
    urged = advised.action if advised and builder.needs_button(advised) else None

    def button(action: Action, text: str, key: KeyAction) -> Button:
        reason = objection_to_action(state, action)
        picture = slow_picture(ICON_SIZE, 28, action_picture, action)
        face = Column([Row([picture], 0, align=MIDDLE), Label(text, 14, True, MIDDLE, 1)], 0)
        return small(
            action,
            text,
            partial(begin, action),
            reason and _(reason),
            primary=action is urged,
            chosen=action is builder.action,
            action=key,
            face=None if action is Action.STOP else face,
        )

    hint = small("hint", _("Hint"), ask_for_hint, action=KeyAction.HINT) if ask_for_hint else None
    if state.phase is Phase.GARRISON:
        return hint
    if state.is_drawing:
        again = button(Action.PLUNDER, _("Draw again"), KeyAction.PLUNDER)
        stop = button(Action.STOP, _("Stop"), KeyAction.SKIP)
        return Column([Row([hint], 0, align=1), Row([again, stop], 0)], 0)
    loot = _("Hoard") if state.here == state.city.treasury else _("Plunder")
    free = [
        button(Action.PLUNDER, loot, KeyAction.PLUNDER),
        button(Action.FIGHT, _("Fight"), KeyAction.FIGHT),
    ]
    paid = [
        button(Action.BRIBE, _("Bribe −{price}").format(price=BRIBE_PRICE), KeyAction.BRIBE),
        button(Action.HIRE, _("Hire −{price}").format(price=HIRE_PRICE), KeyAction.HIRE),
    ]
    cancel = small("cancel", _("Cancel"), move_input.cancel) if builder.action else None
    return Column([Row([cancel, hint], 0, align=1), Row(free, 0), Row(paid, 0)], 0)


def odds(state: State, move_input: MoveInput | None) -> Widget | None:
    if state.phase is not Phase.PLAY or not (move_input and move_input.is_at_the_bag):
        return None
    cells = [
        Label(f"{worth}: {count / sum(state.bag):.0%}", 14, heavy=True, grow=True, align=MIDDLE)
        for worth, count in enumerate(state.bag)
    ]
    title = Label(_("Odds of the next draw"), 13, align=MIDDLE, lines=1)
    return Panel(Column([title, Row(cells, 0)], 0), Tone.DARK, 4, width=WIDTH)


def go_on(place: str, steps: int, go: Callable[[], None]) -> Widget:
    lines = [
        Label(_("On to {place}").format(place=place), 15, heavy=True, align=MIDDLE, lines=2),
        Label(words.steps(steps), 13, align=MIDDLE),
    ]
    return Button("go-on", "", go, chosen=True, face=Column(lines, 0), width=WIDTH)


def camera_back(camera: CameraRig) -> Widget | None:
    """Nothing else brings it back, since one view serves the whole game."""
    if not camera.is_steered:
        return None
    return Button(
        "camera-back",
        _("Camera back"),
        camera.reset,
        points=15,
        primary=True,
        action=KeyAction.RESET_VIEW,
    )


def standoff(state: State) -> Widget | None:
    text = words.standoff_warning(state)
    return Panel(Label(text, 15, heavy=True), Tone.WARNING, 6, width=WIDTH) if text else None


def dice(seats: Sequence[Seat], faces: Mapping[int, int], make: Callable[[Move], None]) -> Widget:
    rows: list[Widget] = [Label(_("Or agree who starts:"), 15, heavy=True)]
    for number, seat in enumerate(seats):
        face = Label(str(faces.get(number, "")), 21, heavy=True)
        name = Label(display_name(seat), 15, lines=1, grow=True)
        start = partial(make, Move(Action.FIRST, seat=number))
        row = Row([Badge(seat.colour, 24), name, face], 6)
        rows.append(Button(f"first:{number}", "", start, face=row))
    return Panel(Column(rows, 0), Tone.PAPER, 6, width=WIDTH)
