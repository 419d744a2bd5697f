"""Imp Siege's rules and rulings, with a table that is only described."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rules.errors import IllegalMoveError, SetupError
from rules.events import Fell, Hit, Kind, Piece
from rules.siege import dealing, play
from rules.siege.cards import Card, building, flicking
from rules.siege.state import SiegeOptions, whole_cubes
from rules.siege.terms import Terms, usual_terms

CUBES, FLICK = building(Kind.CUBE, Kind.CUBE), flicking(Kind.BALL)


def opening(seats=2, rounds=3, *, teams=False, line=12, patience=100):
    terms = Terms((CUBES,) * 9 + (FLICK,) * 4, rounds, 2, line, patience)
    return dealing.deal_all(play.start(seats, terms, SiegeOptions(teams)), (CUBES,) * 3)


def report(state, fallen=(), tower=None, wall=None):
    """Every piece is a cube high."""

    def after(groups, new):
        return tuple(
            (*(p for p in group if p not in fallen), *[new] * (bool(new) and new.owner == seat))
            for seat, group in enumerate(groups)
        )

    towers = after(state.towers, tower)
    heights_mm = tuple(16.0 * len(each) for each in towers)
    return [*map(Fell, fallen), play.Surveyed(towers, after(state.walls, wall), heights_mm)]


def taking(state, card):
    return play.take(replace(state, market=(card, CUBES, CUBES)), 0)


def build(state, *wheres):
    state = taking(state, CUBES)
    for where, piece in zip(wheres, state.turn.left, strict=True):
        state = play.push(state, piece, report(state, **{where: piece}))
    return state


def flick(state, fallen):
    state = taking(state, FLICK)
    return play.push(state, state.turn.left[0], report(state, fallen))


def test_a_tower_scores_at_the_end_of_each_of_its_turns_and_a_wall_never():
    state = build(build(opening(), "tower", "tower"), "tower", "wall")
    assert state.scores == (2, 1)
    state = build(build(state, "wall", "wall"), "tower", "tower")
    assert state.scores == (4, 4) and list(map(len, state.walls)) == [2, 1]


def test_nothing_is_scored_in_the_middle_of_a_turn_and_its_pieces_come_in_any_order():
    state = taking(opening(), CUBES)
    first, second = state.turn.left
    state = play.push(state, second, report(state, tower=second))
    assert state.scores == (0, 0) and state.actor == 0 and state.turn.left == (first,)


def test_a_flick_scores_for_a_rivals_tower_alone_and_then_for_ones_own_height():
    state = build(build(opening(), "tower", "tower"), "tower", "wall")
    fallen = [state.towers[0][1], *state.towers[1], *state.walls[1], Piece(Kind.IMP, 1)]
    state = flick(state, fallen)
    assert state.looted == (2, 0) and state.built == (3, 1)


def test_a_tower_that_topples_on_to_a_neighbour_scores_nothing_and_loses_no_points():
    state = taking(build(build(opening(), "tower", "tower"), "tower", "tower"), CUBES)
    piece = state.turn.left[0]
    state = play.push(state, piece, report(state, [piece, *state.towers[0], *state.towers[1]]))
    assert state.scores == (2, 2) and state.heights == (0, 0)


def test_a_partners_pieces_score_nothing_and_a_team_wins_together():
    state = opening(4, 2, teams=True)
    for _seat in range(4):
        state = build(state, "tower", "tower")
    state = flick(state, [*state.towers[2], state.towers[1][1]])
    assert state.looted == (2, 0, 0, 0)
    for _seat in range(3):
        state = build(state, "wall", "wall")
    assert state.standings == (8, 7, 8, 7) and state.winners == (0, 2)
    with pytest.raises(SetupError, match="4 or 6"):
        opening(3, teams=True)


@pytest.mark.parametrize(("mm", "cubes"), [(0, 0), (14.9, 0), (15, 1), (47.2, 3), (62.9, 3)])
def test_height_is_rounded_down_with_a_millimetre_of_grace(mm, cubes):
    assert whole_cubes(mm) == cubes


def test_a_tower_scores_up_to_the_line_but_its_whole_height_breaks_a_tie():
    state = build(build(opening(rounds=1, line=1), "tower", "wall"), "tower", "tower")
    assert state.scores == (1, 1) and state.winners == (1,) and state.actor is None
    assert build(build(opening(rounds=1), "tower", "wall"), "wall", "tower").winners == (0, 1)


def test_the_top_piece_may_be_taken_off_once_before_building():
    built = build(build(opening(), "tower", "tower"), "wall", "wall")
    assert play.liftable(taking(built, FLICK)) is None
    state = taking(built, CUBES)
    bottom, top = state.towers[0]
    with pytest.raises(IllegalMoveError, match="not the piece"):
        play.push(state, bottom, report(state, [bottom])[-1:])
    state = play.push(state, top, report(state, [top])[-1:])
    assert state.heights[0] == 1 and len(state.turn.left) == 2 and play.liftable(state) is None


def test_reports_that_no_table_could_make_are_refused():
    state = taking(build(build(opening(), "tower", "wall"), "tower", "tower"), CUBES)
    piece, (wall,) = state.turn.left[0], state.walls[0]
    for events, cause in (
        (report(state), "neither stands nor fell"),
        (report(state, tower=piece, wall=piece), "there twice"),
        (report(state, [wall], tower=wall, wall=piece)[-1:], "another tower or wall"),
        ([Hit(wall), *report(state, tower=piece)], "only a flick"),
        (report(state, [Piece(Kind.IMP, 1)], tower=piece), "fallen imp"),
        ([], "not come to rest"),
    ):
        with pytest.raises(IllegalMoveError, match=cause):
            play.push(state, piece, events)


def test_three_flicks_are_dealt_again():
    state = replace(build(build(opening(), "wall", "wall"), "wall", "wall"), discard=())
    state = dealing.deal(replace(state, market=(FLICK, None, FLICK)), FLICK)
    assert state.market == (None,) * 3 and state.discard == (FLICK,) * 3


def test_a_card_that_is_left_twice_is_put_away():
    state = build(opening(patience=2), "wall", "wall")
    assert state.market == (None, CUBES, CUBES)
    state = dealing.deal(state, CUBES)
    state = play.take(state, 1)
    for piece in state.turn.left:
        state = play.push(state, piece, report(state, wall=piece))
    assert state.market == (CUBES, None, None) and len(state.discard) == 3


@pytest.mark.parametrize("seats", range(2, 7))
def test_no_card_is_made_or_lost_and_no_flick_comes_in_the_first_round(seats):
    terms, flicks_seen = replace(usual_terms(seats), rounds=20), 0
    state, chance = play.start(seats, terms), Random(seats)
    while not state.is_over:
        state = dealing.deal_all(state, dealing.by_chance(state, chance))
        assert Counter(state.deck + state.discard + state.market) == Counter(terms.deck)
        flicks = sum(card.flick for card in state.market)
        assert flicks < (3 if state.round > 1 else 1)
        assert state.turns_left(state.actor) == 21 - state.round
        flicks_seen += flicks
        state = play.take(state, chance.randrange(3))
        for piece in state.turn.left:
            state = play.push(state, piece, report(state, [piece] * (not state.turn.card.flick)))
    assert flicks_seen and not any(state.scores)


@pytest.mark.parametrize(
    "change",
    [
        {"deck": (CUBES, CUBES, FLICK)},
        {"deck": (CUBES,) * 3 + (FLICK,) * 4},
        {"deck": (CUBES,) * 3 + (Card((Kind.PLANK,), flick=True),)},
        {"deck": (CUBES,) * 3 + (Card((Kind.IMP,)),)},
        {"rounds": 0},
        {"loot": -1},
        {"patience": 0},
    ],
)
def test_terms_that_cant_be_played_are_refused(change):
    with pytest.raises(SetupError):
        play.start(2, replace(usual_terms(2), **change))


def retuned(seats=3, first_seat=0):
    terms = replace(usual_terms(seats), deck=(CUBES,) * 9 + (FLICK,) * 4, patience=100)
    return dealing.deal_all(play.start(seats, terms, first_seat=first_seat), (CUBES,) * 3)


@pytest.mark.parametrize(("seats", "looted"), [(2, 2 * 4 + 1), (3, 3 * 4)])
def test_what_a_tower_loses_scores_for_the_flicker_and_once_for_its_owner(seats, looted):
    state = retuned(seats)
    for _seat in range(seats):
        state = build(state, "tower", "tower")
    state = replace(state, heights=(2, 5, 2)[:seats])
    state = flick(state, state.towers[1][1:])
    assert (state.built[:2], state.looted[:2]) == ((2, 2 + 4), (looted, 0))


@pytest.mark.parametrize("first_seat", range(3))
def test_a_felled_tower_is_at_peace_for_two_of_its_turns_and_scores_for_itself_if_hit(first_seat):
    state = build(retuned(3, first_seat), "tower", "tower")
    state, at_peace = flick(state, state.towers[first_seat]), []
    assert state.looted[(first_seat + 1) % 3] == 6
    for _turn in range(7):
        at_peace.append(state.is_at_peace(first_seat))
        if state.turns_played == 5:
            assert first_seat not in state.targets_of(state.actor)
            broken = flick(state, state.towers[first_seat])
            assert (broken.looted[first_seat], broken.looted[state.actor]) == (6, 0)
        state = build(state, "tower", "tower")
    assert at_peace == [True] * 5 + [False] * 2


def test_whoever_starts_everybody_has_as_many_turns():
    state, actors = retuned(3, first_seat=2), []
    assert [state.turns_left(seat) for seat in range(3)] == [9] * 3
    while not state.is_over:
        actors.append(state.actor)
        state = build(state, "wall", "wall")
    assert actors == [2, 0, 1] * 9
