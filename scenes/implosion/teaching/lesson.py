"""IMPlosion's lesson: the hand shows each gesture, and the player copies it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assets.implosion.cards import card_face
from assets.language import _
from assets.names import hand_name
from assets.palette import GOLD
from match.implosion.fitting import FITTING_TRIES, clumsiness, suggested_hand
from match.implosion.practice import PLAYER, Practice
from match.setup import Steadiness
from match.table.moves import Act, Move
from match.table.session import Played
from rules.events import Kind
from rules.implosion.play import opponents_hit
from rules.implosion.state import FLICK_CARD
from scenes.engine.host import Host
from scenes.implosion.table import ImplosionTable
from scenes.play.kit import GameKit
from scenes.play.tutorial import Farewell, LessonStep, Tutorial
from scenes.table.modes.table_mode import TableMode
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Picture, Widget

_RIVAL = 1
_RIVAL_CUBES = 7


class ImplosionLesson(ImplosionTable[Practice]):
    tutorial: Tutorial

    def __init__(self, app: Host, kit: GameKit) -> None:
        player = replace(app.settings.last_person, hand=Steadiness.STEADY, coach=False)
        super().__init__(app, kit, Practice(player, [_RIVAL_CUBES], Act.FLICK))
        # The player's own, in this step.
        self._tries: list[Move] = []
        self._clumsiness: list[float] = []
        self._card_number = FLICK_CARD
        self._demonstrates = False
        self.ui.show(self._card, Anchor.TOP_RIGHT)
        self.tutorial = Tutorial(
            self.ui, app, kit.game.name, self._steps(), self._farewell, has_card=False
        )

    def _steps(self) -> list[LessonStep]:
        """Each shows the card that would ask for it in a game."""
        steady, begin = Steadiness.STEADY, self._begin
        (gentle, gentle_tries), (normal, normal_tries) = FITTING_TRIES
        return [
            LessonStep(
                _("Knock the tower down!"),
                self._after(lambda move: move.lost(_RIVAL, Kind.CUBE) > 0),
                partial(begin, steady, FLICK_CARD, Act.FLICK, demonstrates=True),
            ),
            LessonStep(
                _("Now build on your own imp"),
                self._after(lambda move: move.hand.piece in move.stacks[PLAYER]),
                partial(begin, steady, 2, demonstrates=True),
            ),
            LessonStep(
                _("Hands sway! Let go in the middle"),
                self._after_tries(gentle_tries),
                partial(begin, gentle, gentle_tries),
            ),
            LessonStep(
                _("Hands tire, so don’t wait long"),
                self._after_tries(normal_tries),
                partial(begin, normal, normal_tries),
                only_if=lambda: suggested_hand(self._clumsiness) is not steady,
            ),
            LessonStep(
                _("A 1 means flick. Hit the imp!"),
                self._after_tries(1),
                partial(begin, gentle, FLICK_CARD, Act.FLICK),
            ),
            LessonStep(
                _("A miss! Lay the card on top"),
                self._after_tries(1),
                partial(begin, gentle, FLICK_CARD, kind=Kind.CARD),
                only_if=lambda: not opponents_hit(PLAYER, self._tries[-1].events),
            ),
        ]

    def _begin(
        self,
        hand: Steadiness,
        card_number: int,
        act: Act = Act.PLACE,
        kind: Kind = Kind.CUBE,
        *,
        demonstrates: bool = False,
    ) -> None:
        def change() -> None:
            self.match.hand_out(act, kind)
            self.match.change_hand(PLAYER, hand)

        self._tries, self._card_number, self._demonstrates = [], card_number, demonstrates
        self.change_match(change)

    def _after(self, wanted: Callable[[Move], bool]) -> Callable[[], bool]:
        """Done once the player has made such a move, and its pieces are home."""
        return lambda: self.settled and any(map(wanted, self._tries))

    def _after_tries(self, count: int) -> Callable[[], bool]:
        return lambda: self.settled and len(self._tries) >= count

    def mode_for_offer(self, seat: int) -> TableMode:
        if self._demonstrates:
            return self.demonstration(self.cue, self._skip)
        if not self._tries and self.tutorial.number < 2:
            self.commentary.callouts.show("turn", _("Your turn!"), GOLD, None, 46, 1.2)
        return super().mode_for_offer(seat)

    def _skip(self) -> None:
        self._demonstrates = False
        self.change_match()

    def after_move(self, played: Played) -> None:
        if self._demonstrates:
            self._demonstrates = False
            return
        self._tries.append(played.move)
        hand, release = self.match.setup.seats[PLAYER].hand, played.move.hand
        is_stacked = release.act is not Act.FLICK and release.piece.kind is Kind.CUBE
        if is_stacked and hand is not Steadiness.STEADY:
            self._clumsiness.append(clumsiness(played, hand))

    def verdict(self, played: Played) -> list[str]:
        """The step's own line is enough to read."""
        return []

    def after_frame(self, dt_s: float) -> None:
        super().after_frame(dt_s)
        if self._demonstrates:
            return
        is_new = not self._tries or self.tutorial.number < 2
        self.cue.invite(self.invitation() if is_new and not self.tutorial.finished else None, dt_s)

    def score_panel(self) -> Widget | None:
        return None

    def _card(self) -> Widget | None:
        return Picture(card_face(self.match.setup.seats[PLAYER].colour, self._card_number), 150)

    def _farewell(self) -> Farewell:
        hand = suggested_hand(self._clumsiness)
        rule = _(
            "Each card says who plays, and how many cubes. "
            "When they run out, the tallest stack wins."
        )
        advice = _("The {hand} hand suits you. You can change it whenever you like.")
        return Farewell(advice.format(hand=hand_name(hand)), partial(self._remember, hand), rule)

    def _remember(self, hand: Steadiness) -> None:
        settings, player = self.app.settings, self.app.settings.last_person
        self.app.change_settings(settings.with_hand(player, hand))
