"""How the rivals stand, for a player who is looking at their own tower."""

from functools import partial

from PIL import Image

from assets.implosion.line_up import SIZE, line_up
from assets.language import _
from assets.names import score_text
from match.table.session import TableSession
from physics.pieces.forms import CUBE_MM, height_mm
from scenes.background import Redrawn
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Picture, Tone, Widget

_WIDTH = 112


class LineUpPanel:
    def __init__(self, session: TableSession) -> None:
        self._session = session
        self._picture = Redrawn[Image.Image]()

    def widget(self, seat: int) -> Widget | None:
        session = self._session
        position, to_beat = session.position, session.score_to_beat(seat)
        if not session.rivals_of(seat):
            return None
        top_mm = position.top_pose(seat).z + height_mm(position.columns[seat][-1].kind) / 2
        # As high as this tower would be, with that score.
        goal_mm = to_beat and top_mm + (to_beat - session.scores[seat]) * CUBE_MM
        colours = [each.colour for each in session.setup.seats]
        draw = partial(line_up, position, colours, seat, goal_mm)
        if not (picture := self._picture.of((seat, position), draw)):
            return None
        caption = _("To beat: {score}").format(score=score_text(to_beat))
        if session.scores[seat] > to_beat:
            caption = _("In the lead")
        rows = [
            Picture(picture, _WIDTH * SIZE[1] / SIZE[0]),
            Label(caption, 14, align=MIDDLE, lines=1) if to_beat else None,
        ]
        return Panel(Column(rows, 2), Tone.DARK, 5, width=124)
