"""What pressing, dragging and letting go on the parchment do, with each tool."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from assets.language import _
from assets.palette import Point
from assets.sounds import Sound
from match.plunder.editor.drafting import Drafting
from match.plunder.maps import Pair
from rules.errors import SetupError, translatable
from rules.plunder.ground import Ground
from rules.plunder.landmarks import TITLES, Landmark
from scenes.plunder.editor.plan import Fit, Plan

# In quarter radii.
LEAST_DRAG, ROOM_FOR_ANOTHER = 0.2, 2.0
# Along one move of the pointer, which may have gone to the horizon.
_MOST_DABS = 200


class Tool(StrEnum):
    QUARTER = "quarter"
    ROAD = "road"
    ALLEY = "alley"
    RUBBER = "rubber"
    BRUSH = "brush"


@dataclass(frozen=True, eq=False)
class _Grip:
    quarter: str
    pressed_at: Point
    quarter_was_at: Point


class Pencil:
    """Whatever can't be done raises SetupError, with the reason."""

    def __init__(self, drafting: Drafting, play: Callable[[Sound], None]) -> None:
        self.drafting, self._play = drafting, play
        self.tool, self.ground = Tool.QUARTER, Ground.WATER
        # While the brush is down.
        self._stroke: object = None
        # The quarters whose names have been typed in.
        self.renamed: set[str] = set()
        self.spot_mm: Point | None = None
        self._plan = Plan(drafting.sketch, Fit.of(drafting.sketch))
        self._chosen: str | None = None
        self._line_from: str | None = None
        self._grip: _Grip | None = None
        self._has_dragged = False

    @property
    def plan(self) -> Plan:
        if self._plan.sketch is not self.drafting.sketch:
            self._plan = Plan(self.drafting.sketch, self._plan.fit)
        return self._plan

    @property
    def chosen(self) -> str | None:
        return self._chosen if self._chosen in self.plan.spots_mm else None

    @property
    def line_from(self) -> str | None:
        return self._line_from if self._line_from in self.plan.spots_mm else None

    @property
    def is_gripping(self) -> bool:
        return bool(self._grip or self._stroke)

    @property
    def is_dragging(self) -> bool:
        return self._grip is not None and self._has_dragged

    @property
    def under(self) -> str | None:
        return self.plan.quarter_at(self.spot_mm) if self.spot_mm else None

    @property
    def doomed(self) -> str | Pair | None:
        if self.tool is not Tool.RUBBER or self.spot_mm is None:
            return None
        return self.under or self.plan.line_at(self.spot_mm)

    @property
    def free_spot(self) -> Point | None:
        """Where a click would add a quarter."""
        plan, spot = self.plan, self.spot_mm
        if self.tool is not Tool.QUARTER or self._grip or not (spot and plan.is_on_sheet(spot)):
            return None
        spot = plan.inside_walls(spot)
        return None if plan.quarter_at(spot, ROOM_FOR_ANOTHER) else spot

    def take(self, tool: Tool) -> None:
        self.cancel()
        self.tool = tool

    def take_ground(self, ground: Ground) -> None:
        self.take(Tool.BRUSH)
        self.ground = ground

    def choose(self, quarter: str) -> None:
        self._chosen, self.spot_mm = quarter, self.plan.spots_mm[quarter]

    def press(self) -> None:
        under, spot = self.under, self.spot_mm
        if spot is None:
            return
        if self.tool is Tool.BRUSH:
            self._stroke = object()
            self._paint(spot)
        elif self.tool is Tool.RUBBER:
            self._rub_out(self.doomed)
        elif under is None and self.tool is Tool.QUARTER:
            self._add(spot)
        elif under is None:
            self._line_from = None
        elif self.line_from:
            self._join(self.line_from, under)
        else:
            self._chosen, self._has_dragged = under, False
            self._grip = _Grip(under, spot, self.plan.spots_mm[under])
            self._line_from = None if self.tool is Tool.QUARTER else under
            self._play(Sound.TICK)

    def move(self, spot_mm: Point) -> None:
        was_at, self.spot_mm, grip, plan = self.spot_mm, spot_mm, self._grip, self.plan
        if self._stroke:
            (x0, y0), (x1, y1) = was_at or spot_mm, spot_mm
            steps = min(int(math.hypot(x1 - x0, y1 - y0) / plan.radius_mm * 2) + 1, _MOST_DABS)
            for share in (step / steps for step in range(1, steps + 1)):
                self._paint((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
        if grip is None or (quarter := plan.sketch.quarter(grip.quarter)) is None:
            return
        self._has_dragged |= math.dist(spot_mm, grip.pressed_at) > LEAST_DRAG * plan.radius_mm
        if self._has_dragged and self.tool is Tool.QUARTER:
            across, along = (
                grip.quarter_was_at[n] + spot_mm[n] - grip.pressed_at[n] for n in (0, 1)
            )
            x, y = plan.fit.from_mm(plan.inside_walls((across, along)))
            self.drafting.change(plan.sketch.with_quarter(replace(quarter, x=x, y=y)), grip)

    def release(self) -> None:
        """A line that wasn't dragged anywhere waits for a second click."""
        grip, self._grip, self._stroke = self._grip, None, None
        if grip and self.line_from and (under := self.under) != self.line_from:
            start, self._line_from = self.line_from, None
            if under:
                self._join(start, under)

    def cancel(self) -> bool:
        """Says whether there was anything to let go of."""
        was_busy = bool(self.is_gripping or self.line_from)
        if self.is_gripping:
            self.drafting.take_back(self._grip or self._stroke)
        self._grip = self._line_from = self._stroke = None
        return was_busy

    def remove(self) -> None:
        """What is pointed at, or else the chosen quarter."""
        self.cancel()
        line = self.plan.line_at(self.spot_mm) if self.spot_mm else None
        self._rub_out(self.under or line or self.chosen)

    def choose_nothing(self) -> bool:
        had_one, self._chosen = self.chosen is not None, None
        return had_one

    def _add(self, spot_mm: Point) -> None:
        plan, sketch = self.plan, self.drafting.sketch
        if not plan.is_on_sheet(spot_mm):
            self._chosen = None
            return
        if (free := self.free_spot) is None:
            raise SetupError(translatable("There is no room there: leave a gap for the road"))
        sketch = sketch.with_new_quarter(self._next_name(), *plan.fit.from_mm(free))
        self.drafting.change(sketch)
        self._chosen = sketch.quarters[-1].id
        self._play(Sound.CARD)

    def _paint(self, spot_mm: Point) -> None:
        """All the land that belongs to the nearest quarter."""
        plan = self.plan
        quarter = plan.sketch.quarter(plan.quarter_at(spot_mm, math.inf))
        if quarter and plan.is_on_sheet(spot_mm) and quarter.ground is not self.ground:
            painted = plan.sketch.with_quarter(replace(quarter, ground=self.ground))
            self.drafting.change(painted, self._stroke)
            self._play(Sound.SLIDE)

    def _next_name(self) -> str:
        """That of the landmark which the town has least of."""
        there = [quarter.shown_landmark for quarter in self.drafting.sketch.quarters]
        others = [each for each in Landmark if each not in (Landmark.GATE, Landmark.HOUSES)]
        landmark = min(others, key=there.count) if there else Landmark.GATE
        number = there.count(landmark) + 1
        return _(TITLES[landmark]) + (f" {number}" if number > 1 else "")

    def _join(self, one: str, other: str) -> None:
        self._line_from = None
        if one != other:
            sketch, alley = self.drafting.sketch, self.tool is Tool.ALLEY
            if not {(one, other), (other, one)} & set(sketch.alleys if alley else sketch.roads):
                self.drafting.change(sketch.with_line((one, other), alley=alley))
            self._chosen = other
            self._play(Sound.CARD)

    def _rub_out(self, doomed: str | Pair | None) -> None:
        sketch = self.drafting.sketch
        if doomed:
            self.drafting.change(
                sketch.without_quarter(doomed)
                if isinstance(doomed, str)
                else sketch.without_line(doomed)
            )
            self._play(Sound.CARD)
