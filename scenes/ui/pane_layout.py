"""A scene's panes, dialogs and toasts, and where on the window each of them goes."""

from collections.abc import Callable
from dataclasses import dataclass

from panda3d.core import CardMaker, NodePath, TransparencyAttrib

from assets.palette import DUSK, as_floats
from scenes.background import is_real_time
from scenes.ui.pane import SMALLEST_SCALE, Anchor, Build, Pane
from scenes.ui.sheet import Attention
from scenes.ui.strokes import Box
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Row, Size, Tone, Widget

MARGIN = 10
SPACING = 6
MOST_TOASTS = 3
_VEIL_ORDER, _DIALOG_ORDER, _TOAST_ORDER = 10, 11, 12


def interface_scale(window: Size, text_size: float) -> float:
    """Pixels to a unit. Unless it is tiny, the window is at least 860 × 600 units."""
    usual = min(window[0] / 940, window[1] / 720)
    return max(min(usual * text_size, window[0] / 860, window[1] / 600), SMALLEST_SCALE)


@dataclass(frozen=True)
class Dialog:
    """It takes the place of the other panes. Esc calls `on_cancel`, which by default closes it."""

    build: Build
    on_cancel: Callable[[], object] | None = None
    anchor: Anchor = Anchor.CENTRE
    # Dims the table. Without a veil, the player can still move the camera.
    veiled: bool = True


@dataclass
class _Toast:
    text: str
    tone: Tone
    left_s: float


class PaneLayout:
    def __init__(self) -> None:
        self.root: NodePath = NodePath("panes")
        self.scale = 1.0
        self.dialogs: list[Dialog] = []
        self.toasts: list[_Toast] = []
        self._panes: list[Pane] = []
        self._laid_out_for: object = None
        self._dialog_pane = Pane(self.root, self._dialog_widget, Anchor.CENTRE, _DIALOG_ORDER)
        self._toast_pane = Pane(self.root, self._toast_widget, Anchor.TOP, _TOAST_ORDER)
        card = CardMaker("veil")
        card.set_frame_fullscreen_quad()
        self._veil = self.root.attach_new_node(card.generate())
        self._veil.set_color(as_floats((*DUSK, 130)))
        self._veil.set_transparency(TransparencyAttrib.M_alpha)
        self._veil.set_bin("fixed", _VEIL_ORDER)
        self._veil.hide()

    def show(self, build: Build, anchor: Anchor) -> Pane:
        """`build` is called every frame, so keep it light. While it gives None, nothing shows."""
        self._panes.append(Pane(self.root, build, anchor, 0))
        return self._panes[-1]

    def take_down(self, pane: Pane) -> None:
        self._panes.remove(pane)
        pane.node.remove_node()
        self._laid_out_for = None

    def toast(self, text: str, tone: Tone = Tone.DARK, seconds: float | None = None) -> None:
        """A passing message, which stays long enough for a slow reader."""
        others = [toast for toast in self.toasts if toast.text != text]
        self.toasts = [*others, _Toast(text, tone, seconds or 2.5 + len(text) / 18)][-MOST_TOASTS:]

    def move_toasts(self, anchor: Anchor) -> None:
        if anchor is not self._toast_pane.anchor:
            self._toast_pane.anchor, self._laid_out_for = anchor, None

    def drop_toasts(self, tone: Tone) -> None:
        self.toasts = [toast for toast in self.toasts if toast.tone is not tone]

    @property
    def panes(self) -> list[Pane]:
        """Those on show."""
        panes = (*self._panes, self._dialog_pane, self._toast_pane)
        return [pane for pane in panes if pane.widget]

    @property
    def live_panes(self) -> list[Pane]:
        """Those that take input."""
        return [self._dialog_pane] if self.dialogs else self._panes

    def box_of(self, name: str) -> Box | None:
        """Where a control, or a named gap, is in the window."""
        return next(filter(None, (pane.box_of(name) for pane in self.panes)), None)

    def covers(self, x: int, y: int) -> bool:
        return bool(self.dialogs) or any(pane.box.holds(x, y) for pane in self.panes)

    def load_textures(self) -> None:
        for pane in self.panes:
            pane.load_texture()

    def age_toasts(self, dt_s: float) -> None:
        for toast in self.toasts:
            toast.left_s -= dt_s
        self.toasts = [toast for toast in self.toasts if toast.left_s > 0]

    def lay_out(self, window: Size, attention: Attention) -> bool:
        """Builds, paints and places everything. Says whether anything looks different."""
        veiled = bool(self.dialogs) and self.dialogs[-1].veiled
        changed = veiled == self._veil.is_hidden()
        if changed:
            self._veil.show() if veiled else self._veil.hide()
        changed |= is_real_time() and any(pane.is_behind for pane in self.panes)
        differ = [pane.rebuild(hidden=bool(self.dialogs)) for pane in self._panes]
        differ += [self._toast_pane.rebuild(), self._dialog_pane.rebuild()]
        setting = (window, attention, self.scale, [dialog.anchor for dialog in self.dialogs])
        if not any(differ) and setting == self._laid_out_for:
            return changed
        self._laid_out_for = setting
        widths: dict[Anchor, int] = {}
        for anchor in Anchor:
            stack = [each for each in (*self._panes, self._toast_pane) if each.anchor is anchor]
            corners = (w for a, w in widths.items() if a.down == anchor.down and a.across != 0.5)
            beside = list(corners) if anchor.across == 0.5 and anchor.down != 0.5 else []
            changed |= self._stack(stack, window, attention, beside or [0, 0])
            widths[anchor] = max((pane.box.width for pane in stack), default=0)
        if self.dialogs:
            self._dialog_pane.anchor = self.dialogs[-1].anchor
        return self._stack([self._dialog_pane], window, attention, [0, 0]) or changed

    def _stack(
        self, panes: list[Pane], window: Size, attention: Attention, beside: list[int]
    ) -> bool:
        """`beside` is how wide the corners are, to its left and right."""
        margin, spacing = round(MARGIN * self.scale), round(SPACING * self.scale)
        left, right = (margin + (width + spacing if width else 0) for width in beside)
        room = (max(window[0] - left - right, 20), max(window[1] - 2 * margin, 20))
        changed, used = False, 0
        for pane in panes:
            changed |= pane.paint(self.scale, room, attention)
            width, height = pane.sheet.size
            x = round((window[0] - width) * pane.anchor.across)
            y = margin + round((room[1] - height) * pane.anchor.down)
            y += -used if pane.anchor.down == 1 else used
            changed |= pane.place(max(min(x, window[0] - right - width), left), y, window)
            used += height + spacing if height else 0
        return changed

    def _dialog_widget(self) -> Widget | None:
        return self.dialogs[-1].build() if self.dialogs else None

    def _toast_widget(self) -> Widget | None:
        notes = [Panel(Label(t.text, 19, align=MIDDLE, lines=6), t.tone, 8) for t in self.toasts]
        return Column([Row([note], align=MIDDLE) for note in notes], 4) if notes else None
