"""One try at a built challenge, played with the toy box's own hand, aim and grip."""

import math
from random import Random

from match.challenges.built import MOST_POINTS, TICKS_A_POINT, BuiltChallenge, Score, Step
from match.challenges.judging import Judge, Mishap, down_among
from match.setup import Seat, new_seed
from match.table.session import SWAY_STRENGTH
from match.toybox.box import ToyBox
from match.toybox.plan import Goal, Handed, Use, place_of
from match.toybox.snapshot import Snapshot
from match.toybox.survey import Stance
from match.toybox.throw import Throw
from physics.engine.stepping import TICK_S
from physics.hands.grip import Grip
from physics.hands.hand import ARRIVED_MM
from physics.hands.sway import Sway
from physics.pieces.layout import poses_of
from physics.pieces.plane import Point
from physics.pieces.sizes import TABLE_RADIUS_MM
from rules.errors import IllegalMoveError, translatable
from rules.events import Piece

# A piece in hand that moves another by this much has pushed it.
_PUSHED_MM = 4.0


class BuiltAttempt:
    """The best reading so far counts, so a star that has been earned is never taken away."""

    def __init__(self, challenge: BuiltChallenge, player: Seat, seed: int | None = None) -> None:
        self.challenge = challenge
        self._opening = Snapshot(poses_of(challenge.layout), is_untried=True)
        self.judge = Judge(challenge.plan, self._opening.poses)
        self.box = ToyBox()
        self.start_again(player, seed)

    def start_again(self, player: Seat, seed: int | None = None) -> None:
        """The table is as it was, but the sway is new, so that it can't be learnt by heart."""
        self.player, self.seed = player, new_seed() if seed is None else seed
        self._chance = Random(self.seed)
        self.box.start_over(self._opening)
        self.aim: Throw | None = None
        self.steps: list[Step] = []
        self.foul: Mishap | None = None
        self.pieces_used = self._pulled = 0
        # After each move that had a reading, by how many steps had been made.
        self.scores: dict[int, Score] = {}
        self._set_down: list[Piece] = []
        self._shot: list[Piece] = []
        self._sway = Sway(0, 0, self._chance)
        self._before = dict(self.box.poses)
        self._judged_steps = 0
        self._pull: _Pull | None = None
        self.is_busy = self._opening.is_untried

    @property
    def stars(self) -> int:
        return self.challenge.stars_for(self.scores.values())

    @property
    def best(self) -> float | None:
        better = min if self.challenge.plan.goal is Goal.STOP else max
        return better((score.reading for score in self.scores.values()), default=None)

    @property
    def pieces_left(self) -> int:
        return len(self.challenge.plan.handed) - self.pieces_used

    @property
    def has_begun(self) -> bool:
        return bool(self.steps or self.foul or self.box.is_handling)

    @property
    def is_over(self) -> bool:
        is_flat = self.challenge.plan.goal is Goal.TOPPLE and self.best == len(self.judge.targets)
        has_all = 0 < self.stars == len(self.challenge.stars)
        return not self.is_busy and (is_flat or has_all or bool(self.foul) or not self.pieces_left)

    @property
    def offer(self) -> Handed | None:
        """What may be taken up now."""
        if self.is_busy or self.is_over:
            return None
        return self.challenge.plan.handed[self.pieces_used]

    # Each move begins with one of these three, for what is on offer.

    def lower(self, stance: Stance, over: Point) -> None:
        assert self.offer and self.offer.use is Use.SET and stance.kind is self.offer.piece
        point = self.challenge.plan.build_in.nearest(over)
        self.box.lower(stance, self.offer.colour, point, self._new_sway())
        self.is_busy = True

    def take_aim(self, spot: Point) -> Throw:
        offer, point = self.offer, self.challenge.plan.flick_from.nearest(spot)
        assert offer and offer.use.is_a_shot
        self.aim = self.box.aim_new(
            offer.piece, offer.colour, point, self._new_sway(), can_fly=offer.use is Use.THROW
        )
        return self.aim

    def take_hold(self, piece: Piece) -> None:
        """Raises an IllegalMoveError."""
        assert self.offer and self.offer.use is Use.PULL
        if not self.can_pull(piece):
            raise IllegalMoveError(translatable("Pull a piece from under the others."))
        self.box.take_hold(piece, self.box.poses[piece][:3])
        assert self.box.grip
        self._pull, self.is_busy = _Pull(self.box.grip, self._new_sway()), True

    def can_pull(self, piece: Piece) -> bool:
        return not (piece in (*self.judge.keep, *self.judge.targets) or self.box.can_lift(piece))

    def steer(self, point: Point) -> None:
        """Where the piece in hand should be, or the middle of the one that is being pulled."""
        if hand := self.box.hand:
            hand.steer(self.challenge.plan.build_in.nearest(point))
        elif self._pull:
            self._pull.wanted = point

    def let_go(self) -> bool:
        """False if it was only a slip, and nothing is lost."""
        aim, self.aim = self.aim, None
        if self._pull:
            self._pull.is_letting_go = True
        self.box.open_hand()
        if aim and self.box.flick(aim):
            self.steps.append(Step(*aim.spot, 0, aim.heading_deg % 360, 0, aim.power, aim.target))
            self._shot.append(aim.piece)
            self.is_busy = True
        return self.is_busy

    def cancel(self) -> None:
        """What has been pulled stays as far out as it is."""
        self.aim = None
        if self._pull:
            self.let_go()
        elif not self.box.is_opening:
            self.box.cancel()

    def tick(self) -> None:
        box, hand = self.box, self.box.hand
        if self.aim:
            self.aim.tick()
        if not self.is_busy:
            return
        if self._pull and box.grip and not self._pull.tick():
            box.release_grip()
        if hand:
            # It rides over what is in the way, while it is carried any distance.
            is_near = math.dist(hand.pose[:2], hand.target) < ARRIVED_MM + 3 * hand.sway.usual_mm
            hand.lowering = is_near
        box.tick()
        if hand and not box.hand:
            self.steps.append(Step(*hand.target, yaw=hand.yaw_deg % 360, way_up=hand.way_up))
            self._set_down.append(hand.piece)
        elif hand and self._has_pushed():
            self.foul = Mishap.HAND_KNOCKS
            self.cancel()
        if box.lifted:
            box.put_away()
        if box.is_settled and box.is_calm:
            self._judge_move()

    def finish_move(self) -> None:
        while self.is_busy:
            self.tick()

    def _new_sway(self) -> Sway:
        """Each grip has a swing of its own, but a tired hand stays tired."""
        strained_s = self._sway.strained_s
        self._sway = Sway(SWAY_STRENGTH[self.player.hand], 0, self._chance)
        self._sway.strained_s = strained_s
        return self._sway

    def _has_pushed(self) -> bool:
        poses = self.box.poses
        return any(
            piece not in poses or math.dist(pose[:3], poses[piece][:3]) > _PUSHED_MM
            for piece, pose in self._before.items()
        )

    def _judge_move(self) -> None:
        poses, pull, self._pull = self.box.poses, self._pull, None
        if pull:
            self.steps.append(pull.step)
        has_moved = len(self.steps) > self._judged_steps
        if self._opening.is_untried:
            self._opening = Snapshot(dict(poses))
            self.box.start_over(self._opening)
        elif not has_moved and self._has_pushed():
            self.foul = Mishap.HAND_KNOCKS
        # To try a piece, and leave it, costs nothing.
        elif has_moved and (not pull or down_among(self._before, self._before, poses)):
            self._pulled += bool(
                pull and (pull.piece not in poses or self.box.can_lift(pull.piece))
            )
            self.pieces_used += 1
            self._sway.strained_s = 0.0
            self._read_goal()
        if has_moved and self.judge.has_lost_one(poses):
            self.foul = self.foul or Mishap.KEPT_PIECE_FALLS
        self._before, self._judged_steps = dict(self.box.poses), len(self.steps)
        self.is_busy = False

    def _read_goal(self) -> None:
        poses = self.box.poses
        reading = self.judge.reading(poses, self._set_down, self._shot, self._pulled)
        if not (reading is None or self.foul or self.judge.has_lost_one(poses)):
            self.scores[len(self.steps)] = Score(reading, self.pieces_used)


class _Pull:
    """Steers a grip in steps, so that a short list of them repeats it exactly."""

    def __init__(self, grip: Grip, sway: Sway) -> None:
        self.piece, self._grip, self._sway = grip.piece, grip, sway
        self._start = grip.pose
        self.wanted: Point = grip.pose[:2]
        self.is_letting_go = False
        self._path: list[Point] = []
        self._ticks = 0

    @property
    def step(self) -> Step:
        return Step(*place_of(self._start), path=tuple(self._path))

    def tick(self) -> bool:
        """Says whether the fingers still hold on."""
        start = self._start
        if self._ticks % TICKS_A_POINT == 0:
            if self.is_letting_go or len(self._path) == MOST_POINTS:
                return False
            x, y = self.wanted[0] - start.x, self.wanted[1] - start.y
            share = TABLE_RADIUS_MM / max(math.hypot(x, y), TABLE_RADIUS_MM)
            self._path.append((round(x * share, 1), round(y * share, 1)))
        (x, y), (sway_x, sway_y) = self._path[-1], self._sway.offset_mm(self._ticks * TICK_S)
        self._grip.steer((start.x + x + sway_x, start.y + y + sway_y, start.z))
        self._ticks += 1
        return True
