"""What stands beside the table during a try: what each star takes, and a flick's power."""

from assets.language import _
from match.implosion.challenges.challenge import Challenge
from scenes.implosion.challenges import wording
from scenes.implosion.challenges.stars import star_row
from scenes.ui.widgets import MIDDLE, RIGHT, Column, Label, Panel, Row, Tone, Widget


def goal_rows(challenge: Challenge, earned: int) -> list[Widget]:
    def row(stars: int, mark: float) -> Widget:
        words = Label(wording.amount(challenge, mark), 15, align=RIGHT, grow=True)
        return Row([star_row(stars if stars <= earned else 0, 18, of=stars), words], 4)

    return [row(stars, mark) for stars, mark in enumerate(challenge.stars, 1)]


def power_gauge(power: float, last_power: float) -> Widget:
    now = _("Power {n}").format(n=round(100 * power))
    before = _("Last time: {n}").format(n=round(100 * last_power))
    lines = [
        Label(now, 20, heavy=True, align=MIDDLE),
        Label(before, 15, align=MIDDLE) if last_power else None,
    ]
    return Panel(Column(lines, 0), Tone.DARK, 6, width=150)
