"""The round of hand and table that games, lessons and challenges share."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import ClassVar, NamedTuple

from match.base import Sitting
from match.setup import SWAY_STRENGTH, Setup, Steadiness, new_seed
from match.table.clip import Recorder
from match.table.moves import Act, Move, Release, finished_move, start_table
from physics.engine.motion import Moving
from physics.hands.aim import StripAim
from physics.hands.hand import Hand
from physics.hands.sway import Sway
from physics.seats.piles import furniture
from physics.seats.table import Judge, Phase, Position, SeatedTable
from physics.world import Block, Pose
from rules.events import Piece, Stacks
from rules.stacks import worth_of

# A pull shorter than this is a slip of the finger.
WEAKEST_FLICK = 0.05


class Stage(Enum):
    # A player has yet to say which piece they will play.
    CHOOSING = auto()
    HOLDING = auto()
    AIMING = auto()
    MOVING = auto()
    OVER = auto()


@dataclass(frozen=True)
class Offer:
    """The piece that a seat is handed, and what letting go of it will do."""

    seat: int
    piece: Piece
    act: Act


@dataclass(frozen=True)
class Stock:
    """What lies about the table, out of play."""

    piles: Stacks
    deck: int = 0
    discard: tuple[Piece, ...] = ()


@dataclass(frozen=True)
class Played:
    """A move, with the table as it was before it: all that is needed to show it again."""

    move: Move
    before: Position
    stock: Stock
    hanging: Mapping[Piece, Pose]

    @property
    def first_poses(self) -> dict[Piece, Pose]:
        hand = self.move.hand
        return {**self.before.poses, **self.hanging, hand.piece: hand.played.pose}

    @property
    def losses(self) -> list[float]:
        """What fell from each seat's stack is worth, the piece that was tried included."""
        poses, columns = self.before.poses, self.before.columns
        fell = [p for p in self.move.fell if p not in poses or p in columns[p.owner]]
        return [
            worth_of([p for p in fell if p.owner == seat]) for seat in range(len(self.move.stacks))
        ]


class TableKit(NamedTuple):
    """What a game brings to a table with seats."""

    judge: Judge
    new_hand: Callable[[SeatedTable, Piece, Sway], Hand]


class TableSession(Sitting):
    """People, bots and tests all play through `hand`, `aim`, `let_go` and `tick`."""

    table_kit: ClassVar[TableKit]
    # Each hand-over makes a new table, and each release a new recorder.
    table: SeatedTable
    _recorder: Recorder

    def __init__(self, setup: Setup, position: Position, screens: Sequence[int]) -> None:
        super().__init__(setup)
        self.position = position
        self.screens = tuple(screens)
        self.offer: Offer | None = None
        self.hand: Hand | None = None
        self.aim: StripAim | None = None
        self.release: Release | None = None
        self.latest: Played | None = None
        # How long each seat's hand has been strained since it last played a piece.
        self._strained_s = [0.0] * len(self.screens)
        self._announced_strain = self.strained_s
        # Added to the seed of people's sway. None until the first piece is handed over.
        self._sway_salt: str | None = None

    @property
    @abstractmethod
    def stock(self) -> Stock: ...

    @abstractmethod
    def _next_offer(self) -> Offer | None: ...

    @abstractmethod
    def _accept(self, move: Move) -> None:
        """Takes a finished move into the game, and moves `position` on."""

    @property
    def hanging(self) -> Mapping[Piece, Pose]:
        """Cubes that are committed, and wait in the air to be let go together."""
        return {}

    @property
    def furniture(self) -> list[Block]:
        """What a flick can't pass through, though it is out of play."""
        stock, played = self.stock, self.offer.piece if self.offer else None
        piles = [sum(cube != played for cube in pile) for pile in stock.piles]
        return furniture(piles, stock.deck, len(stock.discard))

    @property
    def sway(self) -> Sway | None:
        """That of the piece on offer."""
        held = self.hand or self.aim
        return held.sway if held else None

    @property
    def strained_s(self) -> tuple[float, ...]:
        """By seat. Only playing a piece rests a hand."""
        strained_s = list(self._strained_s)
        if self.sway and self.offer:
            strained_s[self.offer.seat] = self.sway.strained_s
        return tuple(strained_s)

    def note_strain(self) -> None:
        """Has the strain saved, if it has grown. It grows in every tick, too often to announce."""
        if self.strained_s != self._announced_strain:
            self._announce_change()

    def _announce_change(self) -> None:
        self._announced_strain = self.strained_s
        super()._announce_change()

    def rivals_of(self, seat: int) -> list[int]:
        return [each for each in range(len(self.screens)) if each not in self.team_of(seat)]

    def targets_of(self, seat: int) -> list[int]:
        """The rivals who are worth a flick."""
        return self.rivals_of(seat)

    def score_to_beat(self, seat: int) -> float:
        """What that seat's own stack must pass, for it or its team to lead."""
        best = max(map(self.team_score, self.rivals_of(seat)), default=0)
        return max(best - self.team_score(seat) + self.scores[seat], 0)

    def change_hand(self, seat: int, hand: Steadiness) -> None:
        """It takes effect at once. A tired hand stays as tired."""
        seats = list(self.setup.seats)
        seats[seat] = replace(seats[seat], hand=hand)
        self.setup = replace(self.setup, seats=tuple(seats))
        if self.sway and seat == self.actor:
            self.sway.strength = self.sway_strength(seat)
        self._announce_change()

    def sway_strength(self, seat: int) -> float:
        return SWAY_STRENGTH[self.setup.seats[seat].hand]

    def is_spare(self, piece: Piece) -> bool:
        """Whether it is a plain cube, lent from outside the game to a player who has run out."""
        return False

    def _opened_at(self, hand: Hand) -> Pose:
        return hand.pose

    def _dropped_by(self, release: Release) -> Sequence[Moving]:
        return ()

    @property
    def stage(self) -> Stage:
        if self.release:
            return Stage.MOVING
        if self.hand or self.aim:
            return Stage.HOLDING if self.hand else Stage.AIMING
        return Stage.OVER if self.actor is None else Stage.CHOOSING

    @property
    def actor(self) -> int | None:
        return self.offer.seat if self.offer else None

    @property
    def poses(self) -> dict[Piece, Pose]:
        """Every piece in play, as it is this tick. What fell lies there until the move is over."""
        played = self.release.played if self.release else self.aim and self.aim.shot
        in_hand = {played.piece: played.pose} if played else {}
        return {**self.hanging, **in_hand, **self.table.poses, **self.table.cleared}

    def tick(self) -> Move | None:
        """Advances the table's clock by one tick. Returns the move that this finished, if any."""
        if self.release and self.offer:
            return self._tick_moving(self.offer.seat, self.release)
        if self.hand:
            self.table.tick()
            if self.hand.has_knocked_stack:
                self._release(Act.KNOCK, Moving(self.hand.piece, self.hand.pose))
        elif self.aim:
            self.aim.tick()
        return None

    def let_go(self) -> bool:
        """Opens the hand, or flicks. False if it was only a slip, and nothing is lost."""
        if self.hand and self.offer:
            self.hand.lowering = False
            if self.hand.can_let_go:
                # The hand stops before it opens, so nothing can be thrown.
                self._release(self.offer.act, Moving(self.hand.piece, self._opened_at(self.hand)))
                return True
        elif self.aim:
            if self.aim.power >= WEAKEST_FLICK:
                self._release(Act.FLICK, self.aim.shot)
                return True
            self.aim.power = 0.0
        return False

    def losses_lying(self) -> list[float]:
        """As `Played.losses`, while the fallen lie waiting to be cleared. More may yet fall."""
        table = self.table
        if not table.lying:
            return []
        return [worth_of([p for p in column if p in table.lying]) for column in table.columns]

    def skip_wait(self) -> None:
        """What has fallen lies there for a moment, to be seen. This clears it at once."""
        if self.table.phase is Phase.LYING:
            self.table.clear_fallen()

    def finish_move(self) -> Move | None:
        """Runs the move in progress to its result, through the same physics."""
        move = None
        while self.release and not move:
            move = self.tick()
        return move

    def _rest_hands(self, strained_s: Sequence[float] = ()) -> None:
        """Empties them, for a new try or a resumed game. A hand-over must follow."""
        self.hand = self.aim = None
        self._strained_s = list(strained_s or [0.0] * len(self.screens))
        self._announced_strain = self.strained_s

    def _hand_over(self) -> None:
        """Out of the round of play, as after an undo. The seed's sway may have been seen by now."""
        self._sway_salt = "" if self._sway_salt is None else f" {new_seed()}"
        self._strained_s = list(self.strained_s)
        self._offer_next()

    def _offer_next(self) -> None:
        self.offer = offer = self._next_offer()
        self.hand = self.aim = self.release = None
        self._lay_table()
        if offer is None:
            return
        top = self.position.poses[self.position.columns[offer.seat][-1]]
        place = self.position.place(offer.seat)
        # A bot learns nothing by heart, so its games stay the same for a seed.
        salt = "" if self.is_bot(offer.seat) else self._sway_salt
        chance = Random(f"sway {self.setup.seed} {self.move_count}{salt}")
        sway = Sway(self.sway_strength(offer.seat), top.z, chance, place.yaw_deg)
        sway.strained_s = self._strained_s[offer.seat]
        if offer.act is Act.FLICK:
            self.aim = StripAim(place, offer.piece, sway)
        else:
            self.hand = self.table_kit.new_hand(self.table, offer.piece, sway)

    def _lay_table(self) -> None:
        if hasattr(self, "table"):
            # A table and its hands refer to each other, and would keep its engine for long.
            self.table.hands.clear()
        self.table = SeatedTable(self.position, self.table_kit.judge, self.furniture)

    def _release(self, act: Act, played: Moving) -> None:
        table = self.table
        in_motion = {moving.piece: moving for moving in table.in_motion()}
        disturbed = tuple(
            in_motion.get(piece) or Moving(piece, table.poses[piece])
            for piece, pose in self.position.poses.items()
            if table.poses[piece] != pose
        )
        self._begin(Release(act, played, disturbed))
        self._announce_change()

    def _begin(self, release: Release) -> None:
        """The table starts afresh from the release, so that a resumed move ends the same way."""
        self.hand = self.aim = None
        if self.offer:
            self._strained_s[self.offer.seat] = 0.0
        self.release = release
        self._lay_table()
        start_table(self.table, release, self._dropped_by(release))
        self._recorder = Recorder(self.table)

    def _tick_moving(self, seat: int, release: Release) -> Move | None:
        table = self.table
        table.tick()
        self._recorder.note_tick()
        if table.phase is not Phase.SETTLED:
            return None
        eventful = table.fallen or release.act is Act.FLICK
        move = finished_move(seat, release, table, self._recorder.finish() if eventful else None)
        impacts = table.take_impacts()
        self.latest = Played(move, self.position, self.stock, self.hanging)
        self._accept(move)
        self._offer_next()
        self.table.impacts = impacts
        self._announce_change()
        return move
