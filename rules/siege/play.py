"""How a position follows from the last one and from what the table reported."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.errors import IllegalMoveError, translatable
from rules.events import Event, Fell, Hit, Kind, Piece, Settled, Stacks
from rules.siege.cards import MOST_PIECES
from rules.siege.dealing import swept
from rules.siege.state import USUAL_OPTIONS, SiegeOptions, State, Turn, whole_cubes
from rules.siege.terms import CARDS_SHOWING, Terms
from rules.teams import check_teams


@dataclass(frozen=True)
class Surveyed(Settled):
    """The table is at rest. Its `stacks` are the towers, and heights are from each imp up."""

    walls: Stacks
    heights_mm: tuple[float, ...]
    breadths_mm: tuple[float, ...] = ()


class Loot(NamedTuple):
    victim: int
    winner: int
    points: int
    consolation: int


def start(
    seats: int, terms: Terms, options: SiegeOptions = USUAL_OPTIONS, first_seat: int = 0
) -> State:
    """The opening position, before any card is turned."""
    terms.check()
    if options.teams:
        check_teams(seats)
    bare, nought = ((),) * seats, (0,) * seats
    market = (None,) * CARDS_SHOWING
    state = State(terms, options, terms.deck, (), market, bare, bare, nought, nought, nought)
    return replace(state, first_seat=first_seat)


def take(state: State, place: int) -> State:
    """The player takes the card that lies in that place, counted from 0."""
    seat = _actor(state)
    if state.turn:
        raise IllegalMoveError(translatable("a card has been taken already"))
    if not (0 <= place < CARDS_SHOWING and (card := state.market[place])):
        raise IllegalMoveError(translatable("the card to take is 0, 1 or 2"))
    first = state.turns_played * MOST_PIECES
    pieces = tuple(Piece(kind, seat, first + n) for n, kind in enumerate(card.pieces))
    market = tuple(None if n == place else each for n, each in enumerate(state.market))
    return replace(state, market=market, turn=Turn(card, pieces))


def liftable(state: State) -> Piece | None:
    """The top piece, if the player may take it off now."""
    turn, seat = state.turn, state.actor
    if seat is None or not (turn and turn.is_fresh) or turn.card.flick:
        return None
    return state.towers[seat][-1] if state.towers[seat] else None


def push(state: State, piece: Piece, events: Sequence[Event]) -> State:
    """The position after the player used `piece`, and the table did `events`.

    The piece is one of the card's, or the top one, which is taken off.
    """
    seat, turn = _actor(state), state.turn
    if not turn:
        raise IllegalMoveError(translatable("a card must be taken first"))
    if piece not in (*turn.left, liftable(state)):
        raise IllegalMoveError(translatable("{piece} is not the piece to play"), piece=piece)
    if not events or not isinstance(survey := events[-1], Surveyed):
        raise IllegalMoveError(translatable("the table has not come to rest"))
    if not turn.card.flick and any(isinstance(event, Hit) for event in events):
        raise IllegalMoveError(translatable("only a flick can hit"))
    fallen = [event.piece for event in events if isinstance(event, Fell)]
    _check_survey(state, turn, piece, fallen, survey)
    surveyed = replace(
        state,
        towers=survey.stacks,
        walls=survey.walls,
        heights=tuple(map(whole_cubes, survey.heights_mm)),
        breadths=tuple(map(whole_cubes, survey.breadths_mm)),
    )
    state = _looted(state, surveyed) if turn.card.flick else surveyed
    if left := tuple(each for each in turn.left if each != piece):
        return replace(state, turn=Turn(turn.card, left, is_fresh=False))
    tower_scores = state.terms.flickers_score or not turn.card.flick
    return replace(
        swept(state, turn.card),
        built=_with_more(state.built, seat, state.tower_points(seat) * tower_scores),
        turns_played=state.turns_played + 1,
        turn=None,
    )


def felled(state: State, fallen: Sequence[Piece]) -> list[Piece]:
    """Those of the fallen that were in the tower of a rival of the player."""
    team = state.team_of(_actor(state))
    rivals = (tower for seat, tower in enumerate(state.towers) if seat not in team)
    return [piece for tower in rivals for piece in tower if piece in fallen]


def loot(before: State, after: State) -> list[Loot]:
    """What a flick won, from each rival whose tower lost a piece."""
    seat, won = _actor(before), list[Loot]()
    for rival, (was, now) in enumerate(zip(before.towers, after.towers, strict=True)):
        if len(now) < len(was) and rival not in before.team_of(seat):
            prize = max(before.prize(rival) - after.prize(rival), 0)
            lost = max(before.tower_points(rival) - after.tower_points(rival), 0)
            winner = rival if before.is_at_peace(rival) else seat
            won.append(Loot(rival, winner, prize, before.terms.consolation * lost))
    return won


def _looted(before: State, after: State) -> State:
    looted, peace_ends, turns = before.looted, dict(before.peace_ends), before.terms.peace_turns
    built = before.built
    for victim, winner, points, consolation in loot(before, after):
        looted, built = _with_more(looted, winner, points), _with_more(built, victim, consolation)
        if turns:
            peace_ends[victim] = before.next_turn(victim) + (turns - 1) * before.seats + 1
    return replace(after, built=built, looted=looted, peace_ends=tuple(sorted(peace_ends.items())))


def _actor(state: State) -> int:
    if state.actor is None:
        raise IllegalMoveError(translatable("the game is over"))
    return state.actor


def _with_more(numbers: tuple[int, ...], seat: int, more: int) -> tuple[int, ...]:
    return tuple(number + more * (each == seat) for each, number in enumerate(numbers))


def _check_survey(
    state: State, turn: Turn, piece: Piece, fallen: Sequence[Piece], survey: Surveyed
) -> None:
    """Every piece stays what it was, or falls. Only a new one becomes a tower's or a wall's."""
    if {len(survey.stacks), len(survey.walls), len(survey.heights_mm)} != {state.seats}:
        raise IllegalMoveError(translatable("there must be one stack for each player"))
    is_lifted = piece not in turn.left
    new = set() if turn.card.flick or is_lifted else {piece}
    in_play = {each for group in (*state.towers, *state.walls) for each in group} | new
    in_play -= {piece} if is_lifted else set()
    imps = {Piece(Kind.IMP, seat) for seat in range(state.seats)}
    standing = (each for group in (*survey.stacks, *survey.walls) for each in group)
    for each in [*(lost for lost in fallen if lost not in imps), *standing]:
        if each not in in_play:
            raise IllegalMoveError(
                translatable("{piece} is not on the table, or is there twice"), piece=each
            )
        in_play.remove(each)
    if in_play:
        raise IllegalMoveError(translatable("{piece} neither stands nor fell"), piece=min(in_play))
    for before, after in ((state.towers, survey.stacks), (state.walls, survey.walls)):
        for seat, pieces in enumerate(after):
            own = {*before[seat], *(each for each in new if each.owner == seat)}
            if strays := set(pieces) - own:
                raise IllegalMoveError(
                    translatable("{piece} has moved to another tower or wall"), piece=min(strays)
                )
    if any(tower and Piece(Kind.IMP, seat) in fallen for seat, tower in enumerate(survey.stacks)):
        raise IllegalMoveError(translatable("a stack stands on a fallen imp"))
