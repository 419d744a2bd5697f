import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from commands import cli
from match.autosave import Autosave
from match.catalogue import Game
from match.games import new_match
from match.setup import setup_for

MAIN = Path(__file__).parents[2] / "main.py"


def without_display(*words):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, *map(str, words)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("play implosion --players Ann", "2 to 6 players, not 1"),
        ("play implosion --players a,b,c,d,e,f,g", "2 to 6 players, not 7"),
        ("play plunder --players a,b,c,d,e", "2 to 4 players, not 5"),
        ("play chess --players a,b", "'chess'"),
        ("play plunder", "--players"),
        ("play plunder --players a,bot:godlike", "bot:easy, bot:normal or bot:hard"),
        ("play plunder --players a,b --seed many", "'many'"),
        ("play plunder --players a,b --map atlantis", "atlantis"),
        ("play implosion --players a,b --map outpost", "Only Race for Plunder"),
        ("play plunder --players a,b --record .", "folder"),
        ("resume", "no saved game"),
        ("resume nowhere.json", "nowhere.json"),
        ("replay nowhere\x1b[2J.json --json", "nowhere"),
        ("dance", "'dance'"),
        ("--loud", "--loud"),
    ],
)
def test_a_mistake_gets_one_plain_message(words, cause, capsys):
    assert cli.run(words.split()) == 2
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert printed.out == ""
    assert cause in line and line.isprintable()


def test_record_never_replaces_a_file_that_is_not_a_game(tmp_path, capsys):
    essay = tmp_path / "essay.txt"
    essay.write_text("My holiday")
    assert cli.run(["play", "plunder", "--players", "a,b", "--record", str(essay)]) == 2
    assert "essay.txt" in capsys.readouterr().err
    assert essay.read_text() == "My holiday"


@pytest.mark.parametrize("command", cli.COMMANDS)
def test_every_command_has_help_and_is_in_the_manual(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.run([command, "--help"])
    assert f"usage: toppletop {command}" in capsys.readouterr().out
    assert f"toppletop {command}" in (MAIN.parent / "docs/commands.md").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_plain_message():
    result = without_display(MAIN)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 2 and "no display" in line


@pytest.mark.parametrize("game", Game)
def test_replay_prints_json_alone_and_loads_no_scenes(home, game):
    autosave = Autosave.begin(new_match(setup_for(game, ["Ann", "Bo"], 1)), home)
    autosave.close()
    result = without_display("-X", "importtime", MAIN, "replay", autosave.path, "--json")
    assert json.loads(result.stdout) == autosave.match.summary()
    assert " match.record" in result.stderr and " scenes" not in result.stderr
