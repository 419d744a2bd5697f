"""IMPlosion's tutorial."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assets.implosion.cards import card_face
from assets.language import _
from assets.names import hand_name, score_text
from match.implosion.fitting import FITTING_TRIES, clumsiness, suggested_hand
from match.implosion.moves import Act, Move
from match.implosion.practice import PLAYER, Practice
from match.implosion.session import Played
from match.setup import Steadiness
from rules.events import Kind
from rules.implosion.play import opponents_hit
from scenes.engine.host import Host
from scenes.implosion.modes.in_hand import InHand
from scenes.implosion.modes.table_mode import TableMode
from scenes.implosion.table_scene import TableScene
from scenes.implosion.teaching.practice import last_person
from scenes.play.kit import GameKit
from scenes.play.tutorial import Farewell, Step
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Picture, Widget

_RIVAL_CUBES = 7


class ImplosionLesson(TableScene[Practice]):
    def __init__(self, app: Host, kit: GameKit) -> None:
        player = replace(last_person(app), hand=Steadiness.STEADY, coach=True)
        super().__init__(app, kit, Practice(player, [_RIVAL_CUBES]))
        self._moves_before = 0
        # The number on the card that the step speaks of.
        self._card_number: int | None = None
        self._clumsiness: list[float] = []
        self._is_fitting = False
        self.ui.show(self._card, Anchor.TOP_RIGHT)
        self.teach([*self._stacking_steps(), *self._flicking_steps()], self._farewell)

    def _stacking_steps(self) -> list[Step]:
        gentle, normal = FITTING_TRIES
        return [
            Step(_("This is your imp. It stands on its head. Build the tallest stack on it!")),
            Step(
                _("Move the cube until its shadow is on the imp’s feet."),
                lambda: self.match.scores[PLAYER] > 0 or self._is_centred(),
                self.change_match,
            ),
            Step(
                _("Hold the button down to lower it. Then let go."),
                lambda: self.match.scores[PLAYER] > 0,
            ),
            self._fitting_step(
                _(
                    "Real hands sway! Hold the cube down, and watch it swing. "
                    "Let go just as it comes to the middle. Try three."
                ),
                *gentle,
            ),
            self._fitting_step(
                _(
                    "This hand sways more. It tires while you hold the cube down: "
                    "see the bar fill. Don’t wait too long! Try four."
                ),
                *normal,
            ),
            Step(
                _("Now make it fall! Put cubes far out on the edge."),
                self._after(lambda move: bool(move.fell)),
                partial(self._hand_out, Steadiness.STEADY),
            ),
            Step(
                _("Crash! Press “See it again”."),
                lambda: self.replays_seen > 0,
                lambda: setattr(self, "replays_seen", 0),
            ),
        ]

    def _flicking_steps(self) -> list[Step]:
        return [
            Step(
                _(
                    "A card with a 1 means flick. Pull your cube back. The arrow sways: "
                    "let go as it points at the other imp."
                ),
                self._after(lambda move: bool(opponents_hit(PLAYER, move.events))),
                partial(self._hand_out, Steadiness.GENTLE, Act.FLICK, card_number=1),
            ),
            Step(
                _(
                    "You have a strip on each side. Flick from the other one. "
                    "A harder pull knocks more down, but shakes more."
                ),
                self._after(self._is_from_the_other_strip),
                self._mark,
            ),
            Step(
                _("If a flick hits nobody, you must lay the card on your own stack. Try it."),
                self._after(lambda move: move.hand.piece in move.stacks[PLAYER]),
                partial(self._hand_out, Steadiness.GENTLE, kind=Kind.CARD, card_number=1),
            ),
            Step(
                _("The card scores ½, and each cube scores 1. Your next cubes go on top of it."),
                begin=self.change_match,
            ),
            Step(
                _(
                    "Each card says who plays, and how many cubes. "
                    "When they run out, the tallest stack wins."
                ),
                begin=lambda: setattr(self, "_card_number", 4),
            ),
        ]

    def mode_for_offer(self, seat: int) -> TableMode:
        if self.tutorial and self.tutorial.is_reading:
            return InHand(self.match, self.change_match)
        return super().mode_for_offer(seat)

    def after_move(self, played: Played) -> None:
        if self._is_fitting:
            self._clumsiness.append(clumsiness(played, self.match.setup.seats[PLAYER].hand))

    def headline(self) -> str:
        score = self.match.scores[PLAYER]
        return _("Your score: {score}").format(score=score_text(score)) if score else ""

    def score_panel(self) -> Widget | None:
        return None

    def _card(self) -> Widget | None:
        if self._card_number is None:
            return None
        return Picture(card_face(self.match.setup.seats[PLAYER].colour, self._card_number), 150)

    def _farewell(self) -> Farewell:
        hand = suggested_hand(self._clumsiness)
        text = _("The {hand} hand suits you. You can change it whenever you like.")
        return Farewell(text.format(hand=hand_name(hand)), partial(self._remember, hand))

    def _remember(self, hand: Steadiness) -> None:
        settings, player = self.app.settings, last_person(self.app)
        self.app.change_settings(settings.with_hand(player, hand))

    def _fitting_step(self, text: str, hand: Steadiness, tries: int) -> Step:
        def begin() -> None:
            self._hand_out(hand)
            self._is_fitting = True

        def is_done() -> bool:
            return self.match.move_count >= self._moves_before + tries and self.settled

        return Step(text, is_done, begin)

    def _is_centred(self) -> bool:
        return bool(self.aids.advice and self.aids.advice.will_stand)

    def _is_from_the_other_strip(self, move: Move) -> bool:
        place, earlier = self.match.position.place(PLAYER), self.match.moves[self._moves_before - 1]
        first, second = (place.local(each.hand.played.pose[:2])[0] for each in (earlier, move))
        return first * second < 0

    def _mark(self) -> None:
        self._moves_before = self.match.move_count

    def _after(self, wanted: Callable[[Move], bool]) -> Callable[[], bool]:
        """Done once such a move has been made in this step, and its pieces are home."""
        return lambda: self.settled and any(map(wanted, self.match.moves[self._moves_before :]))

    def _hand_out(
        self,
        hand: Steadiness,
        act: Act = Act.PLACE,
        kind: Kind = Kind.CUBE,
        card_number: int | None = None,
    ) -> None:
        def change() -> None:
            self.match.hand_out(act, kind)
            self.match.change_hand(PLAYER, hand)

        self.change_match(change)
        self._is_fitting, self._card_number = False, card_number
        self._mark()
