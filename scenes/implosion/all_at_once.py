"""Sudden death with several controllers: the stacks are shown in a row, and all hold at once."""

from collections.abc import Callable
from dataclasses import replace

from panda3d.core import Vec3

from assets.language import _
from bots.implosion.driver import bot_move
from match.implosion.game import ImplosionMatch
from match.implosion.own_hand import OwnHand
from match.table.moves import Release
from match.table.session import Stock
from physics.pieces.plane import turned
from physics.seats.table import Position
from physics.world import Pose
from rules.events import Kind, Piece
from scenes.engine.scene import Scene
from scenes.implosion.placing import StackSite
from scenes.input.controllers import Controller, Worked
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.framing import facing_deg, top_of
from scenes.table.gestures.place import Placing
from scenes.table.modes.in_hand import InHand, PersonPlaying, PlayingItself
from scenes.table.modes.table_mode import TableMode
from scenes.table.scene import TableScene

_PITCH_MM, _ROW_MM = 185.0, 840.0
# The width of the scores, in the units that widgets use.
_SCORES = 200


class _Front(Scene):
    """One stack, turned to face the players, with the camera as that stack sees it."""

    def __init__(self, scene: Scene, position: Position, seat: int, x: float) -> None:
        super().__init__(scene.app)
        self._scene, self.ui, self._turn_deg = scene, scene.ui, facing_deg(position, seat)
        mark_x, mark_y = turned(position.place(seat).point(), -self._turn_deg)
        self.root.reparent_to(scene.root)
        self.root.set_pos_hpr(x - mark_x, -mark_y, 0, -self._turn_deg, 0, 0)
        self.aids = Aids(self)

    def shown(self, pose: Pose) -> Pose:
        at = self._scene.root.get_relative_point(self.root, pose.position)
        return Pose(at.x, at.y, at.z, *(pose.rotation * self.root.get_quat()))

    def follow_the_camera(self) -> None:
        real, camera = self._scene.camera, self.camera
        target = Vec3(self.root.get_relative_point(self._scene.root, real.view.target))
        camera.margins = real.margins
        camera.fit_window(self.app.window.size, self.ui.scale)
        camera.go_to(
            replace(real.view, target=target, heading_deg=real.view.heading_deg + self._turn_deg), 0
        )


class AllAtOnce(TableMode):
    """Those who share a controller still pass it. `done` gets what each seat's hand did."""

    is_for_all = True

    def __init__(
        self, scene: TableScene[ImplosionMatch], done: Callable[[dict[int, Release]], object]
    ) -> None:
        super().__init__()
        self._scene, self._match, self._done = scene, scene.match, done
        duel = scene.match.state.sudden_death
        assert duel
        self._seats = duel.contenders
        self._pitch_mm = min(_PITCH_MM, _ROW_MM / len(self._seats))
        self._hands = {seat: OwnHand(scene.match, seat) for seat in duel.waiting}
        self._at_work: dict[object, InHand] = {}
        self._fronts: dict[int, _Front] = {}

    def enter(self) -> None:
        scene, position, count = self._scene, self._match.position, len(self._seats)
        xs = [(n - (count - 1) / 2) * self._pitch_mm for n in range(count)]
        self._fronts = {
            seat: _Front(scene, position, seat, x) for seat, x in zip(self._seats, xs, strict=True)
        }
        high_mm = max(top_of(position, seat)[2] for seat in self._seats) + 70
        points = [(x + side, -30.0, z) for x in xs for side in (-85, 85) for z in (0.0, high_mm)]
        scene.camera.margins = scene.camera.margins._replace(left=_SCORES)
        scene.camera.frame_points(points, 0, 14, 0, 2.0)
        scene.renderer.markings.hide()

    def exit(self) -> None:
        self.on_interrupt()
        self._at_work = {}
        for front in self._fronts.values():
            front.root.remove_node()
        self._scene.camera.margins = self._scene.camera.margins._replace(left=0)
        self._scene.renderer.markings.show()

    @property
    def holds_camera(self) -> bool:
        return True

    @property
    def stock(self) -> Stock:
        return Stock(((),) * len(self._match.screens))

    @property
    def poses(self) -> Poses:
        """Screens are left out where there is no room for them."""
        match, poses = self._match, dict[Piece, Pose]()
        for seat, front in self._fronts.items():
            own = self._hands.get(seat, match)
            seen = {**match.hanging, **own.poses}
            pieces = [
                *match.position.columns[seat],
                *[Piece(Kind.SCREEN, seat)] * (self._pitch_mm == _PITCH_MM),
            ]
            pieces += (
                [own.offer.piece]
                if own is not match and own.offer
                else [p for p in match.hanging if p.owner == seat]
            )
            poses |= {piece: front.shown(seen[piece]) for piece in pieces if piece in seen}
        return poses

    def worked_by(self, device: Controller) -> Worked | None:
        mode = self._at_work.get(self._scene.devices.behind(device))
        return mode.worked if mode else None

    def on_interrupt(self) -> None:
        for mode in self._at_work.values():
            mode.on_interrupt()

    def headline(self) -> str:
        return _("All together!")

    def hint(self) -> str:
        return _("Hold your button to lower your cube, and let go as it swings to the middle")

    def advance(self, dt_s: float) -> None:
        for front in self._fronts.values():
            front.follow_the_camera()
        self._hand_out()
        for mode in list(self._at_work.values()):
            mode.advance(dt_s)
        for seat, own in self._hands.items():
            aids = self._fronts[seat].aids
            aids.colour = self._match.setup.seats[seat].colour
            aids.hold(own.hand) if own.hand else aids.point_out(None)
            if aids.hand.advance(dt_s):
                self._scene.app.redraw()
        releases = {seat: own.release for seat, own in self._hands.items() if own.release}
        if len(releases) == len(self._hands):
            self._done(releases)

    def _hand_out(self) -> None:
        before, self._at_work = self._at_work, {}
        for seat, own in self._hands.items():
            level, front = self._match.setup.seats[seat].bot, self._fronts[seat]
            controller = self._scene.devices.of(seat)
            if not own.hand or (key := seat if level else controller) in self._at_work:
                continue
            if key in before and before[key].seat == seat:
                self._at_work[key] = before[key]
            elif level:
                self._at_work[key] = PlayingItself(own, bot_move(own, level), lambda: None)
            else:
                gesture = Placing(front, controller, StackSite(front, own.hand, own.let_go))
                self._at_work[key] = PersonPlaying(own, gesture, lambda: None)
