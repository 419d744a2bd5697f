"""A party: which round is next, the rounds so far, and their part of a saved game."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import Annotated, Self

from msgspec import Meta, Struct, structs

from match.base import Match
from match.challenges.attempt import Attempt
from match.challenges.shelf import Listed, shipped_in_order
from match.files import convert, naming
from match.files.complaints import Warnings
from match.party.challenges import fitting, shot_of
from match.party.moves import RoundMove
from match.party.pace import CHOOSING_S, Pace
from match.party.play import Play
from match.party.round import Round
from match.party.rounds.castles import Castles
from match.party.rounds.curling import Curling
from match.party.rounds.domino_dash import DominoDash
from match.party.rounds.long_reach import LongReach
from match.party.rounds.together import Together
from match.party.rounds.towers import Earthquake, SkyHigh
from match.party.story import tell
from match.setup import Setup, new_seed
from match.story import Story
from rules.errors import BadFileError, IllegalMoveError, SetupError, translatable
from rules.party.state import CHOICES, Result, State
from rules.party.terms import ALL_CHALLENGES, MOST_ROUNDS, RoundKind, Terms

ROUNDS: dict[RoundKind, type[Round]] = {
    each.kind: each
    for each in (SkyHigh, Earthquake, LongReach, Castles, Curling, DominoDash, Together)
}


class _Saved(Struct):
    moves: Annotated[list[RoundMove], Meta(max_length=MOST_ROUNDS)]
    terms: Terms = Terms()
    pending: RoundMove | None = None


class PartyMatch(Match):
    """A move is a whole round. It is chosen, and then played by `new_play` or by challenge goes."""

    can_undo = can_redo = False

    def __init__(self, setup: Setup, terms: Terms) -> None:
        terms.check()
        super().__init__(setup)
        self.state = State(len(setup.seats), terms)
        self.moves: list[RoundMove] = []
        # The round that has been chosen.
        self.pending: RoundMove | None = None
        # The seats at each controller.
        self.sharing: Sequence[Sequence[int]] = [[seat] for seat in range(len(setup.seats))]
        self.own_challenges: Sequence[Listed] = ()
        self.pace = Pace(len(setup.seats))

    @classmethod
    def begin(cls, setup: Setup, map_name: str | None, options: Mapping[str, object]) -> Self:
        rounds = convert(options.get("rounds", ()), tuple[RoundKind, ...], "--round")
        if options.get("all_challenges") and rounds:
            raise SetupError("--round can't be used with the house rule all_challenges")
        usual = ALL_CHALLENGES if options.get("all_challenges") else Terms()
        return cls(setup, Terms(len(rounds), rounds) if rounds else usual)

    @classmethod
    def restore(cls, setup: Setup, document: Mapping[str, object]) -> Self:
        warnings: Warnings = []
        saved = convert(document, _Saved, warnings=warnings)
        with naming("terms"):
            match = cls(setup, saved.terms)
        match.warnings = warnings
        for number, move in enumerate(saved.moves, 1):
            with naming(BadFileError(translatable("move {number}"), number=number)):
                move.check(len(setup.seats))
                match._record(move)
        if pending := saved.pending:
            with naming(BadFileError(translatable("the move in progress"))):
                pending.check(len(setup.seats))
                match.state.check_next(pending.round)
                if len(pending.marks) >= (len(setup.seats) if pending.challenge else 1):
                    raise BadFileError(translatable("it has too many marks"))
            match.pending = pending
        return match

    def saved_keys(self) -> dict[str, object]:
        return {"terms": self.state.terms, "pending": self.pending, "moves": tuple(self.moves)}

    def summary(self) -> dict[str, object]:
        rounds = [
            {"round": str(move.round), "marks": list(move.marks), "points": self.state.points(n)}
            for n, move in enumerate(self.moves)
        ]
        return {
            "phase": "over" if self.is_over else "play",
            "scores": list(self.scores),
            "winners": list(self.winners),
            "rounds": rounds,
        }

    def rematch(self, setup: Setup) -> Self:
        return type(self)(setup, self.state.terms)

    def story(self) -> Story:
        return tell(self.state)

    def statistics(self) -> dict[str, float]:
        pace, scores = self.pace, self.state.scores_after(min(len(self.moves), 3))
        leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
        has_leader = len(leaders) == 1 and len(self.moves) > 3
        return {
            "seconds": round(pace.seconds, 1),
            "acting_seconds": round(pace.acting_seconds, 1),
            "player_seconds": round(pace.seconds * self.state.seats, 1),
            "longest_wait_seconds": round(pace.longest_wait_s, 1),
            "leaders_after_three": has_leader,
            "leaders_who_won": has_leader * (leaders[0] in self.winners) / len(self.winners or [0]),
        }

    def check_invariants(self) -> None:
        super().check_invariants()
        for move in self.moves:
            move.check(self.state.seats)

    @property
    def house_rules(self) -> Collection[str]:
        return ["all_challenges"] * (self.state.terms == ALL_CHALLENGES)

    @property
    def move_count(self) -> int:
        return len(self.moves)

    @property
    def movers(self) -> Sequence[int | None]:
        """Everybody plays in each round."""
        return [*range(self.state.seats)] * len(self.moves)

    @property
    def scores(self) -> Sequence[float]:
        return self.state.scores

    @property
    def winners(self) -> Sequence[int]:
        return self.state.winners

    @property
    def actor(self) -> int | None:
        """Whoever is last chooses the next round. At a challenge, it is whoever's go it is."""
        if self.pending:
            seat = (self._first_to_go + len(self.pending.marks)) % self.state.seats
            return seat if self.pending.challenge else None
        return self._ranking[-1] if self.offered[1:] else None

    def objection_to_undo(self, moves: int = 1) -> str | None:
        return translatable("This game is played without undo")

    def undo(self) -> None:
        raise IllegalMoveError(translatable("This game is played without undo"))

    def redo(self) -> None:
        raise IllegalMoveError(translatable("There is no move to play again"))

    # The round of a move.

    @property
    def offered(self) -> list[RoundMove]:
        """The first round is drawn by lot, unless it is a challenge."""
        chance, possible = self._chance("offer"), self.state.possible_rounds
        if possible == [RoundKind.CHALLENGE]:
            return self._challenges(chance, CHOICES)
        if not (self.moves or self.state.terms.rounds):
            possible.remove(RoundKind.CHALLENGE)
        kinds = chance.sample(possible, min(len(possible), CHOICES if self.moves else 1))
        return [
            self._challenges(chance, 1)[0] if kind is RoundKind.CHALLENGE else RoundMove(kind)
            for kind in kinds
        ]

    def choose(self, place: int) -> None:
        offered, chooser = self.offered, self.actor
        if chooser is not None:
            self.pace.spend(CHOOSING_S, [chooser])
        self.pending = offered[place]
        self._announce_change()

    def new_round(self, kind: RoundKind, sharers: int) -> Round:
        return ROUNDS[kind](self.state.seats, self._chance("round"), sharers)

    def new_play(self) -> Play:
        """People's sway is new each time, so that it can't be learnt by opening the save again."""
        assert self.pending
        seats = self.setup.seats
        round_ = self.new_round(self.pending.round, max(map(len, self.sharing)))
        salt = "" if all(seat.bot for seat in seats) else new_seed()
        hands = [seat.hand for seat in seats]
        return Play(round_, hands, self.sharing, self._ranking, self._chance(f"sway {salt}"))

    def finish_round(self, play: Play) -> None:
        kind, sharers = play.round.kind, play.round.sharers
        self._record(RoundMove(kind, tuple(play.marks), tuple(play.shots), sharers=sharers))
        self._announce_change()

    @property
    def shelf(self) -> dict[str, Listed]:
        return fitting([*shipped_in_order(), *self.own_challenges], self.state.seats)

    def forget_a_lost_challenge(self) -> None:
        """One of the family's own may have been deleted. Another round is then chosen."""
        if (
            self.pending
            and self.pending.round not in ROUNDS
            and self.pending.challenge not in self.shelf
        ):
            self.pending = None

    def finish_go(self, attempt: Attempt) -> None:
        """At a challenge."""
        assert self.pending
        marks, shots = (*self.pending.marks, attempt.stars), (*self.pending.shots, shot_of(attempt))
        self.pending = structs.replace(self.pending, marks=marks, shots=shots)
        if len(marks) == self.state.seats:
            self._record(structs.replace(self.pending, marks=tuple(self._by_seat(marks).values())))
        self._announce_change()

    @property
    def stars(self) -> dict[int, float]:
        """By seat, of those who have had their go at the latest challenge."""
        if self.pending:
            return self._by_seat(self.pending.marks)
        return dict(enumerate(self.moves[-1].marks))

    @property
    def _first_to_go(self) -> int:
        return self.setup.first_seat + len(self.moves)

    def _by_seat(self, marks: Sequence[float]) -> dict[int, float]:
        """From the order in which the players went."""
        goes = enumerate(marks, self._first_to_go)
        return dict(sorted((go % self.state.seats, mark) for go, mark in goes))

    def _record(self, move: RoundMove) -> None:
        self.state, self.pending = self.state.after(Result(move.round, move.marks)), None
        self.moves.append(move)

    def _challenges(self, chance: Random, count: int) -> list[RoundMove]:
        """They get harder as the party goes on. The family's own may come at any time."""
        played, shelf = {move.challenge for move in self.moves}, self.shelf
        keys = [key for key in shelf if key not in played] or list(shelf)
        own, shipped = [k for k in keys if shelf[k].path], [k for k in keys if not shelf[k].path]
        first = len(shipped) * len(self.moves) // (2 * self.state.terms.length)
        keys = [*shipped[first : first + max(len(shipped) // 2, count)], *own]
        chosen = chance.sample(keys, min(count, len(keys)))
        return [RoundMove(RoundKind.CHALLENGE, challenge=key) for key in chosen]

    @property
    def _ranking(self) -> list[int]:
        return self.state.ranking(self._chance("lots"))

    def _chance(self, purpose: str) -> Random:
        return Random(f"{purpose} {self.setup.seed} {len(self.moves)}")
