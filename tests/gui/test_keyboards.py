"""Other layouts, and editing a name."""

import subprocess

import pytest

from rules.text import printable
from scenes.input.actions import KeyAction
from scenes.ui.editing import Draft
from tests.desktop import until
from tests.gui.test_window import Listener

# X's codes for the keys of the three rows of letters.
CODES = {
    place: first + n
    for first, row in ((24, "qwertyuiop"), (38, "asdfghjkl;"), (52, "zxcvbnm"))
    for n, place in enumerate(row)
}
ON_LETTERS = {action for action in KeyAction if len(action.usual_key) == 1}


@pytest.fixture
def robot(launch):
    yield launch(size=(900, 650))
    subprocess.run(["setxkbmap", "us"], check=True)


def strike(robot, place):
    robot.key(str(CODES[place]))


@pytest.mark.parametrize(
    ("layout", "camera", "mute"),
    [("ru", "ЦФЫВЙУ", "Ь"), ("gr", "ςΑΣΔ;Ε", "Μ"), ("fr", "ZQSDAE", "M")],
)
def test_every_key_works_and_hints_show_the_players_letters(robot, layout, camera, mute):
    # XTEST's keyboard takes the layout only once it has been used.
    robot.key("F9")
    subprocess.run(["setxkbmap", layout], check=True)
    robot.app.show(Listener(robot.app))
    robot.run(0)
    for place in "wasdqe":
        strike(robot, place)
    names = ("ORBIT_UP", "ORBIT_LEFT", "ORBIT_DOWN", "ORBIT_RIGHT", "TURN_LEFT", "TURN_RIGHT")
    assert robot.scene.heard == [KeyAction[name] for name in names]
    assert "".join(map(robot.scene.key, robot.scene.heard)) == camera
    for place in CODES:
        strike(robot, place)
    assert set(robot.scene.heard) == ON_LETTERS - {KeyAction.MUTE}
    assert robot.app.settings.muted and robot.scene.key(KeyAction.MUTE) == mute


def edit_first_name(robot):
    robot.click("play:implosion")
    robot.click("seat:0")
    robot.click("name:0")
    return lambda: robot.scene.ui.entry.text


def test_a_name_is_edited_as_in_any_text_field(robot):
    name = edit_first_name(robot)
    robot.key(*"nna", "Home", "a", "End", "x", "Left", "Left", "Delete", "e")
    assert name() == "annex"
    robot.key("Right", "Right", "BackSpace", "Home", "BackSpace", "Left", "Right", "space")
    assert name() == "a nne"
    box = robot.scene.ui.box_of("name:0")
    robot.move(box.x + 5, box.centre[1])
    robot.click()
    robot.key("m")
    assert name() == "ma nne" and not robot.app.settings.muted


def test_pasting_goes_in_at_the_caret_as_one_line_that_fits(robot):
    name = edit_first_name(robot)
    robot.key("a", "b", "Left")
    with subprocess.Popen(
        ["xclip", "-quiet", "-selection", "clipboard"],
        stdin=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as owner:
        try:
            owner.stdin.write(("Zoë\nДаша\x1b " + "x" * 50).encode())
            owner.stdin.close()
            ask = ["xclip", "-o", "-selection", "clipboard"]
            until(lambda: subprocess.run(ask, capture_output=True).stdout)
            robot.key_down("Control_L")
            robot.key("v")
            robot.key_up("Control_L")
        finally:
            owner.terminate()
    assert name() == "aZoë Даша " + "x" * 9 + "b"


def test_a_no_break_space_and_a_joined_emoji_stay_in_a_name():
    name = "Ann\xa0B 👩\u200d👧"
    assert Draft("", 0).with_words(f"{name}\x1b\u202e", 20).text == name == printable(name)
