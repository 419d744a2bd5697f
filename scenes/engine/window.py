"""The one window: opening it, its events, and drawing a frame only when asked."""

import os
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from panda3d.core import (
    Camera,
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
    Texture,
    WindowProperties,
    load_prc_file_data,
)
from PIL import Image

from assets.icon import ICON_FILE
from assets.painting import to_picture
from match.files.shipped import IS_FROZEN
from rules.errors import SetupError
from scenes.engine.buffers import OVERLAY_SORT, Buffers
from scenes.engine.placement import Area, placed, screen_of, screens
from scenes.engine.quiet import no_native_messages
from scenes.engine.windows_icon import set_icon
from scenes.engine.x11_origin import origin_on_screen
from scenes.input.dead_keys import DeadKeys
from scenes.input.events import Event, FocusLost, Key, Pointer, PointerPhase, join_repeat
from scenes.input.layout import KeyboardLayout, read_letters
from scenes.input.reader import EventReader, drain
from scenes.input.trails import MacTrail, Stroke, WindowsTrail, X11Trail
from scenes.input.windows_messages import MouseListener

USUAL_SIZE = (1280, 720)
REPEAT_GAP_S = 0.002
# A Mac's own full screen is as tall as the screen, but for the camera's notch.
NOTCH_PX = 44
THICKEST_FRAME_PX = 100
# How long the window manager is given to move the window where it was asked to.
SETTLING_POLLS = 25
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
    return _connection_to(os.environ.get("DISPLAY"))


@cache
def _connection_to(display: str | None) -> GraphicsPipe:
    """Kept, for most of the time that a window takes to open goes on its driver's first look."""
    configure()
    pipe = None
    # With no DISPLAY, Panda3D would guess at one, which may be somebody else's.
    if sys.platform in ("win32", "darwin") or display:
        with no_native_messages():
            pipe = GraphicsPipeSelection.get_global_ptr().make_default_pipe()
    if pipe is None or not pipe.is_valid():
        raise SetupError("no window can be opened: there is no display, or no OpenGL")
    return pipe


def _origin(area: Area) -> tuple[int, int]:
    """To Panda3D, -1 and -2 mean anywhere and the middle."""
    x, y = (0 if at in (-1, -2) else at for at in (area.x, area.y))
    return x, y


class Window:
    def __init__(self, size: tuple[int, int] | None = USUAL_SIZE, kept: Area | None = None) -> None:
        """With no `size`, it is placed as it was `kept`, or else to suit the screen."""
        pipe = connect()
        self._pipe = pipe
        self.engine = GraphicsEngine()
        if size:
            width, height = pipe.get_display_width(), pipe.get_display_height()
            area = Area(0, 0, min(size[0], width or size[0]), min(size[1], height or size[1]))
        else:
            # A Mac's window is measured in points, whatever its pixels.
            zoom = 1 if sys.platform == "darwin" else max(pipe.get_display_zoom(), 1)
            area = placed(kept, USUAL_SIZE, screens(pipe), zoom)
        # Where it is, or last was, while neither full screen nor minimised.
        self.area = area
        self._settling_polls = 0 if size else SETTLING_POLLS
        self.output = self._open(placing=size is None)
        # So that the window is still there when the game's last picture is taken.
        self.output.close_request_event = CLOSE_REQUEST
        self.close_requested = self._full_screen = False
        self.output.get_input_device(0).enable_pointer_events()
        self._mouse: MouseListener | None = None
        self.reader = self._make_reader()
        self._read_layout()
        self._put_off: list[Event] = []
        self.buffers = Buffers(self.output)
        self._properties = self.output.get_properties()
        self.overlay = self.flat_layer(OVERLAY_SORT)
        self.before_drawing: Callable[[], None] = lambda: None
        self.exposed = True
        self._drawn_size = self.size

    def _open(self, *, placing: bool) -> GraphicsWindow:
        properties = WindowProperties(WindowProperties.get_default())
        properties.set_size(self.area.width, self.area.height)
        if placing:
            properties.set_origin(*_origin(self.area))
        properties.title = "Toppletop"
        # A Mac app has its bundle's icon, and Windows is told below.
        if sys.platform != "win32" and not (IS_FROZEN and sys.platform == "darwin"):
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

    def _make_reader(self) -> EventReader:
        if sys.platform == "win32":
            handle = self.output.get_window_handle().get_int_handle()
            set_icon(handle, ICON_FILE)
            self._mouse = MouseListener(handle)
            return EventReader(WindowsTrail(self._mouse.heard))
        if sys.platform == "darwin":
            return EventReader(MacTrail(lambda: self.size), DeadKeys())
        return EventReader(X11Trail())

    def _read_layout(self) -> None:
        letters = read_letters(self.output.get_keyboard_map())
        if letters != self.reader.layout.letters:
            self.reader.layout = KeyboardLayout(letters)

    def _read_events(self) -> list[Event]:
        seen, signals = drain(self.output.get_input_device(0))
        # Nothing tells us when the player changes layout.
        if any(signal.stroke is Stroke.RAW_DOWN for signal in signals):
            self._read_layout()
        return self.reader.read(seen, signals)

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

    @property
    def is_minimised(self) -> bool:
        return bool(self._properties.minimized)

    @property
    def has_focus(self) -> bool:
        return bool(self._properties.foreground) or not self._properties.has_foreground()

    def set_full_screen(self, wanted: bool) -> None:
        if wanted == self._full_screen:
            return
        screen = screen_of(self.area, screens(self._pipe))
        # The green button has done it already, and Panda3D's way on top of that may crash.
        fills = self.size[0] >= screen.width and self.size[1] >= screen.height - NOTCH_PX
        if wanted and fills and sys.platform == "darwin":
            return
        self._full_screen = wanted
        area, properties = screen if wanted else self.area, WindowProperties()
        on_windows = sys.platform == "win32"
        # There, Panda3D's full screen is always the main monitor's, and may change its mode.
        if on_windows:
            properties.undecorated = wanted
        else:
            properties.fullscreen = wanted
        properties.set_size(area.width, area.height)
        if on_windows or not wanted:
            properties.set_origin(*_origin(area))
        self._settling_polls = 0 if wanted else SETTLING_POLLS
        self.output.request_properties(properties)

    def poll(self) -> list[Event]:
        self._run_engine(drawing=False)
        queue = EventQueue.get_global_event_queue()
        while not queue.is_queue_empty():
            self.close_requested |= queue.dequeue_event().name == CLOSE_REQUEST
        events = self._read_events()
        ends_with_key_up = events and isinstance(events[-1], Key) and not events[-1].down
        if ends_with_key_up and sys.platform == "linux":
            # X repeats a held key as a release and a press, and a frame can fall between them.
            time.sleep(REPEAT_GAP_S)
            self._run_engine(drawing=False)
            events = join_repeat(events, self._read_events())
        before, self._properties = self._properties, self.output.get_properties()
        if before != self._properties:
            self.exposed = True
            self._read_layout()
        if before != self._properties or self._settling_polls:
            self._note_area()
        if before.foreground and not self._properties.foreground:
            self.reader.forget_keys()
            # First, because Panda3D now reports every held button as let go.
            events.insert(0, FocusLost())
        events, self._put_off = self._put_off + events, []
        return events

    def poll_while_busy(self) -> list[Event]:
        """Those that end something are given again by the next `poll`, so that nothing sticks.

        So is the pointer's last move, which wouldn't be reported a second time.
        """
        events = self.poll()
        moves = [e for e in events if isinstance(e, Pointer) and e.phase is PointerPhase.MOVE]
        self._put_off = [
            event
            for event in events
            if isinstance(event, FocusLost)
            or (isinstance(event, Key) and not event.down)
            or (isinstance(event, Pointer) and event.phase is PointerPhase.RELEASE)
        ]
        self._put_off += moves[-1:]
        return events

    def _note_area(self) -> None:
        now = self._properties
        if self._full_screen or self.is_minimised or not (now.open and now.has_origin()):
            return
        origin = now.get_x_origin(), now.get_y_origin()
        if sys.platform == "linux":
            origin = origin_on_screen(self.output.get_window_handle().get_int_handle())
        found, aim = Area(*origin, *self.size), self.area
        if not self._settling_polls:
            self.area = found
            return
        self._settling_polls -= 1
        if found == aim or found.width != aim.width:
            return
        # X window managers put the frame's corner where the picture's was asked for.
        across, down = found.x - aim.x, found.y - aim.y
        if 0 <= across < down < THICKEST_FRAME_PX:
            self._settling_polls, properties = 0, WindowProperties()
            properties.set_origin(*_origin(replace(aim, x=aim.x - across, y=aim.y - down)))
            self.output.request_properties(properties)

    def draw(self) -> None:
        # Buffers would still be drawn, which a Mac may not survive.
        if self.is_minimised:
            return
        self.exposed = False
        self.before_drawing()
        # The first frame after the window has grown is still cut to its old size.
        if self._drawn_size != self.size:
            self._drawn_size = self.size
            self._run_engine(drawing=True)
        self._run_engine(drawing=True)

    def screenshot(self, *, bare: bool = False, zoom: float = 1.0) -> Image.Image:
        """A bare one leaves out the overlay, and is taken without the player seeing it."""
        picture, size = None, (max(round(self.size[0] * zoom), 1), round(self.size[1] * zoom))
        if not self.is_minimised:
            picture = self.buffers.bare_picture(size) if bare else self._whole_picture()
        return picture or Image.new("RGB", size)

    def _whole_picture(self) -> Image.Image | None:
        texture = Texture()
        self.output.add_render_texture(texture, GraphicsOutput.RTM_copy_ram)
        self.draw()
        self.output.clear_render_textures()
        return to_picture(texture) if texture.has_ram_image() else None

    def close(self) -> None:
        if self._mouse:
            self._mouse.close()
        self.buffers.remove_all()
        self.engine.remove_all_windows()

    def _run_engine(self, *, drawing: bool) -> None:
        self.buffers.run_engine(in_window=drawing, in_buffers=drawing)
