"""A whole game at a table on one clock, for the replay viewer."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from assets.imps.moods import Mood
from assets.language import _
from assets.names import display_name
from match.table.clip import Film
from match.table.game import Moment, TableMatch
from match.table.moves import Act
from scenes.engine.scene import Scene
from scenes.engine.tweens import smooth
from scenes.play.kit import Span
from scenes.table.cast import HEAVIEST
from scenes.table.drawing import framing
from scenes.table.drawing.arrangement import Poses, arranged, carried
from scenes.table.drawing.seated import CardFace, SeatedRenderer

_BRINGING_S = 0.6
_SETTLING_S = 0.15
_LYING_S = 0.5
_CARRYING_S = 0.6
_LEAD_IN_S = 0.25


class TablePlayback:
    def __init__(
        self,
        scene: Scene,
        match: TableMatch[Any, Any],
        verdict: Callable[[Any], str],
        card_face: CardFace | None = None,
    ) -> None:
        """`verdict` tells of a move."""
        match.finish_move()
        self._scene, self._match, self._moments, self._verdict = (
            scene,
            match,
            match.moments,
            verdict,
        )
        self._renderer = SeatedRenderer(scene.root, match, card_face)
        self._film = lru_cache(maxsize=4)(self._unpack)
        self._falls_s = [
            move.motion.duration_s + _LYING_S if move.motion else 0 for move in match.moves
        ]
        lengths = (
            _BRINGING_S + (fall_s + _CARRYING_S if fall_s else _SETTLING_S)
            for fall_s in self._falls_s
        )
        *self.marks_s, end_s = accumulate(lengths, initial=0.0)
        self.duration_s = end_s + _LYING_S
        self.collapses = [
            Span(start_s + _BRINGING_S - _LEAD_IN_S, start_s + _BRINGING_S + fall_s)
            for move, start_s, fall_s in zip(match.moves, self.marks_s, self._falls_s, strict=True)
            if move.is_collapse and fall_s
        ]

    def show(self, time_s: float) -> None:
        moment = self._moments[self._index(time_s)]
        poses = self._poses(time_s) if self._match.moves else _at_rest(moment)
        shown = self._moments[-1] if time_s >= self.duration_s - _LYING_S else moment
        self._renderer.show_with(poses, shown.stock)
        for seat, imp in enumerate(self._renderer.imps):
            imp.act(self._mood(seat, time_s), strain=len(shown.position.stacks[seat]) / HEAVIEST)
        self._renderer.advance(0, reduced_motion=True)
        self._renderer.clear_view(self._scene.camera.position, self._scene.camera.view.target)

    def aim_camera(self, time_s: float, seconds: float) -> None:
        camera, index = self._scene.camera, self._index(time_s)
        if not self._match.moves:
            framing.frame_table(camera, seconds)
            return
        played = self._match.played(index)
        if film := self._film(index):
            framing.frame_replay(camera, played, film, seconds)
        else:
            framing.frame_stacks(camera, played.before, [played.move.seat], seconds)

    def caption(self, time_s: float) -> str:
        if not self._match.moves:
            return ""
        index, seats = self._index(time_s), self._match.setup.seats
        move = self._match.moves[index]
        if self._is_judged(time_s) and (verdict := self._verdict(move)):
            return verdict
        return self._doing(index).format(name=display_name(seats[move.seat]))

    def _doing(self, index: int) -> str:
        is_flick = self._match.moves[index].hand.act is Act.FLICK
        return _("{name} flicks") if is_flick else _("{name} stacks")

    def scores(self, time_s: float) -> Sequence[float]:
        return self._moments[self._index(time_s) + self._is_judged(time_s)].scores

    def _mood(self, seat: int, time_s: float) -> Mood:
        """By the time alone, since times come in any order."""
        if not self._match.moves:
            return Mood.CALM
        index = self._index(time_s)
        is_let_go = time_s - self.marks_s[index] > _BRINGING_S
        if not (is_let_go and any(piece.owner == seat for piece in self._match.moves[index].fell)):
            return Mood.CALM
        return Mood.SULK if self._is_judged(time_s) else Mood.WINCE

    def _index(self, time_s: float) -> int:
        return max(bisect_right(self.marks_s, time_s) - 1, 0)

    def _is_judged(self, time_s: float) -> bool:
        index = self._index(time_s)
        falling_s = max(self._falls_s[index] - _LYING_S, 0) if self._falls_s else 0
        return bool(self.marks_s) and time_s - self.marks_s[index] >= _BRINGING_S + falling_s

    def _unpack(self, index: int) -> Film | None:
        motion = self._match.moves[index].motion
        return Film.of(motion) if motion else None

    def _poses(self, time_s: float) -> Poses:
        index = self._index(time_s)
        played, film = self._match.played(index), self._film(index)
        since_s = time_s - self.marks_s[index] - _BRINGING_S
        in_play = played.first_poses
        if film and since_s > 0:
            in_play |= film.poses_at(since_s)
        poses = arranged(in_play, played.stock)
        if since_s < 0:
            before = _at_rest(self._moments[index])
            return carried(before, poses, smooth(min(max(1 + since_s / _BRINGING_S, 0) * 1.4, 1)))
        share = (since_s - self._falls_s[index]) / (_CARRYING_S if film else _SETTLING_S)
        if share <= 0:
            return poses
        return carried(poses, _at_rest(self._moments[index + 1]), smooth(min(share, 1)))


def _at_rest(moment: Moment[Any]) -> Poses:
    return arranged({**moment.position.poses, **moment.hanging}, moment.stock)
