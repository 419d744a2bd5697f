"""Painting with smooth edges, and turning a picture into a texture."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture
from PIL import Image, ImageDraw

from assets.lettering import font, text_width
from assets.palette import PAINTS, Paint, Point, Rgb, ink_on, shape_outline
from match.setup import Colour

Bounds = tuple[float, float, float, float]


class Canvas:
    """A picture that is painted large and then reduced. Pixels, from the top left.

    On an opaque background, paint with alpha is blended in. On a clear one it replaces.
    """

    def __init__(
        self, width: int, height: int, background: Paint | Image.Image = (0, 0, 0, 0), zoom: int = 2
    ) -> None:
        self._zoom = zoom
        size = (width * zoom, height * zoom)
        if isinstance(background, Image.Image):
            self._image = background.resize(size, Image.Resampling.BILINEAR)
        else:
            self._image = Image.new("RGB" if len(background) == 3 else "RGBA", size, background)
        self._draw = ImageDraw.Draw(self._image, "RGBA")

    def _points(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]

    def _bounds(self, bounds: Bounds) -> list[float]:
        left, top, right, bottom = (edge * self._zoom for edge in bounds)
        return [left, top, max(left, right - 1), max(top, bottom - 1)]

    def polygon(
        self, points: Sequence[Point], fill: Paint, outline: Paint | None = None, width: float = 1
    ) -> None:
        self._draw.polygon(self._points(points), fill)
        if outline:
            self.line([*points, *points[:2]], outline, width)

    def line(self, points: Sequence[Point], paint: Paint, width: float = 1) -> None:
        self._draw.line(self._points(points), paint, round(width * self._zoom), "curve")
        for end in (points[0], points[-1]):
            self.circle(end, width / 2, paint)

    def ellipse(
        self, bounds: Bounds, fill: Paint | None, outline: Paint | None = None, width: float = 1
    ) -> None:
        self._draw.ellipse(self._bounds(bounds), fill, outline, round(width * self._zoom))

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Paint | None,
        outline: Paint | None = None,
        width: float = 1,
    ) -> None:
        x, y = centre
        self.ellipse((x - radius, y - radius, x + radius, y + radius), fill, outline, width)

    def arc(
        self, bounds: Bounds, from_deg: float, to_deg: float, paint: Paint, width: float = 1
    ) -> None:
        """Clockwise from three o'clock."""
        self._draw.arc(self._bounds(bounds), from_deg, to_deg, paint, round(width * self._zoom))

    def box(
        self,
        bounds: Bounds,
        fill: Paint | None,
        radius: float = 0,
        outline: Paint | None = None,
        width: float = 1,
    ) -> None:
        self._draw.rounded_rectangle(
            self._bounds(bounds), radius * self._zoom, fill, outline, round(width * self._zoom)
        )

    def text(
        self,
        centre: Point,
        text: str,
        size: float,
        paint: Paint,
        *,
        heavy: bool = True,
        max_width: float | None = None,
        outline: Paint | None = None,
    ) -> None:
        """One line, centred, and made smaller if it would be wider than `max_width`."""
        pixels = round(size * self._zoom)
        if max_width is not None:
            room = max_width * self._zoom / text_width(text, pixels, heavy)
            pixels = int(pixels * min(room, 1))
        self._draw.text(
            self._points([centre])[0],
            text,
            paint,
            font(pixels, heavy),
            "mm",
            stroke_width=max(1, pixels // 10) if outline else 0,
            stroke_fill=outline,
        )

    def shape(
        self, colour: Colour, centre: Point, radius: float, fill: Paint | None = None
    ) -> None:
        """That colour's shape, by default in the ink that reads best on the colour."""
        x, y = centre
        points = [(x + dx * radius, y - dy * radius) for dx, dy in shape_outline(colour)]
        self.polygon(points, fill or ink_on(PAINTS[colour]))

    def paste(self, picture: Image.Image, bounds: Bounds) -> None:
        left, top, right, bottom = (round(edge * self._zoom) for edge in bounds)
        fitted = picture.convert("RGBA").resize((right - left, bottom - top))
        self._image.paste(fitted, (left, top), fitted)

    def image(self, fineness: int = 1) -> Image.Image:
        """With that many pixels for each of the canvas's. It must divide the zoom."""
        return self._image.reduce(self._zoom // fineness)


def noise(width: int, height: int, cells: tuple[int, int], seed: int) -> NDArray[np.float32]:
    """Smooth noise from about 0 to 1, with that many bumps across and down."""
    coarse = np.random.default_rng(seed).random(cells[::-1], dtype=np.float32)
    return np.asarray(Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC))


def shaded(light: Rgb, dark: Rgb, darkness: NDArray[np.floating]) -> Image.Image:
    """A picture that is `light` where the darkness is 0, and `dark` where it is 1."""
    picture = Image.fromarray((np.clip(darkness, 0, 1) * 255).astype(np.uint8))
    picture.putpalette(np.linspace(light, dark, 256).astype(np.uint8).tobytes())
    return picture.convert("RGB")


def wood_grain(width: int, height: int, light: Rgb, dark: Rgb, seed: int = 0) -> Image.Image:
    """Grain that runs from left to right."""
    down = np.arange(height, dtype=np.float32)[:, None]
    bends = noise(width, height, (3 + width // 400, 3 + height // 90), seed)
    rings = (down / 11 + bends * 7) % 1
    fibres = noise(width, height, (2 + width // 40, height // 2 + 1), seed + 1)
    patches = noise(width, height, (3, 2 + height // 40), seed + 2)
    return shaded(light, dark, 0.9 * rings**2 * (1 - rings**6) * 0.6 + 0.3 * fibres + 0.3 * patches)


def to_texture(picture: Image.Image, *, mipmaps: bool = True, repeat: bool = False) -> Texture:
    """The picture's top left is at u = 0, v = 1."""
    texture = Texture()
    load_picture(texture, picture)
    # Blending two mipmaps costs a software renderer half as much again.
    texture.minfilter = SamplerState.FT_linear_mipmap_nearest if mipmaps else SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_repeat if repeat else SamplerState.WM_clamp
    return texture


def load_picture(texture: Texture, picture: Image.Image) -> None:
    texture.setup_2d_texture(*picture.size, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(picture.convert("RGBA").tobytes("raw", "BGRA", 0, -1))


def to_picture(texture: Texture) -> Image.Image:
    size = (texture.get_x_size(), texture.get_y_size())
    pixels = texture.get_ram_image_as("RGB").get_data()
    return Image.frombytes("RGB", size, pixels, "raw", "RGB", 0, -1)
