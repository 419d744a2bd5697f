"""A small second view of the table, in a frame."""

from panda3d.core import Camera, PerspectiveLens, Vec3

from assets.palette import Rgb, as_floats
from scenes.engine.buffers import OVERLAY_SORT
from scenes.engine.camera import HALF_VIEW_TAN, Position, Viewpoint
from scenes.engine.looks import INSET_VIEW
from scenes.engine.scene import Scene
from scenes.ui.pane import Anchor
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Tone, Widget

BACKDROP: Rgb = (122, 96, 80)


class Inset:
    """Call `look` or `hide` every frame, and `close` when the scene closes.

    `node.hide(INSET_VIEW)` keeps a node out of it.
    """

    def __init__(self, scene: Scene, anchor: Anchor, size: tuple[float, float]) -> None:
        self._scene, self._size = scene, size
        self._caption: str | None = None
        self._lens = PerspectiveLens()
        self._camera = scene.root.attach_new_node(Camera("inset", self._lens))
        self._camera.node().camera_mask = INSET_VIEW
        self._region = scene.app.window.output.make_display_region()
        self._region.sort = OVERLAY_SORT + 1
        self._region.camera = self._camera
        self._region.set_clear_color(as_floats(BACKDROP))
        self._region.set_clear_color_active(True)
        self._region.set_clear_depth_active(True)
        self._region.active = False
        self._pane = scene.ui.show(self._frame, anchor)
        self._pane.on_place = self._fill_frame

    def look(
        self,
        target: Position,
        radius_mm: float,
        heading_deg: float,
        pitch_deg: float,
        caption: str = "",
    ) -> None:
        """Angles are the main camera's. What is far in front or behind is cut away."""
        self._caption = caption
        view = Viewpoint(Vec3(*target), radius_mm, heading_deg, pitch_deg)
        distance = 2 * radius_mm / HALF_VIEW_TAN
        self._lens.set_film_size(*self._size)
        self._lens.set_focal_length(min(self._size) / HALF_VIEW_TAN)
        self._lens.set_near_far(distance - 3 * radius_mm, distance + 4 * radius_mm)
        position = view.target - view.rotation.get_forward() * distance
        self._camera.set_pos_quat(position, view.rotation)

    def hide(self) -> None:
        self._caption = None

    def close(self) -> None:
        self._scene.app.window.output.remove_display_region(self._region)

    def _frame(self) -> Widget | None:
        if self._caption is None:
            return None
        caption = Label(self._caption, 14, align=MIDDLE, lines=1) if self._caption else None
        width, height = self._size
        return Panel(Column([Gap(height, "inset"), caption], 2, width=width), Tone.DARK, 5)

    def _fill_frame(self) -> None:
        box = self._pane.box_of("inset")
        self._region.active = box is not None
        if box:
            width, height = self._scene.app.window.size
            edges = (
                box.x / width,
                (box.x + box.width) / width,
                1 - (box.y + box.height) / height,
                1 - box.y / height,
            )
            left, right, bottom, top = (min(max(edge, 0), 1) for edge in edges)
            self._region.set_dimensions(left, right, bottom, top)
