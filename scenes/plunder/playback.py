"""A whole game of Race for Plunder on one clock, for the replay viewer."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from assets.names import display_name
from match.plunder.game import PlunderMatch
from rules.plunder.moves import PLUNDERED
from rules.plunder.state import State
from scenes.engine.scene import Scene
from scenes.play.ending import win_title
from scenes.play.kit import Span
from scenes.plunder import words
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.move_animation import MoveAnimation, duration_s
from scenes.plunder.drawing.triumph import TRIUMPH_S, Triumph, triumph_points
from scenes.plunder.keeping import keeping_button
from scenes.ui.pane import Anchor

PAUSE_S = 0.45
TRIUMPH_PITCH_DEG = 40.0


class PlunderPlayback:
    def __init__(self, scene: Scene, match: PlunderMatch) -> None:
        self._scene, self._match, self._moves = scene, match, match.moves
        self._board = CityBoard(scene, match.city, match.setup.seats)
        lengths_s = (duration_s(move) + PAUSE_S for move in self._moves)
        *self.marks_s, self._over_s = accumulate(lengths_s, initial=0.0)
        self._winners = match.state.winners()
        self.duration_s = self._over_s + TRIUMPH_S * bool(self._winners)
        self.collapses = [
            Span(start_s, start_s + duration_s(move) + PAUSE_S / 2)
            for start_s, move in zip(self.marks_s, self._moves, strict=True)
            if move == PLUNDERED[0]
        ]
        self._animation: MoveAnimation | Triumph | None = None
        self._shown: tuple[int, bool] | None = None
        self._known = 0, match.state_after(0)
        self._life_s = 0.0
        scene.ui.show(keeping_button(scene, match), Anchor.TOP_RIGHT)
        # Pins and arrows follow the camera, which may move while the clock stands still.
        scene.each_frame.append(lambda: self._board.liven(self._life_s))

    def show(self, time_s: float) -> None:
        done, into_s = moment = self._moment(time_s)
        if self._shown != (done, into_s is None):
            self._shown = done, into_s is None
            if self._animation:
                self._animation.close()
            self._animation = None
            if into_s is None:
                self._board.show(self._state_after(done))
            elif done == len(self._moves):
                self._animation = Triumph(self._board, self._state_after(done))
            else:
                self._animation = MoveAnimation(
                    self._board, self._state_after(done), self._moves[done], done + 1
                )
        if self._animation and moment[1] is not None:
            self._animation.show(moment[1])
        self._life_s = 0 if self._scene.app.settings.reduced_motion else time_s
        self._board.liven(self._life_s)

    def aim_camera(self, time_s: float, seconds: float) -> None:
        here = self._state_after(self._move_at(time_s)).here
        if any(span.start_s <= time_s < span.end_s for span in self.collapses):
            view = self._board.close_up(here)
            self._scene.camera.frame(
                view.target, view.radius_mm, view.heading_deg, view.pitch_deg, seconds
            )
        elif self._winners and self._move_at(time_s) == len(self._moves) - 1:
            places = self._board.places
            last_move = [places.quarter(here, (x, x), 40 + x) for x in (-40, 40)]
            points = [*last_move, *triumph_points(places, len(self._winners))]
            self._scene.camera.frame_points(points, 0, TRIUMPH_PITCH_DEG, seconds)
        else:
            self._board.aim_camera(here, seconds)

    def caption(self, time_s: float) -> str:
        if not self._moves:
            return ""
        if self._winners and time_s > self._over_s:
            names = [display_name(self._match.credited[seat]) for seat in self._winners]
            return win_title(names)
        number = self._move_at(time_s)
        before, move = self._state_after(number), self._moves[number]
        name = display_name(self._match.setup.seats[before.mover_of(move)])
        return words.describe(before, move, name)

    def scores(self, time_s: float) -> Sequence[float]:
        return self._state_after(self._moment(time_s)[0]).worth

    def _move_at(self, time_s: float) -> int:
        return max(bisect_right(self.marks_s, time_s) - 1, 0)

    def _moment(self, time_s: float) -> tuple[int, float | None]:
        """How many moves are complete, and how far the next, or the winners' triumph, has got."""
        if not self._moves:
            return 0, None
        if self._winners and time_s > self._over_s:
            is_still = self._scene.app.settings.reduced_motion
            return len(self._moves), TRIUMPH_S if is_still else time_s - self._over_s
        number = self._move_at(time_s)
        into_s = time_s - self.marks_s[number]
        if into_s >= duration_s(self._moves[number]):
            return number + 1, None
        return number, into_s if into_s > 0 else None

    def _state_after(self, count: int) -> State:
        """It keeps the position one move back, which the caption and the scores both reach from."""
        known, state = self._known
        if known > count:
            known, state = 0, self._match.state_after(0)
        for move in self._moves[known : max(count - 1, 0)]:
            state.apply(move)
            known += 1
        self._known, wanted = (known, state), state.copy()
        for move in self._moves[known:count]:
            wanted.apply(move)
        return wanted
