"""What the real game asks the speaker for."""

from assets.sounds import Sound
from commands.robot.implosion import imp_of, pull_back, set_down, wait_for_go


def loudest_knock(notes):
    loudest = max((note.loudness for note in notes if note.sound is Sound.KNOCK), default=0)
    notes.clear()
    return loudest


def test_a_flick_is_louder_than_a_cube_set_down_and_a_resting_tower_is_silent(launch, notes):
    robot = launch()
    for control in ("challenges", "page:1", "challenge:tower"):
        robot.click(control)
    set_down(robot)
    robot.wait(lambda: robot.match.move_count == 1)
    wait_for_go(robot)
    soft = loudest_knock(notes)
    robot.run(5)
    assert not notes

    for control in ("pause", "menu", "challenges", "page:0", "challenge:range"):
        robot.click(control)
    pull_back(robot, imp_of(robot, 2), 0.9)
    robot.release()
    robot.wait(lambda: robot.match.move_count == 1)
    assert loudest_knock(notes) > 1.5 * soft > 0
