"""Why a challenge is on the table. That decides who plays, what is kept, and what follows."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from panda3d.core import Vec3

from assets.language import _
from assets.sounds import Sound
from match.challenges.attempt import Attempt
from match.challenges.challenge import Challenge
from match.challenges.machine import MachineAttempt
from match.challenges.misses import miss
from match.saves.stars import MOST_STARS
from match.setup import Seat, Steadiness
from physics.world import Vector
from scenes.challenges import panels, wording
from scenes.engine.camera import Margins
from scenes.engine.host import Destination
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.play.confetti import throw_confetti
from scenes.play.modes import Done
from scenes.play.stars import star_row
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.pane import Anchor
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Tone, Widget

RESULT_WIDTH = 340
_CONFETTI_MM = 120


class ChallengeTable(Protocol):
    @property
    def attempt(self) -> Attempt: ...

    def start_again(self, player: Seat) -> None: ...

    def show_outcome(self) -> Sequence[Vector]:
        """Turns the camera to it, and says where it is."""

    def replay_button(self) -> Widget | None: ...


class Purpose(ABC):
    def __init__(self, challenge: Challenge, player: Seat, title: str, sentence: str) -> None:
        self.challenge, self.player = challenge, player
        self.title, self.sentence = title, sentence
        # The stored solution is being played.
        self.is_showing = False
        self._has_cheered = False

    def take_place(self, scene: Scene, table: ChallengeTable) -> None:
        self._scene, self._table = scene, table

    @property
    @abstractmethod
    def way_out(self) -> Destination: ...

    @abstractmethod
    def _side_rows(self) -> list[Widget | None]:
        """Beside the table, under what the player still has."""

    @abstractmethod
    def _result(self) -> Widget: ...

    def advance(self) -> None:  # noqa: B027
        """Each frame."""

    def note_stars(self) -> None:  # noqa: B027
        """After each move."""

    def advance_result(self, dt_s: float) -> None:  # noqa: B027
        """Each frame while the result is on show."""

    def note_closing(self) -> None:  # noqa: B027
        """Its scene is about to go."""

    def pause_buttons(self) -> list[Widget]:
        return [Button("challenges", _("Challenges"), self._leave)]

    def start_again(self, *, showing: bool = False) -> None:
        ui = self._scene.ui
        self.is_showing, self._has_cheered = showing, False
        ui.toasts.clear()
        player = replace(self.player, hand=Steadiness.STEADY) if showing else self.player
        self._table.start_again(player)
        while ui.dialogs:
            ui.close()

    def side_panel(self) -> Widget:
        attempt = self._table.attempt
        earned = 0 if self.is_showing else attempt.stars
        rows = [
            *panels.goal_rows(wording.star_captions(self.challenge), earned),
            None if self.is_showing else panels.progress(attempt),
            Gap(2),
            None if isinstance(attempt, MachineAttempt) else panels.pieces_left(attempt),
            *self._side_rows(),
        ]
        return Panel(Column(rows, 1), Tone.DARK, 8, width=panels.SIDE_WIDTH)

    @property
    def hint(self) -> str:
        words = _("Watch, then press {key} to try it")
        return words.format(key=self._scene.key(KeyAction.RETRY)) if self.is_showing else ""

    def open_result(self) -> Done:
        """Gives what closes it."""
        scene, margins = self._scene, self._scene.camera.margins

        def close() -> None:
            scene.ui.close()
            scene.camera.margins = margins

        build = self._after_showing if self.is_showing else self._result
        scene.ui.open(Dialog(build, self._on_escape, Anchor.BOTTOM_LEFT, veiled=False))
        scene.camera.margins = Margins(RESULT_WIDTH + 40, 30, 30, 30)
        self._cheer(self._table.show_outcome())
        return close

    def _on_escape(self) -> None:
        self._leave()

    def _leave(self) -> None:
        self._scene.app.go(self.way_out)

    def _cheer(self, points: Sequence[Vector]) -> None:
        """The result opens again after a replay, but is cheered only once."""
        scene, stars = self._scene, self._table.attempt.stars
        if stars and not (self.is_showing or self._has_cheered):
            self._has_cheered = True
            scene.play(Sound.FANFARE if stars == MOST_STARS else Sound.CHEER)
            if stars == MOST_STARS and not scene.app.settings.reduced_motion:
                middle = sum((Vec3(*point) for point in points), Vec3()) / len(points)
                throw_confetti(scene, [self.player.colour], middle, _CONFETTI_MM)

    def _retry_button(self, *, primary: bool = False, points: float = 18) -> Button:
        text = _("Try again ({key})").format(key=self._scene.key(KeyAction.RETRY))
        return Button(
            "retry", text, self.start_again, primary=primary, action=KeyAction.RETRY, points=points
        )

    def _show_button(self) -> Button:
        show = partial(self.start_again, showing=True)
        return Button("show", _("Show me"), show, action=KeyAction.HINT, points=15, grow=True)

    def _verdict_rows(self) -> list[Widget | None]:
        attempt = self._table.attempt
        why = wording.what_went_wrong(attempt.foul) if attempt.foul else ""
        why = wording.what_was_missed(missed) if (missed := miss(attempt)) else why
        return [
            star_row(attempt.stars, 72) if self.challenge.stars else None,
            Label(why, 17, align=MIDDLE) if why else None,
            panels.progress(attempt),
        ]

    def _after_showing(self) -> Widget:
        worked = self._table.attempt.stars == MOST_STARS
        note = (
            _("That was only to show you, so it earns no stars.")
            if worked
            else _("That went differently on this computer. You can still play it.")
        )
        rows = [
            Label(note, 17, align=MIDDLE),
            self._retry_button(primary=True),
            self._table.replay_button(),
            self._show_button(),
            *self.pause_buttons(),
        ]
        return sheet(_("Now you try!"), rows, RESULT_WIDTH, 4)
