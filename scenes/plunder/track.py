"""The race at a glance: how far each hero is from the hoard, and who would win by taking it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from assets.language import _
from assets.painting import Canvas
from assets.palette import GOLD, INK, OAK, PAINTS, PAPER, WALNUT, ink_on
from assets.plunder.emblem import chest_picture
from match.plunder.journeys import way_to
from match.setup import Colour, Seat
from rules.plunder.city import City
from rules.plunder.state import Phase, State
from scenes.ui.widgets import Column, Label, Panel, Picture, Row, Tone, Widget

WIDTH = 215
# In pixels of the picture, two to a unit.
_ACROSS, _LANE, _CHEST = 396, 42, 64

Runner = tuple[Colour, int, bool]


class Track(NamedTuple):
    picture: Image.Image
    has_crowns: bool


def track_of(state: State, seats: Sequence[Seat]) -> Track | None:
    """A crown shows only while it tells the players apart."""
    if state.phase is not Phase.PLAY:
        return None
    would_win = [*map(state.hoard_wins_for, range(len(seats)))]
    has_crowns = any(would_win) and not all(would_win)
    runners = tuple(
        (seat.colour, len(way_to(state, state.city.treasury, n)), has_crowns and would_win[n])
        for n, seat in enumerate(seats)
    )
    return Track(_picture(runners, _whole_way(state.city)), has_crowns)


def race_track(track: Track | None) -> Widget | None:
    if track is None:
        return None
    key = Row([Picture(_crown(), 14), Label(_("= would win with the hoard"), 13, lines=2)], 4)
    title = Label(_("Steps to the treasury"), 13, heavy=True, lines=1)
    rows = [title, Picture(track.picture, track.picture.height / 2)]
    return Panel(Column([*rows, key if track.has_crowns else None], 1), Tone.DARK, 5, width=WIDTH)


@lru_cache(maxsize=2)
def _whole_way(city: City) -> int:
    return len(way_to(State(city, 2), city.treasury))


@lru_cache(maxsize=1)
def _crown() -> Image.Image:
    canvas = Canvas(36, 28, (*INK, 0))
    canvas.polygon([(4, 25), (2, 6), (11, 14), (18, 2), (25, 14), (34, 6), (32, 25)], GOLD, INK, 2)
    return canvas.image()


@lru_cache(maxsize=2)
def _picture(runners: tuple[Runner, ...], whole_way: int) -> Image.Image:
    height, furthest = _LANE * len(runners), max(whole_way, *(each[1] for each in runners))
    canvas, first, last = Canvas(_ACROSS, height, (*WALNUT, 0)), 56, _ACROSS - _CHEST - 44
    canvas.paste(
        chest_picture(), (_ACROSS - _CHEST, (height - _CHEST) / 2, _ACROSS, (height + _CHEST) / 2)
    )
    for lane, (colour, steps, would_win) in enumerate(runners):
        x, y = last - (last - first) * steps / furthest, (lane + 0.5) * _LANE
        canvas.line([(x, y), (last + 42, y)], OAK, 4)
        canvas.circle((x, y), 19, PAINTS[colour], INK, 2)
        canvas.text((x, y), str(steps), 24 if steps < 100 else 17, ink_on(PAINTS[colour]))
        canvas.shape(colour, (x + 31, y), 10, PAPER)
        if would_win:
            canvas.paste(_crown(), (x - 55, y - 14, x - 21, y + 12))
    return canvas.image()
