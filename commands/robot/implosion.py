"""Plays IMPlosion's gestures through a Robot, as a person at the mouse would."""

import math

from commands.robot import Robot
from physics.hands.aim import StripAim as Aim
from physics.pieces.forms import CUBE_MM
from physics.pieces.plane import Point, heading_deg, turned
from physics.seats.marks import STRIP_OFFSET_MM
from scenes.implosion.placing import FINE_DEPTH_MM_A_UNIT, pixel_for_offset
from scenes.table.gestures.flick import FULL_PULL_SHARE, POWER_CURVE
from scenes.table.gestures.pointing import cube_pixel, forward_drag, whole

_NEAR_ENOUGH_MM = 0.5


def wait_for_go(robot: Robot) -> None:
    """Until a person is handed a piece and the camera is still, or the game is over."""
    scene = robot.scene

    def is_ready() -> bool:
        if attempt := getattr(scene, "attempt", None):
            is_waiting = attempt.is_over or (attempt.offer and scene.worker.gesture.words())
            return bool(is_waiting) and not scene.camera.gliding
        handed = scene.gesture and not robot.match.release
        return bool(handed or robot.match.is_over) and scene.settled and not scene.camera.gliding

    robot.wait(is_ready, 120)


def hover(robot: Robot, right_mm: float = 0.0, back_mm: float = 0.0) -> None:
    """Points that far from the middle of the top piece, as the camera sees it."""
    wait_for_go(robot)
    camera, hand = robot.scene.camera, robot.match.hand
    robot.move(*pixel_for_offset(camera, hand, right_mm))
    robot.run(0)
    asked = (hand.target[0] - hand.centre[0], hand.target[1] - hand.centre[1])
    if abs(further_mm := back_mm - turned(asked, -camera.view.heading_deg)[1]) > _NEAR_ENOUGH_MM:
        _move_in_depth(robot, further_mm)
        robot.move(*pixel_for_offset(camera, hand, right_mm))
    robot.run(0.2)


def _move_in_depth(robot: Robot, further_mm: float) -> None:
    x, middle = (
        pixel_for_offset(robot.scene.camera, robot.match.hand, 0).x,
        robot.app.window.size[1] / 2,
    )
    half_px = further_mm / FINE_DEPTH_MM_A_UNIT * robot.scene.ui.scale / 2
    robot.move(x, middle + half_px)
    robot.key_down("Shift_L")
    robot.move(x, middle - half_px)
    robot.key_up("Shift_L")


def set_down(robot: Robot, right_mm: float = 0.0, back_mm: float = 0.0) -> None:
    """Returns as the hand opens."""
    hover(robot, right_mm, back_mm)
    robot.press()
    robot.run(0.4)
    robot.release()


def pull_back(robot: Robot, target: Point, power: float, side: int = 1) -> None:
    """Presses on the cube in the right strip (1) or the left (-1), and pulls away from `target`."""
    drag_forward(robot, target, -power, side)


def drag_forward(robot: Robot, target: Point, power: float, side: int = 1) -> None:
    """As `pull_back`, but toward `target`."""
    wait_for_go(robot)
    aim: Aim = robot.match.aim
    along_mm = aim.place.local(aim.spot)[1]
    robot.move(*robot.place_of((*aim.place.point(side * STRIP_OFFSET_MM, along_mm), CUBE_MM / 2)))
    robot.press()
    share = math.copysign(abs(power) ** (1 / POWER_CURVE), power)
    camera, length_px = robot.scene.camera, share * FULL_PULL_SHARE * min(robot.app.window.size)
    drag = forward_drag(camera, aim.spot, heading_deg(aim.spot, target), length_px)
    robot.move(*(whole(cube_pixel(camera, aim.spot)) + whole(drag)))
    robot.run(0.1)


def flick_regardless(robot: Robot, target: Point, power: float) -> None:
    """Again, if the first is held back as wasted. Returns as the cube leaves."""
    for _try in range(2):
        if not robot.match.release:
            pull_back(robot, target, power)
            robot.release()


def imp_of(robot: Robot, seat: int) -> Point:
    position = robot.match.position
    x, y = position.poses[position.columns[seat][0]][:2]
    return (x, y)
