import json

import pytest

from bots.plunder import map_check
from bots.plunder.driver import play_out
from commands.cli import run
from match.plunder.maps import SHIPPED
from tests.bots.plunder.test_bots import bots
from tests.match.plunder.test_sketches import TOWN
from tests.match.reading import find_map


@pytest.fixture(autouse=True)
def quick_check(monkeypatch):
    monkeypatch.setattr(map_check, "MOST_GAMES", 300)


def checked(capsys, name):
    assert run(["map", "--check", str(name), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_towns_faults_are_named(capsys):
    found = checked(capsys, TOWN)
    words = " ".join(found["warnings"])
    assert "The treasury is too close, so nobody plunders" in words
    assert "The alley from Church to Sweet Shop can never be entered" in words
    assert "Nobody visits Granny's" in words and "player 2 to move wins" in words
    assert sum(found["seat_win_rates"]) == pytest.approx(1)
    assert run(["map", "--check", str(TOWN)]) == 0
    assert capsys.readouterr().out.startswith("It can be played, and it could be better.\n- The")


@pytest.mark.parametrize("name", SHIPPED)
def test_no_shipped_map_has_a_fault(capsys, name):
    found = checked(capsys, name)
    assert found["warnings"] == [] and found["draws"] >= len(find_map(name))


def test_a_missing_map_is_bad_input(capsys):
    assert run(["map", "--check", "nowhere"]) == 2
    assert "There is no map 'nowhere'" in capsys.readouterr().err


def test_the_new_city_has_choices_and_normal_bots_spread_out_on_it():
    city = find_map("new-goblinopolis")
    assert sum(len(roads) > 2 for roads in city.roads) >= 4
    games = [bots("normal normal normal normal", seed, city) for seed in range(30)]
    for match in games:
        play_out(match)
    alleys, company, turns = (
        sum(match.statistics()[key] for match in games)
        for key in ("alley_walks", "turns_in_company", "turns")
    )
    assert alleys > 2 * len(games) and company < 0.5 * turns
