import json

from commands.cli import run
from match.plunder.maps import read_city


def test_the_printed_city_is_a_map_and_the_seed_repeats_it(capsys):
    printed = []
    for seed in ("7", "7", "-7"):
        assert run(["map", "--quarters", "30", "--seed", seed]) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1] != printed[2]
    assert len(read_city(json.loads(printed[0]))) == 30
