"""A machine puzzle on the table: a tray of its missing parts, and Go."""

import math
from collections.abc import Callable
from functools import cache, partial

from PIL import Image

from assets.language import _
from assets.sounds import Sound
from match.challenge_plan import Handed
from match.challenges.machine import MachineAttempt
from match.setup import Seat
from match.toybox.fitting import fitted
from match.toybox.survey import Ray, Stance, Survey
from physics.pieces.layout import Layout
from rules.events import Kind
from scenes.challenges.panels import handed_picture
from scenes.challenges.playing.scene import ChallengeScene
from scenes.input.actions import KeyAction
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.place import Placing
from scenes.toybox.panels import go_button
from scenes.toybox.tools.building import OpenSite, shown
from scenes.toybox.words import use_of
from scenes.toybox.worker import Worker
from scenes.ui.controls import Button
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Panel, Picture, Row, Tone, Widget

# Pointing at one of these with another in hand means on top of it.
_STACKED = (Kind.CUBE, Kind.BRICK, Kind.PLANK, Kind.DISC)
_EXPLAINED = (Kind.FINGER, Kind.WEDGE, Kind.STEEL_BALL, Kind.SEE_SAW, Kind.POPPER, Kind.SWING)
_PITCH_DEG = 42.0


class _Parts(OpenSite):
    """A click sets down the part in hand, or takes back one that was added."""

    def __init__(self, worker: Worker, attempt: MachineAttempt) -> None:
        super().__init__(worker, worker.tray)
        self._attempt = attempt
        self.part: int | None = None
        self._has_taken = False
        self._take_another()

    def take(self, part: int) -> None:
        """It comes turned as it last lay, or as it was taken out of the machine."""
        attempt, tray = self._attempt, self._tray
        handed, steps = attempt.challenge.plan.handed, (*attempt.steps, *attempt.challenge.solution)
        kind = handed[part].piece
        alike = [
            step for step in steps if step.part < len(handed) and handed[step.part].piece is kind
        ]
        step = next((step for step in alike if step.part == part), alike[0] if alike else None)
        attempt.take_back(part)
        self.part, tray.kind, tray.colour = part, kind, handed[part].colour
        tray.stance = Stance.nearest(kind, step.pose) if step else tray.stance

    def take_next(self) -> None:
        """The first that is left, after the one in hand."""
        count, first = (
            len(self._attempt.challenge.plan.handed),
            0 if self.part is None else self.part + 1,
        )
        parts = ((first + n) % count for n in range(count))
        self.part = next((part for part in parts if part not in self._attempt.parts), None)
        if self.part is not None:
            self.take(self.part)

    def _take_another(self) -> None:
        """With enough on the table, any spare ones stay in the tray."""
        attempt = self._attempt
        if len(attempt.parts) < (len(attempt.challenge.solution) or math.inf):
            self.take_next()
        else:
            self.part = None

    def lower(self) -> bool:
        if (pointed := self._pointed()) is not None:
            self.take(pointed)
            self._worker.scene.play(Sound.TICK)
        self._has_taken = pointed is not None
        return self.part is not None

    def follow(self, gesture: Placing, cursor: object) -> None:
        self._has_taken &= not gesture.has_dragged

    def let_go(self) -> None:
        if self.part is not None and not self._has_taken:
            self._attempt.finish_move()
            self._attempt.add(self.part, pose := self.offered()[0].pose)
            self._worker.scene.play(Sound.KNOCK, pose[:3], 0.4)
            self._take_another()
        self._has_taken = False

    def lift(self) -> None:
        self._has_taken = False

    def draw(self, aids: Aids) -> Poses:
        gaze, attempt = self._worker.gaze, self._attempt
        own = (piece for toy in attempt.parts.values() for piece in toy if self.part is None)
        aids.select(
            {piece: attempt.box.poses[piece] for piece in own if piece in attempt.box.poses}
        )
        if self._pointed() is not None and not self._has_taken:
            gaze.point_out(aids, gaze.pointed_at())
        elif self.part is None:
            aids.point_out(None)
        else:
            return shown(self._worker, self.offered())
        return {}

    def words(self, gesture: Placing) -> str:
        if self.part is None or self._pointed() is not None:
            return _("Press Go, or click a part of yours to move it")
        is_plain = self._tray.kind not in _EXPLAINED
        return _("Click where it belongs") if is_plain else use_of(self._tray.kind)

    def _fitted(self, survey: Survey, ray: Ray) -> Layout:
        """No pier comes with a track here."""
        layout, tray = super()._fitted(survey, ray), self._tray
        if layout[0].piece is tray.kind:
            return layout
        return fitted(survey, tray.stance, tray.colour, ray, lines_up=False)

    def _pointed(self) -> int | None:
        seen, kind = self._worker.gaze.pointed_at(), self._tray.kind
        if not seen or self._worker.gesture.is_engaged:
            return None
        if self.part is not None and (seen.piece.kind is not kind or kind in _STACKED):
            return None
        return next((part for part, toy in self._attempt.parts.items() if seen.piece in toy), None)


@cache
def _tray_picture(handed: Handed, *, is_used: bool) -> Image.Image:
    picture = handed_picture(handed).copy()
    if is_used:
        picture.putalpha(picture.getchannel("A").point(lambda level: level // 4))
    return picture


class MachineScene(ChallengeScene):
    attempt: MachineAttempt

    def start_again(self, player: Seat) -> None:
        """Whoever has been shown the answer begins afresh."""
        if self.purpose.is_showing or self._is_scripted:
            self.attempt.take_all_back()
        super().start_again(player)

    def update(self, dt_s: float) -> None:
        attempt = self.attempt
        is_building = not (attempt.has_gone or self._is_scripted)
        if is_building and not self._site:
            self._site = _Parts(self.worker, attempt)
            self.worker.gesture = Placing(self, self.worker.controller, self._site)
        elif self._site and not is_building:
            self._watch()
            self.worker.aids.select({})
        if attempt.was_set_off:
            attempt.was_set_off = False
            self.view.forget()
            self.ui.refuse(_("That set it off too soon! It is all back as it was."))
            self._watch()
        super().update(dt_s)
        self.purpose.note_stars()

    def on_action(self, action: KeyAction) -> None:
        site = self._site
        if action is KeyAction.NEXT and isinstance(site, _Parts):
            site.take_next()
        elif action is KeyAction.UNDO and isinstance(site, _Parts) and self.attempt.steps:
            site.take(self.attempt.steps[-1].part)
        else:
            super().on_action(action)

    def _show_bottom_panels(self) -> None:
        self.camera.margins = self.camera.margins._replace(bottom=120)
        self.show_panels((self._tray, Anchor.BOTTOM), (self._go_button, Anchor.BOTTOM_RIGHT))
        super()._show_bottom_panels()

    @property
    def _pitch_deg(self) -> float:
        return _PITCH_DEG

    def _in_hand(self) -> Widget | None:
        has_part = isinstance(self._site, _Parts) and self._site.part is not None
        return super()._in_hand() if has_part else None

    def _in_the_tray(self) -> dict[str, Callable[[], None]]:
        site, parts = self._site, range(len(self.attempt.challenge.plan.handed))
        return {f"part:{n}": partial(site.take, n) for n in parts if isinstance(site, _Parts)}

    def _tray(self) -> Widget | None:
        if not isinstance(site := self._site, _Parts):
            return None
        buttons = [
            Button(
                f"part:{part}",
                "",
                partial(site.take, part),
                chosen=part == site.part,
                face=Picture(_tray_picture(each, is_used=part in self.attempt.parts), 46),
            )
            for part, each in enumerate(self.attempt.challenge.plan.handed)
        ]
        return Panel(Row(buttons, 0), Tone.DARK, 3)

    def _go_button(self) -> Widget | None:
        go = partial(self.worker.attempt, self.attempt.go)
        return go_button(go) if self._site else None
