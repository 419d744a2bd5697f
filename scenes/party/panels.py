"""A card for each player, under their yard; and the pictures of the rounds."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from assets.names import display_name, score_text
from assets.toys.pictures import SIDE_PX, piece_picture
from match.challenges.shelf import Listed
from match.party.player import Player
from match.party.round import Round
from match.setup import Seat
from rules.events import Kind
from rules.party.terms import RoundKind
from scenes.challenges.shelf.pictures import challenge_picture
from scenes.party.pictures import SIZE_PX, goal_picture
from scenes.party.words import goal, heading
from scenes.ui.controls import Button
from scenes.ui.forms import FillingBar
from scenes.ui.widgets import (
    MIDDLE,
    Badge,
    Column,
    Gap,
    Label,
    Panel,
    Row,
    Tone,
    Widget,
    slow_picture,
)

CARD_HEIGHT = 96
_NEXT_PIECES, _CLOCK_STEPS = 3, 24
_PIECE_SIDE, _WORDS_WIDTH = 26, 112


class Status(NamedTuple):
    """What a card says besides the name and the score."""

    words: str = ""
    tone: Tone = Tone.PAPER
    gained: int | None = None
    # Those after the one in hand.
    pieces: tuple[Kind, ...] = ()
    clock: float | None = None
    # For whoever has the mouse.
    button: Button | None = None


def clock_share(player: Player) -> float:
    """In steps, so that a card is seldom painted again."""
    return math.ceil(max(player.seconds_left, 0) / player.seconds * _CLOCK_STEPS) / _CLOCK_STEPS


def card(seat: Seat, score: float, status: Status, width: float) -> Widget:
    words, tone, gained, pieces, clock, button = status
    top = [
        Badge(seat.colour, 24),
        Label(display_name(seat), 17, True, lines=1, grow=True),
        Label(score_text(score), 21, heavy=True),
    ]
    # On a narrow card the words come first.
    room = (width - _WORDS_WIDTH * bool(words or button)) // _PIECE_SIDE - 1
    shown = pieces[: int(min(max(room, 0), _NEXT_PIECES))]
    pictures = (
        slow_picture(
            (SIDE_PX, SIDE_PX), _PIECE_SIDE, piece_picture, kind, seat.colour, int(kind is Kind.IMP)
        )
        for kind in shown
    )
    has_more = pieces != shown and room >= 0
    more = Label(f"+{len(pieces) - len(shown)}", 14, heavy=True) if has_more else None
    said = Label(words, 13 if pieces or button else 16, align=MIDDLE, lines=2, grow=True)
    won = None if gained is None else Label(f" +{gained}", 26, heavy=True)
    middle = [Gap(36), won, *pictures, more, button or said]
    bar = Gap(18) if clock is None else FillingBar(clock)
    return Panel(Column([Row(top, 4), Row(middle, 2), bar], 0), tone, 3, width=width)


def choice(
    place: int, title: str, picture: Widget, take: Callable[[int], object], *, is_marked: bool
) -> Widget:
    face = Column([Row([Gap(190), picture], 0, align=MIDDLE), Label(title, 24, True, MIDDLE, 1)], 2)
    return Button(
        f"round:{place}", "", partial(take, place), chosen=is_marked, face=face, width=270
    )


def picture_of_round(kind: RoundKind, height: float, listed: Listed | None = None) -> Widget:
    if listed:
        return slow_picture(SIZE_PX, height, challenge_picture, listed.challenge, SIZE_PX)
    return slow_picture(SIZE_PX, height, goal_picture, kind)


def introduction(round_: Round, place: str, advice: str) -> Widget:
    lines = [
        Label(heading(round_), 30, heavy=True),
        Label(goal(round_.kind), 19),
        Label(f"{place} · {advice}" if advice else place, 15),
    ]
    return Panel(
        Row([picture_of_round(round_.kind, 112), Column(lines, 0), Gap()], 14), Tone.PAPER, 8
    )
