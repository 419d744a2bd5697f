"""The city's own colours."""

from assets.palette import Rgb

PARCHMENT: Rgb = (246, 229, 186)
STAIN: Rgb = (204, 164, 104)
SEPIA: Rgb = (112, 76, 44)
PLAZA: Rgb = (232, 208, 160)
ROAD: Rgb = (70, 128, 196)
ROAD_EDGE: Rgb = (30, 58, 104)
ALLEY: Rgb = (255, 244, 160)
FOLIAGE: Rgb = (166, 172, 104)
SOOT: Rgb = (52, 40, 36)
TIMBER: Rgb = (92, 58, 36)
STONE: Rgb = (176, 170, 164)
STEEL: Rgb = (208, 214, 222)
SKIN: Rgb = (244, 196, 156)
GOBLIN_SKIN: Rgb = (134, 186, 48)
LAMPLIGHT: Rgb = (255, 214, 96)
COIN: Rgb = (250, 196, 56)
SILVER: Rgb = (214, 218, 226)
FELT: Rgb = (36, 96, 72)
PLASTERS: tuple[Rgb, ...] = ((250, 236, 204), (238, 204, 148), (226, 214, 196), (240, 190, 150))
TILES: tuple[Rgb, ...] = (
    (188, 78, 48),
    (70, 116, 120),
    (150, 62, 60),
    (206, 126, 52),
    (112, 82, 122),
)
