"""A game of IMPlosion: the table, with its deck, its card and its words."""

from functools import partial

from assets.implosion.cards import flick_mark
from assets.language import _, ngettext
from assets.sounds import Sound
from match.autosave import Autosave
from match.implosion.game import ImplosionMatch
from match.table.moves import Act, Release
from match.table.session import Played, Stock
from rules.errors import ToppletopError
from rules.events import Piece
from rules.implosion.state import FLICK_CARD, State, Task, face_of
from scenes.engine.host import Host
from scenes.implosion.all_at_once import AllAtOnce
from scenes.implosion.at_the_deck import AtTheDeck
from scenes.implosion.table import ImplosionTable
from scenes.play.kit import GameKit
from scenes.table.drawing import framing
from scenes.table.modes.waits import Pausing, TurningCard
from scenes.ui.pane import Anchor
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Picture, Tone, Widget

_BEFORE_THE_DROP_S = 0.8


class ImplosionScene(ImplosionTable[ImplosionMatch]):
    def __init__(self, app: Host, kit: GameKit, match: ImplosionMatch, autosave: Autosave) -> None:
        # The card that everybody has seen turned.
        self._turned: Piece | None = None
        self._last_actor: int | None = None
        # By seat: what was done all at once in sudden death, and has yet to be played out.
        self._committed: dict[int, Release] = {}
        super().__init__(app, kit, match, autosave)
        self.ui.show(self._card, Anchor.TOP_RIGHT)

    @property
    def _state(self) -> State:
        """While a move's pieces are carried home, it is still that move's card that shows."""
        return self.match.moments[-2 if self.table_mode.judged else -1].state

    @property
    def _card_is_hidden(self) -> bool:
        card = self.match.state.card
        return card is not None and card != self._turned

    @property
    def shown_stock(self) -> Stock:
        stock, card = self.match.stock, self.match.state.card
        on_the_deck = self._card_is_hidden and not self.table_mode.turns_card
        if on_the_deck and stock.discard[-1:] == (card,):
            return Stock(stock.piles, stock.deck + 1, stock.discard[:-1])
        return stock

    def introduce(self) -> None:
        match = self.match
        people = {self.devices.of(seat) for seat in match.waiting if not match.is_bot(seat)}
        if self._committed:
            self._commit(self._committed)
        elif len(people) > 1 and not match.release:
            self.switch(AllAtOnce(self, self._commit))
        elif not self._card_is_hidden:
            self._frame_next_go()
            self.begin_move()
        elif (
            match.card_is_fresh
            and match.mouse_may_pass
            and not self.app.settings.turn_cards_at_once
        ):
            is_last = not match.state.deck
            self.switch(AtTheDeck(self, len(match.screens), self._turn_card, is_last=is_last))
            self.reframe()
        else:
            self._turn_card()

    def _commit(self, releases: dict[int, Release]) -> None:
        """In the seats' order, as the record has it. Only a fall is shown."""
        match, self._committed = self.match, releases
        while match.actor in releases and not match.release:
            try:
                match.commit(release := releases.pop(match.actor))
            except ToppletopError:
                # Another's crash has reached this stack, so the rest are played again.
                releases.clear()
                break
            if release.act is Act.COMMIT and match.waiting[1:]:
                match.finish_move()
        if match.release:
            self.animator.carry(0.4)
            self.on_release()
        else:
            releases.clear()
            self.introduce()

    def reframe(self) -> None:
        if self.table_mode.awaits_card:
            framing.frame_deck(self.camera, self.match.position, 0.8)
        else:
            super().reframe()

    def _turn_card(self) -> None:
        if card := self.match.state.card:
            self.play(Sound.CARD)
            self.switch(TurningCard(None, self.tweens, self._reveal))
            self.animator.raise_card(card)

    def _reveal(self) -> None:
        self._turned = self.match.state.card
        self._frame_next_go()
        self.animator.lay_card_down()
        self.switch(TurningCard(self.match.actor, self.tweens, self.begin_move))

    def _frame_next_go(self) -> None:
        seat = self.match.actor
        is_near = seat == self._last_actor and not (self.match.aim or self.match.card_is_fresh)
        self.frame_actor(0.35 if is_near else 0.85)
        self._last_actor = seat

    def new_leader(self) -> int | None:
        return self.match.new_leader

    def after_move(self, played: Played) -> None:
        before, now = (moment.state.sudden_death for moment in self.match.moments[-2:])
        if now and not before:
            self.ui.toast(_("A tie! Sudden death: whoever drops a piece is out."), Tone.GOLD)

    def on_release(self) -> None:
        duel = self.match.state.sudden_death
        if duel and len(duel.waiting) == 1:
            framing.frame_stacks(self.camera, self.match.position, duel.contenders, 0.5)
            self.tweens.add(_BEFORE_THE_DROP_S)
            self.switch(
                Pausing(self.match.actor, self.tweens, partial(self.let_fall, keeps_camera=True))
            )
        else:
            self.let_fall(is_finale=self.match.is_last_try)

    def show_match(self, *, opening: bool) -> None:
        self._turned, self._committed = None if opening else self.match.state.card, {}
        super().show_match(opening=opening)

    def headline(self) -> str:
        return self.table_mode.headline() or super().headline()

    def detail(self) -> str:
        state = self._state
        if (own := self.table_mode.detail()) is not None:
            return own
        if state.sudden_death:
            words = _("Sudden death: round {number}. Every hand sways more!")
            return words.format(number=state.sudden_death.round)
        if state.task is Task.STACK and state.card:
            return _("Cube {number} of {count}").format(
                number=state.tried + 1, count=state.card.number
            )
        if state.task is Task.LAY_CARD:
            return _("You missed: lay the card on your stack")
        return _("Flick a cube at a rival!") if state.task else ""

    def score_note(self, seat: int) -> str:
        duel = self.match.state.sudden_death
        if duel and not self.match.is_over:
            return _("in sudden death") if seat in duel.contenders else _("out")
        return super().score_note(seat)

    def score_marks(self, seat: int) -> tuple[Widget, ...]:
        """A flying cube for each flick that the seat still has to come."""
        state = self.match.state
        unseen = (*state.deck, *([state.card] if state.card and self._card_is_hidden else []))
        flicks = sum(card.owner == seat and face_of(card) == FLICK_CARD for card in unseen)
        return (Picture(flick_mark(self.match.setup.seats[seat].colour), 22),) * flicks

    def ending_note(self) -> str:
        duel = self.match.state.sudden_death
        if not duel:
            return ""
        return ngettext(
            "Sudden death lasted {count} round.", "Sudden death lasted {count} rounds.", duel.round
        ).format(count=duel.round)

    def _card(self) -> Widget | None:
        state, card = self._state, self._turned
        if (
            not card
            or card != state.card
            or self.table_mode.replayed
            or self.table_mode.awaits_card
        ):
            return None
        face = self.card_face(card)
        left = len(state.deck)
        note = ngettext("{count} card left", "{count} cards left", left).format(count=left)
        rows = [
            Picture(face, 150),
            Label(note if left else _("Last card!"), 14, align=MIDDLE, lines=2),
        ]
        return Panel(Column(rows, 2), Tone.DARK, 5, width=124)
