"""Plays Imp Party in the real window, with the mouse, either set of keys, or a pad."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

from bots.party.plans import Sight, intent
from bots.table.skill import SKILLS
from commands.robot import FRAME_S, Robot
from match.party.aims import Lob
from match.party.player import Player
from match.setup import Level
from physics.engine.stepping import TICKS_A_SECOND
from physics.pieces.forms import height_mm
from physics.pieces.plane import Point
from scenes.input.virtual_pad import VirtualPad
from scenes.party.modes import Introducing, Preparing, Releasing

_NEAR_MM = 2.5


class MouseHand:
    def __init__(self, robot: Robot) -> None:
        self._robot = robot

    def bring(self, player: Player, goal: Point) -> bool:
        """A frame's worth of the way. Says whether it is there."""
        hand, aim = player.hand, player.aim
        point = (*goal, height_mm(hand.piece.kind) / 2 if hand else 0.0)
        self._robot.move(
            *self._robot.place_of((goal[0], aim.at.y, goal[1]) if isinstance(aim, Lob) else point)
        )
        return True

    def button(self, *, down: bool) -> None:
        if down and self._robot.scene.ui.covers(*self._robot.app.controllers.mouse.place):
            self._robot.move(*(side / 2 for side in self._robot.app.window.size))
        self._robot.press() if down else self._robot.release()

    def tap(self) -> None:
        self.button(down=True)
        self.button(down=False)


class PadHand(MouseHand):
    def __init__(self, robot: Robot, pad: VirtualPad) -> None:
        super().__init__(robot)
        self.pad = pad

    def bring(self, player: Player, goal: Point) -> bool:
        ways = [b - a for a, b in zip(player.point, goal, strict=True)]
        x, y = (math.copysign(1, mm) * (abs(mm) > _NEAR_MM) for mm in ways)
        self._steer(x, y, is_near=math.hypot(*ways) < 6 * _NEAR_MM)
        return not (x or y)

    def _steer(self, x: float, y: float, *, is_near: bool) -> None:
        share = (0.8 if is_near else 1) / (math.hypot(x, y) or 1)
        self.pad.stick(x * share, y * share)

    def button(self, *, down: bool) -> None:
        self.pad.down("a") if down else self.pad.up("a")


class KeysHand(PadHand):
    """Its keys are left, right, down, up and the button, by X's names."""

    ARROWS = ("Left", "Right", "Down", "Up", "space")
    LETTERS = ("a", "d", "s", "w", "f")

    def __init__(self, robot: Robot, keys: Sequence[str]) -> None:
        self._robot, self._keys, self._held = robot, keys, set[str]()

    def _steer(self, x: float, y: float, *, is_near: bool) -> None:
        wanted = {key for key, way in zip(self._keys, (-x, x, -y, y), strict=False) if way > 0}
        for key in sorted(self._held ^ wanted):
            self._robot.key_down(key) if key in wanted else self._robot.key_up(key)
        self._held = wanted

    def button(self, *, down: bool) -> None:
        self._robot.key_down(self._keys[-1]) if down else self._robot.key_up(self._keys[-1])


def play_piece(robot: Robot, player: Player, hand: MouseHand) -> Iterator[None]:
    """The one that is in hand, or the aim. The caller runs a frame after each yield."""
    play, held = robot.scene.round_play, player.hand or player.aim
    assert held
    poses = play.standing_poses
    goal = intent(play.round, Sight(held.piece, poses, SKILLS[Level.HARD], False, Random(0))).point
    goal = held.nearest_in_reach(goal)
    while player.go_left and not (hand.bring(player, goal) and held.ticks > TICKS_A_SECOND // 2):
        yield
    hand.button(down=True)
    for _frame in range(3):
        yield
    while player.hand is held and player.hand and not player.hand.can_let_go:
        yield
    hand.button(down=False)
    while player.go_left and held is (player.hand or player.aim):
        yield


def prepare(
    robot: Robot, hands: Sequence[MouseHand], until: Callable[[], object] = lambda: False
) -> None:
    """Everybody at once, up to the release. `hands` are by seat."""
    scene, busy = robot.scene, dict[int, Iterator[None]]()
    mode = scene.mode
    while scene.mode is mode and not until():
        for player, hand in zip(mode.play.players, hands, strict=False):
            has_one = player.go_left and (player.hand or player.aim) and not scene.camera.gliding
            if has_one and player.seat not in busy:
                busy[player.seat] = play_piece(robot, player, hand)
            if player.seat in busy and next(busy[player.seat], True):
                del busy[player.seat]
        robot.run(FRAME_S)


def say_ready(robot: Robot, hands: Sequence[MouseHand]) -> None:
    robot.wait(lambda: isinstance(robot.scene.mode, Introducing))
    robot.run(0.7)
    for hand in dict.fromkeys(hands):
        hand.tap()
    robot.wait(lambda: isinstance(robot.scene.mode, Preparing), 1)


def play_round(robot: Robot, hands: Sequence[MouseHand]) -> None:
    """From its introduction, or from wherever it has got to, up to its result."""
    if not (isinstance(robot.scene.mode, Preparing | Releasing) or robot.match.is_over):
        say_ready(robot, hands)
    while isinstance(robot.scene.mode, Preparing | Releasing):
        prepare(robot, hands) if isinstance(robot.scene.mode, Preparing) else robot.run(0.1)
