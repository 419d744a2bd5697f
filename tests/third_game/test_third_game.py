import json

from commands.cli import run
from match.saves.folder import saved_games
from tests.gui.looking import faults_on_screen


def test_it_has_the_menu_set_up_saving_resuming_and_replay(launch, home, capsys):
    robot = launch()
    assert robot.shows("Matchsticks Take the last stick.")
    assert not robot.has("learn:matchsticks") and faults_on_screen(robot) == []
    for control in (
        "play:matchsticks",
        "seat:1",
        "kind:1:1",
        "house-rules",
        "big-heap",
        "back",
        "add-player",
        "remove:2",
        "start",
    ):
        robot.click(control)
    robot.click("take:2")
    robot.wait(lambda: robot.has("take:1"))
    moves, left = list(robot.match.moves), robot.match.left
    assert (moves[0], len(moves), sum(moves) + left) == (2, 2, 14)

    robot = launch()
    (path,) = saved_games(home)
    assert run(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"left": left, "winners": []}
    robot.click("continue")
    assert robot.match.moves == moves and robot.shows(f"{left} left")
    robot.key("F1")
    assert robot.shows("A big heap: ON")
    robot.key("Right")
    assert robot.shows("Take one or two.")
    robot.key("F1")
    while not robot.has("rematch"):
        robot.click("take:1") if robot.has("take:1") else robot.run(0.1)
    robot.click("watch")
    robot.wait(lambda: robot.shows("14 taken"))


def test_it_can_be_started_from_the_command_line(launch):
    assert launch("play", "matchsticks", "--players", "Ann,Bo,Cy").shows("Ann’s go 7 left")


def test_simulate_gives_its_own_statistics_on_any_number_of_cores(capsys):
    words = ["simulate", "matchsticks", "--players", "bot:easy,bot:hard", "--seed", "1", "--json"]
    reports = []
    for jobs in "12":
        assert run([*words, "--jobs", jobs]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    report, totals = reports[0], reports[0]["totals"]
    assert report == reports[1] and sum(report["wins"]) == 20
    assert report["rates"]["greedy_moves"]["share"] == totals["twos"] / totals["moves"] > 0


def test_the_soak_plays_it(capsys):
    others = ["--implosion", "0", "--plunder", "0", "--events", "0", "--jobs", "1"]
    assert run(["soak", "--matchsticks", "4", *others]) == 0
    assert "Matchsticks: 4 games" in capsys.readouterr().out
