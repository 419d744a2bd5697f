import pytest

from rules.errors import IllegalMoveError, SetupError
from rules.events import Fell, Hit, Kind, Piece, Settled
from rules.implosion import play
from rules.implosion.state import Task, all_cards, is_spare

RED, BLUE, GREEN = range(3)


def deck_from(seats, *first):
    cards = [Piece(Kind.CARD, *card) for card in first]
    return cards + [card for card in all_cards(seats) if card not in cards]


def start(seats, *first):
    return play.start(seats, deck_from(seats, *first))


def move(state, falls=(), hit=None, stays=True):
    """Reports a move. `falls` is (seat, how many from the top of its stack) pairs."""
    piece, stacks = play.legal_pieces(state)[0], [list(stack) for stack in state.stacks]
    events = [Hit(hit)] if hit else []
    for seat, count in falls:
        events += [Fell(stacks[seat].pop()) for _ in range(count)]
    if state.task is not Task.FLICK:
        stacks[piece.owner].append(piece) if stays else events.append(Fell(piece))
    return play.push(state, piece, [*events, Settled(tuple(map(tuple, stacks)))])


def played_out(seats, drops=()):
    """Every cube stays but for one of each seat in `drops`, and every flick hits a screen."""
    state, drops = start(seats), list(drops)
    while state.card:
        seat = state.actor
        if state.task is Task.FLICK:
            state = move(state, hit=Piece(Kind.SCREEN, (seat + 1) % seats))
        else:
            state = move(state, stays=seat not in drops)
            drops = [other for other in drops if other != seat]
    return state


def duel_round(state, losers=()):
    hanging = []
    while True:
        piece = play.legal_pieces(state)[0]
        hanging.append(piece)
        if len(state.sudden_death.waiting) == 1:
            break
        state = play.push(state, piece, [Settled(state.stacks)])
    kept = [cube for cube in hanging if cube.owner not in losers]
    stacks = tuple(
        (*stack, *(cube for cube in kept if cube.owner == seat))
        for seat, stack in enumerate(state.stacks)
    )
    return play.push(state, piece, [*(Fell(c) for c in hanging if c not in kept), Settled(stacks)])


def test_the_designers_red_3_leaves_red_one_cube_up():
    state = move(start(2, (RED, 3), (BLUE, 2)))
    state = move(state, falls=[(RED, 1)], stays=False)
    assert (state.actor, state.tally.scores) == (RED, (0, 0))
    state = move(state)
    assert (state.actor, state.tally.scores, state.tally.piles) == (BLUE, (1, 0), (19, 20))


def test_the_card_says_who_acts_so_one_player_may_act_twice_running():
    state = move(move(start(2, (BLUE, 2), (BLUE, 4))))
    assert (state.actor, state.card.number, state.tried, state.tally.discard) == (BLUE, 4, 0, 2)


@pytest.mark.parametrize("kind", [Kind.SCREEN, Kind.IMP])
def test_a_hit_that_knocks_nothing_down_is_still_a_hit(kind):
    state = move(start(2, (RED, 1), (BLUE, 2)), hit=Piece(kind, BLUE))
    assert (state.actor, state.tally.piles) == (BLUE, (20, 20))


@pytest.mark.parametrize("touched", [None, Piece(Kind.SCREEN, RED), Piece(Kind.IMP, RED)])
def test_a_miss_lays_the_card_for_a_half(touched):
    state = move(start(2, (RED, 1), (RED, 2)), hit=touched)
    assert state.task is Task.LAY_CARD
    state = move(move(state))
    assert (state.tally.scores, state.tally.cards, state.tally.discard) == ((1.5, 0), (1, 0), 1)


def test_a_card_gets_one_try_and_falls_to_the_discards():
    state = move(move(start(2, (RED, 1), (BLUE, 2))), stays=False)
    assert (state.actor, state.tally.cards, state.tally.discard) == (BLUE, (0, 0), 2)


def test_fallen_is_fallen_whoever_caused_it():
    state = move(move(move(start(2, (BLUE, 1), (BLUE, 2), (RED, 2)))))
    state = move(move(state), falls=[(BLUE, 3)])
    assert (state.tally.scores, state.tally.piles, state.tally.discard) == ((1, 0), (19, 20), 3)


def test_an_empty_pile_borrows_a_cube_and_else_takes_a_spare():
    stacking = [(seat, number) for seat in (RED, BLUE) for number in range(2, 7)]
    state = start(2, *stacking[:5], (RED, 1), *stacking[5:], (BLUE, 1))
    for _ in range(20):
        state = move(state)
    assert [cube.owner for cube in play.legal_pieces(state)] == [BLUE]
    state = move(state, hit=Piece(Kind.IMP, BLUE))
    assert state.tally.piles == (0, 20)
    for _ in range(20):
        state = move(state)
    assert [is_spare(cube) for cube in play.legal_pieces(state)] == [True]


def test_the_highest_score_wins():
    state = played_out(2, drops=[RED])
    assert (state.winners, state.actor, state.tally.scores) == ((BLUE,), None, (19, 20))


@pytest.mark.parametrize(
    ("seats", "rounds", "winners"),
    [
        (2, [(), (BLUE,)], (RED,)),
        (2, [(RED, BLUE)], (RED, BLUE)),
        (3, [(RED,), (), (GREEN,)], (BLUE,)),
        (3, [(RED,), (BLUE, GREEN)], (BLUE, GREEN)),
        (3, [(BLUE,)] + [()] * 9, (RED, GREEN)),
    ],
)
def test_sudden_death(seats, rounds, winners):
    state = tie = played_out(seats)
    for losers in rounds:
        assert not state.winners
        state = duel_round(state, losers)
    assert (state.winners, state.tally) == (winners, tie.tally)


def test_only_the_leaders_play_sudden_death():
    assert played_out(3, drops=[BLUE]).sudden_death.contenders == (RED, GREEN)


def test_a_knock_in_sudden_death_still_lets_the_others_fall_in_that_round():
    state = move(played_out(2), falls=[(RED, 4)], stays=False)
    assert not state.winners
    assert duel_round(state, [BLUE]).winners == (RED, BLUE)
    assert duel_round(state).winners == (BLUE,)


CUBE = Piece(Kind.CUBE, RED, 19)


@pytest.mark.parametrize(
    ("piece", "events", "reason"),
    [
        (Piece(Kind.CUBE, BLUE, 19), [Settled(((), ()))], "not the piece"),
        (CUBE, [], "rest"),
        (CUBE, [Settled(((), ()))], "neither stands nor fell"),
        (CUBE, [Fell(CUBE), Settled(((CUBE,), ()))], "twice"),
        (CUBE, [Settled(((), (CUBE,)))], "another player's"),
        (CUBE, [Settled(((CUBE,),))], "one stack for each"),
        (CUBE, [Fell(Piece(Kind.IMP, RED)), Settled(((CUBE,), ()))], "fallen imp"),
        (CUBE, [Hit(Piece(Kind.IMP, BLUE)), Settled(((CUBE,), ()))], "only a flick"),
    ],
)
def test_a_report_that_cannot_be_true_is_refused(piece, events, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        play.push(start(2, (RED, 3)), piece, events)


def test_a_short_deck_is_refused():
    with pytest.raises(SetupError, match="deck"):
        play.start(2, all_cards(2)[1:])
