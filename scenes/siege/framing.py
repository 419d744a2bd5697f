"""Where the camera goes in Imp Siege."""

from physics.seats.table import Position
from physics.siege.judge import summit
from physics.siege.yard import yard_outline
from scenes.engine.camera import CameraRig
from scenes.table.drawing.framing import PANELS, facing_deg

# High enough to point at the ground, and low enough to see a tower's joints.
_YARD_PITCH_DEG = 25
_TURN_DEG = 10
_HAND_MM = 45.0
# The cards lie down the right side of the window.
_CARDS_WIDTH = 200


def frame_yard(
    camera: CameraRig, position: Position, seat: int, piece_mm: float, seconds: float
) -> None:
    """The whole yard, and the tower up to the hand, with a piece of that height in it."""
    x, y, z = summit(position, seat)
    ground = [(*corner, 0.0) for corner in yard_outline(position.place(seat))]
    # Of five, a rival stands just where a turned camera would be.
    turn_deg = 0 if len(position.columns) == 5 else _TURN_DEG
    points = [*ground, (x, y, z + piece_mm + _HAND_MM)]
    camera.frame_points(points, facing_deg(position, seat) + turn_deg, _YARD_PITCH_DEG, seconds)


def frame_choice(camera: CameraRig, position: Position, seat: int, seconds: float) -> None:
    """Every tower and wall, from the side that the player will then build from."""
    seats = range(len(position.columns))
    heading_deg = facing_deg(position, seat) + min(180 / len(seats), 45) * 0.6
    points = [(x, y, z + 10) for x, y, z in (summit(position, each) for each in seats)]
    points += [
        (*position.place(n).point(x, y), 0.0) for n in seats for x, y in ((-75, -40), (75, -40))
    ]
    clear_of = PANELS._replace(right=_CARDS_WIDTH)
    camera.frame_points(points, heading_deg, 27, seconds, 3, clear_of, lens=1.5)
