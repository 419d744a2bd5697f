"""Imp Siege's lesson: the hand shows a tower, a wall and a flick, and the player copies each."""

from collections.abc import Callable

from panda3d.core import Vec2

from assets.language import _
from assets.palette import GOLD
from match.siege.lesson import PLAYER, Lesson
from physics.siege.hand import handed_way_up
from rules.siege.state import State
from scenes.engine.host import Host
from scenes.play.kit import GameKit
from scenes.play.tutorial import Farewell, LessonStep, Tutorial
from scenes.siege.building import YardSite
from scenes.siege.scene import SiegeScene
from scenes.table.drawing.drag_cue import Drag
from scenes.table.modes.table_mode import TableMode
from scenes.ui.widgets import Widget

# The player's turns, as the whole game counts them.
_TOWER, _WALL, _FLICK = 0, 2, 4
_HAS_LEARNT: dict[int, Callable[[State], object]] = {
    _TOWER: lambda state: state.towers[PLAYER],
    _WALL: lambda state: state.walls[PLAYER],
    _FLICK: lambda state: state.looted[PLAYER],
}


class SiegeLesson(SiegeScene):
    match: Lesson
    tutorial: Tutorial

    def __init__(self, app: Host, kit: GameKit) -> None:
        super().__init__(app, kit, Lesson(app.settings.last_person))
        # The turns whose move has been shown.
        self._shown: set[int] = set()
        self._demonstrates = False
        steps = [
            LessonStep(_("Take a card"), lambda: self.match.taken is not None),
            LessonStep(_("Build on your imp"), self._reaches(_TOWER + 1)),
            LessonStep(_("The higher your tower, the more it scores"), self._reaches(_WALL)),
            LessonStep(_("Tip it over"), lambda: self._is_tipped or self._reaches(_WALL + 1)()),
            LessonStep(_("In your yard, it is a wall"), self._reaches(_WALL + 1)),
            LessonStep(_("A wall can stop a flick"), self._reaches(_FLICK)),
            LessonStep(_("Knock the tower down!"), self._reaches(_FLICK + 1)),
        ]
        rule = _("In a game you choose every time: tower, wall or flick. The most points win.")
        self.tutorial = Tutorial(
            self.ui, app, kit.game.name, steps, lambda: Farewell(last_rule=rule), has_card=False
        )

    @property
    def _turn(self) -> int:
        return self.match.state.turns_played

    @property
    def _is_tipped(self) -> bool:
        hand = self.match.hand
        is_tipped = bool(hand and hand.way_up != handed_way_up(hand.piece.kind))
        return is_tipped and not self._demonstrates

    def _reaches(self, turn: int) -> Callable[[], bool]:
        return lambda: self._turn >= turn and not self.table_mode.judged

    def introduce(self) -> None:
        match, has_learnt = self.match, _HAS_LEARNT.get(self._turn - 1)
        if not (self.points.on_the_way.total() or match.state.turn):
            if has_learnt and (self._demonstrates or not has_learnt(match.state)):
                self._demonstrates = False
                match.again()
                self.commentary.callouts.show("turn", _("Your turn!"), GOLD, None, 46, 1.2)
            elif self._turn in (_WALL, _FLICK):
                match.take(0)
            elif self._turn > _FLICK:
                self.switch(TableMode())
                return
        super().introduce()

    def mode_for_offer(self, seat: int) -> TableMode:
        if seat != PLAYER or self._turn in self._shown:
            return super().mode_for_offer(seat)
        self._shown.add(self._turn)
        self._demonstrates = True
        if self._turn == _WALL and (hand := self.match.hand):
            hand.turn_up(0)
        return self.demonstration(self.cue, self._skip)

    def _skip(self) -> None:
        self._demonstrates = False
        self.change_match(lambda: self.match.take(self.match.taken or 0))

    def placing_site(self) -> YardSite:
        site = super().placing_site()
        site.shows_a_wall = self._turn == _WALL
        return site

    def after_frame(self, dt_s: float) -> None:
        super().after_frame(dt_s)
        if not self._demonstrates:
            self.cue.invite(self._wanted_drag() if self.settled else None, dt_s)

    def _wanted_drag(self) -> Drag | None:
        wants_tip = self._turn == _WALL and not self._is_tipped
        box = self.ui.box_of("card:0" if not self._turn else "tip" if wants_tip else "")
        return Drag(Vec2(*box.centre), Vec2(*box.centre)) if box else self.invitation()

    def round_note(self) -> Widget | None:
        return None

    def other_cards(self) -> Widget | None:
        return None
