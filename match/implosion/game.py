"""A game of IMPlosion: its history, undo and redo, and its part of a saved game."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from random import Random
from typing import Annotated, Self

from msgspec import Meta, to_builtins

from match.files import convert
from match.files.complaints import Warnings
from match.implosion.checks import check_invariants, check_stacks
from match.implosion.statistics import count_game
from match.implosion.story import tell
from match.options import read_options, switched_on
from match.seating import up_to
from match.setup import Setup
from match.story import Story
from match.table.checks import check_release
from match.table.game import Moment, TableKeys, TableMatch, screens_for
from match.table.moves import Act, Move, Release
from match.table.session import Offer, Played, Stock, TableKit
from physics.engine.motion import Moving
from physics.hands.hand import Hand
from physics.implosion.hand import StackHand
from physics.implosion.judge import STACKS
from physics.seats.table import Position
from physics.world import Pose
from rules.events import Piece
from rules.implosion import play
from rules.implosion.options import USUAL_OPTIONS, ImplosionOptions
from rules.implosion.state import State, Task, is_spare, shuffled_deck

# Six players make at most 144 moves, with two flicks each, and 60 more in sudden death.
_MOST_MOVES = 204
# Added to every hand's strength in sudden death. It grows ever faster, to fell even short stacks.
_SUDDEN_DEATH_SWAY = 0.3
_SUDDEN_DEATH_POWER = 1.4
_ACTS = {
    Task.STACK: Act.PLACE,
    Task.LAY_CARD: Act.PLACE,
    Task.FLICK: Act.FLICK,
    Task.SUDDEN_DEATH: Act.COMMIT,
}


class _Saved(TableKeys):
    moves: Annotated[list[Move], Meta(max_length=_MOST_MOVES)]
    deck: tuple[Piece, ...] | None = None


def _moment(state: State, position: Position, hanging: Mapping[Piece, Pose]) -> Moment[State]:
    stock = Stock(state.piles, len(state.deck), state.discard)
    return Moment(state, state.tally.scores, position, stock, hanging)


class ImplosionMatch(TableMatch[Move, State]):
    table_kit = TableKit(STACKS, StackHand)
    hand: StackHand | None

    def __init__(
        self,
        setup: Setup,
        deck: Sequence[Piece] | None = None,
        screens: Sequence[int] | None = None,
        options: ImplosionOptions = USUAL_OPTIONS,
    ) -> None:
        self.options = options
        seats, chance = len(setup.seats), Random(f"deal {setup.seed}")
        shuffled, dealt = shuffled_deck(seats, chance, options), screens_for(setup, chance)
        self._deck = shuffled if deck is None else tuple(deck)
        first = _moment(play.start(seats, self._deck, options), Position.opening(seats), {})
        super().__init__(setup, first, dealt if screens is None else screens)
        self._hand_over()

    @classmethod
    def begin(cls, setup: Setup, map_name: str | None, options: Mapping[str, object]) -> Self:
        return cls(setup, options=read_options(options, USUAL_OPTIONS))

    @classmethod
    def restore(cls, setup: Setup, document: Mapping[str, object]) -> Self:
        warnings: Warnings = []
        saved = convert(document, _Saved, warnings=warnings)
        options = read_options(saved.options or {}, USUAL_OPTIONS)
        match = cls(setup, saved.deck, saved.screens, options)
        match.warnings = warnings
        match._play_through(saved.moves)
        match._resume(document, saved.pending, warnings)
        return match

    def saved_keys(self) -> dict[str, object]:
        return {
            "options": asdict(self.options),
            "deck": self._deck,
            **super().saved_keys(),
        }

    def summary(self) -> dict[str, object]:
        state, tally = self.state, self.state.tally
        teams = {"team_scores": list(state.standings)} if self.options.teams else {}
        return {
            "phase": "over" if state.winners else "sudden_death" if state.sudden_death else "play",
            "scores": list(tally.scores),
            "cubes": list(tally.cubes),
            "cards": list(tally.cards),
            "piles": list(tally.piles),
            "deck": len(state.deck),
            "discard": tally.discard,
            "winners": list(state.winners),
            **teams,
        }

    def statistics(self) -> dict[str, int]:
        return count_game([moment.state for moment in self.moments], self.moves)

    def story(self) -> Story:
        return tell([moment.state for moment in self.moments], self.moves)

    def keys_for_new_luck(self, seed: int) -> dict[str, object]:
        turned = len(self._deck) - len(self.state.deck)
        unturned = Random(f"deal {seed}").sample(self._deck[turned:], len(self.state.deck))
        return {"deck": to_builtins([*self._deck[:turned], *unturned])}

    @property
    def house_rules(self) -> Collection[str]:
        return switched_on(self.options)

    def team_of(self, seat: int) -> tuple[int, ...]:
        return self.state.team_of(seat)

    def check_invariants(self) -> None:
        super().check_invariants()
        check_invariants(self.state, self.position)

    def is_spare(self, piece: Piece) -> bool:
        return is_spare(piece)

    @property
    def card_is_fresh(self) -> bool:
        """Whether nothing has been done yet on the card that is up."""
        if self.state.card is None or self.release:
            return False
        return not self.moves or self.moments[-2].state.card != self.state.card

    @property
    def mouse_may_pass(self) -> bool:
        """Whether, for all that anybody knew, this card could be another person's than the last."""
        people = [move.seat for move in self.moves if not self.is_bot(move.seat)]
        unseen = (*self.state.deck, *self.state.discard[-1:])
        owners = {card.owner for card in unseen if not self.is_bot(card.owner)}
        has_company = sum(seat.bot is None for seat in self.setup.seats) > 1
        return has_company and bool(owners - set(people[-1:]))

    @property
    def is_last_try(self) -> bool:
        """Whether the piece on offer is the last that the last card asks for."""
        state = self.state
        if state.deck or state.card is None:
            return False
        return state.task is not Task.STACK or state.tried + 1 == state.card.number

    @property
    def new_leader(self) -> int | None:
        """Whoever has just taken the lead from a rival, by their own move."""
        if not self.moves:
            return None
        seat = self.moves[-1].seat
        team, states = self.team_of(seat), [moment.state for moment in self.moments]
        led_before = next(
            (s.leaders for s in states[-2::-1] if s.leaders == s.team_of(s.leaders[0])), team
        )
        return seat if self.state.leaders == team != led_before else None

    @property
    def waiting(self) -> Sequence[int]:
        """In sudden death, those who have yet to hold their cube still."""
        return self.state.sudden_death.waiting if self.state.sudden_death else ()

    def commit(self, release: Release) -> None:
        """What the actor's `OwnHand` did. Raises a ToppletopError if the table has changed."""
        self._check_turn(release, self.actor)
        check_release(release, self.position, self._dropped_by(release))
        self.handovers = up_to(self.handovers, len(self.moves))
        self._begin(release)
        self._announce_change()

    def rematch(self, setup: Setup) -> Self:
        return type(self)(setup, options=self.options)

    @property
    def state(self) -> State:
        return self.moments[-1].state

    @property
    def actor(self) -> int | None:
        return self.state.actor

    @property
    def winners(self) -> Sequence[int]:
        return self.state.winners

    def _check_standing(self, played: Played) -> None:
        check_stacks(played, self.position)

    def _next_offer(self) -> Offer | None:
        seat, task = self.state.actor, self.state.task
        if seat is None or task is None:
            return None
        chance = Random(f"borrow {self.setup.seed} {self.move_count}")
        return Offer(seat, chance.choice(play.legal_pieces(self.state)), _ACTS[task])

    def sway_strength(self, seat: int) -> float:
        duel = self.state.sudden_death
        added = _SUDDEN_DEATH_SWAY * math.pow(duel.round, _SUDDEN_DEATH_POWER) if duel else 0
        return super().sway_strength(seat) + added

    def _opened_at(self, hand: Hand) -> Pose:
        commits = self.offer and self.offer.act is Act.COMMIT
        return self.hand.hanging_pose() if self.hand and commits else hand.pose

    def _dropped_by(self, release: Release) -> Sequence[Moving]:
        duel = self.state.sudden_death
        if not duel or len(duel.waiting) > 1:
            return ()
        own = [release.played] if release.act is Act.COMMIT else []
        return [*(Moving(piece, pose) for piece, pose in self.hanging.items()), *own]

    def _accept(self, move: Move) -> None:
        self._record(move)

    def _after(self, move: Move) -> Moment[State]:
        state = play.push(self.state, move.hand.piece, move.events)
        poses = {**self.hanging, move.hand.piece: move.hand.played.pose}
        hanging = state.sudden_death.hanging if state.sudden_death else ()
        return _moment(state, move.position_after(self.position), {p: poses[p] for p in hanging})

    def _act_for(self, piece: Piece) -> Act | None:
        task = self.state.task
        return _ACTS[task] if task and piece in play.legal_pieces(self.state) else None
