"""The table under its lamp, and how well it is drawn. Millimetres; the table's top is z = 0."""

from collections.abc import Iterator
from contextlib import contextmanager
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

from assets.palette import DUSK, as_floats
from match.settings import Quality
from physics.pieces.sizes import TABLE_RADIUS_MM
from scenes.engine import proof
from scenes.engine.looks import LAMP_VIEW, MAIN_VIEW, PLAIN, SURFACE, WIDE
from scenes.engine.room_view import RoomView
from scenes.engine.shaders import SHADOW_PIXELS, lens_shader, lit_shader, unlit_shader
from scenes.engine.window import Window

TO_LAMP = Vec3(-0.36, -0.30, 0.88).normalized()
SHADOW_WIDTH_RANGE_MM = (420, 1000)
# To either side of the camera's target, as a share of the radius that it frames.
SHARP_DEPTH = 0.95
# At 4K a picture has as many samples as 1080p at 4×. More would take over 250 MB.
_MOST_MULTISAMPLED_PIXELS = 7_000_000


@dataclass(frozen=True)
class Preset:
    shadow_taps: int = 0
    multisamples: int = 0
    per_pixel: bool = False
    # Shallow focus, put on the multisampled picture.
    lens: bool = False


PRESETS = {
    Quality.LOW: Preset(),
    Quality.NORMAL: Preset(1, 4),
    Quality.HIGH: Preset(10, 8, per_pixel=True, lens=True),
}


class Scenery:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.root: NodePath = NodePath("scenery")
        self.root.set_shader_input("to_lamp", TO_LAMP)
        self.root.set_shader_input("gloss", 1.0)
        self.root.set_antialias(AntialiasAttrib.M_multisample)
        self.lens = PerspectiveLens()
        self.camera = self.root.attach_new_node(Camera("eye", self.lens))
        self.camera.node().camera_mask = MAIN_VIEW
        self.camera.node().tag_state_key = SURFACE
        self.room = RoomView(self.root)
        self._region = window.output.make_display_region()
        self._region.camera = self.camera
        window.output.set_clear_color(as_floats(DUSK))
        self._smooth_picture = self._picture_card()
        self._lamp_lens = OrthographicLens()
        self._lamp = self._lamp_camera()
        self._own_nodes = set(self.root.get_children())
        self.focus(Vec3(), TABLE_RADIUS_MM)
        self._smooth_buffer: GraphicsOutput | None = None
        self._shaders: list[Shader] = []
        self._buffer_refused = False
        self._quality, self._multisamples = Quality.LOW, 0
        self.has_shadows = False
        # The window's size when the preset was last tried, and whether it was drawn.
        self._verdict: tuple[tuple[int, int], bool] | None = None

    def can_draw(self) -> bool:
        """Tries the preset, and again at each new size: a card may lack the memory for a TV's."""
        size = self._window.size
        if self._window.is_minimised or min(size) < proof.SMALLEST_WINDOW_PX:
            return True
        if self._multisamples != self._multisamples_wanted:
            self.set_quality(self._quality)
        if self._verdict is None or self._verdict[0] != size:
            drawn = not self._buffer_refused and self._draws_card()
            # Panda3D draws something of its own in place of a shader that didn't compile.
            self._verdict = size, drawn and not any(s.get_error_flag() for s in self._shaders)
        return self._verdict[1]

    def set_quality(self, quality: Quality) -> None:
        preset, self._quality = PRESETS[quality], quality
        self._multisamples = self._multisamples_wanted
        self.room.show_shadows(quality is not Quality.LOW)
        self._window.buffers.remove_all()
        self._verdict = None
        self._smooth_picture.set_shader_off()
        self.has_shadows = preset.shadow_taps > 0 and self._add_shadow_map()
        taps = preset.shadow_taps if self.has_shadows else 0
        toys = lit_shader(taps, per_pixel=preset.per_pixel, toy=True)
        table = lit_shader(taps, per_pixel=preset.per_pixel, toy=False)
        bare = lit_shader(taps, per_pixel=preset.per_pixel, toy=True, textured=False)
        self._shaders = [toys, table, bare]
        self.root.set_shader(toys)
        for surface, shader in ((WIDE, table), (PLAIN, bare)):
            self.camera.node().set_tag_state(surface, RenderState.make(ShaderAttrib.make(shader)))
        self._smooth_buffer = self._add_smooth_picture(preset) if preset.multisamples else None
        self._buffer_refused = taps < preset.shadow_taps or (
            preset.multisamples > 0 and self._smooth_buffer is None
        )
        self.set_smooth(True)

    def set_smooth(self, wanted: bool) -> None:
        """Switches the preset's multisampling and lens, if it has them, on or off."""
        smooth = wanted and self._smooth_buffer is not None
        self._window.buffers.unused = None if smooth else self._smooth_buffer
        self._region.active = not smooth
        self._window.output.set_clear_color_active(not smooth)
        self._window.output.set_clear_depth_active(not smooth)
        if smooth:
            self._smooth_picture.show()
        else:
            self._smooth_picture.hide()

    def focus(self, target: Vec3, radius_mm: float) -> None:
        """Call it when the camera or its lens has changed. What is near the target is sharp."""
        self._focus = (Vec3(target), radius_mm)
        eye, lens = Vec3(self.camera.get_pos()), self.camera.node().get_lens()
        self.room.make_way(eye)
        self._focus_shadows(target, radius_mm)
        self._smooth_picture.set_shader_inputs(
            near_far=(lens.near, lens.far),
            focus=((target - eye).length(), SHARP_DEPTH * radius_mm),
            film=(*lens.film_size, lens.focal_length),
        )

    @property
    def _multisamples_wanted(self) -> int:
        width, height = self._window.size
        return PRESETS[self._quality].multisamples * (width * height < _MOST_MULTISAMPLED_PIXELS)

    def _draws_card(self) -> bool:
        with self._looking_at_card():
            unseen = self._window.buffers.bare_picture((proof.PICTURE_PX, proof.PICTURE_PX))
            if unseen and proof.shows_card(unseen, with_shadow=self.has_shadows):
                return True
            if self._smooth_buffer is not None:
                return False
            # The window may work where no buffer does. The player sees the card for a moment.
            self._window.overlay.hide()
            seen = self._window.screenshot()
            self._window.overlay.show()
            return proof.shows_card(seen, with_shadow=self.has_shadows)

    @contextmanager
    def _looking_at_card(self) -> Iterator[None]:
        on_table = [node for node in self.root.get_children() if node not in self._own_nodes]
        pose, focus = self.camera.get_transform(), self._focus
        had_middle = self.room.has_middle
        self.room.show_middle(True)
        for node in on_table:
            node.stash()
        card = proof.lay_card(self.root, TO_LAMP)
        self.camera.set_pos_hpr(proof.EYE, (0, -90, 0))
        self.camera.node().set_lens(proof.proof_lens(self._window.size[1]))
        self.focus(Vec3(), proof.REACH_MM)
        try:
            yield
        finally:
            card.remove_node()
            self.room.show_middle(had_middle)
            for node in on_table:
                node.unstash()
            self.camera.set_transform(pose)
            self.camera.node().set_lens(self.lens)
            self.focus(*focus)

    def _focus_shadows(self, target: Vec3, radius_mm: float) -> None:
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
        bare = ShaderAttrib.make(unlit_shader(textured=False), 10)
        eye.initial_state = RenderState.make(depth_only, bare)
        lamp = self.root.attach_new_node(eye)
        lamp.look_at(*-TO_LAMP)
        return lamp

    def _add_shadow_map(self) -> bool:
        wanted = FrameBufferProperties()
        wanted.depth_bits = 16
        buffer = self._window.buffers.add(-20, wanted, (SHADOW_PIXELS, SHADOW_PIXELS))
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

    def _add_smooth_picture(self, preset: Preset) -> GraphicsOutput | None:
        """The window itself isn't multisampled, so that quality can change while it is open."""
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.depth_bits, wanted.multisamples = 24, self._multisamples
        buffer = self._window.buffers.add(-10, wanted)
        if buffer is None:
            return None
        picture = Texture("picture")
        buffer.add_render_texture(picture, GraphicsOutput.RTM_bind_or_copy)
        picture.minfilter = picture.magfilter = SamplerState.FT_nearest
        if preset.lens:
            self._add_lens(buffer, picture)
        buffer.set_clear_color(as_floats(DUSK))
        buffer.set_clear_color_active(True)
        buffer.set_clear_depth_active(True)
        buffer.make_display_region().camera = self.camera
        self._smooth_picture.set_texture(picture, 1)
        return buffer

    def _add_lens(self, buffer: GraphicsOutput, picture: Texture) -> None:
        depths = Texture("depths")
        buffer.add_render_texture(depths, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth)
        for texture in (picture, depths):
            texture.minfilter = texture.magfilter = SamplerState.FT_nearest
            texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        self._shaders.append(lens_shader())
        self._smooth_picture.set_shader(self._shaders[-1])
        self._smooth_picture.set_shader_input("depths", depths)
