"""IMPlosion's tutorial."""

from collections.abc import Callable
from dataclasses import replace

from assets.implosion.cards import card_face
from assets.language import _
from match.implosion.moves import Act, Move
from match.implosion.practice import PLAYER, Practice
from match.setup import Steadiness
from rules.events import Kind
from rules.implosion.play import opponents_hit
from scenes.engine.host import Host
from scenes.implosion.modes.in_hand import InHand
from scenes.implosion.table_scene import TableScene
from scenes.implosion.teaching.practice import last_person
from scenes.play.kit import GameKit
from scenes.play.modes import Mode
from scenes.play.tutorial import Step
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Picture, Widget

_RIVAL_CUBES = 9
_CARDS_BY_STEP = {6: 1, 7: 1, 8: 4}


class ImplosionLesson(TableScene[Practice]):
    def __init__(self, app: Host, kit: GameKit) -> None:
        player = replace(last_person(app), hand=Steadiness.STEADY, coach=True)
        super().__init__(app, kit, Practice(player, [_RIVAL_CUBES]))
        self._moves_before = 0
        self.ui.show(self._card, Anchor.TOP_RIGHT)
        self.teach(
            [
                Step(_("This is your imp. It stands on its head. Build the tallest stack on it!")),
                Step(
                    _("Move the cube over the imp’s feet."), self._is_over_stack, self.change_match
                ),
                Step(
                    _("Hold the mouse button down to lower it. Then let go."),
                    lambda: self._cubes >= 1,
                ),
                Step(
                    _("Stack two more. The dots show the weight. Keep them in the middle."),
                    lambda: self._cubes >= 3,
                ),
                Step(
                    _("Now make it fall! Put cubes far out on the edge."),
                    self._after(lambda move: bool(move.fell)),
                    self._mark,
                ),
                Step(
                    _("Crash! Press “See it again”."),
                    lambda: self.replays_seen > 0,
                    lambda: setattr(self, "replays_seen", 0),
                ),
                Step(
                    _("A card with a 1 means flick. Pull your cube back and hit the other stack!"),
                    self._after(lambda move: bool(opponents_hit(PLAYER, move.events))),
                    lambda: self._hand_out(Act.FLICK, Kind.CUBE),
                ),
                Step(
                    _("When you miss, the card goes on your own stack. Try it."),
                    self._after(lambda move: move.hand.piece.kind is Kind.CARD),
                    lambda: self._hand_out(Act.PLACE, Kind.CARD),
                ),
                Step(
                    _(
                        "Each card says who plays, and how many cubes. "
                        "When they run out, the tallest stack wins."
                    ),
                    begin=self.change_match,
                ),
            ]
        )

    def mode_for_offer(self, seat: int) -> Mode:
        if self.tutorial and self.tutorial.is_reading:
            return InHand(self.match, self.change_match)
        return super().mode_for_offer(seat)

    def headline(self) -> str:
        return ""

    def score_panel(self) -> Widget | None:
        return None

    def _card(self) -> Widget | None:
        """The card that the step speaks of."""
        step = self.tutorial.number if self.tutorial else 0
        if step not in _CARDS_BY_STEP:
            return None
        return Picture(card_face(self.match.setup.seats[PLAYER].colour, _CARDS_BY_STEP[step]), 150)

    @property
    def _cubes(self) -> float:
        return self.match.scores[PLAYER]

    def _is_over_stack(self) -> bool:
        hand = self.match.hand
        return self._cubes > 0 or bool(
            hand and self.aids.advice and self.aids.advice.will_stand and hand.is_over_stack
        )

    def _mark(self) -> None:
        self._moves_before = self.match.move_count

    def _after(self, wanted: Callable[[Move], bool]) -> Callable[[], bool]:
        """Done once such a move has been made in this step, and its pieces are home."""
        return lambda: self.settled and any(map(wanted, self.match.moves[self._moves_before :]))

    def _hand_out(self, act: Act, kind: Kind) -> None:
        self.change_match(lambda: self.match.hand_out(act, kind))
        self._mark()
