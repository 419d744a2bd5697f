"""The toy box's table, with its past. Any number of players work at it, and it needs no window."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from typing import NamedTuple, Protocol

from match.history import MOST_UNDOS, History
from match.layouts import with_room_for
from match.toybox.aftermath import Aftermath, Collapse, is_knocked
from match.toybox.knockdowns import Knockdowns, Restoration
from match.toybox.snapshot import Snapshot
from match.toybox.survey import SAME_LEVEL_MM, Survey
from physics.engine.motion import Moving
from physics.pieces.geometry import footprint, top_mm
from physics.pieces.hinged import has_run, waiting_for_go
from physics.pieces.layout import MOST_PIECES, Placed
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece

# A neighbour that only touches a piece's side doesn't stop it from being lifted.
_LIFTED_SHARE = 0.95


class Moment(NamedTuple):
    table: Snapshot
    knockdowns: Knockdowns


@dataclass(frozen=True)
class OwnStep:
    """What one player's step would take to undo by itself, with the others' work left alone."""

    # Where its pieces were set down, and where they had lain. Neither is known of a blow.
    set_down: Mapping[Piece, Pose]
    taken: Mapping[Piece, Pose]
    is_a_blow: bool
    # How long the history was, once it was done.
    number: int


@dataclass(eq=False)
class Deed:
    """One thing that a player does, and what comes of it. It is one step to undo."""

    player: "Player | None"
    before: Moment
    # Somebody else has been at work meanwhile, so the table can't simply go back.
    is_shared: bool = False
    # The piece that is being lowered, and where those that were picked up had lain.
    in_hand: Piece | None = None
    taken: dict[Piece, Pose] = field(default_factory=dict)
    # Its new pieces, as they were let go.
    fresh: dict[Piece, Pose] = field(default_factory=dict)
    has_knocked: bool = False
    is_struck: bool = False


class Player(Protocol):
    """What the box needs of each `ToyPlayer`."""

    # What they are in the middle of.
    deed: Deed | None
    # Whose hand it is. A hand may leave, and another come for the same person.
    owner: object

    def note_tick(self) -> None: ...
    def finish_setting(self) -> None: ...
    def cancel(self) -> None: ...
    def empty_hands(self) -> None: ...


class ToyBox:
    def __init__(self, table: Snapshot | None = None, knockdowns: Knockdowns | None = None) -> None:
        self.table = (table or Snapshot({})).set_up()
        self.knockdowns = knockdowns or Knockdowns()
        self.players: list[Player] = []
        self.aftermath: Aftermath | None = None
        self.latest_collapse: Collapse | None = None
        # Counts all that was done. Was any of it more than knocking down, and any piece new?
        self.changes = 0
        self.was_built_on = self.was_added_to = False
        self._history = History[Moment]()
        self._steps_done = self._shared_until = 0
        # By owner, the latest last.
        self.own_steps: dict[object, deque[OwnStep]] = defaultdict(lambda: deque(maxlen=MOST_UNDOS))
        # Where each piece was when it was last at rest.
        self._resting = dict(self.table.poses)
        # Whatever falls is put down to this one.
        self._cause = Deed(None, self._moment())
        self._survey = Survey({})

    @property
    def poses(self) -> Mapping[Piece, Pose]:
        return self.table.poses

    @property
    def is_handling(self) -> bool:
        return bool(self._open_deeds)

    @property
    def is_settled(self) -> bool:
        return self.table.is_at_rest and not self.is_handling and self.knockdowns.are_still

    @property
    def is_calm(self) -> bool:
        """There is no more to see, though a heap may still be creeping."""
        return not (self.aftermath or self.is_handling)

    @property
    def survey(self) -> Survey:
        """Of all but the pieces that are being lowered."""
        poses = dict(self.poses)
        for piece in self._in_hands:
            del poses[piece]
        if poses != self._survey.poses:
            self._survey = Survey(poses)
        return self._survey

    def note_resting(self) -> dict[Piece, Pose]:
        """Gives each piece where it was last seen to lie still, if it has been."""
        table, taken = self.table, [p for deed in self._open_deeds for p in deed.taken]
        away = {p: self._resting[p] for p in (*table.awake, *taken) if p in self._resting}
        self._resting = {p: pose for p, pose in table.poses.items() if p not in table.awake} | away
        return self._resting

    def room_for(self, player: object) -> int:
        """For how many more pieces. What others have picked up may yet come back."""
        taken = sum(len(deed.taken) for deed in self._open_deeds if deed.player is not player)
        own = sum(bool(deed.in_hand) for deed in self._open_deeds if deed.player is player)
        return MOST_PIECES - len(self.poses) - taken + own

    def can_lift(self, piece: Piece) -> bool:
        """Whether it could come straight up."""
        pose = self.poses[piece]
        outline = [
            (pose.x + (x - pose.x) * _LIFTED_SHARE, pose.y + (y - pose.y) * _LIFTED_SHARE)
            for x, y in footprint(piece.kind, pose)
        ]
        floor_mm = self.table.floor_under(outline, [piece, *self._in_hands])
        return floor_mm < top_mm(piece.kind, pose) + SAME_LEVEL_MM

    def unused(self, kind: Kind, colour: int) -> Iterator[Piece]:
        pieces = (Piece(kind, colour, number) for number in count(1))
        used = self.poses.keys() | self.table.cleared.keys()
        return (p for p in pieces if p not in used and not self.knockdowns.knows(p))

    def names_for(self, layout: Iterable[Placed]) -> list[Piece]:
        unused = cache(self.unused)
        return [next(unused(each.piece, each.colour)) for each in layout]

    def rename(self, names: Mapping[Piece, Piece]) -> None:
        self._end_aftermath()
        self.table.rename(names)

    def tick(self) -> None:
        was_moving = not self.table.is_at_rest
        self.table.tick()
        if aftermath := self.aftermath:
            aftermath.note_tick()
            cause = self._cause
            if self._is_a_blow(cause) and not (cause.is_struck or cause in self._open_deeds):
                self._strike(cause)
            if (self.table.is_at_rest or aftermath.is_calm) and not self.is_handling:
                self._end_aftermath()
                self.knockdowns = replace(self.knockdowns, is_falling=False)
        if self.table.is_at_rest and not self.is_handling and (was_moving or not self.is_settled):
            self.knockdowns = self.knockdowns.at_rest(self.table.open_line)
            self.changes += bool(self.changes)
        for player in self.players:
            player.note_tick()

    def run_to_rest(self) -> None:
        self._finish_setting()
        while not (self.table.is_at_rest and (self.is_handling or self.is_settled)):
            self.tick()

    # A deed begins, may be watched, and is then either done or given up.

    def begin(self, player: Player | None) -> Deed:
        others = self._open_deeds
        self.note_resting()
        for deed in others:
            deed.is_shared = True
        if not others:
            self._end_aftermath()
        follows_another = self._cause.player not in (player, None) and not self.table.is_at_rest
        return Deed(player, self._moment(), bool(others) or follows_another)

    def watch(
        self, deed: Deed, own: set[Piece], shot: Moving | None = None, *, is_a_run: bool = False
    ) -> None:
        """`own` are the pieces that the player moves."""
        self._end_aftermath()
        self._cause, self.aftermath = deed, Aftermath(self.table, own, shot, is_a_run=is_a_run)

    def note_built(self, deed: Deed, set_down: Collection[Piece] = ()) -> None:
        self.was_built_on, self.was_added_to = True, self.was_added_to or bool(deed.fresh)
        self.knockdowns = self.knockdowns.built(set_down, deed.taken, self.poses)
        self.note_done(deed, is_a_blow=self._is_a_blow(deed), set_down=set_down)

    def note_done(self, deed: Deed, *, is_a_blow: bool, set_down: Collection[Piece] = ()) -> None:
        if is_a_blow:
            self._strike(deed)
        self._add_to_history(deed.before)
        if deed.player:
            poses = {piece: self.poses[piece] for piece in set_down if piece in self.poses}
            step = OwnStep(poses, dict(deed.taken), is_a_blow, self._steps_done)
            self.own_steps[deed.player.owner].append(step)
        self.changes += 1
        for other in self._open_deeds:
            other.before = self._moment()

    def give_up(self, deed: Deed) -> None:
        """All is as it was before it. If others have been at work, only its own pieces go back."""
        if not deed.is_shared:
            self._restore(deed.before)
            return
        for piece, pose in with_room_for(deed.taken, self.poses).items():
            self.table.launch(Moving(piece, pose))
        self.watch(deed, set(deed.taken))

    # Going back.

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo or self.is_handling

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    @property
    def can_put_back(self) -> bool:
        return bool(self.knockdowns.all) or any(map(self._is_a_blow, self._open_deeds))

    @property
    def can_wind_up(self) -> bool:
        """Whether Put back would ready a machine that has run."""
        latest = self.knockdowns.all[-1:]
        return has_run(self.poses) and any(waiting_for_go(each.stood.poses) for each in latest)

    def cancel(self) -> None:
        """For everybody."""
        for player in self.players:
            player.cancel()

    def is_latest(self, step: OwnStep) -> bool:
        """Whether nobody else has done anything since."""
        later = (each for steps in self.own_steps.values() for each in steps)
        return (
            all(each.number <= step.number for each in later) and step.number > self._shared_until
        )

    def note_undone_alone(self) -> None:
        """The history now holds that undoing, so a whole undo would only bring it back."""
        self._shared_until = self._steps_done

    def undo(self) -> None:
        self._finish_setting()
        if self.is_handling:
            self.cancel()
        elif self._history.can_undo:
            self._restore(self._history.undo(self._moment()))
            self._steps_done -= 1
            for steps in self.own_steps.values():
                if steps and steps[-1].number > self._steps_done:
                    steps.pop()

    def redo(self) -> None:
        self.cancel()
        if self.can_redo:
            self._restore(self._history.redo(self._moment()))
            self._steps_done += 1

    def put_back(self) -> Restoration | None:
        """What the latest blows felled stands again. Doing it again goes back to the ones before.

        If anything that was built since is in the way, nothing is done: this gives the most that
        could be, which `restore` then does.
        """
        self._finish_setting()
        was_pulled_down = any(self._is_a_blow(d) and not d.is_shared for d in self._open_deeds)
        self.cancel()
        self._end_aftermath()
        if self.knockdowns.all and not was_pulled_down:
            restoration = self.knockdowns.all[-1].restored(self.table)
            if restoration.clashing:
                return restoration
            self.restore(restoration)
        return None

    def restore(self, restoration: Restoration) -> None:
        self._add_to_history(self._moment())
        self._restore(Moment(restoration.table, Knockdowns(self.knockdowns.all[:-1])))

    def start_over(self, table: Table) -> None:
        """With no past."""
        self._set_out(table, Knockdowns())
        self._history = History()
        self.own_steps.clear()

    @property
    def _open_deeds(self) -> list[Deed]:
        return [player.deed for player in self.players if player.deed]

    @property
    def _in_hands(self) -> list[Piece]:
        return [deed.in_hand for deed in self._open_deeds if deed.in_hand]

    def _add_to_history(self, before: Moment) -> None:
        self._history.add(before)
        self._steps_done += 1

    def _finish_setting(self) -> None:
        for player in self.players:
            player.finish_setting()

    def _is_a_blow(self, deed: Deed) -> bool:
        """Whether it has knocked other pieces down."""
        is_knocking = deed is self._cause and self.aftermath and self.aftermath.knocked
        return bool(deed.has_knocked or is_knocking) and not deed.before.knockdowns.is_falling

    def _strike(self, deed: Deed) -> None:
        self.knockdowns, deed.is_struck = deed.before.knockdowns.struck(deed.before.table), True

    def _moment(self) -> Moment:
        """As it would be if every hand gave up now."""
        in_hands, table = self._in_hands, self.table
        poses = {piece: pose for piece, pose in table.poses.items() if piece not in in_hands}
        for deed in self._open_deeds:
            poses |= with_room_for(deed.taken, poses)
        moving = tuple(each for each in table.in_motion() if each.piece not in in_hands)
        is_untried = any(deed.taken for deed in self._open_deeds)
        return Moment(Snapshot(poses, moving, is_untried), self.knockdowns)

    def _end_aftermath(self) -> None:
        aftermath, cause, self.aftermath = self.aftermath, self._cause, None
        if not aftermath:
            return
        cause.has_knocked |= bool(aftermath.knocked)
        self.latest_collapse = aftermath.collapse() or self.latest_collapse
        # New pieces that knocked others over, and stand, are still the player's work.
        standing = [p for p, pose in cause.fresh.items() if not is_knocked(pose, self.poses.get(p))]
        if standing and cause.is_struck:
            self.knockdowns = self.knockdowns.built(standing, {}, self.poses)

    def _restore(self, moment: Moment) -> None:
        self._set_out(moment.table.set_up(), moment.knockdowns)
        if moment.table.moving:
            self.watch(self.begin(None), set())

    def _set_out(self, table: Table, knockdowns: Knockdowns) -> None:
        self._end_aftermath()
        self.table.hands.clear()
        self.table, self.knockdowns, self._resting = table, knockdowns, dict(table.poses)
        for player in self.players:
            player.empty_hands()
        self.changes += 1
