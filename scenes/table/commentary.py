"""Says what happened, big: what a tower lost, a well-set cube, a close call and a new leader."""

import math
from collections.abc import Sequence

from panda3d.core import Vec3

from assets.language import _
from assets.names import display_name, join_names, score_text
from assets.palette import GOLD, PAPER, Rgb
from assets.sounds import Sound
from match.table.forecast import Foreseen
from match.table.moves import Act, Release
from match.table.session import Played, TableSession
from physics.seats.table import Position
from physics.world import Vector
from rules.stacks import worth_of
from scenes.engine.scene import Scene
from scenes.play.callouts import Callouts, letter_ahead
from scenes.table.drawing.framing import top_of

LOSS: Rgb = (255, 92, 72)
_COUNTS_A_SECOND = 16.0
_PERFECT_MM = 1.3


class Commentary:
    def __init__(self, scene: Scene, session: TableSession) -> None:
        self.callouts = Callouts(scene)
        letter_ahead(_("Perfect!"), GOLD)
        for words in (_("Phew!"), _("So close!"), _("Oops!")):
            letter_ahead(words, PAPER)
        self._scene, self._session = scene, session
        self._counted = list(session.scores)
        self._count_due = 0.0
        self._losses_told: dict[int, float] = {}

    @property
    def counted_scores(self) -> Sequence[float]:
        """They run up or down to the true ones, a point at a time."""
        return self._counted

    def catch_up(self) -> None:
        self._counted, self._losses_told = list(self._session.scores), {}
        self.callouts.clear()

    def advance(self, dt_s: float) -> None:
        self.callouts.advance(dt_s)
        session = self._session
        if session.release:
            self._tell_losses(session.losses_lying(), session.position, session.release)
        steps, self._count_due = divmod(self._count_due + dt_s * _COUNTS_A_SECOND, 1)
        most = math.inf if self._scene.app.settings.reduced_motion else steps
        self._counted = [
            min(max(score, shown - most), shown + most)
            for shown, score in zip(self._counted, self._session.scores, strict=True)
        ]

    def tell(self, played: Played, shown: Foreseen, new_leader: int | None) -> None:
        """Once a move is judged. `shown` is what the director made a show of."""
        scene, move, before = self._scene, played.move, played.before
        self._tell_losses(played.losses, before, move.hand)
        self._losses_told = {}
        seats, (x, y, z) = self._session.setup.seats, top_of(before, move.seat)
        stayed = move.hand.piece in move.stacks[move.seat]
        is_centred = math.dist(move.hand.played.pose[:2], (x, y)) < _PERFECT_MM
        if new_leader is not None:
            scene.play(Sound.CHEER)
            names = join_names([display_name(seats[n]) for n in self._session.team_of(new_leader)])
            text = _("In the lead: {names}!").format(names=names)
            self.callouts.show("lead", text, GOLD, None, 46, 1.8)
        if move.fell:
            return
        if shown in (Foreseen.WOBBLE, Foreseen.STRIKE):
            self.callouts.show("praise", _("Phew!"), PAPER, scene.camera.view.target, 52, 1.1)
        elif shown is Foreseen.NEAR_MISS:
            self.callouts.show("praise", _("So close!"), PAPER, scene.camera.view.target, 52, 1.1)
        elif stayed and is_centred:
            scene.play(Sound.REWARD, loudness=0.4)
            self.callouts.show("praise", _("Perfect!"), GOLD, self._beside((x, y, z)), 36, 0.8)

    def _beside(self, top: Vector) -> Vec3:
        """Clear of the tower, on the side that the hand doesn't come from."""
        view = self._scene.camera.view
        return Vec3(*top) - view.rotation.get_right() * view.radius_mm * 0.62

    def _tell_losses(self, losses: Sequence[float], before: Position, release: Release) -> None:
        for seat, lost in enumerate(losses):
            if lost > self._losses_told.get(seat, 0):
                self._losses_told[seat] = lost
                x, y, z = top_of(before, seat)
                at, points = (x, y, max(z - 8 * lost, 50)), min(44 + 8 * lost, 150)
                tried = release.piece
                if release.act is not Act.FLICK and (seat, lost) == (
                    tried.owner,
                    worth_of([tried]),
                ):
                    # The piece that slipped off had never been scored.
                    self.callouts.show(seat, _("Oops!"), PAPER, self._beside((x, y, z)), 40, 1.0)
                else:
                    self.callouts.show(seat, f"−{score_text(lost)}", LOSS, at, points, 1.9)
