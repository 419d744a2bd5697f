"""The table under its lamp, and how well it is drawn. Millimetres; the table's top is z = 0."""

from dataclasses import dataclass

from panda3d.core import (
    AntialiasAttrib,
    Camera,
    CardMaker,
    ColorWriteAttrib,
    FrameBufferProperties,
    GraphicsOutput,
    Mat4,
    NodePath,
    OrthographicLens,
    PerspectiveLens,
    RenderState,
    SamplerState,
    Shader,
    ShaderAttrib,
    Texture,
    Vec3,
)

from assets import room
from assets.painting import to_texture
from assets.palette import DUSK, as_floats
from match.settings import Quality
from match.shipped import ASSETS
from physics.tabletop import TABLE_RADIUS_MM
from scenes.engine.looks import LAMP_VIEW, MAIN_VIEW, backdrop, no_shadow, unlit
from scenes.engine.window import Window

SHADERS = ASSETS / "shaders"
TO_LAMP = Vec3(-0.36, -0.30, 0.88).normalized()
SHADOW_PIXELS = 2048
SHADOW_WIDTH_RANGE_MM = (420, 1000)


@dataclass(frozen=True)
class Preset:
    shadow_taps: int
    multisamples: int


PRESETS = {Quality.LOW: Preset(0, 0), Quality.NORMAL: Preset(1, 4), Quality.HIGH: Preset(4, 8)}


def _shader(shadow_taps: int, *, textured: bool) -> Shader:
    header = (
        f"#version 120\n#define SHADOW_TAPS {shadow_taps}\n#define TEXTURED {int(textured)}\n"
        f"#define SHADOW_TEXEL {1 / SHADOW_PIXELS:.8f}\n"
    )
    vertex, fragment = ((SHADERS / f"toy.{part}").read_text("utf-8") for part in ("vert", "frag"))
    return Shader.make(Shader.SL_GLSL, header + vertex, header + fragment)


class Scenery:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.root: NodePath = NodePath("scenery")
        self.root.set_shader_input("to_lamp", TO_LAMP)
        self.root.set_shader_input("lit", 1.0)
        self.root.set_antialias(AntialiasAttrib.M_multisample)
        self.lens = PerspectiveLens()
        self.camera = self.root.attach_new_node(Camera("eye", self.lens))
        self.camera.node().camera_mask = MAIN_VIEW
        grain = to_texture(room.table_grain())
        grain.keep_ram_image = False
        backdrop(no_shadow(room.table_top().node(self.root, grain)), 1)
        scenery = unlit(room.playroom().node(self.root))
        backdrop(scenery, 2)
        scenery.set_shader(_shader(0, textured=False))
        self._region = window.output.make_display_region()
        self._region.camera = self.camera
        window.output.set_clear_color(as_floats(DUSK))
        self._smooth_picture = self._picture_card()
        self._lamp_lens = OrthographicLens()
        self._lamp = self._lamp_camera()
        self.focus_shadows(Vec3(), TABLE_RADIUS_MM)
        self._smooth_buffer: GraphicsOutput | None = None
        self.has_shadows = False

    def set_quality(self, quality: Quality) -> None:
        preset = PRESETS[quality]
        self._window.remove_buffers()
        self.has_shadows = preset.shadow_taps > 0 and self._add_shadow_map()
        self.root.set_shader(_shader(preset.shadow_taps if self.has_shadows else 0, textured=True))
        wanted = preset.multisamples
        self._smooth_buffer = self._add_smooth_picture(wanted) if wanted else None
        self.set_smooth(True)

    def set_smooth(self, wanted: bool) -> None:
        """Switches the preset's multisampling, if it has any, on or off."""
        smooth = wanted and self._smooth_buffer is not None
        self._window.unused_buffer = None if smooth else self._smooth_buffer
        self._region.active = not smooth
        self._window.output.set_clear_color_active(not smooth)
        self._window.output.set_clear_depth_active(not smooth)
        if smooth:
            self._smooth_picture.show()
        else:
            self._smooth_picture.hide()

    def focus_shadows(self, target: Vec3, radius_mm: float) -> None:
        """In a close view, the shadow map's pixels are spent on what is near the target."""
        least, most = SHADOW_WIDTH_RANGE_MM
        width = min(max(radius_mm * 7, least), most)
        lens = self._lamp_lens
        lens.set_film_size(width, width)
        self._lamp.set_pos(target * ((most - width) / (most - least)) + TO_LAMP * 900)
        to_texture_space = Mat4.scale_mat(0.5) * Mat4.translate_mat(0.5, 0.5, 0.5)
        projection = self.root.get_mat(self._lamp) * lens.get_projection_mat()
        self.root.set_shader_input("world_to_shadow", projection * to_texture_space)

    def _picture_card(self) -> NodePath:
        card = CardMaker("picture")
        card.set_frame_fullscreen_quad()
        return self._window.flat_layer(10).attach_new_node(card.generate())

    def _lamp_camera(self) -> NodePath:
        lens = self._lamp_lens
        lens.set_near_far(100, 1900)
        eye = Camera("lamp", lens)
        eye.camera_mask = LAMP_VIEW
        depth_only = ColorWriteAttrib.make(ColorWriteAttrib.C_off)
        bare = ShaderAttrib.make(_shader(0, textured=False), 10)
        eye.initial_state = RenderState.make(depth_only, bare)
        lamp = self.root.attach_new_node(eye)
        lamp.look_at(*-TO_LAMP)
        return lamp

    def _add_shadow_map(self) -> bool:
        wanted = FrameBufferProperties()
        wanted.depth_bits = 16
        buffer = self._window.add_buffer(-20, wanted, (SHADOW_PIXELS, SHADOW_PIXELS))
        if buffer is None:
            return False
        depths = Texture("shadows")
        buffer.add_render_texture(depths, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth)
        depths.minfilter = depths.magfilter = SamplerState.FT_shadow
        depths.wrap_u = depths.wrap_v = SamplerState.WM_border_color
        depths.set_border_color((1, 1, 1, 1))
        buffer.set_clear_color_active(False)
        buffer.set_clear_depth_active(True)
        buffer.make_display_region().camera = self._lamp
        self.root.set_shader_input("shadow_map", depths)
        return True

    def _add_smooth_picture(self, multisamples: int) -> GraphicsOutput | None:
        """The window itself isn't multisampled, so that quality can change while it is open."""
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.depth_bits, wanted.multisamples = 24, multisamples
        buffer = self._window.add_buffer(-10, wanted)
        if buffer is None:
            return None
        picture = Texture("picture")
        buffer.add_render_texture(picture, GraphicsOutput.RTM_bind_or_copy)
        picture.minfilter = picture.magfilter = SamplerState.FT_nearest
        buffer.set_clear_color(as_floats(DUSK))
        buffer.set_clear_color_active(True)
        buffer.set_clear_depth_active(True)
        buffer.make_display_region().camera = self.camera
        self._smooth_picture.set_texture(picture, 1)
        return buffer
