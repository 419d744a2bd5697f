"""The random-play checker, over all maps, player counts and options."""

from itertools import product
from random import Random

import pytest

from match.catalogue import Game
from match.plunder.game import PlunderMatch
from match.plunder.maps import SHIPPED
from match.record import encode, read_match, to_document
from match.setup import setup_for
from rules.errors import IllegalMoveError
from rules.plunder.generator import generate_city
from rules.plunder.moves import FIGHT, NONE, PLUNDER, Action, Move
from rules.plunder.pieces import Blocking, Options
from rules.plunder.referee import objection
from tests.match.reading import find_map
from tests.rules.plunder.positions import TOWN

CITIES = [*map(find_map, SHIPPED), TOWN, generate_city(2, Random(1)), generate_city(12, Random(1))]
ALL_OPTIONS = [Options(*values) for values in product(Blocking, (False, True), (False, True))]


def thinkable_moves(state, chance):
    places = range(len(state.city))
    aimed = (Action.GARRISON, Action.MOVE, Action.FIGHT, Action.HIRE)
    sources = {*state.goblins, chance.choice(places)}
    return [
        PLUNDER,
        FIGHT,
        *(Move(action, to) for action in aimed for to in places),
        *(Move(Action.BRIBE, to, source) for source in sources for to in places),
        *(Move(Action.FIRST, seat=seat) for seat in range(NONE, 5)),
    ]


def check_only_legal_moves_are_accepted(match, chance):
    before, legal = match.summary(), match.state.legal_moves()
    thinkable = thinkable_moves(match.state, chance)
    accepted = [move for move in thinkable if objection(match.state, move) is None]
    assert len(legal) == len(accepted)
    assert set(legal) == set(accepted)
    with pytest.raises(IllegalMoveError):
        match.play(chance.choice([move for move in thinkable if objection(match.state, move)]))
    assert match.summary() == before


@pytest.mark.parametrize("city", CITIES, ids=lambda city: f"{len(city)} quarters")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_games(city, players, tmp_path):
    for seed, options in enumerate(ALL_OPTIONS):
        chance = Random(seed)
        match = PlunderMatch(setup_for(Game.PLUNDER, "abcd"[:players], seed), city, options)
        while not match.is_over:
            legal = match.state.legal_moves()
            # MoveBuilder the kind first keeps the many hires from crowding out everything else.
            action = chance.choice(sorted({move.action for move in legal}))
            match.play(chance.choice([move for move in legal if move.action is action]))
            if match.move_count < 7 or match.is_over or chance.random() < 0.04:
                match.check_invariants()
                check_only_legal_moves_are_accepted(match, chance)
        path = tmp_path / "game.json"
        path.write_bytes(encode(to_document(match)))
        assert read_match(path).summary() == match.summary()


def test_the_invariants_notice_a_lost_goblin():
    match = PlunderMatch(setup_for(Game.PLUNDER, "abc"))
    match.state.supply -= 1
    with pytest.raises(AssertionError, match="goblins are conserved"):
        match.check_invariants()
