"""The pictures of Race for Plunder."""

from pathlib import Path

from bots.plunder.driver import play_out
from commands.robot import Robot
from match.catalogue import Game
from match.files.home import home_folder
from match.games import new_match
from match.plunder.game import PlunderMatch
from match.plunder.maps import shipped_path
from match.record import encode, to_document
from match.setup import setup_for
from rules.plunder.moves import PLUNDERED
from scenes.play.destinations import EditMap

SEED = 4
MOVES = 45
MAP = "new-goblinopolis"


def pictures(folder: Path) -> None:
    bots = ["bot:normal", "bot:easy", "bot:normal", "bot:easy"]
    played = new_match(setup_for(Game.PLUNDER, bots, SEED), MAP)
    assert isinstance(played, PlunderMatch)
    play_out(played)
    match = played.rematch(setup_for(Game.PLUNDER, ["Ann", "Bo", "Cy", "Di"], SEED))
    for move in played.moves[: played.moves.index(PLUNDERED[0], MOVES)]:
        match.play(move)
    path = home_folder() / "goblinopolis.json"
    path.write_bytes(encode(to_document(match)))

    robot = Robot("resume", str(path), size=(1600, 900))
    robot.run(1)
    robot.shot().save(folder / "goblinopolis.jpg", quality=88)
    robot.click("plunder")
    robot.run(0.9)
    robot.shot().resize((960, 540)).save(folder / "razing.jpg", quality=88)

    robot.app.go(EditMap(Game.PLUNDER, shipped_path("mudwater")))
    robot.run(1)
    robot.key("Tab", "Tab", "Tab")
    robot.move(800, 880)
    robot.run(1)
    robot.shot().resize((1120, 630)).save(folder / "editor.jpg", quality=88)
    robot.close()
