"""What the table shows between ticks: the real poses, and pieces on their way to or from them."""

from collections.abc import Callable

from panda3d.core import LQuaternionf, Mat3

from match.implosion.session import Stock
from physics.world import Pose
from rules.events import Piece
from scenes.implosion.arrangement import Poses, arranged, between, carried, deck_top
from scenes.implosion.diorama import Diorama
from scenes.scene import Scene
from scenes.tweens import linear, smooth

_CARD_TURN_S = 1.25
_RISEN, _LEAVING = 0.35, 0.72
_CARD_DISTANCE_MM = 138.0


class Puppeteer:
    """It only ever moves pieces that are out of play, or that are being put back."""

    def __init__(self, scene: Scene, diorama: Diorama) -> None:
        self._scene = scene
        self._diorama = diorama
        self._from: Poses = {}
        self._share = 1.0
        self._card: Piece | None = None
        self._card_share = 1.0

    def carry(self, seconds: float, done: Callable[[], object] | None = None) -> None:
        """Glides everything from where it is shown now to where it belongs."""
        self._from, self._share = self._diorama.shown, 0.0
        self._scene.tweens.add(seconds, lambda share: setattr(self, "_share", share), done=done)

    def turn_card(self, card: Piece, done: Callable[[], object]) -> None:
        """The card comes off the deck, turns over in front of everybody, and goes to its place."""
        self._card, self._card_share = card, 0.0
        self._scene.tweens.add(
            _CARD_TURN_S, lambda share: setattr(self, "_card_share", share), ease=linear, done=done
        )

    def drop_all(self) -> None:
        self._share = self._card_share = 1.0

    def show(self, in_play: Poses, stock: Stock) -> bool:
        poses = arranged(in_play, stock)
        if self._share < 1:
            poses = carried(self._from, poses, self._share)
        if self._card in poses and self._card and self._card_share < 1:
            poses[self._card] = self._card_pose(deck_top(stock), poses[self._card])
        return self._diorama.show(poses, stock)

    def _card_pose(self, start: Pose, end: Pose) -> Pose:
        camera, share = self._scene.camera, self._card_share
        distance_mm = max(_CARD_DISTANCE_MM, (camera.position - camera.view.target).length() / 6)
        upright = LQuaternionf()
        upright.set_from_matrix(Mat3(0, 0, -1, 1, 0, 0, 0, -1, 0))
        shown = Pose(
            *(camera.position + camera.view.rotation.get_forward() * distance_mm),
            *(upright * camera.view.rotation),
        )
        if share < _RISEN:
            return between(start, shown, smooth(share / _RISEN), 30)
        return between(shown, end, smooth(max(share - _LEAVING, 0) / (1 - _LEAVING)))
