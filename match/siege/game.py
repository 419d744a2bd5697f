"""A game of Imp Siege: its cards, its history, and its part of a saved game."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from random import Random
from typing import Annotated, Self

from msgspec import Meta, structs

from match.files import convert, naming
from match.files.complaints import Warnings
from match.options import read_options, switched_on
from match.setup import Setup
from match.siege.checks import check_invariants, check_standing
from match.siege.moves import Dealt, SiegeMove, act_for, events_of
from match.siege.story import count_game, tell
from match.story import Story
from match.table.checks import check_poses
from match.table.game import Moment, TableKeys, TableMatch, screens_for
from match.table.moves import Act, Move
from match.table.session import Offer, Played, Stock, TableKit
from physics.engine.motion import Moving
from physics.seats.table import Position
from physics.siege.hand import YardHand
from physics.siege.judge import TOWERS_AND_WALLS
from rules.errors import IllegalMoveError, translatable
from rules.events import Piece
from rules.siege import dealing, play
from rules.siege.cards import MOST_PIECES, Card
from rules.siege.state import USUAL_OPTIONS, SiegeOptions, State
from rules.siege.terms import MOST_ROUNDS, Terms, usual_terms

# Six players, who each take off a piece and build with three in every round.
_MOST_MOVES = 6 * MOST_ROUNDS * (MOST_PIECES + 1)


class _Saved(TableKeys):
    moves: Annotated[list[SiegeMove], Meta(max_length=_MOST_MOVES)]
    terms: Terms | None = None
    dealt: Dealt | None = None
    taken: int | None = None


def _moment(state: State, position: Position) -> Moment[State]:
    """Nothing lies about the table, or hangs over it."""
    return Moment(state, state.scores, position, Stock(((),) * state.seats))


class SiegeMatch(TableMatch[SiegeMove, State]):
    """A turn begins with `take`. Its pieces are then played as at any table."""

    table_kit = TableKit(TOWERS_AND_WALLS, YardHand)
    hand: YardHand | None

    def __init__(
        self,
        setup: Setup,
        options: SiegeOptions = USUAL_OPTIONS,
        terms: Terms | None = None,
        dealt: Sequence[Card] | None = None,
        screens: Sequence[int] | None = None,
    ) -> None:
        seats = len(setup.seats)
        if screens is None:
            screens = screens_for(setup, Random(f"screens {setup.seed}"))
        state = play.start(seats, terms or usual_terms(seats), options, setup.first_seat)
        self._first_cards = self._cards_for(setup.seed, state) if dealt is None else tuple(dealt)
        first = _moment(dealing.deal_all(state, self._first_cards), Position.opening(seats))
        super().__init__(setup, first, screens)
        # The place of the card in hand, until its first piece is played.
        self.taken: int | None = None
        self._picked: Piece | None = None
        self._hand_over()

    @classmethod
    def begin(cls, setup: Setup, map_name: str | None, options: Mapping[str, object]) -> Self:
        return cls(setup, read_options(options, USUAL_OPTIONS))

    @classmethod
    def restore(cls, setup: Setup, document: Mapping[str, object]) -> Self:
        warnings: Warnings = []
        saved = convert(document, _Saved, warnings=warnings)
        options = read_options(saved.options or {}, USUAL_OPTIONS)
        match = cls(setup, options, saved.terms, saved.dealt, saved.screens)
        match.warnings = warnings
        match._play_through(match._with_their_cards(saved.moves))
        if saved.taken is not None:
            with naming("taken"):
                match.take(saved.taken)
        match._resume(document, saved.pending, warnings)
        return match

    def rematch(self, setup: Setup) -> Self:
        return type(self)(setup, self.state.options)

    def saved_keys(self) -> dict[str, object]:
        return {
            "options": asdict(self.state.options),
            "terms": self.state.terms,
            "dealt": self._first_cards,
            "taken": self.taken,
            **super().saved_keys(),
        }

    def summary(self) -> dict[str, object]:
        state = self.state
        teams = {"team_scores": list(state.standings)} if state.options.teams else {}
        return {
            "phase": "over" if state.is_over else "play",
            "round": state.round,
            "rounds": state.terms.rounds,
            "scores": list(state.scores),
            "heights": list(state.heights),
            "wall_pieces": list(map(len, state.walls)),
            "cards": [str(card) for card in state.market if card],
            "winners": list(state.winners),
            **teams,
        }

    def statistics(self) -> dict[str, int]:
        return count_game([moment.state for moment in self.moments], self.moves)

    def story(self) -> Story:
        return tell([moment.state for moment in self.moments], self.moves)

    def check_invariants(self) -> None:
        super().check_invariants()
        check_invariants(self.state, self.position)

    @property
    def state(self) -> State:
        state = self.moments[-1].state
        return state if self.taken is None else play.take(state, self.taken)

    @property
    def actor(self) -> int | None:
        return self.moments[-1].state.actor

    @property
    def winners(self) -> Sequence[int]:
        return self.moments[-1].state.winners

    @property
    def house_rules(self) -> Collection[str]:
        return switched_on(self.state.options)

    def team_of(self, seat: int) -> tuple[int, ...]:
        return self.moments[-1].state.team_of(seat)

    def targets_of(self, seat: int) -> list[int]:
        return self.moments[-1].state.targets_of(seat)

    # A player's choices.

    @property
    def may_change_mind(self) -> bool:
        """Not once the hand has set something moving, or a fall could be called off."""
        return not (self.release or self.is_over or self.table.is_disturbed)

    @property
    def may_take(self) -> bool:
        """A card can be put back for another, until something has been done with it."""
        return self.may_change_mind and not self.moments[-1].state.turn

    @property
    def liftable(self) -> Piece | None:
        return play.liftable(self.state) if self.may_change_mind else None

    def take(self, place: int) -> None:
        """Takes the card in that place, counted from 0, and hands over its first piece."""
        play.take(self.moments[-1].state, place)
        self._check_free()
        self.taken, self._picked = place, None
        self._hand_over()
        self._announce_change()

    def pick(self, piece: Piece) -> None:
        """Changes the piece in hand for another of the card's."""
        turn = self.state.turn
        if not turn or piece not in turn.left:
            raise IllegalMoveError(translatable("{piece} is not the piece to play"), piece=piece)
        self._check_free()
        self._picked = piece
        self._hand_over()

    def lift(self) -> None:
        """Takes off the top piece. That is a move, and the table runs until it is at rest."""
        if not (piece := self.liftable):
            raise IllegalMoveError(translatable("the top piece can't be taken off now"))
        self._release(Act.LIFT, Moving(piece, self.position.poses[piece]))

    def _check_free(self) -> None:
        if not self.may_change_mind:
            raise IllegalMoveError(translatable("the table has not come to rest"))

    # The round of hand and table.

    def _next_offer(self) -> Offer | None:
        state = self.state
        if not state.turn or state.actor is None:
            return None
        left = state.turn.left
        piece = self._picked if self._picked and self._picked in left else left[0]
        return Offer(state.actor, piece, act_for(state, piece))

    def _accept(self, move: Move) -> None:
        events = events_of(move, move.position_after(self.position))
        dealt = self._cards_for(self.setup.seed, play.push(self.state, move.hand.piece, events))
        self._record(SiegeMove(**structs.asdict(move), card=self.taken, dealt=dealt))

    def _cards_for(self, seed: int, state: State) -> tuple[Card, ...]:
        """By the seed and the turn alone, so that undo never deals again."""
        return dealing.by_chance(state, Random(f"deal {seed} {state.turns_played}"))

    def _with_their_cards(self, moves: Iterable[SiegeMove]) -> Iterator[SiegeMove]:
        for move in moves:
            self.taken = move.card
            yield move

    def _after(self, move: SiegeMove) -> Moment[State]:
        self.taken, position = move.card, move.position_after(self.position)
        check_poses(position)
        state = play.push(self.state, move.hand.piece, events_of(move, position))
        self.taken = None
        return _moment(dealing.deal_all(state, move.dealt), position)

    def _pop(self) -> None:
        super()._pop()
        self.taken = None

    def _act_for(self, piece: Piece) -> Act | None:
        if not (turn := self.state.turn):
            raise IllegalMoveError(translatable("a card must be taken first"))
        return (
            act_for(self.state, piece) if piece in (*turn.left, play.liftable(self.state)) else None
        )

    def _check_standing(self, played: Played) -> None:
        check_standing(played, self.position)
