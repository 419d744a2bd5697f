"""What the table shows between ticks: the real poses, and pieces on their way to or from them."""

from panda3d.core import LQuaternionf, Mat3

from match.table.session import Stock
from physics.world import Pose
from rules.events import Piece
from scenes.engine.camera import CameraRig
from scenes.engine.tweens import Tweens, linear, smooth
from scenes.table.drawing.arrangement import Poses, arranged, between, carried, deck_top
from scenes.table.drawing.seated import SeatedRenderer

_CARD_TURN_S = 1.3
_RISEN, _LEAVING = 0.35, 0.72
_CARD_DISTANCE_MM = 138.0


class PieceAnimator:
    """It only ever moves pieces that are out of play, or that are being put back."""

    def __init__(self, camera: CameraRig, tweens: Tweens, renderer: SeatedRenderer) -> None:
        self._camera, self._tweens = camera, tweens
        self._renderer = renderer
        self._from: Poses = {}
        self._share = 1.0
        self._card: Piece | None = None
        self._card_share = 1.0

    @property
    def is_carrying(self) -> bool:
        return self._share < 1

    def carry(self, seconds: float) -> None:
        """Glides everything from where it is shown now to where it belongs."""
        self._from, self._share = self._renderer.shown, 0.0
        self._tweens.add(seconds, lambda share: setattr(self, "_share", share))

    def raise_card(self, card: Piece) -> None:
        """It comes off the deck, and turns over in front of everybody."""
        self._card = card
        self._move_card(0, _RISEN)

    def lay_card_down(self) -> None:
        """It stays to be read, and then goes to the discards."""
        self._move_card(_RISEN, 1)

    def put_card_away(self) -> None:
        self._card = None

    def _move_card(self, start: float, end: float) -> None:
        def move(share: float) -> None:
            self._card_share = start + (end - start) * share

        move(0)
        self._tweens.add(_CARD_TURN_S * (end - start), move, ease=linear)

    def show(self, in_play: Poses, stock: Stock) -> bool:
        poses = arranged(in_play, stock)
        if self._share < 1:
            poses = carried(self._from, poses, self._share)
        if self._card in poses and self._card and self._card_share < 1:
            poses[self._card] = self._card_pose(deck_top(stock), poses[self._card])
        return self._renderer.show_with(poses, stock)

    def _card_pose(self, start: Pose, end: Pose) -> Pose:
        camera, share = self._camera, self._card_share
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
