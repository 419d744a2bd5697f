"""Race for Plunder being played: whose turn it is, and what is done with their move."""

from collections.abc import Sequence
from random import Random

from panda3d.core import Vec3

from assets.language import _
from assets.lettering import cut_to_fit
from assets.names import join_names
from match.plunder.game import PlunderMatch
from match.setup import Level
from rules.plunder.moves import Action as Deed
from rules.plunder.moves import Move
from rules.plunder.state import Phase, State
from scenes.actions import Action
from scenes.app import App
from scenes.camera import Margins, Position
from scenes.events import Phase as PointerPhase
from scenes.events import Pointer
from scenes.play.game_scene import GameScene
from scenes.plunder import words
from scenes.plunder.acts import Act
from scenes.plunder.dice_table import DiceTable
from scenes.plunder.double_click import DoubleClickGuard
from scenes.plunder.hand import Hand
from scenes.plunder.hud import Hud
from scenes.plunder.labels import quarter_name
from scenes.plunder.marks import Marks
from scenes.plunder.tabletop import Tabletop
from scenes.plunder.thinker import Thinker
from scenes.tweens import linear

BOT_PAUSE_S = 0.3
# In letters 10 high. A headline of two lines would cover the back of the city.
NAME_WIDTH = 100
MARGINS = Margins(top=66, bottom=44)


class PlunderScene(GameScene[PlunderMatch]):
    # Figures face the front of the table.
    sees_winner_from_centre = False
    offers_hints = True

    def __init__(self, app: App, match: PlunderMatch) -> None:
        super().__init__(app, match)
        self.camera.margins = MARGINS
        self.table = Tabletop(self, match.city, match.setup.seats)
        # Who did what.
        self.log: list[tuple[int, str]] = []
        # One of these three has the turn, unless the game is over.
        self.hand: Hand | None = None
        self.dice: DiceTable | None = None
        self._bot: Thinker | None = None
        self._adviser: Thinker | None = None
        self._act_on_show: Act | None = None
        self._shown = match.state.copy()
        self._marks = Marks(self.root, self.table.places)
        self.each_frame.append(self._mark_table)
        self._hud = Hud(self)
        self._guard = DoubleClickGuard(self)
        self._waited_s = 0.0
        self._turns_to_skip = 0
        self._uses_keys = False
        self.sync()
        self.camera.skip()

    def begin(self, deed: Deed) -> None:
        """An action's button was pressed."""
        if self.hand and not self._guard.is_up:
            self.hand.begin(deed)

    def propose(self, move: Move) -> None:
        """A person has chosen a legal move."""
        state = self.match.state
        takes_hoard = move.action is Deed.PLUNDER and state.here == state.city.treasury
        if takes_hoard and not state.hoard_wins_for(state.turn):
            self._hud.warn_of_losing(lambda: self.make(move))
        else:
            self.make(move)

    def make(self, move: Move) -> None:
        if self._bot is None:
            self._guard.note_move()
        held = self.hand is not None and self.hand.dragging
        before = self.match.state.copy()
        dropped_at = Vec3(self.table.heroes[before.turn].get_pos())
        self.tweens.skip()
        self._end_turn()
        move = self.match.play(move)
        self._write_log(before, move)
        act = self._act_on_show = Act(self.table, before, move, self.match.move_count)
        if held:
            act.hero_starts[before.turn] = dropped_at

        def show(share: float) -> None:
            act.show(share * act.duration_s)
            act.sound(share * act.duration_s)

        show(0)
        self.tweens.add(act.duration_s, show, ease=linear, done=self._show_match)
        self._begin_turn()

    def start_with(self, seat: int) -> None:
        self.make(Move(Deed.FIRST, seat=seat))
        self.ui.toast(self.log[-1][1], seconds=2)

    def ask_for_hint(self) -> None:
        self._adviser = self._adviser or Thinker(self.match, Level.HARD)

    def advised_move(self) -> Move | None:
        return self._adviser.move if self._adviser else None

    def glowing(self, hand: Hand) -> list[int]:
        return hand.targets

    def bot_move(self) -> Move | None:
        """What the bot whose turn it is has decided, once it has."""
        return self._bot.advance(busy=self.tweens.busy) if self._bot else None

    def advance(self, dt_s: float) -> None:
        self._guard.advance(dt_s)
        if self._turns_to_skip:
            self.tweens.skip()
        if self._adviser:
            self._adviser.advance(busy=self.tweens.busy)
        if self.dice:
            self._roll_dice(self.dice, dt_s)
        elif self._bot:
            move = self.bot_move()
            self._waited_s += 0 if self.tweens.busy else dt_s
            if move and (self._turns_to_skip or self._waited_s >= BOT_PAUSE_S):
                self.make(move)

    def sync(self) -> None:
        self._end_turn()
        self.log, state = [], self.match.state_after(0)
        for move in self.match.moves:
            self._write_log(state, move)
            state.apply(move)
        self._turns_to_skip = 0
        self.table.aim_camera(state.here)
        self._begin_turn()
        self._show_match()

    def on_pointer(self, event: Pointer) -> None:
        if event.phase is PointerPhase.PRESS and self._guard.is_up:
            return
        if self.dice:
            self.dice.pointer(event)
        elif self.hand:
            self.hand.pointer(event)

    def on_action(self, action: Action) -> None:
        if self.hand:
            self.hand.key(action)
        elif self.dice and action is Action.CONFIRM:
            self.dice.toss() if self.dice.waits_for_person else self.dice.hurry()

    def cancel_gesture(self) -> bool:
        return bool((self.hand and self.hand.cancel()) or (self.dice and self.dice.put_down()))

    def skip_bot(self) -> None:
        """Skips to the next person's turn or, with none at the table, one round."""
        self.tweens.skip()
        self._turns_to_skip = 0 if self.hand else self.match.state.players

    @property
    def shown_actor(self) -> int | None:
        return self.dice.seat if self.dice else self._shown.actor

    @property
    def shown_scores(self) -> Sequence[float]:
        return self._shown.worth

    def headline(self) -> str:
        seat = self.shown_actor
        if seat is None:
            return ""
        name = self._short_name(seat)
        return (_("{name} throws") if self.dice else _("{name}’s go")).format(name=name)

    def hint(self) -> str:
        hand, state, key = self.hand, self.match.state, self.key(Action.CONFIRM)
        if self.dice and self.dice.waits_for_person:
            return _("Swing the die and let go, or press {key}. The highest starts.").format(
                key=key
            )
        if hand is None or self._act_on_show:
            return ""
        advised = self._adviser and self._adviser.move
        if advised and hand.choosing.can_lead_to(advised):
            return words.advice(state, advised)
        if self._adviser and not advised:
            return _("Thinking…")
        if not hand.uses_keys:
            return words.prompt(state, hand.choosing)
        place = quarter_name(state, max(hand.cursor or 0, 0))
        text = words.key_prompt(state, hand.choosing, hand.cursor).format(key=key, place=place)
        more = _("Arrows: choose. {bribe}: bribe. {hire}: hire.")
        if state.phase is Phase.GARRISON or hand.choosing.action:
            more = _("Arrows: choose.")
        return f"{text}  {more.format(bribe=self.key(Action.BRIBE), hire=self.key(Action.HIRE))}"

    def score_note(self, seat: int) -> str:
        return words.kills(self._shown.kills[seat])

    def ending_note(self) -> str:
        state = self.match.state
        names = join_names([self.name_of(seat) for seat in state.runners_up()])
        second = _("Second place, for the most kills: {names}.").format(names=names)
        return f"{words.ending(state)} {second}" if names else words.ending(state)

    def winner_spot(self, seat: int) -> tuple[Position, float]:
        places = self.table.places
        return places.heroes(self.match.state)[seat] + Vec3(0, 0, 20), 4 * places.layout.radius_mm

    def _short_name(self, seat: int) -> str:
        return cut_to_fit(self.name_of(seat), 10, True, NAME_WIDTH)

    def _write_log(self, before: State, move: Move) -> None:
        seat = words.mover(before, move)
        self.log.append((seat, words.describe(before, move, self._short_name(seat))))

    def _roll_dice(self, dice: DiceTable, dt_s: float) -> None:
        if dice.waits_for_person:
            self._turns_to_skip = 0
        elif self._turns_to_skip:
            dice.hurry()
        dice.advance(dt_s)

    def _end_turn(self) -> None:
        if self.hand:
            self._uses_keys = self.hand.uses_keys
            self.hand.cancel()
        if self.dice:
            self.dice.close()
            self.table.aim_camera(self.match.state.here)
        self.hand = self.dice = self._bot = self._adviser = None
        self._turns_to_skip = max(self._turns_to_skip - 1, 0)

    def _begin_turn(self) -> None:
        """A bot starts to think, and a person may point, while the last move is still shown."""
        seat, self._waited_s = self.match.actor, 0.0
        if seat is None:
            return
        if level := self.match.setup.seats[seat].bot:
            self._bot = Thinker(self.match, level)
            return
        self.hand, self._turns_to_skip = Hand(self.table, self.match.state.copy(), self.propose), 0
        if self._uses_keys:
            self.hand.take_keys()

    def _show_match(self) -> None:
        if self._act_on_show:
            self._act_on_show.close()
        match, self._act_on_show, self._shown = self.match, None, self.match.state.copy()
        self.table.show(match.state)
        if match.state.phase is Phase.FIRST:
            shaking = Random(f"dice {match.setup.seed}")
            self.dice = DiceTable(self, match.setup.seats, shaking, self.start_with)
        elif match.state.phase is Phase.PLAY and not self.table.shows_whole_city:
            self.table.aim_camera(match.state.here)
        self.table.labels.visible = self.dice is None

    def _mark_table(self) -> None:
        hand, state, marks = self.hand, self._shown, self._marks
        self.table.labels.chosen = hand.cursor if hand else None
        if hand is None or self._act_on_show:
            marks.glow([])
            marks.point(None)
        else:
            move = self.advised_move()
            advised = hand.choosing.target_of(move) if move else None
            marks.glow(self.glowing(hand))
            if hand.cursor in hand.targets and (hand.uses_keys or advised is None):
                marks.point(hand.cursor)
            else:
                marks.point(advised)
        waits = state.phase is Phase.PLAY and not self._act_on_show and not (hand and hand.dragging)
        foot = Vec3(self.table.heroes[state.turn].get_pos())
        marks.flag_hero((self.match.setup.seats[state.turn].colour, foot) if waits else None)
