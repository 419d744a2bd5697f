import pytest

from rules.errors import IllegalMoveError
from rules.plunder.pieces import Blocking
from rules.plunder.state import Ending, Phase, State
from tests.rules.plunder.positions import TOWN, legal, play, position, stacks


def test_set_up_goes_in_seat_order_and_then_anybody_may_start():
    state = State(TOWN, 3)
    assert legal(state) == [f"garrison {name}" for name in "ABCDT"]
    play(state, "garrison A", "garrison T", "garrison A")
    assert (stacks(state), state.supply) == ({"T": 5, "A": 4}, 11)
    assert (state.actor, legal(state)) == (None, ["first 0", "first 1", "first 2"])
    assert play(state, "first 2").actor == 2
    assert play(state, "fight B").actor == 0


def test_an_alley_opens_only_toward_a_razed_quarter():
    assert legal(position("AAA", razed="A")) == ["move B"]
    assert legal(position("AAA", razed="C")) == ["move B", "move C", "plunder"]
    assert legal(position("CAA", razed="C")) == ["move B", "move D"]
    assert legal(position("TAA", razed="B")) == ["move B", "move D", "plunder"]


def test_goblins_stop_a_hero_leaving_but_not_entering():
    assert "move B" in legal(position(goblins={"B": 2}))
    assert legal(position(goblins={"A": 1})) == ["fight"]
    walk_away = position(goblins={"A": 1}, goblins_block=Blocking.PLUNDER)
    assert legal(walk_away) == ["fight", "move B"]


def test_tokens_are_kept_and_a_zero_razes():
    state = play(position(), "plunder 2", "plunder 1", "plunder 0")
    assert (state.worth, state.bag, state.razed) == ([2, 1, 0], [39, 49, 9], {0})
    assert "plunder" not in legal(state)


def test_the_rest_flee_along_any_line_and_merge():
    state = position("BAA", goblins={"B": 3, "T": 3})
    assert legal(state) == ["fight A", "fight C", "fight T"]
    play(state, "fight T")
    assert (stacks(state), state.kills, state.supply) == ({"T": 5}, [1, 0, 0], 14)


def test_guards_stay_unless_the_option_lets_them_flee():
    assert stacks(play(position("TAA", goblins={"T": 3}), "fight")) == {"T": 2}
    state = position("TAA", goblins={"T": 3}, worth=[1, 0, 0], guards_flee=True)
    assert legal(state) == ["fight B", "fight D"]
    assert legal(position("TAA", goblins={"T": 1}, guards_flee=True)) == ["fight"]


def test_a_two_pays_for_two_bribes_which_never_move_the_guard():
    state = position("AD", goblins={"A": 2, "T": 3}, worth=[2, 0])
    assert legal(state, "bribe") == ["bribe A B", "bribe A C"]
    play(state, "bribe A B", "move C", "bribe B T")
    assert (stacks(state), state.worth, state.bag) == ({"T": 5}, [0, 0], [40, 50, 10])


def test_hiring_needs_worth_and_supply():
    state = position(goblins={"T": 17}, worth=[2, 2, 0])
    assert legal(state, "hire") == [f"hire {name}" for name in "ABCDT"]
    play(state, "hire T")
    assert (stacks(state), state.worth, state.supply) == ({"T": 19}, [0, 2, 0], 1)
    assert legal(state, "hire") == []


def test_the_hoard_ends_the_game_even_for_a_loser():
    state = position("TAA", worth=[0, 6, 6])
    assert not state.hoard_wins_for(0)
    play(state, "plunder hoard")
    assert (state.ending, state.worth, state.winners()) == (Ending.HOARD, [5, 6, 6], [1, 2])
    assert (state.actor, legal(state)) == (None, [])


def test_the_last_token_ends_the_game_and_still_razes():
    state = play(position(bag=[1, 0, 0]), "plunder 0")
    assert (state.ending, state.razed, state.winners()) == (Ending.BAG, {0}, [0, 1, 2])


def test_a_standoff_is_players_times_circles_steps_and_any_deed_restarts_the_count():
    there_and_back = ["move B", "move B", "move A", "move A"]
    state = play(position("AA"), *there_and_back * 2, "move B", "plunder 1")
    play(state, "move A", "move B", "move B")
    assert state.standoff_warning() is None
    assert play(state, "move A").standoff_warning() == 6
    play(state, "move A", "move B", "move B", "move A", "move A")
    assert (state.phase, state.standoff_warning()) == (Phase.PLAY, 1)
    assert play(state, "move B").ending is Ending.STANDOFF


@pytest.mark.parametrize(
    ("worth", "kills", "counted", "winners", "second"),
    [
        ([0, 5, 0], [1, 2, 3], False, [0, 1], []),
        ([0, 5, 0], [1, 2, 3], True, [1], [2]),
        ([0, 5, 0], [2, 2, 0], True, [0, 1], []),
        ([1, 5, 0], [0, 2, 2], True, [0], [1, 2]),
    ],
)
def test_kills_break_ties_and_give_second_place(worth, kills, counted, winners, second):
    state = position("TAA", worth=worth, kills=kills, kills_count=counted)
    assert state.hoard_wins_for(0) == (0 in winners)
    play(state, "plunder hoard")
    assert (state.winners(), state.runners_up()) == (winners, second)


@pytest.mark.parametrize(
    ("given", "move", "reason"),
    [
        ({"goblins": {"A": 1}}, "move B", "A goblin is here: fight it first"),
        ({"goblins": {"A": 1}}, "fight B", "No goblin is left to flee"),
        ({"goblins": {"A": 2}}, "fight", "where the other goblins flee"),
        ({"goblins": {"A": 2}}, "fight D", "one step"),
        ({"heroes": "TA", "goblins": {"T": 2}}, "fight D", "guards don't flee"),
        ({"goblins": {"B": 1, "T": 1}, "worth": [1, 0, 0]}, "bribe T D", "take no bribes"),
        ({"bag": [1, 1, 0]}, "plunder 2", "no such token"),
        ({"heroes": "TA"}, "plunder 1", "not a token"),
        ({}, "plunder hoard", "you are not"),
        ({}, "plunder", "written as"),
        ({}, "plunder 5", "written as"),
        ({}, "move C", "alley is shut"),
        ({}, "move Z", "no quarter 'Z'"),
        ({}, "hire B", "costs 2"),
        ({}, "first 0", "decided already"),
        ({}, "pass", "no such move"),
    ],
)
def test_a_refusal_says_why(given, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        play(position(**given), move)
