"""A challenge that is being made. Its plan is saved with its table, and can be undone."""

from dataclasses import replace
from enum import StrEnum

from match.challenge_plan import Goal, Plan, Ring, Use, marked, place_of
from match.challenges.challenge import Challenge
from match.challenges.judging import Poses, Stakes
from match.challenges.making import USUALLY_HANDED, first_plan, to_be_won, what_it_lacks
from match.history import History
from match.toybox.shelf import OpenTable
from physics.pieces.layout import layout_of
from rules.events import Piece


class Mark(StrEnum):
    TARGET = "target"
    KEEP = "keep"


class Draft:
    def __init__(self, table: OpenTable) -> None:
        """A table that has only been knocked down is put back."""
        self.table = table
        table.close()
        if table.box.knockdowns.is_ruined:
            table.box.put_back()
        plan = table.table.plan
        is_editable = plan and plan.goal in USUALLY_HANDED and not plan.seats
        self.plan = self._kept = plan if plan and is_editable else first_plan(self.poses)
        self.history = History[Plan]()
        self._judged: tuple[Plan, Poses, Stakes] | None = None

    @property
    def poses(self) -> Poses:
        return self.table.box.poses

    @property
    def stakes(self) -> Stakes:
        if not self._judged or self._judged[:2] != (self.plan, self.poses):
            self._judged = (self.plan, dict(self.poses), Stakes(self.plan, dict(self.poses)))
        return self._judged[2]

    @property
    def marks(self) -> list[Mark]:
        """Those that its goal has a use for."""
        if self.plan.goal is Goal.BELL:
            return [Mark.TARGET]
        return list(Mark) if self.plan.goal.has_targets else [Mark.KEEP]

    @property
    def rings(self) -> dict[str, Ring]:
        """Those that it has a use for."""
        plan = self.plan
        rings = (
            ("ring", plan.ring, plan.goal.has_ring),
            ("flick_from", plan.flick_from, plan.has_shots),
            ("build_in", plan.build_in, plan.hands_out(Use.SET) and plan.goal is not Goal.BELL),
        )
        return {name: ring for name, ring, is_used in rings if is_used}

    @property
    def lack(self) -> str | None:
        return what_it_lacks(self.plan, self.poses)

    def marked(self, mark: Mark) -> list[Piece]:
        return self.stakes.keep if mark is Mark.KEEP else self.stakes.targets

    def with_mark(self, piece: Piece, mark: Mark | None) -> Plan:
        targets, keep = (
            tuple(
                place_of(self.poses[each]) for each in marked(places, self.poses) if each != piece
            )
            + (place_of(self.poses[piece]),) * (mark is own)
            for places, own in ((self.plan.targets, Mark.TARGET), (self.plan.keep, Mark.KEEP))
        )
        return replace(self.plan, targets=targets, keep=keep)

    def with_ring(self, name: str, ring: Ring) -> Plan:
        plan = self.plan
        rings = {"ring": plan.ring, "flick_from": plan.flick_from, "build_in": plan.build_in}
        goal, flick_from, build_in = (rings | {name: ring}).values()
        return replace(plan, ring=goal, flick_from=flick_from, build_in=build_in)

    def try_out(self, plan: Plan) -> None:
        """In the middle of a drag. `change` or `cancel` must follow."""
        self.plan = plan

    def cancel(self) -> None:
        self.plan = self._kept

    def change(self, plan: Plan) -> None:
        if plan != self._kept:
            self.history.add(self._kept)
            self._keep(plan)

    def undo(self) -> None:
        self._keep(self.history.undo(self._kept))

    def redo(self) -> None:
        self._keep(self.history.redo(self._kept))

    def save(self) -> None:
        self.table.close()
        self.table.replan(self._kept)

    def to_be_won(self) -> Challenge:
        return to_be_won(layout_of(self.poses), self.plan)

    def _keep(self, plan: Plan) -> None:
        self.plan = self._kept = plan
        self.save()
