"""Draws a party: the round's board, its pieces, and each player's hand with their sign."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

from panda3d.core import NodePath, Vec3

from assets.imps.moods import Mood
from assets.mesh import Mesh, merge
from assets.palette import INK, PAINTS, WHITE
from assets.solids import emblem, ring, sphere
from assets.sounds import Sound
from match.challenge_plan import PLAIN_WOOD
from match.party.play import Play, Step
from match.party.player import Player
from match.party.round import Poses, Round
from match.party.rounds.castles import IMPS_MM
from match.party.rounds.long_reach import LongReach
from match.party.rounds.together import Together
from match.setup import Colour, Seat
from physics.engine.motion import Impact
from physics.engine.quake import Quake
from physics.pieces.geometry import top_mm
from physics.pieces.line_of_flick import LineEnd
from physics.pieces.plane import turned
from rules.events import Kind, Piece
from scenes.engine.looks import decal, on_top
from scenes.engine.scene import Scene
from scenes.party.board import board
from scenes.play.standing_imp import dress
from scenes.table.cast import Happening
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.renderer import PieceRenderer
from scenes.table.view import TableView

_SIGN_MM, _SIGN_ABOVE_MM = 9.0, 34.0
_CHEERING_S, _SPLASH_S = 1.2, 0.9


def party_renderer(parent: NodePath, seats: Sequence[Seat]) -> PieceRenderer:
    colours = [seat.colour for seat in seats]
    renderer = PieceRenderer(parent, lambda p: None if p.owner == PLAIN_WOOD else colours[p.owner])
    for (number, seat), imp in product(enumerate(seats), range(len(IMPS_MM))):
        dress(renderer.imp(Piece(Kind.IMP, number, imp)), seat)
    return renderer


def _sign(colour: Colour) -> Mesh:
    disc = ring(0, _SIGN_MM + 1.4, INK) + ring(0, _SIGN_MM, PAINTS[colour])
    return (disc + emblem(colour, _SIGN_MM * 0.62)).turned(pitch=90)


@cache
def _splash() -> Mesh:
    ripples = (ring(radius_mm, radius_mm + 2.5, WHITE) for radius_mm in (10, 20, 30))
    drops = (sphere(2.6, WHITE, 8).moved(16, 0, 14 + 9 * (n % 2)).turned(45 * n) for n in range(8))
    return merge([*ripples, *drops])


class Stage:
    def __init__(self, scene: Scene, seats: Sequence[Seat]) -> None:
        self._scene, self._colours = scene, [seat.colour for seat in seats]
        # It shakes in a quake.
        self._root = scene.root.attach_new_node("stage")
        self.view = TableView(scene, party_renderer(self._root, seats))
        self.moods: Mapping[int, Mood] = {}
        self._aids = [Aids(scene, self._root) for _seat in seats]
        self._signs = [on_top(_sign(colour).node(self._root)) for colour in self._colours]
        for aids, sign, colour in zip(self._aids, self._signs, self._colours, strict=True):
            aids.colour = colour
            sign.set_billboard_point_eye()
            sign.hide()
        self._board: NodePath = NodePath("no board")
        # Each with its age.
        self._splashes: list[tuple[NodePath, float]] = []
        self._faces: dict[int, tuple[Mood, float]] = {}

    def set_out(self, round_: Round | None) -> None:
        self._board.remove_node()
        self._board = board(round_, self._colours) if round_ else NodePath("no board")
        self._board.reparent_to(self._root)
        self.moods = {}
        self.view.forget()
        self._scene.app.redraw()

    def pull_a_face(self, seat: int) -> None:
        """It cheers and gloats by turns."""
        has_cheered = self._faces.get(seat, (None, 0))[0] is Mood.CHEER
        self._faces[seat] = (Mood.GLOAT if has_cheered else Mood.CHEER), _CHEERING_S
        if not has_cheered:
            self._scene.squeak(Sound.GLOAT, self._colours[seat])

    def shake(self, quake: Quake | None, time_s: float) -> None:
        """Poses are measured from the ground, so it is the whole stage that moves."""
        scene, shift_mm = self._scene, quake.shift_mm(time_s) if quake else 0.0
        if quake and shift_mm:
            for pad in scene.app.controllers.pads:
                pad.rumble(5 * quake.strength * math.sin(math.pi * time_s / quake.seconds))
        if (x := shift_mm * (not scene.app.settings.reduced_motion)) != self._root.get_x():
            self._root.set_x(x)
            scene.app.redraw()

    def draw_play(self, dt_s: float, play: Play) -> None:
        table, waiting = play.table, play.waiting_poses
        for player in play.players:
            self._draw_hand(player, waiting if play.step is Step.PREPARING else None)
        self._tell_of_losses(play)
        now = Happening(play.first_poses, play.step is Step.RELEASED)
        self._draw(dt_s, {**self.view.smoothed(table.poses), **waiting}, now, table.take_impacts())

    def draw_poses(self, dt_s: float, poses: Poses) -> None:
        for aids, sign in zip(self._aids, self._signs, strict=True):
            aids.point_out(None)
            sign.hide()
        self._draw(dt_s, poses, Happening(poses), [])

    def _draw(self, dt_s: float, poses: Poses, now: Happening, impacts: Sequence[Impact]) -> None:
        view = self.view
        self._spread_splashes(dt_s)
        if view.renderer.show(dict(poses)):
            view.renderer.stand_imps_either_way()
            self._scene.app.redraw()
        self._faces = {seat: (mood, left_s - dt_s) for seat, (mood, left_s) in self._faces.items()}
        moods = {**self.moods, **{seat: mood for seat, (mood, s) in self._faces.items() if s > 0}}
        view.cast.lasting = {
            imp: moods[imp.owner] for imp in view.renderer.actors if imp.owner in moods
        }
        view.follow(dt_s, now, impacts)
        view.advance(dt_s, self._aids)

    def _tell_of_losses(self, play: Play) -> None:
        for pose in play.lost if isinstance(play.round, LongReach | Together) else ():
            self._scene.play(Sound.SLIDE, pose[:3])
            self._splashes.append((splash := decal(_splash().node(self._root), 9), 0.0))
            splash.set_pos(pose.x, pose.y, 0.3)
        play.lost.clear()

    def _spread_splashes(self, dt_s: float) -> None:
        splashes, self._splashes = self._splashes, []
        for node, age_s in splashes:
            self._scene.app.redraw()
            if age_s > _SPLASH_S:
                node.remove_node()
                continue
            node.set_scale(
                1 if self._scene.app.settings.reduced_motion else 0.4 + age_s / _SPLASH_S
            )
            node.set_alpha_scale(1 - (age_s / _SPLASH_S) ** 2)
            self._splashes.append((node, age_s + dt_s))

    def _draw_hand(self, player: Player, waiting: Poses | None) -> None:
        aids, sign, at = self._aids[player.seat], self._signs[player.seat], None
        if waiting is not None and (hand := player.hand):
            aids.hold(hand)
            at = Vec3(hand.pose.x, hand.pose.y, top_mm(hand.piece.kind, hand.pose) + _SIGN_ABOVE_MM)
        elif waiting is not None and (aim := player.aim):
            x, y, z = aim.marked_point
            far_mm = math.dist(aim.spot, (x, y))
            if aids.aim(aim, aim.needed_power):
                aids.guides.show_flick(
                    aim,
                    aim.needed_power / 2,
                    LineEnd(far_mm - _SIGN_MM),
                    PAINTS[self._colours[player.seat]],
                )
            at = Vec3(*aim.spot, z) + Vec3(*turned((0, far_mm), aim.swayed_heading_deg), 0)
        elif waiting is not None and player.hanging:
            piece = player.hanging.piece
            aids.hover(piece, waiting[piece], None, is_down=True)
        else:
            aids.point_out(None)
        sign.hide() if at is None else sign.show()
        sign.set_pos(at or Vec3())
