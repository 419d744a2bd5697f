"""What stands beside a challenge: what each star takes, the pieces left, and a flick's power."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from assets.imps.outfits import OUTFITS
from assets.language import _
from assets.toys import icons
from assets.toys.paintwork import FINISHES
from assets.toys.pictures import dressed_imp_picture, piece_picture
from match.challenge_plan import Handed, Use
from match.challenges.attempt import Attempt
from match.setup import Seat
from rules.events import Kind
from scenes.play.stars import star_row
from scenes.ui.widgets import MIDDLE, RIGHT, Column, Gap, Label, Panel, Picture, Row, Tone, Widget

SIDE_WIDTH = 216
_MOST_PICTURES = 5


def goal_rows(captions: Sequence[str], earned: int) -> list[Widget]:
    """A star that takes no more than the next isn't listed."""

    def row(stars: int, caption: str) -> Widget:
        words = Label(caption, 15, align=RIGHT, grow=True)
        return Row([star_row(stars if stars <= earned else 0, 18, of=stars), words], 4)

    rows = enumerate(captions, 1)
    return [row(stars, caption) for stars, caption in rows if caption not in captions[stars:]]


def handed_picture(handed: Handed) -> Image.Image:
    if handed.use is Use.PULL:
        return icons.hand()
    return piece_picture(handed.piece, FINISHES[handed.colour], int(handed.piece is Kind.IMP))


def pieces_left(attempt: Attempt) -> Widget:
    left = attempt.challenge.plan.handed[attempt.pieces_used :]
    if attempt.seated:
        left = tuple(replace(each, colour=FINISHES.index(attempt.player.colour)) for each in left)
    pictures = [*map(handed_picture, left)]
    shown = pictures[: _MOST_PICTURES - (len(pictures) > _MOST_PICTURES)]
    more = Label(f"+{len(pictures) - len(shown)}", 17, heavy=True) if shown != pictures else None
    row = Row([Gap(36), *(Picture(each, 36) for each in shown), more], 0, align=MIDDLE)
    return Panel(row, Tone.SHADE, 1)


def power_gauge(power: float, last_power: float) -> Widget:
    """Many goals need just the right power, which can be found only by comparing tries."""
    now = _("Power {n}").format(n=round(100 * power))
    before = _("Last time: {n}").format(n=round(100 * last_power))
    lines = [
        Label(now, 20, heavy=True, align=MIDDLE),
        Label(before, 15, align=MIDDLE) if last_power else None,
    ]
    return Panel(Column(lines, 0), Tone.DARK, 6, width=150)


def new_outfit(player: Seat, name: str | None) -> Widget | None:
    if not name:
        return None
    words = Label(_("A new outfit: {name}!").format(name=_(OUTFITS[name])), 18, True, grow=True)
    return Panel(Row([Picture(dressed_imp_picture(player.colour, name), 76), words]), Tone.GOLD, 4)
