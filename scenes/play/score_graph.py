"""The scores through a game, with a numbered mark to click at each turning point."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from assets.painting import Canvas
from assets.palette import GOLD, INK, OAK, PAINTS, PAPER_SHADE, WHITE, Point, blend
from match.setup import Colour
from scenes.ui.controls import Control
from scenes.ui.sheet import Sheet
from scenes.ui.strokes import Box
from scenes.ui.widgets import Size, badge_picture

MARK_RADIUS = 11
BADGE_SIDE = 16
LEFT_EDGE, RIGHT_EDGE = 14, 24
MOST_STEPS = 400


@dataclass(frozen=True)
class ScoreGraph(Control):
    """`marks` are (move, seat). A click plays the nearest; the arrows choose, and Enter plays."""

    scores: Sequence[Sequence[float]] = field(compare=False)
    colours: Sequence[Colour]
    marks: Sequence[tuple[int, int]]
    chosen: int
    on_choose: Callable[[int], object] = field(compare=False)
    on_watch: Callable[[int], object] = field(compare=False)
    height: float

    def natural_size(self, scale: float, room: int) -> Size:
        return room, round(self.height * scale)

    def mark_at(self, share: float) -> int:
        """`share` is how far across the graph the pointer is."""
        across = [(move + 1) / self._moves for move, _seat in self.marks]
        return min(range(len(across)), key=lambda n: abs(0.04 + 0.9 * across[n] - share))

    def click(self, share: float) -> None:
        if self.marks:
            self.on_watch(self.mark_at(share))

    def confirm(self) -> None:
        if self.marks:
            self.on_watch(self.chosen)

    def step(self, direction: int) -> bool:
        if self.marks:
            self.on_choose((self.chosen + direction) % len(self.marks))
        return True

    @property
    def _moves(self) -> int:
        return max(len(self.scores) - 1, 1)

    def paint_face(self, sheet: Sheet, box: Box) -> None:
        sheet.plate(box, blend(PAPER_SHADE, WHITE, 0.4), 10, OAK, 1)
        if min(box.width, box.height) < 8:
            return
        canvas, px = Canvas(box.width, box.height), sheet.px
        top = max(*(max(scores) for scores in self.scores), 1)
        left, right, margin = px(LEFT_EDGE), box.width - px(RIGHT_EDGE), px(MARK_RADIUS + 2)

        def spot(entry: int, seat: int) -> Point:
            # Players who are level are drawn a little apart, so that none is hidden.
            apart = (seat - (len(self.colours) - 1) / 2) * 1.5 * sheet.scale
            up = self.scores[entry][seat] / top * (box.height - 2 * margin)
            return left + entry / self._moves * (right - left), box.height - margin - up + apart

        last = len(self.scores) - 1
        entries = [*range(0, last, last // MOST_STEPS + 1), last]
        for seat, colour in enumerate(self.colours):
            line = [spot(entry, seat) for entry in entries]
            if len(line) > 1:
                canvas.line(line, blend(PAINTS[colour], INK, 0.6), px(4))
                canvas.line(line, PAINTS[colour], px(2.6))
        for number, (move, seat) in enumerate(self.marks):
            x, y = spot(move + 1, seat)
            radius = px(MARK_RADIUS)
            canvas.circle((x, y), radius, GOLD if number == self.chosen else WHITE, INK, px(1.5))
            canvas.text((x, y), str(number + 1), px(14), INK)
            place = Box(round(x - radius), round(y - radius), 2 * radius, 2 * radius)
            sheet.boxes[f"{self.name}:{number}"] = place.moved(box.x, box.y)
        sheet.stamp(canvas.image(), box.x, box.y)
        side = max(px(BADGE_SIDE), 4)
        wanted = [spot(last, seat)[1] - side / 2 for seat in range(len(self.colours))]
        for seat, y in enumerate(spread_out(wanted, side, box.height - side)):
            place = Box(box.x + box.width - side - px(3), box.y + round(y), side, side)
            sheet.stamp(badge_picture(self.colours[seat], side), place.x, place.y)


def spread_out(wanted: Sequence[float], gap: float, most: float) -> list[float]:
    """Near to those places, in the same order, but at least `gap` apart and none beyond `most`."""
    order, places, least = sorted(range(len(wanted)), key=wanted.__getitem__), list(wanted), 0.0
    for rank, n in enumerate(order):
        places[n] = min(max(wanted[n], least), most - gap * (len(order) - 1 - rank))
        least = places[n] + gap
    return places
