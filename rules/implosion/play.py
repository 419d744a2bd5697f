"""How a position follows from the last one and from what the table reported."""

from collections.abc import Sequence
from dataclasses import replace

from rules.errors import IllegalMoveError, SetupError, translatable
from rules.events import Event, Fell, Hit, Kind, Piece, Settled, Stacks
from rules.implosion.options import USUAL_OPTIONS, ImplosionOptions
from rules.implosion.state import (
    CUBES_EACH,
    FLICK_CARD,
    SUDDEN_DEATH_ROUNDS,
    State,
    SuddenDeath,
    Task,
    all_cards,
    cubes_of,
    face_of,
    is_spare,
    told_apart,
)


def start(seats: int, deck: Sequence[Piece], options: ImplosionOptions = USUAL_OPTIONS) -> State:
    """The opening position, with the first card turned. The deck's top card is its first."""
    options.check(seats)
    if sorted(deck) != all_cards(seats, options):
        raise SetupError(
            translatable("the deck must hold each player's cards 1 to 6, once each, and a second 1")
            if options.two_flicks
            else translatable("the deck must hold each player's cards 1 to 6, once each")
        )
    piles = tuple(cubes_of(seat) for seat in range(seats))
    return _next_card(State(told_apart(deck), (), ((),) * seats, piles, options=options))


def legal_pieces(state: State) -> tuple[Piece, ...]:
    """What the player may pick up. There is a choice only when a cube must be borrowed."""
    seat = state.actor
    if seat is None:
        return ()
    if state.task is Task.LAY_CARD and state.card:
        return (state.card,)
    if state.piles[seat]:
        return (state.piles[seat][-1],)
    if state.sudden_death:
        return (Piece(Kind.CUBE, seat, CUBES_EACH + state.sudden_death.round),)
    borrowed = tuple(pile[-1] for pile in state.piles if pile)
    return borrowed or (Piece(Kind.CUBE, seat, CUBES_EACH),)


def opponents_hit(seat: int, events: Sequence[Event], team: Sequence[int] = ()) -> tuple[int, ...]:
    owners = {event.piece.owner for event in events if isinstance(event, Hit)}
    return tuple(sorted(owners - {seat, *team}))


def push(state: State, piece: Piece, events: Sequence[Event]) -> State:
    """The position after the player used `piece`, and the table did `events`."""
    seat = state.actor
    if seat is None:
        raise IllegalMoveError(translatable("the game is over"))
    if piece not in legal_pieces(state):
        raise IllegalMoveError(translatable("{piece} is not the piece to play"), piece=piece)
    if not events or not isinstance(settled := events[-1], Settled):
        raise IllegalMoveError(translatable("the table has not come to rest"))
    fallen = [event.piece for event in events if isinstance(event, Fell)]
    _check_hits(state, events)
    if state.sudden_death:
        return _push_sudden_death(state, state.sudden_death, piece, fallen, settled.stacks)
    offered = () if state.task is Task.FLICK else (piece,)
    state, unaccounted = _put_away(state, offered, fallen, settled.stacks)
    _check_none_left(unaccounted)
    if state.task is Task.FLICK and not opponents_hit(seat, events, state.team_of(seat)):
        return replace(state, task=Task.LAY_CARD)
    if state.task is Task.STACK and state.card and state.tried + 1 < state.card.number:
        return replace(state, tried=state.tried + 1)
    return _next_card(state)


def _check_hits(state: State, events: Sequence[Event]) -> None:
    for piece in (event.piece for event in events if isinstance(event, Hit)):
        if state.task is not Task.FLICK:
            raise IllegalMoveError(translatable("only a flick can hit"))
        if not 0 <= piece.owner < len(state.stacks) or (
            piece.kind in (Kind.CUBE, Kind.CARD) and piece not in state.stacks[piece.owner]
        ):
            raise IllegalMoveError(translatable("{piece} was not there to be hit"), piece=piece)


def _check_none_left(unaccounted: Sequence[Piece]) -> None:
    if unaccounted:
        raise IllegalMoveError(
            translatable("{piece} neither stands nor fell"), piece=unaccounted[0]
        )


def _put_away(
    state: State, offered: Sequence[Piece], fallen: Sequence[Piece], stacks: Stacks
) -> tuple[State, tuple[Piece, ...]]:
    """Sends the fallen home. Also returns the offered pieces that neither stand nor fell."""
    seats = len(state.stacks)
    if len(stacks) != seats:
        raise IllegalMoveError(translatable("there must be one stack for each player"))
    lost = [piece for piece in fallen if piece not in _imps(seats)]
    in_play = {piece for stack in state.stacks for piece in stack} | set(offered)
    for piece in [*lost, *(piece for stack in stacks for piece in stack)]:
        if piece not in in_play:
            raise IllegalMoveError(
                translatable("{piece} is not on the table, or is there twice"), piece=piece
            )
        in_play.remove(piece)
    _check_none_left(sorted(in_play - set(offered)))
    for seat, stack in enumerate(stacks):
        if any(piece.owner != seat for piece in stack):
            raise IllegalMoveError(translatable("a stack holds another player's piece"))
        if stack and Piece(Kind.IMP, seat) in fallen:
            raise IllegalMoveError(translatable("a stack stands on a fallen imp"))
    cubes = [piece for piece in lost if piece.kind is Kind.CUBE and not is_spare(piece)]
    piles = tuple(
        (*(cube for cube in pile if cube not in offered), *(c for c in cubes if c.owner == seat))
        for seat, pile in enumerate(state.piles)
    )
    discard = (
        *(card for card in state.discard if card not in offered),
        *(piece for piece in lost if piece.kind is Kind.CARD),
    )
    return replace(state, stacks=stacks, piles=piles, discard=discard), tuple(sorted(in_play))


def _imps(seats: int) -> set[Piece]:
    return {Piece(Kind.IMP, seat) for seat in range(seats)}


def _next_card(state: State) -> State:
    if state.deck:
        card = state.deck[0]
        task = Task.FLICK if face_of(card) == FLICK_CARD else Task.STACK
        discard = (*state.discard, card)
        return replace(state, deck=state.deck[1:], discard=discard, card=card, task=task, tried=0)
    tally, leaders = state.tally, state.leaders
    state = replace(state, card=None, tried=0)
    if leaders == state.team_of(leaders[0]):
        return replace(state, task=None, winners=leaders)
    return replace(state, task=Task.SUDDEN_DEATH, sudden_death=SuddenDeath(tally, leaders, leaders))


def _push_sudden_death(
    state: State, duel: SuddenDeath, piece: Piece, fallen: Sequence[Piece], stacks: Stacks
) -> State:
    state, hanging = _put_away(state, (*duel.hanging, piece), fallen, stacks)
    losers = duel.lost_a_piece | {lost.owner for lost in fallen}
    if len(duel.waiting) > 1:
        duel = replace(duel, waiting=duel.waiting[1:], hanging=hanging, lost_a_piece=losers)
        return replace(state, sudden_death=duel)
    _check_none_left(hanging)
    left = tuple(seat for seat in duel.contenders if losers.isdisjoint(state.team_of(seat)))
    if not left or left == state.team_of(left[0]) or duel.round == SUDDEN_DEATH_ROUNDS:
        duel = replace(duel, waiting=(), hanging=())
        return replace(state, task=None, sudden_death=duel, winners=left or duel.contenders)
    return replace(state, sudden_death=SuddenDeath(duel.final_tally, left, left, duel.round + 1))
