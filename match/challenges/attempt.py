"""One try at a challenge."""

import math
from random import Random

from match.challenge_plan import Foul, Goal, Handed, Ring, Use
from match.challenges.challenge import Challenge, Score, Step
from match.challenges.fouls import foul
from match.challenges.goals import PLAYER, reading
from match.challenges.judging import Evidence, Stakes, down_among
from match.challenges.pull import SteppedPull
from match.challenges.seats import opening_position, seated_table
from match.setup import SWAY_STRENGTH, Seat, new_seed
from match.table.session import WEAKEST_FLICK
from match.toybox.box import ToyBox
from match.toybox.player import ToyPlayer
from match.toybox.snapshot import Snapshot
from match.toybox.survey import Stance, within_the_rim
from match.toybox.throw import Throw
from physics.hands.aim import Aim, StripAim
from physics.hands.grip import Grip
from physics.hands.hand import ARRIVED_MM, Hand
from physics.hands.sway import Sway
from physics.implosion.hand import StackHand
from physics.pieces.plane import Point
from physics.seats.table import Position, SeatedTable
from physics.world import Pose, Vector
from rules.errors import IllegalMoveError, translatable
from rules.events import Piece

# A piece in hand that moves another by this much has pushed it.
_PUSHED_MM = 4.0
_TRAIL_PITCH_MM = 14.0


class RingThrow(Throw):
    """A piece that was handed out, to be flicked or thrown from anywhere in a ring."""

    def __init__(self, box: ToyBox, offer: Handed, ring: Ring, sway: Sway) -> None:
        self.ring, self._survey = ring, box.survey
        piece = next(box.unused(offer.piece, offer.colour))
        super().__init__(piece, Pose(*ring.centre, 0), sway, can_fly=offer.use is Use.THROW)

    def move_to(self, point: Point) -> None:
        self.spot = within_the_rim(self.piece.kind, self.ring.nearest(point))
        self._lies = self._survey.landing(Stance(self.piece.kind), self.spot)


class Attempt:
    """The best reading so far counts, so a star that has been earned is never taken away.

    What is on `offer` is already in the `aim`, or at a seat in the `hand`. Otherwise a move begins
    with `lower` or `take_hold`. Each ends with `let_go`.
    """

    def __init__(self, challenge: Challenge, player: Seat, seed: int | None = None) -> None:
        self.challenge = challenge
        self._opening = Snapshot(challenge.poses, is_untried=not challenge.plan.seats)
        self.stakes = Stakes(challenge.plan, self._opening.poses)
        self.seated = opening_position(challenge) if challenge.plan.seats else None
        self.box = ToyBox()
        self.hands = ToyPlayer(self.box)
        self.start_again(player, seed)

    def start_again(self, player: Seat, seed: int | None = None) -> None:
        """The table is as it was, but the sway is new, so that it can't be learnt by heart."""
        self.player, self.seed = player, new_seed() if seed is None else seed
        self._chance, seated = Random(self.seed), self.seated
        self.box.start_over(seated_table(seated, seated) if seated else self._opening.set_up())
        self.box.latest_collapse = None
        self.aim: Aim | None = None
        self.steps: list[Step] = []
        self.foul: Foul | None = None
        self.pieces_used = self._pulled = self._judged_steps = 0
        # After each move that had a reading, by how many steps had been made.
        self.scores: dict[int, Score] = {}
        # Where each flicked piece came to rest, if it was then cleared away.
        self.stops: list[Point] = []
        # The way that the latest move's flicked piece went, and whether it met anything.
        self.trail: list[Vector] = []
        self.has_hit = False
        # The table before each of the latest pieces that were set down, and harmed nothing.
        self._way_back: list[dict[Piece, Pose]] = []
        self._set_down: list[Piece] = []
        self._shot: list[Piece] = []
        self._sway = Sway(0, 0, self._chance)
        self._pull: SteppedPull | None = None
        self._is_prepared = False
        self._hand_over(is_busy=self._opening.is_untried)

    @property
    def stars(self) -> int:
        return self.challenge.stars_for(self.scores.values())

    @property
    def best(self) -> float | None:
        better = min if self.challenge.plan.goal.less_is_better else max
        return better((score.reading for score in self.scores.values()), default=None)

    @property
    def pieces_left(self) -> int:
        return len(self.challenge.plan.handed) - self.pieces_used

    @property
    def has_begun(self) -> bool:
        return bool(self.steps or self.foul or (self.is_busy and self.box.is_handling))

    @property
    def is_over(self) -> bool:
        goal, best = self.challenge.plan.goal, self.best
        is_flat = goal is Goal.TOPPLE and best == len(self.stakes.targets)
        is_final = is_flat or (goal is Goal.SHAVE and best is not None) or bool(self.foul)
        has_all = 0 < self.stars == len(self.challenge.stars)
        return not self.is_busy and (is_final or has_all or not self.pieces_left)

    @property
    def offer(self) -> Handed | None:
        if self.is_busy or self.is_over:
            return None
        return self.challenge.plan.handed[self.pieces_used]

    @property
    def position(self) -> Position | None:
        """Of a table with seats, before this move."""
        return self.box.table.start if isinstance(self.box.table, SeatedTable) else None

    @property
    def hand(self) -> Hand | None:
        return self.hands.hand

    @property
    def grip(self) -> Grip | None:
        return self.hands.grip

    @property
    def has_lost_a_piece(self) -> bool:
        """Of those that the player set down on a stack."""
        return any(piece not in self.box.poses for piece in self._set_down)

    @property
    def can_take_back(self) -> bool:
        """Nothing has been tried on it yet, so that gives nothing away."""
        return bool(self._way_back and self.offer)

    def take_back_the_last(self) -> None:
        assert self.can_take_back
        self.scores.pop(len(self.steps), None)
        self.steps.pop()
        self._set_down.pop()
        self.aim, self.pieces_used = None, self.pieces_used - 1
        self.box.start_over(Snapshot(self._way_back.pop()).set_up())
        self._hand_over()

    def lower(self, stance: Stance, over: Point) -> None:
        assert self.offer and self.offer.use is Use.SET and stance.kind is self.offer.piece
        point = self.challenge.plan.build_in.nearest(over)
        self.hands.lower(stance, self.offer.colour, point, self._new_sway())
        self.is_busy = True

    def take_hold(self, piece: Piece) -> None:
        """Raises an IllegalMoveError."""
        assert self.offer and self.offer.use is Use.PULL
        if not self.can_pull(piece):
            raise IllegalMoveError(translatable("Pull a piece from under the others."))
        self.hands.take_hold(piece)
        assert self.hands.grip
        self._pull, self.is_busy = SteppedPull(self.hands.grip, self._new_sway()), True
        self.trail = []

    def can_pull(self, piece: Piece) -> bool:
        return not (piece in (*self.stakes.keep, *self.stakes.targets) or self.box.can_lift(piece))

    def steer(self, point: Point) -> None:
        """Where the piece in hand should be, or the middle of the one that is being pulled."""
        if self.hand:
            self.hand.steer(point if self.seated else self.challenge.plan.build_in.nearest(point))
        elif self._pull:
            self._pull.wanted = point

    def let_go(self) -> bool:
        """False if it was only a slip, and nothing is lost."""
        aim, hand = self.aim, self.hand
        if self._pull:
            self._pull.is_letting_go = True
        elif hand and hand.can_let_go:
            self.hands.let_go()
            self._note_set_down(hand)
        elif hand and not self.seated:
            self.hands.open_hand()
        elif aim and aim.power >= WEAKEST_FLICK and self.hands.flick(aim):
            self.steps.append(Step(*aim.spot, 0, aim.heading_deg % 360, 0, aim.power, aim.target))
            self._shot.append(aim.piece)
            self.trail = [aim.shot.pose[:3]]
            self.aim, self.is_busy = None, True
        else:
            self.cancel()
        return self.is_busy

    def cancel(self) -> None:
        """What has been pulled stays as far out as it is."""
        if self.aim:
            self.aim.power = 0.0
        elif self._pull:
            self.let_go()
        elif self.hand and self.seated:
            self.hand.lowering = False
        elif not self.hands.is_opening:
            self.hands.cancel()

    def prepare_tick(self) -> None:
        """Steers the hand. `tick` does this, unless it has been done."""
        hands, hand, self._is_prepared = self.hands, self.hand, True
        if self._pull and hands.grip and not self._pull.tick():
            hands.release_grip()
        if hand and not self.seated:
            # It rides over what is in the way, while it is carried any distance.
            is_near = math.dist(hand.pose[:2], hand.target) < ARRIVED_MM + 3 * hand.sway.usual_mm
            hand.lowering = is_near

    def tick(self) -> None:
        if not self._is_prepared:
            self.prepare_tick()
        box, hands, hand, self._is_prepared = self.box, self.hands, self.hand, False
        if self.aim:
            self.aim.tick()
        if not (self.is_busy or hand):
            return
        box.tick()
        flying = box.poses.get(self._shot[-1]) if self.trail and not hand else None
        if flying and math.dist(flying[:3], self.trail[-1]) > _TRAIL_PITCH_MM:
            self.trail.append(flying[:3])
        if hand and not self.hand:
            self._note_set_down(hand)
        elif hand and hand.has_knocked_stack:
            self._has_pushed = True
            hands.let_go()
            self._note_set_down(hand)
        elif hand and not self.seated and self._has_anything_moved():
            self._has_pushed = True
            self.cancel()
        if hands.lifted:
            hands.put_away()
        if self.is_busy and box.is_settled and box.is_calm:
            self._judge_move()

    def finish_move(self) -> None:
        while self.is_busy:
            self.tick()

    def _hand_over(self, *, is_busy: bool = False) -> None:
        box, table = self.box, self.box.table
        self._before, self._judged_steps = dict(box.poses), len(self.steps)
        self.is_busy, self._has_pushed = is_busy, False
        if not (offer := self.offer):
            return
        if isinstance(table, SeatedTable):
            piece = next(p for p in box.unused(offer.piece, PLAYER) if p not in self._known)
            sway = self._new_sway(table.start.top_pose(PLAYER).z)
            if offer.use is Use.SET:
                self.hands.hold(StackHand(table, piece, sway))
            else:
                self.aim = StripAim(table.start.place(PLAYER), piece, sway)
        elif offer.use.is_a_shot:
            ring = self.challenge.plan.flick_from
            self.aim = RingThrow(box, offer, ring, self._new_sway())
            last = next((step for step in reversed(self.steps) if step.power), ring)
            self.aim.move_to((last.x, last.y))

    @property
    def _known(self) -> list[Piece]:
        """A new piece mustn't be taken for one that has been cleared away."""
        return [*self.stakes.opening, *self._set_down, *self._shot]

    def _new_sway(self, stack_mm: float = 0.0) -> Sway:
        """Each grip has a swing of its own, but a tired hand stays tired."""
        strained_s = self._sway.strained_s
        self._sway = Sway(SWAY_STRENGTH[self.player.hand], stack_mm, self._chance)
        self._sway.strained_s = strained_s
        return self._sway

    def _note_set_down(self, hand: Hand) -> None:
        self.steps.append(Step(*hand.target, yaw=hand.yaw_deg % 360, way_up=hand.way_up))
        self._set_down.append(hand.piece)
        self.is_busy, self.trail, table = True, [], self.box.table
        if isinstance(table, SeatedTable) and self._has_pushed:
            table.let_go(withdrawn=hand.piece)
        elif isinstance(table, SeatedTable):
            table.let_go(offered=[hand.piece])

    def _has_anything_moved(self) -> bool:
        poses = self.box.poses
        return any(
            piece not in poses or math.dist(pose[:3], poses[piece][:3]) > _PUSHED_MM
            for piece, pose in self._before.items()
        )

    def _judge_move(self) -> None:
        table, poses, pull, self._pull = self.box.table, self.box.poses, self._pull, None
        if pull:
            self.steps.append(pull.step)
        if self._opening.is_untried:
            self._opening = Snapshot(dict(poses))
            self.box.start_over(self._opening.set_up())
        elif len(self.steps) == self._judged_steps:
            self.foul = Foul.HAND_KNOCKS if self._has_pushed or self._has_anything_moved() else None
        # To try a piece, and leave it, costs nothing.
        elif pull and not down_among(self._before, self._before, poses):
            self.foul = foul(self._evidence())
        else:
            self._pulled += bool(
                pull and (pull.piece not in poses or self.box.can_lift(pull.piece))
            )
            self.pieces_used, self._sway.strained_s = self.pieces_used + 1, 0.0
            self.foul, stars = foul(evidence := self._evidence()), self.stars
            if not self.foul and (value := reading(evidence)) is not None:
                self.scores[len(self.steps)] = Score(value, self.pieces_used)
            self.has_hit = bool(evidence.touched)
            is_harmless = not (pull or self.trail or self.seated or evidence.fell)
            is_free = is_harmless and stars == self.stars
            self._way_back = [*self._way_back, self._before] if is_free else []
        if self.seated and isinstance(table, SeatedTable):
            self.stops += [pose[:2] for pose in self._cleared_missile().values()]
            self.box.start_over(seated_table(table.position, self.seated))
        self._hand_over()

    def _cleared_missile(self) -> dict[Piece, Pose]:
        lying = ((piece, self.box.table.cleared.get(piece)) for piece in self._shot[-1:])
        return {piece: pose for piece, pose in lying if pose and pose.z > 0}

    def _evidence(self) -> Evidence:
        table, poses = self.box.table, {**self.box.poses, **self._cleared_missile()}
        is_shot = bool(self.steps[-1].power)
        touches = table.touched_by[self._shot[-1]] if is_shot else []
        before = self._before
        return Evidence(
            self.stakes,
            poses,
            [piece for piece in self._set_down if piece in poses],
            self._shot,
            self._pulled,
            table.fallen if isinstance(table, SeatedTable) else down_among(before, before, poses),
            [touch.piece for touch in touches],
            self._has_pushed,
        )
