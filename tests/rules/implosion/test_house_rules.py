from dataclasses import replace
from random import Random

import pytest

from rules.errors import SetupError
from rules.events import Fell, Kind, Piece, Settled
from rules.implosion import play
from rules.implosion.options import ImplosionOptions
from rules.implosion.state import Task, all_cards, face_of, shuffled_deck
from tests.rules.implosion.test_play import move

TWO_FLICKS, TEAMS = ImplosionOptions(two_flicks=True), ImplosionOptions(teams=True)


def test_two_flicks_adds_a_second_1_of_each_colour_and_both_can_lie_in_one_stack():
    deck = all_cards(2, TWO_FLICKS)
    assert [card.number for card in deck] == [1, 1, 2, 3, 4, 5, 6] * 2
    assert sorted(shuffled_deck(2, Random(1), TWO_FLICKS)) == deck
    state = play.start(2, deck, TWO_FLICKS)
    for task in (Task.FLICK, Task.LAY_CARD) * 2:
        assert (state.task, face_of(state.card)) == (task, 1)
        state = move(state)
    assert (state.tally.scores, len(set(state.stacks[0])), state.tally.discard) == ((1, 0), 2, 1)


def test_a_deck_must_fit_the_rule():
    for options, deck in (
        (TWO_FLICKS, all_cards(2)),
        (ImplosionOptions(), all_cards(2, TWO_FLICKS)),
    ):
        with pytest.raises(SetupError, match="deck"):
            play.start(2, deck, options)


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_teams_need_four_or_six(seats):
    with pytest.raises(SetupError, match=f"4 or 6 players, not {seats}"):
        play.start(seats, all_cards(seats), TEAMS)


@pytest.mark.parametrize(("seats", "mate"), [(4, 2), (6, 3)])
def test_a_team_mate_sits_opposite_and_is_no_hit(seats, mate):
    state = play.start(seats, all_cards(seats), TEAMS)
    assert state.team_of(0) == state.team_of(mate) == (0, mate)
    assert move(state, hit=Piece(Kind.IMP, mate)).task is Task.LAY_CARD
    assert move(state, hit=Piece(Kind.SCREEN, 1)).task is Task.STACK


def finished(scores):
    state = play.start(len(scores), all_cards(len(scores)), TEAMS)
    left = list(scores)
    while state.card:
        seat = state.actor
        if state.task is Task.FLICK:
            state = move(state, hit=Piece(Kind.SCREEN, (seat + 1) % len(scores)))
        else:
            state, left[seat] = move(state, stays=left[seat] > 0), left[seat] - 1
    return state


def test_a_teams_scores_add_up_so_the_tallest_stack_may_lose():
    state = finished([9, 6, 2, 6])
    assert (state.winners, state.standings) == ((1, 3), (11, 12, 11, 12))
    assert replace(state, options=ImplosionOptions()).standings == (9, 6, 2, 6)


def test_in_sudden_death_a_team_is_out_when_either_loses_a_piece():
    state = finished([5, 3, 1, 1, 3, 5])
    assert state.sudden_death.contenders == (0, 1, 2, 3, 4, 5)

    def play_round(state, loser):
        while True:
            cube, stacks, duel = play.legal_pieces(state)[0], state.stacks, state.sudden_death
            if len(duel.waiting) == 1:
                break
            state = play.push(state, cube, [Settled(stacks)])
        cubes = {each.owner: each for each in (*duel.hanging, cube)}
        fallen = cubes.pop(loser)
        stacks = tuple((*s, cubes[n]) if n in cubes else s for n, s in enumerate(stacks))
        return play.push(state, cube, [Fell(fallen), Settled(stacks)])

    state = play_round(state, loser=4)
    assert (state.sudden_death.contenders, state.winners) == ((0, 2, 3, 5), ())
    assert play_round(state, loser=0).winners == (2, 5)
