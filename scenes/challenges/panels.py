"""What stands beside a challenge: what each star takes, the pieces left, and a flick's power."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PIL import Image

from assets.imps.outfits import OUTFITS
from assets.language import _
from assets.palette import INK, MOSS, OAK, PAPER_SHADE
from assets.toys import icons
from assets.toys.paintwork import FINISHES
from assets.toys.pictures import dressed_imp_picture, piece_picture
from match.challenge_plan import Goal, Handed, Use
from match.challenges.attempt import Attempt
from match.setup import Seat
from rules.events import Kind
from scenes.challenges.signs import STAR_PAINTS
from scenes.play.stars import star_row
from scenes.ui.sheet import Sheet
from scenes.ui.strokes import Box
from scenes.ui.widgets import (
    MIDDLE,
    RIGHT,
    Column,
    Gap,
    Label,
    Panel,
    Picture,
    Row,
    Size,
    Tone,
    Widget,
)

SIDE_WIDTH = 216
_MOST_PICTURES = 5


def goal_rows(captions: Sequence[str], earned: int) -> list[Widget]:
    """A star that takes no more than the next isn't listed."""

    def row(stars: int, caption: str) -> Widget:
        words = Label(caption, 15, align=RIGHT, grow=True)
        return Row([star_row(stars if stars <= earned else 0, 18, of=stars), words], 4)

    rows = enumerate(captions, 1)
    return [row(stars, caption) for stars, caption in rows if caption not in captions[stars:]]


@dataclass(frozen=True)
class _Progress(Widget):
    """Each is a share of its width."""

    reached: float
    stars: tuple[float, ...]

    def natural_size(self, scale: float, room: int) -> Size:
        return room, round(24 * scale)

    def paint(self, sheet: Sheet, box: Box) -> None:
        bar, half = box.inset(0, sheet.px(6)), sheet.px(4)
        sheet.plate(bar, PAPER_SHADE, 6, OAK, 1)
        sheet.plate(bar._replace(width=max(round(bar.width * self.reached), 2 * half)), MOSS, 6)
        for share, paint in zip(self.stars, STAR_PAINTS, strict=False):
            mark = box._replace(x=box.x + round(box.width * share) - half, width=2 * half)
            sheet.plate(mark, paint, 3, INK, 1)


def progress(attempt: Attempt) -> Widget | None:
    """For goals whose marks are too fine to be read on the table."""
    goal, readings = attempt.challenge.plan.goal, [s.reading for s in attempt.challenge.stars]
    is_fine = goal in (Goal.ZIGZAG, Goal.BALANCE) or (goal is Goal.FAR and attempt.stakes.targets)
    if not (is_fine and any(readings)):
        return None
    whole = 1.15 * max(readings)
    return _Progress(min((attempt.best or 0) / whole, 1), tuple(each / whole for each in readings))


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


def power_gauge(power: float, last_power: float) -> Widget | None:
    """Many goals need just the right power, which can be found only by comparing tries."""
    if not (power or last_power):
        return None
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
