"""How the rivals stand, for a player who is looking at their own tower."""

from PIL import Image

from assets.implosion.line_up import SIZE, line_up
from assets.language import _
from assets.names import score_text
from match.table.session import TableSession
from physics.pieces.forms import CUBE_MM, height_mm
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Picture, Tone, Widget

_WIDTH = 112


class LineUpPanel:
    def __init__(self, session: TableSession) -> None:
        self._session = session
        self._drawn: tuple[object, Image.Image] | None = None

    def widget(self, seat: int) -> Widget | None:
        session = self._session
        position, to_beat = session.position, session.score_to_beat(seat)
        if not session.rivals_of(seat):
            return None
        if not self._drawn or self._drawn[0] != (seat, position):
            top_mm = position.top_pose(seat).z + height_mm(position.columns[seat][-1].kind) / 2
            # As high as this tower would be, with that score.
            goal_mm = to_beat and top_mm + (to_beat - session.scores[seat]) * CUBE_MM
            colours = [each.colour for each in session.setup.seats]
            self._drawn = ((seat, position), line_up(position, colours, seat, goal_mm))
        caption = _("To beat: {score}").format(score=score_text(to_beat))
        if session.scores[seat] > to_beat:
            caption = _("In the lead")
        rows = [
            Picture(self._drawn[1], _WIDTH * SIZE[1] / SIZE[0]),
            Label(caption, 14, align=MIDDLE, lines=1) if to_beat else None,
        ]
        return Panel(Column(rows, 2), Tone.DARK, 5, width=124)
