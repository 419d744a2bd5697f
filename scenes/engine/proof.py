"""A card of known colours on the table. A driver can fail in silence, so only pixels prove it."""

import numpy as np
from panda3d.core import NodePath, PerspectiveLens, Vec3
from PIL import Image

from assets.mesh import merge
from assets.painting import to_texture
from assets.palette import WHITE, Rgb
from assets.solids import quad
from scenes.engine.looks import MAIN_VIEW, lacquered, plain, unlit

PICTURE_PX = 64
# In a smaller window the stripes run together, however well they are drawn.
SMALLEST_WINDOW_PX = 200
EYE = Vec3(0, 0, 400)
REACH_MM = 100.0

_SIDE_MM = 44.0
_WOOD_AT, _SHADOW_AT, _STRIPES_AT = (-50, 30), (50, -30), (0, -30)
_PRINTED_AT, _PLAIN_AT, _UNLIT_AT = (0, 30), (50, 30), (-50, -30)
_PAINTS: dict[tuple[int, int], Rgb] = {
    _WOOD_AT: (240, 168, 96),
    _PRINTED_AT: (30, 60, 200),
    _PLAIN_AT: (30, 190, 50),
    _UNLIT_AT: (200, 30, 190),
}
# Of 255. Drivers that work differ by a few, and the lamp adds about twenty.
_MOST_ASTRAY = 50
# Finer than the lens's blur, and out of step with the picture's pixels.
_STRIPE_MM = REACH_MM / PICTURE_PX / 1.38
_LEAST_STRIPE_CONTRAST = 35
_LIGHTEST_SHADOW = 0.8


def proof_lens(height_px: int) -> PerspectiveLens:
    lens = PerspectiveLens()
    lens.set_film_size(height_px, height_px)
    lens.set_focal_length(height_px / 2 * EYE.z / REACH_MM)
    lens.set_near_far(EYE.z / 4, EYE.z * 4)
    return lens


def lay_card(parent: NodePath, to_lamp: Vec3) -> NodePath:
    """A patch for each way of drawing, stripes that must be sharp, and a shadow."""
    card = lacquered(parent.attach_new_node("proof"), 0)
    card.set_z(1)
    patch = quad(_SIDE_MM, _SIDE_MM)
    for place in (_PRINTED_AT, _UNLIT_AT):
        printed = patch.moved(*place).node(
            card, to_texture(Image.new("RGB", (4, 4), _PAINTS[place]))
        )
        if place == _UNLIT_AT:
            unlit(printed)
    plain(patch.painted(_PAINTS[_PLAIN_AT]).moved(*_PLAIN_AT).node(card))
    stripes = merge(
        quad(_SIDE_MM, _STRIPE_MM, WHITE if n % 2 else (0, 0, 0)).moved(y=n * _STRIPE_MM)
        for n in range(-20, 20)
    )
    unlit(stripes.moved(*_STRIPES_AT).node(card))
    patch.moved(*(Vec3(*_SHADOW_AT, 0) + to_lamp * 20)).node(card).hide(MAIN_VIEW)
    return card


def shows_card(picture: Image.Image, *, with_shadow: bool) -> bool:
    pixels = np.asarray(picture.resize((PICTURE_PX,) * 2, Image.Resampling.NEAREST), float)

    def around(place: tuple[int, int]) -> np.ndarray:
        across, up = (round(PICTURE_PX / 2 * mm / REACH_MM) for mm in place)
        x, y = PICTURE_PX // 2 + across, PICTURE_PX // 2 - up
        return pixels[y - 4 : y + 4, x - 4 : x + 4].reshape(-1, 3)

    astray = max(np.abs(around(at).mean(axis=0) - paint).max() for at, paint in _PAINTS.items())
    shade = around(_SHADOW_AT).mean() / max(around(_WOOD_AT).mean(), 1)
    return bool(
        astray < _MOST_ASTRAY
        and around(_STRIPES_AT).std() > _LEAST_STRIPE_CONTRAST
        and (shade < _LIGHTEST_SHADOW) == with_shadow
    )
