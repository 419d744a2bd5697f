"""One player's preparing. People and bots alike do all that they do through it."""

import math
from random import Random
from typing import NamedTuple

from match.party.aims import MarkedAim
from match.party.round import FIRST_MISSILE, STANCES, Round
from match.setup import SWAY_STRENGTH, Steadiness
from match.toybox.survey import Stance
from physics.engine.motion import Moving
from physics.engine.stepping import TICK_S, TICKS_A_SECOND
from physics.hands.sway import Sway
from physics.party.hand import PartyHand
from physics.pieces.plane import Point
from physics.table.table import Table
from rules.events import Kind, Piece

# The clock: so long for each piece, and for an aim; and longer for a young hand.
_PIECE_S, _SPARE_S, _AIM_S, _YOUNG_SHARE = 8.0, 6.0, 15.0, 1.4
_BETWEEN_PIECES_TICKS = TICKS_A_SECOND // 3
_PASSING_TICKS = 3 * TICKS_A_SECOND // 2
# A press this soon after a piece has come was meant for the one before.
_TOO_SOON_TICKS = TICKS_A_SECOND // 3
# A hand that can't get its piece right down, as on to something that rolls, then lets it drop.
_LONGEST_OPENING_TICKS = TICKS_A_SECOND
# With the stick right over. It starts slowly, so that a tap of a key is a small step.
_STICK_MM_S, _SPEEDING_UP_S = (30.0, 130.0), 0.5


class Hanging(NamedTuple):
    """The last piece, which is held still until everybody is ready."""

    piece: Piece
    stance: Stance
    over: Point


class Player:
    """It builds if it has no `volley`. Nothing is in its hand until it is `called`."""

    def __init__(
        self,
        table: Table,
        round_: Round,
        seat: int,
        steadiness: Steadiness,
        volley: int | None,
        chance: Random,
    ) -> None:
        self.seat, self.volley = seat, volley
        self.hand: PartyHand | None = None
        self.aim: MarkedAim | None = None
        # Once it is ready, it has one of these.
        self.hanging: Hanging | None = None
        self.shot: Moving | None = None
        # The one in hand is the first. An imp has no number.
        handed = enumerate(round_.handed, 1) if volley is None else ()
        self.left = [Piece(kind, seat, n * (kind is not Kind.IMP)) for n, kind in handed]
        self.is_tipped = False
        seconds = _SPARE_S + _PIECE_S * len(self.left) if self.left else _AIM_S
        self.seconds_left = self.seconds = seconds * (_YOUNG_SHARE if steadiness.is_young else 1)
        self.go_left = 0
        self._table, self._round, self._chance = table, round_, chance
        self._strength, self._strained_s = SWAY_STRENGTH[steadiness], 0.0
        self._waiting_ticks, self._pushed_s = 0, 0.0
        self._opening_ticks: int | None = None

    @property
    def is_ready(self) -> bool:
        return bool(self.hanging or self.shot)

    @property
    def is_acting(self) -> bool:
        """It is their go, and they have something to do."""
        return bool(self.go_left) and self._waiting_ticks <= _BETWEEN_PIECES_TICKS

    @property
    def can_tip(self) -> bool:
        return bool(self.hand and self._round.stances(self.hand.piece.kind)[1:])

    @property
    def point(self) -> Point:
        """Where the piece is asked to be, or the mark of the aim."""
        return self.hand.target if self.hand else self.aim.mark if self.aim else (0.0, 0.0)

    def call(self, *, is_passed: bool = False) -> None:
        """Their go begins; after a moment, if a controller `is_passed` to them."""
        self.go_left, self._waiting_ticks = self._round.pieces_a_go, _PASSING_TICKS * is_passed
        if not is_passed:
            self._take_up()

    def steer(self, point: Point) -> None:
        if self.is_ready or self._opening_ticks is not None or not math.isfinite(sum(point)):
            return
        if self.hand:
            self.hand.steer(point)
            self._turn(self.hand)
        elif self.aim:
            self.aim.move_mark(point)

    def push_stick(self, right: float, up: float, seconds: float) -> None:
        """Each is from -1 to 1. In a yard with no depth, up stands the piece on end."""
        self._pushed_s = self._pushed_s + seconds if math.hypot(right, up) > 0.9 else 0.0
        if self.hand and not self.hand.yard.half_depth_mm and abs(up) > max(2 * abs(right), 0.7):
            self.tip(up > 0)
        elif right or up:
            (slow, fast), (x, y) = _STICK_MM_S, self.point
            step_mm = seconds * (slow + (fast - slow) * min(self._pushed_s / _SPEEDING_UP_S, 1))
            self.steer((x + right * step_mm, y + up * step_mm))

    def tip(self, on_end: bool | None = None) -> None:
        if self.hand and self.can_tip and not self.hand.lowering:
            self.is_tipped = not self.is_tipped if on_end is None else on_end
            self._turn(self.hand)
            self.hand.steer(self.hand.target)

    def lower(self) -> bool:
        """Or pulls back. Says whether it may begin."""
        if self.aim and not self.shot and self.aim.ticks >= _TOO_SOON_TICKS:
            self.aim.power = self.aim.needed_power
            return True
        if self.hand and self.hand.ticks >= _TOO_SOON_TICKS:
            self.hand.lowering = True
        return bool(self.hand and self.hand.lowering)

    def lift(self) -> None:
        """Nothing is let go."""
        if self.hand:
            self.hand.lowering, self._opening_ticks = False, None
        elif self.aim and not self.shot:
            self.aim.power = 0.0

    def let_go(self) -> None:
        """A piece that isn't yet down is let go when it is."""
        if self.hand and self.hand.can_let_go:
            self._set_down(self.hand)
        elif self.hand and self._opening_ticks is None:
            self.hand.lowering, self._opening_ticks = True, 0
        elif self.aim and self.aim.power and not self.shot:
            self._fix_aim(self.aim)

    def change_mind(self) -> None:
        """The clock goes on from where it was, and the hand is as tired as it was."""
        if self.is_ready and self.seconds_left > 0:
            self.left = [self.hanging.piece] if self.hanging else []
            self.hanging = self.shot = None
            self.call()

    def tick(self) -> None:
        """After the table's."""
        if not self.go_left:
            return
        self._waiting_ticks -= 1
        if not (self.hand or self.aim):
            if self._waiting_ticks <= 0:
                self._take_up()
            return
        self.seconds_left -= TICK_S
        if self.aim:
            self.aim.tick()
        if self.seconds_left <= 0:
            self._run_out_of_time()
        elif self.hand and self._opening_ticks is not None:
            self._opening_ticks += 1
            if self.hand.can_let_go or self._opening_ticks > _LONGEST_OPENING_TICKS:
                self._set_down(self.hand)

    def _take_up(self) -> None:
        round_, sway = self._round, Sway(self._strength, 0, self._chance)
        sway.strained_s, self.is_tipped = self._strained_s, False
        if self.volley is not None:
            piece = Piece(round_.missiles[self.volley], self.seat, FIRST_MISSILE + self.volley)
            mark, self.aim = self.aim and self.aim.mark, round_.aim(piece, self.volley, sway)
            self.aim.move_mark(mark or self.aim.mark)
            return
        piece = self.left[0]
        stance, over = round_.stances(piece.kind)[0], round_.start_for(piece, self._table.poses)
        turn = stance.yaw_deg, stance.way_up
        self.hand = PartyHand(self._table, piece, sway, round_.yard(self.seat), over, turn)

    def _turn(self, hand: PartyHand) -> None:
        stance = self._round.stances(hand.piece.kind)[self.is_tipped]
        turn_deg = self._round.turn_deg(hand.piece, hand.target, self._table.poses)
        hand.yaw_deg, hand.way_up = stance.yaw_deg + turn_deg, stance.way_up

    def _set_down(self, hand: PartyHand) -> None:
        self.hand = self._opening_ticks = None
        self.left.pop(0)
        if self.left:
            hand.let_go()
            self.go_left, self._waiting_ticks = self.go_left - 1, _BETWEEN_PIECES_TICKS
            self._strained_s = 0.0
            return
        stance = Stance(hand.piece.kind, hand.yaw_deg, hand.way_up)
        self.hanging = Hanging(hand.piece, stance, hand.pose[:2])
        self.go_left, self._strained_s = 0, hand.sway.strained_s
        hand.withdraw()

    def _fix_aim(self, aim: MarkedAim) -> None:
        """From now on it is drawn just as it will go."""
        self.shot, self.go_left, self._strained_s = aim.shot, 0, aim.sway.strained_s
        aim.heading_deg, aim.sway.strength = aim.swayed_heading_deg, 0.0

    def _run_out_of_time(self) -> None:
        """The last piece goes where the hand is, and those before it are lost."""
        if aim := self.aim:
            aim.power = aim.needed_power
            self._fix_aim(aim)
        elif hand := self.hand:
            last, self.left = self.left[-1], self.left[:1]
            self._set_down(hand)
            if last.kind is Kind.IMP and self.hanging:
                self.hanging = Hanging(last, STANCES[Kind.IMP][0], self.hanging.over)
