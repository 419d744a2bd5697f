"""The settings screen, and the screen for choosing keys."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

from assets.language import LANGUAGES, _, system_language
from assets.names import quality_name
from match.settings import Quality, Settings
from scenes.engine.host import Host
from scenes.input.actions import FIXED_KEYS, KeyAction
from scenes.ui.controls import Button, Choice, Slider, Toggle
from scenes.ui.forms import back_button, field_row, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog, interface_scale
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Row, Widget

CONTROL_WIDTH = 340
KEY_COLUMNS = 3


def _picture_rows(app: Host, now: Settings) -> list[Widget]:
    change = app.change_settings
    qualities = [(quality, quality_name(quality)) for quality in Quality]
    sizes = [(0.85, _("Small")), (1.0, _("Normal")), (1.2, _("Large")), (1.5, _("Huge"))]
    # One that this window has no room for would look just like the one before.
    scale = partial(interface_scale, app.window.size)
    sizes = [sizes[0], *(b for a, b in pairwise(sizes) if scale(b[0]) > scale(a[0]) + 0.01)]
    language = Choice(
        "language",
        list(LANGUAGES.items()),
        now.language or system_language(),
        lambda code: change(replace(now, language=code)),
        width=CONTROL_WIDTH,
    )
    quality = Choice(
        "quality",
        qualities,
        now.quality or Quality.NORMAL,
        lambda chosen: change(replace(now, quality=chosen)),
        width=CONTROL_WIDTH,
    )
    text_size = Choice(
        "text-size",
        sizes,
        max((size for size, _name in sizes if size <= now.text_size), default=sizes[0][0]),
        lambda size: change(replace(now, text_size=size)),
        width=CONTROL_WIDTH,
    )
    rows = [field_row(_("Language"), language)]
    if language.value != "en":
        rows.append(Label(_("This translation was made by a language model."), 14, align=1))
    return [*rows, field_row(_("Picture"), quality), field_row(_("Text size"), text_size)]


def _slider_rows(app: Host, now: Settings) -> list[Widget]:
    change = app.change_settings
    volume = Slider(
        "volume", now.volume, lambda level: change(replace(now, volume=level)), width=CONTROL_WIDTH
    )
    music = Slider(
        "music-volume",
        now.music_volume,
        lambda level: change(replace(now, music_volume=level)),
        width=CONTROL_WIDTH,
    )
    sensitivity = Slider(
        "sensitivity",
        now.pointer_sensitivity,
        lambda rate: change(replace(now, pointer_sensitivity=rate)),
        low=0.25,
        high=2,
        width=CONTROL_WIDTH,
    )
    return [
        field_row(_("Volume: {share:.0%}").format(share=now.volume), volume),
        field_row(_("Music: {share:.0%}").format(share=now.music_volume), music),
        field_row(_("Pointer speed: {share:.0%}").format(share=sensitivity.value), sensitivity),
    ]


def _toggles(app: Host, now: Settings) -> list[Widget]:
    change = app.change_settings
    return [
        Toggle("mute", _("Mute"), now.muted, lambda on: change(replace(now, muted=on))),
        Toggle(
            "full-screen",
            _("Full screen"),
            now.full_screen,
            lambda on: change(replace(now, full_screen=on)),
        ),
        Toggle(
            "reduced-motion",
            _("Less camera motion"),
            now.reduced_motion,
            lambda on: change(replace(now, reduced_motion=on)),
        ),
        Toggle(
            "click-click",
            _("Click to lower, click to let go"),
            now.click_click,
            lambda on: change(replace(now, click_click=on)),
        ),
        Toggle("pads", _("Use pads"), now.pads, lambda on: change(replace(now, pads=on))),
        Toggle(
            "turn-cards",
            _("Cards turn themselves at once"),
            now.turn_cards_at_once,
            lambda on: change(replace(now, turn_cards_at_once=on)),
        ),
    ]


def open_settings(ui: Interface, app: Host) -> None:
    def build() -> Widget:
        now = app.settings
        keys = Button("keys", _("Keys…"), lambda: ui.open(Dialog(KeyChooser(ui, app).build)))
        rows = [
            *_picture_rows(app, now),
            *_slider_rows(app, now),
            Column(_toggles(app, now), 0),
            Row([back_button(ui.close), Gap(grow=True), keys]),
        ]
        return sheet(_("Settings"), rows, 640, 6)

    ui.open(Dialog(build))


class KeyChooser:
    def __init__(self, ui: Interface, app: Host) -> None:
        self._ui, self._app = ui, app
        self._asking: KeyAction | None = None

    def build(self) -> Widget:
        actions = list(KeyAction)
        length = -(-len(actions) // KEY_COLUMNS)
        columns = [
            Column([self._row(action) for action in actions[n : n + length]], 0, width=270)
            for n in range(0, len(actions), length)
        ]
        advice = _("Choose one, then press its new key. Enter and Esc always work too.")
        usual = Button("usual-keys", _("Usual keys"), lambda: self._keep({}))
        rows = [
            Label(advice, 16, align=MIDDLE),
            Row(columns, 6, level=0),
            Row([back_button(self._ui.close), Gap(grow=True), usual]),
        ]
        return sheet(_("Keys"), rows, 880, 6)

    def _row(self, action: KeyAction) -> Widget:
        asking = action is self._asking and self._app.key_catcher is not None
        text = "…" if asking else self._app.keymap.label(action)
        ask = partial(self._ask, action)
        button = Button(
            f"key:{action.name.lower()}", text, ask, chosen=asking, points=15, width=104
        )
        return Row([button, Label(_(action.title), 16, lines=1, grow=True)], 4)

    def _ask(self, action: KeyAction) -> None:
        self._asking = action
        self._app.key_catcher = partial(self._bind, action)

    def _bind(self, action: KeyAction, key: str) -> None:
        if key not in FIXED_KEYS:
            self._keep(self._app.keymap.rebound(action, key))

    def _keep(self, keys: dict[str, str]) -> None:
        self._app.change_settings(replace(self._app.settings, keys=keys))
