"""What each preset draws, and what happens when one can't be drawn."""

from dataclasses import replace

import numpy as np
import pytest
from panda3d.core import ColorBlendAttrib

from assets.imps.moods import Mood
from assets.painting import Canvas, to_texture
from assets.palette import DUSK, WHITE
from assets.solids import quad
from assets.toys.paintwork import paint_sheet
from assets.toys.pieces import piece_mesh
from match.settings import Quality, SettingsFile
from match.setup import Colour
from rules.events import Kind
from scenes.engine import shaders
from scenes.engine.buffers import Buffers
from scenes.engine.looks import in_focus, unlit
from scenes.engine.scene import Scene


@pytest.fixture
def robot(launch):
    robot = launch(size=(480, 360))
    robot.app.show(Scene(robot.app))
    robot.run(0)
    return robot


def choose(robot, quality, **changes):
    robot.app.change_settings(replace(robot.app.settings, quality=quality, **changes))
    for _ in range(4):
        robot.run(0)
        robot.app.draw_if_due()


def pixels_at(robot, point, reach):
    robot.run(0)
    x, y = robot.place_of(point)
    picture = np.asarray(robot.scene.photograph(), float)
    return picture[y - reach : y + reach, x - reach : x + reach].reshape(-1, 3)


def assert_fell_back_to(robot, quality, name):
    assert SettingsFile(robot.app.home).settings.quality is quality
    assert robot.shows(name)
    assert robot.app.scenery.can_draw()
    red, _green, blue = pixels_at(robot, (0, 0, 0), 10).mean(axis=0)
    assert red > 170 and blue < 140, "the table is not there"


@pytest.mark.parametrize("quality", Quality)
def test_a_red_cube_is_red_from_every_seat(robot, quality):
    choose(robot, quality)
    assert robot.app.settings.quality is quality
    cube = piece_mesh(Kind.CUBE, Colour.RED).node(robot.scene.root, to_texture(paint_sheet()))
    cube.set_z(8)
    for heading in range(0, 360, 60):
        cube.set_h(heading)
        robot.scene.camera.frame((0, 0, 8), 25, heading, 15, seconds=0)
        red, green, blue = np.median(pixels_at(robot, (0, 0, 8), 45), axis=0)
        assert red > 190 and max(green, blue) < 60


def test_the_focus_follows_the_cameras_target_and_spares_what_must_be_read(robot):
    def crispness(place):
        return pixels_at(robot, place, 8).std()

    choose(robot, Quality.HIGH)
    stripes = Canvas(64, 64, DUSK)
    for x in range(0, 64, 8):
        stripes.box((x, 0, x + 4, 64), WHITE)
    near, far = (-12, -100, 100), (12, 250, 100)
    picture, signs = to_texture(stripes.image()), []
    for place, side in ((near, 8), (far, 22)):
        signs.append(unlit(quad(side, side).turned(pitch=90).node(robot.scene.root, picture)))
        signs[-1].set_pos(place)
    robot.scene.camera.frame((0, -100, 100), 60, 0, 0, seconds=0)
    assert crispness(near) > 3 * crispness(far)
    in_focus(signs[1])
    assert crispness(far) > 0.7 * crispness(near)
    signs[1].clear_attrib(ColorBlendAttrib)
    robot.scene.camera.frame((0, 250, 100), 60, 0, 0, seconds=0)
    assert crispness(far) > 60


def test_no_furniture_hides_the_table_from_a_camera_that_has_backed_out_of_the_room(robot):
    unlit(quad(200, 200, (255, 0, 255)).moved(z=1).node(robot.scene.root))
    for heading in range(0, 360, 15):
        robot.scene.camera.frame((0, 0, 0), 900, heading, 8, seconds=0)
        assert pixels_at(robot, (0, 0, 0), 2)[:, 1].min() == 0


@pytest.mark.parametrize(
    ("file", "fault", "quality", "name"),
    [
        ("lens.frag", "nonsense", Quality.NORMAL, "“Normal”"),
        ("toy.frag", "#if SHADOW_TAPS > 0\nnonsense\n#endif", Quality.LOW, "“Fast”"),
    ],
)
def test_a_shader_that_fails_brings_a_lower_preset(robot, monkeypatch, file, fault, quality, name):
    source = shaders.source
    monkeypatch.setattr(shaders, "source", lambda each: source(each) + fault * (each == file))
    choose(robot, Quality.HIGH)
    assert_fell_back_to(robot, quality, name)


def test_a_buffer_that_is_refused_brings_a_lower_preset_and_says_so_in_spanish(robot, monkeypatch):
    add = Buffers.add
    monkeypatch.setattr(
        Buffers, "add", lambda buffers, sort, *rest: add(buffers, sort, *rest) if sort > 0 else None
    )
    choose(robot, Quality.HIGH, language="es")
    assert_fell_back_to(robot, Quality.LOW, "Este equipo no puede")


def test_a_buffer_that_is_granted_but_never_drawn_brings_a_lower_preset(robot, monkeypatch):
    def add_dead_buffer(buffers, sort, wanted, size=None):
        buffer = add(buffers, sort, wanted, size)
        if wanted.multisamples > 4:
            buffer.engine.remove_window(buffer)
        return buffer

    add = Buffers.add
    monkeypatch.setattr(Buffers, "add", add_dead_buffer)
    choose(robot, Quality.HIGH)
    assert_fell_back_to(robot, Quality.NORMAL, "“Normal”")


def test_the_music_has_a_slider_of_its_own(launch):
    robot = launch(size=(800, 600))
    robot.click("settings")
    x, y = robot.place_of("music-volume")
    robot.move(x - 60, y)
    robot.click()
    saved = SettingsFile(robot.app.home).settings
    assert robot.app.speaker.music_volume == saved.music_volume < 0.5
    assert saved.volume == 0.8


def test_an_imp_at_the_table_is_seen_to_act_and_then_asks_for_no_more_frames(launch):
    robot = launch("play", "implosion", "--players", "Ann,Bo", size=(480, 360))
    robot.run(0)
    renderer, poses = robot.scene.renderer, dict(robot.match.position.poses)
    place = robot.match.position.place(1)
    robot.scene.camera.frame((*place.point(), 12), 25, place.yaw_deg + 180, 10, seconds=0)
    calm = np.asarray(robot.scene.photograph(), int)
    renderer.imps[1].act(Mood.CHEER)
    assert renderer.advance(0.3)
    changed = np.abs(np.asarray(robot.scene.photograph(), int) - calm).max(axis=2) > 40
    assert 0.005 < changed.mean() < 0.2
    assert robot.match.position.poses == poses
    renderer.advance(10)
    assert not any(renderer.advance(0.1) for _ in range(100))
