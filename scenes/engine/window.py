"""The one window: opening it, its events, and drawing a frame only when asked."""

import os
import sys
import time
from functools import cache

from panda3d.core import (
    Camera,
    DisplayRegion,
    EventQueue,
    Filename,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    NodePath,
    OrthographicLens,
    PythonCallbackObject,
    Texture,
    WindowProperties,
    load_prc_file_data,
)
from PIL import Image

from assets.icon import ICON_FILE
from assets.painting import to_picture
from rules.errors import SetupError
from scenes.engine.quiet import no_native_messages
from scenes.input.events import Event, EventReader, FocusLost, Key, join_repeat

USUAL_SIZE = (1280, 720)
OVERLAY_SORT = 30
REPEAT_GAP_S = 0.002
CLOSE_REQUEST = "close-request"
CONFIGURATION = """
load-display pandagl
print-pipe-types false
auto-flip true
cull-bin backdrop 25 fixed
textures-power-2 none
default-directnotify-level error
notify-level error
notify-level-display fatal
notify-level-x11display fatal
notify-level-device fatal
notify-level-audio fatal
audio-library-name p3openal_audio
x-wm-class Toppletop
x-wm-class-name toppletop
"""


@cache
def configure() -> None:
    load_prc_file_data("toppletop", CONFIGURATION)


def connect() -> GraphicsPipe:
    configure()
    pipe = None
    # With no DISPLAY, Panda3D would guess at one, which may be somebody else's.
    if sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY"):
        with no_native_messages():
            pipe = GraphicsPipeSelection.get_global_ptr().make_default_pipe()
    if pipe is None or not pipe.is_valid():
        raise SetupError("no window can be opened: there is no display, or no OpenGL")
    return pipe


class Window:
    def __init__(self, size: tuple[int, int] = USUAL_SIZE) -> None:
        pipe = connect()
        self._pipe = pipe
        self.engine = GraphicsEngine()
        self._usual_size = (
            min(size[0], pipe.get_display_width() or size[0]),
            min(size[1], pipe.get_display_height() or size[1]),
        )
        self.output = self._open()
        # So that the window is still there when the game's last picture is taken.
        self.output.close_request_event = CLOSE_REQUEST
        self.close_requested = self._full_screen = False
        self.reader = EventReader(self.output.get_input_device(0))
        self._buffers: list[GraphicsOutput] = []
        # Each new buffer has a region that is removed once it has been drawn.
        self._unproven: dict[GraphicsOutput, DisplayRegion] = {}
        self._proven: set[GraphicsOutput] = set()
        self.has_broken_buffer = False
        self.unused_buffer: GraphicsOutput | None = None
        self._properties = self.output.get_properties()
        self.overlay = self.flat_layer(OVERLAY_SORT)
        self.exposed = True
        self._drawn_size = self.size

    def _open(self) -> GraphicsWindow:
        properties = WindowProperties(WindowProperties.get_default())
        properties.set_size(*self._usual_size)
        properties.title = "Toppletop"
        properties.icon_filename = Filename.from_os_specific(str(ICON_FILE))
        buffers = FrameBufferProperties()
        buffers.rgb_color, buffers.depth_bits, buffers.back_buffers = True, 24, 1
        output = self.engine.make_output(
            self._pipe, "window", 0, buffers, properties, GraphicsPipe.BF_require_window
        )
        self.engine.open_windows()
        if not isinstance(output, GraphicsWindow) or not output.is_valid():
            raise SetupError("no window can be opened: OpenGL 2.1 is needed")
        return output

    def flat_layer(self, sort: int) -> NodePath:
        """A root for flat pictures, which fills the window from -1 to 1 in x and z."""
        root: NodePath = NodePath("flat")
        root.set_depth_test(False)
        root.set_depth_write(False)
        lens = OrthographicLens()
        lens.set_film_size(2, 2)
        lens.set_near_far(-10, 10)
        region = self.output.make_display_region()
        region.sort = sort
        region.camera = root.attach_new_node(Camera("flat", lens))
        return root

    @property
    def size(self) -> tuple[int, int]:
        return max(self.output.get_x_size(), 1), max(self.output.get_y_size(), 1)

    @property
    def is_closed(self) -> bool:
        return self.output.is_closed()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            whole = (self._pipe.get_display_width(), self._pipe.get_display_height())
            properties = WindowProperties()
            properties.fullscreen = wanted
            properties.set_size(*(whole if wanted else self._usual_size))
            self.output.request_properties(properties)

    def add_buffer(
        self, sort: int, wanted: FrameBufferProperties, size: tuple[int, int] | None = None
    ) -> GraphicsOutput | None:
        """An off-screen picture, by default always of the window's size."""
        flags = GraphicsPipe.BF_refuse_window | (0 if size else GraphicsPipe.BF_size_track_host)
        properties = WindowProperties()
        properties.set_size(*(size or self.size))
        buffer: GraphicsOutput | None = self.engine.make_output(
            self._pipe,
            "buffer",
            sort,
            wanted,
            properties,
            flags,
            self.output.get_gsg(),
            self.output,
        )
        if buffer is not None:
            self._buffers.append(buffer)
            self._ask_for_proof(buffer)
        return buffer

    def _ask_for_proof(self, buffer: GraphicsOutput) -> None:
        """A driver may grant a buffer and then not draw in it, and Panda3D only skips it."""
        region = self._unproven[buffer] = buffer.make_display_region()
        region.camera = NodePath(Camera("proof"))
        region.set_draw_callback(PythonCallbackObject(lambda _data: self._proven.add(buffer)))

    def _check_buffers(self) -> None:
        for buffer in [each for each in self._unproven if each is not self.unused_buffer]:
            buffer.remove_display_region(self._unproven.pop(buffer))
            self.has_broken_buffer |= buffer not in self._proven
        self._proven.clear()

    def remove_buffers(self) -> None:
        self._unproven.clear()
        self.has_broken_buffer = False
        while self._buffers:
            self.engine.remove_window(self._buffers.pop())

    def poll(self) -> list[Event]:
        self._run_engine(drawing=False)
        queue = EventQueue.get_global_event_queue()
        while not queue.is_queue_empty():
            self.close_requested |= queue.dequeue_event().name == CLOSE_REQUEST
        events = self.reader.read()
        if events and isinstance(events[-1], Key) and not events[-1].down:
            # X repeats a held key as a release and a press, and a frame can fall between them.
            time.sleep(REPEAT_GAP_S)
            self._run_engine(drawing=False)
            events = join_repeat(events, self.reader.read())
        before, self._properties = self._properties, self.output.get_properties()
        if before != self._properties:
            self.exposed = True
        if before.foreground and not self._properties.foreground:
            self.reader.forget_keys()
            # First, because Panda3D now reports every held button as let go.
            events.insert(0, FocusLost())
        return events

    def draw(self) -> None:
        self.exposed = False
        # The first frame after the window has grown is still cut to its old size.
        if self._drawn_size != self.size:
            self._drawn_size = self.size
            self._run_engine(drawing=True)
        self._run_engine(drawing=True)
        # Nothing at all is drawn for a window that is minimised.
        if self._unproven and self.output.is_active():
            self._check_buffers()

    def screenshot(self, *, bare: bool = False) -> Image.Image:
        """A bare one leaves out the overlay, and all that lies over it."""
        regions = self.output.get_active_display_regions() if bare else ()
        left_out = [region for region in regions if region.sort >= OVERLAY_SORT]
        for region in left_out:
            region.active = False
        texture = Texture()
        self.output.add_render_texture(texture, GraphicsOutput.RTM_copy_ram)
        self.draw()
        self.output.clear_render_textures()
        for region in left_out:
            region.active = True
        self.exposed = True
        return to_picture(texture) if texture.has_ram_image() else Image.new("RGB", self.size)

    def close(self) -> None:
        self._buffers.clear()
        self._unproven.clear()
        self.engine.remove_all_windows()

    def _run_engine(self, *, drawing: bool) -> None:
        for output in (self.output, *self._buffers):
            output.active = drawing and output is not self.unused_buffer
        self.engine.render_frame()
