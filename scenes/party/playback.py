"""A whole party on one clock, for the replay viewer: each release, one after another."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from panda3d.core import NodePath

from assets.toys.paintwork import FINISHES
from match.party.game import ROUNDS, PartyMatch
from match.party.play import Shot
from match.table.clip import Film
from scenes.engine.scene import Scene
from scenes.party.board import board, frame_release, release_pitch_deg, standings
from scenes.party.stage import party_renderer
from scenes.party.words import title, verdict
from scenes.play.kit import Span
from scenes.table.drawing.renderer import PieceRenderer

_BEFORE_S, _AFTER_S = 0.8, 1.4


class PartyPlayback:
    def __init__(self, scene: Scene, match: PartyMatch) -> None:
        self._scene, self._match = scene, match
        self._renderer = party_renderer(scene.root, match.setup.seats)
        # A challenge's pieces have the colours that it was made with.
        self._toys = PieceRenderer(scene.root, lambda piece: FINISHES[piece.owner])
        self._shots = [
            (n, shot) for n, move in enumerate(match.moves) for shot in move.shots or [Shot(())]
        ]
        moving_s = [shot.motion.duration_s if shot.motion else 0.0 for _n, shot in self._shots]
        *self._starts_s, end_s = accumulate(
            (_BEFORE_S + s + _AFTER_S for s in moving_s), initial=0.0
        )
        self.duration_s = end_s + _AFTER_S
        firsts = {
            number: s
            for (number, _shot), s in reversed([*zip(self._shots, self._starts_s, strict=True)])
        }
        self.marks_s = sorted(firsts.values())
        self.collapses = [
            Span(start_s + _BEFORE_S / 2, start_s + _BEFORE_S + seconds)
            for (_n, shot), start_s, seconds in zip(
                self._shots, self._starts_s, moving_s, strict=True
            )
            if shot.motion and shot.motion.pieces[2:]
        ]
        self._ends_s = [*self.marks_s[1:], end_s][: len(self.marks_s)]
        self._film = lru_cache(maxsize=2)(Film.of)
        self._board: tuple[int, NodePath] | None = None

    def show(self, time_s: float) -> None:
        poses, is_challenge = standings(self._match.scores), False
        if self._shots:
            number, shot = self._shots[index := self._index(time_s)]
            poses, is_challenge = dict(shot.poses), self._match.moves[number].round not in ROUNDS
            if shot.motion:
                poses |= self._film(shot.motion).poses_at(
                    time_s - self._starts_s[index] - _BEFORE_S
                )
            self._lay_board(number)
        for renderer in (self._renderer, self._toys):
            renderer.show(poses if (renderer is self._toys) == is_challenge else {})
            renderer.stand_imps_either_way()

    def aim_camera(self, time_s: float, seconds: float) -> None:
        poses, pitch_deg = standings(self._match.scores), 14.0
        if self._shots:
            number = self._shots[self._index(time_s)][0]
            move = self._match.moves[number]
            poses = {piece: pose for shot in reversed(move.shots) for piece, pose in shot.poses}
            pitch_deg = release_pitch_deg(move.round)
        frame_release(self._scene.camera, poses, pitch_deg, seconds)

    def caption(self, time_s: float) -> str:
        if not self._shots:
            return ""
        move = self._match.moves[number := self._shots[self._index(time_s)][0]]
        is_judged = self._judged(time_s) > number
        return verdict(move, self._match.setup.seats) if is_judged else title(move.round)

    def scores(self, time_s: float) -> Sequence[float]:
        return self._match.state.scores_after(self._judged(time_s))

    def _judged(self, time_s: float) -> int:
        return bisect_right(self._ends_s, time_s + _AFTER_S)

    def _index(self, time_s: float) -> int:
        return max(bisect_right(self._starts_s, time_s) - 1, 0)

    def _lay_board(self, number: int) -> None:
        if self._board and self._board[0] != number:
            self._board[1].remove_node()
            self._board = None
        move, colours = self._match.moves[number], [seat.colour for seat in self._match.setup.seats]
        if not self._board and move.round in ROUNDS:
            self._board = number, board(self._match.new_round(move.round, move.sharers), colours)
            self._board[1].reparent_to(self._scene.root)
