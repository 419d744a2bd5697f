"""The pictures of IMPlosion. Everything in them is played, by bots and then by the mouse."""

from pathlib import Path

from PIL import Image

from bots.implosion.driver import play_move
from commands.robot import Robot
from commands.robot.implosion import drag_forward, hover, imp_of
from match.catalogue import Game
from match.implosion.game import ImplosionMatch
from match.setup import Colour, Level, Seat, Setup, Steadiness
from rules.events import Kind, Piece
from rules.implosion.state import all_cards
from scenes.play.destinations import Start

NAMES = ("Ann", "Bo", "Cy", "Di")
FILM_SIZE = (720, 405)
FILM_FRAME_S = 1 / 20
OPENING = ((1, 6), (2, 5), (0, 6), (3, 4), (1, 5), (2, 2), (3, 3), (1, 2), (0, 1), (0, 4))


def pictures(folder: Path) -> None:
    robot = Robot(size=(1280, 720))
    seats = tuple(
        Seat(name, colour, Steadiness.STEADY) for name, colour in zip(NAMES, Colour, strict=False)
    )
    first = [Piece(Kind.CARD, *card) for card in OPENING]
    deck = first + [card for card in all_cards(len(seats)) if card not in first]
    match = ImplosionMatch(Setup(Game.IMPLOSION, seats, 7), deck)
    while match.hand:
        play_move(match, Level.NORMAL)
    robot.app.go(Start(match))
    robot.run(0)

    drag_forward(robot, imp_of(robot, 1), 0.7)
    robot.shot().save(folder / "implosion.jpg", quality=88)
    frames = _film(robot, 0.5)
    robot.release()
    frames += _film(robot, 5)
    frames[0].save(
        folder / "flick.webp",
        save_all=True,
        append_images=frames[1:],
        duration=round(FILM_FRAME_S * 1000),
        quality=72,
    )

    hover(robot, 3)
    robot.key("k")
    robot.run(4)
    robot.shot().resize((960, 540)).save(folder / "placing.jpg", quality=88)

    match = ImplosionMatch(Setup(Game.IMPLOSION, tuple(Seat(s.name, s.colour) for s in seats), 7))
    while not match.is_over:
        play_move(match, Level.NORMAL)
    robot.app.go(Start(match))
    robot.run(6.0)
    robot.shot().resize((960, 540)).save(folder / "winner.jpg", quality=88)
    robot.close()


def _film(robot: Robot, seconds: float) -> list[Image.Image]:
    frames = []
    for _ in range(round(seconds / FILM_FRAME_S)):
        robot.run(FILM_FRAME_S, FILM_FRAME_S / 4)
        frames.append(robot.shot().resize(FILM_SIZE, Image.Resampling.LANCZOS))
    return frames
