import json
from pathlib import Path

import pytest

from bots.implosion.driver import play_move, play_out
from match.catalogue import Game
from match.games import new_match
from match.implosion.game import ImplosionMatch
from match.record import read_match
from match.setup import Level, setup_for
from rules.errors import BadFileError
from rules.events import Kind, Piece
from rules.implosion.options import ImplosionOptions
from rules.implosion.state import all_cards
from tests.match.implosion.playing import as_json, flick, new_game, place, reopened

VERSION_2 = Path(__file__).with_name("game-version-2.json")


def test_both_rules_are_off_by_default_and_are_saved_with_the_game():
    setup = setup_for(Game.IMPLOSION, "ABCD", 1)
    usual = as_json(new_match(setup))
    assert (usual["version"], usual["options"]) == (4, {"two_flicks": False, "teams": False})
    for rule in ("two_flicks", "teams"):
        saved = as_json(new_match(setup, house_rules=[rule]))
        assert (saved["version"], saved["options"][rule]) == (4, True)


def test_a_real_save_of_version_2_opens_whole():
    match, saved = read_match(VERSION_2), json.loads(VERSION_2.read_bytes())
    match.check_invariants()
    assert match.options == match.rematch(match.setup).options == ImplosionOptions(True, True)
    assert as_json(match) == saved | {
        "version": 4,
        "standing": {"scores": list(match.scores), "winners": list(match.winners)},
    }
    assert match.summary()["team_scores"][0] == match.scores[0] + match.scores[2] > 0


def test_a_misspelt_rule_or_teams_of_three_are_refused(tmp_path):
    saved = as_json(new_game(seats=3))
    for options, cause in (({"team": True}, "'team' is unknown"), ({"teams": True}, "not 3")):
        with pytest.raises(BadFileError, match=cause):
            reopened(saved | {"options": options}, tmp_path)


def test_two_cards_lie_on_each_other_and_carry_cubes(tmp_path):
    options = ImplosionOptions(two_flicks=True)
    match = ImplosionMatch(new_game().setup, all_cards(2, options), options=options)
    for _ in range(2):
        flick(match, (0, 0), 0.2)
        place(match)
    place(match)
    place(match, 2)
    match.check_invariants()
    assert reopened(match, tmp_path).scores == match.scores == (3, 0)


@pytest.mark.parametrize("level", Level)
def test_a_bot_never_aims_at_its_team_mate_however_tall_their_stack(level):
    first = [Piece(Kind.CARD, 2, 6), Piece(Kind.CARD, 0, 1)]
    deck = first + [card for card in all_cards(4) if card not in first]
    match = ImplosionMatch(new_game(seats=4).setup, deck, options=ImplosionOptions(teams=True))
    for _ in range(6):
        place(match)
    play_move(match, level)
    assert match.moves[-1].hits[0].piece.owner in (1, 3)


def test_bots_play_a_whole_game_by_both_rules():
    setup = setup_for(Game.IMPLOSION, ["bot:easy"] * 4, 3)
    match = new_match(setup, house_rules=["two_flicks", "teams"])
    play_out(match, match.check_invariants)
    assert match.statistics()["flicks"] == 8
    assert match.winners in ((0, 2), (1, 3), (0, 1, 2, 3))
