"""The pictures of Race for Plunder."""

from pathlib import Path

from bots.plunder.driver import play_out
from commands.robot import Robot
from match.home import home_folder
from match.plunder.game import PlunderMatch
from match.record import encode, to_document
from match.setup import Game, setup_for
from rules.plunder.moves import PLUNDERED

SEED = 4
MOVES = 92


def pictures(folder: Path) -> None:
    bots = ["bot:normal", "bot:easy", "bot:normal", "bot:easy"]
    played = PlunderMatch(setup_for(Game.PLUNDER, bots, SEED))
    play_out(played)
    match = played.rematch(setup_for(Game.PLUNDER, ["Ann", "Bo", "Cy", "Di"], SEED))
    for move in played.moves[: played.moves.index(PLUNDERED[0], MOVES)]:
        match.play(move)
    path = home_folder() / "goblinopolis.json"
    path.write_bytes(encode(to_document(match)))

    robot = Robot("resume", str(path), size=(1600, 900))
    robot.run(1)
    robot.shot().save(folder / "goblinopolis.jpg", quality=88)
    places = robot.scene.board.places
    robot.scene.camera.frame(places.quarter(match.state.here, height_mm=15), 120, 15, 42)
    robot.run(1)
    robot.click("plunder")
    robot.run(0.27)
    robot.shot().resize((960, 540)).save(folder / "razing.jpg", quality=88)
    robot.close()
