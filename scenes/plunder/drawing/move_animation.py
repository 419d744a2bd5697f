"""A move, acted out. It can be shown at any moment, so play and replay share it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from panda3d.core import NodePath, Vec3

from assets.mesh import Mesh, merge
from assets.plunder import figures, treasure
from assets.plunder.carving import doused
from assets.plunder.paints import DUST
from assets.plunder.puffs import dust
from assets.plunder.quarters import SOOT_SHADE, scorch
from assets.sounds import Sound
from physics.plunder.district import QUAKE_S
from physics.plunder.toys import SPILL_S, drop_token, spill_coins
from physics.plunder.tumble import Tumble
from rules.plunder.moves import Action, Move
from rules.plunder.pieces import BAND, HOARD
from rules.plunder.state import State
from scenes.engine.looks import decal, lacquered, no_shadow
from scenes.engine.tweens import smooth
from scenes.plunder.drawing import brawl
from scenes.plunder.drawing.city_board import CityBoard
from scenes.plunder.drawing.motion import arc, put, share_of
from scenes.plunder.drawing.places import BAG_AT, SUPPLY_AT, mat_at
from scenes.plunder.drawing.slots import Slots

STEP_S = 0.32
CARRY_S = 0.42
DRAW_S = 0.2
# Toys this small fall in a blink, so their falls are shown a little slowed.
SLOWNESS = 1.5
DROP_S = 0.3
TIDY_S = 0.22
DROP_SPOT_MM = (0.0, -2.0)
DUST_S = 0.6
HOARD_LIFT_MM = 26.0
HOARD_FLIGHT_S = 0.55


def duration_s(move: Move, *, has_tumbled: bool = False) -> float:
    if move.action is Action.PLUNDER:
        drawn_s = DRAW_S + (QUAKE_S * SLOWNESS if move.loot == 0 else DROP_S + TIDY_S)
        return DRAW_S + SPILL_S * SLOWNESS + HOARD_FLIGHT_S if move.loot == HOARD else drawn_s
    times_s = {
        Action.FIRST: 0.05,
        Action.STOP: 0.05,
        Action.MOVE: STEP_S,
        Action.FIGHT: brawl.duration_s(has_tumbled=has_tumbled),
    }
    return times_s.get(move.action, CARRY_S)


@dataclass(frozen=True)
class _Fall:
    tumble: Tumble
    start_s: float
    slowness: float
    pitch: float

    def tumble_time_s(self, time_s: float) -> float:
        return (time_s - self.start_s) / self.slowness


class MoveAnimation:
    def __init__(
        self, board: CityBoard, before: State, move: Move, number: int, *, has_tumbled: bool = False
    ) -> None:
        self._board, self._places = board, board.places
        self._before, self._move, self._has_tumbled = before, move, has_tumbled
        self._chance = Random(number)
        self.quarter = before.here
        self.after = before.copy()
        self.after.apply(move)
        self.duration_s = duration_s(move, has_tumbled=has_tumbled)
        self.hero_starts = self._places.heroes(before)
        # Where the player let go of a token or of goblins.
        self.let_go_at: Vec3 | None = None
        self._hero_ends = self._places.heroes(self.after)
        self.root = board.root.attach_new_node("move")
        self._motions: list[Callable[[float], object]] = []
        self._sounds: list[tuple[float, Sound]] = []
        self._fall: _Fall | None = None
        self._heard_s = -1.0
        self._arrange()

    def show(self, time_s: float) -> None:
        hop_mm = 18 * self._places.scale
        # The heroes leave the middle to the goblins, until those have gone.
        waits_s = self.duration_s - STEP_S if self._move.action is Action.FIGHT else 0
        for seat, hero in enumerate(self._board.heroes):
            walks = self._before.heroes[seat] != self.after.heroes[seat]
            start, end = self.hero_starts[seat], self._hero_ends[seat]
            hero.set_pos(arc(start, end, (time_s - waits_s) / STEP_S, hop_mm * walks))
        for motion in self._motions:
            motion(time_s)

    def play(self, time_s: float) -> None:
        """Shows that moment, and sounds what has happened since it was last called."""
        self.show(time_s)
        scene, at = self._board.scene, self._places.quarter(self._before.here)
        for sound_s, sound in self._sounds:
            if self._heard_s < sound_s <= time_s:
                scene.play(sound, at)
        if fall := self._fall:
            span = fall.tumble_time_s(self._heard_s), fall.tumble_time_s(time_s)
            scene.play_impact(fall.tumble.knock_between(*span), at, fall.pitch)
        self._heard_s = time_s

    def close(self) -> None:
        self.root.remove_node()
        self._board.labels.prize = None

    def _arrange(self) -> None:
        """Shows what keeps still, and sets the rest in motion."""
        before, move, places = self._before, self._move, self._places
        still, falling = before.copy(), None
        if move.action in (Action.GARRISON, Action.HIRE):
            still.supply, still.worth = self.after.supply, self.after.worth
            self._march(BAND, SUPPLY_AT, hop_mm=70)
        elif move.action is Action.BRIBE:
            still.worth = self.after.worth
            self._march(still.goblins.pop(move.source), places.quarter(move.source))
        elif move.action is Action.FIGHT:
            self._fight(still)
        elif move.action is Action.MOVE:
            self._sounds.append((STEP_S, Sound.TICK))
        elif move.loot == HOARD:
            falling = before.here
            self._take_hoard()
        elif move.action is Action.PLUNDER:
            still.bag = self.after.bag
            self._sounds.append((0, Sound.CARD))
            falling = before.here if move.loot == 0 else None
            self._raze() if move.loot == 0 else self._win_token()
        if move.action in (Action.BRIBE, Action.HIRE):
            self._sounds.append((0, Sound.COIN))
        self._board.show(still, falling)

    def _piece(self, mesh: Mesh) -> NodePath:
        """A loose piece, whose place is given from the middle of the acting hero's quarter."""
        return mesh.node(self._places.fit_node(self.root.attach_new_node(""), self._before.here))

    def _carry(self, node: NodePath, start: Vec3, end: Vec3, share: float, hop_mm: float) -> None:
        node.set_pos(self.root, arc(start, end, share, hop_mm))

    def _march(self, count: int, start: Vec3, hop_mm: float = 26) -> None:
        stack, end = self._piece(figures.goblin_stack(count)), self._places.quarter(self._move.to)
        self._motions.append(
            lambda time_s: self._carry(
                stack, self.let_go_at or start, end, time_s / CARRY_S, hop_mm
            )
        )
        self._sounds.append((CARRY_S, Sound.TICK))

    def _fight(self, still: State) -> None:
        fight = brawl.Brawl(
            self._board, self.root, still, self._move, self._chance, has_tumbled=self._has_tumbled
        )
        if fight.tumble:
            self._fall = _Fall(fight.tumble, brawl.BLOW_S, brawl.SLOWNESS, 0.9)
        self._motions.append(fight.show)
        self._sounds += fight.sounds
        del still.goblins[still.here]

    def _draw(self, token: NodePath, time_s: float) -> None:
        """Brings the token from the bag to where it is let go."""
        if time_s < DRAW_S:
            mouth = self.let_go_at or BAG_AT + Vec3(0, 0, treasure.BAG_HEIGHT_MM)
            self._carry(token, mouth, Vec3(token.get_pos(self.root)), time_s / DRAW_S, 40)

    def _win_token(self) -> None:
        before = self._before
        fall = self._fall = _Fall(drop_token(self._chance), DRAW_S, 1, 1.5)
        token = self._piece(treasure.token(self._move.loot))
        pile = mat_at(before.turn, before.players) + Vec3(
            *treasure.coin_place(before.worth[before.turn])
        )

        def drop(time_s: float) -> None:
            put(token, fall.tumble.poses_at(fall.tumble_time_s(min(time_s, DRAW_S + DROP_S)))[0])
            token.set_pos(token.get_pos() + Vec3(*DROP_SPOT_MM, 0))
            self._draw(token, time_s)
            share = (time_s - DRAW_S - DROP_S) / TIDY_S
            self._carry(token, Vec3(token.get_pos(self.root)), pile, share, 45)

        self._motions.append(drop)
        self._board.labels.prize = (
            f"+{self._move.loot}",
            self._places.quarter(self.quarter, (0, 30), 55),
        )
        self._sounds.append((self.duration_s, Sound.COIN))

    def _raze(self) -> None:
        district = self._board.city_view.districts[self.quarter]
        fall = self._fall = _Fall(district.quake, DRAW_S, SLOWNESS, 0.7)
        standing, stain = self._piece(district.standing), decal(self._piece(scorch()), 1)
        ground = self._piece(doused(district.ground))
        blocks = [self._piece(mesh) for mesh in district.loose_meshes]
        token = self._piece(treasure.token(0))
        cloud = Slots(lacquered(no_shadow(self._piece(merge([]))), 0))

        def topple(time_s: float) -> None:
            poses = fall.tumble.poses_at(fall.tumble_time_s(time_s))
            for node, pose in zip([*blocks, token], poses, strict=True):
                put(node, pose)
            sootiness = share_of(time_s - DRAW_S, self.duration_s - DRAW_S) ** 2
            shade = 1 - (1 - SOOT_SHADE) * sootiness
            ground.set_color_scale(shade, shade, shade, 1)
            stain.set_alpha_scale(sootiness)
            standing.show() if time_s <= DRAW_S else standing.hide()
            for node in (ground, *blocks):
                node.hide() if time_s <= DRAW_S else node.show()
            billowed = share_of(time_s - DRAW_S, DUST_S) % 1
            cloud.fill("dust", billowed, lambda: dust(billowed, DUST).node())
            self._draw(token, time_s)

        self._motions.append(topple)

    def _take_hoard(self) -> None:
        before, places = self._before, self._places
        fall = self._fall = _Fall(spill_coins(self._chance), DRAW_S, SLOWNESS, 1.9)
        chest, hero = self._piece(treasure.hoard()), self._board.heroes[before.turn]
        coins = [self._piece(treasure.spilt_coin()) for _ in fall.tumble.poses_at(0)]
        # Its worth goes to the taker. The chest stays for the winner, who may be somebody else.
        mat, had = mat_at(before.turn, before.players), before.worth[before.turn]
        loot = [
            (treasure.token(1).node(self.root), mat + Vec3(*treasure.coin_place(had + number)))
            for number in range(HOARD)
        ]
        flies_s = self.duration_s - HOARD_FLIGHT_S

        def snatch(time_s: float) -> None:
            lifted, flown = (
                share_of(time_s - DRAW_S, 0.25),
                share_of(time_s - flies_s, HOARD_FLIGHT_S),
            )
            lift = Vec3(0, 0, HOARD_LIFT_MM * places.scale * smooth(lifted))
            chest.set_pos(self.root, places.hoard() + lift * (1 - smooth(flown)))
            chest.set_h(360 * smooth(share_of(time_s - DRAW_S, flies_s - DRAW_S)))
            for number, (token, pile) in enumerate(loot):
                share = share_of(flown - number / (3 * HOARD), 2 / 3)
                self._carry(token, places.hoard() + lift, pile, share, 100)
                token.show() if share else token.hide()
            joy = abs(math.sin(3 * math.pi * share_of(time_s - DRAW_S, flies_s - DRAW_S)))
            hero.set_z(hero.get_z() + 9 * places.scale * joy)
            poses = fall.tumble.poses_at(fall.tumble_time_s(time_s))
            for coin, pose in zip(coins, poses, strict=True):
                put(coin, pose)
                coin.set_scale(max(1 - flown, 0.01) if time_s > DRAW_S else 0.01)

        self._motions.append(snatch)
        self._board.labels.prize = f"+{HOARD}", places.quarter(self.quarter, (-42, 22), 55)
        self._sounds += [(DRAW_S, Sound.REWARD), (self.duration_s, Sound.COIN)]
