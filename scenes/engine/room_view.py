"""The table and the playroom, of which no part may come between the camera and the game."""

import math
from functools import cache

from panda3d.core import BoundingVolume, NodePath, Vec3

from assets import room, table
from assets.painting import to_texture
from scenes.engine.looks import backdrop, no_shadow, see_through, unlit, wide
from scenes.engine.shaders import unlit_shader

# Of the angle between a wall and a camera that has backed in among the furniture.
_IN_THE_WAY_COS = math.cos(math.radians(70))


@cache
def _built() -> NodePath:
    """Every window's copy shares its meshes and its texture."""
    whole: NodePath = NodePath("table and room")
    grain = to_texture(table.table_grain())
    for name, part in zip(("middle", "rim"), table.table_top(), strict=True):
        wide(backdrop(no_shadow(part.node(whole, grain)), 1)).name = name
    around = unlit(whole.attach_new_node("room"))
    around.set_shader(unlit_shader(textured=False))
    # A node for each wall, so that those out of sight cost nothing.
    for solid, shadows in room.furnished_walls():
        wall = around.attach_new_node("wall")
        wall.node().set_bounds_type(BoundingVolume.BT_box)
        backdrop(solid.node(wall), 2).node().set_bounds_type(BoundingVolume.BT_box)
        shade = backdrop(see_through(shadows.node(wall.attach_new_node("shadows"))), 4)
        shade.set_depth_write(False)
    backdrop(room.floor().node(around), 3)
    return whole


class RoomView:
    def __init__(self, parent: NodePath) -> None:
        whole = _built().copy_to(parent)
        self._walls = [node for node in whole.find("room").get_children() if node.name == "wall"]
        self._middle = whole.find("middle")
        self._shadows = [wall.find("shadows") for wall in self._walls]

    def show_shadows(self, wanted: bool) -> None:
        for shadows in self._shadows:
            shadows.show() if wanted else shadows.hide()

    @property
    def has_middle(self) -> bool:
        return not self._middle.is_stashed()

    def show_middle(self, wanted: bool) -> None:
        """Even under a board, it would take a software renderer a tenth of each frame."""
        self._middle.unstash() if wanted else self._middle.stash()

    def make_way(self, eye: Vec3) -> None:
        reach_mm = eye.xy.length()
        for number, wall in enumerate(self._walls):
            heading = math.tau * number / len(self._walls)
            toward_mm = eye.y * math.cos(heading) - eye.x * math.sin(heading)
            if reach_mm > room.CLEAR_MM and toward_mm > reach_mm * _IN_THE_WAY_COS:
                wall.hide()
            else:
                wall.show()
