"""Who plays. Their imps stand round the table."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from assets.language import _
from match.saves.people import person_of
from match.setup import Colour, Seat
from scenes.engine.camera import Margins
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.controllers import Buttons, Press
from scenes.input.pad import Pad
from scenes.menus.line_up import LineUp
from scenes.menus.people import open_people, person_button
from scenes.menus.seat_card import seat_card
from scenes.menus.seats import Seats
from scenes.play.devices import asks_to_join, device_button, give_seat
from scenes.play.players import objection_to_names
from scenes.play.star_charts import StarCharts
from scenes.ui.controls import Button
from scenes.ui.forms import back_button
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Row, Tone, Widget

WIDTH = 840
# What is under the imps keeps one height, so that they and the buttons stay still.
CARD_HEIGHT = 134
# The imps have what height the rest leaves.
OTHER_ROWS_HEIGHT, TALLEST_IMPS = 312, 420
NAMES_ON_SHOW = 3
_BESIDE_WIDTH = 270
# A device that has a seat starts the game only once nobody has joined or cheered for this long.
_QUIET_S = 1.5


class Seating(ABC):
    """`family` are those who have played here, the latest first."""

    def __init__(
        self,
        scene: Scene,
        title: str,
        seats: Sequence[Seat],
        counts: Sequence[int],
        family: Sequence[Seat],
        on_leaving: Callable[[], None],
    ) -> None:
        self._scene, self._ui, self._app, self._title = scene, scene.ui, scene.app, title
        self._charts, self._on_leaving = StarCharts(scene.app), on_leaving
        self._family = self._charts.with_star_players(family)
        self._seats = Seats([*map(self._charts.as_known, seats)], counts)
        self._seats_seen = list(self._seats)
        self._chosen: int | None = None
        self._brought: set[Colour] = set()
        self._pressed_s = -math.inf
        self._line_up = LineUp(scene)
        scene.camera.margins = Margins()
        scene.camera.frame((0, 0, 12), 170, 0, 17, seconds=0)
        # The imps stand wherever their names are in the window.
        scene.camera.held = True
        self._dialog = Dialog(self._build, self._go_back, veiled=False)
        scene.ui.open(self._dialog)
        scene.joining = self._join
        self._keep_claims()

    @abstractmethod
    def _buttons(self) -> list[Widget]:
        """Between Back and Start."""

    @abstractmethod
    def _begin(self, seats: tuple[Seat, ...]) -> None: ...

    @property
    def _teams(self) -> list[int | None]:
        return [None] * len(self._seats)

    @property
    def _is_played_at_once(self) -> bool:
        return False

    @property
    def _has_hands(self) -> bool:
        return True

    @property
    def _unmet_rule(self) -> str:
        """The name of one that needs another number of players."""
        return ""

    def _beside_the_names(self) -> Widget | None:
        return None

    def update(self, dt_s: float) -> None:
        if self._seats != self._seats_seen:
            self._keep_claims()
            self._ui.drop_toasts(Tone.WARNING)
        self._line_up.update(dt_s, self._seats, self._teams, self._chosen)

    def _keep_claims(self) -> None:
        """A device stays with its player, whatever becomes of their colour."""
        controllers, seats = self._app.controllers, self._seats
        before = self._seats_seen if len(self._seats_seen) == len(seats) else seats
        controllers.claims = {
            now.colour: controllers.claims[was.colour]
            for was, now in zip(before, seats, strict=True)
            if was.colour in controllers.claims and not now.bot
        }
        controllers.second_keys.is_in_use = controllers.second_keys in controllers.claims.values()
        self._seats_seen = list(seats)

    def _join(self, press: Press) -> bool:
        """Children press again and again. That must neither start the game nor leave the table."""
        scene, device, claims = self._scene, press.device, self._app.controllers.claims
        if self._ui.dialogs[-1] is not self._dialog:
            return False
        own = [colour for colour, each in claims.items() if each is device]
        is_idle = not self._ui.focused and press.name != "enter"
        if asks_to_join(scene, press):
            self._take_a_seat(device)
        elif own and is_idle and press.action is KeyAction.CONFIRM:
            if scene.age_s > self._pressed_s + _QUIET_S:
                return False
            self._line_up.greet(own[0])
        elif own and is_idle and press.action is None and self._chosen is None:
            self._give_up_seats(own)
        elif own and isinstance(device, Pad) and press.action is KeyAction.CANCEL:
            self._start()
        else:
            return False
        self._pressed_s = scene.age_s
        return True

    def _take_a_seat(self, device: Buttons) -> None:
        count = len(self._seats)
        number = self._seats.place_for_a_device(self._app.controllers.claims, self._chosen)
        if number is None:
            self._ui.refuse(_("The table is full."))
            return
        self._keep_claims()
        colour = self._seats[number].colour
        self._brought |= {colour} if number == count else set()
        give_seat(self._scene, colour, device)
        self._line_up.greet(colour)

    def _give_up_seats(self, colours: Sequence[Colour]) -> None:
        """An imp that came with the device, and has no name, goes with it."""
        seats, controllers = self._seats, self._app.controllers
        controllers.claims = {c: each for c, each in controllers.claims.items() if c not in colours}
        for seat in [each for each in seats if each.colour in self._brought & {*colours}]:
            if not seat.name and len(seats) > seats.counts[0]:
                seats.remove(seat)
        self._keep_claims()

    def _how_to_join(self) -> Widget | None:
        keymap = self._app.keymap
        words = _("To play with a pad or keys of your own, press a pad’s button, {one} or {other}.")
        keys = {"one": keymap.label(KeyAction.CONFIRM), "other": keymap.label(KeyAction.FIGHT)}
        is_wanted = self._app.controllers.pads or self._is_played_at_once
        return Label(words.format(**keys), 15, align=MIDDLE) if is_wanted else None

    def _build(self) -> Widget:
        seats, unmet = self._seats, self._unmet_rule
        add = None if seats.is_full else self._add
        bottom = [
            back_button(self._leave),
            *self._buttons(),
            Button("start", _("Start"), self._start, primary=True, points=24, width=170),
        ]
        counts = seats.counts
        players = _("{fewest} to {most} players").format(fewest=counts[0], most=counts[-1])
        note = Label(unmet or players, 15, heavy=bool(unmet))
        heading = Row([Label(self._title, 28, heavy=True), note], 14)
        title = Panel(heading, Tone.GOLD if unmet else Tone.PAPER, 8)
        card = Panel(Row([Gap(CARD_HEIGHT), Column([self._card()], grow=True)], 0), Tone.SHADE, 3)
        height = min(self._app.window.size[1] / self._ui.scale - OTHER_ROWS_HEIGHT, TALLEST_IMPS)
        rows = [
            Row([title], align=MIDDLE),
            self._line_up.widget(seats, self._teams, self._chosen, self._choose, add, height),
            Panel(Column([card, Row(bottom, 2)], 4), Tone.PAPER, 8),
        ]
        return Column(rows, 4, width=WIDTH)

    def _card(self) -> Widget:
        if self._chosen is not None:
            card = partial(seat_card, self._ui, self._charts, self._seats, self._chosen)
            device = device_button(self._app, f"device:{self._chosen}", self._seats[self._chosen])
            return card(self._family_buttons(1), device, self._remove, has_hands=self._has_hands)
        advice = Label(_("Click an imp to name it, dress it or make it a bot."), align=MIDDLE)
        beside = self._beside_the_names()
        family = self._family_buttons(2 if beside else NAMES_ON_SHOW)
        who = Column(
            [advice, None if beside else self._how_to_join(), Row(family, 2, align=MIDDLE)],
            6,
            grow=True,
        )
        return Row([beside, replace(who, width=_BESIDE_WIDTH) if beside else who], 10)

    def _family_buttons(self, most: int) -> list[Widget]:
        seated = {person_of(seat) for seat in self._seats}
        absent = [person for person in self._family if person_of(person) not in seated]
        buttons: list[Widget] = [
            person_button(f"person:{n}", person, self._seat)
            for n, person in enumerate(absent[:most])
        ]
        more = partial(open_people, self._ui, absent, self._seat)
        return [*buttons, *[Button("people", "…", more, width=44)] * (len(absent) > most)]

    def _choose(self, number: int) -> None:
        self._chosen = None if number == self._chosen else number
        if self._chosen is not None and not self._seats[number].bot:
            self._ui.focused = f"name:{number}"

    def _add(self) -> None:
        self._choose(self._seats.add())

    def _remove(self) -> None:
        if self._chosen is not None:
            self._seats.pop(self._chosen)
        self._chosen = None

    def _seat(self, person: Seat) -> None:
        number = self._seats.place_for_a_person() if self._chosen is None else self._chosen
        if number is None:
            self._ui.refuse(_("The table is full: click the imp whose place it should take"))
        else:
            self._seats.seat(number, person)

    def _go_back(self) -> None:
        if self._chosen is None:
            self._leave()
        self._chosen = None

    def _leave(self) -> None:
        self._ui.close()
        self._line_up.close()
        self._scene.joining = None
        self._on_leaving()

    def _start(self) -> None:
        if objection := objection_to_names(self._seats):
            self._ui.refuse(objection)
        else:
            self._charts.note_outfits(self._seats)
            self._keep_claims()
            self._share_the_pad()
            self._begin(tuple(self._seats))

    def _share_the_pad(self) -> None:
        """Where nobody has touched the mouse, those with no device share the pad that starts."""
        controllers = self._app.controllers
        pad = controllers.sender
        if isinstance(pad, Pad) and not controllers.mouse.has_clicked:
            controllers.claims = {
                s.colour: pad for s in self._seats if not s.bot
            } | controllers.claims
