"""Our reading of the events that Panda3D's source gives on Windows and macOS."""

from collections import deque

import pytest

from scenes.engine.placement import Area, placed
from scenes.input.actions import KeyAction, Keymap
from scenes.input.dead_keys import DeadKeys
from scenes.input.events import Paste, Pointer, PointerPhase, Typed
from scenes.input.layout import KeyboardLayout
from scenes.input.reader import EventReader
from scenes.input.trails import MacTrail, PointerMove, Signal, Stroke, WindowsTrail
from scenes.input.windows_messages import decoded

PRESS, RELEASE = PointerPhase.PRESS, PointerPhase.RELEASE
DOWN, UP = Signal(Stroke.DOWN, "mouse1"), Signal(Stroke.UP, "mouse1")
SCROLL = [Signal(Stroke.DOWN, "wheel_up"), Signal(Stroke.UP, "wheel_up")]
WM_DOWN, WM_UP, WM_WHEEL = 0x201, 0x202, 0x20A


def buttons(events):
    return [(e.phase, e.x, e.y) for e in events if e.phase in (PRESS, RELEASE)]


def notches(events):
    return sum(event.wheel for event in events if isinstance(event, Pointer))


def typed(events):
    return "".join(event.letter for event in events if isinstance(event, Typed))


def on_windows(*messages):
    heard = (
        decoded(kind, (units & 0xFFFF) << 16, (y & 0xFFFF) << 16 | x & 0xFFFF, (0, 0))
        for kind, x, y, units in messages
    )
    return EventReader(WindowsTrail(deque(heard)))


def on_mac(now_s=lambda: 0.0):
    return EventReader(MacTrail(lambda: (800, 600), now_s), DeadKeys())


def path(*places):
    return [PointerMove(place) for place in places]


def test_two_clicks_in_one_frame_on_windows_are_not_a_drag():
    reader = on_windows(*((kind, x, 9, 0) for x in (10, 300) for kind in (WM_DOWN, WM_UP)))
    # A press repeats its place, and a release doesn't.
    events = reader.read(path((10, 9), (10, 9), (300, 9), (300, 9)), [DOWN, UP, DOWN, UP])
    assert buttons(events) == [(phase, x, 9) for x in (10, 300) for phase in (PRESS, RELEASE)]


def test_a_drag_in_one_frame_on_windows_ends_where_it_was_let_go():
    reader = on_windows((WM_DOWN, 10, 9, 0), (WM_UP, -40, 50, 0))
    events = reader.read(path((10, 9), (10, 9), (-40, 50), (70, 70)), [DOWN, UP])
    assert buttons(events) == [(PRESS, 10, 9), (RELEASE, -40, 50)]
    assert reader.place == (70, 70)


@pytest.mark.parametrize(("units", "reported"), [([8] * 15, 15), ([120], 1), ([240], 2)])
def test_a_scroll_on_windows_counts_for_its_size(units, reported):
    reader = on_windows(*((WM_WHEEL, 5, 5, each) for each in units))
    assert notches(reader.read([], SCROLL * reported)) == pytest.approx(sum(units) / 120)


def test_a_touchpads_stream_on_a_mac_is_a_few_notches_and_a_wheels_notches_are_whole():
    for gap_s, expected in ((1 / 120, 2), (0.3, 15)):
        reader = on_mac(iter(n * gap_s for n in range(15)).__next__)
        total = sum(notches(reader.read([], SCROLL)) for _ in range(15))
        assert total == pytest.approx(expected, abs=0.1)


def test_two_clicks_in_one_frame_on_a_mac_are_where_the_pointer_slowed():
    xs = (40, 90, 99, 100, 130, 250, 297, 300)
    events = on_mac().read(path(*((x, 0) for x in xs)), [DOWN, UP, DOWN, UP])
    assert buttons(events) == [(phase, x, 0) for x in (100, 300) for phase in (PRESS, RELEASE)]


def test_a_release_outside_a_macs_window_is_outside():
    reader = on_mac()
    reader.read(path((700, 300)), [DOWN])
    reader.read([PointerMove((790, 310)), PointerMove((790, 310), inside=False)], [])
    assert buttons(reader.read([], [UP])) == [(RELEASE, 800, 310)]


def mac_key(place, letters="", holding=None):
    stroke = [Signal(Stroke.RAW_DOWN, place), *(Signal(Stroke.TYPED, each) for each in letters)]
    stroke += [Signal(Stroke.DOWN, place), Signal(Stroke.RAW_UP, place), Signal(Stroke.UP, place)]
    return (
        [Signal(Stroke.DOWN, holding), *stroke, Signal(Stroke.UP, holding)] if holding else stroke
    )


@pytest.mark.parametrize(
    ("letters", "first", "second", "expected"),
    [
        ({}, mac_key("e", holding="alt"), "e", "é"),
        ({}, mac_key("n", holding="alt"), "N", "Ñ"),
        ({"'": "´"}, mac_key("'"), "e", "é"),
        ({"'": "´"}, mac_key("'", holding="shift"), "u", "ü"),
        ({"[": "^"}, mac_key("[", holding="shift"), "e", "ë"),
        ({}, mac_key("'", "'"), "e", "'e"),
    ],
)
def test_dead_keys_on_a_mac_give_accents(letters, first, second, expected):
    reader = on_mac()
    reader.layout = KeyboardLayout(letters)
    frames = (first, mac_key(second.lower(), second), mac_key("a", "a"))
    assert "".join(typed(reader.read([], frame)) for frame in frames) == expected + "a"


def test_pasting_is_one_event_and_altgr_still_types():
    for reader, modifier in ((on_mac(), "meta"), (on_windows(), "control")):
        events = reader.read([], mac_key("v", "Zo?", holding=modifier))
        assert (events.count(Paste()), typed(events)) == (1, "")
    alt_gr = [Signal(Stroke.DOWN, "control"), *mac_key("l", "ł", holding="alt")]
    assert typed(on_windows().read([], alt_gr)) == "ł"


def test_a_mac_has_a_full_screen_key_that_the_system_leaves_alone():
    assert Keymap({}, system="darwin").action("l") is KeyAction.FULL_SCREEN
    assert Keymap({}, system="win32").action("f11") is KeyAction.FULL_SCREEN


def test_no_layout_leaves_an_action_without_a_key_and_a_chosen_key_is_kept_by_its_letter():
    german = KeyboardLayout({"z": "y", "y": "z"})
    keymap = Keymap({}, german)
    assert (keymap.action("z"), keymap.action("y")) == (KeyAction.ZOOM_IN, KeyAction.REDO)
    changed = keymap.rebound(KeyAction.UNDO, "y")
    assert changed == {"undo": "z", "redo": "u"}
    assert Keymap(changed, german).action("y") is KeyAction.UNDO


def test_at_double_scaling_the_window_is_twice_as_large():
    area = placed(None, (1280, 720), [Area(0, 0, 3840, 2160)], zoom=2)
    assert (area.width, area.height) == (2560, 1440)
