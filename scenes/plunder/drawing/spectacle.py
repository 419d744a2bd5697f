"""Makes a show of a razing, a fight or the hoard, by the camera, the clock and big words alone."""

from typing import NamedTuple

import numpy as np

from assets.language import _
from assets.palette import GOLD
from assets.plunder.paints import FLAME
from rules.plunder.moves import NONE, Action, Move
from rules.plunder.pieces import HOARD
from scenes.engine.tweens import smooth
from scenes.play.callouts import Callouts
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.move_animation import DRAW_S, MoveAnimation

# How much of the animation, from the moment that things are thrown, is slowed.
SLOWED_S = 0.3


class Staging(NamedTuple):
    """Seconds as the players feel them."""

    getting_there_s: float
    slow_motion_s: float
    # From the end of the animation until the camera leaves. The hoard's coins fly off with it.
    lingering_s: float
    getting_back_s: float
    # How far the camera goes, from 0 for not at all to 1 for the close-up.
    closeness: float
    word_points: float


PERSONS_RAZING = Staging(0.5, 0.95, -0.05, 0.45, 1.0, 84)
BOTS_RAZING = Staging(0.3, 0.45, -0.25, 0.35, 0.55, 56)
TAKING_THE_HOARD = Staging(0.7, 1.3, -0.55, 0.7, 1.0, 84)
PERSONS_FIGHT = Staging(0.45, 0.5, -0.5, 0.5, 1.0, 0)
WITHOUT_THE_CAMERA = Staging(DRAW_S, SLOWED_S, 0, 0, 0, 56)


def staging_for(move: Move, *, by_bot: bool, toned_down: bool) -> Staging | None:
    if move.action is Action.FIGHT and move.beaten == NONE and not (by_bot or toned_down):
        return PERSONS_FIGHT
    if move.loot not in (0, HOARD):
        return None
    if toned_down:
        return WITHOUT_THE_CAMERA
    return TAKING_THE_HOARD if move.loot else BOTS_RAZING if by_bot else PERSONS_RAZING


class Spectacle:
    """Like the animation it can be shown at any moment, so skipping it puts the camera back."""

    def __init__(
        self, board: CityBoard, callouts: Callouts, animation: MoveAnimation, staging: Staging
    ) -> None:
        self._board, self._callouts = board, callouts
        self._animation, self._staging = animation, staging
        slow_until_s = staging.getting_there_s + staging.slow_motion_s
        over_s = slow_until_s + animation.duration_s - DRAW_S - SLOWED_S
        self._felt_s = (0, staging.getting_there_s, slow_until_s, over_s)
        self._acted_s = (0, DRAW_S, DRAW_S + SLOWED_S, animation.duration_s)
        self.duration_s = over_s + staging.lingering_s + staging.getting_back_s
        self._close_up = board.close_up(animation.quarter, board.scene.camera.view.heading_deg)
        self._has_called_out = False

    def play(self, time_s: float) -> None:
        staging, scene = self._staging, self._board.scene
        self._animation.play(float(np.interp(time_s, self._felt_s, self._acted_s)))
        if staging.closeness:
            left_s = self.duration_s - time_s
            there = min(time_s / staging.getting_there_s, left_s / staging.getting_back_s, 1)
            scene.camera.lean(self._close_up, staging.closeness * smooth(there))
        if self._felt_s[1] <= time_s < self._felt_s[2]:
            scene.app.speaker.slow_motion(1 - SLOWED_S / staging.slow_motion_s)
            if staging.word_points and not self._has_called_out:
                self._has_called_out = True
                self._call_out(self.duration_s - time_s)

    def _call_out(self, seconds: float) -> None:
        board, quarter = self._board, self._animation.quarter
        is_hoard = quarter == board.places.city.treasury
        text, paint = (_("The hoard!"), GOLD) if is_hoard else (_("Razed!"), FLAME)
        # Low down, it leaves a close-up clear. From afar, it says where to look.
        at = None if self._staging.closeness == 1 else board.places.quarter(quarter, (0, -75))
        self._callouts.show("spectacle", text, paint, at, self._staging.word_points, seconds)
