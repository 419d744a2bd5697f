"""What stands in a quarter before it is razed, at the usual size."""

from assets.mesh import Mesh
from assets.plunder.buildings import STYLES, houses
from rules.plunder.landmarks import Landmark


def standing_landmark(landmark: Landmark) -> Mesh:
    return houses(list(Landmark).index(landmark) % STYLES)
