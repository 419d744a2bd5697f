"""The picture of Imp Siege. Everything in it is played, by bots and then by the mouse."""

from pathlib import Path

from bots.siege.driver import bot_move
from bots.table.driver import play_through
from commands.manual.implosion import NAMES
from commands.robot import Robot
from commands.robot.siege import point_at_tower, take
from match.catalogue import Game
from match.setup import Colour, Level, Seat, Setup, Steadiness
from match.siege.game import SiegeMatch
from scenes.play.destinations import Start


def pictures(folder: Path) -> None:
    seats = (
        Seat(name, colour, Steadiness.STEADY) for name, colour in zip(NAMES, Colour, strict=False)
    )
    match = SiegeMatch(Setup(Game.SIEGE, tuple(seats), 7))
    while not (match.is_over or _is_worth_a_picture(match)):
        play_through(match, bot_move(match, Level.HARD))
    robot = Robot(size=(1280, 720))
    robot.app.go(Start(match))
    robot.run(0)
    take(robot, next(n for n, card in enumerate(match.state.market) if card and not card.flick))
    point_at_tower(robot)
    robot.shot().resize((960, 540)).save(folder / "siege.jpg", quality=88)
    robot.close()


def _is_worth_a_picture(match: SiegeMatch) -> bool:
    state, seat = match.state, match.actor
    return (
        seat is not None and not state.turn and bool(state.towers[seat][1:] and state.walls[seat])
    )
