"""The city's own colours."""

from assets.palette import Rgb

PARCHMENT: Rgb = (246, 229, 186)
STAIN: Rgb = (204, 164, 104)
SEPIA: Rgb = (112, 76, 44)
PLAZA: Rgb = (232, 208, 160)
ROAD: Rgb = (48, 104, 214)
ROAD_EDGE: Rgb = (30, 58, 104)
ALLEY: Rgb = (255, 244, 160)
FOLIAGE: Rgb = (166, 172, 104)
SOOT: Rgb = (52, 40, 36)
TIMBER: Rgb = (92, 58, 36)
STONE: Rgb = (176, 170, 164)
STEEL: Rgb = (208, 214, 222)
SKIN: Rgb = (244, 196, 156)
GOBLIN_SKIN: Rgb = (134, 186, 48)
LAMPLIGHT: Rgb = (255, 172, 56)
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
CLOTHS: tuple[Rgb, ...] = ((216, 58, 48), (132, 78, 176), (240, 140, 36), (30, 150, 150))
PLANK: Rgb = (196, 140, 80)
STRAW: Rgb = (236, 196, 92)
BONE: Rgb = (250, 244, 224)
IRON: Rgb = (66, 68, 82)
SLATE: Rgb = (124, 124, 140)
EARTH: Rgb = (134, 92, 58)
GRASS: Rgb = (132, 178, 84)
LEAF: Rgb = (62, 132, 66)
# A soft green, as on an old map, so that only roads are blue.
WATER: Rgb = (140, 196, 178)
PINK: Rgb = (244, 156, 164)
FLAME: Rgb = (255, 104, 20)
SMOKE: Rgb = (244, 240, 236)
SANDSTONE: Rgb = (206, 190, 166)
DUST: Rgb = (226, 208, 180)
