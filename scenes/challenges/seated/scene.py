"""A challenge at an IMPlosion table."""

import math
from collections.abc import Iterator, Sequence

from panda3d.core import Vec3

from bots.challenges import seated as bots
from match.implosion.challenges.attempt import Attempt
from match.implosion.challenges.challenge import Measure, SeatedChallenge, SolutionMove
from match.implosion.challenges.solution import perform
from match.implosion.practice import PLAYER
from match.setup import Level, Seat
from match.table.session import Played
from physics.pieces.forms import FULL_POWER_MM_S
from physics.world import Vector
from scenes.challenges.occasion import Occasion
from scenes.challenges.panels import power_gauge
from scenes.challenges.seated import views
from scenes.challenges.seated.marks import SeatedMarks
from scenes.engine.host import Host
from scenes.implosion.kit import KIT
from scenes.implosion.table import ImplosionTable
from scenes.play.modes import GameOver, Mode
from scenes.table.modes.in_hand import PlayingItself
from scenes.table.modes.table_mode import TableMode
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Widget


class SeatedScene(ImplosionTable[Attempt]):
    aims_freely = True
    skips_a_round = True

    def __init__(self, app: Host, occasion: Occasion, challenge: SeatedChallenge) -> None:
        super().__init__(app, KIT, Attempt(challenge, occasion.player))
        self.occasion = occasion
        occasion.take_place(self, self)
        self.camera.margins = self.camera.margins._replace(top=110)
        self._marks = SeatedMarks(self.root, challenge)
        self._last_power = 0.0
        self.ui.show(self._power_gauge, Anchor.BOTTOM_RIGHT)
        self.commentary.praises_the_middle = challenge.measure is Measure.OFF_CENTRE
        if challenge.coach or occasion.player.coach:
            self.coached.add(PLAYER)

    @property
    def attempt(self) -> Attempt:
        return self.match

    def start_again(self, player: Seat) -> None:
        self.change_match(lambda: self.match.start_again(player))

    def show_outcome(self) -> Sequence[Vector]:
        points = views.points_of_outcome(self.match)
        self.camera.frame_points(points, None, 32, seconds=1.0)
        return points

    def close_game(self) -> None:
        self.occasion.note_closing()

    # The round of a try.

    def show_match(self, *, opening: bool) -> None:
        self._marks.follow(self.match)
        super().show_match(opening=opening)

    def update(self, dt_s: float) -> None:
        super().update(dt_s)
        if isinstance(self.mode, GameOver) and self.ui.dialogs:
            self.occasion.advance_result(dt_s)

    def frame_actor(self, seconds: float) -> None:
        views.frame_move(self.camera, self.match, seconds)

    def sights(self) -> list[Vec3]:
        """A screen that was moved is part of the puzzle, and mustn't fade while it is aimed at."""
        aim = self.match.aim
        return [aim.shot.pose.position] if aim and self.match.moved_screens else super().sights()

    def bot_move(self, level: Level) -> Iterator[object]:
        return bots.move(self.match, level)

    def begin_move(self) -> None:
        """A stored solution may run out before it has won, on another processor."""
        if self.occasion.is_showing and not (self._moves_to_show or self.match.release):
            self.switch(self.game_over())
        else:
            super().begin_move()

    def mode_for_offer(self, seat: int) -> TableMode:
        if self.occasion.is_showing:
            move = perform(self.match, self._moves_to_show[0])
            return PlayingItself(self.match, move, self._after_hand)
        return super().mode_for_offer(seat)

    @property
    def _moves_to_show(self) -> Sequence[SolutionMove]:
        return self.match.challenge.solution[self.match.move_count :]

    def on_release(self) -> None:
        if release := self.match.release:
            self._last_power = math.hypot(*release.played.velocity_mm_s) / FULL_POWER_MM_S
        super().on_release()

    def after_move(self, played: Played) -> None:
        self._marks.follow(self.match)
        self.occasion.note_stars()

    def verdict(self, played: Played) -> list[str]:
        """A game's words, of rivals and of laying the card, would mean nothing here."""
        return []

    def game_over(self) -> Mode:
        return GameOver(self.tweens, self.occasion.open_result)

    # What is on the screen.

    def headline(self) -> str:
        return self.occasion.title

    def detail(self) -> str:
        return self.occasion.sentence

    def portrait(self, seat: int) -> Widget | None:
        """The goal needs its room."""
        return None

    def hint(self) -> str:
        return self.occasion.hint or super().hint()

    def pause_buttons(self) -> list[Widget]:
        return self.occasion.pause_buttons()

    def score_panel(self) -> Widget | None:
        return self.occasion.side_panel()

    def line_up(self) -> Widget | None:
        return None

    def _power_gauge(self) -> Widget | None:
        aim, gesture = self.match.aim, self.gesture
        if aim is None:
            return None
        return power_gauge(aim.power or (gesture.planned_power if gesture else 0), self._last_power)
