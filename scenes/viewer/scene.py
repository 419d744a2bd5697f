"""The replay viewer, for a whole game of any kind."""

from functools import partial

from PIL import Image

from assets.language import _
from assets.names import score_text
from match.base import Match
from match.record import played_from
from scenes.engine.camera import Margins
from scenes.engine.host import Destination, Host
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.play.destinations import Menu, Start
from scenes.play.export import Filming
from scenes.play.kit import GameKit
from scenes.play.rules_book import open_rules
from scenes.ui.controls import Button, Choice, Slider, Toggle
from scenes.ui.forms import banner, score_row
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Column, Gap, Label, Panel, Row, Tone, Widget
from scenes.viewer.timeline import Timeline

SPEEDS = [(0.25, "¼"), (0.5, "½"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")]
SLIDER_NOTCHES = 400
MARGINS = Margins(top=60, bottom=140)


class ViewerScene(Scene):
    def __init__(
        self,
        app: Host,
        kit: GameKit,
        match: Match,
        from_move: int = 0,
        back_to: Destination | None = None,
    ) -> None:
        super().__init__(app)
        self.match = match
        self._kit, self._back_to = kit, back_to
        self.camera.margins = MARGINS
        self.playback = playback = kit.playback(self, match)
        self.timeline = Timeline(playback.duration_s, playback.marks_s, playback.collapses)
        self.timeline.seek(playback.marks_s[from_move] if from_move else 0)
        self.free_camera = False
        self.export: Filming | None = None
        self._shown_s: float | None = None
        self._aimed_at: object = None
        self._show(glide_s=0)
        self.ui.show(self._scores, Anchor.TOP_LEFT)
        self.ui.show(self._corner, Anchor.TOP_RIGHT)
        self.ui.show(lambda: banner(None, playback.caption(self.timeline.time_s)), Anchor.TOP)
        self.ui.show(self._controls, Anchor.BOTTOM)

    def update(self, dt_s: float) -> None:
        if self.export:
            self.export.work()
        elif not self.ui.dialogs:
            self.timeline.advance(dt_s)
            self._show(glide_s=0.6 / max(self.timeline.speed, 1))

    def on_action(self, action: KeyAction) -> None:
        speeds = [speed for speed, _label in SPEEDS]
        if action in (KeyAction.UP, KeyAction.DOWN):
            place = speeds.index(self.timeline.speed) + (1 if action is KeyAction.UP else -1)
            self.timeline.speed = speeds[min(max(place, 0), len(speeds) - 1)]

    def _show(self, glide_s: float) -> None:
        timeline = self.timeline
        if timeline.time_s != self._shown_s:
            self._shown_s = timeline.time_s
            self.playback.show(timeline.time_s)
            self.app.redraw()
        subject = None if self.free_camera else (timeline.move, timeline.collapse)
        if subject != self._aimed_at:
            self._aimed_at = subject
            if subject:
                self.playback.aim_camera(timeline.time_s, glide_s)

    def _photograph(self, time_s: float) -> Image.Image:
        self.timeline.scrub(time_s)
        self._show(glide_s=0)
        return self.photograph()

    def _begin_export(self) -> None:
        span, done = self.timeline.nearest_collapse(), partial(setattr, self, "export", None)
        self.export = Filming(self, self.match.setup.game, span, self._photograph, done)

    def _scores(self) -> Widget:
        scores = zip(
            self.match.setup.seats, self.playback.scores(self.timeline.time_s), strict=True
        )
        rows = [score_row(seat, score_text(score)) for seat, score in scores]
        return Panel(Column(rows, 0), Tone.DARK, 5, width=215)

    def _corner(self) -> Widget:
        small = partial(Button, points=15, width=88)
        rules = partial(open_rules, self.ui, self._kit, self.match.house_rules)
        way_out = small("menu", _("Menu"), partial(self.app.go, Menu()), action=KeyAction.CANCEL)
        if self._back_to:
            back = partial(self._go_back, self._back_to)
            way_out = small("back", _("Back"), back, action=KeyAction.CANCEL)
        top = Row([small("rules", _("Rules"), rules, action=KeyAction.RULES), way_out], 0)
        return Column(
            [top, Button("play-from-here", _("Play from here"), self._play_on, points=15)], 0
        )

    def _go_back(self, destination: Destination) -> None:
        # If it can't be opened any more, the button is still a way out.
        self._back_to = None
        self.app.go(destination)

    def _play_on(self) -> None:
        """From before the move on show. The game that is being watched stays as it is."""
        timeline, match = self.timeline, self.match
        is_at_end = timeline.time_s >= timeline.duration_s and not match.is_over
        self.app.go(
            Start(played_from(match, timeline.move if is_at_end else max(timeline.move - 1, 0)))
        )

    def _controls(self) -> Widget:
        rows = [self._scrubber(), self._transport(), self._collapse_row()]
        return Panel(Column(rows, 0), Tone.PAPER, 7, width=830)

    def _scrubber(self) -> Widget:
        timeline = self.timeline
        length_s = max(timeline.duration_s, 0.01)
        notch = length_s / SLIDER_NOTCHES
        # In whole notches, so that the panel isn't painted again every frame.
        at = round(timeline.time_s / notch) * notch
        marks = [collapse.start_s for collapse in timeline.collapses]
        slider = Slider("time", at, timeline.scrub, 0, length_s, notch, marks, grow=True)
        count = _("Move {number} of {count}").format(
            number=timeline.move, count=len(timeline.marks_s)
        )
        return Row([slider, Label(count, 15, align=1, lines=1, width=165)])

    def _transport(self) -> Widget:
        timeline = self.timeline

        def set_speed(speed: float) -> None:
            timeline.speed = speed

        small = partial(Button, points=16, width=130)
        play = _("Pause") if timeline.playing else _("Play")
        parts = [
            small("previous", _("Previous"), partial(timeline.step, -1), action=KeyAction.LEFT),
            small("play", play, timeline.toggle, primary=True, action=KeyAction.CONFIRM),
            small("next", _("Next"), partial(timeline.step, 1), action=KeyAction.RIGHT),
            Gap(grow=True),
            Label(_("Speed"), 16),
            Choice("speed", SPEEDS, timeline.speed, set_speed, width=260),
        ]
        return Row(parts, 2)

    def _collapse_row(self) -> Widget:
        def set_free(free: bool) -> None:
            self.free_camera = free

        none = None if self.timeline.collapses else _("Nothing fell down in this game")
        small = partial(Button, refusal=none, points=16)
        parts = [
            small(
                "collapse", _("Next collapse"), self.timeline.next_collapse, action=KeyAction.NEXT
            ),
            small("gif", _("Save it as GIF"), self._begin_export),
            Gap(grow=True),
            Toggle("free-camera", _("Free camera"), self.free_camera, set_free),
        ]
        return Row(parts, 2)
