"""Points that fly from a tower to a score, which counts them only when they land."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from panda3d.core import NodePath, Vec2

from assets.painting import to_texture
from assets.siege.marks import earned_sign
from assets.solids import quad
from assets.sounds import Sound
from match.setup import Seat
from scenes.engine.camera import Position
from scenes.engine.looks import see_through
from scenes.engine.scene import Scene
from scenes.engine.tweens import linear, smooth

FLIGHT_S = 1.1
# It is shown where it was won for this share of that time.
_STAYS = 0.4
_HEIGHTS = (110, 40)
# It starts at least this share of the window from the edge.
_INSET = 0.2
_OVER_THE_PANES = 5


def score_mark(seat: int) -> str:
    """The name of the place beside a seat's score."""
    return f"score:{seat}"


class FlyingPoints:
    def __init__(self, scene: Scene, seats: Sequence[Seat]) -> None:
        self._scene, self._seats = scene, seats
        # By seat: won, but not yet landed.
        self.on_the_way = Counter[int]()

    def send(self, seat: int, points: int, start: Position, delay_s: float = 0.0) -> None:
        if not points:
            return
        self.on_the_way[seat] += points
        picture = earned_sign(f"+{points}", self._seats[seat].colour)
        sign = quad(picture.width / picture.height, 1).turned(pitch=90).node()
        sign.set_texture(to_texture(picture), 1)
        see_through(sign).set_bin("fixed", _OVER_THE_PANES)
        self._scene.tweens.add(
            FLIGHT_S,
            partial(self._fly, sign, seat, start),
            ease=linear,
            delay_s=delay_s,
            done=partial(self._land, sign, seat, points),
        )

    def _fly(self, sign: NodePath, seat: int, start: Position, share: float) -> None:
        scene = self._scene
        (width, height), seen = scene.app.window.size, scene.camera.to_screen(start)
        begins = Vec2(
            *(
                min(max(at, _INSET * side), (1 - _INSET) * side)
                for at, side in zip(seen, (width, height), strict=True)
            )
        )
        score = scene.ui.box_of(score_mark(seat))
        is_still = scene.app.settings.reduced_motion or not score
        flown = 0 if is_still else smooth(max(share - _STAYS, 0) / (1 - _STAYS))
        at = begins + (Vec2(*score.centre) - begins) * flown if score else begins
        high_px = (_HEIGHTS[0] + (_HEIGHTS[1] - _HEIGHTS[0]) * flown) * scene.ui.scale
        sign.reparent_to(scene.ui.root)
        sign.set_pos(2 * at.x / width - 1, 0, 1 - 2 * at.y / height)
        sign.set_scale(2 * high_px / width, 1, 2 * high_px / height)

    def _land(self, sign: NodePath, seat: int, points: int) -> None:
        sign.remove_node()
        self.on_the_way[seat] -= points
        self._scene.play(Sound.COIN, loudness=0.45)
