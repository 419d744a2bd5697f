"""The editor's tools, the chosen quarter's card, and what is wrong with the map."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from PIL import Image

from assets.language import _
from assets.plunder.land import ground_picture
from assets.plunder.quarters import standing_landmark
from assets.toys.pictures import picture_of
from bots.plunder.map_check import MapCheck, Remark
from match.plunder.editor.drafting import Drafting
from match.plunder.editor.sketch import Problem
from rules.errors import translatable
from rules.plunder.city import Quarter
from rules.plunder.ground import GROUND_TITLES, Ground
from rules.plunder.landmarks import TITLES, Landmark
from scenes.plunder.editor.pencil import Pencil, Tool
from scenes.ui.controls import Button, Entry
from scenes.ui.forms import FillingBar, back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Picture, Row, Tone, Widget

WIDTH = 216
LONGEST_NAME = 32
LANDMARKS_A_ROW = 7
TOOL_TITLES = {
    Tool.QUARTER: translatable("Quarters"),
    Tool.ROAD: translatable("Roads"),
    Tool.ALLEY: translatable("Alleys"),
    Tool.RUBBER: translatable("Rubber"),
}
MOUSE_HINTS = {
    Tool.QUARTER: translatable("Click to add a quarter. Drag one to move it."),
    Tool.ROAD: translatable("Drag from one quarter to another, to draw a road."),
    Tool.ALLEY: translatable("Drag to draw an alley: a short cut into a razed quarter."),
    Tool.RUBBER: translatable("Click a quarter, a road or an alley to rub it out."),
    Tool.BRUSH: translatable("Drag over the land round a quarter, to paint it."),
}
KEY_HINTS = {
    Tool.QUARTER: translatable("{confirm}: add a quarter, pick one up, or put it down."),
    Tool.ROAD: translatable("{confirm} on one quarter, then on another: a road."),
    Tool.ALLEY: translatable("{confirm} on one quarter, then on another: an alley."),
    Tool.RUBBER: translatable("{confirm}: rub it out."),
    Tool.BRUSH: translatable(
        "{confirm}: put the brush down, or lift it. {colour}: another ground."
    ),
}


@cache
def _swatch(ground: Ground) -> Image.Image:
    return ground_picture(ground, 512).crop((200, 200, 248, 264))


def tools(pencil: Pencil) -> Widget:
    drafting = pencil.drafting

    def rename(name: str) -> None:
        drafting.change(replace(drafting.sketch, name=name), "map name")

    buttons = [
        Button(
            f"tool:{tool}",
            _(title),
            partial(pencil.take, tool),
            chosen=tool is pencil.tool,
            points=16,
            width=WIDTH / 2 - 9,
        )
        for tool, title in TOOL_TITLES.items()
    ]
    name = Entry("map-name", drafting.sketch.name, rename, _("Name your map"), LONGEST_NAME)
    grounds = [
        Button(
            f"ground:{ground}",
            "",
            partial(pencil.take_ground, ground),
            chosen=pencil.tool is Tool.BRUSH and ground is pencil.ground,
            face=Picture(_swatch(ground), 28),
            width=(WIDTH - 18) / len(Ground),
        )
        for ground in Ground
    ]
    words = _(GROUND_TITLES[pencil.ground]) if pencil.tool is Tool.BRUSH else _("Paint the ground")
    title = Label(words, 13, True, MIDDLE)
    rows = [name, Row(buttons[:2], 0), Row(buttons[2:], 0), title, Row(grounds, 0)]
    return Panel(Column(rows, 0), padding=6, width=WIDTH)


def quarter_card(ui: Interface, pencil: Pencil) -> Widget | None:
    drafting, sketch = pencil.drafting, pencil.drafting.sketch
    quarter = sketch.quarter(pencil.chosen)
    if quarter is None:
        return None

    def rename(name: str) -> None:
        pencil.renamed.add(quarter.id)
        drafting.change(sketch.with_quarter(replace(quarter, name=name)), ("name", quarter.id))

    def turn(step: int) -> None:
        every = list(Landmark)
        _build(drafting, quarter, every[(every.index(quarter.shown_landmark) + step) % len(every)])

    def make_treasury() -> None:
        changed, old = sketch.with_treasury(quarter.id), sketch.quarter(sketch.treasury)
        if old and old != quarter and old.name == _("Treasury"):
            changed = changed.with_quarter(replace(old, name=_(TITLES[old.shown_landmark])))
        if _is_unnamed(quarter):
            named = replace(quarter, name=_("Treasury"), landmark=quarter.shown_landmark)
            changed = changed.with_quarter(named)
        drafting.change(changed)

    small = partial(Button, points=15)
    pick = partial(_pick_landmark, ui, drafting, quarter)
    landmark = [
        small("previous-landmark", "‹", partial(turn, -1), width=40),
        small("landmark", _(TITLES[quarter.shown_landmark]), pick, width=WIDTH - 98),
        small("next-landmark", "›", partial(turn, 1), width=40),
    ]
    # Typing replaces the name that a quarter was given, rather than adding to it.
    typed = "" if _is_unnamed(quarter) and quarter.id not in pencil.renamed else quarter.name
    is_start, is_treasury = quarter.id == sketch.start, quarter.id == sketch.treasury
    rows = [
        Label(
            _("This is the treasury") if is_treasury else _("This quarter"),
            14,
            heavy=True,
            align=MIDDLE,
        ),
        Entry("quarter-name", typed, rename, quarter.name or _("Name it"), LONGEST_NAME),
        None if is_treasury else Row(landmark, 0),
        small(
            "gate",
            _("The gate: start here"),
            lambda: drafting.change(sketch.with_start(quarter.id)),
            chosen=is_start,
        ),
        small("treasury", _("The treasury"), make_treasury, chosen=is_treasury),
        small(
            "remove", _("Remove it"), lambda: drafting.change(sketch.without_quarter(quarter.id))
        ),
    ]
    return Panel(Column(rows, 0), padding=6, width=WIDTH)


def _is_unnamed(quarter: Quarter) -> bool:
    return quarter.name.rstrip("0123456789 ") == _(TITLES[quarter.shown_landmark])


def _build(drafting: Drafting, quarter: Quarter, landmark: Landmark | None) -> None:
    """A quarter that still has the name that it was given changes that too."""
    name = _(TITLES[landmark]) if landmark and _is_unnamed(quarter) else quarter.name
    changed = replace(quarter, name=name, landmark=landmark)
    drafting.change(drafting.sketch.with_quarter(changed), ("landmark", quarter.id))


@cache
def _landmark_picture(landmark: Landmark) -> Image.Image:
    return picture_of([(standing_landmark(landmark), None)], (130, 92))


def _pick_landmark(ui: Interface, drafting: Drafting, quarter: Quarter) -> None:
    def pick(landmark: Landmark | None) -> None:
        ui.close()
        _build(drafting, quarter, landmark)

    def face(landmark: Landmark) -> Widget:
        picture = Picture(_landmark_picture(landmark), 66) if landmark in drawn else Gap(66)
        return Column([picture, Label(_(TITLES[landmark]), 13, True, MIDDLE, 1)], 0)

    drawn: list[Landmark] = []

    def build() -> Widget:
        # Two more in each frame, so that the window answers at once.
        drawn.extend(list(Landmark)[len(drawn) :][:2])
        buttons = [
            Button(
                f"landmark:{each}",
                "",
                partial(pick, each),
                chosen=each is quarter.shown_landmark,
                face=face(each),
                width=112,
            )
            for each in Landmark
        ]
        rows = [
            Row(buttons[n:][:LANDMARKS_A_ROW], 0) for n in range(0, len(buttons), LANDMARKS_A_ROW)
        ]
        by_name = Button("landmark:none", _("Let its name choose"), partial(pick, None))
        return sheet(_("What stands here?"), [*rows, Row([back_button(ui.close), by_name])], 828, 2)

    ui.open(Dialog(build))


def problem_list(problems: Sequence[Problem]) -> Widget:
    if not problems:
        return Panel(Label(_("Ready to play!"), 16, heavy=True), Tone.GOLD, 6, width=WIDTH)
    notes = [
        Panel(Label(_(each.text), 15), Tone.WARNING if each.fatal else Tone.GOLD, 5)
        for each in problems[:3]
    ]
    return Column(notes, 3, width=WIDTH)


def progress(check: MapCheck, stop: Callable[[], None]) -> Widget:
    rows = [
        Label(_("Bots are playing your map…"), 15),
        FillingBar(round(check.progress, 2)),
        Button("stop-test", _("Stop"), stop, points=15),
    ]
    return Panel(Column(rows, 4), padding=6, width=WIDTH)


def open_verdict(ui: Interface, check: MapCheck) -> None:
    def said(remark: Remark) -> str:
        return _(remark.template).format(**remark.values)

    warnings, facts, verdict = check.warnings(), check.facts(), check.verdict()

    def build() -> Widget:
        rows = [
            *(Panel(Label(said(each), 16, lines=4), Tone.GOLD, 5) for each in warnings),
            *(Label(said(each), 16) for each in facts),
            Button("back", _("Close"), ui.close, primary=True),
        ]
        return sheet(said(verdict), rows, 700, 5)

    ui.open(Dialog(build))
