"""The program's icon. `python -m assets.icon` writes the file that the window system reads."""

from PIL import Image

from assets.painting import Canvas
from assets.palette import INK, PAINTS
from match.files.shipped import ASSETS
from match.setup import Colour

ICON_FILE = ASSETS / "icon.ico"


def icon() -> Image.Image:
    """Three cubes, the top one going over."""
    picture = Image.new("RGBA", (256, 256))
    tower = [(Colour.BLUE, 20, 136, 0), (Colour.YELLOW, 44, 48, 0), (Colour.RED, 132, 6, -28)]
    for colour, x, y, tilt in tower:
        face = Canvas(120, 120, zoom=4)
        face.box((14, 14, 106, 106), PAINTS[colour], 16, INK, 7)
        face.shape(colour, (60, 60), 25)
        picture.alpha_composite(face.image().rotate(tilt, Image.Resampling.BICUBIC), (x, y))
    return picture


if __name__ == "__main__":
    icon().save(ICON_FILE, sizes=[(16, 16), (32, 32), (64, 64)], bitmap_format="bmp")
