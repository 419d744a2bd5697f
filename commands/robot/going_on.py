"""Checks that play can go on: the next move can really be made, at the right clock speed."""

from collections.abc import Callable
from functools import partial

from commands.robot import FRAME_S, Robot, implosion, party, siege
from match.catalogue import Game
from match.table.session import Stage
from physics.engine.stepping import TICKS_A_SECOND

# Long enough for a card to be turned, and for the camera to arrive.
_HAND_OVER_S = 8.0
_LONGEST_MOVE_S = 40.0
_TIMED_S = 0.5
_TRIES = 8


class StuckError(AssertionError):
    """Play can't go on as it should."""


def check_play_goes_on(robot: Robot) -> None:
    """Waits for a person's go, and makes their move. Nothing may be held down beforehand."""
    match = robot.match
    _clear_the_screen(robot)
    while _bot_is_next(robot):
        _expect_a_move(robot, match.move_count, "a bot doesn't move")
    if not match.is_over:
        _NEXT_MOVES[match.setup.game](robot)


def _clear_the_screen(robot: Robot) -> None:
    ui = robot.scene.ui
    while (ui.dialogs or ui.focused) and not robot.match.is_over:
        robot.key("Escape")


def _bot_is_next(robot: Robot) -> bool:
    seat = robot.match.actor
    return seat is not None and robot.match.setup.seats[seat].bot is not None


def _happens(robot: Robot, done: Callable[[], object], seconds: float) -> bool:
    for _ in range(round(seconds / FRAME_S)):
        if done():
            return True
        robot.run(FRAME_S)
    return bool(done())


def _expect_a_move(robot: Robot, moves_before: int, fault: str) -> None:
    if not _happens(robot, lambda: robot.match.move_count > moves_before, _LONGEST_MOVE_S):
        raise StuckError(f"{fault}; the screen says {robot.texts}")


def _next_table_move(set_down: Callable[[Robot], None], robot: Robot) -> None:
    match, before = robot.match, robot.match.move_count
    if match.release:
        _expect_a_move(robot, before, "the table doesn't come to rest")
        check_play_goes_on(robot)
        return
    # This ends a replay, or half a gesture; if there was neither, it pauses.
    robot.key("Escape")
    _clear_the_screen(robot)
    robot.run(_HAND_OVER_S)
    if match.stage is Stage.CHOOSING:
        robot.key("Right", "space")
        robot.run(1)
    robot.key("c")
    robot.run(1)
    _check_clock(robot)
    for _ in range(_TRIES):
        if match.release or match.move_count > before:
            break
        if match.hand:
            set_down(robot)
        else:
            robot.key("Up")
            robot.key_down("space")
            robot.run(0.4)
            robot.key_up("space")
    _expect_a_move(robot, before, "a person can't play the piece")


def _check_clock(robot: Robot) -> None:
    held = robot.match.hand or robot.match.aim
    robot.key("Shift_L")
    before = held.ticks
    robot.run(_TIMED_S)
    rate = (held.ticks - before) / _TIMED_S
    if abs(rate - TICKS_A_SECOND) > TICKS_A_SECOND / 10:
        raise StuckError(f"a person's hand runs at {rate:.0f} ticks a second")


def _next_plunder_move(robot: Robot) -> None:
    match, before = robot.match, robot.match.move_count
    # Each die of a roll-off, and each tie, takes another press.
    for _ in range(_TRIES * len(match.setup.seats)):
        robot.run(0.5)
        if match.move_count > before:
            return
        robot.click("take-hoard") if robot.has("take-hoard") else robot.key("space")
    raise StuckError(f"a person can't move; the screen says {robot.texts}")


def _next_round(robot: Robot) -> None:
    # A key may have taken the seat.
    robot.app.controllers.claims = {}
    robot.run(0)
    party.play_round(robot, [party.MouseHand(robot)])


_NEXT_MOVES: dict[str, Callable[[Robot], None]] = {
    Game.IMPLOSION: partial(_next_table_move, implosion.set_down),
    Game.SIEGE: partial(_next_table_move, siege.build),
    Game.PARTY: _next_round,
    Game.PLUNDER: _next_plunder_move,
}
