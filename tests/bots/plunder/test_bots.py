from itertools import pairwise, product
from random import Random

import pytest

from bots.plunder import driver
from bots.plunder.balance import measure_balance
from bots.plunder.driver import play_out
from bots.plunder.reasons import reason_for
from bots.plunder.search import NODE_BUDGET, NODES_A_SLICE, Search
from bots.plunder.thinking import Thought
from match.catalogue import Game
from match.plunder.game import PlunderMatch
from match.setup import Level, setup_for
from rules.plunder.generator import generate_city
from rules.plunder.moves import PLUNDER, Action, Move, write_move
from rules.plunder.pieces import Blocking, Options
from rules.plunder.state import Ending
from tests.match.reading import find_map
from tests.rules.plunder.positions import TOWN, position

ALL_OPTIONS = [Options(*values) for values in product(Blocking, *[(False, True)] * 3)]
# Enough of a search for the hard bot to weigh every move, where how well it plays doesn't matter.
SHALLOW = NODE_BUDGET // 12


def bots(levels, seed, city=None, options=ALL_OPTIONS[0]):
    names = [f"bot:{level}" for level in levels.split()]
    return PlunderMatch(setup_for(Game.PLUNDER, names, seed), city, options)


def choice(state, level=Level.HARD, seed=1):
    return write_move(Thought(state, level, Random(seed)).finish(), state.city)


@pytest.mark.parametrize("options", ALL_OPTIONS)
@pytest.mark.parametrize("nodes", [SHALLOW, pytest.param(NODE_BUDGET, marks=pytest.mark.soak)])
def test_bots_move_legally_and_never_stall(options, nodes, monkeypatch):
    monkeypatch.setattr("bots.plunder.search.NODE_BUDGET", nodes)
    # The match refuses any illegal move.
    games = [("hard easy normal", TOWN)]
    games += [("normal easy normal easy", generate_city(n, Random(n))) for n in range(2, 60, 6)]
    for seed, (levels, city) in enumerate(games):
        match = bots(levels, seed, city, options)
        play_out(match, match.check_invariants)
        assert match.state.ending in (Ending.HOARD, Ending.BAG)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("nodes", [SHALLOW, pytest.param(NODE_BUDGET, marks=pytest.mark.soak)])
def test_no_bot_knows_what_the_bag_will_give(level, nodes, monkeypatch):
    monkeypatch.setattr("bots.plunder.search.NODE_BUDGET", nodes)

    def first_draws(seed):
        """A real game's moves up to its first token, and that token."""
        match = bots(f"{level} {level} {level}", seed)

        def stop_at_a_draw():
            if match.moves[-1].action is Action.PLUNDER:
                raise StopIteration

        with pytest.raises(StopIteration):
            play_out(match, stop_at_a_draw)
        return tuple(match.moves[:-1]), match.moves[-1].loot

    # The seed orders the bag. With the bots' own luck held still, it is all that differs.
    monkeypatch.setattr(driver, "_chance", lambda match: Random(match.move_count))
    moves, tokens = zip(*map(first_draws, range(6)), strict=True)
    assert {0, 1} <= set(tokens)
    assert len(set(moves)) == 1


def test_hard_takes_a_winning_hoard_but_not_a_losing_one():
    assert choice(position("TAA", worth=[1, 5, 0])) == "plunder"
    assert choice(position("TAA", worth=[0, 9, 0])) == "move D"
    assert choice(position("TAA", worth=[0, 9, 0]), Level.EASY, seed=0) == "plunder"


def test_hard_leaves_the_last_token_if_it_would_lose_by_it():
    assert choice(position(worth=[0, 3, 0], bag=[0, 1, 0])) != "plunder"
    assert choice(position(worth=[3, 3, 0], bag=[0, 1, 0])) == "plunder"


def test_hard_pays_to_stop_a_rival_who_is_about_to_win():
    state = position("DT", goblins={"B": 1}, worth=[4, 3], razed="ABCD")
    assert choice(state) in ("bribe B T", "hire T")


def test_hard_does_not_kill_the_last_guard_for_a_rival():
    state = position("TT", goblins={"T": 1, "A": 1}, worth=[3, 0], razed="ABCD")
    assert choice(state).startswith("bribe")


@pytest.mark.parametrize("city", [find_map("sprawl"), generate_city(1000, Random(1))], ids=len)
def test_the_search_keeps_to_its_budget_in_small_slices_and_repeats(city):
    match = bots("easy easy easy easy", 1, city)
    for move in [Move(Action.GARRISON, city.treasury)] * 4 + [Move(Action.FIRST, seat=0)]:
        match.play(move)
    search, before = Search(match.state, Random(1)), match.summary()
    nodes = [0] + [search.nodes for _ in search.run()]
    assert NODE_BUDGET <= nodes[-1] < 1.3 * NODE_BUDGET
    assert max(b - a for a, b in pairwise(nodes)) < 4 * NODES_A_SLICE
    again = Search(match.state, Random(1))
    assert [0] + [again.nodes for _ in again.run()] == nodes
    assert match.summary() == before


def test_normal_beats_easy():
    wins = 0
    for seed in range(40):
        match = bots("normal easy easy easy", seed)
        play_out(match)
        wins += match.winners == [0]
    assert wins >= 20


def test_normal_pays_only_when_that_can_win_it_the_race():
    def choices(state):
        return {choice(state, Level.NORMAL, seed) for seed in range(12)}

    late = {"goblins": {"D": 2}, "razed": "ABCD"}
    assert choices(position("DT", worth=[4, 3], razed="ABCD", goblins={})) == {"hire T"}
    assert choices(position("AT", worth=[4, 3], **late)) == {"move C"}
    assert choices(position("DT", worth=[2, 6], razed="ABCD", goblins={})) == {"move T"}
    last_guard = position("TTC", goblins={"T": 1, "B": 1}, worth=[3, 2, 4], razed="ABCD")
    assert choices(last_guard) == {"fight", "bribe B C"}


def test_a_player_who_never_thinks_loses_to_normal_bots():
    figures = measure_balance(games=150, seed=0, parts=("script", "normals"))
    assert figures["script_wins"] < 0.22 and figures["bribes_a_game"] >= 0.5


def test_a_hint_gives_a_reason_that_fits_the_position():
    step = Move(Action.MOVE, TOWN.index["D"])
    reason = reason_for(position("TA", worth=[0, 9]), step)
    assert "{rival} would win" in reason.template and reason.rival == 1
    assert "still loot" in reason_for(position("CA", worth=[0, 9], razed="C"), step).template
    assert "would win it" in reason_for(position("CA", worth=[6, 0], razed="D"), step).template
    race = reason_for(position("CB", goblins={"T": 1}), step)
    # Three steps, a guard, and the taking.
    assert "get there first" in race.template and (race.rival, race.number) == (1, 5)
    assert "wins you the game" in reason_for(position("TA"), PLUNDER).template
