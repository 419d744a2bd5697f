"""The nearest view of the whole city in which no panel covers a quarter, the bag or the supply."""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Vec3

from assets.plunder.treasure import BAG_HEIGHT_MM, BAG_RADIUS_MM, MAT_RADIUS_MM
from scenes.engine.camera import Margins, Viewpoint
from scenes.engine.scene import Scene
from scenes.plunder.drawing.places import BAG_AT, PEN_MM, SUPPLY_AT, Places, mat_at
from scenes.ui.strokes import Box

Array = NDArray[np.float64]

# A wide window is filled from lower down. By the free area's width over its height.
SHAPES, PITCHES_DEG = (1.0, 2.0), (56.0, 45.0)
RADII_MM = 150 * 1.01 ** np.arange(175)
# The targets that are tried. The most central comes first.
TARGETS_MM = np.array(
    sorted(
        product(range(-100, 101, 20), range(-140, 61, 4), [0]),
        key=lambda at: 3 * abs(at[0]) + abs(at[1] + 40),
    )
)
ROOFS_MM, KEEP_MM = 34.0, 52.0
# The panels, in the units that widgets use. They come and go, and the camera must not follow them.
PANEL_WIDTH = 226
SCORES, SCORES_A_PLAYER = 70, 56
MENU, LOG, ACTIONS = 136, 150, 186


class Screen(NamedTuple):
    size: tuple[int, int]
    # Pixels to a unit.
    scale: float
    margins: Margins
    players: int

    @classmethod
    def of(cls, scene: Scene, players: int) -> "Screen":
        return cls(scene.app.window.size, scene.ui.scale, scene.camera.margins, players)

    @property
    def free(self) -> Box:
        corner = (self.margins.left * self.scale, self.margins.top * self.scale)
        return Box(*map(round, (*corner, *self.margins.free_area(self.size, self.scale))))

    @property
    def corners(self) -> list[Box]:
        """The room that is kept for panels."""
        scores = SCORES + SCORES_A_PLAYER * self.players
        units = (PANEL_WIDTH, scores, MENU, LOG, ACTIONS)
        wide, scores, menu, log, actions = (round(each * self.scale) for each in units)
        right, height = self.size[0] - wide, self.size[1]
        return [
            Box(0, 0, wide, scores),
            Box(right, 0, wide, menu),
            Box(0, height - log, wide, log),
            Box(right, height - actions, wide, actions),
        ]

    @property
    def pitch_deg(self) -> float:
        return float(np.interp(self.free.width / max(self.free.height, 1), SHAPES, PITCHES_DEG))

    def project(self, view: Viewpoint, points_mm: Array) -> tuple[Array, Array]:
        """The pixel of each point, and how many pixels a millimetre is there."""
        rotation, (middle, focal) = view.rotation, self.margins.projection(self.size, self.scale)
        axes = np.array([rotation.get_right(), rotation.get_forward(), rotation.get_up()])
        seen = (points_mm - np.array(view.eye)) @ axes.T
        zoom = focal / np.maximum(seen[..., 1], 1)
        return middle + seen[..., ::2] * (1, -1) * zoom[..., None], zoom


def overview(places: Places, screen: Screen) -> Viewpoint:
    """In a window too small to keep the corners clear, it is enough that all is in view."""
    clear_mm, mats_mm = _outline(places), _mats(screen.players)
    points_mm = np.vstack([clear_mm, mats_mm]) - TARGETS_MM[:, None]

    def fits(radius_mm: float, corners: list[Box]) -> NDArray[np.bool_]:
        pixels = screen.project(Viewpoint(Vec3(), radius_mm, 0, screen.pitch_deg), points_mm)[0]
        good = np.asarray(_within(pixels, screen.free).all(axis=1))
        for corner in corners:
            good[good] = ~_within(pixels[good, : len(clear_mm)], corner).any(axis=1)
        return good

    corners = screen.corners if fits(RADII_MM[-1], screen.corners).any() else []
    near, far = 0, len(RADII_MM) - 1
    while near < far:
        middle = (near + far) // 2
        near, far = (near, middle) if fits(RADII_MM[middle], corners).any() else (middle + 1, far)
    target = TARGETS_MM[fits(RADII_MM[far], corners).argmax()]
    return Viewpoint(Vec3(*target), float(RADII_MM[far]), 0, screen.pitch_deg)


def _within(pixels: Array, box: Box) -> NDArray[np.bool_]:
    x, y = pixels[..., 0] - box.x, pixels[..., 1] - box.y
    return (x >= 0) & (x <= box.width) & (y >= 0) & (y <= box.height)


def _ring(radius_mm: float, count: int) -> Array:
    turns = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return np.column_stack([radius_mm * np.cos(turns), radius_mm * np.sin(turns), 0 * turns])


def _outline(places: Places) -> Array:
    """Points round the outermost quarters, the bag and the supply."""
    layout = places.layout
    centres = np.column_stack([layout.centres_mm, np.zeros(len(layout.centres_mm))])
    outermost = centres[np.unique((centres @ _ring(1, 48).T).argmax(axis=0))]
    roofs = np.array([(0, 20, ROOFS_MM)]) * places.scale
    quarters = outermost[:, None] + np.vstack([_ring(1.08 * layout.radius_mm, 12), roofs])
    belly = np.array((0, 0, 0.7 * BAG_HEIGHT_MM))
    bag = np.array(BAG_AT) + np.vstack([_ring(BAG_RADIUS_MM, 8), _ring(BAG_RADIUS_MM, 8) + belly])
    pen = np.array(SUPPLY_AT) + np.array(list(product((-0.5, 0.5), (-0.5, 0.5), [0]))) * PEN_MM
    keep = places.quarter(places.city.treasury, (0, 20), KEEP_MM)
    return np.vstack([*quarters, bag, pen, np.array(keep)])


def _mats(players: int) -> Array:
    return np.vstack(
        [np.array(mat_at(n, players)) + _ring(MAT_RADIUS_MM, 4) for n in range(players)]
    )
