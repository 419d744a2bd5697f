"""The editor's buttons: the goal, its marks, and what the player is handed."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from PIL import Image

from assets.language import _
from assets.mesh import Mesh
from assets.toys import icons
from assets.toys.pictures import pieces_picture
from match.challenge_plan import MOST_HANDED, Goal, Handed, Use
from match.challenges.draft import Draft, Mark
from match.challenges.making import with_goal
from match.layouts import HIGHEST_REACH_MM
from match.setup import Colour
from physics.pieces.geometry import resting_pose
from physics.world import Pose
from rules.events import Kind
from scenes.challenges import signs, wording
from scenes.challenges.panels import handed_picture
from scenes.toybox.tray import PARTS, Tray, beside, colours
from scenes.ui.controls import Button, Choice
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Picture, Row, Tone, Widget

WIDTH = 168
_LINE_STEP_MM = 8


@cache
def _goal_picture(goal: Goal) -> Image.Image:
    bricks = [
        (Kind.BRICK, colour, resting_pose(Kind.BRICK, x, 0, 16 * n))
        for n, (colour, x) in enumerate(
            zip(
                (Colour.BLUE, Colour.YELLOW, Colour.GREEN),
                (0, -24 * (goal is Goal.PULL), 0),
                strict=True,
            )
        )
    ]
    imp = (Kind.IMP, Colour.RED, resting_pose(Kind.IMP, 0, 0, 0, 195, 1))
    disc = (Kind.DISC, Colour.BLUE, resting_pose(Kind.DISC, 0, 0))
    drawn: dict[Goal, tuple[list[tuple[Kind, Colour, Pose]], list[Mesh]]] = {
        Goal.TOPPLE: ([imp], [signs.arrow().moved(z=35)]),
        Goal.SPARE: ([imp], [signs.heart().moved(z=35)]),
        Goal.STOP: ([disc], signs.bands((0, 0), (46, 35, 24))),
        Goal.HEIGHT: (bricks, [signs.hoop((0, 0), 30, 62, signs.RED, 2)]),
        Goal.PULL: (bricks, []),
        Goal.BELL: ([(Kind.BELL, Colour.RED, resting_pose(Kind.BELL, 0, 0))], []),
    }
    return pieces_picture(drawn[goal][0], beside=drawn[goal][1])


@cache
def _mark_picture(mark: Mark) -> Image.Image:
    return pieces_picture([], (72, 72), [signs.heart() if mark is Mark.KEEP else signs.arrow()])


def goals(draft: Draft) -> Widget:
    def choose(goal: Goal) -> None:
        if goal is not draft.plan.goal:
            draft.change(with_goal(draft.plan, goal, draft.poses))

    names = {
        Goal.TOPPLE: _("Topple these"),
        Goal.SPARE: _("Leave that standing"),
        Goal.STOP: _("Stop here"),
        Goal.HEIGHT: _("Build this high"),
        Goal.PULL: _("Pull pieces out"),
        Goal.BELL: _("Finish the machine"),
    }
    buttons = [
        Button(
            f"goal:{goal}",
            "",
            partial(choose, goal),
            chosen=goal is draft.plan.goal,
            face=beside(_goal_picture(goal), name),
        )
        for goal, name in names.items()
    ]
    return Column(buttons, 0, width=WIDTH)


def marks(draft: Draft, in_use: Mark, take: Callable[[Mark], None]) -> Widget:
    def move_line(steps: int) -> None:
        line = min(max(draft.plan.line + steps * _LINE_STEP_MM, _LINE_STEP_MM), HIGHEST_REACH_MM)
        draft.change(replace(draft.plan, line=line))

    buttons = [
        Button(
            f"mark:{mark}",
            "",
            partial(take, mark),
            chosen=mark is in_use,
            face=Picture(_mark_picture(mark), 32),
            grow=True,
        )
        for mark in draft.marks
    ]
    line = [
        Button("lower", "−", partial(move_line, -1), width=44),
        Label(_("Line"), 15, True, MIDDLE, 1, grow=True),
        Button("higher", "+", partial(move_line, 1), width=44),
    ]
    rows = [Row(buttons, 0), Row(line, 0) if draft.plan.goal is Goal.HEIGHT else None]
    return Panel(Column(rows, 0), Tone.DARK, 3, width=WIDTH)


def handed_row(draft: Draft, width: float, add: Widget | None = None) -> Widget:
    """A click takes a piece back."""
    plan = draft.plan

    def tile(n: int, handed: Handed) -> Widget:
        words = Label(wording.use_name(handed.use), 13, True, MIDDLE, 1)
        face = Column([Picture(handed_picture(handed), 34), words if width > 70 else None], 0)
        without = replace(plan, handed=plan.handed[:n] + plan.handed[n + 1 :])
        return Button(f"handed:{n}", "", partial(draft.change, without), face=face, width=width)

    tiles = [tile(n, each) for n, each in enumerate(plan.handed)]
    words = _("Spare parts") if plan.goal is Goal.BELL else _("The player gets")
    heading = Label(words, 14, heavy=True, align=MIDDLE)
    row = Row([Gap(66), *tiles, add], 0, align=MIDDLE)
    return Panel(Column([heading, row], 0), Tone.DARK, 3)


def handed(ui: Interface, draft: Draft) -> Widget:
    add = Button("hand-out", "+", lambda: HandingOut(ui, draft), points=26, width=52)
    return handed_row(draft, 84 if len(draft.plan.handed) < 7 else 48, add)


class HandingOut:
    """Each click on a piece hands the player one more."""

    def __init__(self, ui: Interface, draft: Draft) -> None:
        self._ui, self._draft, self._tray = ui, draft, Tray()
        last = draft.plan.handed[-1] if draft.plan.handed else Handed(Use.THROW)
        self._is_a_machine = draft.plan.goal is Goal.BELL
        self._use, self._tray.colour = Use.SET if self._is_a_machine else last.use, last.colour
        ui.open(Dialog(self._build))

    def _add(self, kind: Kind = Kind.CUBE) -> None:
        plan = self._draft.plan
        if len(plan.handed) == MOST_HANDED:
            self._ui.refuse(_("A challenge hands out at most {n} pieces.").format(n=MOST_HANDED))
        else:
            one = Handed(self._use, kind, self._tray.colour)
            self._draft.change(replace(plan, handed=(*plan.handed, one)))

    def _build(self) -> Widget:
        uses = [(use, wording.use_name(use)) for use in Use]
        pull = Button("pull", "", self._add, face=beside(icons.hand(), _("One more pull")))
        choice = Choice("use", uses, self._use, partial(setattr, self, "_use"))
        buttons = [self._tray.button(kind, self._add, in_use=False) for kind in PARTS]
        parts = Panel(Row(buttons, 0), Tone.DARK, 3)
        paints = colours(self._tray.colour, partial(setattr, self._tray, "colour"), across=7)
        rows = [
            parts if self._is_a_machine else choice,
            pull
            if self._use is Use.PULL
            else self._tray.pieces(self._add, in_use=False, has_drawers=False),
            None if self._use is Use.PULL else paints,
            handed_row(self._draft, 84 if len(self._draft.plan.handed) < 10 else 62),
            Button("done", _("Done"), self._ui.close, primary=True),
        ]
        return sheet(_("What is the player handed?"), rows, 836, 4)
