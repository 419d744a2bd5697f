"""One try at a machine that lacks some parts."""

import math

from match.challenge_plan import Goal, Handed
from match.challenges.attempt import Attempt
from match.challenges.challenge import Challenge, Score, Step
from match.layouts import overlapping
from match.setup import Seat
from match.toybox.groups import whole_toy
from match.toybox.snapshot import Snapshot
from physics.pieces.geometry import bottom_mm
from physics.pieces.hinged import has_run
from physics.pieces.layout import layout_of, poses_of, rounded
from physics.world import Pose
from rules.errors import IllegalMoveError, translatable
from rules.events import Kind, Piece

# A part that moves the machine's own pieces this far has set it off.
_STIRRED_MM = 4.0


class MachineAttempt(Attempt):
    """Parts go on and come off in any order. Only a bell that rings after Go counts."""

    def __init__(self, challenge: Challenge, player: Seat, seed: int | None = None) -> None:
        # By its place among the handed: the pieces that each part is.
        self.parts: dict[int, list[Piece]] = {}
        self._built: tuple[Snapshot, dict[int, list[Piece]], list[Step]] | None = None
        super().__init__(challenge, player, seed)

    def start_again(self, player: Seat, seed: int | None = None) -> None:
        """The parts stay where they were put."""
        super().start_again(player, seed)
        self.has_gone = self.was_set_off = False
        if self._built:
            self._go_back()

    def take_all_back(self) -> None:
        self._built, self.parts = None, {}
        self.start_again(self.player)

    @property
    def bells(self) -> list[Piece]:
        return [piece for piece in self.stakes.opening if piece.kind is Kind.BELL]

    @property
    def is_over(self) -> bool:
        return self.has_gone and not self.is_busy

    @property
    def offer(self) -> Handed | None:
        return None

    def add(self, part: int, pose: Pose) -> None:
        """Raises an IllegalMoveError."""
        self._get_ready()
        handed, pose = self.challenge.plan.handed, rounded(pose)
        if part in self.parts or part >= len(handed):
            raise IllegalMoveError(translatable("That part is on the table already."))
        toy = whole_toy(handed[part].piece, handed[part].colour, pose)
        every = poses_of((*toy, *layout_of(self.box.poses)))
        own = list(every)[: len(toy)]
        is_sunk = any(bottom_mm(each.piece, each.pose) < -1 for each in toy)
        if is_sunk or any(piece in own for pair in overlapping(every) for piece in pair):
            raise IllegalMoveError(translatable("There is no room for it there."))
        self.parts[part] = self.hands.set_down(toy)
        self.steps.append(Step(*pose[:3], part=part, turn=pose[3:]))
        self.is_busy = True

    def take_back(self, part: int) -> None:
        self._get_ready()
        if pieces := self.parts.pop(part, None):
            for piece in pieces:
                self.box.table.take_away(piece)
            self.steps = [step for step in self.steps if step.part != part]
            self.is_busy = True

    def go(self) -> None:
        """Raises an IllegalMoveError if nothing is waiting for it."""
        self._get_ready()
        self.hands.go()
        self.has_gone = self.is_busy = True

    def tick(self) -> None:
        box = self.box
        if not self.is_busy:
            return
        box.tick()
        if self.has_gone and (rung := len(box.table.rung.intersection(self.bells))):
            self.scores[len(self.steps)] = Score(rung, self.pieces_used)
        if box.is_settled and box.is_calm:
            self.is_busy = False
            if not self.has_gone:
                self._keep_or_go_back()

    def _get_ready(self) -> None:
        """Whoever is quicker than the pieces needn't wait for them."""
        if self.has_gone:
            self.start_again(self.player)
        self.finish_move()

    def _keep_or_go_back(self) -> None:
        poses, opening = self.box.poses, self._opening.poses
        if self._opening.is_untried:
            self._opening = Snapshot(opening := dict(poses))
        pieces = (*opening, *(piece for part in self.parts.values() for piece in part))
        self.was_set_off = (
            any(piece not in poses for piece in pieces)
            or any(math.dist(at[:3], poses[p][:3]) > _STIRRED_MM for p, at in opening.items())
            or has_run(poses) > has_run(opening)
        )
        if not self.was_set_off:
            self._built = (Snapshot(dict(poses)), dict(self.parts), list(self.steps))
        self._go_back()

    def _go_back(self) -> None:
        table, parts, steps = self._built or (self._opening, {}, [])
        self.box.start_over(table.set_up())
        self.parts, self.steps, self.pieces_used = dict(parts), list(steps), len(parts)


def attempt_at(challenge: Challenge, player: Seat, seed: int | None = None) -> Attempt:
    kind = MachineAttempt if challenge.plan.goal is Goal.BELL else Attempt
    return kind(challenge, player, seed)
