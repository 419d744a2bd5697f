"""Which device each person plays with, and what happens when one of them is lost."""

from collections.abc import Callable, Sequence

from assets.language import _
from assets.names import display_name
from assets.sounds import Sound
from match.base import Sitting
from match.setup import BOT_PREFIX, Colour, Level, Seat
from scenes.engine.host import Host
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import Buttons, Controller, Press
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Label, Row, Widget

_JOINING_BUTTONS = (KeyAction.CONFIRM, KeyAction.TIP, KeyAction.NEXT)
# The others are still playing when a pad goes, and their presses aren't meant for the dialog.
_DEAF_S = 2.0


def asks_to_join(scene: Scene, press: Press) -> bool:
    """By a device that has no seat. The arrows and Enter work the buttons, so theirs is Space."""
    controllers, device = scene.app.controllers, press.device
    if device in controllers.claims.values():
        return False
    if device is controllers.keyboard:
        return press.action is KeyAction.CONFIRM and press.name != "enter" and not scene.ui.focused
    return device is controllers.second_keys or press.action in _JOINING_BUTTONS


def give_seat(scene: Scene, colour: Colour, device: Buttons) -> None:
    controllers = scene.app.controllers
    controllers.claims[colour] = device
    controllers.second_keys.is_in_use |= device is controllers.second_keys
    device.rumble(0.5)
    scene.squeak(Sound.GLOAT, colour)


def device_title(app: Host, seat: Seat) -> str:
    return app.controllers.claims.get(seat.colour, app.controllers.mouse).title(app.keymap)


def device_button(app: Host, name: str, seat: Seat) -> Widget | None:
    """It goes through them all, so two people can share one. With a mouse alone it isn't seen."""
    controllers = app.controllers

    def take_next() -> None:
        choices = [None, *controllers.pads, controllers.keyboard, controllers.second_keys]
        device = choices[
            (choices.index(controllers.claims.pop(seat.colour, None)) + 1) % len(choices)
        ]
        controllers.claims |= {seat.colour: device} if device else {}

    if seat.bot or not (controllers.claims or controllers.pads):
        return None
    return Button(name, f"{device_title(app, seat)} ›", take_next, points=16, width=150)


class Devices:
    """Of one game's people."""

    def __init__(self, scene: Scene, sitting: Sitting) -> None:
        self._scene, self._sitting, self._controllers = scene, sitting, scene.app.controllers
        self._missing: list[Colour] = []

    def of(self, seat: int) -> Controller:
        """A seat with none of its own has `shared`."""
        colour = self._sitting.setup.seats[seat].colour
        return self._controllers.claims.get(colour, self._controllers.shared)

    def behind(self, device: Controller) -> Controller:
        """The controller that a device's presses are for."""
        return device if device in self._controllers.claims.values() else self._controllers.shared

    def title(self, seat: int) -> str:
        return device_title(self._scene.app, self._sitting.setup.seats[seat])

    @property
    def groups(self) -> dict[Controller, list[int]]:
        """The people at each controller."""
        groups: dict[Controller, list[int]] = {}
        for seat, each in enumerate(self._sitting.setup.seats):
            if not each.bot:
                groups.setdefault(self.of(seat), []).append(seat)
        return groups

    def forget_absent(self) -> None:
        people = {seat.colour for seat in self._sitting.setup.seats if not seat.bot}
        claims = self._controllers.claims
        self._controllers.claims = {colour: claims[colour] for colour in claims if colour in people}

    def hand_to(self, seat: int | None, *, is_for_all: bool = False) -> None:
        """`shared` becomes that person's own device; and the mouse too, if nobody else has that."""
        controllers, groups = self._controllers, self.groups
        devices: list[Controller] | None = controllers.unclaimed
        if not is_for_all and (seat is None or self._sitting.is_bot(seat)):
            devices = None
        elif (
            not is_for_all and seat is not None and (own := self.of(seat)) is not controllers.shared
        ):
            devices = [own, *[controllers.mouse] * (controllers.shared not in groups)]
        keys = controllers.second_keys
        keys.is_in_use = keys in groups and (is_for_all or keys in (devices or [keys]))
        controllers.share_among(devices)

    def take_a_free_seat(self, press: Press) -> bool:
        """In a game that has begun, the keyboard stays with whoever has the mouse."""
        free, scene = self.groups.get(self._controllers.shared), self._scene
        is_meant = (
            press.device is not self._controllers.keyboard and press.action is KeyAction.CONFIRM
        )
        if not (free and is_meant and asks_to_join(scene, press)) or scene.ui.dialogs:
            return False
        give_seat(scene, self._sitting.setup.seats[free[0]].colour, press.device)
        return True

    def wait_for(
        self, colours: Sequence[Colour], seat_them: Callable[[Sequence[str]], None]
    ) -> None:
        """Their pad has gone. The game waits until each has a device, or a bot has the seat."""
        scene, was_waiting = self._scene, bool(self._missing)
        self._missing += colours
        joining, deaf_until_s = scene.joining, scene.age_s + _DEAF_S

        def go_on() -> None:
            self._missing.pop(0)
            if not self._missing:
                scene.joining = joining
                scene.ui.close()

        def take_over(press: Press) -> bool:
            is_meant = press.action in _JOINING_BUTTONS and asks_to_join(scene, press)
            if is_meant:
                give_seat(scene, self._missing[0], press.device)
                go_on()
            is_another_player = press.device in self._controllers.claims.values()
            return is_meant or (is_another_player and scene.age_s < deaf_until_s)

        def give_to_a_bot() -> None:
            seats, colour = self._sitting.setup.seats, self._missing[0]
            go_on()
            seat_them([BOT_PREFIX + Level.NORMAL if s.colour is colour else s.name for s in seats])

        def build() -> Widget:
            seat = next(s for s in self._sitting.setup.seats if s.colour is self._missing[0])
            buttons = [
                Button("use-mouse", _("Use the mouse"), go_on, grow=True),
                Button("use-bot", _("Let a bot play"), give_to_a_bot, grow=True),
            ]
            advice = Label(_("Plug it in again and press a button, or use another."), align=MIDDLE)
            title = _("{name}’s pad has gone").format(name=display_name(seat))
            return sheet(
                title, [Row([Badge(seat.colour, 56)], align=MIDDLE), advice, Row(buttons)], 560
            )

        if not was_waiting:
            scene.joining = take_over
            scene.ui.open(Dialog(build, go_on))
