import json

from commands.bench import parts
from commands.bench.contest import measure_peer
from commands.bench.peers import DefaultBullet
from commands.bench.stacks import crooked_stacks
from commands.cli import run


def test_the_contest_shows_up_an_engine_whose_towers_fall_by_themselves():
    standing = crooked_stacks(38, 1, 2, seed=1)[10:19:2]
    figures = measure_peer(DefaultBullet(), standing, [])
    assert figures.agree == 0
    assert figures.tower_drift_mm > 100


def test_json_is_one_value_with_the_parts_that_were_asked_for(capsys, monkeypatch):
    monkeypatch.setattr(parts, "QUICK", parts.Sizes(stacks=4, towers=1))
    assert run(["bench", "--json", "--only", "truth"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert list(report) == ["truth"]
    assert report["truth"]["agree_at_1_mm"] == 1
    assert report["truth"]["resumed"].items() >= {"positions": 2, "fell": 0}.items()
    assert report["truth"]["near_misses"] == {"towers": 2, "woken": 2, "fell": 0}
    assert report["truth"]["slides"]["within_5_percent"] == 20
    assert report["truth"]["six_stacks_left_awake"]["pieces_awake"] == 78
