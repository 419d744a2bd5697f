"""One round on the table: everybody prepares at once, and then all let go together."""

from collections import deque
from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from match.party.player import Player
from match.party.round import Poses, Round
from match.setup import Steadiness
from match.table.clip import Clip, Recorder
from match.table.moves import rounded_poses
from physics.engine.motion import Moving
from physics.engine.stepping import TICK_S
from physics.pieces.geometry import top_within_mm
from physics.pieces.layout import MOST_PIECES
from physics.table.table import Table
from physics.world import Pose
from rules.events import Piece

_HANGING_MM = 0.5
# Once all are ready, there is this long for second thoughts; and this long for a tower to settle.
_LEAST_READY_S, _MOST_READY_S = 0.7, 2.5
_CALM_MM_S, _CALM_S, _LONGEST_RELEASE_S = 12.0, 0.8, 12.0
_TICKS_BETWEEN_SWEEPS = 30


class Step(Enum):
    PREPARING = auto()
    RELEASED = auto()
    OVER = auto()


class Shot(Struct, frozen=True, omit_defaults=True):
    """One release, to be seen again."""

    poses: Annotated[tuple[tuple[Piece, Pose], ...], Meta(max_length=MOST_PIECES + 20)]
    motion: Clip | None = None


class Play:
    def __init__(
        self,
        round_: Round,
        hands: Sequence[Steadiness],
        sharing: Sequence[Sequence[int]],
        ranking: Sequence[int],
        chance: Random,
    ) -> None:
        """`sharing` has the seats at each controller, and `ranking` the leader first."""
        self.round, self.table = round_, Table(round_.layout(), round_.furniture)
        self.shots: list[Shot] = []
        self.marks: list[float] = []
        # As it was at the latest release, and the pieces that were thrown in that.
        self.first_poses: Poses = dict(self.table.poses)
        self.thrown: list[Moving] = []
        # Where each piece lay that has been taken away.
        self.lost: list[Pose] = []
        self._hands, self._ranking, self._chance = hands, ranking, chance
        self._sharing = sharing
        self._volleys = iter([*[None] * bool(round_.handed), *range(len(round_.missiles))])
        self._prepare(next(self._volleys))

    @property
    def released_s(self) -> float:
        return (self.table.ticks - self._released_at) * TICK_S

    @property
    def is_last_release(self) -> bool:
        return len(self.shots) + 1 == bool(self.round.handed) + len(self.round.missiles)

    @property
    def standing_poses(self) -> dict[Piece, Pose]:
        """Of all that is in no hand."""
        table = self.table
        return {piece: pose for piece, pose in table.poses.items() if piece not in table.hands}

    @property
    def waiting_poses(self) -> dict[Piece, Pose]:
        """Of the pieces that aren't on the table until the release."""
        poses: dict[Piece, Pose] = {}
        for player in self.players if self.step is Step.PREPARING else ():
            if player.hanging:
                piece, stance, over = player.hanging
                outline = stance.outline(over)
                tops_mm = (top_within_mm(p.kind, at, outline) for p, at in poses.items())
                floor_mm = max([self.table.floor_under(outline, self.table.hands), *tops_mm])
                poses[piece] = stance.pose(over, floor_mm + _HANGING_MM)
            elif player.aim:
                poses[player.aim.piece] = player.aim.shot.pose
        return poses

    def player_at(self, seats: Sequence[int]) -> Player:
        """Of those who share a controller, whoever has it."""
        return self.players[next(q for q in self._queues if seats[0] in q)[0]]

    def share(self, sharing: Sequence[Sequence[int]]) -> None:
        """Somebody has changed controllers. Whoever is in the middle of a go finishes it."""
        self._sharing, order = sharing, self._order
        self._queues = [
            deque(sorted(seats, key=lambda n: (not self.players[n].go_left, order.index(n))))
            for seats in sharing
        ]

    def tick(self) -> bool:
        """False if that ended a step."""
        table, step = self.table, self.step
        if step is Step.OVER:
            return False
        table.tick()
        if table.ticks % _TICKS_BETWEEN_SWEEPS == 0:
            self._sweep()
        self._tick_preparing() if step is Step.PREPARING else self._tick_released()
        return self.step is step

    def close(self) -> None:
        # A table and its hands refer to each other, and would keep its engine for long.
        self.table.hands.clear()

    def _prepare(self, volley: int | None) -> None:
        round_, self.step, self._ready_s = self.round, Step.PREPARING, 0.0
        self.players = [
            Player(self.table, round_, seat, hand, volley, Random(self._chance.getrandbits(64)))
            for seat, hand in enumerate(self._hands)
        ]
        # Otherwise the order never changes, since that would double somebody's wait.
        self._order = list(self._ranking if round_.leader_aims_first else range(round_.seats))
        self.share(self._sharing)
        for queue in self._queues:
            self.players[queue[0]].call(is_passed=len(queue) > 1)

    def _tick_preparing(self) -> None:
        players = self.players
        for player in players:
            player.tick()
        for queue in self._queues:
            if not any(players[seat].go_left for seat in queue):
                self._pass_on(queue)
        is_ready = all(player.is_ready for player in players)
        self._ready_s = self._ready_s + TICK_S if is_ready else 0.0
        if self._ready_s > (_LEAST_READY_S if self.table.is_at_rest else _MOST_READY_S):
            self._release()

    def _pass_on(self, queue: deque[int]) -> None:
        if not all(self.players[seat].is_ready for seat in queue):
            queue.rotate(-1)
            while self.players[queue[0]].is_ready:
                queue.rotate(-1)
            self.players[queue[0]].call(is_passed=len(queue) > 1)

    def _sweep(self) -> None:
        table = self.table
        for piece, pose in list(table.poses.items()):
            if piece not in table.hands and self.round.is_lost(piece, pose):
                table.take_away(piece)
                self.lost.append(pose)

    def _release(self) -> None:
        table, waiting = self.table, self.waiting_poses
        self.thrown = [player.shot for player in self.players if player.shot]
        for shot in self.thrown:
            table.flick(shot)
        if not self.thrown:
            for piece, pose in waiting.items():
                table.launch(Moving(piece, pose))
            self.round.set_off(table)
        self.first_poses, self._recorder = dict(table.poses), Recorder(table)
        self.step, self._released_at, self._quick_s = Step.RELEASED, table.ticks, 0.0

    def _tick_released(self) -> None:
        table, round_, now_s = self.table, self.round, self.released_s
        self._recorder.note_tick()
        round_.watch(table)
        if table.fastest_mm_s > _CALM_MM_S or (round_.quake and now_s < round_.quake.seconds):
            self._quick_s = now_s
        # A topple begins as slowly as you like, so only what isn't judged may end on calm.
        is_calm = now_s > self._quick_s + _CALM_S and not self.is_last_release
        if table.is_at_rest or is_calm or now_s > _LONGEST_RELEASE_S:
            self.shots.append(Shot(rounded_poses(self.first_poses), self._recorder.finish()))
            round_.note_release_over(table)
            self._sweep()
            if (volley := next(self._volleys, None)) is None:
                self.step, self.marks = Step.OVER, round_.marks(table)
            else:
                self._prepare(volley)
