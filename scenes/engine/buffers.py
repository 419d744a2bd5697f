"""Pictures drawn off the screen: those that a preset needs, and copies that nobody sees."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from panda3d.core import (
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsWindow,
    Texture,
    WindowProperties,
)
from PIL import Image

from assets.painting import to_picture

# Regions of the window from this one on are the panels, and what lies over them.
OVERLAY_SORT = 30
LAST_SORT = 100
Size = tuple[int, int]


class Buffers:
    def __init__(self, window: GraphicsWindow) -> None:
        self._window, self._engine = window, window.engine
        self._buffers: list[GraphicsOutput] = []
        self.unused: GraphicsOutput | None = None

    def add(
        self, sort: int, wanted: FrameBufferProperties, size: Size | None = None
    ) -> GraphicsOutput | None:
        """By default, it is always of the window's size."""
        window, properties = self._window, WindowProperties()
        properties.set_size(*(size or self._window_size))
        flags = GraphicsPipe.BF_refuse_window | (0 if size else GraphicsPipe.BF_size_track_host)
        buffer: GraphicsOutput | None = self._engine.make_output(
            window.pipe, "buffer", sort, wanted, properties, flags, window.get_gsg(), window
        )
        if buffer is not None:
            self._buffers.append(buffer)
        return buffer

    def remove_all(self) -> None:
        while self._buffers:
            self._engine.remove_window(self._buffers.pop())

    def run_engine(self, *, in_window: bool, in_buffers: bool) -> None:
        """Even when it draws in neither, it fetches the window's events."""
        self._window.active = in_window
        for buffer in self._buffers:
            buffer.active = in_buffers and buffer is not self.unused
        self._engine.render_frame()

    def bare_picture(self, size: Size) -> Image.Image | None:
        """What the window would show without its overlay, if the driver will draw that."""
        texture = Texture()
        with self._bare_copy(size) as copy:
            if copy is not None:
                copy.add_render_texture(texture, GraphicsOutput.RTM_copy_ram)
                self.run_engine(in_window=False, in_buffers=True)
        return to_picture(texture) if texture.has_ram_image() else None

    def time_frames(self, count: int) -> list[float]:
        """Seconds until the card has finished each. No wait for the screen's refresh is in them."""
        times_s = []
        width, height = self._window_size
        with self._bare_copy((width, height)) as copy:
            corner = (copy or self._window).make_display_region(0, 1 / width, 0, 1 / height)
            for _frame in range(count):
                began_s = time.perf_counter()
                self.run_engine(in_window=copy is None, in_buffers=True)
                # A card only queues what it is given, until it is asked for a pixel of it.
                corner.get_screenshot()
                times_s.append(time.perf_counter() - began_s)
            corner.window.remove_display_region(corner)
        return times_s

    @property
    def _window_size(self) -> Size:
        return max(self._window.get_x_size(), 1), max(self._window.get_y_size(), 1)

    @contextmanager
    def _bare_copy(self, size: Size) -> Iterator[GraphicsOutput | None]:
        wanted = FrameBufferProperties()
        wanted.rgb_color, wanted.depth_bits = True, 24
        buffer = self.add(LAST_SORT, wanted, size)
        if buffer is None:
            yield None
            return
        buffer.clear_color = self._window.clear_color
        buffer.set_clear_color_active(True)
        for region in self._window.get_active_display_regions():
            if region.sort < OVERLAY_SORT and not region.camera.is_empty():
                copy = buffer.make_display_region(region.dimensions)
                copy.sort, copy.camera = region.sort, region.camera
                copy.set_clear_depth_active(region.get_clear_depth_active())
        try:
            yield buffer
        finally:
            self._engine.remove_window(self._buffers.pop())
