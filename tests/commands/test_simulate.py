import json

import pytest
from PIL import Image

from commands.cli import run
from commands.simulate.figures import Rate
from match.plunder.maps import shipped_path
from match.record import read_match

PLUNDER = ["simulate", "plunder", "--players", "bot:normal,bot:easy,bot:easy", "--seed", "3"]


def simulate(capsys, *arguments):
    assert run([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_seed_gives_the_same_results_on_any_number_of_cores(capsys):
    printed = simulate(capsys, *PLUNDER, "--games", "6")
    assert printed == simulate(capsys, *PLUNDER, "--games", "6", "--jobs", "1")
    results = printed["results"]
    assert len({tuple(result["scores"]) for result in results}) == 6
    assert printed["wins"] == [sum(n in result["winners"] for result in results) for n in range(3)]


def test_rotated_results_stay_with_the_player_and_match_the_records(capsys, tmp_path):
    printed = simulate(capsys, *PLUNDER, "--games", "3", "--rotate", "--records", str(tmp_path))
    for number, result in enumerate(printed["results"]):
        match = read_match(tmp_path / f"plunder-{number + 1}.json")
        assert match.setup.seats[number].name == "bot:normal"
        assert match.scores[number] == result["scores"][0]
        assert (number in match.winners) == (0 in result["winners"])


def test_records_of_another_batch_are_kept(capsys, tmp_path):
    for seed in "112":
        simulate(capsys, *PLUNDER, "--seed", seed, "--games", "1", "--records", str(tmp_path))
    assert len(list(tmp_path.iterdir())) == 2


def test_the_report_and_the_plot_take_any_map_name(capsys, tmp_path):
    city = tmp_path / "$^$ {x} 小.json"
    city.write_bytes(shipped_path("outpost").read_bytes())
    assert run([*PLUNDER, "--games", "4", "--map", str(city), "--plot", f"{tmp_path}/p.png"]) == 0
    assert "Hoard endings:                 100.0% (51.0% to 100.0%)" in capsys.readouterr().out
    with Image.open(tmp_path / "p.png") as picture:
        assert len(picture.getcolors(100_000)) > 100


def test_implosion_reports_falls_and_hits(capsys):
    players = ["--players", "bot:easy,bot:easy"]
    printed = simulate(capsys, "simulate", "implosion", *players, "--games", "1", "--seed", "1")
    counts = printed["results"][0]["statistics"]
    assert printed["rates"]["tries_that_fell"]["share"] == counts["falls"] / counts["tries"]
    assert sum(printed["wins"]) >= 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "Ann,bot:easy"], "'Ann' is no computer player"),
        (["--players", "bot:easy"], "2 to 4 players"),
        (["--games", "0"], "from 1 to"),
        (["--map", "atlantis"], "no map 'atlantis'"),
        (["--hand", "gentle,steady"], "one for each player"),
        (["--hand", "firm"], "steady, gentle, normal, shaky"),
        (["--house-rule", "teams"], "no house rule 'teams'"),
        (["--plot", "results.doc"], "--plot draws"),
        (["--records", __file__], "can't be written"),
    ],
)
def test_a_mistake_is_told_before_any_game_is_played(capsys, arguments, cause):
    assert run([*PLUNDER, *arguments]) == 2
    printed = capsys.readouterr()
    assert (printed.out, cause in printed.err) == ("", True)


def test_the_interval_is_wilsons():
    rate = Rate.of(60, 100)
    assert (rate.low, rate.high) == pytest.approx((0.5020, 0.6906), abs=1e-4)


def test_the_deck_is_right_when_its_flawless_leader_really_leads(capsys, tmp_path):
    words = [
        "simulate",
        "implosion",
        "--players",
        "bot:easy,bot:easy",
        "--seed",
        "2",
        "--jobs",
        "1",
    ]
    words += ["--games", "2", "--hand", "gentle,shaky", "--rotate", "--records", str(tmp_path)]
    printed = simulate(capsys, *words)
    for number, result in enumerate(printed["results"]):
        match = read_match(tmp_path / f"implosion-{number + 1}.json")
        deck = match.saved_keys()["deck"]
        # All that a player keeps is what they stack after the other's flick.
        kept = [
            sum(
                c.number
                for c in deck[deck.index(("card", 1 - n, 1)) :]
                if c.owner == n and c.number > 1
            )
            for n in (0, 1)
        ]
        agree = (kept[0] - kept[1]) * (match.scores[0] - match.scores[1]) > 0
        assert result["statistics"]["decks_right"] == agree
        assert result["statistics"]["decks_with_a_leader"] == (kept[0] != kept[1])
        assert match.setup.seats[number].hand == "gentle"
    assert "deck_alone_names_the_winner" in printed["rates"]
