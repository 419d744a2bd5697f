"""The gloved hand that holds the piece on offer, tires, lets go and flicks. Drawing only."""

import math
from functools import lru_cache

from panda3d.core import NodePath, Vec3

from assets.toys.glove import WIDEST_SPAN_MM, Grip, clay, glove, sweat_drop
from match.setup import Colour
from physics.engine.stepping import TICK_S
from physics.hands.aim import Aim, StripAim
from physics.hands.sway import Sway
from physics.pieces.forms import BALLS, CUBE_MM, FORMS
from physics.pieces.geometry import axes, corners, upness
from physics.pieces.plane import heading_deg, turned
from physics.world import Pose
from rules.events import Kind
from scenes.background import ahead
from scenes.engine.camera import CameraRig
from scenes.engine.looks import fade, lacquered, plain
from scenes.engine.tweens import smooth

_OPENING_S = 0.07
_LEAVING_S = 0.42
# As long as the piece takes to come from its pile.
_ARRIVING_S = 0.3
_LEAVES_BY_MM = 26.0
_OPENING_STEPS = 3
_DRAWN_BACK_MM = 9.0
# Of the flicking hand: how far round from straight behind the cube it waits, and how far off.
_FLICKS_FROM_DEG = 52.0
_FLICKS_FROM_MM = 22.0
# It changes sides only once it would clearly hide the piece.
_NEARLY_AHEAD = -0.4
# The thumb is best to the right, and may go this far round behind, or else round by the front.
_BEHIND_DEG = 50.0
_TWIST_STEP_DEG = 12
_TREMBLE_DEG = 5.0
_TREMBLE_HZ = 9.0
# A drop of sweat flies off at each of these strains.
_SWEATS = ((0.3, (10, -4, 31), -15), (0.55, (19, -4, 36), 20), (0.8, (2, -4, 38), -40))


@lru_cache(maxsize=192)
def _figure(colour: Colour, grip: Grip, *, mirrored: bool) -> NodePath:
    mesh = glove(colour, grip)
    return (mesh.scaled(1, -1, 1) if mirrored else mesh).node()


@lru_cache(maxsize=64)
def _grip_on(kind: Kind, turn: Pose, camera_deg: float) -> tuple[Vec3, float, Grip]:
    """Where it is held, from the piece's middle; the hand's heading; and the grip.

    The pads lie on two opposite sides, near the top, so that the joint below is seen.
    """
    points = corners(kind, turn)
    ways_deg = [math.degrees(math.atan2(y, x)) for x, y, z in axes(turn) if abs(z) < 0.7]
    if kind in BALLS or (kind is Kind.DISC and abs(upness(turn)) > 0.7):
        ways_deg = [camera_deg]

    def ends_mm(round_deg: float) -> tuple[float, float]:
        along_mm = [turned((x, y), round_deg - camera_deg)[0] for x, y, _z in points]
        return min(along_mm), max(along_mm)

    def awkwardness(round_deg: float) -> tuple[float, float]:
        near_mm, far_mm = ends_mm(round_deg)
        is_on_a_slope = kind is Kind.ROOF and round_deg != rounds_deg[0]
        return max(far_mm - near_mm, WIDEST_SPAN_MM + 1) + is_on_a_slope, abs(round_deg)

    rounds_deg = [(camera_deg - way + _BEHIND_DEG) % 180 - _BEHIND_DEG for way in ways_deg]
    round_deg = min(rounds_deg, key=awkwardness)
    near_mm, far_mm = ends_mm(round_deg)
    span_mm = 2 * round((far_mm - near_mm) / 2)
    twist_deg = _TWIST_STEP_DEG * round(0.85 * round_deg / _TWIST_STEP_DEG)
    rise_mm = max(max(z for _x, _y, z in points) - CUBE_MM / 2, -1)
    at = Vec3(*turned(((near_mm + far_mm) / 2, 0), camera_deg - round_deg), rise_mm)
    # What no hand can span, such as a screen, is pinched by its top.
    grip = Grip(span_mm if span_mm <= WIDEST_SPAN_MM + 2 else 2, twist_deg)
    return at, camera_deg - round_deg + twist_deg, grip


class DrawnHand:
    def __init__(self, parent: NodePath, camera: CameraRig) -> None:
        self._parent, self._camera = parent, camera
        self.node: NodePath = lacquered(plain(parent.attach_new_node("hand")), 0.12)
        self.node.hide()
        # It trembles about its fingertips, which so stay on the piece.
        self._wrist = self.node.attach_new_node("wrist")
        self._glove = self._wrist.attach_new_node("glove")
        self._drops = [sweat_drop().turned(roll=roll).moved(*at).node() for _, at, roll in _SWEATS]
        self._grip = (Colour.RED, Grip(), False)
        ahead(clay)
        self._shown: object = None
        # Where its fingertips belong, and which way they go once they have let go.
        self._at, self._way_out = Vec3(), Vec3()
        # Where it was, and how solid, when it last took hold or let go.
        self._from, self._from_opacity = Vec3(), 0.0
        self._holds = False
        self._since_s = math.inf

    @property
    def drops_of_sweat(self) -> int:
        return sum(drop.has_parent() for drop in self._drops)

    def pinch(self, colour: Colour, kind: Kind, pose: Pose) -> None:
        """It keeps to the upper half of a cube and the edge of a card, clear of the joint."""
        camera_deg = self._camera.view.heading_deg
        width, depth, _ = FORMS[kind].size_mm
        cos, sin = turned((1, 0), pose.rotation.get_hpr().x - camera_deg)
        if kind is Kind.CARD:
            edge_mm = min(width / max(abs(cos), 1e-6), depth / max(abs(sin), 1e-6)) / 2
            x, y = turned((edge_mm - 7, 0), camera_deg)
            self._at = Vec3(pose.x + x, pose.y + y, pose.z)
            self.node.set_hpr(camera_deg, 0, 68)
            grip = Grip(0)
        else:
            turn = Pose(0, 0, 0, *(round(part, 2) for part in pose[3:]))
            offset, grip_deg, grip = _grip_on(kind, turn, camera_deg)
            self._at = pose.position + offset
            self.node.set_hpr(grip_deg, 0, 0)
        self._way_out = Vec3(*turned((0.6, 0), camera_deg), 1)
        self._take(colour, grip, mirrored=False)

    def aim(self, colour: Colour, aim: Aim) -> None:
        """Behind the piece and to one side, where it hides nothing: at a seat, not the screen's."""
        eye = self._parent.get_relative_point(self._parent.get_top(), self._camera.position)
        way_deg = aim.swayed_heading_deg
        seen_deg = heading_deg((eye.x, eye.y), aim.spot)
        side = 1 if math.sin(math.radians(2 * (aim.heading_deg - seen_deg))) > _NEARLY_AHEAD else -1
        if isinstance(aim, StripAim):
            side, way_deg = aim.side, seen_deg + aim.swayed_heading_deg - aim.heading_deg
        from_deg = way_deg + side * _FLICKS_FROM_DEG
        x, y = turned((0, -1), from_deg)
        off_mm = _FLICKS_FROM_MM + _DRAWN_BACK_MM * aim.power
        self._at = Vec3(
            aim.spot[0] + x * off_mm, aim.spot[1] + y * off_mm, max(aim.shot.pose.z - 10, 2)
        )
        self.node.set_hpr(from_deg - 90, 0, 24)
        self._way_out = Vec3(x, y, 0.6)
        self._take(colour, Grip(0), mirrored=side < 0)
        self.tire(aim.sway, aim.ticks)

    def let_go(self) -> None:
        if self._holds:
            self._set_off(holds=False)
            self._sweat(0)

    def put_away(self) -> None:
        self._holds, self._since_s = False, math.inf
        self.node.hide()

    def advance(self, dt_s: float) -> bool:
        """Brings it to a piece, or opens it and draws it away. Says whether it moved."""
        if self._since_s >= (_ARRIVING_S if self._holds else _LEAVING_S):
            return False
        self._since_s += dt_s
        self._place()
        return True

    def _take(self, colour: Colour, grip: Grip, *, mirrored: bool) -> None:
        self._grip = (colour, grip, mirrored)
        if not self._holds:
            self._set_off(holds=True)
            self.node.show()
        self._place()

    def _set_off(self, *, holds: bool) -> None:
        self._holds, self._since_s = holds, 0.0
        self._from, self._from_opacity = Vec3(self.node.get_pos()), self.node.get_sa()
        if self.node.is_hidden():
            self._from, self._from_opacity = self._away, 0.0

    @property
    def _away(self) -> Vec3:
        return self._at + self._way_out * _LEAVES_BY_MM

    def _place(self) -> None:
        since_s = self._since_s
        if self._holds:
            share, goal, opacity = min(since_s / _ARRIVING_S, 1), self._at, 1
            opened = (_ARRIVING_S - since_s) / _OPENING_S
        else:
            share = min(max(since_s - _OPENING_S, 0) / (_LEAVING_S - _OPENING_S), 1)
            goal, opacity, opened = self._away, 0, since_s / _OPENING_S
        glided = self._from + (goal - self._from) * smooth(share)
        self.node.set_pos(self._at if self._camera.reduced_motion else glided)
        fade(self.node, opacity + (self._from_opacity - opacity) * (1 - share**2))
        self._pose(math.ceil(min(max(opened, 0), 1) * _OPENING_STEPS) / _OPENING_STEPS)
        if share == 1 and not self._holds:
            self.put_away()

    def _pose(self, opened: float) -> None:
        if self._shown != (self._grip, opened):
            self._shown = (self._grip, opened)
            colour, grip, mirrored = self._grip
            self._glove.remove_node()
            figure = _figure(colour, grip._replace(opened=opened), mirrored=mirrored)
            self._glove = figure.copy_to(self._wrist)

    def tire(self, sway: Sway, ticks: int) -> None:
        turn = math.tau * _TREMBLE_HZ * ticks * TICK_S
        size_deg = 0 if self._camera.reduced_motion else _TREMBLE_DEG * sway.strain
        self._wrist.set_hpr(0, size_deg * math.sin(turn * 1.37), size_deg * math.sin(turn))
        self._sweat(sway.strain)

    def _sweat(self, strain: float) -> None:
        for drop, (least, _at, _roll) in zip(self._drops, _SWEATS, strict=True):
            drop.reparent_to(self._wrist) if strain > least else drop.detach_node()
